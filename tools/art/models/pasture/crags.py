"""The rocks that she climbs, in the level's own coordinates. Each follows an invisible block."""

from itertools import pairwise

import numpy as np

from ..palette import Paint
from ..shapes import Shape, join, loft, lump
from ..space import Floats
from .ground import height, planted
from .paints import DARK_FIELDSTONE, FIELDSTONE, GRASS, HEDGE, LEDGE

# From and to in X, the same in Z, and the height of the top.
Extent = tuple[float, float, float, float, float]

TOR: list[Extent] = [(90.5, 94.5, -1.8, 1.8, 2.3), (94.5, 99, -2.5, 2.5, 7.6)]
STREAM: list[Extent] = [(110, 114, 56, 60.5, 1.1), (86.5, 92, 55, 60.5, 1.6)]
CHIMNEY_PIER: Extent = (117.4, 119.8, 56, 60.5, 1.1)
GATE_STEPS: list[Extent] = [(42.5, 46, 37.5, 40.5, 1), (42, 46, 31, 34.5, 4.2), (49, 52.5, 34, 38, 5.4)]


def outline(half_x: float, half_z: float, roughness: float, dice: np.random.Generator) -> Floats:
    """A rectangle with its corners broken off, as X and Z."""
    x, z = half_x, half_z
    half = [(x, -0.3 * z), (x, 0.3 * z), (x, z - 0.45), (x - 0.45, z), (0.3 * x, z), (-0.3 * x, z), (0.45 - x, z)]
    points = np.array([*half, (-x, z - 0.45)])
    return np.asarray(np.vstack([points, -points]) + dice.uniform(-roughness, roughness, (16, 2)))


def bed(paint: Paint, edge: Floats, levels: list[tuple[float, float]]) -> Shape:
    """A level is a height, and the share of its size that the outline has there."""
    return loft(paint, [np.insert(edge * share, 1, y, axis=1) for y, share in levels])


def crag(extent: Extent) -> Shape:
    """Weathered beds of stone, under a pale lip and a cap of turf."""
    west, east, south, north, top = extent
    x, z, half_x, half_z = (west + east) / 2, (south + north) / 2, (east - west) / 2, (north - south) / 2
    dice, foot = np.random.default_rng(round(10 * x)), height(x, z) - 1
    joints = np.linspace(foot, top - 0.28, round((top - foot) / 1.15) + 1)
    joints[1:-1] += dice.uniform(-0.3, 0.3, len(joints) - 2)
    rock = Shape()
    for number, (low, high) in enumerate(pairwise(joints)):
        layer = bed(
            (FIELDSTONE, DARK_FIELDSTONE, FIELDSTONE)[number % 3],
            outline(half_x, half_z, 0.16, dice),
            [(low, 0.9), (low + 0.2, 1.02), (high - 0.25, 1), (high, 0.91)],
        )
        rock += layer.turned(y=dice.uniform(-4, 4))
    lip = outline(half_x, half_z, 0.04, dice)
    rock += bed(LEDGE, lip, [(top - 0.3, 0.96), (top - 0.2, 1.03), (top - 0.06, 1.03), (top, 1)])
    rock += bed(GRASS, outline(half_x - 0.4, half_z - 0.4, 0.15, dice), [(top - 0.05, 1), (top + 0.03, 0.97)])
    scree = (
        planted(lump((DARK_FIELDSTONE, HEDGE, FIELDSTONE)[n % 3], dice.uniform(0.3, 0.55), n, 6), x + out, z + along)
        for n, (out, along) in enumerate(outline(half_x, half_z, 0.2, dice))
    )
    return rock.at(x, 0, z) + join(scree)


def pasture_crags() -> Shape:
    return join(crag(extent) for extent in [*TOR, *STREAM, *GATE_STEPS])


def pasture_chimney_pier() -> Shape:
    """It is apart from the rest, so that it can fade."""
    return crag(CHIMNEY_PIER)
