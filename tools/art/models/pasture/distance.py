"""What closes the view, in the level's own coordinates."""

import numpy as np

from .. import ramparts
from ..shapes import Shape, drum, join, lump
from . import plan
from .paints import FAR_WOOD, FOOTHILL, HILL

MIDDLE = (90, 0, 22)


def pasture_hills() -> Shape:
    """Any that are farther are painted on the sky, since the renderer smudges what is very far away."""
    dice = np.random.default_rng(9)
    hills = []
    for number in range(15):
        hill = lump(HILL, 1, number, 12).scaled(70, dice.uniform(17, 29), 40)
        hills.append(hill.at(y=-8, z=dice.uniform(190, 210)).turned(y=24 * number))
    return (join(hills) + foothills()).scaled(x=1.15).at(*MIDDLE)


def foothills() -> Shape:
    """Wooded downs on a floor that runs under everything, so that no sky shows between the land and the hills."""
    dice = np.random.default_rng(10)
    downs = [drum(FOOTHILL, 215, 1, 24).at(y=-13)]
    for number in range(30):
        rise = dice.uniform(12, 18)
        down = lump(FOOTHILL, 1, number, 10).scaled(dice.uniform(30, 40), rise, 22)
        middle = dice.uniform(-12, 12)
        for tree in range(5 * (number % 3 > 0)):
            crown = lump(FAR_WOOD, dice.uniform(2.6, 3.8), tree, 5)
            down += crown.at(middle + 3.6 * (tree - 2), 0.8 * rise, dice.uniform(-11, -7))
        downs.append(down.at(y=-9, z=dice.uniform(156, 168)).turned(y=12 * number))
    return join(downs)


def pasture_rampart() -> Shape:
    """Dresses the castle's wall, whose face is at X = 8."""
    places = [2.5 + 5.5 * bay for bay in range(-8, 16)]
    facing = join(ramparts.battlement().at(-z, 9) for z in places)
    facing += join(ramparts.wall_bay().at(-z) for z in places if -14 < z < 55 and z not in plan.DOORS)
    facing += join(ramparts.gate_front().at(-z) for z in plan.DOORS)
    facing += join(ramparts.wall_tower().at(-z) for z in (-44, -16, 57, 88))
    return facing.turned(y=90).at(8)
