"""The blocks of houses, and the arches between them."""

from itertools import pairwise
from math import dist

import numpy as np

from ..palette import Paint
from ..shapes import Shape, box, join
from . import plan
from .masonry import STOREY, archway, dome, facade, firm, lancet, roof, spire, storeys, unseen, without_lids
from .paints import COPPER, LAMPLIGHT, OCHRE, PLASTER, ROSE, SANDSTONE, SHINGLE, TILE, TIMBER, TRIM

# Each quarter has its own walls and roofs, so that one can tell where one is.
QUARTERS = {
    "mill": ((0, 0), [PLASTER, OCHRE, OCHRE], [TILE, TILE, SHINGLE]),
    "scholars": ((4, 0), [PLASTER, PLASTER, ROSE], [SHINGLE, SHINGLE, COPPER]),
    "harbour": ((0, 4), [PLASTER, ROSE, OCHRE], [COPPER, COPPER, TILE]),
    "fair": ((4, 4), [ROSE, PLASTER, OCHRE], [TILE, SHINGLE, TILE]),
}
# Over the streets that run towards the sea, and over those that cross them.
ARCHES_ALONG = [(0.5, 3), (1.5, 2), (2.5, 4), (4.5, 2), (5.5, 0), (6.5, 2), (5.5, 6), (2.5, 0)]
ARCHES_ACROSS = [(1, 3.5), (2, 2.5), (5, 1.5), (7, 3.5), (4, 5.5), (6, 5.5)]
DEPTH = plan.BLOCK / 2


def house(wall: Paint, tiles: Paint, width: float, floors: int, hidden: list[int], dice: np.random.Generator) -> Shape:
    """Its gable faces +Z. `hidden` is how many floors its neighbours cover on each side, anticlockwise from there."""
    height, rise = floors * STOREY + 1, min(width * dice.uniform(0.7, 0.95), 13)
    panel = TIMBER if dice.random() < 0.45 else wall
    shape = unseen(box(wall, width, height, DEPTH))
    for side, (across, out) in enumerate([(width, DEPTH), (DEPTH, width)] * 2):
        if hidden[side] < floors:
            shape += (
                facade(wall, panel, across, hidden[side] * STOREY, height - 1, dice).at(z=out / 2).turned(y=90 * side)
            )
    shape += box(TRIM, width + 0.5, 1, DEPTH + 0.5).at(y=height - 1)
    shape += without_lids(box(TIMBER, width + 0.4, 0.5, DEPTH + 0.4)).at(y=STOREY + dice.uniform(0, 0.5))
    top = roof(tiles, wall, width, rise, DEPTH) + lancet(LAMPLIGHT, 2, 3.4, 0.3).at(0, rise * 0.2, DEPTH / 2)
    top += firm(box(SANDSTONE, 1.5, rise * 0.7, 2).at(width * 0.24, rise * 0.3, dice.uniform(-6, 6)))
    return shape + top.at(y=height)


def turret(wall: Paint, tiles: Paint, dice: np.random.Generator) -> Shape:
    height = dice.uniform(39, 44)
    shaft = storeys(wall, 10, height, 10, int(dice.integers(999)))
    if dice.random() < 0.45:
        return shaft + (dome(COPPER, 5.2, 8) + spire(tiles, 1.2, 6, 4).at(y=4.8)).at(y=height)
    return shaft + spire(tiles, 7.8, 14, 4).at(y=height)


def block(column: int, row: int, walls: list[Paint], roofs: list[Paint]) -> Shape:
    """Two terraces back to back, which keep below a landing platform among them."""
    dice = np.random.default_rng(column * 31 + row)
    platforms = [
        y for x, y, z in [*plan.POSTS, *plan.CUSTOMERS.values()] if dist((x, z), plan.middle(column, row)) < 20
    ]
    most = min([6, *(int((y - 20) / STOREY) for y in platforms)])
    terraces = [dice.integers(3, most + 1, dice.integers(2, 4)).tolist() for _ in range(2)]
    shape = Shape()
    for side, floors in enumerate(terraces):
        edges = np.linspace(-DEPTH, DEPTH, len(floors) + 1)
        edges[1:-1] += dice.uniform(-1.5, 1.5, len(floors) - 1)
        beside = [0, *floors, 0]
        for n, (left, right) in enumerate(pairwise(edges)):
            hidden = [0, beside[n + 2], min(terraces[1 - side]), beside[n]]
            one = house(walls[dice.integers(3)], roofs[dice.integers(3)], right - left, floors[n], hidden, dice)
            shape += one.at((left + right) / 2, dice.uniform(-0.2, 0), DEPTH / 2).turned(y=180 * side)
    if not platforms and column not in (3, 4) and dice.random() < 0.7:
        shape += turret(walls[0], roofs[0], dice).at(15, 0, 15).turned(y=90 * int(dice.integers(4)))
    return plan.placed(shape, column, row)


def quarter(name: str) -> Shape:
    (left, first), walls, roofs = QUARTERS[name]
    cells = [(column, row) for column in range(left, left + 4) for row in range(first, min(first + 4, plan.ROWS))]
    return join(block(*cell, walls, roofs) for cell in cells if cell not in plan.OPEN)


def street_arches() -> Shape:
    arch = archway(19, 17, 30, 6, 3) + roof(SHINGLE, SANDSTONE, 6.5, 4.5, 25).turned(y=90).at(y=30.4)
    along = join(plan.placed(arch, *street) for street in ARCHES_ALONG)
    return along + join(plan.placed(arch.turned(y=90), *street) for street in ARCHES_ACROSS)
