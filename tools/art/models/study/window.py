"""The east window, and the morning beyond it. The room is towards +Z."""

from itertools import pairwise

import numpy as np

from ..palette import BRASS, Paint
from ..shapes import Shape, ball, box, join, loft, symmetric
from ..space import arc
from .forms import layers, oblong, oval, panel, patch
from .paints import MULBERRY, OAK, OCHRE, WALNUT

RADIUS = 3.8
# From the horizon upwards, with the height at which each band ends.
SKY = [
    (Paint(f"dawn_{number}", colour, 1.0), top)
    for number, (colour, top) in enumerate(
        [
            (0xFFE6A0, 0.95),
            (0xFFD096, 1.3),
            (0xFFB89C, 1.65),
            (0xF8A2AC, 2.05),
            (0xE098C0, 2.5),
            (0xB898D4, 3.1),
            (0x90A0E0, 4.2),
            (0x7C9CE0, 14),
        ]
    )
]
SUN = Paint("sun", 0xFFFCE8, 1.0)
CLOUD = Paint("cloud", 0xFFD2D0, 1.0)
FAR_HILL = Paint("far_hill", 0xC490B4, 0.8)
NEAR_HILL = Paint("near_hill", 0x8A76A8, 0.7)
ROOFS = Paint("roofs", 0x54507E, 0.6)


def window() -> Shape:
    """Its sill, bars and curtains. The origin is the middle of the sill."""
    bars = box(WALNUT, 0.04, 2, 0.04).at(0.42, 0, -0.4).paired() + box(WALNUT, 2.4, 0.04, 0.04).at(y=1.5, z=-0.4)
    sill = box(OAK, 2.7, 0.06, 0.66, 0.02).at(y=-0.03, z=-0.18)
    rod = box(BRASS, 4, 0.04, 0.04).at(y=2.22, z=0.2) + ball(BRASS, 0.06).at(2, 2.24, 0.2).paired()
    curtain = Shape()
    for fold in range(5):
        rings = [(2.22, 1.36 + 0.13 * fold, 0.085), (0.2, 1.66 + 0.05 * fold, 0.04), (-0.95, 1.54 + 0.09 * fold, 0.065)]
        curtain += loft(MULBERRY, [[(x + u, y, 0.18 + v) for u, v in oval(2 * wide, 0.15, 6)] for y, x, wide in rings])
    return bars + sill + rod + (curtain + box(OCHRE, 0.31, 0.06, 0.18, 0.02).at(1.76, 0.17, 0.18)).paired()


def shutter() -> Shape:
    """Hinged at the origin, and reaching to +X. It is the same from behind."""
    panels = join(panel(OAK, 0.46, 0.84).at(x, y, 0.02) for x in (0.32, 0.87) for y in (0.52, 1.46))
    fittings = join(box(BRASS, 0.34, 0.05, 0.01).at(0.18, y, 0.022) for y in (0.03, 0.965, 1.9))
    return (
        box(WALNUT, 1.2, 2, 0.04).at(0.6) + (panels + fittings + ball(BRASS, 0.03).at(1.14, 0.6, 0.04)).front_and_back()
    )


def strip(paint: Paint, radius: float, low: float, tops: list[float]) -> Shape:
    """Half a cylinder behind the origin, seen from inside."""
    posts = [(x, top, -z) for (x, z), top in zip(arc(radius, 180, 0, len(tops)), tops, strict=True)]
    faces = []
    for left, right in pairwise(posts):
        left_foot, right_foot = (left[0], low, left[2]), (right[0], low, right[2])
        faces += [[left_foot, right_foot, right], [left_foot, right, left]]
    return Shape(((paint, np.array(faces)),))


def hills(paint: Paint, radius: float, height: float, phase: float) -> Shape:
    steps = np.arange(41)
    return strip(paint, radius, -6, list(height + 0.08 * np.sin(steps * 0.55 + phase) + 0.04 * np.sin(steps * 1.3)))


def dawn() -> Shape:
    """A painted half round, whose origin is the middle of the sill."""
    lows = [-1.0, *(top for _, top in SKY)]
    sky = join(strip(paint, RADIUS, low, [top] * 25) for (paint, top), low in zip(SKY, lows, strict=False))
    sun = patch(SUN, oval(0.8, 0.8, 24)).at(0, 0.66, -3.68)
    cloud = layers(patch(CLOUD, oval(1.1, 0.1)), patch(CLOUD, oval(0.6, 0.14)).at(0.12, 0.06))
    clouds = join(
        cloud.at(0, y, -3.6).turned(y=turn)
        for y, turn in [(1.5, 14), (1.9, -12), (1.25, -27), (2.4, 5), (1.8, 42), (2, -52)]
    )
    tower = patch(ROOFS, oblong(0.16, 0.8)).at(y=-0.4) + patch(ROOFS, symmetric([(0.12, 0), (0, 0.26)]))
    towers = join(
        tower.at(0, y, -2.85).turned(y=turn)
        for y, turn in [(0.42, 22), (0.62, 27), (0.3, 32), (0.34, -25), (0.46, -44)]
    )
    rook = patch(ROOFS, [(0, 0), (0.09, 0.05), (0.03, 0.035)]).paired()
    rooks = join(rook.at(x, y, -3.2) for x, y in [(0.5, 1.2), (0.72, 1.32), (0.86, 1.14), (-0.6, 1.05)])
    land = hills(FAR_HILL, 3.5, 0.5, 0) + hills(NEAR_HILL, 3.2, 0.28, 2) + hills(ROOFS, 2.9, 0, 4)
    return sky + sun + clouds + towers + rooks + land
