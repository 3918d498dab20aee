"""The weighing gate: its tower, its leaf, the winch on top, and the boards whose load lifts it."""

from itertools import pairwise

import numpy as np

from ..palette import BRASS, DARK_WOOD, INK, IRON, WOOD, Paint
from ..shapes import Shape, box, drum, face_normals, join, loft, torus, tube
from ..space import unit
from . import plan
from .enclosures import dry_wall
from .ground import draped, height, planted
from .paints import BOARD, DARK_FIELDSTONE, FIELDSTONE, LEDGE, OLD_BOARD, WORN_BOARD

DECK = 7.2


def pasture_gate_tower() -> Shape:
    """The way through runs along X, and is 4.3 m wide. The origin is on the ground in its middle."""
    pier = box(DARK_FIELDSTONE, 1.5, DECK, 1.5).at(y=-0.5) + box(FIELDSTONE, 2.1, 0.9, 2.1, 0.12).at(y=-0.5)
    pier += join(dry_wall(1.7, n).at(z=0.56).round_y(4).at(y=0.4 + 1.2 * n) for n in range(5))
    brace = tube(DARK_WOOD, [(0, 5, 2.3), (0, DECK - 0.5, 0.8)], 0.14, 4).at(0.7).paired()
    planks = join(box(WOOD, 3.6, 0.14, 0.47, 0.03).at(0, DECK - 0.14, 0.5 * n - 4.25) for n in range(18))
    frame = box(DARK_WOOD, 0.4, 0.5, 9, 0.05).at(1, DECK - 0.64) + box(LEDGE, 0.2, 0.3, 9.2, 0.04).at(1.8, DECK - 0.28)
    end = box(LEDGE, 3.4, 0.3, 0.2, 0.04).at(0, DECK - 0.28, 4.5)
    guide = box(IRON, 0.08, DECK, 0.12).at(0.2, -0.3, 2.12).paired()
    return (pier.at(z=3.05) + brace + end + guide).front_and_back() + planks + frame.paired()


def pasture_gate_leaf() -> Shape:
    """The dog can slip under it."""
    pales = join(box(WOOD, 0.1, 2.7, 0.3, 0.03).at(0, 0.65, z) for z in np.linspace(-1.95, 1.95, 9))
    rails = join(box(DARK_WOOD, 0.24, 0.22, 4.3, 0.04).at(y=y) for y in (0.7, 3))
    stay = tube(DARK_WOOD, [(0, 0.85, -2), (0, 3.1, 2)], 0.13, 4).front_and_back()
    return pales + rails + stay + drum(IRON, 0.05, 3.4, 5).at(0, 3.3)


def pasture_winch() -> Shape:
    """A wheel that turns about X through the origin."""
    wheel = torus(BRASS, 0.6, 0.07, 12, 5).turned(x=90) + drum(BRASS, 0.05, 0.82, 5).round_z(6)
    return wheel.turned(y=90).at(0.45).paired() + tube(DARK_WOOD, [(-0.5, 0, 0), (0.5, 0, 0)], 0.24, 8)


def laid(paint: Paint, start: plan.Spot, end: plan.Spot, width: float, top: float) -> Shape:
    """A bevelled beam that follows the ground, and stands `top` above it."""
    run = np.subtract(end, start, dtype=float)
    across = unit(run)[::-1] * (1, -1)
    half = [(width / 2, -0.1), (width / 2, top - 0.035), (width / 2 - 0.035, top)]
    section = [*half, *((-out, up) for out, up in reversed(half))]
    rings = []
    for middle in np.linspace(start, end, 2 + int(np.linalg.norm(run) / 1.6)):
        spots = [(middle + across * out, up) for out, up in section]
        rings.append([(x, height(x, z) + up, z) for (x, z), up in spots])
    return loft(paint, rings)


def pasture_weighing_boards() -> Shape:
    """In the level's own coordinates, with the chains that run from them to the tower. Low, since it is not solid."""
    (west, south), (east, north) = plan.BOARDS
    corners = [(west, south), (west, north), (east, north), (east, south)]
    pit = np.array(draped(np.array(corners)))
    shapes = [Shape(((INK, pit[face_normals(pit)[:, 1] > 1e-5]),)).at(y=0.04)]
    dice = np.random.default_rng(11)
    for number, x in enumerate(np.arange(west + 0.35, east, 0.7)):
        joints = (0, 0.25, 0.75, 1) if number % 2 else (0, 0.5, 1)
        for start, end in pairwise(south + (north - south) * share for share in joints):
            paint = (BOARD, WORN_BOARD, OLD_BOARD)[dice.integers(3)]
            shapes.append(laid(paint, (x, start + 0.03), (x, end - 0.03), 0.65, 0.11))
    for z in (south + 1.75, north - 1.75):
        shapes.append(laid(IRON, (west, z), (east, z), 0.34, 0.15))
        shapes += [planted(drum(BRASS, 0.09, 0.2, 6, 0.04), x, z) for x in np.arange(west + 0.7, east, 1.4)]
    shoe = box(BRASS, 0.9, 0.55, 0.9, 0.08).at(y=-0.2) + torus(IRON, 0.2, 0.06, 8, 4).turned(x=90).at(y=0.45)
    for corner, following in pairwise([*corners, corners[0]]):
        shapes += [laid(DARK_WOOD, corner, following, 0.55, 0.24), planted(shoe, *corner)]
    for z, above in ((south, 43), (north, 49)):
        shapes.append(tube(IRON, [(west, height(west, z) + 0.55, z), (51, DECK - 1.6, above)], 0.06, 4))
    return join(shapes)
