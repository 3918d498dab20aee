"""The island that the Nest stands on, as she sees it from the air."""

import numpy as np

from ..escape.skyline import steeple, wing
from ..keep.paints import DRESSED, LIT_PANE, PLASTER, ROCK, TILES, YEW
from ..palette import FLAME
from ..shapes import Shape, band, box, join, lathe, lump, slab, symmetric

SHORE = 126


def cottage() -> Shape:
    roof = slab(TILES, symmetric([(3.6, 0), (0, 3.4)]), 9.6).at(0, 4, -4.8) + box(DRESSED, 1, 4, 1).at(1.5, 4, 2)
    panes = join(box(LIT_PANE, 6.2, 1.3, 1).at(0, 1.6, z) for z in (-2.6, 0, 2.6))
    return box(PLASTER, 6, 4, 9) + roof + panes + box(LIT_PANE, 1.2, 2.2, 9.2)


def grounds() -> Shape:
    """The origin is on the turf, in the middle. All that lies under the hoops is too low for her to touch."""
    dice = np.random.default_rng(6)
    rocks = join(lump(ROCK, dice.uniform(7, 12), n, 6).scaled(y=0.45).at(SHORE, -2).turned(y=6 * n) for n in range(60))
    lamp = box(DRESSED, 0.4, 3, 0.4) + lathe(FLAME, [(0, 2.8), (0.55, 3.5), (0, 4.3)], 4)
    road = band(DRESSED, 60, 65, 0.6, 32) + box(DRESSED, 4, 0.2, 60).at(z=31).turned(y=30).round_y(6)
    road += lamp.at(59).round_y(30)
    street = join(cottage().sized(dice.uniform(0.9, 1.25)).at(72).turned(y=15 * n) for n in range(24) if n % 4 != 3)
    trees = join(
        lump(YEW, dice.uniform(2.2, 3.8), n, 6)
        .at(dice.uniform(30, 54), 1.8)
        .turned(y=60 * n + dice.uniform(-21, 21) - 30)
        for n in range(66)
    )
    hall = wing(30, 9).turned(y=90) + steeple(2.8, 11).at(16, 0, 5) + steeple(2.2, 9).at(-16, 0, -5)
    return rocks + road + street + trees + hall.at(-10, 0, -14)
