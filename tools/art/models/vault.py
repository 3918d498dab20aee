"""The vault's round door, and the front that it rolls in. Both face +Z and are centred on the door."""

from .ornaments import crown_badge, diamond, gem, sector, star
from .palette import BLUE_GLASS, BRASS, GOLD, INK, IRON, MARBLE, ROYAL, STEEL, STONE, TREASURE
from .shapes import Shape, ball, box, join, slab, symmetric
from .space import circle


def vault_door() -> Shape:
    plate = slab(IRON, circle(3.3, 32), 0.5).at(z=-0.3)
    face = (
        sector(GOLD, 2.5, 3.05, 0, 360, 0.1)
        + slab(ROYAL, circle(2.55, 24), 0.03)
        + sector(GOLD, 1.2, 1.42, 0, 360, 0.14)
    )
    bolt = box(STEEL, 0.3, 1.5, 0.16, 0.05).at(y=1.35, z=0.08) + box(BRASS, 0.52, 0.3, 0.3, 0.05).at(y=1.85, z=0.06)
    jewel = diamond(GOLD, 0.55, 0.9, 0.07) + gem(BLUE_GLASS, 0.17).turned(x=90).at(z=0.09)
    face += bolt.round_z(8) + jewel.at(y=1.97).round_z(8).turned(z=22.5)
    face += ball(BRASS, 0.1, 6).at(0, 2.75, 0.09).round_z(16).turned(z=11.25)
    face += slab(INK, circle(1.25, 16), 0.06) + crown_badge(TREASURE, 1.7, 0.16)
    return plate + face.at(z=0.2)


def vault_ring() -> Shape:
    """Lines the opening, through a wall 1 m thick."""
    return sector(STONE, 3, 4.3, 0, 360, 1.1).at(z=-1)


def vault_front() -> Shape:
    wedges = join(sector(MARBLE, 3.2, 4.4 + 0.25 * (n % 2), 15 * n - 7, 15 * n + 7, 0.2) for n in range(-2, 15))
    studs = join(diamond(GOLD, 0.4, 0.7, 0.1, 0.7).at(y=3.85, z=0.2).turned(z=30 * n) for n in range(-3, 4))
    pilaster = box(MARBLE, 0.9, 10.4, 0.36, 0.08).at(y=-3.2) + box(STONE, 1.2, 1.6, 0.44, 0.08).at(y=-3.2)
    pilaster += box(GOLD, 1.2, 0.45, 0.5, 0.08).at(y=6.5)
    pediment = slab(MARBLE, symmetric([(9.4, 0), (0, 4.6)]), 1.4).at(z=-1.1)
    pediment += slab(ROYAL, symmetric([(7.2, 0.5), (0, 4)]), 0.34) + star(GOLD, 1.6, 0.8, 12, 0.14, 0.3).at(
        y=2.1, z=0.34
    )
    pediment += gem(BLUE_GLASS, 0.55).turned(x=90).at(y=2.1, z=0.55) + box(MARBLE, 18.8, 0.6, 1.6, 0.1).at(
        y=-0.6, z=-0.3
    )
    pilasters = (pilaster.at(5.4) + pilaster.at(8.3)).paired()
    return wedges + sector(GOLD, 2.97, 3.22, 0, 360, 0.24) + studs + pilasters + pediment.at(y=7.6)
