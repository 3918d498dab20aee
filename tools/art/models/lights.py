"""Things that burn or shine."""

from itertools import pairwise

from .ornaments import candle, diamond, flame, star
from .palette import BLUE_GLASS, BRASS, DARK_WOOD, GOLD_GLASS, IRON, MARBLE, TEAL_GLASS
from .shapes import Shape, ball, band, box, drum, join, lathe, slab, symmetric, torus, tube
from .space import circle


def wall_torch() -> Shape:
    plate = diamond(IRON, 0.3, 0.6, 0.06, 0.3) + tube(IRON, [(0, -0.05, 0), (0, -0.05, 0.26)], 0.04)
    stick = lathe(DARK_WOOD, [(0.03, -0.4), (0.065, 0.25)], 6) + drum(IRON, 0.075, 0.09, 6).at(y=-0.09)
    stick += lathe(IRON, [(0.06, 0.16), (0.17, 0.32), (0.17, 0.38)], 6)
    return plate + stick.turned(x=18).at(z=0.26) + flame(0.52).at(y=0.33, z=0.38)


def candles() -> Shape:
    stand = lathe(BRASS, [(0.26, 0), (0.24, 0.05), (0.05, 0.18), (0.035, 0.6), (0.08, 0.68), (0.035, 0.76)], 6)
    stand += drum(BRASS, 0.035, 0.6, 6).at(y=0.7)
    cup = lathe(BRASS, [(0.03, -0.06), (0.1, 0)], 6)
    arm = tube(BRASS, [(0, 0.92, 0), (0.16, 0.88, 0), (0.29, 0.96, 0), (0.31, 1.1, 0)], 0.027, 5)
    arm += (cup + candle(0.24)).at(0.31, 1.12)
    return stand + arm.round_y(4) + (cup + candle(0.3)).at(y=1.32)


def chandelier() -> Shape:
    link = torus(IRON, 0.07, 0.022, 6, 4).turned(z=90).scaled(y=1.6)
    chain = join(link.turned(y=90 * number).at(y=-0.16 - 0.17 * number) for number in range(6))
    chain += lathe(IRON, [(0.22, 0), (0.06, -0.1)]) + ball(BRASS, 0.11, 6).at(y=-1.15)
    wheel = band(BRASS, 1.04, 1.18, 0.14, 16).at(y=-2.4) + lathe(BRASS, [(0, -2.8), (0.2, -2.45), (0.05, -2.2)], 6)
    stay = tube(IRON, [(0, -1.15, 0), (0.4, -1.85, 0), (1.1, -2.36, 0)], 0.03, 4)
    stay += tube(IRON, [(0, -2.42, 0), (1.1, -2.42, 0)], 0.04, 4)
    light = (lathe(BRASS, [(0, -0.36), (0.07, -0.16), (0.14, 0)], 6) + candle(0.3, 0.07)).at(1.11, -2.28)
    return chain + wheel + stay.round_y(4) + light.round_y(8).turned(y=22.5)


def stained_window() -> Shape:
    arch = [(0.85, 0.15), (0.85, 2.7), (0.74, 3.15), (0.45, 3.58), (0.0, 3.88)]
    frame = join(tube(MARBLE, [(*low, 0.04), (*high, 0.04)], 0.15, 4) for low, high in pairwise(arch))
    frame = (frame + join(ball(MARBLE, 0.15, 6).at(x, y, 0.04) for x, y in arch[1:2])).paired()
    frame += box(MARBLE, 2, 0.2, 0.3, 0.04).at(z=0.1) + diamond(MARBLE, 0.36, 0.5, 0.2, 0.3).at(y=3.85)
    lead = slab(IRON, symmetric(arch), 0.03)
    panes = Shape()
    for row in range(3):
        # Each cell is a lozenge between four corner pieces.
        corner = slab(BLUE_GLASS, [(0.33, 0.06), (0.33, 0.34), (0.06, 0.34)], 0.02).paired()
        lozenge = diamond(GOLD_GLASS if row == 1 else TEAL_GLASS, 0.66, 0.68, 0.02)
        panes += (corner + corner.scaled(y=-1) + lozenge).at(0.37, 0.59 + 0.72 * row).paired()
    petal = slab(BLUE_GLASS, [(0.035, 0.3), (0.15, 0.58), (0, 0.68), (-0.15, 0.58), (-0.035, 0.3)], 0.02)
    rose = petal.round_z(10) + slab(TEAL_GLASS, circle(0.28, 10), 0.02) + star(GOLD_GLASS, 0.34, 0.15, 5, 0.04)
    panes += rose.at(y=3.03).scaled(0.98) + slab(GOLD_GLASS, [(0.3, 2.42), (0.72, 2.42), (0.72, 2.78)], 0.02).paired()
    return frame + lead + panes.at(z=0.03)
