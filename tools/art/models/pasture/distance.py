"""What closes the view, in the level's own coordinates."""

import numpy as np

from .. import ramparts
from ..shapes import Shape, join, lump
from .paints import FAR_HILL, MIST, NEAR_HILL

MIDDLE = (90, 0, 22)


def pasture_hills() -> Shape:
    dice = np.random.default_rng(9)
    hills = []
    for paint, reach, rise, count in ((NEAR_HILL, 215, 21, 15), (FAR_HILL, 350, 42, 17)):
        for number in range(count):
            hill = lump(paint, 1, number, 12).scaled(0.34 * reach, rise * dice.uniform(0.8, 1.4), 0.2 * reach)
            hills.append(hill.at(y=-8, z=reach * dice.uniform(0.95, 1.1)).turned(y=360 * number / count))
    return join(hills).scaled(x=1.15).at(*MIDDLE)


def pasture_mist() -> Shape:
    """Banks that lie before each rank of hills."""
    dice = np.random.default_rng(10)
    banks = []
    for reach, level, count in ((165, 1, 26), (280, 9, 30)):
        for number in range(count):
            bank = lump(MIST, reach, number, 10).scaled(dice.uniform(0.14, 0.22), dice.uniform(0.014, 0.026), 0.08)
            bank = bank.at(y=level + dice.uniform(-2, 3), z=reach * dice.uniform(0.95, 1.06))
            banks.append(bank.turned(y=360 * number / count))
    return join(banks).scaled(x=1.15).at(*MIDDLE)


def pasture_rampart() -> Shape:
    """Dresses the castle's wall, whose face is at X = 8. The doorway is at Z = 2.5."""
    places = [2.5 + 5.5 * bay for bay in range(-8, 16)]
    facing = join(ramparts.battlement().at(-z, 9) for z in places)
    facing += join(ramparts.wall_bay().at(-z) for z in places if -14 < z < 55 and z != 2.5)
    facing += ramparts.gate_front().at(-2.5) + join(ramparts.wall_tower().at(-z) for z in (-44, -16, 57, 88))
    return facing.turned(y=90).at(8)
