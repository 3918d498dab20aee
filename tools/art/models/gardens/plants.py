"""Flowers, creepers and what floats. None of it is solid."""

import numpy as np

from ..palette import Paint
from ..shapes import Shape, join, lathe, loft, lump, slab, tube
from ..space import arc, circle
from .paints import BARK, DEEP_LEAF, GRASS, PINK, STEM, SUNNY_LEAF, WISTERIA, YELLOW


def leaf(paint: Paint, size: float) -> Shape:
    """Hangs from the origin, with its rib towards +Z."""
    return loft(
        paint, [[(0, 0, 0)] * 3, [(-0.45, -0.35, 0), (0.45, -0.35, 0), (0, -0.4, 0.16)], [(0, -1, 0)] * 3]
    ).sized(size)


def vine(length: float, seed: int, size: float = 0.55) -> Shape:
    """A trail of leaves down a wall that faces +Z."""
    dice = np.random.default_rng(seed)
    return join(
        leaf(DEEP_LEAF if dice.random() < 0.6 else SUNNY_LEAF, size * (1.2 - 0.5 * drop / length))
        .turned(z=(-1) ** number * dice.uniform(15, 50))
        .at(0.25 * size * np.sin(drop * 1.5 + seed), -drop, 0.02 * (number % 3))
        for number, drop in enumerate(np.arange(0, length, 0.6 * size))
    )


def hanging_vine(length: float, seed: int, size: float = 0.55) -> Shape:
    """With no wall behind them, the leaves need their stem."""
    drops = np.arange(0, length, 0.6 * size)
    stem = [(0.25 * size * np.sin(drop * 1.5 + seed), -drop, 0.0) for drop in drops]
    return vine(length, seed, size) + tube(STEM, stem, 0.08 * size, 3)


def raceme(length: float) -> Shape:
    """A hanging bunch of wisteria."""
    return lathe(WISTERIA, [(0, -1), (0.17, -0.3), (0, 0)], 4).sized(length)


def flower(paint: Paint, height: float) -> Shape:
    head = lathe(paint, [(0, -0.06), (0.13, 0.05), (0, 0.02)], 5).turned(x=20)
    return lathe(DEEP_LEAF, [(0.03, 0), (0, height)], 3) + head.at(y=height)


def fern(size: float) -> Shape:
    return (leaf(DEEP_LEAF, 1).turned(x=-125).round_y(5) + leaf(SUNNY_LEAF, 0.9).turned(x=-155, y=30).round_y(3)).sized(
        size
    )


def turf(radius: float, seed: int) -> Shape:
    """A ragged mat of grass."""
    shares = np.random.default_rng(seed).uniform(0.78, 1, 13)
    edge = [(x * share, y * share) for (x, y), share in zip(circle(radius, 13), shares, strict=True)]
    return slab(GRASS, edge, 0.04 + 0.004 * (seed % 5), 0.04).turned(x=-90)


def clump(radius: float, seed: int) -> Shape:
    """Turf with ferns and flowers on it."""
    dice = np.random.default_rng(seed)
    count = int(7 * radius)
    plants = [
        fern(dice.uniform(0.5, 0.9))
        if n % 5 == 0
        else flower(PINK if (n + seed) % 3 else YELLOW, dice.uniform(0.25, 0.55))
        for n in range(count)
    ]
    return turf(radius, seed) + join(
        plant.at(0.75 * radius * ((n + 0.5) / count) ** 0.5).turned(y=137.5 * n + 40 * seed)
        for n, plant in enumerate(plants)
    )


def shrub(radius: float, seed: int) -> Shape:
    blossom = lathe(PINK, [(0, -0.06), (0.15, 0.04), (0, 0.07)], 4).at(y=1.02)
    blossoms = join(blossom.turned(x=12 + 6 * n, y=137.5 * n) for n in range(12))
    side = lump(SUNNY_LEAF, 0.62, seed + 1, 6).at(0.85, -0.25).turned(y=70 * seed)
    return (lump(DEEP_LEAF, 1, seed) + side + blossoms).at(y=0.55).sized(radius)


def flower_bed() -> Shape:
    return clump(2.6, 1) + shrub(0.7, 2).at(0.5, z=-0.4) + clump(1.4, 3).at(-2.2, z=1)


def cypress() -> Shape:
    tall = lathe(DEEP_LEAF, [(0.3, 0.8), (1, 1.8), (1.05, 3.2), (0.6, 5.4), (0, 7.2)], 7)
    return tube(BARK, [(0, 0, 0), (0, 1.2, 0)], 0.22, 5) + tall + clump(1.5, 4)


def lilies() -> Shape:
    """A raft of pads, 14 m across."""
    dice = np.random.default_rng(5)
    bloom = leaf(PINK, 0.6).turned(x=-125).round_y(6) + lathe(YELLOW, [(0.14, 0), (0, 0.3)], 4)
    raft = Shape()
    for number in range(17):
        outline = [(0.0, 0.0), *arc(dice.uniform(0.5, 1.05), 14, 346, 9)]
        pad = slab(SUNNY_LEAF if number % 3 else DEEP_LEAF, outline, 0.06).turned(x=-90, y=dice.uniform(0, 360))
        pad += bloom.at(y=0.06) if number % 4 == 1 else Shape()
        raft += pad.at(1.6 * number**0.5 + dice.uniform(0, 0.5)).turned(y=137.5 * number)
    return raft
