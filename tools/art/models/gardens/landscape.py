"""The valley round the lake, and its waterfalls. Heights are from the water."""

import numpy as np

from ..shapes import Shape, box, join, lathe, lump, tube
from .paints import CRAG, FALLING_WATER, FAR_GRASS, FAR_HILL, FAR_LEAF, FOAM, SUNNY_LEAF


def grove(spread: float, count: int, seed: int) -> list[tuple[Shape, float]]:
    """Far trees, each with its distance from the middle."""
    dice = np.random.default_rng(seed)
    trees = []
    for number in range(count):
        size, out = dice.uniform(3.5, 6), spread * ((number + 0.5) / count) ** 0.5
        spire = lathe(FAR_LEAF, [(0.5, -0.5), (0.6, 0.6), (0, 2.6)], 5).sized(size)
        round_one = lump(FAR_LEAF if number % 2 else SUNNY_LEAF, size, number, 5).at(y=0.4 * size)
        trees.append(((round_one if number % 3 else spire).at(out).turned(y=137.5 * number + 50 * seed), out))
    return trees


def hill(radius: float, height: float, seed: int) -> Shape:
    shares, heights = [1, 0.8, 0.5, 0.22, 0], [-0.03, 0.25, 0.7, 0.94, 1]
    ground = lathe(FAR_GRASS, [(radius * share, height * up) for share, up in zip(shares, heights, strict=True)], 11)
    trees = (
        tree.at(y=height * float(np.interp(out / radius, shares[::-1], heights[::-1])))
        for tree, out in grove(0.9 * radius, 20, seed)
    )
    return (ground + join(trees)).turned(y=23 * seed)


def hills() -> Shape:
    """A ring of wooded hills, whose shore is about 140 m from the origin."""
    dice = np.random.default_rng(6)
    near = join(hill(dice.uniform(48, 62), dice.uniform(16, 34), n).at(195).turned(y=22.5 * n) for n in range(16))
    ridge = lathe(FAR_HILL, [(115, -1), (75, 22), (30, 40), (0, 44)], 9)
    far = join(ridge.scaled(y=dice.uniform(0.7, 1.3)).at(310).turned(y=26 * n) for n in range(14))
    return near + far


def waterfall() -> Shape:
    """Spills from the origin towards +Z, 3 m wide, and lands 30 m below."""
    path = [(0, -30 * share**2, 3 * share - 0.3) for share in np.linspace(0, 1, 9)]
    sheet = tube(FALLING_WATER, path, 0.3, 4).scaled(x=7)
    streaks = join(
        tube(FOAM, path[n * 3 % 7 : n * 3 % 7 + 3], [0.03, 0.14, 0.03], 3).at(0.31 * n - 1.25, 0.1, 0.24)
        for n in range(9)
    )
    spray = join(lump(FOAM, 0.9 + 0.25 * (n % 3), n, 6).at(1.7).turned(y=51 * n) for n in range(7))
    return sheet + streaks + spray.at(y=-30, z=2.7)


def spout() -> Shape:
    """The stone lip that a waterfall comes out of."""
    return box(CRAG, 4, 0.6, 1.2, 0.12).at(y=-0.9, z=-0.3) + box(CRAG, 0.5, 1.2, 1.2, 0.12).at(1.8, -0.5, -0.3).paired()


def cliff() -> Shape:
    """Wooded crags, 90 m wide, with a fall down the face towards +Z."""
    crags = Shape()
    for number, (x, z, radius, height) in enumerate(
        [(-32, 2, 16, 40), (-14, -2, 15, 62), (0, -6, 15, 54), (16, -1, 15, 68), (33, 4, 15, 34)]
    ):
        ledges = [(1.15, -0.02), (1.05, 0.3), (0.96, 0.32), (0.98, 0.64), (0.88, 0.67), (0.9, 1)]
        rock = lathe(CRAG, [(radius * out, height * up) for out, up in ledges], 7)
        top = lathe(FAR_GRASS, [(0.9 * radius, -3), (0.98 * radius, 0), (0.6 * radius, 2)], 7)
        top += join(tree for tree, _ in grove(0.7 * radius, 7, number)).at(y=2)
        bushes = join(
            lump(FAR_LEAF, 3.5, n, 5).at(0.92 * radius, height * (0.33, 0.68)[n % 2]).turned(y=52 * n) for n in range(7)
        )
        crags += (rock + top.at(y=height) + bushes).turned(y=31 * number).at(x, z=z)
    return crags + waterfall().scaled(2.6, 1.8, 2.6).at(y=54, z=8.5)
