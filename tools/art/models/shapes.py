"""Closed, faceted solids, and the ways to place and join them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .palette import Paint
from .space import Floats, Vector, circle, rotation, unit, vector

Outline = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Shape:
    """Painted triangles, each part an array of n by 3 corners by 3 coordinates, anticlockwise from outside."""

    parts: tuple[tuple[Paint, Floats], ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + other.parts)

    def warped(self, move: Callable[[Floats], Floats]) -> "Shape":
        """`move` takes and gives a list of points."""
        return Shape(tuple((paint, move(faces.reshape(-1, 3)).reshape(-1, 3, 3)) for paint, faces in self.parts))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.warped(lambda points: points + (x, y, z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.warped(lambda points: points @ rotation(x, y, z).T)

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Shape":
        winding = -1 if x * y * z < 0 else 1
        return Shape(tuple((paint, faces[:, ::winding] * (x, y, z)) for paint, faces in self.parts))

    def sized(self, factor: float) -> "Shape":
        return self.scaled(factor, factor, factor)

    def paired(self) -> "Shape":
        """With its mirror image on the other side of X."""
        return self + self.scaled(x=-1)

    def front_and_back(self) -> "Shape":
        return self + self.scaled(z=-1)

    def round_y(self, count: int) -> "Shape":
        return join(self.turned(y=360 * step / count) for step in range(count))

    def round_z(self, count: int) -> "Shape":
        return join(self.turned(z=360 * step / count) for step in range(count))


def join(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def face_normals(faces: Floats) -> Floats:
    """Each as long as twice its triangle's area."""
    return np.asarray(np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]))


def solid(paint: Paint, faces: Floats) -> Shape:
    """Drops triangles with no area, and turns a solid that is inside out."""
    faces = faces[np.linalg.norm(face_normals(faces), axis=1) > 1e-8]
    is_inside_out = np.sum(face_normals(faces) * faces[:, 0]) < 0
    return Shape(((paint, faces[:, ::-1] if is_inside_out else faces),))


def lid(ring: Floats) -> list[Floats]:
    if len(ring) <= 4:
        return [np.array([ring[0], one, other]) for one, other in pairwise(ring[1:])]
    return [np.array([ring.mean(axis=0), one, other]) for one, other in pairwise([*ring, ring[0]])]


def loft(paint: Paint, rings: Sequence[Sequence[Vector] | Floats], looped: bool = False) -> Shape:
    """A skin over rings of as many points each. The middle of an end ring must see all of that ring."""
    grid = np.array(rings, dtype=float)
    faces = [] if looped else lid(grid[0][::-1]) + lid(grid[-1])
    for lower, upper in pairwise([*grid, grid[0]] if looped else grid):
        for this in range(len(lower)):
            faces += [np.array([lower[this - 1], lower[this], upper[this]])]
            faces += [np.array([lower[this - 1], upper[this], upper[this - 1]])]
    return solid(paint, np.array(faces))


def box(paint: Paint, width: float, height: float, depth: float, bevel: float = 0.0) -> Shape:
    """Standing on the origin."""

    def ring(y: float, inset: float) -> list[Vector]:
        x, z = width / 2 - inset, depth / 2 - inset
        if bevel == 0:
            return [(x, y, z), (-x, y, z), (-x, y, -z), (x, y, -z)]
        cut = bevel - inset
        half = [(x, z - cut), (x - cut, z), (cut - x, z), (-x, z - cut)]
        return [(side * across, y, side * along) for side in (1, -1) for across, along in half]

    if bevel == 0:
        return loft(paint, [ring(0, 0), ring(height, 0)])
    return loft(paint, [ring(0, bevel), ring(bevel, 0), ring(height - bevel, 0), ring(height, bevel)])


def lathe(paint: Paint, profile: Outline, sides: int = 8, looped: bool = False) -> Shape:
    """Turns pairs of radius and height about Y. A looped profile makes a ring."""
    return loft(paint, [[(x, y, z) for x, z in circle(radius, sides)] for radius, y in profile], looped)


def drum(paint: Paint, radius: float, height: float, sides: int = 8, bevel: float = 0.0) -> Shape:
    """Standing on the origin, with its upper edge bevelled."""
    return lathe(paint, [(radius, 0), (radius, height - bevel), (radius - bevel, height)], sides)


def band(paint: Paint, inner: float, outer: float, height: float, sides: int = 12) -> Shape:
    """A flat-sided ring about Y, centred on the origin."""
    low, high = -height / 2, height / 2
    return lathe(paint, [(inner, low), (outer, low), (outer, high), (inner, high)], sides, looped=True)


def torus(paint: Paint, radius: float, thickness: float, sides: int = 12, facets: int = 5) -> Shape:
    return lathe(paint, [(radius + out, up) for out, up in circle(thickness, facets)], sides, looped=True)


def ball(paint: Paint, radius: float, sides: int = 8) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe(paint, [(radius * np.sin(angle), -radius * np.cos(angle)) for angle in angles], sides)


def slab(paint: Paint, outline: Outline, depth: float, taper: float = 0.0) -> Shape:
    """An outline in XY, from Z = 0 to `depth`. Its front shrinks by the share `taper`, which bevels it."""
    back = np.array([(x, y, 0.0) for x, y in outline])
    return loft(paint, [back, back + (back.mean(axis=0) - back) * taper + (0, 0, depth)])


def tube(paint: Paint, path: Sequence[Vector], radii: float | Sequence[float], sides: int = 6) -> Shape:
    points = np.array(path, dtype=float)
    headings = unit(np.gradient(points, axis=0))
    across = vector((1, 0, 0) if abs(headings[0, 0]) < 0.7 else (0, 0, 1))
    rings = []
    for point, heading, radius in zip(points, headings, np.broadcast_to(radii, len(points)), strict=True):
        # Carried on from the last ring, so that the tube does not twist.
        across = unit(across - heading * (across @ heading))
        rings.append([point + across * u + np.cross(heading, across) * v for u, v in circle(radius, sides)])
    return loft(paint, rings)


def lump(paint: Paint, radius: float, seed: int, sides: int = 7) -> Shape:
    """A ball pushed out of true by smooth waves, so that corners which met still meet."""
    waves = np.random.default_rng(seed).uniform(-4, 4, (3, 3))
    return ball(paint, 1, sides).warped(lambda points: (points + 0.11 * np.sin(points @ waves + seed)) * radius)


def symmetric(half: Outline) -> list[tuple[float, float]]:
    """Completes the right half of an outline."""
    return [*half, *((-x, y) for x, y in reversed(half) if x != 0)]
