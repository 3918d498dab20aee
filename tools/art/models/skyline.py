"""The woods and islands that are only seen from afar."""

import numpy as np

from .palette import DISTANT, FIR, FLAME, ISLE, Paint
from .shapes import Shape, box, join, lathe, loft, slab
from .space import Floats

LIMEWASH = Paint("limewash", 0xB4B4CC, 0.14)
THATCH = Paint("thatch", 0x6A4A3C, 0.1)
FIR_TREE = lathe(FIR, [(4.5, 0), (2, 4.5), (3.3, 4.2), (1.1, 8.5), (2.1, 8.2), (0, 13)], 5)


def far_woods() -> Shape:
    """A ring of firs, which hides the edge of the ground."""
    dice = np.random.default_rng(3)
    return join(FIR_TREE.sized(dice.uniform(0.8, 1.4)).at(dice.uniform(95, 120)).turned(y=3 * n) for n in range(120))


def isle_ground(out: float, angle: Floats) -> Floats:
    """Points that are a share of the way out from the summit to the shore."""
    radius = 85 * out * (1 + 0.14 * np.sin(2 * angle + 1) + 0.09 * np.sin(5 * angle))
    height = 30 * np.cos(out * np.pi / 2) ** 1.4 * (1 + 0.55 * out * np.sin(3 * angle + 5 * out))
    return np.stack([radius * np.sin(angle), height, radius * np.cos(angle)], axis=-1)


def wooded_hill(trees: int, seed: int) -> Shape:
    """About 170 m across."""
    dice = np.random.default_rng(seed)
    angles = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    ground = loft(ISLE, [isle_ground(out, angles) for out in (0.999, 0.85, 0.68, 0.5, 0.32, 0.15, 0.02)])
    spire = lathe(FIR, [(3.4, -2), (1.4, 4.5), (2.3, 4.2), (0, 11)], 4)
    places = (isle_ground(0.78 * dice.random() ** 0.6, np.asarray(dice.uniform(0, 2 * np.pi))) for _ in range(trees))
    return ground + join(spire.sized(dice.uniform(0.7, 1.3)).at(*place) for place in places)


def cottage() -> Shape:
    """Its door faces +Z."""
    roof = slab(THATCH, [(-3.4, 3.6), (3.4, 3.6), (0, 7.2)], 11).at(z=-5.5).turned(y=90)
    posts = join(box(THATCH, 0.3, 4, 5.7).at(x) for x in (-4.9, -1.6, 1.6, 4.9))
    lights = box(FLAME, 1.2, 1.2, 5.7).at(3.2, 1.6).paired() + box(FLAME, 10.1, 1.2, 1.2).at(y=1.6)
    door, chimney = box(THATCH, 1.3, 2.4, 0.2).at(z=2.8), box(DISTANT, 1.1, 3.4, 1.1).at(3, 5)
    return box(LIMEWASH, 10, 8, 5.5).at(y=-4) + roof + posts + lights + door + chimney


def far_isle() -> Shape:
    """With a few lit cottages on its shore."""
    angles = (0.35, 0.65, 2.3, 3.85, 4.15, 5.4)
    return wooded_hill(70, 8) + join(
        cottage().turned(y=np.degrees(a)).at(*isle_ground(0.84, np.asarray(a))) for a in angles
    )
