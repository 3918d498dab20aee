"""Paintings in gilt frames, each centred on the origin and facing +Z, and rugs."""

from ..ornaments import crown_badge, star
from ..palette import BRASS, INK, THIEF_BLACK, THIEF_BLUE, TREASURE, Paint
from ..shapes import Shape, ball, box, join, loft, symmetric
from .forms import layers, lozenge, oblong, oval, patch
from .paints import LINEN, MOSS, MULBERRY, NAVY, OAK, OCHRE, PEACOCK, PEWTER, SKIN, SOOT, WALNUT


def framed(width: float, height: float, ground: Paint, *coats: Shape) -> Shape:
    moulding = [(0, 0), (0.1, 0), (0.1, 0.06), (0.07, 0.075), (0.04, 0.04), (0.015, 0.045), (0, 0.02)]
    rings = [[(x, y, z) for x, y in oblong(width + 2 * out, height + 2 * out)] for out, z in moulding]
    bosses = join(ball(BRASS, 0.05, 6).at(x, y, 0.05) for x, y in oblong(width + 0.13, height + 0.13))
    return (
        loft(BRASS, rings, looped=True)
        + bosses
        + layers(patch(ground, oblong(width, height)), *coats, gap=0.0015).at(z=0.01)
    )


def blot(paint: Paint, width: float, height: float, x: float = 0, y: float = 0) -> Shape:
    return patch(paint, oval(width, height)).at(x, y)


def shoulders(paint: Paint) -> Shape:
    return patch(paint, symmetric([(0.4, -0.55), (0.36, -0.28), (0.24, -0.15), (0.08, -0.1)]))


def eyes(glance: float) -> list[Shape]:
    return [blot(LINEN, 0.075, 0.05, 0.07, 0.15).paired(), blot(INK, 0.032, 0.036, 0.07, 0.15).paired().at(glance)]


def king() -> Shape:
    spots = join(patch(INK, lozenge(0.02, 0.05)).at(x, y) for x, y in [(0.1, -0.26), (0.19, -0.22), (0.25, -0.18)])
    return framed(
        0.86,
        1.1,
        SOOT,
        blot(WALNUT, 0.78, 1),
        shoulders(MULBERRY),
        blot(LINEN, 0.62, 0.24, y=-0.2) + patch(OCHRE, lozenge(0.1, 0.13)).at(y=-0.42),
        spots.paired() + blot(PEWTER, 0.14, 0.26, 0.17, 0.12).paired(),
        blot(SKIN, 0.34, 0.4, y=0.11) + blot(SKIN, 0.19, 0.24, y=-0.09),
        *eyes(0.018),
        blot(OAK, 0.05, 0.06, y=0.075) + patch(OAK, oblong(0.006, 0.06)).at(y=-0.16),
        blot(PEWTER, 0.13, 0.04).turned(z=-20).at(0.06, 0.015).paired()
        + blot(PEWTER, 0.09, 0.02).turned(z=-18).at(0.07, 0.2).paired(),
        crown_badge(TREASURE, 0.32, 0.002).turned(z=7).at(-0.02, 0.37),
    )


def queen() -> Shape:
    """She holds a winding key."""
    key = patch(TREASURE, oblong(0.022, 0.17)) + blot(TREASURE, 0.08, 0.06, 0.04, 0.1).paired()
    return framed(
        0.86,
        1.1,
        SOOT,
        blot(NAVY, 0.78, 1),
        shoulders(PEACOCK) + blot(WALNUT, 0.42, 0.44, y=0.15),
        star(LINEN, 0.2, 0.16, 12, 0.001).scaled(y=0.5).at(y=-0.11),
        blot(SKIN, 0.3, 0.37, y=0.1),
        blot(BRASS, 0.11, 0.1, 0.07, 0.15).paired() + key.at(0.14, -0.36),
        *eyes(0),
        blot(OAK, 0.025, 0.035, y=0.07) + blot(MULBERRY, 0.08, 0.022, y=0) + blot(SKIN, 0.11, 0.08, 0.14, -0.43),
        crown_badge(TREASURE, 0.18, 0.002).at(y=0.42),
    )


def magpie() -> Shape:
    """By someone who has only heard her, and has guessed at the nose."""
    return framed(
        0.86,
        1.1,
        SOOT,
        blot(OCHRE, 0.78, 1),
        shoulders(THIEF_BLACK) + blot(THIEF_BLACK, 0.48, 0.54, y=0.15),
        patch(LINEN, symmetric([(0, -0.55), (0.17, -0.3), (0.1, -0.14)])) + blot(SKIN, 0.31, 0.34, y=0.09),
        blot(THIEF_BLUE, 0.44, 0.1, y=-0.12) + blot(INK, 0.36, 0.12, y=0.15),
        *eyes(-0.012),
        patch(TREASURE, lozenge(0.13, 0.17)).at(y=0.3) + patch(OAK, [(-0.02, 0.11), (-0.03, 0.03), (0.2, 0.02)]),
        blot(MULBERRY, 0.08, 0.016).turned(z=10).at(y=-0.02),
    )


def landscape() -> Shape:
    """Like every view in these rooms, it is of the night."""
    stars = join(
        patch(LINEN, lozenge(0.025, 0.025)).at(0.13 * step, 0.2 + 0.04 * (step * step * 3 % 5 - 1))
        for step in range(-4, 3)
    )
    tower = patch(SOOT, symmetric([(0.045, -0.2), (0.045, 0.05), (0, 0.16)]))
    return framed(
        1.2,
        0.76,
        NAVY,
        blot(LINEN, 0.15, 0.15, 0.4, 0.22) + stars,
        patch(PEACOCK, [(-0.6, -0.38), (0.6, -0.38), (0.6, -0.1), (0.25, 0.02), (-0.6, -0.22)]),
        tower.at(-0.36, -0.04) + tower.at(-0.22, 0.02) + tower.at(-0.1, -0.07),
        patch(MOSS, [(-0.6, -0.38), (0.6, -0.38), (0.6, -0.32), (-0.25, -0.14), (-0.6, -0.22)]),
        patch(TREASURE, oblong(0.018, 0.035)).at(-0.22, 0.02),
    )


def rug(field: Paint, border: Paint) -> Shape:
    width, length = 3.4, 4.4
    mark = patch(OCHRE, lozenge(0.17, 0.17))
    edge = join(mark.at(1.47, 0.28 * step) for step in range(-7, 8)) + join(
        mark.at(0.29 * step, 1.96) for step in range(-4, 5)
    )
    sprigs = join(patch(border, lozenge(0.12, 0.2)).at(0.4 * x, 0.44 * y) for x in range(-2, 3) for y in range(-3, 4))
    fringe = join(patch(LINEN, oblong(0.03, 0.1)).at(0.07 * step, length / 2 + 0.05) for step in range(-24, 25))
    bands = [(OCHRE, 0), (border, 0.1), (OCHRE, 0.8), (field, 0.88)]
    pattern = layers(
        *(patch(paint, oblong(width - inset, length - inset)) for paint, inset in bands),
        (edge + fringe).round_z(2) + sprigs,
        *(
            patch(paint, lozenge(size, size * 1.4))
            for paint, size in [(OCHRE, 1.5), (border, 1.38), (LINEN, 0.6), (field, 0.5)]
        ),
        gap=0.001,
    )
    return pattern.turned(x=-90).at(y=0.008) + box(border, width, 0.008, length)


def blue_rug() -> Shape:
    return rug(NAVY, MULBERRY)


def green_rug() -> Shape:
    return rug(PEACOCK, NAVY)


def plum_rug() -> Shape:
    return rug(MULBERRY, PEACOCK)
