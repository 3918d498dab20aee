"""The sentry and the eye, in rigid parts. Each part's origin is the pivot that it turns about."""

from .ornaments import crown_badge, diamond, star
from .palette import BRASS, CREAM, GLOWING_RED, INK, IRON, RED, STEEL, STONE
from .shapes import Shape, ball, box, drum, lathe, loft, slab, symmetric, torus, tube
from .space import arc, circle

HIP_HEIGHT = 0.7


def sentry_body() -> Shape:
    """The origin is at his feet."""
    trunk = lathe(STEEL, [(0.3, 0.66), (0.44, 0.85), (0.5, 1.15), (0.44, 1.45), (0.2, 1.6)], 10).scaled(z=0.82)
    # The tabard follows the curve of his belly.
    drape = [(1.59, 0.17, 0.17), (1.46, 0.36, 0.22), (1.15, 0.42, 0.27), (0.86, 0.38, 0.22), (0.56, 0.42, 0.25)]
    tabard = loft(RED, [[(-x, y, z), (x, y, z), (x, y, z - 0.06), (-x, y, z - 0.06)] for y, z, x in drape])
    belt = drum(BRASS, 0.48, 0.1, 10).scaled(z=0.88).at(y=0.82) + star(BRASS, 0.12, 0.09, 8, 0.05).at(0, 0.87, 0.41)
    badge = crown_badge(BRASS, 0.3, 0.05).turned(x=-10).at(y=1.25, z=0.385)
    pauldron = lathe(STEEL, [(0.25, -0.08), (0.23, 0.06), (0.12, 0.18), (0, 0.2)]) + drum(BRASS, 0.27, 0.05).at(y=-0.11)
    arm = pauldron.turned(z=-28).at(0.5, 1.42) + ball(BRASS, 0.1, 6).at(0.65, 1.08)
    arm += tube(IRON, [(0.54, 1.38, 0), (0.65, 1.08, 0)], 0.075)
    arm += tube(STEEL, [(0.65, 1.05, 0.04), (0.62, 0.99, 0.26)], [0.13, 0.09]) + ball(IRON, 0.12).at(0.61, 0.98, 0.32)
    halberd = drum(IRON, 0.03, 1.9, 5).at(y=0.2) + diamond(STEEL, 0.14, 0.42, 0.025).front_and_back().at(y=2.22)
    halberd += slab(STEEL, [(0, 1.85), (-0.24, 1.7), (-0.32, 1.92), (-0.24, 2.14), (0, 1.99)], 0.04).at(z=-0.02)
    halberd += lathe(RED, [(0.08, 1.55), (0.03, 1.78)], 5)
    key = tube(BRASS, [(0, 0, 0), (0, 0, -0.28)], 0.045) + torus(BRASS, 0.11, 0.04, 8, 4).at(0.14, 0, -0.3).paired()
    body = trunk + tabard.front_and_back() + belt + badge + arm.paired() + halberd.at(-0.61, 0, 0.34)
    return body + key.turned(z=55).at(y=1.22, z=-0.38)


def sentry_leg() -> Shape:
    leg = ball(IRON, 0.13, 6).at(y=HIP_HEIGHT) + drum(IRON, 0.085, 0.4, 6).at(y=0.3)
    leg += lathe(STEEL, [(0.12, 0.1), (0.16, 0.36), (0.1, 0.44)]) + box(STEEL, 0.29, 0.17, 0.46, 0.06).at(z=0.07)
    return leg.at(y=-HIP_HEIGHT)


def sentry_helmet() -> Shape:
    """The origin is between his eyes, on his axis."""
    helmet = lathe(STEEL, [(0.2, -0.26), (0.28, -0.18), (0.28, 0.1), (0.2, 0.22), (0, 0.28)], 10)
    helmet += drum(BRASS, 0.305, 0.05, 10).at(y=0.065) + drum(BRASS, 0.06, 0.1, 6).at(y=0.25)
    # A pointed jaw shows which way he looks.
    helmet += loft(STEEL, [[(-0.24, y, 0.1), (0, y, z), (0.24, y, 0.1)] for y, z in ((-0.24, 0.3), (-0.06, 0.42))])
    sweep = [(0, 0.3, 0.02), (0, 0.44, -0.02), (0, 0.5, -0.18), (0, 0.42, -0.38), (0, 0.18, -0.5)]
    return helmet + tube(RED, sweep, [0.04, 0.1, 0.13, 0.11, 0])


def sentry_visor() -> Shape:
    edge = arc(0.295, 20, 160, 7)
    return loft(GLOWING_RED, [[(x, y, z) for x, z in edge] for y in (-0.05, 0.06)])


def eye_bracket() -> Shape:
    """The origin is the middle of the eyeball; the wall is 0.6 m behind it."""
    plate = slab(STONE, circle(0.62, 12), 0.14, 0.15) + star(BRASS, 0.88, 0.52, 12, 0.06)
    plate += lathe(STONE, [(0.4, 0.1), (0.26, 0.2), (0.3, 0.3)], 10).turned(x=90)
    return plate.at(z=-0.6)


def eye_ball() -> Shape:
    def lid(tilt: float) -> Shape:
        shell = lathe(STONE, arc(0.48, 0, 90, 5), 12) + torus(BRASS, 0.475, 0.035, 12, 4)
        return shell.turned(x=tilt)

    lash = slab(BRASS, symmetric([(0.05, 0.48), (0, 0.66)]), 0.03)
    lashes = (lash.turned(z=20) + lash.turned(z=55)).paired().turned(x=48)
    pupil = slab(INK, [(0.55 * x, y) for x, y in circle(0.15, 10)], 0.02).at(z=0.455)
    return ball(CREAM, 0.44, 12) + lid(-38) + lid(-38).scaled(y=-1) + lashes + pupil


def eye_iris() -> Shape:
    return lathe(GLOWING_RED, [(0.27, 0.34), (0.25, 0.39), (0.15, 0.455)], 12).turned(x=90)
