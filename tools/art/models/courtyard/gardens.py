"""The gate to the gardens, their quarter of the seal, and what that wakes."""

import numpy as np

from ..ornaments import diamond, stroke
from ..palette import DARK_LEAF, GOLD, LEAF, TEAL, TREASURE, Paint
from ..ramparts import ivy
from ..seal import empty_bed, piece
from ..shapes import Shape, ball, box, join, lump, slab, symmetric, torus, tube
from ..space import arc
from .paints import GREEN_GLASS, ROSE
from .trails import trail


def leaf(paint: Paint, depth: float) -> Shape:
    """Half a metre long, and centred on the origin."""
    blade = slab(paint, symmetric([(0, -0.16), (0.14, -0.07), (0.14, 0.08), (0, 0.27)]), depth)
    return blade + stroke(paint, [(0, -0.24), (0, -0.14)], 0.035, depth)


def seal_quarter_gardens() -> Shape:
    return piece(DARK_LEAF, GREEN_GLASS, leaf(TREASURE, 0.12).turned(z=25), 90)


def seal_socket_gardens() -> Shape:
    return empty_bed(GREEN_GLASS, leaf(GREEN_GLASS, 0.04).turned(z=25), 90)


def gardens_door() -> Shape:
    """Half of the wrought gate. Its hinge is the Y axis, and it reaches 1.9 m along X."""
    bars = join(box(TEAL, 0.07, 4.3, 0.07).at(x, 0.1) for x in np.linspace(0.4, 1.5, 4))
    bars += join(box(TEAL, 0.14, 4.4, 0.16, 0.03).at(x, 0.05) for x in (0.05, 1.82))
    bars += join(box(TEAL, 1.8, 0.12, 0.12).at(0.95, y) for y in (0.15, 0.9, 3.3, 4.3))
    device = torus(GOLD, 0.5, 0.05, 12, 4).turned(x=90) + leaf(GOLD, 0.04).sized(1.6).front_and_back()
    studs = join(diamond(GOLD, 0.2, 0.34, 0.06).front_and_back().at(x, 0.55) for x in np.linspace(0.4, 1.5, 4))
    return bars + device.at(0.95, 2.1) + studs


def gardens_overgrowth() -> Shape:
    """The ivy that holds the gate shut. It shares the origin of `gardens_arch`."""
    return ivy().scaled(y=0.85).at(1.3).paired() + ivy().scaled(1.3, 0.7)


def gardens_trail() -> Shape:
    """From the middle of the yard, round the hedge to the gate, whose arch it lights."""
    path = [(9.4, 1.2), (14, 1.8), (17, 3.2), (18.4, 6), (18.8, 9), (20, 10.7), (22.4, 11)]
    buds = join(ball(GREEN_GLASS, 0.11, 4).at(21.5, 3.2 + y, 11 + z) for z, y in arc(2.45, 0, 180, 11))
    return trail(leaf(GREEN_GLASS, 0.02).sized(1.2).turned(z=-20), path, 0.95) + buds


def rose() -> Shape:
    """Faces +Z."""
    return diamond(ROSE, 0.2, 0.22, 0.06, 0.3).at(y=0.1).round_z(5) + diamond(TREASURE, 0.1, 0.1, 0.09)


def vine(foot: float, top: float, height: float, turns: int, leaves: int) -> Shape:
    """Winds up the Y axis, from one radius to another."""

    def place(shape: Shape, share: float) -> Shape:
        return shape.at(0, height * share, foot + (top - foot) * share).turned(y=360 * turns * share)

    shares = np.linspace(0, 1, 7 * turns)
    radii, bearings = foot + (top - foot) * shares, 2 * np.pi * turns * shares
    stem = tube(
        DARK_LEAF, list(np.transpose([radii * np.sin(bearings), height * shares, radii * np.cos(bearings)])), 0.06, 3
    )
    blade = diamond(GREEN_GLASS, 0.3, 0.55, 0.04).at(y=0.25)
    return stem + join(
        place(blade.turned(x=40, z=50 * (-1) ** n) if n % 4 else rose().at(z=0.1), (n + 0.5) / leaves)
        for n in range(leaves)
    )


def rose_bush(seed: int) -> Shape:
    blade = diamond(GREEN_GLASS, 0.25, 0.5, 0.04).at(y=0.65)
    sprigs = join(
        (blade if n % 2 else rose().turned(x=-90).at(y=0.58)).turned(x=15 + 6 * n, y=137.5 * (n + seed))
        for n in range(10)
    )
    return (lump(LEAF, 0.55, seed, 6) + sprigs).at(y=0.3)


def gardens_awake() -> Shape:
    """Roses on the obelisk, the lantern posts and the lawns, from the middle of the yard."""
    posts = vine(0.3, 0.16, 5.3, 5, 22).at(z=13.07).round_y(8).turned(y=22.5)
    spots = [(sx * x, sz * z) for sx, sz in ((1, 1), (-1, 1), (-1, -1)) for x, z in ((7, 12.3), (10.2, 12.3))]
    spots += [(z, x) for x, z in spots] + [(12.3, -7), (12.3, -9.2)]
    bushes = join(rose_bush(n).at(x, 0, z) for n, (x, z) in enumerate(spots))
    return posts + bushes + vine(1.3, 0.85, 2.2, 2, 26).at(y=4.7).round_y(2)
