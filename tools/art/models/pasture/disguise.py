"""What makes a shepherd of her. Each has its origin at one of her bones, and fits there with no transform."""

from ..palette import WOOD
from ..shapes import Shape, band, lathe, tube
from ..space import arc
from .paints import COLLAR, STRAW


def shepherd_hat() -> Shape:
    """For the bone `head`."""
    brim = [(0.2, -0.01), (0.42, -0.05), (0.43, -0.03), (0.33, 0.005), (0.21, 0.025)]
    straw = lathe(STRAW, [*brim, (0.185, 0.13), (0.12, 0.185), (0, 0.2)], 12)
    return (straw + band(COLLAR, 0.18, 0.215, 0.055).at(y=0.05)).turned(x=-13).at(y=0.395, z=-0.03)


def crook() -> Shape:
    """For the bone `chest`: it is slung across her back."""
    hook = [(x - 0.11, y + 0.72, 0) for x, y in arc(0.11, 0, 220, 7)]
    staff = tube(WOOD, [(0, -0.7, 0), (0, 0.62, 0), *hook, (-0.2, 0.56, 0)], 0.024, 5)
    return (staff + band(COLLAR, 0.02, 0.034, 0.12, 5).at(y=0.45)).turned(x=7, z=42).at(y=0.06, z=-0.29)
