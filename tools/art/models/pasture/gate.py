"""The weighing gate: its tower, its leaf, the winch on top, and the boards whose load lifts it."""

import numpy as np

from ..palette import BRASS, DARK_WOOD, IRON, WOOD
from ..shapes import Shape, box, drum, face_normals, join, torus, tube
from . import plan
from .enclosures import dry_wall
from .ground import draped, height
from .paints import DARK_FIELDSTONE, FIELDSTONE, LEDGE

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


def pasture_weighing_boards() -> Shape:
    """In the level's own coordinates, with the chains that run from them to the tower."""
    (west, south), (east, north) = plan.BOARDS
    shapes = []
    for number, x in enumerate(np.arange(west, east, 0.7)):
        faces = np.array(draped(np.array([(x, south), (x, north), (x + 0.64, north), (x + 0.64, south)])))
        paint = DARK_WOOD if number % 4 == 0 else WOOD
        shapes.append(Shape(((paint, faces[face_normals(faces)[:, 1] > 1e-5]),)).at(y=0.06))
    corners = np.array([(west, south), (east, south), (east, north), (west, north)])
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        shapes.append(tube(BRASS, [(x, height(x, z) + 0.04, z) for x, z in np.linspace(start, end, 12)], 0.13, 4))
    for z, above in ((south, 43), (north, 49)):
        shapes.append(tube(IRON, [(west, height(west, z), z), (51, DECK - 1.6, above)], 0.06, 4))
    return join(shapes)
