"""The streets, the harbour, and the country and sea that lie round them."""

from itertools import pairwise, product

import numpy as np

from ..palette import Paint
from ..shapes import Shape, box, drum, join, lathe, loft, lump, slab
from ..space import Floats, Vector
from . import plan
from .masonry import firm, patches, spire, unseen
from .paints import (
    COBBLES,
    CORN,
    CRAG,
    DARK_CRAG,
    FAR_HILL,
    FAR_SEA,
    FLAGS,
    GLITTER,
    GROVE,
    HAZE,
    HAZY_SEA,
    LIVERY,
    MEADOW,
    PLASTER,
    RIPPLE,
    SANDSTONE,
    SEA,
    SWELL,
    TILE,
    TIMBER,
    TRIM,
)

ALONG = np.linspace(plan.QUAY, plan.CASTLE + 8, 46)


def winding(across: float, y: float, z: float) -> Vector:
    return across + plan.bend(z), y, z


def tile(left: float, right: float, near: float, far: float) -> list[Vector]:
    return [winding(left, 0, near), winding(left, 0, far), winding(right, 0, far), winding(right, 0, near)]


def streets() -> Shape:
    paving: list[tuple[Paint, list[Vector]]] = []
    shape = Shape()
    for side, (row, (near, far)) in product((-1, 1), enumerate(pairwise(ALONG))):
        edges = np.sort(side * np.linspace(plan.BANK, plan.TOWN_WALL, 25))
        paving += [
            (FLAGS if (row + n) % 2 else COBBLES, tile(*pair, near, far)) for n, pair in enumerate(pairwise(edges))
        ]
        shape += unseen(patches([(FLAGS, tile(edges[0], edges[-1], near, far))]))
        for across, top in (plan.BANK, 0.5), (plan.TOWN_WALL, 9 + row % 2 * 1.5):
            section = [(-1, -5), (1, -5), (1, top), (-1, top)]
            rings = [[winding(side * across + x, y, z) for x, y in section] for z in (near, far)]
            shape += firm(loft(SANDSTONE if row % 2 else PLASTER, rings))
        if row % 6 == 0:
            bastion = firm(drum(SANDSTONE, 4.5, 20).at(y=-4)) + spire(TILE, 5.6, 9).at(y=16)
            shape += bastion.at(*winding(side * plan.TOWN_WALL, 0, near))
    for side, n in product((-1, 1), range(20)):
        stone = box(SANDSTONE if n % 2 else PLASTER, 11.75, 5.6, 2).at(y=-5)
        shape += firm(stone.at(*winding(side * (plan.BANK + 11.75 * (n + 0.5)), 0, plan.QUAY)))
    return shape + patches(paving)


def ship() -> Shape:
    ribs = [(-14, 3, 5), (-8, 4.5, 3.5), (6, 4.5, 3.5), (16, 0.3, 5.5)]
    hull = loft(TIMBER, [[(-x / 2, -1, z), (x / 2, -1, z), (x, y, z), (-x, y, z)] for z, x, y in ribs])
    sails = slab(TRIM, [(-6, 8), (6, 8), (5, 16), (-5, 16)], 0.8, 0.2) + slab(
        TRIM, [(-4.5, 17), (4.5, 17), (3, 23), (-3, 23)], 0.8, 0.2
    )
    mast = drum(TIMBER, 0.4, 27, 5) + sails.at(z=0.3) + slab(LIVERY, [(0, 24.5), (5, 25.7), (0, 27)], 0.2)
    return firm(hull + mast.at(z=5) + mast.sized(0.85).at(z=-6))


def harbour() -> Shape:
    def pier(x: float, length: int) -> Shape:
        return join(
            firm(box(PLASTER if n % 2 else SANDSTONE, 9, 6, 8).at(x, -5, plan.QUAY - 5 - 8 * n)) for n in range(length)
        )

    moorings = [
        (168, -222, 180),
        (96, -226, 170),
        (-50, -240, 130),
        (-185, -225, 200),
        (60, -420, 120),
        (-260, -480, 250),
    ]
    ships = join(ship().turned(y=heading).at(x, plan.WATER, z) for x, z, heading in moorings)
    return pier(-115, 6) + pier(70, 4) + pier(150, 5) + ships


def faceted(grid: Floats) -> Floats:
    """The triangles between the points of a grid, facing up if its rows run along +X and follow each other along +Z."""
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    return np.stack([np.stack([a, b, c], axis=2), np.stack([a, c, d], axis=2)], axis=2).reshape(-1, 3, 3)


def painted(faces: Floats, paints: list[Paint], choice: Floats) -> Shape:
    picks = np.clip(choice.astype(int), 0, len(paints) - 1)
    return Shape(tuple((paint, faces[picks == n]) for n, paint in enumerate(paints) if np.any(picks == n)))


