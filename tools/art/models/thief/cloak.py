"""Her cloak: two wings of overlapping feathers that open like fans, and a cape that ends in a long tail."""

from collections.abc import Sequence

import numpy as np

from ..palette import THIEF_BLACK, THIEF_BLUE, THIEF_WHITE, Paint
from ..shapes import Shape, loft
from ..space import Vector
from .skeleton import SIDES, TRAIN, wing
from .skin import Piece, down, mixed

# At each height, how far behind her the cloak's middle hangs.
DRAPE = [(0.05, 0.36), (0.3, 0.31), (0.5, 0.27), (0.7, 0.23), (0.9, 0.19), (1.03, 0.16), (1.14, 0.1)]
# How fast it curves forward round her sides.
WRAP = 0.85
# A feather's height, the X of its shaft there, and its half width.
Station = tuple[float, float, float]


def feather(paint: Paint, stations: Sequence[Station], layer: float) -> Shape:
    """Lies on the cloak, `layer` metres out from it, with a ridge down its shaft."""

    def point(x: float, y: float, out: float) -> Vector:
        return x, y, WRAP * x**2 - float(np.interp(y, *np.transpose(DRAPE))) - layer - out

    return loft(
        paint,
        [
            [point(x - half, y, 0), point(x, y, 0.3 * half), point(x + half, y, 0), point(x, y, -0.1 * half)]
            for y, x, half in stations
        ],
    )


def wing_feather(rank: int) -> Shape:
    """Rank 0 is next to the tail, and lies on top."""
    root, reach, tip = 0.05 + 0.028 * rank, 0.095 + 0.062 * rank, (0.52, 0.44, 0.42, 0.5)[rank]
    layer = 0.012 - 0.008 * rank
    # The white climbs towards her shoulders in a V.
    hem = 0.9 + 0.03 * rank

    def station(y: float, half: float) -> Station:
        return y, root + (reach - root) * float(np.interp(y, (0.5, 0.8, 1.0, 1.12), (1, 0.9, 0.55, 0))), half

    vane = [station(1.08, 0.03), station(0.98, 0.048), station(0.82, 0.06), station(tip + 0.15, 0.06)]
    end = [vane[-1], station(tip + 0.07, 0.046), station(tip, 0)]
    covert = [station(1.13, 0.035), station(1.08, 0.045), station(hem + 0.07, 0.046), station(hem, 0)]
    shaft = feather(THIEF_WHITE, vane, layer) + feather(THIEF_BLACK, end, layer)
    return shaft + feather(THIEF_BLACK, covert, layer + 0.016)


def cape() -> Shape:
    stations = [(1.14, 0, 0.07), (1.03, 0, 0.095), (0.9, 0, 0.085), (0.78, 0, 0.07), (0.7, 0, 0.05), (0.6, 0, 0)]
    return feather(THIEF_BLACK, stations, 0.032)


def tail() -> Shape:
    middle = [(0.8, 0, 0.035), (0.7, 0, 0.045), (0.5, 0, 0.058), (0.3, 0, 0.068), (0.16, 0, 0.058), (0.05, 0, 0)]
    outer = [(0.78, 0.015, 0.025), (0.7, 0.025, 0.035), (0.5, 0.066, 0.046), (0.33, 0.115, 0.048), (0.2, 0.155, 0)]
    return feather(THIEF_BLUE, middle, 0.028) + feather(THIEF_BLUE, outer, 0.018).paired()


def pieces() -> list[Piece]:
    # An inner feather follows the cape more than the wing, which is what fans them out.
    return [Piece(cape() + tail(), down(TRAIN, 0.09))] + [
        Piece(wing_feather(rank).scaled(x=sign), mixed(down(TRAIN[:2], 0.09), down(wing(side), 0.09), share))
        for side, sign in SIDES.items()
        for rank, share in enumerate((0.36, 0.6, 0.82, 1))
    ]
