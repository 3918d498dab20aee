"""What she comes to steal."""

from .ornaments import diamond, gem, star
from .palette import BLUE_GLASS, GOLD, MARBLE, PEARL, PLUM, TEAL_GLASS, TREASURE
from .shapes import Shape, ball, box, drum, lathe, torus, tube


def trinket() -> Shape:
    ring = torus(TREASURE, 0.19, 0.055, 14, 6).scaled(y=1.3).turned(x=90).at(y=-0.075)
    setting = lathe(TREASURE, [(0.06, 0.12), (0.125, 0.2)], 6) + ball(PEARL, 0.05, 6).at(0.15, 0.12).paired()
    return ring + setting + gem(BLUE_GLASS, 0.16).at(y=0.235)


def heirloom() -> Shape:
    """An egg that sits in a crown, centred on the origin."""
    shell = [(0.0, -0.4), (0.2, -0.34), (0.31, -0.18), (0.335, 0.0), (0.29, 0.19), (0.18, 0.36), (0.0, 0.45)]
    egg = lathe(TREASURE, shell, 12) + torus(BLUE_GLASS, 0.325, 0.03, 12, 4).at(y=0.06)
    rib = tube(GOLD, [(0, y, radius + 0.005) for radius, y in shell[2:]], 0.02, 4)
    egg += rib.round_y(6).turned(y=30) + gem(TEAL_GLASS, 0.06).turned(x=58).at(y=0.24, z=0.265).round_y(6)
    crown = lathe(GOLD, [(0.3, -0.45), (0.37, -0.24)], 12) + torus(PEARL, 0.32, 0.05, 12).at(y=-0.43)
    point = diamond(GOLD, 0.3, 0.42, 0.04, 0.3) + ball(PEARL, 0.045, 6).at(y=0.24, z=0.01)
    point += gem(BLUE_GLASS, 0.065).turned(x=90).at(y=-0.02, z=0.05)
    finial = ball(BLUE_GLASS, 0.07, 6).at(y=0.48) + star(PEARL, 0.13, 0.05, 4, 0.035, 0.9).front_and_back().at(y=0.65)
    return egg + crown + point.turned(x=20).at(y=-0.22, z=0.36).round_y(6) + finial


def pedestal() -> Shape:
    column = [(0.65, 0), (0.65, 0.12), (0.5, 0.2), (0.34, 0.28), (0.3, 0.62), (0.52, 0.76), (0.56, 0.86)]
    rings = torus(GOLD, 0.35, 0.04, 8, 4).at(y=0.29) + drum(GOLD, 0.58, 0.05).at(y=0.8)
    tassel = lathe(GOLD, [(0.06, 0.72), (0.02, 0.92)], 5).at(0.43, 0, 0.43)
    return lathe(MARBLE, column) + rings + box(PLUM, 0.84, 0.14, 0.84, 0.06).at(y=0.85) + tassel.round_y(4)
