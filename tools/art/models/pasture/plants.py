"""Trees, hedges, grass and flowers."""

from itertools import pairwise

import numpy as np

from ..palette import DARK_WOOD, Paint
from ..shapes import Shape, join, lathe, lump, tube
from ..space import Floats, unit
from . import plan
from .ground import planted, swell
from .paints import BARK, BUTTERCUP, FOLIAGE, HAREBELL, HEDGE, PALE_BARK, WOOL, YOUNG_FOLIAGE


def broadleaf(bark: Paint, leaf: Paint, girth: float, spread: float, seed: int) -> Shape:
    """`girth` is the trunk's radius. No leaf is lower than 5 m, which leaves room for the camera."""
    spine = [(0, -0.6, 0), (0, 0.05, 0), (0, 0.8, 0), (0.06, 2.6, 0.04), (-0.06, 4.6, 0), (0, 7.5, 0)]
    wood = tube(bark, spine, [girth * share for share in (1.5, 1.3, 1, 0.9, 0.85, 0.4)], 8)
    bough = [(0, 4, 0), (0.45 * spread, 5.2, 0), (0.7 * spread, 6.6, 0)]
    wood += tube(bark, bough, [0.55 * girth, 0.4 * girth, 0.2 * girth], 5).round_y(3)
    leaves = lump(leaf, 0.85 * spread, seed, 8).scaled(y=0.8).at(y=8.3)
    for number in range(6):
        clump = lump(leaf, spread * (0.5 if number % 2 else 0.62), seed + number + 1).scaled(y=0.75)
        leaves += clump.at(0.72 * spread, 6.7 + 0.7 * (number % 2)).turned(y=60 * number)
    return wood + leaves


def pasture_tree() -> Shape:
    return broadleaf(BARK, FOLIAGE, 0.55, 2.7, 10)


def pasture_oak() -> Shape:
    return broadleaf(BARK, HEDGE, 0.7, 3.2, 20)


def pasture_birch() -> Shape:
    return broadleaf(PALE_BARK, YOUNG_FOLIAGE, 0.4, 2.2, 30)


def is_ashore(spots: Floats, margin: float) -> Floats:
    x, z = spots.T
    return np.asarray((np.abs(x - plan.stream_x(z)) > margin) | (z < plan.SPRING_Z - 3))


def pasture_hedges() -> Shape:
    """Their faces are on the boundary."""
    dice = np.random.default_rng(5)
    bushes: list[Shape] = []
    for start, end in [*pairwise(np.array(plan.OUTER, dtype=float)), *pairwise(np.array(plan.INNER, dtype=float))]:
        outwards = unit(end - start)[::-1] * (1, -1)
        spots = np.linspace(start, end, round(float(np.linalg.norm(end - start)) / 1.7), endpoint=False) + outwards
        for x, z in spots[is_ashore(spots, 3.6) > 0]:
            paint = FOLIAGE if dice.random() < 0.2 else HEDGE
            bush = lump(paint, dice.uniform(1.25, 1.5), len(bushes), 6).scaled(y=dice.uniform(0.85, 1.15))
            bushes.append(planted(bush.turned(y=dice.uniform(0, 360)).at(y=0.7), x, z))
    return join(bushes)


def pasture_copses() -> Shape:
    """Plain trees beyond the hedges, thickest behind the wood, and low where the sun rises."""
    dice = np.random.default_rng(6)
    spots = dice.uniform((14, -75), (225, 120), (1500, 2))
    (x, z), outside = spots.T, plan.beyond(spots)
    is_wooded = (swell(x, z, 9) > 0.45) | ((x > 135) & (outside < 16)) | ((np.abs(z - 24) < 5) & (x > 66))
    trees: list[Shape] = []
    for x, z in spots[is_wooded & (outside > 3.5) & (outside < 48) & (is_ashore(spots, 6) > 0)]:
        paint = (HEDGE, FOLIAGE, FOLIAGE, YOUNG_FOLIAGE)[len(trees) % 4]
        tree = lathe(BARK, [(0.45, -0.5), (0.25, 3.5)], 5) + lump(paint, 2.3, len(trees)).at(y=4.7)
        tree += lump(paint, 1.5, len(trees) + 1, 5).at(1.6, 3.4)
        trees.append(planted(tree.turned(y=dice.uniform(0, 360)).sized(dice.uniform(0.8, 1.35)), x, z))
    return join(trees)


def blade(paint: Paint, width: float, height: float) -> Shape:
    """A spike with no base."""
    a, b, c, tip = (width, 0, 0), (-width / 2, 0, -width), (-width / 2, 0, width), (0, height, 0)
    return Shape(((paint, np.array([(a, b, tip), (b, c, tip), (c, a, tip)], dtype=float)),))


def is_bare(spots: Floats) -> Floats:
    """On a path, or under the weighing boards."""
    low, high = np.array(plan.BOARDS)
    on_paths = [plan.distance(spots, plan.smoothed(line)) < width + 0.5 for line, width in plan.PATHS]
    return np.asarray(np.any(on_paths, axis=0) | ((spots > low - 0.6) & (spots < high + 0.6)).all(axis=1))


def open_ground(dice: np.random.Generator, tries: int) -> Floats:
    spots = dice.uniform((8, -25), (177, 68), (tries, 2))
    return np.asarray(spots[(plan.beyond(spots) < -0.5) & (is_bare(spots) == 0) & (is_ashore(spots, 3.5) > 0)])


def pasture_tufts() -> Shape:
    dice = np.random.default_rng(7)
    tufts: list[Shape] = []
    for x, z in open_ground(dice, 2300):
        leaf = blade(FOLIAGE if len(tufts) % 3 else YOUNG_FOLIAGE, 0.05, 0.36)
        tuft = leaf.turned(z=-24).at(0.05).round_y(3).turned(y=dice.uniform(0, 120))
        tufts.append(planted(tuft.sized(dice.uniform(0.7, 1.3)).at(y=-0.03), x, z))
    rush = blade(FOLIAGE, 0.05, 1.1).turned(z=-12).at(0.1).round_y(5)
    rush += lathe(DARK_WOOD, [(0.015, 0), (0.015, 0.9), (0.06, 0.95), (0.04, 1.25)], 3)
    for z in dice.uniform(34, 62, 44):
        if abs(z - plan.BRIDGE[1]) > 3:
            x = float(plan.stream_x(z)) + dice.choice([-1, 1]) * dice.uniform(2.4, 3)
            tufts.append(planted(rush.turned(y=dice.uniform(0, 72)), x, z))
    return join(tufts)


def pasture_flowers() -> Shape:
    """In drifts, each of one colour. Harebells keep to the wood."""
    dice = np.random.default_rng(8)
    flowers = []
    for number, middle in enumerate(open_ground(dice, 230)):
        paint = HAREBELL if middle[0] > 134 else (WOOL, BUTTERCUP)[number % 2]
        cup = blade(paint, 0.085, 0.07)
        flower = blade(FOLIAGE, 0.018, 0.26) + cup.at(y=0.22).scaled(y=0.9) + cup.turned(x=180).at(y=0.2)
        spots = middle + dice.normal(0, 0.75, (8, 2))
        for x, z in spots[(is_ashore(spots, 3.2) > 0) & (is_bare(spots) == 0)]:
            flowers.append(planted(flower.turned(y=dice.uniform(0, 120)).sized(dice.uniform(0.8, 1.3)), x, z))
    return join(flowers)
