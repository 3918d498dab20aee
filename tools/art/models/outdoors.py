"""What grows or floats round the castle."""

import numpy as np

from .palette import CREAM, DARK_LEAF, DARK_WOOD, LEAF, WOOD
from .shapes import Shape, ball, box, join, lathe, loft, lump, slab, symmetric, tube


def tree() -> Shape:
    spine = [(0, 0, 0), (0, 0.5, 0), (0.1, 1.6, 0.05), (-0.05, 2.7, 0), (0, 4, 0)]
    wood = tube(DARK_WOOD, spine, [0.5, 0.36, 0.29, 0.27, 0.15], 7)
    wood += tube(DARK_WOOD, [(0.1, 0.55, 0), (0.45, 0.14, 0), (0.85, -0.04, 0)], [0.2, 0.17, 0.05], 5).round_y(5)
    wood += tube(DARK_WOOD, [(0, 2.1, 0), (0.7, 2.7, 0), (1.15, 3.5, 0)], [0.2, 0.15, 0.1], 5).round_y(3)
    leaves = lump(LEAF, 1.5, 1, 9).scaled(y=0.85).at(y=4.8)
    for number, (radius, height) in enumerate([(1.2, 3.7), (1, 4.3), (1.15, 3.6), (0.95, 4.2), (1.2, 3.8), (0.9, 4.4)]):
        clump = lump(LEAF if number % 2 else DARK_LEAF, radius, number + 2, 8).scaled(y=0.8)
        leaves += clump.at(1.25, height).turned(y=60 * number)
    return wood + leaves


def bush() -> Shape:
    leaves = lump(LEAF, 0.62, 3, 8).at(y=0.52)
    leaves += join(lump(DARK_LEAF, 0.44, n).at(0.48, 0.3).turned(y=90 * n + 20) for n in range(4))
    blossom = ball(CREAM, 0.06, 4).at(y=0.62)
    return leaves + join(blossom.turned(x=15 + 6 * n, y=137.5 * n).at(y=0.52) for n in range(11))


def reeds() -> Shape:
    dice = np.random.default_rng(2)
    clump = Shape()
    for number in range(20):
        height, lean = dice.uniform(0.9, 1.5), dice.uniform(0.05, 0.35)
        if number % 4:
            reed = tube(LEAF, [(0, 0, 0), (0.3 * lean, 0.6 * height, 0), (lean, height, 0)], [0.045, 0.045, 0], 3)
        else:
            head = lathe(DARK_WOOD, [(0.02, 0), (0.055, 0.04), (0.055, 0.28), (0.02, 0.32)], 5).at(y=height - 0.1)
            reed = (lathe(LEAF, [(0.025, 0), (0.012, height + 0.35)], 3) + head).turned(z=-25 * lean)
        clump += reed.at(0.1 * number**0.5).turned(y=137.5 * number)
    return clump


def boat() -> Shape:
    # Along the keel: the half beam, and the heights of the keel and the gunwale.
    stations = [(-1.7, 0.5, 0.14, 0.68), (-0.9, 0.72, 0, 0.6), (0.2, 0.76, 0, 0.6), (1.1, 0.55, 0.04, 0.68)]
    stations += [(1.8, 0.1, 0.3, 0.85)]
    rings = []
    for z, beam, keel, top in stations:
        half = [(0.5, keel), (0.88, keel + 0.22), (1, top), (0.88, top), (0.76, keel + 0.28), (0.45, keel + 0.14)]
        rings.append([(beam * x, y, z) for x, y in half] + [(-beam * x, y, z) for x, y in reversed(half)])
    hull = loft(WOOD, rings) + slab(WOOD, symmetric([(0.25, 0.14), (0.44, 0.36), (0.5, 0.68)]), 0.08).at(z=-1.76)
    trim = tube(DARK_WOOD, [(0.95 * beam, top, z) for z, beam, _, top in stations], 0.075, 4).paired()
    trim += tube(DARK_WOOD, [(0, 0.15, 1.6), (0, 0.5, 1.82), (0, 1.1, 1.88)], 0.11, 5)
    trim += join(box(DARK_WOOD, width, 0.07, 0.36).at(y=0.43, z=z) for width, z in ((1.05, -1.2), (1.3, 0), (0.9, 1)))
    oar = tube(CREAM, [(0, 0, -1.1), (0, 0, 0.7)], 0.035, 5) + box(CREAM, 0.2, 0.04, 0.55, 0.015).at(y=-0.02, z=0.85)
    return hull + trim + oar.turned(y=-8).at(0.3, 0.55, -0.1).paired()
