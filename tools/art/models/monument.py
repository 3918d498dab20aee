"""The monument in the courtyard, and what wakes with it. The two states of a thing share an origin."""

from itertools import pairwise

import numpy as np

from .ornaments import diamond, flame, gem, sector, star, stroke
from .palette import (
    ASHLAR,
    BLUE_GLASS,
    BRASS,
    CREAM,
    DARK_LEAF,
    GOLD,
    GOLD_GLASS,
    INK,
    IRON,
    MARBLE,
    PEARL,
    PLUM,
    ROYAL,
    SLATE,
    STONE,
    TEAL_GLASS,
    TREASURE,
    WATER,
    Paint,
)
from .shapes import Outline, Shape, ball, band, box, drum, join, lathe, lump, torus, tube
from .space import arc

STEP = 0.25
DAIS_RADII = (7.4, 6.7, 6.0)
# From the monument's axis to each face of its shrine.
HALF_WIDTH = 1.45
BASIN_SIDES = (90, 180, 270)

# A key, a moon, a crown, a gem and waves.
RUNES: list[list[Outline]] = [
    [[(0.16, -0.28), (0, -0.28), (0, 0.02), (0.15, 0.17), (0, 0.32), (-0.15, 0.17), (0, 0.02)]],
    [[(x + 0.08, y) for x, y in arc(0.28, 70, 290, 6)]],
    [[(-0.2, -0.18), (-0.28, 0.16), (-0.11, 0), (0, 0.24), (0.11, 0), (0.28, 0.16), (0.2, -0.18), (-0.2, -0.18)]],
    [[(0, -0.3), (0.22, 0), (0, 0.3), (-0.22, 0), (0, -0.3)]],
    [[(-0.28, y), (-0.1, y + 0.12), (0.1, y), (0.28, y + 0.12)] for y in (-0.18, 0.06)],
]


def flagstone_ring(paint: Paint, inner: float, outer: float, count: int, height: float) -> Shape:
    gap = float(np.degrees(0.02 / outer))
    return sector(paint, inner + 0.02, outer - 0.02, gap, 360 / count - gap, height).round_z(count).turned(x=-90)


def dais() -> Shape:
    steps = Shape()
    for number, radius in enumerate(DAIS_RADII, 1):
        top = STEP * number
        steps += drum(SLATE, radius - 0.06, top - 0.03, 32) + flagstone_ring(
            STONE, radius - 0.75, radius - 0.14, 32, top
        )
        steps += lathe(
            MARBLE,
            [(radius - 0.16, top), (radius - 0.03, top), (radius, top - 0.04), (radius - 0.03, top - STEP)],
            32,
            True,
        )
    for number, (inner, outer) in enumerate(pairwise([1.2, 3.2, 4.2, 5.25])):
        steps += flagstone_ring(STONE if number == 1 else ASHLAR, inner, outer, 12 + 6 * number, 3 * STEP)
    return steps + band(BRASS, 3.14, 3.26, 0.02, 32).at(y=3 * STEP)


