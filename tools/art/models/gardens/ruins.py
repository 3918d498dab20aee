"""Arches, columns and the temple. Each has its stone, which can be made solid, apart from its plants."""

import numpy as np

from ..ornaments import sector, star
from ..palette import BRASS, GOLD
from ..shapes import Shape, band, box, drum, join, lathe, lump, slab, torus
from ..space import arc
from .masonry import niche
from .paints import CRAG, DEEP_LEAF, PALE_STONE, SANDSTONE, SHADED_STONE, SUNNY_LEAF, VERDIGRIS
from .plants import clump, cypress, hanging_vine, raceme, shrub, turf, vine

Meshes = dict[str, Shape]


def column(height: float, radius: float = 0.55, is_whole: bool = True) -> Shape:
    drums = max(round(height / 1.5), 1)
    rise = height / drums
    shaft = join(drum(PALE_STONE, radius, rise, 8, 0.07).turned(y=7 * n).at(y=rise * n) for n in range(drums))
    plinth = box(SANDSTONE, 2.5 * radius, 0.4, 2.5 * radius, 0.08)
    return shaft + plinth + (plinth.at(y=height - 0.39) if is_whole else Shape())


def arch() -> Meshes:
    """A rope hangs from the origin and swings along Z. The piers are 14 m apart, and reach 50 m down."""
    spring = -5.7
    ring = join(
        sector(PALE_STONE if n % 2 else SANDSTONE, 6.3, 7.6 + 0.25 * (n % 2), 12 * n, 12 * n + 12, 1.5)
        for n in range(15)
    )
    pier = box(PALE_STONE, 2.3, 0.6, 2.3, 0.12).at(y=-0.6) + column(7.5, 0.85, False).at(y=-8.1)
    for storey in range(6):
        width, top = 2.2 + 0.2 * storey, -8.1 - 6 * storey
        pier += box(SANDSTONE, width, 5.5, width).at(y=top - 6) + box(PALE_STONE, width + 0.4, 0.5, width + 0.4).at(
            y=top - 0.5
        )
    stone = (ring.at(z=-0.75) + pier.at(7).paired()).at(y=spring)

    dice = np.random.default_rng(4)
    plants = torus(BRASS, 0.3, 0.08, 8, 4).turned(x=90).at(y=0.3)
    plants += star(BRASS, 0.55, 0.32, 8, 0.1).at(y=1.35, z=0.75).front_and_back()
    for number, angle in enumerate((22, 38, 52, 66, 112, 131, 146, 163)):
        x, y = arc(7.6, angle, angle, 1)[0]
        tuft = lump(SUNNY_LEAF if number % 3 else DEEP_LEAF, dice.uniform(0.8, 1.25), number, 6).scaled(y=0.65)
        trail = hanging_vine(dice.uniform(2, 4.5), number, 0.7).at(z=0.78).front_and_back()
        plants += (tuft + trail).at(x, y + spring) + raceme(dice.uniform(1.1, 1.9)).at(0.84 * x, 0.84 * y + spring)
    return {"Stone": stone, "Plants": plants}


def broken_column() -> Meshes:
    stone = column(3, is_whole=False) + drum(PALE_STONE, 0.5, 0.5, 8).turned(z=14).at(y=2.8)
    return {
        "Stone": stone,
        "Plants": clump(1.3, 2) + join(vine(2.2, n, 0.45).at(0, 3, 0.53).turned(y=130 * n) for n in range(2)),
    }


def islet() -> Shape:
    """A rock with what is left of a colonnade, to be seen from afar. The origin is at the water."""
    rock = lathe(CRAG, [(7.5, -1), (7, 1), (6, 1.8)], 9) + turf(6.6, 3).at(y=1.8)
    columns = join(column(h, 0.6, h == 7).at(2.8 * n - 4.2) for n, h in enumerate((7, 7, 7, 3.5)))
    lintel = box(SANDSTONE, 7.4, 1, 1.4, 0.12).at(-1.4, 7) + lump(SUNNY_LEAF, 1.5, 2).scaled(y=0.5).at(-3, 8.2)
    trails = join(hanging_vine(2.5 + n, n, 0.9).at(1.5 * n - 4.4, 8, 0.72).front_and_back() for n in range(3))
    green = shrub(1.5, 1).at(2.5, z=3) + shrub(1.2, 4).at(-3, z=-3) + cypress().at(2, z=-3.3)
    return rock + (columns + lintel + trails + green).at(y=1.8)


