"""What closes the view, in the level's own coordinates."""

import numpy as np

from .. import ramparts
from ..shapes import Shape, join, lump
from . import plan
from .paints import HILL, MIST

MIDDLE = (90, 0, 22)


def pasture_hills() -> Shape:
    """Any that are farther are painted on the sky, since the renderer smudges what is very far away."""
    dice = np.random.default_rng(9)
    hills = []
    for number in range(15):
        hill = lump(HILL, 1, number, 12).scaled(70, dice.uniform(17, 29), 40)
        hills.append(hill.at(y=-8, z=dice.uniform(190, 210)).turned(y=24 * number))
    return join(hills).scaled(x=1.15).at(*MIDDLE)


def pasture_mist() -> Shape:
    """Banks that lie at the foot of the hills."""
    dice = np.random.default_rng(10)
    banks = []
    for number in range(30):
        bank = lump(MIST, 1, number, 10).scaled(dice.uniform(22, 34), dice.uniform(2.5, 4.5), 13)
        banks.append(bank.at(y=dice.uniform(0, 5), z=dice.uniform(150, 168)).turned(y=12 * number))
    return join(banks).scaled(x=1.15).at(*MIDDLE)


def pasture_rampart() -> Shape:
    """Dresses the castle's wall, whose face is at X = 8."""
    places = [2.5 + 5.5 * bay for bay in range(-8, 16)]
    facing = join(ramparts.battlement().at(-z, 9) for z in places)
    facing += join(ramparts.wall_bay().at(-z) for z in places if -14 < z < 55 and z not in plan.DOORS)
    facing += join(ramparts.gate_front().at(-z) for z in plan.DOORS)
    facing += join(ramparts.wall_tower().at(-z) for z in (-44, -16, 57, 88))
    return facing.turned(y=90).at(8)
