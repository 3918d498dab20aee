"""The woods and islands that are only seen from afar."""

import numpy as np

from .palette import DISTANT, FIR, FLAME, ISLE, SLATE
from .shapes import Shape, box, join, lathe, loft
from .space import Floats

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


def far_isle() -> Shape:
    """A wooded hill about 170 m across, with a few lit cottages on its shore."""
    dice = np.random.default_rng(8)
    angles = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    ground = loft(ISLE, [isle_ground(out, angles) for out in (0.999, 0.85, 0.68, 0.5, 0.32, 0.15, 0.02)])
    spire = lathe(FIR, [(3.4, -2), (1.4, 4.5), (2.3, 4.2), (0, 11)], 4)
    places = (isle_ground(0.78 * dice.random() ** 0.6, np.asarray(dice.uniform(0, 2 * np.pi))) for _ in range(70))
    wood = join(spire.sized(dice.uniform(0.7, 1.3)).at(*place) for place in places)
    cottage = box(DISTANT, 6, 7, 6).at(y=-3) + lathe(SLATE, [(5.2, 4), (0, 8)], 4).turned(y=45)
    cottage += box(FLAME, 1.3, 1.5, 6.3).at(y=1.7).round_y(4)
    return ground + wood + join(cottage.at(*isle_ground(0.84, np.asarray(a))) for a in (0.4, 0.6, 2.3, 3.9, 4.1, 5.4))
