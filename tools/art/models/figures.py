"""Likenesses of people, which stand still and wear no red."""

from .ornaments import crown_badge, diamond
from .palette import DARK_WOOD, GOLD, INK, MARBLE, ROYAL, STEEL, STONE
from .shapes import Shape, ball, band, box, drum, lathe, slab, symmetric, tube


def statue() -> Shape:
    plinth = box(STONE, 1.4, 0.25, 1.4, 0.05) + box(STONE, 1.15, 0.6, 1.15).at(y=0.2)
    plinth += box(STONE, 1.4, 0.22, 1.4, 0.05).at(y=0.78) + crown_badge(GOLD, 0.42).at(y=0.5, z=0.575)
    robe = lathe(MARBLE, [(0.56, 0), (0.46, 0.5), (0.4, 1.1), (0.46, 1.5), (0.2, 1.72)], 10).scaled(z=0.78)
    mantle = lathe(STONE, [(0.64, 0), (0.52, 1.2), (0.5, 1.55), (0.2, 1.7)], 8).scaled(z=0.66).at(z=-0.16)
    collar = lathe(MARBLE, [(0.5, 1.42), (0.58, 1.5), (0.46, 1.68), (0.2, 1.78)], 10).scaled(z=0.8).at(z=-0.03)
    arm = tube(MARBLE, [(0.44, 1.5, 0), (0.52, 1.12, 0.14), (0.14, 1.1, 0.44)], [0.15, 0.16, 0.12])
    arm += ball(MARBLE, 0.11, 6).at(0.06, 1.13, 0.48)
    head = ball(MARBLE, 0.27).at(y=1.97) + diamond(MARBLE, 0.11, 0.17, 0.11, 0.6).at(y=1.95, z=0.23)
    head += tube(MARBLE, [(0, 1.88, 0.1), (0, 1.68, 0.27), (0, 1.35, 0.42)], [0.22, 0.19, 0])
    head += box(STONE, 0.1, 0.035, 0.05).at(0.11, 2, 0.225).paired()
    crown = band(GOLD, 0.2, 0.275, 0.1, 8) + lathe(GOLD, [(0.08, 0), (0, 0.24)], 4).turned(x=12).at(z=0.23).round_y(6)
    sword = slab(STONE, symmetric([(0, 0), (0.08, 0.16), (0.08, 0.9)]), 0.05).at(z=-0.025)
    sword += box(GOLD, 0.5, 0.08, 0.09, 0.02).at(y=0.88) + drum(GOLD, 0.04, 0.3, 6).at(y=0.95)
    sword += ball(GOLD, 0.07, 6).at(y=1.28)
    king = robe + mantle + collar + arm.paired() + head + crown.at(y=2.15) + sword.at(z=0.52)
    return plinth + king.at(y=1)


def armour_stand() -> Shape:
    leg = lathe(STEEL, [(0.08, 0), (0.1, 0.3), (0.075, 0.42), (0.115, 0.8)], 6) + ball(GOLD, 0.075, 6).at(0, 0.42, 0.05)
    leg += box(STEEL, 0.16, 0.11, 0.32, 0.04).at(z=0.06)
    trunk = lathe(STEEL, [(0.28, 0.7), (0.18, 0.95), (0.27, 1.2), (0.25, 1.36), (0.08, 1.45)]).scaled(z=0.78)
    trunk += drum(GOLD, 0.205, 0.07).scaled(z=0.8).at(y=0.91)
    arm = ball(STEEL, 0.14, 6).at(0.3, 1.33) + ball(GOLD, 0.07, 6).at(0.37, 1.02, 0.24)
    arm += tube(STEEL, [(0.32, 1.3, 0), (0.38, 1.04, 0), (0.37, 1.02, 0.22)], 0.07)
    helmet = lathe(STEEL, [(0.12, 1.43), (0.17, 1.52), (0.17, 1.7), (0.1, 1.8), (0, 1.84)])
    helmet += box(INK, 0.22, 0.04, 0.1).at(y=1.63, z=0.115) + box(INK, 0.04, 0.14, 0.1).at(y=1.5, z=0.115)
    halberd = drum(DARK_WOOD, 0.025, 2, 5) + diamond(STEEL, 0.1, 0.4, 0.02).front_and_back().at(y=2.1)
    halberd += slab(STEEL, [(0, 1.76), (-0.22, 1.62), (-0.28, 1.82), (-0.22, 2.02), (0, 1.88)], 0.03).at(z=-0.015)
    shield = slab(ROYAL, symmetric([(0, -0.36), (0.19, -0.16), (0.24, 0.24)]), 0.05) + crown_badge(GOLD, 0.26, 0.07)
    suit = (leg.at(0.13) + arm).paired() + trunk + helmet + halberd.at(-0.37, 0, 0.26)
    return drum(DARK_WOOD, 0.5, 0.16, 8, 0.04) + (suit + shield.turned(y=20).at(0.32, 0.9, 0.3)).at(y=0.16)
