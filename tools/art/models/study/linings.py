"""The panelling, wallpaper, floorboards and beams of a room, whose origin is the middle of its floor."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..palette import Paint
from ..shapes import Shape, box, join, slab
from .forms import lozenge, oblong, panel, patch
from .paints import BOARD, BRICK, MOSS, MULBERRY, NAVY, OAK, OCHRE, PALE_BOARD, PEACOCK, SANDSTONE, SOOT, WALNUT

SIDE = 7.0
HEIGHT = 3.6
DADO = 1.0
DOOR_WIDTH, DOOR_HEIGHT = 1.6, 2.5


@dataclass(frozen=True)
class Opening:
    """`middle` is to the right of the wall's own, as seen from the room."""

    middle: float
    width: float = DOOR_WIDTH
    sill: float = 0.0
    top: float = DOOR_HEIGHT


def wainscot(length: float) -> Shape:
    """Facing +Z, and centred on X = 0."""
    count = max(1, round(length / 0.62))
    rails = box(WALNUT, length, DADO, 0.04) + box(WALNUT, length, 0.16, 0.11, 0.015)
    rails += box(OAK, length, 0.06, 0.13, 0.018).at(y=DADO - 0.03)
    field = panel(OAK, length / count - 0.13, 0.64).at(y=0.56, z=0.02)
    return rails + join(field.at((number + 0.5) * length / count - length / 2) for number in range(count))


def wallpaper(paint: Paint, left: float, right: float, low: float, high: float) -> Shape:
    paper = patch(paint, oblong(right - left, high - low)).at((left + right) / 2, (low + high) / 2, 0.004)
    sprig = patch(OCHRE, lozenge(0.035, 0.09)) + patch(OCHRE, lozenge(0.05, 0.02)).at(0.045).paired()
    spots = [(0.44 * (column + row % 2 / 2), 1.2 + 0.3 * row) for row in range(7) for column in range(-8, 9)]
    return paper + join(
        sprig.at(x, y, 0.006) for x, y in spots if left + 0.1 < x < right - 0.1 and low + 0.1 < y < high
    )


def casing(opening: Opening) -> Shape:
    """Its jambs reach to the middle of a wall that is half a metre thick."""
    half, top = opening.width / 2, opening.top
    jamb = box(OAK, 0.17, top, 0.38, 0.02).at(half + 0.07, 0, -0.11) + box(WALNUT, 0.21, 0.24, 0.37).at(
        half + 0.07, 0, -0.085
    )
    head = box(OAK, opening.width + 0.32, 0.2, 0.38, 0.02).at(0, top - 0.02, -0.11)
    head += box(WALNUT, opening.width + 0.48, 0.07, 0.28, 0.02).at(y=top + 0.18)
    threshold = box(OAK, opening.width, 0.012, 0.52).at(z=-0.25)
    return (jamb.paired() + head + threshold).at(opening.middle)


def wall(paper: Paint, opening: Opening | None) -> Shape:
    cornice = box(WALNUT, SIDE, 0.3, 0.1).at(y=HEIGHT - 0.3) + box(OAK, SIDE, 0.05, 0.15, 0.015).at(y=HEIGHT - 0.33)
    cornice += join(box(OAK, 0.1, 0.1, 0.18).at(0.28 * step, HEIGHT - 0.18) for step in range(-12, 13))
    spans = [(-SIDE / 2, SIDE / 2)]
    if opening:
        left, right = opening.middle - opening.width / 2, opening.middle + opening.width / 2
        spans = [(-SIDE / 2, left), (right, SIDE / 2)]
        cornice += casing(opening) + wallpaper(paper, left, right, opening.top, HEIGHT)
        if opening.sill:
            cornice += wainscot(opening.width).at(opening.middle)
    return cornice + join(
        wainscot(right - left).at((left + right) / 2) + wallpaper(paper, left, right, DADO, HEIGHT)
        for left, right in spans
    )


def floorboards(width: float, length: float) -> Shape:
    """Along Z, and centred on the origin. The floor below shows in the joints."""
    dice = np.random.default_rng(3)
    count = round(width / 0.25)
    boards = Shape()
    for column in range(count):
        joints = np.arange(dice.uniform(0.3, 1.6), length - 0.2, 1.7)
        for start, end in zip([0, *joints], [*joints, length], strict=True):
            board = patch(
                BOARD if dice.random() < 0.5 else PALE_BOARD, oblong(width / count - 0.012, end - start - 0.012)
            )
            boards += board.at((column + 0.5) * width / count - width / 2, (start + end - length) / 2)
    return boards.turned(x=-90).at(y=0.004)


def beams() -> Shape:
    corbel = slab(OAK, [(3.5, -0.62), (3.5, -0.24), (3.1, -0.24), (3.36, -0.42)], 0.16).at(z=-0.08).paired()
    beam = box(WALNUT, SIDE, 0.26, 0.24, 0.03).at(y=-0.25) + corbel
    joists = join(box(OAK, 0.11, 0.1, SIDE).at(0.7 * step, -0.1) for step in range(-4, 5))
    return (beam.at(z=1.2).front_and_back() + beam.at(z=2.9).front_and_back().scaled(z=1.05) + joists).at(y=HEIGHT)


def lining(paper: Paint, openings: Sequence[Opening | None]) -> Shape:
    """`openings` are for the walls at -Z, -X, +Z and +X."""
    walls = join(wall(paper, opening).at(z=-SIDE / 2).turned(y=90 * side) for side, opening in enumerate(openings))
    return walls + floorboards(SIDE, SIDE) + beams()


def anteroom() -> Shape:
    return lining(PEACOCK, [Opening(0), Opening(-1), Opening(-2), None])


def library() -> Shape:
    return lining(MOSS, [Opening(2), None, Opening(2), None])


def dining_room() -> Shape:
    return lining(MULBERRY, [Opening(-2), None, Opening(-2), None])


def bedchamber() -> Shape:
    return lining(NAVY, [Opening(2), None, Opening(0, 2.4, DADO, 3.0), Opening(1.5)])


def bricks() -> Shape:
    """Fills a door."""
    courses = patch(SOOT, oblong(DOOR_WIDTH, DOOR_HEIGHT)).at(y=DOOR_HEIGHT / 2, z=0.004)
    for row in range(16):
        joints = [0, *np.arange(0.16 * (1 + row % 2), DOOR_WIDTH - 0.1, 0.32), DOOR_WIDTH]
        for number, (left, right) in enumerate(pairwise(joints)):
            brick = panel(SANDSTONE if (3 * row + 2 * number) % 7 < 2 else BRICK, right - left - 0.008, 0.148, 0.012)
            courses += brick.at((left + right - DOOR_WIDTH) / 2, 0.078 + 0.156 * row, 0.004)
    return courses