def monument() -> Shape:
    width = 2 * HALF_WIDTH
    shrine = box(STONE, width, 3.3, width) + box(MARBLE, width + 0.2, 0.14, width + 0.2, 0.04)
    column = box(MARBLE, 0.3, 3.3, 0.3, 0.06) + box(GOLD, 0.38, 0.16, 0.38, 0.04).at(y=3.05)
    column += lathe(MARBLE, [(0.3, 3.6), (0.26, 3.9), (0.14, 4), (0.2, 4.2), (0, 4.9)], 4)
    shrine += column.at(1.38, 0, 1.38).round_y(4) + box(MARBLE, 3.3, 0.34, 3.3, 0.1).at(y=3.25)
    shrine += box(ROYAL, 2.3, 3, 0.04).at(y=0.14, z=HALF_WIDTH).round_y(4)
    obelisk = lathe(MARBLE, [(1.7, 3.55), (1.65, 3.85), (1.35, 4.05), (0.85, 6.3)], 4)
    inlay = diamond(GOLD, 0.8, 1.4, 0.05) + diamond(ROYAL, 0.6, 1.1, 0.07) + star(GOLD, 0.24, 0.1, 4, 0.1, 0.5)
    obelisk += inlay.turned(x=-9).at(y=5.2, z=0.76).round_y(4)
    obelisk += lathe(STONE, [(0.8, 6.2), (1.25, 6.55), (1.25, 6.8)], 12) + torus(GOLD, 0.92, 0.08, 12, 4).at(y=6.25)
    basin = lathe(MARBLE, [(1.15, 0), (1.3, 0.42), (1.3, 0.55), (1.1, 0.55), (1.0, 0.2)], 12, True)
    basin += drum(SLATE, 1.1, 0.25, 12)
    spout = star(GOLD, 0.6, 0.34, 10, 0.14, 0.3) + tube(GOLD, [(0, 0, 0), (0, 0.05, 0.32)], [0.22, 0.13], 8)
    fountain = (basin.at(z=0.3) + spout.at(y=2.45)).at(z=HALF_WIDTH)
    return shrine + obelisk + join(fountain.turned(y=side) for side in BASIN_SIDES)


def monument_crown() -> Shape:
    rim = lathe(GOLD, [(0.95, 0), (1.1, 0), (1.22, 0.6), (1.08, 0.6)], 16, True) + torus(CREAM, 1.08, 0.13, 16).at(
        y=0.08
    )
    point = diamond(GOLD, 0.8, 1.3, 0.07, 0.3).front_and_back() + ball(PEARL, 0.13, 6).at(y=0.72)
    point += gem(BLUE_GLASS, 0.17).turned(x=90).at(y=-0.1, z=0.1)
    hoop = tube(GOLD, [(1.1, 0.55, 0), (1, 1.15, 0), (0.55, 1.5, 0), (0, 1.45, 0)], 0.075, 4)
    cap = lathe(ROYAL, [(1.05, 0.3), (0.95, 0.95), (0.5, 1.35), (0, 1.4)], 12)
    finial = ball(GOLD, 0.2).at(y=1.6) + star(TREASURE, 0.42, 0.15, 4, 0.1, 0.9).front_and_back().at(y=2.1)
    return rim + cap + point.turned(x=14).at(y=0.6, z=1.17).round_y(8) + hoop.round_y(4) + finial


def fountain_flowing() -> Shape:
    """Water in the basins, and the light that holds up the risen crown."""
    path = [(0, 2.5 + 0.5 * t - 2.55 * t * t, 0.3 + 0.75 * t) for t in np.linspace(0, 1, 8)]
    water = tube(WATER, path, list(np.linspace(0.08, 0.15, 8))) + drum(WATER, 1.1, 0.46, 12).at(z=0.3)
    water += (torus(PEARL, 0.24, 0.06, 8, 4) + ball(PEARL, 0.05, 4).at(0.25, 0.22).round_y(5)).at(y=0.48, z=1.03)
    heart = lathe(BLUE_GLASS, [(0, 6.85), (0.55, 7.6), (0, 8.35)], 6)
    heart += torus(GOLD_GLASS, 0.95, 0.04, 16, 4).turned(x=20).round_y(2).at(y=7.6)
    return join(water.at(z=HALF_WIDTH).turned(y=side) for side in BASIN_SIDES) + heart


def fountain_dry() -> Shape:
    leaf = diamond(DARK_LEAF, 0.18, 0.34, 0.02).turned(x=-80)
    litter = join(leaf.turned(y=77 * n).at(0.25 * n**0.5, 0.28).turned(y=137.5 * n) for n in range(12))
    return join(litter.at(z=HALF_WIDTH + 0.3).turned(y=side) for side in BASIN_SIDES)


