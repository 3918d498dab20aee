"""What she climbs on or reads."""

from ..notices import sheet, writing
from ..palette import BRASS, DARK_WOOD, DIAL, GOLD_GLASS, INK, IRON, SLATE, TEAL, WOOD
from ..shapes import Shape, ball, box, drum, join, lathe, slab, torus, tube
from .paints import BELL, DARK_FIELDSTONE, DEEP_BELL, FIELDSTONE, STRAW, WOOL


def shepherd_hut() -> Shape:
    """On wheels, with its door towards +Z, and bales to climb by at the back."""
    boards = join(box(TEAL, 2.5, 0.36, 4.4, 0.04).at(y=0.7 + 0.35 * n) for n in range(6))
    curve = [(1.5, 2.72), (1.5, 2.84), (0.95, 3.1), (0, 3.22), (-0.95, 3.1), (-1.5, 2.84), (-1.5, 2.72)]
    roof = slab(SLATE, curve, 4.9).at(z=-2.45) + join(slab(WOOL, curve, 0.1).at(y=0.04, z=z) for z in (-2.5, 2.4))
    flue = drum(IRON, 0.11, 0.9, 6) + lathe(IRON, [(0.24, 0.9), (0, 1.1)], 6)
    spokes = box(WOOD, 0.07, 0.95, 0.07).at(y=-0.475).round_z(3)
    wheel = (torus(IRON, 0.48, 0.07, 10, 4).turned(x=90) + spokes).turned(y=90).at(1.33, 0.53, 1.4)
    window = sheet(WOOL, 1.1, 0.9, 0.05) + sheet(GOLD_GLASS, 0.9, 0.7, 0.07) + sheet(WOOL, 0.07, 0.8, 0.09)
    flank = wheel.front_and_back() + window.turned(y=90).at(1.25, 1.95)
    flank += box(WOOL, 0.16, 2.1, 0.16).at(1.21, 0.68, 2.16).front_and_back()
    door = sheet(WOOL, 1.15, 1.95, 0.04) + sheet(WOOD, 0.95, 1.8, 0.07) + ball(BRASS, 0.06, 5).at(0.33, 0, 0.1)
    underneath = box(DARK_WOOD, 2.1, 0.75, 4) + box(DARK_WOOD, 1.2, 0.34, 0.4, 0.04).at(z=2.2)
    bale = box(STRAW, 1.28, 0.74, 1.5, 0.12) + box(DARK_WOOD, 1.3, 0.76, 0.05).at(z=0.35).front_and_back()
    bales = join(bale.at(0.66, y, -3) for y in (-0.02, 0.7)).paired()
    return boards + roof + flue.at(0.8, 3, 1.5) + flank.paired() + door.at(y=1.72, z=2.2) + underneath + bales


def standing_stone() -> Shape:
    """1.6 m across, with its flat top at the origin, and long enough to sink to any height up to 4.5 m."""
    shaft = lathe(DARK_FIELDSTONE, [(0.95, -5), (0.88, -2.6), (0.8, -1.5), (0.86, -0.5), (0.84, -0.18)], 7)
    return shaft + lathe(FIELDSTONE, [(0.84, -0.18), (0.72, 0)], 7)


def speaking_tube() -> Shape:
    """A brass horn that rises from the turf and listens towards +Z."""
    pipe = [(0, 0, 0), (0, 1.3, 0), (0, 1.55, -0.2), (0, 1.85, -0.28), (0, 2.05, -0.12), (0, 2.08, 0.1)]
    flare = [(0.13, 0), (0.2, 0.3), (0.34, 0.55), (0.56, 0.72)]
    # Hollow, and lighter towards the lip, so that it has depth from straight ahead too.
    lining = [(radius - 0.03, y + 0.01) for radius, y in reversed(flare)]
    bell = lathe(BELL, [*flare[2:], *lining[:2]], 12, looped=True)
    bell += lathe(DEEP_BELL, [*flare[:3], *lining[1:]], 12, looped=True) + drum(INK, 0.12, 0.16, 12)
    rib = tube(BRASS, [(radius - 0.01, y, 0) for radius, y in flare[1:]], 0.035, 4)
    bell += rib.round_y(6) + torus(BRASS, 0.56, 0.045, 12, 4).at(y=0.72)
    horn = tube(BRASS, pipe, [0.09, 0.09, 0.09, 0.1, 0.11, 0.13], 8) + bell.turned(x=84).at(0, 2.08, 0.08)
    collars = join(torus(BRASS, 0.1, 0.04, 8, 4).at(y=y) for y in (0.85, 1.3))
    plate = sheet(BRASS, 0.56, 0.4, 0.03) + writing(0.44, 3, 0.04).at(y=0.09)
    return box(FIELDSTONE, 0.8, 1.1, 0.8, 0.08).at(y=-0.4) + horn + collars + plate.at(y=0.38, z=0.4)


def pasture_notice() -> Shape:
    board = sheet(WOOD, 0.95, 0.8, 0.07) + sheet(DIAL, 0.7, 0.6, 0.08) + writing(0.55, 5, 0.09).at(y=0.18)
    roof = box(DARK_WOOD, 1.1, 0.07, 0.3, 0.02).at(y=1.8, z=0.08)
    return box(DARK_WOOD, 0.16, 2.1, 0.16, 0.03).at(y=-0.3) + board.at(y=1.4, z=0.08) + roof
