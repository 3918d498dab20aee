"""The parts of the clock tower."""

from .ornaments import diamond, star
from .palette import BRASS, DARK_WOOD, DIAL, GOLD, INK, IRON, ROYAL
from .shapes import Shape, ball, band, box, drum, lathe, slab, symmetric, torus
from .space import circle


def bell() -> Shape:
    outside = [(0.25, -0.4), (0.46, -0.52), (0.56, -0.8), (0.62, -1.35), (0.76, -1.72), (0.98, -1.96), (0.98, -2.08)]
    body = lathe(BRASS, [*outside, (0.82, -2.08), (0.55, -1.6), (0.35, -0.8)], 12)
    body += torus(GOLD, 0.57, 0.045, 12, 4).at(y=-0.85) + torus(GOLD, 0.77, 0.05, 12, 4).at(y=-1.72)
    clapper = drum(IRON, 0.05, 1.3, 6).at(y=-2.1) + ball(IRON, 0.19).at(y=-2.12)
    yoke = box(DARK_WOOD, 1.8, 0.36, 0.4, 0.05).at(y=-0.36) + box(IRON, 0.12, 0.5, 0.45, 0.02).at(0.2, -0.5).paired()
    return body + clapper + yoke


def gear() -> Shape:
    tooth = slab(BRASS, symmetric([(0.19, 1.2), (0.1, 1.5)]), 0.28).at(z=-0.14)
    section = [(0.94, -0.1), (1, -0.16), (1.2, -0.16), (1.26, -0.1), (1.26, 0.1), (1.2, 0.16), (1, 0.16), (0.94, 0.1)]
    rim = lathe(BRASS, section, 14, looped=True).turned(x=90)
    spoke = slab(BRASS, symmetric([(0.14, 0.2), (0.09, 0.7), (0.16, 1)]), 0.16).at(z=-0.08)
    hub = drum(BRASS, 0.38, 0.18, 10, 0.06) + drum(IRON, 0.18, 0.3, 6, 0.04)
    return rim + tooth.round_z(14) + spoke.round_z(5) + hub.turned(x=90).front_and_back()


def clock_face() -> Shape:
    rim = lathe(GOLD, [(1.76, 0), (2, 0), (2, 0.14), (1.92, 0.24), (1.82, 0.24)], 24, looped=True).turned(x=90)
    dial = slab(DIAL, circle(1.8, 24), 0.08) + slab(ROYAL, circle(0.7, 16), 0.1) + star(GOLD, 0.62, 0.3, 12, 0.12)
    marks = box(INK, 0.09, 0.34, 0.03).at(y=1.3, z=0.09).round_z(12) + band(INK, 1.14, 1.18, 0.2, 24).turned(x=90)
    marks += diamond(INK, 0.3, 0.54, 0.12).at(y=1.47).round_z(4)

    def hand(length: float) -> Shape:
        return box(INK, 0.1, length, 0.04).at(y=-0.3, z=0.02) + diamond(INK, 0.28, 0.55, 0.05).at(y=length - 0.27)

    # Ten to eleven: the night is young.
    hands = hand(1.05).turned(z=35).at(z=0.14) + hand(1.55).turned(z=60).at(z=0.2)
    return rim + dial + marks + hands + ball(GOLD, 0.14).at(z=0.2)
