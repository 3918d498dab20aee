"""What is kept in the cellars and the treasury."""

import numpy as np

from .ornaments import diamond, gem
from .palette import BLUE_GLASS, BRASS, DARK_WOOD, GOLD, IRON, TEAL, TREASURE, WOOD
from .shapes import Shape, box, drum, join, lathe, loft, slab
from .space import arc, circle


def barrel() -> Shape:
    belly = [(0.4, 0), (0.48, 0.3), (0.5, 0.6), (0.48, 0.9), (0.4, 1.2)]
    staves = []
    for number, paint in enumerate([WOOD, DARK_WOOD] * 6):
        rings = [
            [(x, y, z) for x, z in arc(radius, -15, 15, 2) + arc(radius - 0.06, 15, -15, 2)] for radius, y in belly
        ]
        staves.append(loft(paint, rings).turned(y=30 * number))
    hoop = lathe(IRON, [(0.44, -0.46), (0.46, -0.46), (0.488, -0.35), (0.44, -0.35)], 12, looped=True)
    return join(staves) + (hoop + hoop.scaled(y=-1)).at(y=0.6) + drum(WOOD, 0.37, 1.12, 12).at(y=0.03)


def crate() -> Shape:
    planks = join(box(WOOD, 1.1, 0.32, 1.1, 0.02).at(y=y) for y in (0.12, 0.44, 0.76))
    planks += join(box(WOOD, 0.32, 0.1, 1, 0.02).at(x, 1.07) for x in (-0.32, 0, 0.32))
    side = box(DARK_WOOD, 0.16, 1.2, 0.16, 0.025).at(0.52, 0, 0.52)
    side += join(box(DARK_WOOD, 0.92, 0.15, 0.14).at(y=y, z=0.515) for y in (0, 1.04))
    side += box(DARK_WOOD, 0.14, 1.3, 0.04).at(y=-0.65).turned(z=45).at(y=0.6, z=0.555)
    return planks + side.round_y(4)


def wine_rack() -> Shape:
    rack = box(DARK_WOOD, 1.9, 2.1, 0.05).at(z=-0.27) + box(WOOD, 0.12, 2.1, 0.58, 0.025).at(0.93).paired()
    rack += box(WOOD, 2, 0.14, 0.6, 0.03).at(y=2.06) + box(WOOD, 2, 0.2, 0.6, 0.03)
    rack += box(WOOD, 0.06, 1.9, 0.46).at(0.3, 0.2).paired()
    rack += join(box(WOOD, 1.8, 0.06, 0.5).at(y=y) for y in (0.61, 1.09, 1.57))
    glass = lathe(TEAL, [(0.115, 0), (0.115, 0.32), (0.045, 0.42), (0.045, 0.5)], 6)
    bottle = (glass + drum(BRASS, 0.055, 0.07, 6).at(y=0.48)).turned(x=90).at(z=-0.24)
    dice = np.random.default_rng(5)
    for x in (-0.59, 0, 0.59):
        for y in (0.3, 0.77, 1.25, 1.73):
            stack = [(-0.125, 0.0), (0.125, 0.0), (0.0, 0.19)][: dice.choice([1, 2, 3, 3, 3])]
            rack += join(bottle.at(x + across, y + up) for across, up in stack)
    return rack


def chest() -> Shape:
    def section(grown: float) -> list[tuple[float, float]]:
        lid = [(z, 0.55 + 0.85 * y) for z, y in arc(0.38 + grown, 0, 180, 6)]
        return [(0.34 + grown, 0.0), *lid, (-0.34 - grown, 0.0)]

    body = slab(DARK_WOOD, section(0), 1.3).at(z=-0.65).turned(y=90)
    straps = join(slab(GOLD, section(0.03), 0.12).at(z=z - 0.06).turned(y=90) for z in (-0.62, 0.62))
    straps += slab(IRON, section(0.015), 0.09).at(z=0.24).turned(y=90).paired()
    body += slab(DARK_WOOD, section(-0.06), 1.38).scaled(y=0.88).at(y=0.09, z=-0.69).turned(y=90)
    lock = diamond(GOLD, 0.3, 0.36, 0.06, 0.25).at(y=0.5, z=0.38) + slab(IRON, circle(0.045, 6), 0.02).at(0, 0.5, 0.44)
    return body + straps + box(GOLD, 1.32, 0.07, 0.8).at(y=0.5) + lock


def coin_pile() -> Shape:
    slope = [(0.0, 0.6), (0.25, 0.52), (0.55, 0.24), (0.9, 0.0)]
    pile = lathe(GOLD, slope, 9)
    dice = np.random.default_rng(11)
    for number in range(46):
        reach = 0.98 * (number / 45) ** 0.55
        height = float(np.interp(reach, *np.transpose(slope)))
        coin = drum(TREASURE, 0.09, 0.03, 6).turned(x=dice.uniform(0, 55) if height else 0, z=dice.uniform(-15, 15))
        pile += coin.at(y=height + 0.01, z=reach).turned(y=137.5 * number)
    for bearing, count in ((40, 7), (58, 4), (200, 6)):
        stack = join(drum(TREASURE, 0.1, 0.04, 6).at(dice.uniform(-0.02, 0.02), 0.045 * n) for n in range(count))
        pile += stack.at(z=0.88).turned(y=bearing)
    return pile + gem(BLUE_GLASS, 0.11).turned(x=35).at(y=0.46, z=0.43).round_y(3).turned(y=-20)
