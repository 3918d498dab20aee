"""The high doors by which she comes home, and the ways down from them. They stand at the middle of the yard."""

import numpy as np

from ..keep.paints import BEAM, DRESSED, LIT_PANE, PLASTER
from ..keep.parts import Room, beam, corbel, framed, ivy, middles, window
from ..ornaments import diamond
from ..palette import BRASS, CREAM, DARK_WOOD, STEEL, Paint
from ..shapes import Shape, ball, box, join, lathe, torus, tube
from .paints import AMBER_GLASS, GREEN_GLASS, OLD_STRAW, SKY_GLASS, STRAW
from .passages import gabled_roof


def high_door(glass: Paint) -> Shape:
    """The roof, lamps and brackets of one whose sill is at the origin, and which faces +Z."""
    lamp = lathe(glass, [(0.12, 0), (0.24, 0.2), (0.18, 0.65)], 6) + lathe(DARK_WOOD, [(0.3, 0.65), (0, 0.95)], 6)
    brackets = corbel(DRESSED, 0.5, 1.5, 2.8).at(3.1, -0.55).paired()
    gable = gabled_roof(PLASTER, 3.6, 8, 2.8).turned(y=90).at(0, 6.5, -1.5) + diamond(glass, 1, 1.5, 0.1).at(
        0, 7.6, 0.3
    )
    return gable + brackets + lamp.at(2.95, 2.6, 0.25).paired() + box(DRESSED, 7.6, 0.3, 3.4, 0.06).at(0, 6.2, -1.5)


def gardens_door() -> Shape:
    leaves = join(ivy(1.6, 6, seed).at(x, 0, 0.05) for seed, x in ((3, -3.2), (8, 3.2)))
    boom = beam(BEAM, (22, 16.3, 11), (14.2, 16.7, 9.6), 0.4) + beam(BEAM, (22, 13.9, 11), (18, 16.4, 10.3), 0.25)
    eye = torus(BRASS, 0.2, 0.06, 8, 4).turned(x=90).at(14.6, 16.4, 9.67)
    return (high_door(GREEN_GLASS) + leaves).turned(y=-90).at(22, 9, 11) + boom + eye


def pasture_door() -> Shape:
    inside, outside = Room((25, 40), (-2, 2)), Room((25, 39.5), (-2.5, 2.5), is_seen_from_outside=True)
    pane = window(LIT_PANE, BEAM, 0.9, 1.9)
    loft = gabled_roof(PLASTER, 14.6, 6, 2.4).at(32.3, 14) + framed(Room((25, 39.5), (-2.5, 2.5), True), (6, 9))
    for room in (inside, outside):
        loft += join(room.on(side, pane, middles(25, 40, 3.7), 10.6) for side in ("north", "south"))
    rib = box(BEAM, 0.3, 4.5, 0.14).at(z=1.95).front_and_back() + box(BEAM, 0.3, 0.16, 4).at(y=4.36)
    loft += join(rib.at(x, 9) for x in (25.2, 28.7, 32.5, 36.2, 39.8))
    return high_door(AMBER_GLASS).turned(y=-90).at(22, 9, 0) + loft


def haystack() -> Shape:
    """Two tiers of tied bales round loose hay, with a pitchfork. The ring marks where she bounces."""
    dice = np.random.default_rng(3)
    twine = join(box(DARK_WOOD, 0.06, 0.63, 0.83).at(x, -0.01) for x in (-0.36, 0.36))
    stack = lathe(OLD_STRAW, [(1.9, 0), (1.8, 1.1), (1.2, 1.33), (0, 1.4)], 10)
    for number in range(17):
        tier, turn = (0, 40 * number) if number < 9 else (1, 45 * number + 20)
        bale = box(OLD_STRAW if number % 3 == 0 else STRAW, 1.35, 0.6, 0.8, 0.09) + twine
        stack += bale.turned(y=dice.uniform(-7, 7)).at(0, 0.6 * tier, 2.05 - 0.25 * tier).turned(y=turn)
    for number in range(190):
        stalk = lathe(CREAM if number % 3 == 0 else STRAW, [(0.045, 0), (0, dice.uniform(0.45, 0.8))], 3)
        out = dice.uniform(2.4, 3) if number % 4 == 0 else 1.7 * dice.random() ** 0.5
        lean, y = (87, 0.04) if out > 2 else (dice.uniform(50, 80), 1.4 - 0.1 * out**2)
        stack += stalk.turned(x=lean, y=dice.uniform(0, 360)).at(out, y).turned(y=137.5 * number)
    tines = join(lathe(STEEL, [(0.05, 0), (0.04, 0.5), (0, 0.75)], 4).at(x, 2.2) for x in (-0.27, 0, 0.27))
    fork = tube(DARK_WOOD, [(0, 0, 0), (0, 2.2, 0)], 0.055) + box(STEEL, 0.64, 0.1, 0.1).at(y=2.15) + tines
    return stack + fork.turned(x=-20).at(z=2.75).turned(y=-60) + torus(AMBER_GLASS, 1.2, 0.05, 12, 4).at(y=1.38)


def skyway_door() -> Shape:
    rail = beam(BEAM, (-12.9, 9.35, -19.2), (-2.5, 0.5, -19.2), 0.26)
    balloon = ball(SKY_GLASS, 0.5).scaled(y=1.2).at(y=2.4) + tube(CREAM, [(0, 0, 0), (0, 1.9, 0)], 0.02, 3)
    for x in (-11.5, -8.5, -5.5):
        y = (-2.3 - x) * 9 / 10.6
        rail += beam(BEAM, (x, 0, -19.4), (x, y - 0.2, -19.4), 0.28) + balloon.at(x, y + 0.3, -19.2)
    return high_door(SKY_GLASS).at(-16.5, 9, -22) + rail


def homecoming() -> Shape:
    return gardens_door() + pasture_door() + skyway_door() + haystack().at(13.8, 0, -6.6)
