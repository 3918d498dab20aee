"""The arch that leads to the skyway, its quarter of the seal, and what that wakes."""

import numpy as np

from ..ornaments import diamond, stroke
from ..palette import ASHLAR, GOLD, GOLD_GLASS, STONE, TEAL, TREASURE, WOOD, Paint
from ..seal import empty_bed, piece
from ..shapes import Shape, ball, box, join, lathe, tube
from ..space import arc
from .paints import AMBER_GLASS, SKY_GLASS
from .trails import trail


def wings(paint: Paint, depth: float) -> Shape:
    feathers = (diamond(paint, 0.09, 0.27 - 0.04 * n, depth).at(y=0.15 - 0.02 * n) for n in range(4))
    return join(feather.turned(z=-45 - 27 * n) for n, feather in enumerate(feathers)).at(0.01, -0.02).paired()


def seal_quarter_skyway() -> Shape:
    return piece(TEAL, SKY_GLASS, wings(TREASURE, 0.05).at(z=0.085), 180)


def seal_socket_skyway() -> Shape:
    return empty_bed(SKY_GLASS, wings(SKY_GLASS, 0.03).at(z=0.02), 180)


def skyway_door() -> Shape:
    """Half of the couriers' gate. Its hinge is the Y axis, and it reaches 1.9 m along X."""
    planks = join(box(TEAL, 0.49, 4.45, 0.12, 0.03).at(x, 0.03) for x in np.linspace(0.16, 1.65, 4))
    straps = join(stroke(GOLD, [(0, y), (1.8, y)], 0.12, 0.09) for y in (0.6, 3.7))
    return planks + (straps + wings(GOLD, 0.02).sized(2.8).at(0.95, 2.2, 0.06)).front_and_back()


def skyway_bricks() -> Shape:
    """They wall up the doors, and share the origin of `skyway_arch`."""
    return join(
        box(STONE if (row + 2 * column) % 3 else ASHLAR, 0.96, 0.46, 0.24, 0.04).at(column - 1.5 - row % 2 / 2, row / 2)
        for row in range(8)
        for column in range(4 + row % 2)
        if row < 7 or column in (1, 2)
    )


def skyway_trail() -> Shape:
    """Pairs of wings from the middle of the yard to the doors, whose arch it lights."""
    lamps = join(ball(SKY_GLASS, 0.11, 4).at(x, 3.2 + y, -21.7) for x, y in arc(2.45, 0, 180, 11))
    return trail(wings(SKY_GLASS, 0.02).sized(1.5), [(0, -12.4), (0, -22.6)], 0.9) + lamps


def balloon(paint: Paint) -> Shape:
    """3.3 m high, from the foot of its basket."""
    envelope = lathe(paint, [(0.25, 1), (0.75, 1.6), (1, 2.2), (0.9, 2.75), (0.5, 3.15), (0, 3.3)], 10)
    belt = lathe(GOLD, [(0.95, 2.02), (1.04, 2.2), (1, 2.38)], 10)
    cords = tube(WOOD, [(0.2, 0.3, 0), (0.26, 1.05, 0)], 0.025, 3).round_y(4)
    return envelope + belt + cords + box(WOOD, 0.5, 0.35, 0.5, 0.05) + ball(GOLD_GLASS, 0.13, 4).at(y=0.8)


def skyway_awake() -> Shape:
    """A ring of lit balloons over the walls, from the middle of the yard."""
    return join(
        balloon(AMBER_GLASS if n % 2 else SKY_GLASS)
        .sized(1.1 + 0.3 * (n % 3))
        .at(0, 12 + 1.3 * (2 * n % 5), 18 + n % 2)
        .turned(y=30 * n + 15)
        for n in range(12)
    )
