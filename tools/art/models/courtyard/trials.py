"""Where she tries a rope, a flock and the craft, and the trail to the lofts. It stands at the middle of the yard."""

from math import atan2, degrees, dist

from ..keep.paints import BEAM, DRESSED
from ..keep.parts import Room, arcaded, ivy, middles
from ..ornaments import diamond
from ..palette import BRASS, DARK_WOOD, LEAF, SLATE, TREASURE, WOOD
from ..ramparts import archivolt
from ..shapes import Shape, ball, band, box, join, slab, torus
from ..space import arc
from .paints import AMBER_GLASS, GREEN_GLASS, ROSE, SKY_GLASS
from .pasture import bale

HURDLES = [((25.0, -16.5), (29.8, -20.0)), ((39.4, -16.5), (34.6, -20.0))]


def hurdle(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    length = dist(start, end)
    posts = join(box(DARK_WOOD, 0.2, 1.2, 0.2, 0.04).at(z=length * n / 4) for n in range(5))
    rails = join(box(WOOD, 0.08, 0.16, length).at(0, y, length / 2) for y in (0.3, 0.62, 0.94))
    fence = posts + rails + ball(AMBER_GLASS, 0.24).at(0, 1.4, length)
    return fence.turned(y=degrees(atan2(end[0] - start[0], end[1] - start[1]))).at(start[0], 0, start[1])


def paddock() -> Shape:
    arch = archivolt(3, 2.9, 0.4, 0.16) + slab(SLATE, arc(1.5, 33, 147, 7), 0.06).at(y=2.9)
    arch += diamond(AMBER_GLASS, 0.6, 0.9, 0.2).at(y=5.4)
    arches = arch.turned(y=-90).at(22, 0, -5.5) + arch.turned(y=90).at(25, 0, -5.5)
    yard = Room((25, 39.4), (-25, -3.5))
    bay = arcaded(DRESSED, Room((25, 39.4), (-25, -8)), (0, 4), 3.6, is_pointed=False)
    walls = Shape(tuple((paint, faces) for paint, faces in bay.parts if faces[..., 2].min() < -8.3))
    walls += yard.on("east", ivy(4, 7, 2), [-12, -22], 0) + yard.on("west", ivy(3, 4, 5), [-14], 0)
    hay = join(bale().at(x, 0, -24.3) for x in middles(29, 35, 1.5))
    daisies = join(ball(ROSE, 0.07, 4).at(25.6 + n * 3.7 % 13, 0.08, -4.5 - n * 7.3 % 20) for n in range(70))
    return arches + walls + hay + daisies + join(hurdle(*ends) for ends in HURDLES)


def trials() -> Shape:
    bed = torus(GREEN_GLASS, 1.55, 0.07, 14, 4).at(y=0.28) + (ball(ROSE, 0.13, 5) + ball(LEAF, 0.2, 5).at(y=-0.14)).at(
        1.7, 0.3
    ).round_y(12)
    swing = bed.at(18.3, 0, 5.8) + torus(BRASS, 0.2, 0.06, 8, 4).turned(x=90).at(18.3, 8.25, 13.4)
    berth = band(SKY_GLASS, 1.7, 1.9, 0.04, 16).at(y=0.02) + box(BEAM, 0.5, 0.2, 0.5, 0.06).at(1.1).round_y(4)
    doorstep = band(SKY_GLASS, 1.2, 1.35, 0.04, 16).at(0, 0.03, 15)
    trail = join(band(TREASURE, 0.16, 0.25, 0.03, 10).at(-16.4 - 0.07 * n * n, 0.02, -4.2 - 0.95 * n) for n in range(8))
    return paddock() + swing + berth.at(4.6, 0, -18.4) + doorstep + trail
