"""What the hall, library and chapel are furnished with."""

import numpy as np

from .ornaments import candle, crown_badge, diamond, gem, star
from .palette import BRASS, CREAM, DARK_WOOD, GOLD, MARBLE, PLUM, ROYAL, TEAL, WOOD
from .shapes import Shape, ball, box, join, lathe, slab, symmetric


def row_of_books(seed: int) -> Shape:
    dice = np.random.default_rng(seed)
    paints = [ROYAL, TEAL, PLUM, CREAM, BRASS]
    books, left, paint = Shape(), -0.87, seed
    while left < 0.7:
        width, height = dice.uniform(0.1, 0.17), dice.uniform(0.34, 0.5)
        paint = (paint + int(dice.integers(1, len(paints)))) % len(paints)
        book = box(paints[paint], width - 0.012, height, 0.34)
        if paints[paint] in (ROYAL, TEAL, PLUM):
            book += box(BRASS, width - 0.03, 0.04, 0.02).at(y=height * 0.7, z=0.17)
        if -0.7 < left < 0.5 and dice.random() < 0.13:
            left += 0.14
            book = book.turned(z=18).at(y=0.015)
        books += book.at(left + width / 2, 0, dice.uniform(0.02, 0.08))
        left += width
    return books


def bookshelf() -> Shape:
    case = box(DARK_WOOD, 1.8, 2.9, 0.06).at(z=-0.25) + box(DARK_WOOD, 0.12, 2.9, 0.56, 0.025).at(0.93).paired()
    case += box(DARK_WOOD, 2, 0.26, 0.6, 0.03) + box(DARK_WOOD, 2, 0.22, 0.6, 0.04).at(y=2.78)
    for shelf in range(4):
        level = 0.28 + 0.64 * shelf
        case += box(DARK_WOOD, 1.8, 0.08, 0.52).at(y=level - 0.08) + row_of_books(shelf + 3).at(y=level)
    return case


def trestle(height: float, depth: float) -> Shape:
    """An hourglass of a leg, edge on to X."""
    half = [(0.5, 0), (0.5, 0.14), (0.2, 0.36), (0.2, 0.64), (0.45, 0.9), (0.45, 1)]
    return slab(DARK_WOOD, symmetric(half), 0.14).at(z=-0.07).scaled(depth, height).turned(y=90)


def table() -> Shape:
    top = join(box(WOOD, 3, 0.14, 0.4, 0.03).at(y=0.76, z=z) for z in (-0.4, 0, 0.4))
    frame = trestle(0.77, 1).at(1.1).paired() + box(DARK_WOOD, 2.6, 0.14, 0.1, 0.02).at(y=0.3)
    runner = box(ROYAL, 3.03, 0.03, 0.5).at(y=0.88)
    lappet = slab(ROYAL, symmetric([(0, -0.42), (0.25, -0.26), (0.25, 0)]), 0.02).turned(y=90).at(1.5, 0.9)
    return top + frame + runner + lappet.paired()


def bench() -> Shape:
    frame = trestle(0.4, 0.44).at(0.9).paired() + box(DARK_WOOD, 2.1, 0.09, 0.08).at(y=0.15)
    return box(WOOD, 2.4, 0.12, 0.5, 0.03).at(y=0.38) + frame


def chair() -> Shape:
    posts = box(WOOD, 0.09, 0.42, 0.09, 0.015).at(0.24, 0, 0.24) + box(WOOD, 0.1, 1.2, 0.1, 0.015).at(0.24, 0, -0.24)
    posts += ball(WOOD, 0.07, 6).at(0.24, 1.24, -0.24)
    back = slab(WOOD, symmetric([(0.22, 0.66), (0.22, 1.1), (0, 1.24)]), 0.05).at(z=-0.27)
    pad = slab(PLUM, symmetric([(0.17, 0.71), (0.17, 1.06), (0, 1.16)]), 0.04, 0.2).at(z=-0.22)
    seat = box(WOOD, 0.6, 0.09, 0.6, 0.02).at(y=0.36) + box(PLUM, 0.48, 0.08, 0.46, 0.03).at(y=0.42, z=0.03)
    return posts.paired() + back + pad + seat


