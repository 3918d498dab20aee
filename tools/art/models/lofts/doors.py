"""The doors that say their price, and the eggs that lie behind them. All face +Z."""

from ..keep.paints import BOARDS
from ..ornaments import diamond, gem, stroke
from ..palette import CREAM, DARK_WOOD, GOLD, GOLD_GLASS, INK, PEARL, TREASURE, Paint
from ..prizes import trinket
from ..ramparts import arched, archivolt
from ..shapes import Outline, Shape, box, join, lathe, slab, symmetric, torus
from ..space import arc

ROUND: Outline = [(0.2, 0), (0, 0.2), (0, 0.8), (0.2, 1), (0.4, 1), (0.6, 0.8), (0.6, 0.2), (0.4, 0), (0.2, 0)]
LOOP: Outline = [(0.15, 0.55), (0, 0.4), (0, 0.15), (0.15, 0), (0.45, 0), (0.6, 0.15), (0.6, 0.4), (0.45, 0.55)]
DIGITS: dict[str, Outline] = {
    "0": ROUND,
    "1": [(0.1, 0.8), (0.35, 1), (0.35, 0)],
    "2": [(0, 0.8), (0.17, 1), (0.43, 1), (0.6, 0.8), (0.55, 0.6), (0, 0), (0.6, 0)],
    "4": [(0.45, 0), (0.45, 1), (0, 0.3), (0.62, 0.3)],
    "6": [(0.5, 1), (0.2, 0.95), (0, 0.65), *LOOP[1:], LOOP[0], LOOP[1]],
    "8": [*LOOP, LOOP[0], (0.04, 0.7), (0.04, 0.88), (0.17, 1), (0.43, 1), (0.56, 0.88), (0.56, 0.7), LOOP[-1]],
}


def price_tag(price: int) -> Shape:
    """It stands on the origin. The trinkets are off the board, where they cannot be read as digits."""
    text = str(price)
    width = 0.8 * len(text) + 0.7
    digits = join(stroke(PEARL, DIGITS[digit], 0.14, 0.2).at(0.8 * n) for n, digit in enumerate(text))
    board = box(GOLD, width + 0.16, 1.56, 0.2, 0.04) + box(INK, width, 1.4, 0.26).at(y=0.08)
    ring = trinket().sized(1.3).at(width / 2 + 0.5, 0.75, 0.2).paired()
    return board + digits.at(0.45 - width / 2, 0.28) + ring


def priced_door(price: int, glass: Paint) -> Shape:
    leaf = arched(glass, 2.4, 3.6, 0.08) + arched(BOARDS, 2.1, 3.45, 0.12)
    leaf += diamond(glass, 0.7, 1.1, 0.16).at(y=2.3) + torus(GOLD, 0.16, 0.04, 8, 4).turned(x=90).at(0.65, 1.2, 0.15)
    leaf += join(box(GOLD, 2.1, 0.1, 0.28).at(y=y) for y in (0.5, 1.6))
    return leaf + archivolt(2.4, 2.4, 0.35, 0.16) + price_tag(price).at(y=4.15, z=0.2)


def stairway() -> Shape:
    """Arches and steps that shrink towards a lamp. It is a relief, since the wall behind it is solid."""
    view = Shape()
    for number, colour in enumerate((0x2C2238, 0x4C3440, 0x7A4E44, 0xB47848, 0xECB060)):
        share, sill, depth = 0.83**number, 1.5 * (1 - 0.83**number), 0.02 + 0.012 * number
        view += arched(Paint(f"stairway_{number}", colour, 0.7), 2.4 * share, 3.6 * share, depth).at(y=sill)
        tread = Paint(f"tread_{number}", 0x6C5860 + 0x201808 * number, 0.6)
        rise, half = 0.255 * share, 1.2 * share
        view += slab(tread, symmetric([(half, 0), (half, 0.55 * rise), (0.83 * half, rise)]), 0.09).at(y=sill)
        view += box(CREAM, 2 * half, 0.03, 0.1).at(y=sill + 0.5 * rise, z=0.05)
    return view + diamond(PEARL, 0.22, 0.36, 0.1).at(y=2.05)


def open_door() -> Shape:
    """Its two leaves are folded back against the wall."""
    head = [(1.2 + x, 2.4 + y) for x, y in arc(1.2, 90, 180, 5)]
    leaf = slab(BOARDS, [(0, 0), (1.2, 0), *head], 0.1)
    leaf += join(box(GOLD, 1.1, 0.1, 0.16).at(0.55, y, 0.05) for y in (0.5, 2.2))
    leaf += torus(GOLD, 0.14, 0.035, 8, 4).turned(x=90).at(0.95, 1.3, 0.13)
    lamp = lathe(GOLD_GLASS, [(0.1, 0), (0.2, 0.15), (0.16, 0.5)], 6) + lathe(DARK_WOOD, [(0.27, 0.5), (0, 0.8)], 6)
    lamp = lamp.at(y=3.55, z=0.45) + box(DARK_WOOD, 0.08, 0.08, 0.5).at(y=4.25, z=0.25)
    return stairway() + archivolt(2.4, 2.4, 0.35, 0.18) + leaf.turned(y=-14).at(1.5, 0, 0.18).paired() + lamp


def egg(glass: Paint) -> Shape:
    """Centred on the origin."""
    shell = lathe(glass, [(0, -0.42), (0.2, -0.36), (0.32, -0.12), (0.29, 0.14), (0.16, 0.38), (0, 0.46)], 10)
    return shell + torus(TREASURE, 0.32, 0.04, 10, 4).at(y=-0.05) + gem(PEARL, 0.07).at(0.34, -0.05).round_y(6)


def cup() -> Shape:
    """A nest on a stand, for an egg that is centred 1.45 m up."""
    twigs = join(
        torus(DARK_WOOD, 0.36 + 0.05 * n, 0.06, 7, 3).turned(x=7, y=70 * n).at(y=1.02 + 0.07 * n) for n in range(3)
    )
    return lathe(GOLD, [(0.4, 0), (0.3, 0.12), (0.09, 0.25), (0.09, 0.85), (0.35, 1.02)]) + twigs
