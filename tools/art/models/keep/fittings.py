"""What prefabs and moving things are made of."""

from ..ornaments import diamond, sector, star, stroke
from ..palette import PEARL, THIEF_BLUE
from ..shapes import Shape, ball, band, box, drum, join, lathe, slab, symmetric, torus
from ..space import circle
from .paints import BEAM, BLUE_CLOTH, BRASS, DRESSED, IRON, LIT_PANE, PALE
from .parts import beam, chain, corbel, cuboid, middles, rib, spandrels, steps, taper


def archway() -> Shape:
    """Round an opening 4 m wide and 5 m high, in a wall 1 m thick."""
    jamb = cuboid(DRESSED, (1.97, 2.55), (0, 3.7), (-0.5, 0.5)) + cuboid(
        DRESSED, (1.93, 2.65), (3.4, 3.72), (-0.54, 0.54)
    )
    jamb += cuboid(DRESSED, (1.93, 2.65), (0, 0.5), (-0.54, 0.54))
    head = rib(DRESSED, 3.94, 1.25, 0.62, 1).at(z=-0.5) + spandrels(DRESSED, 4.2, 1.35, 1.4, 0.6)
    keystone = slab(DRESSED, symmetric([(0.22, 1.15), (0.36, 2.1)]), 1.1).at(z=-0.55)
    return jamb.paired() + (head + keystone).at(y=3.7)


def corbels() -> Shape:
    """What bears a balcony that fills the unit cube, on a wall at -Z. The deck is the cube's upper half."""
    bed = cuboid(DRESSED, (-0.485, 0.485), (-0.12, 0.05), (-0.5, 0.485))
    bearers = join(corbel(DRESSED, 0.14, 1.5, 0.95).at(x, -0.12, -0.5) for x in (-0.39, 0, 0.39))
    arches = join(spandrels(DRESSED, 0.25, 0.12, 0.14, 0.06).scaled(y=2.7).at(x, -0.5, 0.4) for x in (-0.195, 0.195))
    return bed + bearers + arches


def struts() -> Shape:
    """The same in timber."""
    joists = join(cuboid(BEAM, (x - 0.025, x + 0.025), (-0.13, 0.05), (-0.5, 0.49)) for x in steps(-0.46, 0.46, 7))
    side = [(-0.5, -1.9), (-0.5, -1.6), (0.28, -0.3), (0.42, -0.3)]
    truss = slab(BEAM, side, 0.06).at(z=-0.03).turned(y=-90) + cuboid(
        BEAM, (-0.035, 0.035), (-2.1, -0.1), (-0.5, -0.44)
    )
    pendant = lathe(BEAM, [(0, -0.75), (0.045, -0.55), (0.025, -0.45), (0.05, -0.3)], 4).at(0.46, 0, 0.44).paired()
    return joists + cuboid(BEAM, (-0.5, 0.5), (-0.33, -0.13), (0.38, 0.47)) + truss.at(0.38).paired() + pendant


def lamp() -> Shape:
    """A chandelier 1.9 m in radius, whose top is at the origin. Its chain is 7.4 m long."""
    wheel = drum(BEAM, 1.8, 0.1, 16).at(y=-0.11) + band(BRASS, 1.74, 1.94, 0.4, 16).at(y=-0.21)
    wheel += band(PALE, 1.76, 1.96, 0.06, 16).at(y=-0.02) + box(BRASS, 0.12, 0.03, 3.5).at(y=-0.025).round_y(8)
    bowl = lathe(LIT_PANE, [(0.12, -1.3), (0.75, -1.0), (1.15, -0.4)], 8) + lathe(BRASS, [(0, -1.9), (0.24, -1.3)], 6)
    stay = beam(BRASS, (1.8, -0.35, 0), (0.9, -1.0, 0), 0.07) + beam(BRASS, (0.9, -1.0, 0), (0.1, -1.35, 0), 0.07)
    light = lathe(BRASS, [(0.02, -0.55), (0.15, -0.3)], 5).at(2.12) + taper(0.35).at(2.12, -0.3)
    chains = chain((1.85, 0, 0), (0, 4.2, 0)).round_y(2).turned(y=90) + chain((0, 4.2, 0), (0, 7.4, 0))
    return wheel + bowl + stay.round_y(8) + light.round_y(12) + chains + ball(BRASS, 0.16, 6).at(y=4.2)


