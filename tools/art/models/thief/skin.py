"""Says how much each bone moves each point of a shape."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..shapes import Shape
from ..space import Floats
from .skeleton import BONES

# From a list of points to a row of weights for each, with a column for each bone.
Weigh = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Piece:
    shape: Shape
    weigh: Weigh


def column(bone: str) -> Floats:
    return np.array([float(name == bone) for name in BONES])


def fixed_to(bone: str) -> Weigh:
    return lambda points: np.tile(column(bone), (len(points), 1))


def graded(stops: dict[float, Floats], axis: int) -> Weigh:
    places = sorted(stops)
    table = np.array([stops[place] for place in places])
    return lambda points: np.column_stack([np.interp(points[:, axis], places, shares) for shares in table.T])


def down(bones: Sequence[str], blend: float) -> Weigh:
    """For bones that hang one from another. Each hands over to the next within `blend` metres of their joint."""
    stops: dict[float, Floats] = {}
    for upper, lower in pairwise(bones):
        height = float(BONES[lower].joint[1])
        stops |= {height + blend: column(upper), height - blend: column(lower)}
    return graded(stops, axis=1)


def mixed(one: Weigh, other: Weigh, share: float) -> Weigh:
    return lambda points: one(points) * (1 - share) + other(points) * share
