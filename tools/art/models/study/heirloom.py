"""The heirloom: a clockwork mind in an open egg, with one eye, a grille to speak through and a key."""

from ..ornaments import crown_badge, star
from ..palette import BLUE_GLASS, BRASS, GOLD, INK, PEARL, TEAL_GLASS, TREASURE, Paint
from ..shapes import Shape, ball, box, drum, join, lathe, slab, torus, tube
from .forms import oval
from .paints import NAVY, PEWTER

SHELL = [(0.0, -0.4), (0.16, -0.36), (0.26, -0.24), (0.29, -0.06), (0.26, 0.12), (0.17, 0.28), (0.0, 0.36)]


def cog(paint: Paint, radius: float) -> Shape:
    teeth = box(paint, radius * 0.3, radius * 0.35, 0.016).at(y=radius * 0.85, z=0.008).round_z(10)
    return slab(paint, oval(2 * radius, 2 * radius, 10), 0.018) + teeth + star(INK, radius * 0.6, radius * 0.2, 4, 0.02)


def heirloom() -> Shape:
    """Centred on the origin, with its feet half a metre below."""
    shell = lathe(GOLD, SHELL[:3], 16) + lathe(GOLD, [(0.2, 0.23), *SHELL[5:]], 16)
    shell += tube(GOLD, [(0, y, radius) for radius, y in SHELL[2:6]], 0.011, 4).round_y(8).turned(y=22.5)
    shell += torus(TREASURE, 0.26, 0.018, 16).at(y=-0.24) + torus(TREASURE, 0.2, 0.016, 16).at(y=0.23)
    shell += ball(PEARL, 0.016, 6).at(0.235, -0.29).round_y(16)
    works = lathe(NAVY, [(0.2, -0.24), (0.22, -0.05), (0.16, 0.23)], 12)
    works += join(
        (cog(BRASS, 0.075).at(y=-0.12 * side, z=0.215) + cog(PEWTER, 0.05).at(0.02, 0.03 * side, 0.225)).turned(y=turn)
        for turn, side in [(48, 1), (90, -0.8), (135, 1), (225, 1), (270, -0.8), (312, 1)]
    )
    eye = torus(TREASURE, 0.105, 0.02, 16).turned(x=90) + ball(PEARL, 0.1, 12).scaled(z=0.4)
    eye += slab(TEAL_GLASS, oval(0.115, 0.115), 0.045) + slab(INK, oval(0.055, 0.055), 0.048)
    eye += slab(PEARL, oval(0.018, 0.018, 6), 0.05).at(0.018, 0.02)
    grille = slab(INK, oval(0.16, 0.07), 0.04) + join(
        box(GOLD, 0.008, 0.07, 0.01).at(0.028 * bar, -0.035, 0.042) for bar in range(-2, 3)
    )
    key = drum(BRASS, 0.014, 0.2).turned(x=-90) + torus(BRASS, 0.05, 0.014, 10).turned(z=90).at(
        0, 0.055, -0.21
    ).round_z(2)
    foot = tube(GOLD, [(0.12, -0.36, 0), (0.22, -0.4, 0), (0.22, -0.48, 0)], [0.03, 0.022, 0.014]) + ball(
        GOLD, 0.03
    ).at(0.22, -0.48)
    crest = crown_badge(TREASURE, 0.11, 0.01).front_and_back().at(y=0.44) + ball(BLUE_GLASS, 0.03).at(y=0.37)
    face = eye.at(y=0.04, z=0.25) + grille.at(y=-0.15, z=0.22)
    return shell + works + face + key.at(y=-0.03, z=-0.2) + foot.round_y(4).turned(y=45) + crest