def cog() -> Shape:
    """Of radius 1, and 0.6 m thick. Its top is at the origin."""
    tooth = slab(BRASS, symmetric([(0.11, 0.95), (0.06, 1.16)]), 0.5).turned(x=90).at(y=-0.05)
    rim = band(BRASS, 0.76, 1, 0.6, 16).at(y=-0.3) + band(PALE, 0.94, 1.005, 0.08, 16).at(y=-0.03)
    spokes = box(BRASS, 0.14, 0.5, 0.66).at(0, -0.51, 0.46).round_y(6) + drum(BRASS, 0.22, 0.62, 8).at(y=-0.61)
    return rim + tooth.round_y(16) + spokes + drum(IRON, 0.8, 0.3, 16).at(y=-0.42)


def weight() -> Shape:
    """The straps round a block 3.6 m wide and 2 m high, whose top is at the origin."""
    straps = join(cuboid(IRON, (x - 0.15, x + 0.15), (-2.04, -0.2), (-1.84, 1.84)) for x in (-1.1, 1.1)).round_y(4)
    rivets = join(ball(BRASS, 0.1, 4).at(x, y, 1.85) for x in (-1.1, 1.1) for y in (-1.7, -1.1, -0.5)).round_y(4)
    return straps + rivets + lathe(IRON, [(0, -3.2), (1.5, -2)], 4) + chain((1.6, 0, 0), (1.6, 20, 0)).paired()


def bellows() -> Shape:
    """A spring 1 m in radius and 0.32 m high."""
    pleats = [(1.0 - 0.13 * (fold % 2), y) for fold, y in enumerate(steps(0.03, 0.27, 7))]
    top = drum(PALE, 0.98, 0.06, 12).at(y=0.26) + torus(BRASS, 0.98, 0.06, 12, 4).at(y=0.29)
    target = band(BLUE_CLOTH, 0.52, 0.72, 0.02, 12).at(y=0.32) + drum(BLUE_CLOTH, 0.26, 0.33, 12)
    return lathe(BLUE_CLOTH, pleats, 12) + drum(BRASS, 1.06, 0.05, 12) + top + target


def swift_mark() -> Shape:
    """Her own chalk mark for a fast way: three chevrons on the floor that point along +Z."""
    chevrons = Shape()
    for z in middles(-0.9, 0.9, 0.6):
        points = [(-0.5, z - 0.25), (0, z + 0.2), (0.5, z - 0.25)]
        chevrons += stroke(PEARL, points, 0.12, 0.03) + stroke(THIEF_BLUE, points, 0.26, 0.02)
    return chevrons.scaled(z=-1).turned(x=90)


def roundel() -> Shape:
    """What a rune is set in: 0.68 m in radius."""
    rim = sector(BRASS, 0.52, 0.6, 0, 359.9, 0.13) + join(
        diamond(BRASS, 0.2, 0.26, 0.11, 0.5).at(y=0.63).turned(z=45 * point) for point in range(8)
    )
    return rim + slab(BLUE_CLOTH, circle(0.54, 16), 0.1)


def rosette() -> Shape:
    """An inlay for the floor beneath a crystal, of radius 1. A ring in the crystal's colour shows through it."""
    rays = star(BRASS, 0.72, 0.3, 8, 0.03) + star(PALE, 0.5, 0.24, 8, 0.036).turned(z=22.5)
    field = slab(BLUE_CLOTH, circle(0.76, 24), 0.02) + sector(DRESSED, 0.88, 1.1, 0, 359.9, 0.03)
    return (field + rays).turned(x=-90)