def throne() -> Shape:
    dais = box(MARBLE, 2, 0.3, 1.8, 0.05)
    seat = box(GOLD, 1.3, 0.45, 1, 0.05).at(y=0.3, z=-0.1) + box(PLUM, 1, 0.2, 0.92, 0.07).at(y=0.7, z=-0.02)
    back = slab(GOLD, symmetric([(0.62, 0.3), (0.62, 2.3), (0.4, 2.62), (0, 2.9)]), 0.2).at(z=-0.66)
    back += slab(PLUM, symmetric([(0.48, 0.85), (0.48, 2.22), (0.3, 2.48), (0, 2.68)]), 0.08, 0.1).at(z=-0.46)
    back += crown_badge(GOLD, 0.52).at(y=2, z=-0.38) + star(GOLD, 0.42, 0.2, 8, 0.1, 0.4).at(y=3, z=-0.6)
    back += gem(ROYAL, 0.13).turned(x=90).at(y=3, z=-0.47)
    post = lathe(GOLD, [(0.15, 0.3), (0.11, 0.5), (0.11, 2.3), (0.17, 2.42), (0.08, 2.55), (0, 2.9)], 6)
    arm = box(GOLD, 0.22, 0.9, 1, 0.05).at(0.64, 0.3, -0.08) + box(PLUM, 0.24, 0.1, 0.66, 0.04).at(0.64, 1.17, -0.14)
    arm += ball(GOLD, 0.16).at(0.64, 1.27, 0.36)
    return dais + seat + back + (post.at(0.7, 0, -0.56) + arm).paired()


def pew() -> Shape:
    outline = [(-0.38, 0), (0.36, 0), (0.4, 0.95), (0.28, 1.1), (0.1, 0.96), (-0.02, 0.74), (-0.38, 0.66)]
    end = slab(DARK_WOOD, outline, 0.12).turned(y=90).at(1.38)
    end += diamond(WOOD, 0.28, 0.4, 0.03, 0.4).turned(y=90).at(1.5, 0.42)
    back = join(box(WOOD, 2.8, 0.22, 0.08, 0.02).at(y=y, z=-0.22 - 0.1 * y) for y in (0.54, 0.78))
    seat = box(WOOD, 2.8, 0.1, 0.6, 0.025).at(y=0.36, z=0.04) + box(PLUM, 2.6, 0.08, 0.46, 0.03).at(y=0.43, z=0.06)
    return end.paired() + back + seat


def altar() -> Shape:
    column = lathe(MARBLE, [(0.14, 0.15), (0.09, 0.3), (0.09, 0.8), (0.14, 0.94)], 6).at(1, 0, 0.4)
    stone = box(MARBLE, 2.4, 0.18, 1.2, 0.04) + box(MARBLE, 1.8, 0.8, 0.8).at(y=0.15)
    stone += box(MARBLE, 2.4, 0.18, 1.2, 0.04).at(y=0.92) + column.paired().front_and_back()
    fall = slab(ROYAL, symmetric([(0, 0.25), (0.45, 0.45), (0.45, 1.11)]), 0.02).at(z=0.6)
    cloth = box(ROYAL, 0.9, 0.03, 1.24).at(y=1.085) + fall.front_and_back()
    cloth += star(GOLD, 0.24, 0.1, 4, 0.03, 0.5).at(y=0.74, z=0.62)
    stick = lathe(GOLD, [(0.14, 0), (0.04, 0.1), (0.06, 0.22), (0.03, 0.32), (0.1, 0.38)], 6) + candle(0.3).at(y=0.38)
    sun = star(GOLD, 0.36, 0.17, 8, 0.06, 0.6).front_and_back().at(y=0.75)
    sun += lathe(GOLD, [(0.2, 0), (0.05, 0.12), (0.04, 0.5)], 6)
    return stone + cloth + (stick.at(0.85).paired() + sun).at(y=1.1, z=-0.3)
