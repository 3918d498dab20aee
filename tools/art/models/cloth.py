"""Banners, flags and rugs."""

from itertools import pairwise

import numpy as np

from .ornaments import crown_badge, diamond, star
from .palette import CREAM, GOLD, IRON, PLUM, ROYAL, Paint
from .shapes import Shape, ball, box, drum, join, lathe, loft, slab, symmetric, tube


def banner() -> Shape:
    rod = tube(GOLD, [(-0.85, 0, 0.1), (0.85, 0, 0.1)], 0.045)
    rod += (ball(GOLD, 0.09, 6).at(0.87, 0, 0.1) + tube(GOLD, [(0.76, 0, 0), (0.76, 0, 0.1)], 0.04)).paired()
    loops = join(box(ROYAL, 0.24, 0.22, 0.12, 0.03).at(x, -0.15, 0.1) for x in (-0.55, 0, 0.55))
    edge = slab(GOLD, symmetric([(0, -2.95), (0.7, -3.5), (0.7, -0.12)]), 0.02).at(z=0.07)
    field = slab(ROYAL, symmetric([(0, -2.84), (0.61, -3.32), (0.61, -0.12)]), 0.05).at(z=0.055)
    chevron = slab(CREAM, [(0, -1.85), (0, -2.15), (0.61, -2.63), (0.61, -2.33)], 0.015).paired()
    return rod + loops + edge + field + (chevron + crown_badge(GOLD, 0.85).at(y=-1.05)).at(z=0.105)


def flag() -> Shape:
    def stripe(paint: Paint, low: float, high: float) -> Shape:
        rings = []
        for x in np.linspace(0, 2.4, 11):
            ripple, middle, half = 0.14 * x**0.5 * np.sin(x * 4.2), 3.3 - 0.03 * x**2, 0.55 - 0.2 * x
            corners = ((low, -0.012), (high, -0.012), (high, 0.012), (low, 0.012))
            rings.append([(x, middle + half * y, ripple + z) for y, z in corners])
        return loft(paint, rings)

    pole = lathe(IRON, [(0.22, 0), (0.2, 0.12), (0.07, 0.3), (0.045, 3.9)], 6) + ball(GOLD, 0.11, 6).at(y=3.95)
    edges = pairwise([-1, -0.3, 0.3, 1])
    return pole + join(stripe(paint, *edge) for paint, edge in zip([ROYAL, GOLD, ROYAL], edges, strict=True))


def rug() -> Shape:
    # Each layer is 8 mm above the last, which the depth buffer can tell apart across a hall.
    weave = box(PLUM, 3, 0.016, 5) + box(GOLD, 2.7, 0.024, 4.7) + box(PLUM, 2.5, 0.032, 4.5)
    medallion = diamond(GOLD, 1.9, 2.5, 0.04) + diamond(ROYAL, 1.66, 2.18, 0.048) + star(GOLD, 0.55, 0.26, 8, 0.056)
    corners = diamond(GOLD, 0.36, 0.48, 0.04).at(0.85, 1.75).paired() + diamond(ROYAL, 0.56, 0.74, 0.04).at(y=1.75)
    fringe = join(drum(GOLD, 0.07, 0.012, 4).scaled(z=2).at(x, 0, 2.58) for x in np.linspace(-1.4, 1.4, 13))
    return weave + medallion.turned(x=-90) + (corners.turned(x=-90) + fringe).front_and_back()
