"""Vectors and rotations. Angles are in degrees, and are applied Z first, then X, then Y, as in an outline."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Vector = Sequence[float] | Floats


def vector(values: Vector) -> Floats:
    return np.array(values, dtype=float)


def unit(vectors: Vector) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    angles = np.radians([x, y, z])
    (cx, cy, cz), (sx, sy, sz) = np.cos(angles), np.sin(angles)
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_y @ about_x @ about_z)


def quaternion(turn: Floats) -> Floats:
    """As x, y, z and w. Each row below is a multiple of the answer, and the longest loses the least precision."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = turn
    rows = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    return unit(rows[np.argmax(np.diag(rows))])


def arc(radius: float, start: float, end: float, count: int) -> list[tuple[float, float]]:
    """Points of a circle in a plane, anticlockwise from its first axis, with both ends."""
    angles = np.radians(np.linspace(start, end, count))
    return [(radius * float(np.cos(angle)), radius * float(np.sin(angle))) for angle in angles]


def circle(radius: float, count: int) -> list[tuple[float, float]]:
    """Half a step round, so that four points make an upright square."""
    return arc(radius, 180 / count, 360 - 180 / count, count)
