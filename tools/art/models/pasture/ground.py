"""The hillside's surface, and the track that lies on it."""

from functools import cache
from itertools import pairwise

import numpy as np

from ..shapes import Shape, face_normals
from ..space import Floats, unit
from . import plan
from .paints import DRY_GRASS, EARTH, GRASS, LUSH_GRASS, PATH

# X, Z, height and radius.
HILLS = [(42, -14, 1.2, 11), (84, -15, 4.2, 10), (85, 12, 2.8, 9), (107, 6, 4.8, 11), (124, -14, 3.4, 9)]
HILLS += [(166, 8, 1.6, 11), (146, 28, 1.4, 10), (150, 56, 2, 11), (73, 59, 2.6, 10)]
# Level ground: X, Z, radius and height.
TERRACES = [(6, 2.5, 8, 0), (15, 22, 7, 0), (*plan.HUT, 4, 1.3), (*plan.FOLD, 10, 0)]
# The bed is a V too steep to stand in, between the grid's columns on either side of the stream's own.
BED_DEPTH = 3.2


def ease(values: Floats, start: float, end: float) -> Floats:
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def swell(x: Floats, z: Floats, length: float) -> Floats:
    """Smooth and irregular, from -1 to 1."""
    x, z = x / length, z / length
    return np.asarray((np.sin(x + 1.3 * np.sin(0.7 * z)) + np.sin(1.1 * z + 2 + 1.2 * np.sin(0.6 * x))) / 2)


def lie_of_the_land(x: Floats, z: Floats) -> Floats:
    out = np.interp(x, [16, 44, 64, 100, 140, 177], [0, 1.6, 0.8, -1.5, -3.2, -4])
    back = np.interp(x, [36, 52, 90, 110, 140, 177], [0, -1.3, -6, -6, -4, -4])
    y = out + (back - out) * ease(z, 14, 34) + 0.35 * swell(x, z, 4.5)
    for hill_x, hill_z, rise, radius in HILLS:
        y += rise * np.exp(-((x - hill_x) ** 2 + (z - hill_z) ** 2) / radius**2)
    outside = plan.beyond(np.column_stack([x, z]))
    y += 2 * ease(outside, 1, 7) + ease(outside, 6, 40) * (1 + 6 * swell(x, z, 17))
    for middle_x, middle_z, radius, level in TERRACES:
        y += (level - y) * ease(np.hypot(x - middle_x, z - middle_z), radius + 8, radius)
    valley = ease(np.abs(x - plan.stream_x(z)), 18, 6.5) * ease(z, plan.SPRING_Z - 7, plan.SPRING_Z - 1)
    y += (plan.BANK_HEIGHT - y) * valley
    # Under the castle it keeps clear of the vestibule's floor.
    return np.where(x < 7, -1.5, y * ease(x, 5, 16))


@cache
def surface() -> Floats:
    """Triangles of about 3 m in the pasture, and larger ones round it."""
    columns = [-130, -60, 0, *range(7, 185, 3), 190, 198, 208, 220, 235, 255, 280]
    rows = [-130, -105, -85, -70, -57, -46, -38, *range(-32, 75, 3), 79, 87, 98, 110, 125, 145, 170]
    x, z = np.meshgrid(np.array(columns, dtype=float), np.array(rows, dtype=float), indexing="ij")
    in_bed = (x == plan.BRIDGE[0]) & (z > plan.SPRING_Z)
    dice = np.random.default_rng(1)
    jitter = dice.uniform(-0.7, 0.7, (2, *x.shape)) * ((x > 7) & (np.abs(x - plan.BRIDGE[0]) > 4))
    x = x + jitter[0] + (plan.stream_x(z) - plan.BRIDGE[0]) * ease(np.abs(x - plan.BRIDGE[0]), 18, 3)
    z = z + jitter[1]
    y = lie_of_the_land(x.ravel(), z.ravel()).reshape(x.shape) - BED_DEPTH * in_bed
    grid = np.stack([x, y, z], axis=2)
    faces: list[tuple[Floats, Floats, Floats]] = []
    for column, row in np.ndindex(len(columns) - 1, len(rows) - 1):
        a, b, c, d = grid[column, row], grid[column, row + 1], grid[column + 1, row + 1], grid[column + 1, row]
        faces += [(a, b, c), (a, c, d)] if dice.random() < 0.5 else [(a, b, d), (b, c, d)]
    return np.array(faces)


