"""Where things lie, as X and Z in the level. The course goes out along +X, turns in the wood, and comes back."""

from itertools import pairwise

import numpy as np

from ..space import Floats

Spot = tuple[float, float]

# The outer hedge and the hedge round the ridge in the middle. Both pinch in at a fence, so that it makes no corner.
OUTER: list[Spot] = [(8, -10), (17, -20), (34, -25), (50, -23), (62, -16), (74, -23), (95, -25), (118, -21), (140, -22)]
OUTER += [(160, -15), (173, 0), (177, 22), (173, 44), (160, 61), (140, 68), (116, 66), (104, 60), (96, 60), (84, 67)]
OUTER += [(66, 67), (52, 59), (40, 66), (22, 66), (12, 60), (8, 50)]
INNER: list[Spot] = [(22, 23), (38, 25), (52, 33), (66, 27), (84, 27), (96, 33), (104, 33), (114, 29), (130, 30)]
INNER += [(137, 24), (132, 17), (116, 16), (96, 20), (76, 20), (62, 14), (48, 19), (32, 20), (22, 21)]
BOUNDARY: list[Spot] = [*OUTER, (8, 23), *INNER, (8, 21)]

# Each runs from the hedge to the gap.
FENCES: list[tuple[Spot, Spot]] = [((62, -16.5), (64, -3.15)), ((62, 14.5), (64, 1.15))]
FENCES += [((52, 32.5), (50, 43.85)), ((52, 59.5), (50, 48.15))]

TRACK: list[Spot] = [(7, 2.5), (14, 2.5), (26, 0), (40, 2), (54, -1), (64, -1), (74, -1), (86, 0), (96, -6), (107, -10)]
TRACK += [(118, -2), (130, 1), (143, -2), (154, 4), (153, 16), (162, 26), (158, 38), (146, 42), (138, 51), (124, 50)]
TRACK += [(111, 46), (100, 46), (89, 46), (77, 42), (63, 46), (50, 46), (40, 46), (29, 46)]
WAY_OUT: list[Spot] = [(40, 46), (36, 39), (30, 35.5), (20, 35.5), (7, 35.5)]
WAY_BACK: list[Spot] = [(15, 35.5), (15.5, 31), (16, 27), (16, 22), (16, 14), (14, 2.5)]
# Each with half of its width.
PATHS = [(TRACK, 1.15), (WAY_OUT, 1.3), (WAY_BACK, 0.45)]

HUT: Spot = (29, -11)
FOLD: Spot = (24, 46)
BRIDGE: Spot = (100, 46)
SPRING_Z = 31
BANK_HEIGHT = -6.0

# The middle of the clover and half of its size, and the walls of its paddock, whose gap faces -X.
CLOVER: tuple[Spot, Spot] = ((105.5, -17.3), (5, 5.3))
PADDOCK: list[tuple[Spot, Spot]] = [((100, -24.6), (100, -16.6)), ((100, -13.4), (100, -11.2))]
PADDOCK += [((100, -11.5), (111, -11.5)), ((111, -11.2), (111, -22.8))]
# The boards before the gate, from corner to corner.
BOARDS: tuple[Spot, Spot] = ((56, 39), (70, 53))
# The Z of each doorway in the castle's wall.
DOORS = (2.5, 35.5)


def stream_x(z: Floats) -> Floats:
    return np.asarray(BRIDGE[0] + 1.6 * np.sin((z - BRIDGE[1]) / 8) ** 3)


def smoothed(line: list[Spot]) -> Floats:
    """Cuts its corners twice over."""
    points = np.array(line, dtype=float)
    for _ in range(2):
        cuts = [one + (other - one) * share for one, other in pairwise(points) for share in (0.25, 0.75)]
        points = np.array([points[0], *cuts, points[-1]])
    return points


def distance(spots: Floats, line: list[Spot] | Floats) -> Floats:
    corners = np.array(line, dtype=float)
    offsets, runs = spots[:, None] - corners[:-1], np.diff(corners, axis=0)
    shares = np.clip((offsets * runs).sum(axis=2) / (runs**2).sum(axis=1), 0, 1)
    return np.asarray(np.linalg.norm(offsets - shares[..., None] * runs, axis=2).min(axis=1))


def beyond(spots: Floats) -> Floats:
    """How far each lies outside the boundary; negative inside."""
    loop, (x, z) = [*BOUNDARY, BOUNDARY[0]], spots.T
    inside = np.zeros(len(spots), dtype=bool)
    for (x0, z0), (x1, z1) in pairwise(loop):
        if z0 != z1:
            inside ^= ((z0 > z) != (z1 > z)) & (x < x0 + (z - z0) * (x1 - x0) / (z1 - z0))
    return np.where(inside, -1, 1) * distance(spots, loop)
