"""Marks on the paving that lead from the dais to an open gate."""

from math import atan2, degrees

import numpy as np

from ..shapes import Outline, Shape, join


def trail(mark: Shape, path: Outline, stride: float) -> Shape:
    """`mark` is drawn in XY and points up; `path` is in X and Z. The marks fall left and right, like footprints."""
    points = np.array(path)
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])

    def step(number: int) -> Shape:
        xs, zs = (np.interp([stride * number, stride * (number + 1)], along, axis) for axis in points.T)
        heading = degrees(atan2(xs[0] - xs[1], zs[0] - zs[1]))
        return mark.at(0.25).scaled(x=(-1) ** number).turned(x=-90, y=heading).at(xs[0], 0, zs[0])

    return join(step(number) for number in range(int(along[-1] / stride)))
