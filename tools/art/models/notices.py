"""Things to read or to touch. Each faces +Z."""

import numpy as np

from .clockwork import bell
from .ornaments import crown_badge, diamond, stroke
from .palette import (
    BRASS,
    CREAM,
    DARK_LEAF,
    DARK_WOOD,
    DIAL,
    GOLD,
    INK,
    MARBLE,
    RED,
    SLATE,
    STONE,
    THIEF_BLUE,
    THIEF_SKIN,
    WOOD,
    Paint,
)
from .shapes import Outline, Shape, box, drum, join, slab, symmetric, tube
from .space import circle

# On a grid of 2 by 4.
WANTED: list[Outline] = [
    [(0, 4), (0.4, 0), (1, 2.4), (1.6, 0), (2, 4)],
    [(0, 0), (1, 4), (2, 0), (1.65, 1.4), (0.35, 1.4)],
    [(0, 0), (0, 4), (2, 0), (2, 4)],
    [(0, 4), (2, 4), (1, 4), (1, 0)],
    [(2, 4), (0, 4), (0, 2), (1.5, 2), (0, 2), (0, 0), (2, 0)],
    [(0, 0), (0, 4), (1.2, 4), (2, 3), (2, 1), (1.2, 0), (0, 0)],
]


def sheet(paint: Paint, width: float, height: float, depth: float) -> Shape:
    return slab(paint, symmetric([(width / 2, -height / 2), (width / 2, height / 2)]), depth)


def writing(width: float, lines: int, depth: float) -> Shape:
    """Rows of words too small to read, from the origin downwards."""
    dice = np.random.default_rng(lines)
    words = Shape()
    for line in range(lines):
        split = dice.uniform(0.3, 0.7) * width
        words += sheet(INK, split - 0.04, 0.025, depth).at((split - width) / 2, -0.09 * line)
        words += sheet(INK, width - split - 0.04, 0.025, depth).at(split / 2, -0.09 * line)
    return words


def board(width: float) -> Shape:
    posts = box(DARK_WOOD, 0.16, 2.4, 0.16, 0.03).at(width / 2).paired()
    planks = join(box(WOOD, width, 0.3, 0.08, 0.015).at(y=0.7 + 0.31 * n) for n in range(5))
    roof = box(SLATE, width + 0.5, 0.07, 0.42, 0.02).at(z=0.18).turned(x=32).front_and_back()
    return posts + planks + roof.at(y=2.5)


def wanted_poster() -> Shape:
    title = join(stroke(INK, letter, 0.55, 1).at(3 * n - 8.5) for n, letter in enumerate(WANTED)).scaled(
        0.052, 0.045, 0.02
    )
    hood = slab(INK, circle(0.29, 10), 0.02) + slab(THIEF_BLUE, symmetric([(0.34, -0.36), (0.2, -0.22)]), 0.024)
    face = slab(THIEF_SKIN, circle(0.19, 8), 0.028).at(y=-0.05) + sheet(INK, 0.42, 0.11, 0.034)
    face += diamond(CREAM, 0.12, 0.07, 0.04).at(0.085).paired() + diamond(GOLD, 0.16, 0.2, 0.06, 0.6).at(y=0.15)
    poster = (
        sheet(DIAL, 1.1, 1.38, 0.012) + title.at(y=0.42) + (hood + face).at(y=0.04) + writing(0.8, 3, 0.02).at(y=-0.42)
    )
    return board(1.6) + poster.turned(z=2).at(y=1.47, z=0.04)


def guard_roster() -> Shape:
    rota = sheet(DIAL, 0.7, 1.15, 0.012) + crown_badge(RED, 0.26, 0.02).at(y=0.38) + writing(0.55, 7, 0.02).at(y=0.1)
    beat = sheet(DIAL, 0.66, 0.8, 0.012) + slab(RED, symmetric([(0, 0.24), (0.17, -0.26)]), 0.02)
    beat += diamond(INK, 0.12, 0.12, 0.026).at(y=0.27) + sheet(DARK_LEAF, 0.13, 0.07, 0.02).at(0.22, -0.05).paired()
    return board(1.9) + (rota.at(-0.42, 1.47) + beat.turned(z=-6).at(0.42, 1.55)).at(z=0.04)


def plaque() -> Shape:
    plate = sheet(MARBLE, 0.95, 0.75, 0.12) + sheet(BRASS, 0.8, 0.62, 0.14) + writing(0.6, 4, 0.15).at(y=0.04)
    plate += crown_badge(INK, 0.17, 0.15).at(y=0.19)
    return box(STONE, 0.7, 0.14, 0.55, 0.04) + box(STONE, 0.5, 0.95, 0.3, 0.05) + plate.turned(x=-40).at(y=1.02, z=0.08)


def bell_post() -> Shape:
    post = box(DARK_WOOD, 0.18, 2.4, 0.18, 0.03) + drum(STONE, 0.3, 0.25, 8, 0.06)
    arm = box(DARK_WOOD, 1.1, 0.14, 0.14, 0.03).at(0.4, 2.15) + stroke(DARK_WOOD, [(0, 1.8), (0.3, 2.18)], 0.07, 0.06)
    return (post + arm).at(-0.65)


def small_bell() -> Shape:
    """Hangs from the origin, with a rope."""
    return bell().sized(0.28) + tube(CREAM, [(0, -0.6, 0), (0, -1.1, 0), (0, -1.25, 0)], [0.02, 0.02, 0.05], 5)
