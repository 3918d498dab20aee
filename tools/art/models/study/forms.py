"""Small shapes that the study's models share."""

import numpy as np

from ..ornaments import candle
from ..palette import BRASS, Paint
from ..shapes import Outline, Shape, join, lathe, slab, symmetric
from ..space import circle


def patch(paint: Paint, outline: Outline) -> Shape:
    """A convex, anticlockwise outline in XY with no thickness, seen from +Z alone."""
    corners = [(x, y, 0.0) for x, y in outline]
    return Shape(((paint, np.array([[corners[0], *corners[n : n + 2]] for n in range(1, len(corners) - 1)])),))


def oblong(width: float, height: float) -> Outline:
    return symmetric([(width / 2, -height / 2), (width / 2, height / 2)])


def lozenge(width: float, height: float) -> Outline:
    return [(width / 2, 0), (0, height / 2), (-width / 2, 0), (0, -height / 2)]


def oval(width: float, height: float, sides: int = 14) -> Outline:
    return [(x * width, y * height) for x, y in circle(0.5, sides)]


def panel(paint: Paint, width: float, height: float, depth: float = 0.02) -> Shape:
    """Raised, with a bevel of the same width all round. It is centred on the origin and faces +Z."""
    flat = slab(paint, oblong(width, height), depth)
    return flat.warped(lambda points: points - np.sign(points) * (1.5, 1.5, 0) * points[:, 2:])


def layers(*shapes: Shape, gap: float = 0.002) -> Shape:
    """Flat shapes, each a little in front of the last."""
    return join(shape.at(z=gap * number) for number, shape in enumerate(shapes, 1))


def turned_leg(paint: Paint, height: float, radius: float = 0.045) -> Shape:
    profile = [(0.6, 0), (0.9, 0.06), (0.5, 0.12), (0.8, 0.5), (1.2, 0.68), (0.6, 0.78), (1, 0.84), (1, 1)]
    return lathe(paint, [(out * radius, up * height) for out, up in profile])


def four_legs(paint: Paint, width: float, height: float, depth: float, radius: float = 0.045) -> Shape:
    return turned_leg(paint, height, radius).at(width / 2, 0, depth / 2).paired().front_and_back()


def candlestick() -> Shape:
    stick = lathe(BRASS, [(0.065, 0), (0.015, 0.035), (0.028, 0.1), (0.012, 0.15), (0.04, 0.19)])
    return stick + candle(0.15, 0.017).at(y=0.19)
