"""The doors and the barn that lead to the pasture, its quarter of the seal, and what that wakes."""

import numpy as np

from ..ornaments import diamond, sector, stroke
from ..palette import DARK_WOOD, GOLD, GOLD_GLASS, IRON, LEAF, TREASURE, WOOD, Paint
from ..seal import empty_bed, piece
from ..shapes import Shape, ball, box, join, lathe, slab, tube
from ..space import arc, circle
from .paints import AMBER_GLASS, STRAW
from .passages import gabled_roof
from .trails import trail


def sheep(paint: Paint, depth: float) -> Shape:
    fleece = slab(paint, circle(0.075, 6), depth).at(0.09).round_z(7).scaled(1.15, 0.8)
    fleece += slab(paint, circle(0.08, 6), depth) + slab(paint, circle(0.06, 6), depth).at(0.2, 0.08)
    return fleece + stroke(paint, [(0.08, -0.1), (0.08, -0.19)], 0.035, depth).paired()


def seal_quarter_pasture() -> Shape:
    return piece(DARK_WOOD, AMBER_GLASS, sheep(TREASURE, 0.12), -90)


def seal_socket_pasture() -> Shape:
    return empty_bed(AMBER_GLASS, sheep(AMBER_GLASS, 0.04), -90)


def pasture_door() -> Shape:
    """One of the barn's doors. Its hinge is the Y axis, and it reaches 1.9 m along X."""
    planks = join(box(DARK_WOOD, 0.49, 4.45, 0.12, 0.03).at(x, 0.03) for x in np.linspace(0.16, 1.65, 4))
    brace = stroke(WOOD, [(0.2, 3.7), (1.6, 3.7), (0.2, 0.6), (1.6, 0.6)], 0.22, 0.09)
    iron = join(stroke(IRON, [(0, y), (0.7, y)], 0.1, 0.1) for y in (0.6, 3.7))
    return planks + (brace + iron + sector(IRON, 0.09, 0.14, 0, 360, 0.1).at(1.6, 1.5)).front_and_back()


def pasture_boards() -> Shape:
    """Nailed across the doors. They share the origin of `pasture_arch`."""
    cross = stroke(WOOD, [(-2.1, 0.7), (2.1, 3)], 0.36, 0.09) + stroke(WOOD, [(-2.1, 3), (2.1, 0.8)], 0.36, 0.12)
    return (cross + stroke(WOOD, [(-2, 3.7), (2, 3.55)], 0.36, 0.09)).at(z=0.24)


def pasture_trail() -> Shape:
    """Hoofprints from the middle of the yard to the doors, whose arch it lights."""
    hoof = slab(AMBER_GLASS, [(0.03, -0.18), (0.16, -0.14), (0.17, 0.03), (0.05, 0.22)], 0.02).paired()
    lamps = join(ball(AMBER_GLASS, 0.11, 4).at(21.7, 3.2 + y, z) for z, y in arc(2.45, 0, 180, 11))
    return trail(hoof, [(9.4, -1.2), (14, -1.4), (18, -0.4), (22.4, 0)], 0.85) + lamps


def bale() -> Shape:
    return box(STRAW, 1.3, 0.6, 0.8, 0.1) + box(DARK_WOOD, 0.05, 0.61, 0.82, 0.1).at(0.3).paired()


def pasture_barn() -> Shape:
    """The timbers, hay and roof of a room 14 m along X, 6 m wide and 5 m high, from the middle of its floor."""
    post = box(DARK_WOOD, 0.24, 5, 0.36, 0.04).at(2.98)
    post += stroke(DARK_WOOD, [(2.95, 4), (2.1, 4.9)], 0.2, 0.24).at(z=-0.12)
    truss = (post.paired() + box(DARK_WOOD, 6, 0.24, 0.36, 0.04).at(y=4.86)).turned(y=90)
    lantern = lathe(AMBER_GLASS, [(0.1, 0), (0.16, 0.12), (0.12, 0.4)], 6) + lathe(IRON, [(0.2, 0.4), (0, 0.6)], 6)
    side = join(box(DARK_WOOD, 14, 0.16, 0.12).at(y=y) for y in (1.4, 3.6))
    side += join(lantern.at(x, 2.5, -0.22) for x in (-3.4, 3.4))
    side += join(sheep(STRAW, 0.03).sized(3.2).scaled(z=-1).at(x, 2.55) for x in (-5.1, -1.7, 1.7, 5.1))
    hay = (bale().at(0.67).paired() + bale().at(y=0.6)).at(z=2.55)
    hay = hay.at(-5.1) + hay.at(1.7)
    dice = np.random.default_rng(4)
    wisp = box(STRAW, 0.5, 0.015, 0.04)
    litter = join(wisp.turned(y=47 * n).at(dice.uniform(-6.7, 6.7), 0, dice.uniform(-2.7, 2.7)) for n in range(150))
    timbers = join(truss.at(x) for x in np.linspace(-6.8, 6.8, 5)) + side.at(z=3).front_and_back()
    return timbers + hay.round_y(2) + litter + gabled_roof(WOOD, 14.6, 7.4, 2.4).at(0.3, 5.5)


def sunflower(height: float) -> Shape:
    """Faces +Z."""
    stalk = tube(LEAF, [(0, 0, 0), (0.05, height / 2, -0.08), (0, height, 0)], 0.045, 3)
    stalk += diamond(LEAF, 0.3, 0.6, 0.03).at(y=0.3).turned(z=55).at(y=0.5 * height).paired()
    head = diamond(AMBER_GLASS, 0.2, 0.4, 0.03).at(y=0.3).round_z(10) + slab(DARK_WOOD, circle(0.2, 8), 0.08, 0.3)
    return stalk + head.turned(x=-15).at(y=height, z=0.05)


def pasture_awake() -> Shape:
    """Sunflowers that face the monument, along the hedges and the walls, from the middle of the yard."""
    spots = [(sx * x, sz * 13.7) for sx, sz in ((1, 1), (-1, 1), (-1, -1)) for x in (5.6, 10.6)]
    spots += [(z, x) for x, z in spots] + [(13.9, -7), (21, -5.5), (21, -8.2), (-5.8, -21), (14.4, 21), (-14.4, 21)]
    clump = (
        sunflower(2.5) + sunflower(1.9).turned(z=-14).at(0.25, 0, 0.2) + sunflower(1.5).turned(z=18).at(-0.2, 0, 0.3)
    )
    return join(clump.turned(y=float(np.degrees(np.arctan2(-x, -z)))).at(x, 0, z) for x, z in spots)


def pasture_sun() -> Shape:
    """A halo for the monument's risen crown, facing along Z."""
    rays = diamond(AMBER_GLASS, 0.45, 1.3, 0.08, 0.6).at(y=2.6).round_z(12)
    rays += diamond(GOLD_GLASS, 0.25, 0.7, 0.06, 0.6).at(y=2.35).round_z(12).turned(z=15)
    return (rays + sector(GOLD, 1.85, 2.05, 0, 360, 0.09)).front_and_back()
