"""Fires and lamps. They glow, and the level supplies the lights."""

from ..ornaments import candle, crown_badge, flame
from ..palette import BRASS, IRON
from ..shapes import Shape, ball, box, drum, join, lathe, slab, tube
from .forms import candlestick, oval, panel
from .paints import EMBER, NAVY, SANDSTONE, SHADE, SOOT, WALNUT


def taper() -> Shape:
    return lathe(BRASS, [(0.012, -0.04), (0.055, 0)]) + candle(0.15, 0.02)


def sconce() -> Shape:
    """On a wall, facing +Z."""
    arm = tube(BRASS, [(0, -0.05, 0.01), (0.06, -0.12, 0.07), (0.13, -0.1, 0.11), (0.14, -0.02, 0.11)], 0.011, 5)
    return slab(BRASS, oval(0.13, 0.32), 0.025, 0.3) + (arm + taper().at(0.14, 0, 0.11)).paired()


def chandelier() -> Shape:
    """Hangs from the origin."""
    stem = [(0.14, 0), (0.015, -0.07), (0.015, -0.55), (0.06, -0.62), (0.025, -0.72), (0.11, -0.88), (0, -1.02)]
    arm = tube(BRASS, [(0.05, -0.85, 0), (0.22, -0.98, 0), (0.42, -0.97, 0), (0.5, -0.84, 0)], 0.014, 5)
    return lathe(BRASS, stem) + (arm + taper().at(0.5, -0.82)).round_y(8)


def table_lamp() -> Shape:
    foot = lathe(BRASS, [(0.09, 0), (0.02, 0.04), (0.02, 0.12), (0.07, 0.18), (0.02, 0.26), (0.02, 0.32)], 10)
    return foot + lathe(SHADE, [(0.17, 0.3), (0.14, 0.4), (0.06, 0.47)], 10) + ball(BRASS, 0.025).at(y=0.48)


def fireplace() -> Shape:
    """Against a wall, facing +Z."""
    jamb = join(box(SANDSTONE, 0.3 + 0.04 * (row % 2), 0.27, 0.42, 0.02).at(0.78, 0.27 * row, 0.21) for row in range(4))
    stone = jamb.paired() + box(SANDSTONE, 1.94, 0.28, 0.44, 0.025).at(y=1.08, z=0.22)
    stone += box(SANDSTONE, 2.1, 0.05, 0.85, 0.02).at(z=0.42) + crown_badge(BRASS, 0.2, 0.02).at(y=1.22, z=0.44)
    stone += panel(SANDSTONE, 0.6, 0.16).at(0.55, 1.22, 0.44).paired()
    mantel = box(WALNUT, 2.14, 0.07, 0.52, 0.02).at(y=1.36, z=0.26) + box(SOOT, 1.3, 1.1, 0.14).at(z=0.07)
    vase = lathe(NAVY, [(0.04, 0), (0.08, 0.1), (0.03, 0.2), (0.05, 0.24)], 10).at(0.66, 1.43, 0.3)
    mantel += (candlestick().at(0.92, 1.43, 0.3) + vase).paired()
    logs = join(tube(WALNUT, [(-0.36, y, z), (0.36, y + 0.03, z + 0.03)], 0.06) for y, z in [(0.13, 0.36), (0.2, 0.24)])
    grate = join(drum(IRON, 0.014, 0.24, 5).at(0.12 * bar, 0.05, 0.48) for bar in range(-4, 5))
    grate += box(IRON, 1.04, 0.025, 0.03).at(y=0.22, z=0.48) + box(EMBER, 0.8, 0.04, 0.28).at(y=0.05, z=0.3)
    tongues = [(-0.25, 0.3), (-0.1, 0.46), (0.06, 0.56), (0.22, 0.36)]
    fire = join(flame(height).scaled(0.75, 1, 0.5).at(x, 0.16, 0.29) for x, height in tongues)
    fire += join(lathe(EMBER, [(0.07, 0), (0, 0.26)], 5).at(x, 0.16, 0.37) for x in (-0.18, 0, 0.16, 0.3))
    return stone + mantel + logs + grate + fire
