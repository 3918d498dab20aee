"""The fences, the bridge and the fold."""

from itertools import pairwise

import numpy as np

from ..palette import DARK_WOOD, WOOD
from ..shapes import Shape, ball, box, join, lump, tube
from . import plan
from .ground import height
from .paints import COLLAR, DARK_FIELDSTONE, FIELDSTONE, WOOL

POST = box(DARK_WOOD, 0.2, 1.6, 0.2, 0.04).at(y=-0.3)


def railing(feet: list[tuple[float, float, float]]) -> Shape:
    rails = (tube(WOOD, run, 0.085, 4).at(y=y) for run in pairwise(feet) for y in (0.35, 0.72, 1.09))
    return join(POST.at(*foot) for foot in feet) + join(rails)


def pasture_gatepost() -> Shape:
    """It marks one side of a gap, with its pennant towards +Z. It is apart from the fence, so that it can fade."""
    pennant = tube(COLLAR, [(0, 0, 0), (0, -0.04, 0.5), (0, -0.15, 1.1)], [0.32, 0.2, 0], 4).scaled(x=0.1)
    return box(DARK_WOOD, 0.3, 3, 0.3, 0.05).at(y=-0.3) + ball(WOOL, 0.2, 6).at(y=2.85) + pennant.at(y=2.35)


def pasture_fences() -> Shape:
    fences = Shape()
    for start, end in plan.FENCES:
        fences += railing([(x, height(x, z), z) for x, z in np.linspace(start, end, 7)])
    # Where the stream leaves the pasture.
    return fences + railing([(x, plan.BANK_HEIGHT, 60.1) for x in np.linspace(96, 106, 5)])


def pasture_bridge() -> Shape:
    """Runs along X, with 4 m between its rails. The origin is the middle of its deck."""
    planks = join(box(WOOD, 0.47, 0.14, 4.6 + 0.12 * (n % 3), 0.03).at(0.5 * n - 3.75, -0.14) for n in range(16))
    beam = box(DARK_WOOD, 8, 0.35, 0.3, 0.04).at(y=-0.49, z=2) + box(DARK_WOOD, 0.3, 2.2, 0.3).at(1.8, -2.5, 2)
    rail = railing([(x, 0, 2.12) for x in np.linspace(-3.6, 3.6, 5)]) + ball(WOOL, 0.17, 6).at(3.6, 1.42, 2.12).paired()
    return planks + box(DARK_WOOD, 7.9, 0.1, 4).at(y=-0.2) + (beam.paired() + rail).front_and_back()


def dry_wall(length: float, seed: int) -> Shape:
    """Along X, 0.6 m thick and 1.2 m high."""
    dice = np.random.default_rng(seed)
    stones = []
    for course in range(3):
        joints = np.linspace(-length / 2, length / 2, round(length / 0.9) + 1 + course % 2)
        joints[1:-1] += dice.uniform(-0.18, 0.18, len(joints) - 2)
        for start, end in pairwise(joints):
            paint = FIELDSTONE if dice.random() < 0.65 else DARK_FIELDSTONE
            stone = box(paint, end - start + 0.03, 0.44, dice.uniform(0.52, 0.66), 0.07)
            stones.append(stone.at((start + end) / 2, 0.4 * course - 0.04))
    return join(stones)


def pasture_fold() -> Shape:
    """12 m square inside, with an opening of 4 m towards +X."""
    walls = dry_wall(13.2, 1).at(z=6.3).front_and_back() + dry_wall(12, 2).turned(y=90).at(-6.3)
    pier = box(FIELDSTONE, 0.8, 1.7, 0.8, 0.08) + box(DARK_FIELDSTONE, 0.95, 0.2, 0.95, 0.06).at(y=1.7)
    pier += ball(WOOL, 0.3).at(y=2.15)
    return walls + (dry_wall(3.3, 3).turned(y=90).at(6.3, 0, 4.4) + pier.at(6.3, 0, 2.4)).front_and_back()


def pasture_spring() -> Shape:
    """The rocks from which the stream comes, in the level's own coordinates."""
    rocks = [(95.5, -5.6, 31.6, 1.7), (98, -5.8, 31.2, 2), (100.6, -6, 31.4, 1.9), (103, -5.5, 31.5, 1.8)]
    rocks += [(96.8, -3.8, 29.6, 1.9), (99.6, -3.4, 29.2, 2.2), (102.4, -3.9, 29.4, 1.7)]
    return join(
        lump((FIELDSTONE, DARK_FIELDSTONE)[n % 2], radius, n).at(x, y, z) for n, (x, y, z, radius) in enumerate(rocks)
    )
