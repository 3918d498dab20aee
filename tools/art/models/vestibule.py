"""The lining of the corridor between two levels. It is the same after a half turn about Y."""

from .lights import wall_torch
from .ornaments import crown_badge, diamond, star
from .palette import ASHLAR, GOLD, MARBLE, ROYAL, STONE
from .shapes import Shape, box, join, slab, symmetric

HEIGHT = 4.5


def wall(length: float) -> Shape:
    """A skirting, a frieze and stones that stand proud, facing +Z. All are too shallow to reach the camera."""
    courses = box(STONE, length, 0.45, 0.16, 0.04) + box(MARBLE, length, 0.14, 0.16, 0.04).at(y=3.3)
    stones = Shape()
    for row in range(5):
        for column in range(int(length) - row % 2):
            if (3 * column + 2 * row) % 5 < 2:
                x = column + 0.5 * (1 + row % 2 - int(length))
                stones += slab(ASHLAR, symmetric([(0.46, 0), (0.46, 0.48)]), 0.04, 0.1).at(x, 0.55 + 0.54 * row)
    return courses + stones


def rib() -> Shape:
    """Across a corridor that runs along Z."""
    pier = box(MARBLE, 0.24, HEIGHT, 0.5, 0.05) + box(MARBLE, 0.3, 0.6, 0.64, 0.05)
    pier += box(GOLD, 0.3, 0.18, 0.62, 0.04).at(y=3.28)
    brace = slab(MARBLE, [(2, 3.6), (2, HEIGHT), (1.1, HEIGHT)], 0.4).at(z=-0.2)
    return (pier.at(2) + brace).paired() + box(MARBLE, 4, 0.24, 0.5, 0.05).at(y=HEIGHT - 0.12)


def hanging() -> Shape:
    edge = slab(GOLD, symmetric([(0, 0.9), (0.7, 1.35), (0.7, 3.25)]), 0.06)
    field = slab(ROYAL, symmetric([(0, 1.02), (0.61, 1.41), (0.61, 3.25)]), 0.08)
    return edge + field + crown_badge(GOLD, 0.8, 0.1).at(y=2.35)


def runner(length: float) -> Shape:
    """Along Z, and centred on the origin."""
    return box(GOLD, 1.7, 0.036, length) + box(ROYAL, 1.5, 0.044, length - 0.2)


def vestibule_lining() -> Shape:
    walls = wall(14).turned(y=-90).at(2, 0, -2) + wall(8.5).at(-2.25, 0, -9) + wall(4).turned(y=90).at(-6.5, 0, -7)
    walls += wall(4.5).turned(y=-90).at(-2.5, 0, -2.75) + wall(4).turned(y=180).at(-4.5, 0, -0.5)
    walls += box(MARBLE, 0.7, HEIGHT, 0.6, 0.08).at(-2.25, 0, -4.8) + rib().at(z=-2)
    walls += hanging().at(0, 0, -9) + hanging().at(-4.5, 0, -9) + hanging().turned(y=-90).at(-2.5, 0, -2.5)
    walls += wall_torch().at(-2.25, 2.4, -9) + wall_torch().turned(y=180).at(-4.5, 2.4, -0.5)
    walls += wall_torch().turned(y=-90).at(2, 2.4, -4.5)

    flag = slab(ASHLAR, symmetric([(0.47, -0.47), (0.47, 0.47)]), 0.02, 0.06).turned(x=-90)
    places = [(x - 1.5, -0.5 - z) for x in range(4) for z in range(9)]
    places += [(x - 6.0, -0.5 - z) for x in range(4) for z in range(9)]
    floor = join(flag.at(x, 0, z) for x, z in places)
    floor += join(flag.scaled(x=0.5).at(-2.25, 0, -5.5 - z) for z in range(4))
    floor += join(flag.scaled(x=0.5).at(-6.75, 0, -1.0 - z) for z in range(4))
    floor += runner(8.85).at(z=-3.425) + runner(6.2).at(-4.5, 0, -4.75)
    floor += runner(6.2).turned(y=90).at(-2.25, 0, -7) + runner(3.35).turned(y=90).at(-5.325, 0, -2.5)
    marks = [(0, -2.3), (0, -4.6), (0, -7), (-2.25, -7), (-4.5, -7), (-4.5, -4.75), (-4.5, -2.5)]
    floor += join(diamond(GOLD, 0.5, 0.5, 0.056).turned(x=-90).at(x, 0, z) for x, z in marks)
    return (walls + floor).round_y(2) + star(GOLD, 0.62, 0.28, 8, 0.056).turned(x=-90)