def sea() -> Shape:
    """It pales with distance, which stands in for haze."""
    dice = np.random.default_rng(2)
    steps = np.sinh(np.linspace(-2.6, 2.6, 57)) * 210
    x, z = np.meshgrid(steps, steps[:40] - 100)
    grid = np.stack([x, np.full_like(x, plan.WATER), z], axis=2)
    grid[..., ::2] += dice.uniform(-6, 6, (*x.shape, 2))
    faces = faceted(grid)
    away = np.linalg.norm(faces.mean(axis=1), axis=1) + dice.uniform(-50, 50, len(faces))
    shades = np.where(away < 520, dice.integers(2, size=len(faces)), 2 + (away - 520) / 230)
    water = painted(faces, [SEA, SWELL, FAR_SEA, HAZY_SEA, HAZE], shades)
    places = [(dice.uniform(-420, 420), dice.uniform(-520, plan.QUAY - 6)) for _ in range(520)]
    places += [(plan.bend(z) + dice.uniform(-9, 9), z) for z in range(-190, 225, 5)]
    ripples = [
        (
            GLITTER if n % 3 == 0 else RIPPLE,
            [(x - 4, -2.6, z), (x, -2.6, z + 0.7), (x + 4, -2.6, z), (x, -2.6, z - 0.7)],
        )
        for n, (x, z) in enumerate(places)
    ]
    return water + patches(ripples) + unseen(box(SEA, 1000, 2, 1000).at(y=plan.WATER - 2))


def fields(side: int) -> Shape:
    """Level by the town wall, and rising farther off."""
    dice = np.random.default_rng(side + 1)
    out, z = np.meshgrid(np.arange(24) ** 1.35 * 14, np.concatenate([np.arange(-732, plan.QUAY, 30), ALONG[::3]]))
    rolling = np.clip(out - 90, 0, None) * (0.07 + 0.035 * np.sin(out / 70 + side) * np.sin(z / 60))
    inland = np.clip((z - plan.QUAY + 30 + np.clip(out - 80, 0, None) * 0.7) / 30, 0, 1)
    x = side * (plan.TOWN_WALL + out) + np.vectorize(plan.bend)(z)
    grid = np.stack([x, (rolling + 7) * inland - 7, z], axis=2)
    faces = faceted(grid[:, ::side])
    crops = np.repeat(dice.integers(3, size=len(faces) // 2), 2)
    crops = np.where(np.abs(faces[:, 0, 0]) + dice.uniform(0, 120, len(faces)) > 880, 3, crops)
    dry = faces[..., 1].max(axis=1) > plan.WATER
    shape = firm(painted(faces[dry], [MEADOW, CORN, GROVE, FAR_HILL], crops[dry].astype(float)))
    for point in grid[(out > 90) & (out < 450) & (inland == 1)]:
        if dice.random() < 0.7:
            shape += firm(lathe(GROVE, [(5, -2), (5.5, 4), (0, dice.uniform(13, 20))], 5).at(*point))
    return shape


def cliff() -> Shape:
    """Low where the castle sits on it, and a wall of rock to either side and behind."""
    dice = np.random.default_rng(5)
    across = np.sinh(np.linspace(-2.2, 2.2, 81)) * 280
    flank = np.clip((np.abs(across) - 100) / 45, 0, 1)
    brow = 54 + flank * (92 + 12 * np.sin(across / 47))
    rows = [(brow * share - 5, plan.CASTLE - 12 + share * (14 + 14 * flank)) for share in np.linspace(0, 1, 8)]
    crest = 225 + 45 * np.sin(across / 110 + 1)
    rows += [(brow + (crest - brow) * n**0.7, np.full_like(brow, 335 + 225 * n)) for n in np.linspace(0, 1, 7)]
    grid = np.stack([np.stack([across, y, z], axis=1) for y, z in rows])
    grid += dice.uniform(-3.5, 3.5, grid.shape)
    faces = faceted(grid)
    shades = np.where(faces[..., 2].mean(axis=1) > 285, 2, 0) + dice.integers(2, size=len(faces))
    return firm(painted(faces, [CRAG, DARK_CRAG, GROVE, MEADOW], shades.astype(float)))


def islands() -> Shape:
    places = [
        (-150, -900, 130, 40),
        (420, -820, 170, 62),
        (250, -1050, 120, 48),
        (-1050, -700, 240, 90),
        (1050, -680, 240, 100),
    ]
    return join(
        lump(FAR_HILL, 1, n, 12).scaled(size * 1.3, rise * 2, size * 0.8).at(x, -1.1 * rise, z)
        for n, (x, z, size, rise) in enumerate(places)
    )


def land() -> Shape:
    return streets() + harbour() + sea() + fields(-1) + fields(1) + cliff() + islands()