def porch() -> Meshes:
    """Frames a vestibule's mouth, which is at the origin, and faces +Z."""
    stone = join(column(5, 0.5).at(x, z=0.75).paired() for x in (3, 6.2)) + box(SANDSTONE, 14.2, 0.8, 1.5, 0.1).at(
        y=5, z=0.75
    )
    stone += slab(PALE_STONE, [(-4.6, 5.8), (4.6, 5.8), (0, 8.4)], 1.2)
    plants = star(GOLD, 0.95, 0.55, 12, 0.15, 0.2).at(y=6.85, z=1.2)
    plants += join(niche(SHADED_STONE, 1.5, 3.2, 0.05).at(x, 0.8) for x in (-4.6, 4.6))
    for number, x in enumerate((-6.8, -6, -5.1, -3.6, 3.2, 4.4, 5.6, 6.6)):
        plants += hanging_vine(1.5 + 0.9 * (number * 2 % 3), number).at(x, 5.85, 1.52)
        plants += raceme(1.1).at(0.93 * x, 5, 1.1)
    return {"Stone": stone, "Plants": plants}


def temple() -> Meshes:
    """A dome on eight columns, 10 m across, with a way in from each point of the compass."""
    stone = column(7, 0.45).at(4.6).turned(y=22.5).round_y(8) + band(SANDSTONE, 3.9, 5.3, 0.9, 16).at(y=7.45)
    stone += lathe(VERDIGRIS, [(x, y + 7.9) for x, y in arc(5, 0, 90, 6)], 16)
    sun = star(GOLD, 2.2, 1.25, 12, 0.35, 0.3).front_and_back().turned(y=60).at(y=15.6)
    plants = sun + lathe(GOLD, [(0.9, 12.7), (0.3, 13.3), (0.2, 14.4)])
    for number in range(12):
        trail = hanging_vine(1.2 + number % 3, number, 0.7).at(0, 8, 5.3) + raceme(1.4).at(0.9, 7, 4.8)
        plants += trail.turned(y=30 * number)
    return {"Stone": stone, "Plants": plants}


def lone_wall() -> Shape:
    """Frames a block 6 m wide, 8 high and 1.2 deep, with the origin at the foot of its face. Its legs reach 36 m down."""
    stone = box(PALE_STONE, 8, 0.6, 1.7, 0.1).at(y=-0.6) + box(PALE_STONE, 8, 0.5, 1.5, 0.1).at(y=7.56)
    stone += column(7.6, 0.52).at(3.4).paired() + box(SANDSTONE, 6, 7.6, 0.2).at(z=-0.62)
    stone += join(niche(SHADED_STONE, 1.7, 5, 0.06).at(x, 1, 0.72) for x in (-1.4, 1.4)).turned(y=180)
    stone += join(
        sector(PALE_STONE if n % 2 else SANDSTONE, 2.4, 3.4, 20 * n, 20 * n + 20, 1.3).at(0, -3.9, -0.65)
        for n in range(9)
    )
    for top in range(0, -36, -6):
        leg = box(SANDSTONE, 1.4, 5.6, 1.4).at(y=top - 6.2) + box(PALE_STONE, 1.7, 0.4, 1.7).at(y=top - 6.6)
        stone += leg.at(3.15).paired()
    plants = Shape()
    for number, x in enumerate((-3.6, -2.9, -2.1, 2.6, 3.5)):
        tuft = lump(SUNNY_LEAF if number % 2 else DEEP_LEAF, 0.75, number, 6).scaled(y=0.6)
        plants += (tuft + hanging_vine(1.4 + number % 3, number, 0.7).at(z=0.78).front_and_back()).at(x, 8.1)
    return (stone + plants).at(z=-0.6)