def side(start: Floats, end: Floats, points: Floats) -> Floats:
    """Positive for points on the inner side of a triangle's edge, seen from above. All are as X and Z."""
    run, offset = end - start, points - start
    return np.asarray(run[..., 1] * offset[..., 0] - run[..., 0] * offset[..., 1])


def near(spots: Floats) -> Floats:
    """The triangles whose bounds overlap those of the spots."""
    low, high = bounds()
    return np.asarray(surface()[((low <= spots.max(axis=0)) & (high >= spots.min(axis=0))).all(axis=1)])


@cache
def bounds() -> tuple[Floats, Floats]:
    flat = surface()[..., ::2]
    return flat.min(axis=1), flat.max(axis=1)


def lifted(face: Floats, spots: Floats) -> Floats:
    """The points of a triangle's plane above the spots."""
    normal = np.cross(face[1] - face[0], face[2] - face[0])
    return np.insert(spots, 1, face[0, 1] - (spots - face[0, ::2]) @ normal[::2] / normal[1], axis=1)


def height(x: float, z: float) -> float:
    spot = np.array([[x, z]], dtype=float)
    faces = near(spot)
    flat = faces[..., ::2]
    depths = side(flat, np.roll(flat, -1, axis=1), spot).min(axis=1)
    return float(lifted(faces[np.argmax(depths)], spot)[0, 1])


def planted(shape: Shape, x: float, z: float) -> Shape:
    return shape.at(x, height(x, z), z)


def painted(faces: Floats) -> Shape:
    x, _, z = faces.mean(axis=1).T
    shade = swell(x, z, 6) + np.random.default_rng(2).uniform(-0.25, 0.25, len(faces))
    is_bed = faces[..., 1].min(axis=1) < plan.BANK_HEIGHT - 2
    kinds = np.where(is_bed & (np.abs(x - plan.BRIDGE[0]) < 5), 3, np.digitize(shade, [-0.3, 0.3]))
    return Shape(tuple((paint, faces[kinds == n]) for n, paint in enumerate([LUSH_GRASS, GRASS, DRY_GRASS, EARTH])))


def pasture_ground() -> Shape:
    """All that can be walked on, and a margin under the hedges."""
    return painted(surface()[plan.beyond(surface().mean(axis=1)[:, ::2]) < 3])


def pasture_surround() -> Shape:
    return painted(surface()[plan.beyond(surface().mean(axis=1)[:, ::2]) >= 3])


def draped(outline: Floats) -> list[Floats]:
    """Cuts a convex outline along the ground's edges, and lays each piece on its triangle."""
    pieces = []
    for face in near(outline):
        corners = list(outline)
        for start, end in pairwise([*face[:, ::2], face[0, ::2]]):
            kept = []
            for one, other in pairwise(corners + corners[:1]):
                here, there = side(start, end, one), side(start, end, other)
                kept += [one] if here >= 0 else []
                kept += [one + (other - one) * here / (here - there)] if here * there < 0 else []
            corners = kept
        if len(corners) >= 3:
            first, *rest = lifted(face, np.array(corners))
            pieces += [np.array([first, one, other]) for one, other in pairwise(rest)]
    return pieces


def pasture_track() -> Shape:
    pieces = []
    for line, width in plan.PATHS:
        middle = plan.smoothed(line)
        across = unit(np.gradient(middle, axis=0))[:, ::-1] * (1, -1)
        across *= width * np.random.default_rng(3).uniform(0.8, 1.2, (len(middle), 1))
        for (a, b), (d, c) in pairwise(zip(middle + across, middle - across, strict=True)):
            pieces += draped(np.array([a, b, c, d]))
    faces = np.array(pieces)
    is_dry = faces[..., 1].min(axis=1) > plan.BANK_HEIGHT - 0.4
    return Shape(((PATH, faces[is_dry & (face_normals(faces)[:, 1] > 1e-5)]),)).at(y=0.03)
