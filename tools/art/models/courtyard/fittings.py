"""The yard's corner towers, and the carpet that leads to the Keep."""

import numpy as np

from ..keep.paints import WALL
from ..palette import BRASS, Paint
from ..ramparts import wall_tower
from ..shapes import Shape, loft
from ..space import unit

PILE = Paint("pile", 0x30449C, 0.12)
# It keeps outside the ring of runes and the braziers.
WAY = [(7.2, -13), (5.6, -10.6), (-7.4, -10.6), (-10.4, -7.4), (-10.4, -3.9), (-11.9, -2.4), (-18.2, -2.4)]


def tower() -> Shape:
    return wall_tower(WALL)


def runner() -> Shape:
    """One length with mitred corners. It stands at the middle of the yard."""
    points = np.array([(x, 0, z) for x, z in WAY])
    sides = np.cross(unit(np.diff(points, axis=0)), (0, 1, 0))
    before, after = np.vstack([sides[:1], sides]), np.vstack([sides, sides[-1:]])
    mitres = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True))

    def strip(paint: Paint, left: float, right: float) -> Shape:
        section = ((left, -0.02), (right, -0.02), (right, 0.024), (left, 0.024))
        pairs = zip(points, mitres, strict=True)
        return loft(paint, [[at + out * across + (0, y, 0) for across, y in section] for at, out in pairs])

    edges = strip(PILE, -0.9, -0.78) + strip(BRASS, -0.78, -0.66) + strip(BRASS, 0.66, 0.78) + strip(PILE, 0.78, 0.9)
    return strip(PILE, -0.66, 0.66) + edges
