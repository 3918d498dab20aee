"""Small shapes that several models share."""

from .palette import CREAM, FLAME, Paint
from .shapes import Shape, box, drum, lathe, slab, symmetric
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
