"""The speaking tubes, and the cage that they lead to."""

from collections.abc import Sequence
from itertools import pairwise

from ..palette import BRASS
from ..shapes import Shape, ball, drum, join, lathe, slab, torus, tube
from ..space import Floats, Vector, circle, vector
from .forms import oval
from .paints import SOOT, WALNUT

CAGE = (0.0, 1.2)


def bent(corners: Sequence[Vector], radius: float) -> Shape:
    """A pipe whose corners are rounded off."""
    points: list[Floats] = [vector(corner) for corner in corners]
    for _ in range(2):
        cut = [start + (end - start) * share for start, end in pairwise(points) for share in (0.2, 0.8)]
        points = [points[0], *cut[1:-1], points[-1]]
    return tube(BRASS, points, radius)


def horn() -> Shape:
    """Opens towards +Z."""
    flare = lathe(BRASS, [(0.03, 0), (0.045, 0.06), (0.11, 0.12), (0.1, 0.125), (0.05, 0.09)], 12)
    return (flare + drum(SOOT, 0.06, 0.012, 12).at(y=0.09)).turned(x=90)


def mouthpiece() -> Shape:
    """On a wall, with a pipe up to the cornice."""
    pipe = bent([(0, 0, 0.1), (0, 0, 0.05), (0, 0.15, 0.05), (0, 1.9, 0.05)], 0.028)
    collars = join(drum(BRASS, 0.042, 0.04).at(y=y, z=0.05) for y in (0.3, 0.9, 1.5))
    return slab(WALNUT, oval(0.3, 0.4), 0.03, 0.15) + pipe + collars + horn().at(z=0.07)


def speaking_horn() -> Shape:
    """On a pipe that rises from the floor."""
    pipe = bent([(0, 0, 0), (0, 1.1, 0), (0, 1.3, 0), (0, 1.34, 0.14)], 0.03) + drum(BRASS, 0.12, 0.04, 10, 0.02)
    return pipe + horn().sized(1.3).turned(x=-14).at(y=1.335, z=0.12) + ball(BRASS, 0.05).at(y=0.7)


def tubes_to_the_left() -> Shape:
    """Across a room from door to door, with others that climb the walls to join them."""
    run = Shape()
    for number in range(7):
        x, sag = 0.1 * number - 0.3, 0.05 * (number % 2)
        ends = [(x - 2, 2.38, -3.8), (x - 2, 2.38, -3), (x - 2, 2.9 - sag, -2.2), (x - 1.6, 2.9 - sag, 1.2 - x)]
        run += bent([*ends, (x + 2, 2.9 - sag, 1.7 - x), (x + 2, 2.38, 3), (x + 2, 2.38, 3.8)], 0.036)
    for number, z in enumerate((-3.3, -3.15, -2.8, 2.85, 3.25)):
        for side in (-1, 1):
            x = 2.4 + 0.07 * number if side > 0 else 1.6 - 0.07 * number
            climb = [(3.42 * side, 0, z), (3.42 * side, 2.6, z), (3.42 * side, 3.1, z), (2.6 * side, 3.1, z)]
            run += bent([*climb, (x, 3.1, max(z, 2)), (x, 2.9, 3.35), (x, 2.9, 3.7)], 0.028)
    return run


def tubes_to_the_right() -> Shape:
    return tubes_to_the_left().scaled(x=-1)


def tubes_to_the_cage() -> Shape:
    """From the door and from every wall to a boss in the ceiling."""
    x, z = CAGE
    run = lathe(BRASS, [(0.1, 2.85), (0.42, 3), (0.5, 3.3), (0.5, 3.6)], 12).at(x, 0, z)
    for number in range(7):
        off = 0.1 * number - 0.3
        way = [(off + 2, 2.38, -3.8), (off + 2, 2.38, -3), (off + 2, 2.8, -2), (off + 1.2, 2.6, -0.2 + off)]
        run += bent([*way, (x + off / 2, 3.1, z)], 0.036)
    for across, along in circle(1, 22):
        reach = min(3.5 / max(abs(across), 0.01), (3.5 - z if along > 0 else 3.5 + z) / max(abs(along), 0.01))
        droop = [(reach, 3.2), (reach * 0.6, 3.1 if along > 0.5 else 2.75), (0.9, 2.95), (0.3, 3.15)]
        run += bent([(x + across * out, y, z + along * out) for out, y in droop], 0.028)
    return run


def cage() -> Shape:
    """Stands on the origin."""
    bar = tube(
        BRASS, [(0.5, 0, 0), (0.5, 0.5, 0), (0.5, 0.95, 0), (0.42, 1.18, 0), (0.24, 1.34, 0), (0, 1.4, 0)], 0.009, 4
    )
    hoops = join(torus(BRASS, 0.5, 0.018, 16, 4).at(y=y) for y in (0.02, 0.16, 0.98))
    return bar.turned(y=11.25).round_y(16) + hoops + ball(BRASS, 0.06).at(y=1.42) + drum(BRASS, 0.015, 1, 5).at(y=1.42)
