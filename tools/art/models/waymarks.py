"""The checkpoint and the shortcut gate."""

import numpy as np

from .ornaments import diamond, star
from .palette import BRASS, DARK_WOOD, IRON, LANTERN, MARBLE, STEEL, THIEF_BLUE, WOOD
from .shapes import Shape, ball, band, box, drum, join, lathe, slab, symmetric, torus, tube

LANTERN_PLACE = (1.05, 1.2, 0.0)


def checkpoint() -> Shape:
    """Its plate is not solid, and so is thin enough for her soles to show."""
    plate = drum(MARBLE, 0.95, 0.018, 16, 0.01) + drum(IRON, 0.8, 0.022, 16)
    plate += star(THIEF_BLUE, 0.52, 0.17, 4, 0.026).turned(x=-90)
    post = lathe(THIEF_BLUE, [(0.17, 0), (0.15, 0.1), (0.06, 0.22), (0.045, 1.1), (0.16, 1.2)], 6)
    cage = box(IRON, 0.03, 0.32, 0.03).at(0.115, 0, 0.115).round_y(4) + drum(IRON, 0.05, 0.14, 6)
    cage += lathe(THIEF_BLUE, [(0.25, 0.31), (0.24, 0.35), (0.04, 0.52)], 4) + ball(MARBLE, 0.055, 6).at(y=0.55)
    return plate + post.at(LANTERN_PLACE[0]) + cage.at(*LANTERN_PLACE)


def checkpoint_glow() -> Shape:
    plate = band(LANTERN, 0.66, 0.76, 0.01, 16).at(y=0.023) + star(LANTERN, 0.56, 0.19, 4, 0.03).turned(x=-90)
    return plate + box(LANTERN, 0.22, 0.3, 0.22).at(*LANTERN_PLACE)


def portcullis() -> Shape:
    bar = box(STEEL, 0.11, 3.25, 0.11, 0.025).at(y=0.25) + lathe(STEEL, [(0, 0), (0.11, 0.27)], 4)
    columns = np.linspace(-1.41, 1.41, 8)
    rivets = join(diamond(BRASS, 0.11, 0.11, 0.04, 0.7).at(x, 0.08, 0.08) for x in columns).front_and_back()
    rail = box(STEEL, 3, 0.16, 0.16, 0.025) + rivets
    return join(bar.at(x) for x in columns) + join(rail.at(y=y) for y in (0.55, 1.48, 2.41, 3.34))


def gate_plate() -> Shape:
    """A treadle whose arrows point at the bars, and the winch that it works."""
    plate = box(BRASS, 1.9, 0.04, 1.3, 0.015) + box(IRON, 1.7, 0.05, 1.1)
    barb = slab(BRASS, [(0, 0.25), (0, 0), (0.55, -0.3), (0.55, -0.05)], 0.06).paired().turned(x=-90)
    plate += barb.at(z=-0.2) + barb.at(z=0.2)
    cheek = slab(DARK_WOOD, symmetric([(0.3, 0), (0.1, 0.8)]), 0.08).at(z=0.16).front_and_back()
    spool = tube(WOOD, [(0, 0, -0.2), (0, 0, 0.3)], 0.14, 8)
    wheel = torus(BRASS, 0.26, 0.035, 10, 4).turned(x=90) + drum(BRASS, 0.03, 0.38, 4).round_z(6)
    return plate.at(z=1.2) + (cheek + (spool + wheel.at(z=0.32)).at(y=0.62)).turned(y=-90).at(1.75, 0, 0.95)
