"""What hides a vestibule from the yard, and the way from the vault to the study."""

from ..ornaments import diamond, sector, star, stroke
from ..palette import ASHLAR, BRASS, CREAM, GOLD, GOLD_GLASS, INK, MARBLE, ROYAL, SLATE, STONE, TREASURE, Paint
from ..ramparts import arched, tower
from ..shapes import Shape, ball, box, join, lathe, slab, symmetric, tube
from ..space import arc

EAVES = 5.6


def gabled_roof(gable: Paint, length: float, width: float, rise: float) -> Shape:
    """Its ridge runs along X, and it stands on the origin."""
    half = width / 2
    ends = slab(gable, symmetric([(half, 0), (0, rise)]), length).at(z=-length / 2)
    courses = join(
        stroke(
            SLATE, [(half * n / 5, rise * (1 - n / 5)), (half * (n + 1) / 5, rise * (0.8 - n / 5) + 0.14)], 0.2, length
        )
        for n in range(5)
    )
    slates = courses.at(z=-length / 2).scaled(z=1 + 0.5 / length).paired()
    return (ends + slates + box(MARBLE, 0.4, 0.3, length + 0.7, 0.08).at(y=rise - 0.05)).turned(y=90)


def passage_house() -> Shape:
    """Hollow, and open at the mouth of the vestibule whose origin it shares."""
    height = EAVES + 1.5
    walls = box(ASHLAR, 0.4, height, 19.8).at(7.25) + box(ASHLAR, 14.9, height, 0.4).at(z=9.75).front_and_back()
    walls += box(ASHLAR, 0.4, height, 5).at(-7.25, 0, -7.4) + box(ASHLAR, 0.4, height, 10).at(-7.25, 0, 4.9)
    buttress = box(STONE, 0.6, height, 0.5, 0.08).at(z=10) + arched(GOLD_GLASS, 0.6, 1.3, 0.1).at(2.3, 5, 9.95)
    walls += join(buttress.at(x) for x in (-7, -2.4, 2.2)).front_and_back()
    roofs = gabled_roof(ASHLAR, 14.8, 10, 3).at(z=5).front_and_back() + tower(ASHLAR, 1.4, 5.5).at(5)
    return walls.at(y=-1.5) + box(MARBLE, 15.2, 0.5, 20.3, 0.1).at(y=EAVES - 0.5) + roofs.at(y=EAVES)


def speaking_tube(height: float, reach: float, turn: float) -> Shape:
    """Along a side wall of the vault, across its back wall, and in at the top of the passage."""
    path = [(4.85, height, reach), (4.85, height, 0.6), (4.8, height, 0.3), (4.5, height, 0.16)]
    path += [(turn + 0.4, height, 0.16), (turn + 0.1, height - 0.1, 0.16), (turn, height - 0.4, 0.16)]
    path += [(turn, 4.2, 0.16), (turn, 3.95, 0.1), (turn, 3.85, -0.2)]
    horn = lathe(BRASS, [(0.08, 0), (0.11, 0.25), (0.26, 0.45)]) + lathe(INK, [(0.2, 0.44), (0.2, 0.46)])
    collars = join(ball(GOLD, 0.13, 6).at(4.85, height, z) for z in range(1, int(reach), 2))
    return tube(BRASS, path, 0.08) + collars + horn.turned(x=90).at(4.75, height, reach - 0.05)


def study_portal() -> Shape:
    """Round an opening 4 m wide and 4.5 m high, under an open book. It faces +Z from the vault's back wall."""
    column = box(MARBLE, 0.56, 4.3, 0.3, 0.06) + box(ROYAL, 0.26, 3.1, 0.34).at(y=0.75)
    column += box(GOLD, 0.66, 0.5, 0.42, 0.06) + box(GOLD, 0.66, 0.3, 0.42, 0.06).at(y=4.15)
    column += join(diamond(TREASURE, 0.2, 0.36, 0.2).at(y=1.2 + 0.73 * n) for n in range(4))
    fan = slab(ROYAL, arc(2.3, 0, 180, 13), 0.1) + sector(GOLD, 2.25, 2.6, 0, 180, 0.22)
    fan += join(diamond(GOLD_GLASS, 0.16, 0.7, 0.13).at(y=1.8).turned(z=15 * n) for n in range(-5, 6))
    cover = slab(GOLD, [(0, -0.08), (0.86, 0), (0.86, 0.82), (0, 0.7)], 0.18)
    page = slab(CREAM, [(0.02, 0), (0.3, 0.1), (0.76, 0.08), (0.76, 0.86), (0.3, 0.9), (0.02, 0.76)], 0.22)
    page += join(stroke(INK, [(0.2, y), (0.62, y)], 0.04, 0.23) for y in (0.3, 0.48, 0.66))
    head = fan.scaled(y=0.68) + (cover + page).paired().sized(0.85).at(y=0.22) + box(GOLD, 5.2, 0.2, 0.4, 0.05)
    head += star(TREASURE, 0.3, 0.12, 4, 0.3, 0.6).at(y=1.7)
    tubes = speaking_tube(6.35, 8, 2.8) + speaking_tube(6.05, 6.5, 3.05)
    return (column.at(2.3) + tubes).paired() + head.at(y=4.44)
