"""A pose in an animator's terms, and the ways to go from one to the next. Metres and degrees."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any

import numpy as np

from ..space import Vector, vector
from .skeleton import ANKLE


@dataclass(frozen=True)
class Pose:
    """A right hand or foot is written as if it were the left: +X is outwards for both."""

    # All of her, about her middle, after everything else.
    turn: Vector = (0, 0, 0)
    shift: Vector = (0, 0, 0)
    # From where her hips are at rest.
    hips: Vector = (0, 0, 0)
    # Each relative to the one before. +X bows forward, and +Y turns to her left.
    pelvis: Vector = (0, 0, 0)
    chest: Vector = (0, 0, 0)
    head: Vector = (0, 0, 0)
    # Wrists, from the shoulder along the chest's axes.
    left_hand: Vector = (0.1, -0.38, 0.08)
    right_hand: Vector = (0.1, -0.38, 0.08)
    # The way that her elbows point, and how far her hands bend to grip.
    elbows: Vector = (0.7, -0.3, -0.6)
    grip: float = 0
    # Ankles, from the ground below her, and how far the toes point down.
    left_foot: Vector = (0.11, ANKLE, 0, 0)
    right_foot: Vector = (0.11, ANKLE, 0, 0)
    # The cloak away from her back, the wings away from her sides, and the tail above the cloak.
    lift: float = 0
    spread: float = 0
    tail: float = 0
    # Added at each joint down the cloak, and the size of the ripple that runs down it.
    curl: float = 0
    ripple: float = 0


Motion = Callable[[float], Pose]


def between(one: Pose, other: Pose, share: float) -> Pose:
    values: dict[str, Any] = {
        field.name: vector(getattr(one, field.name)) * (1 - share) + vector(getattr(other, field.name)) * share
        for field in fields(Pose)
    }
    return Pose(**values)


def through(keys: dict[float, Pose]) -> Motion:
    """Eases from each key to the next, and holds the last."""

    def motion(time: float) -> Pose:
        for start, end in pairwise(keys):
            if time < end:
                share = (time - start) / (end - start)
                return between(keys[start], keys[end], share * share * (3 - 2 * share))
        return keys[max(keys)]

    return motion


def cycle(keys: dict[float, Vector], phase: float) -> Vector:
    """Straight from key to key, so that a planted foot keeps its speed, with the corners rounded. It repeats at 1."""
    nearby = phase + np.linspace(-0.03, 0.03, 7)
    return [float(np.interp(nearby, list(keys), row, period=1).mean()) for row in np.array([*keys.values()]).T]


def wave(phase: float) -> float:
    """A cosine that repeats at 1."""
    return float(np.cos(2 * np.pi * phase))
