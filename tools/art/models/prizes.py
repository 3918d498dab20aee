"""What she comes to steal."""

from .ornaments import gem
from .palette import BLUE_GLASS, GOLD, MARBLE, PEARL, PLUM, TREASURE
from .shapes import Shape, ball, box, drum, lathe, torus


def trinket() -> Shape:
    ring = torus(TREASURE, 0.19, 0.055, 14, 6).scaled(y=1.3).turned(x=90).at(y=-0.075)
    setting = lathe(TREASURE, [(0.06, 0.12), (0.125, 0.2)], 6) + ball(PEARL, 0.05, 6).at(0.15, 0.12).paired()
    return ring + setting + gem(BLUE_GLASS, 0.16).at(y=0.235)


def pedestal() -> Shape:
    column = [(0.65, 0), (0.65, 0.12), (0.5, 0.2), (0.34, 0.28), (0.3, 0.62), (0.52, 0.76), (0.56, 0.86)]
    rings = torus(GOLD, 0.35, 0.04, 8, 4).at(y=0.29) + drum(GOLD, 0.58, 0.05).at(y=0.8)
    tassel = lathe(GOLD, [(0.06, 0.72), (0.02, 0.92)], 5).at(0.43, 0, 0.43)
    return lathe(MARBLE, column) + rings + box(PLUM, 0.84, 0.14, 0.84, 0.06).at(y=0.85) + tassel.round_y(4)
