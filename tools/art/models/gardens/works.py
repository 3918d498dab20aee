"""The machines that watered the gardens."""

from ..ornaments import star, stroke
from ..palette import BRASS, GOLD
from ..shapes import Shape, ball, box, drum, join, lathe, torus, tube
from .paints import PALE_STONE, SANDSTONE, VERDIGRIS
from .plants import clump, hanging_vine, raceme

BOOM = 13.2


def cog(radius: float, depth: float) -> Shape:
    """Centred on the origin, with its axle along Z."""
    teeth = box(BRASS, 0.3 * radius, 0.3 * radius, 0.9 * depth).at(y=0.8 * radius).round_z(10)
    return teeth + drum(BRASS, 0.88 * radius, depth, 10).at(y=-depth / 2).turned(x=90)


def eye() -> Shape:
    """A ring for a rope that hangs from the origin."""
    return torus(BRASS, 0.28, 0.08, 8, 4).turned(x=90).at(y=0.28)


def boom() -> Shape:
    """Turns about the origin. Its rope hangs level with that, 13.2 m along +Z."""
    chords = stroke(VERDIGRIS, [(-4, 0.75), (BOOM + 0.4, 0.75), (0, 3.4), (-4, 0.75)], 0.36, 0.4)
    web = stroke(BRASS, [(0, 0.75), (2, 3), (4, 0.75), (5.8, 2.25), (7.6, 0.75), (9, 1.6)], 0.18, 0.2).at(z=0.1)
    truss = (chords + web).at(z=-0.2).turned(y=-90)
    head = cog(1.7, 0.4).turned(x=90).at(y=0.1) + lathe(VERDIGRIS, [(0.6, 0), (0.4, 3.6)]) + ball(GOLD, 0.55).at(y=4)
    weight = box(SANDSTONE, 1.5, 1.7, 1.7, 0.15).at(y=-0.9, z=-3.4)
    creepers = join(hanging_vine(1.3 + n % 2, n).turned(y=90).at(0.22, 0.9, 3 + 1.7 * n).paired() for n in range(3))
    return truss + head + weight + creepers + eye().at(z=BOOM) + ball(GOLD, 0.4).at(y=0.9, z=BOOM + 0.4)


def rail() -> Shape:
    """Runs 19 m along +Z, above the anchor of a trolley that starts at the origin."""
    beam = box(VERDIGRIS, 0.4, 0.4, 19, 0.06).at(y=0.75, z=8)
    rack = join(box(BRASS, 0.46, 0.5, 0.25).at(y=0.7, z=z) for z in range(-1, 18, 2))
    return beam + rack + join(raceme(0.9).at(0.3, 1.1, z) for z in (3.5, 8.2, 12.4))


def trolley() -> Shape:
    wheels = cog(0.55, 0.14).turned(y=90).at(0.42, 1.15, 0.6).paired().front_and_back()
    return eye() + wheels + box(VERDIGRIS, 0.7, 0.25, 1.7, 0.06).at(y=0.45)


def lever_stand() -> Shape:
    """The handle turns about X, 0.7 m above the origin."""
    cheeks = cog(0.42, 0.1).turned(y=90).at(0.17, 0.7).paired()
    return (
        box(PALE_STONE, 1, 0.25, 1.2, 0.06)
        + box(VERDIGRIS, 0.6, 0.45, 0.8, 0.08).at(y=0.25)
        + cheeks
        + clump(0.6, 1).at(0.7)
    )


def lever_handle() -> Shape:
    return tube(VERDIGRIS, [(0, 0, 0), (0, 1, 0)], 0.06) + star(GOLD, 0.26, 0.17, 8, 0.08, 0.3).front_and_back().at(
        y=1.1
    )