def brazier() -> Shape:
    foot = drum(STONE, 0.7, 0.25, 8, 0.06) + lathe(MARBLE, [(0.5, 0.2), (0.34, 0.45), (0.3, 0.95), (0.45, 1.1)])
    bowl = lathe(IRON, [(0.3, 1.1), (0.65, 1.3), (0.75, 1.55)]) + torus(BRASS, 0.74, 0.06, 8, 4).at(y=1.55)
    coals = join(lump(INK, 0.2, n, 5).at(0.36, 1.56).turned(y=72 * n) for n in range(5))
    return foot + bowl + coals + diamond(BRASS, 0.2, 0.5, 0.05).turned(x=15).at(y=1.6, z=0.7).round_y(8)


def brazier_fire() -> Shape:
    return (flame(1.5) + flame(0.85).turned(z=-12).at(0.3).round_y(5)).at(y=1.5)


def runes(line: Paint, glyph: Paint) -> Shape:
    """A ring round the dais, and a road from it along +Z to the vault's steps."""

    def rune(number: int) -> Shape:
        return join(stroke(glyph, points, 0.07, 0.04) for points in RUNES[number % len(RUNES)])

    ring = sector(line, 7.75, 7.85, -82, 262, 0.04) + sector(line, 8.85, 8.95, -83, 263, 0.04)
    ring += join(rune(n).at(y=8.35).turned(z=12 * n + 180) for n in range(1, 30))
    road = stroke(line, [(1.1, -7.7), (1.1, -16.6)], 0.1, 0.04).paired()
    for number in range(4):
        road += rune(number).scaled(1.7, -1.7).at(y=-8.4 - 2.2 * number)
        road += stroke(line, [(-0.7, 0.25), (0, -0.25), (0.7, 0.25)], 0.12, 0.04).at(y=-9.5 - 2.2 * number)
    return (ring + road).turned(x=-90)


def runes_dark() -> Shape:
    return runes(SLATE, SLATE)


def runes_lit() -> Shape:
    return runes(BLUE_GLASS, GOLD_GLASS)


def banner_furled() -> Shape:
    """The `banner`, rolled up under its rod."""
    rod = tube(GOLD, [(-0.85, 0, 0.1), (0.85, 0, 0.1)], 0.045) + ball(GOLD, 0.09, 6).at(0.87, 0, 0.1).paired()
    tie = tube(CREAM, [(0.36, -0.17, 0.14), (0.44, -0.17, 0.14)], 0.17, 8)
    return rod + tube(ROYAL, [(-0.7, -0.17, 0.14), (0.7, -0.17, 0.14)], 0.14, 8) + tie.paired()


def lantern_post() -> Shape:
    post = lathe(IRON, [(0.26, 0), (0.24, 0.4), (0.11, 0.6), (0.075, 5.6)], 6) + torus(BRASS, 0.12, 0.05, 6, 4).at(
        y=0.62
    )
    return post + ball(GOLD, 0.15, 6).at(y=5.65) + lathe(GOLD, [(0.07, 5.7), (0, 6.2)], 4)


def garland(paints: list[Paint]) -> Shape:
    """Lanterns on a cord between two posts that are 10 m apart along X."""
    cord = [(x, 4.9 + 0.6 * (x / 5) ** 2, 0.0) for x in np.linspace(-5, 5, 11)]
    shade = [(0.07, -0.48), (0.17, -0.36), (0.17, -0.2), (0.07, -0.08), (0.01, 0)]
    return tube(IRON, cord, 0.025, 4) + join(
        lathe(paints[n % len(paints)], shade, 6).at(*at) for n, at in enumerate(cord[1:-1])
    )


def garland_dark() -> Shape:
    return garland([SLATE, PLUM])


def garland_lit() -> Shape:
    return garland([GOLD_GLASS, TEAL_GLASS, GOLD_GLASS, BLUE_GLASS])
