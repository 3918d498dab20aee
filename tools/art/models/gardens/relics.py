"""What the first queen left behind, to read or to listen to. Each faces +Z."""

from ..notices import sheet, writing
from ..ornaments import crown_badge
from ..palette import BRASS, CREAM, GOLD, INK
from ..shapes import Shape, ball, box, drum, join, lathe, tube
from .masonry import niche
from .paints import BARK, PALE_STONE, PINK, SANDSTONE, VERDIGRIS
from .plants import fern, flower, vine
from .works import cog


def stele() -> Shape:
    stone = box(SANDSTONE, 1.7, 0.3, 0.8, 0.07) + niche(PALE_STONE, 1.3, 2.1, 0.3).at(y=0.3, z=-0.15)
    devices = crown_badge(GOLD, 0.36, 0.05).at(-0.22) + cog(0.17, 0.08).at(0.24)
    return stone + (devices.at(y=1.85) + writing(0.9, 7, 0.01).at(y=1.45) + vine(1.4, 1, 0.3).at(0.6, 1.9)).at(z=0.15)


def speaking_tube() -> Shape:
    """Its mouth is shaped like a lily."""
    pipe = tube(BRASS, [(0, 0, -0.3), (0, 1.1, -0.36), (0, 1.45, -0.25), (0, 1.55, 0)], 0.07)
    mouth = lathe(GOLD, [(0.07, 0), (0.15, 0.25), (0.4, 0.45), (0.36, 0.46), (0.1, 0.28)], 8, looped=True)
    mouth += drum(INK, 0.13, 0.02).at(y=0.29)
    return (
        pipe + mouth.turned(x=85).at(y=1.55) + (drum(PALE_STONE, 0.35, 0.25, 8, 0.06) + fern(0.8).at(y=0.2)).at(z=-0.3)
    )


def daybook() -> Shape:
    """Open on a potting bench."""
    bench = box(BARK, 2.4, 0.12, 0.9, 0.03).at(y=0.8) + box(SANDSTONE, 0.3, 0.8, 0.7, 0.05).at(0.9).paired()
    pages = (sheet(CREAM, 0.42, 0.55, 0.06) + writing(0.3, 5, 0.07).at(y=0.18)).at(0.22).paired()
    book = (sheet(VERDIGRIS, 0.95, 0.62, 0.03) + pages).turned(x=-45).at(y=1.15)
    pot = lathe(SANDSTONE, [(0.11, 0), (0.17, 0.26)]) + flower(PINK, 0.6)
    return bench + book + join(pot.at(x, 0.92, z) for x, z in ((-0.9, 0.1), (0.75, -0.2), (1, 0.15)))


def gardener() -> Shape:
    """A brass figure that kneels, with one arm missing and nothing behind the door in its chest."""
    leg = tube(BRASS, [(0.2, 0.75, 0), (0.24, 0.16, 0.35)], 0.13) + tube(
        BRASS, [(0.24, 0.14, 0.35), (0.24, 0.1, -0.5)], 0.1
    )
    legs = (leg + ball(GOLD, 0.18).at(0.24, 0.18, 0.37)).paired()
    body = lathe(VERDIGRIS, [(0.38, 0.6), (0.25, 0.95), (0.44, 1.4), (0.36, 1.65), (0.1, 1.72)])
    door = niche(INK, 0.28, 0.36, 0.12).at(y=1.17, z=0.3) + niche(BRASS, 0.28, 0.36, 0.03).at(0.14).turned(y=-50).at(
        0.15, 1.17, 0.42
    )
    hat = lathe(BRASS, [(0.55, 0.1), (0.24, 0.2), (0.2, 0.38)], 10) + flower(PINK, 0.3).at(0.3, 0.15)
    head = (ball(BRASS, 0.26) + ball(INK, 0.045, 4).at(0.1, 0, 0.22).paired() + hat).turned(x=-12, z=8).at(y=1.95)
    arm = tube(BRASS, [(-0.42, 1.52, 0), (-0.62, 1.15, 0.15), (-0.6, 1.05, 0.55)], 0.08) + cog(0.17, 0.1).turned(
        y=90
    ).at(0.45, 1.5)
    can = drum(VERDIGRIS, 0.2, 0.36) + tube(
        VERDIGRIS, [(0, 0.1, 0.15), (0, 0.35, 0.5), (0, 0.4, 0.58)], [0.04, 0.035, 0.09]
    )
    return legs + body + door + head + arm + can.at(-0.6, 0.66, 0.62) + vine(1.2, 2, 0.28).at(-0.25, 1.6, 0.36)


def queens_seat() -> Shape:
    """A seat for two, with a speaking tube in the second place."""
    seat = box(PALE_STONE, 2.6, 0.18, 0.8, 0.05).at(y=0.42) + box(SANDSTONE, 0.3, 0.42, 0.7, 0.04).at(1).paired()
    back = niche(PALE_STONE, 1.25, 1.25, 0.16).at(0.64, 0.5, -0.45).paired()
    devices = (crown_badge(GOLD, 0.36, 0.05).at(-0.64) + cog(0.18, 0.08).at(0.64)).at(y=1.35, z=-0.29)
    return seat + back + devices + speaking_tube().turned(y=-50).at(1.4, z=0.1)
