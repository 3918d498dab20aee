"""Cases and cupboards. Each stands against a wall at Z = 0, and faces +Z."""

import numpy as np

from ..ornaments import stroke
from ..palette import BRASS, DIAL, INK, Paint
from ..shapes import Shape, ball, box, join, lathe, slab, symmetric
from .forms import candlestick, layers, oblong, oval, panel, patch
from .paints import LINEN, MOSS, MULBERRY, NAVY, OAK, OCHRE, PEACOCK, PEWTER, SOOT, WALNUT

BINDINGS = [NAVY, MULBERRY, MOSS, OAK, PEACOCK]


def book(paint: Paint, thickness: float, height: float) -> Shape:
    """Standing, with its spine towards +Z."""
    bands = join(patch(OCHRE, oblong(thickness, 0.01)).at(y=height * share) for share in (0.12, 0.86))
    label = patch(OCHRE, oblong(thickness * 0.6, height * 0.12)).at(y=height * 0.66)
    return box(paint, thickness, height, 0.2) + (bands + label).at(z=0.102)


def pile_of_books(count: int) -> Shape:
    dice = np.random.default_rng(count)
    pages = box(LINEN, 0.284, 0.035, 0.19).at(y=0.01, z=-0.008)
    return join(
        (book(BINDINGS[number % 5], 0.055, 0.28).turned(z=90).at(0.14, 0.0275) + pages)
        .turned(y=dice.uniform(-25, 25))
        .at(y=0.055 * number)
        for number in range(count)
    )


def tower_of_books() -> Shape:
    return pile_of_books(26).sized(1.25)


def row_of_books(seed: int) -> Shape:
    """In sets, with a gap here and there."""
    dice = np.random.default_rng(seed)
    row, left = Shape(), -0.82
    while left < 0.76:
        paint, thickness, height = BINDINGS[dice.integers(5)], dice.uniform(0.045, 0.08), dice.uniform(0.23, 0.34)
        for _ in range(min(int(dice.integers(1, 5)), int((0.83 - left) / thickness))):
            row += book(paint, thickness - 0.006, height).at(left + thickness / 2, 0, dice.uniform(0, 0.02))
            left += thickness
        left += 0.09 if dice.random() < 0.15 else 0.004
    return row


def cupboard(width: float, depth: float, doors: int) -> Shape:
    door = panel(OAK, width / doors - 0.1, 0.56) + ball(BRASS, 0.018, 6).at(y=0.16, z=0.03)
    case = box(WALNUT, width, 0.8, depth).at(z=depth / 2) + box(OAK, width + 0.04, 0.05, depth + 0.04, 0.015).at(
        y=0.8, z=depth / 2
    )
    return case + join(door.at((number + 0.5) * width / doors - width / 2, 0.44, depth) for number in range(doors))


def shelves(heights: list[float], top: float) -> Shape:
    case = box(WALNUT, 1.76, top, 0.14).at(z=0.07) + box(WALNUT, 0.06, top, 0.38, 0.012).at(0.87, 0, 0.19).paired()
    case += box(OAK, 1.84, 0.12, 0.44, 0.03).at(y=top, z=0.22)
    return case + join(box(OAK, 1.7, 0.035, 0.36).at(y=y - 0.035, z=0.18) for y in heights)


def bookcase() -> Shape:
    heights = [0.85, 1.27, 1.69, 2.11, 2.53]
    books = join(row_of_books(number).at(y=y, z=0.24) for number, y in enumerate(heights))
    return cupboard(1.78, 0.42, 3) + shelves(heights[1:], 2.93) + books


def sideboard() -> Shape:
    things = (
        candlestick().at(0.8, 0, 0.25).paired()
        + pile_of_books(2).at(0.35, 0, 0.25)
        + box(LINEN, 1.4, 0.004, 0.3).at(z=0.27)
    )
    return cupboard(1.9, 0.5, 4) + things.at(y=0.85)


def dresser() -> Shape:
    plate = layers(
        *(patch(paint, oval(size, size)) for paint, size in [(LINEN, 0.28), (NAVY, 0.23), (LINEN, 0.19), (NAVY, 0.07)])
    )
    plates = join(plate.at(y=0.14).turned(x=-12).at(0.32 * step, y, 0.22) for step in range(-2, 3) for y in (1.35, 1.8))
    jug = lathe(PEWTER, [(0.06, 0), (0.085, 0.09), (0.045, 0.2), (0.06, 0.25)], 10)
    jugs = join(jug.sized(size).at(x, 0.85, 0.32) for x, size in [(-0.6, 1.2), (-0.36, 0.9), (0.55, 1)])
    return cupboard(1.78, 0.5, 3) + shelves([1.35, 1.8], 2.22) + plates + jugs


def clock() -> Shape:
    case = box(WALNUT, 0.58, 0.5, 0.42, 0.025) + box(WALNUT, 0.44, 1.2, 0.34, 0.015).at(y=0.5)
    case += box(WALNUT, 0.6, 0.6, 0.42, 0.025).at(y=1.65) + panel(OAK, 0.42, 0.32).at(y=0.26, z=0.21)
    case += slab(OAK, symmetric([(0.35, 2.24), (0.35, 2.3), (0, 2.46)]), 0.46).at(z=-0.23) + ball(BRASS, 0.045).at(
        y=2.5, z=0.16
    )
    bob = patch(BRASS, oblong(0.015, 0.66)).at(y=0.1) + patch(BRASS, oval(0.17, 0.17)).at(y=-0.28)
    case += layers(patch(OAK, oblong(0.34, 1)), patch(SOOT, oblong(0.27, 0.92)), bob).at(y=1.08, z=0.17)
    hours = patch(INK, oblong(0.014, 0.045)).at(y=0.175).round_z(12)
    dial = layers(patch(BRASS, oval(0.5, 0.5, 20)), patch(DIAL, oval(0.44, 0.44, 20)), hours)
    dial += stroke(INK, [(0.065, 0.15), (0, 0), (-0.004, -0.11)], 0.016, 0.012)
    return (case + dial.at(y=1.95, z=0.21)).at(z=0.26)
