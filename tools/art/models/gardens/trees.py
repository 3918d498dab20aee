"""The great trees, and the boughs that ropes are tied to."""

from ..palette import CREAM
from ..shapes import Shape, join, lump, torus, tube
from .paints import BARK, DEEP_LEAF, SUNNY_LEAF
from .plants import hanging_vine, raceme, vine


def trunk() -> Shape:
    spine = [(0, -2, 0), (0, 1.5, 0), (0.3, 5, 0.2), (-0.2, 10, 0), (0, 14, 0), (0, 20, 0)]
    root = tube(BARK, [(1.2, 4, 0), (2.6, 1.4, 0.2), (4.2, 0.1, 0.6), (5.4, -1.5, 0.4)], [0.8, 0.95, 0.7, 0.4], 5)
    limb = tube(BARK, [(0.5, 12, 0), (3.5, 15.5, 0.5), (7.5, 18, 0)], [1.1, 0.8, 0.45], 5)
    return tube(BARK, spine, [3.2, 2.5, 2.05, 1.9, 1.7, 0.8], 9) + root.round_y(6) + limb.round_y(5)


def crown() -> Shape:
    leaves = lump(SUNNY_LEAF, 7, 1, 10).scaled(y=0.7).at(y=23.5)
    for number in range(10):
        is_low = number % 2 == 0
        mass = lump(DEEP_LEAF if is_low else SUNNY_LEAF, 4.4 + 0.4 * (number % 3), number + 2, 8).scaled(y=0.62)
        hanging = hanging_vine(3 + number % 4, number, 1.1).at(1, -2) + raceme(2.6).at(-1, -2.2, 2)
        leaves += (mass + hanging).at(8.5 if is_low else 6.5, 18.6 if is_low else 21.4).turned(y=36 * number)
    return leaves + join(vine(7, n, 0.9).at(0, 11, 2.05).turned(y=95 * n) for n in range(4))


def bough() -> Shape:
    """A rope is tied at the origin. It grows from a trunk 13 m away along -Z."""
    path = [(0, -3, -13), (0.4, -0.4, -9.5), (-0.3, 0.9, -5), (0, 0.55, 0), (0.3, 1.1, 2.6)]
    wood = tube(BARK, path, [1.15, 0.85, 0.62, 0.45, 0.2], 6)
    wood += tube(BARK, [(-0.3, 0.9, -5), (-1.6, 2.2, -3.6), (-2.4, 3, -2.6)], [0.4, 0.28, 0.15], 5)
    lashing = join(torus(CREAM, 0.5, 0.08, 8, 4).turned(x=90).at(y=0.53, z=0.15 * n) for n in (-1, 0, 1))
    leaves = lump(SUNNY_LEAF, 2, 3).scaled(y=0.6).at(0.4, 2.2, 2.8) + lump(DEEP_LEAF, 2.1, 5).scaled(y=0.6).at(
        -2.3, 3.5, -2.8
    )
    leaves += lump(SUNNY_LEAF, 1.7, 7).scaled(y=0.6).at(1, 2, -6.5)
    return wood + lashing + leaves + join(raceme(1.3).at(-0.2, 0.45 - 0.03 * n * n, -3.4 - 1.1 * n) for n in range(4))
