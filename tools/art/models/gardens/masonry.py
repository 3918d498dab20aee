"""What dresses the blocks that she stands on. Each fits a block 12 m square, with the origin in the middle of its top."""

import numpy as np

from ..ornaments import diamond
from ..palette import Paint
from ..shapes import Shape, box, join, slab
from ..space import arc
from .paints import PALE_STONE, SHADED_STONE
from .plants import clump, vine

HALF = 6
STOREY = 8


def niche(paint: Paint, width: float, height: float, depth: float) -> Shape:
    """A round-headed panel that stands on the origin and faces +Z."""
    head = [(x, y + height - width / 2) for x, y in arc(width / 2, 0, 180, 6)]
    return slab(paint, [(-width / 2, 0), (width / 2, 0), *head], depth)


def course(height: float, depth: float) -> Shape:
    """One side of a band of pale stone. Four of them meet without overlapping."""
    return box(PALE_STONE, 2 * HALF + depth, height, depth).at(depth / 2, z=HALF + depth / 2)


def terrace() -> Shape:
    dice = np.random.default_rng(1)
    dressing = Shape()
    for side in range(4):
        face = course(0.35, 0.12).at(y=-0.6)
        face += join(diamond(SHADED_STONE, 0.6, 0.6, 0.04).at(x, -1.25, HALF) for x in np.arange(-5.25, 6, 1.5))
        for number, x in enumerate((-5.5, -4.9, -4.2, -3.5, 3.2, 4.1, 4.8, 5.4)):
            face += vine(dice.uniform(1, 4.5), 8 * side + number).at(x, -0.05, HALF + 0.13)
        face += clump(1.55, side).at(4.45, z=4.45) + clump(0.8, side + 6).at(2.6, z=5.1)
        dressing += face.turned(y=90 * side)
    return dressing


def arcades(storeys: int) -> Shape:
    """Blind arches and creepers, for the walls below a terrace."""
    dice = np.random.default_rng(2)
    arch = niche(PALE_STONE, 2.7, 5.2, 0.06) + niche(SHADED_STONE, 2, 4.85, 0.1)
    storey = join(arch.at(x, 0.5, HALF) for x in (-3.7, 0, 3.7)) + course(0.5, 0.14)
    faces = Shape()
    for side in range(4):
        face = join(storey.at(y=-STOREY * floor) for floor in range(1, storeys + 1))
        for floor in range(1, storeys):
            x = dice.uniform(-4.5, 3)
            trails = join(vine(dice.uniform(2.5, 7), 5 * side + floor + n, 1.1).at(x + 0.9 * n) for n in range(3))
            face += trails.scaled(z=0.4).at(y=0.6 - STOREY * floor, z=HALF + 0.15)
        faces += face.turned(y=90 * side)
    return faces


def low_tower() -> Shape:
    return arcades(2)


def tower() -> Shape:
    return arcades(4)
