"""Small shapes that several models share."""

from itertools import pairwise
from math import atan2, degrees, dist

from .palette import CREAM, FLAME, Paint
from .shapes import Outline, Shape, box, drum, join, lathe, loft, slab, symmetric
from .space import arc


def crown_badge(paint: Paint, width: float, depth: float = 0.03) -> Shape:
    """The king's device, facing +Z and centred on the origin."""
    points = slab(paint, symmetric([(0.36, -0.2), (0.5, 0.3), (0.22, 0.04), (0, 0.42)]), depth)
    rim = box(paint, 0.72, 0.11, depth).at(y=-0.37, z=depth / 2)
    return (points + rim).scaled(width, width)


def diamond(paint: Paint, width: float, height: float, depth: float, taper: float = 0.0) -> Shape:
    return slab(paint, [(width / 2, 0), (0, height / 2), (-width / 2, 0), (0, -height / 2)], depth, taper)


def star(paint: Paint, outer: float, inner: float, points: int, depth: float, taper: float = 0.0) -> Shape:
    rays = arc(1, 90, 450, 2 * points + 1)[:-1]
    radii = [outer, inner] * points
    return slab(paint, [(x * radius, y * radius) for (x, y), radius in zip(rays, radii, strict=True)], depth, taper)


def gem(paint: Paint, radius: float) -> Shape:
    """A brilliant with its table up and its girdle at the origin."""
    return lathe(paint, [(0, -0.9 * radius), (radius, 0), (0.6 * radius, 0.5 * radius)], 6)


def flame(height: float) -> Shape:
    return lathe(FLAME, [(0.1, 0), (0.3, 0.25), (0.2, 0.55), (0, 1)], 5).sized(height)


def candle(height: float, radius: float = 0.05) -> Shape:
    return drum(CREAM, radius, height, 6) + flame(3.6 * radius).at(y=height + 0.01)


def sector(paint: Paint, inner: float, outer: float, start: float, end: float, depth: float) -> Shape:
    """Part of a flat ring in XY, from Z = 0 to `depth`, between two angles from +X."""
    corners = ((inner, 0.0), (outer, 0.0), (outer, depth), (inner, depth))
    rays = arc(1, start, end, 2 + int(abs(end - start) / 12))
    return loft(paint, [[(x * radius, y * radius, z) for radius, z in corners] for x, y in rays])


def stroke(paint: Paint, points: Outline, width: float, depth: float) -> Shape:
    """A line through points in XY, from Z = 0 to `depth`."""

    def bar(start: tuple[float, float], end: tuple[float, float]) -> Shape:
        heading = degrees(atan2(start[0] - end[0], end[1] - start[1]))
        upright = box(paint, width, dist(start, end) + width * 0.6, depth).at(y=-width * 0.3, z=depth / 2)
        return upright.turned(z=heading).at(*start)

    return join(bar(start, end) for start, end in pairwise(points))
