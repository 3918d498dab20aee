"""The way across the water, and the quays."""

import numpy as np

from ..shapes import Shape, band, drum, join, lump, tube
from ..skyline import wooded_hill
from .paints import BEAM, DRESSED, FOAM, IRON, LIT_PANE, ROCK, YEW
from .parts import Room, beam, chain, cuboid, ivy, middles, rib, spandrels

WATER = -1.0
# Each as X, Z and radius.
STEPPING_STONES = [
    (x, z, 1.8) for x, z in [(138.2, -4), (133.4, -5.5), (128.8, -4.5), (109, -4), (104, -3), (99, -0.5)]
]
STEPPING_STONES += [(94, 1.5, 1.8)]
MOORINGS = [(14, -30, 1.5), (61.5, -6, 1.3), (61.5, -11, 1.3), (61.5, -16, 1.3)]
ISLETS = [(158, -4, 9.7), (119, -4, 7.2), (83, 6, 8.7)]


def shore(x: float, z: float, radius: float, seed: int) -> Shape:
    """Boulders round a pillar that stands in the water, and the ripples that they make."""
    dice = np.random.default_rng(seed)
    whole = Shape()
    for number in range(count := int(5 + 2.6 * radius)):
        size = dice.uniform(0.5, 0.95) * (0.8 if radius < 3 else 1.1)
        boulder = lump(ROCK, size, seed + number, 6).scaled(y=0.85).at(radius - 0.35 * size, WATER + 0.1)
        whole += boulder.turned(y=360 * (number + dice.random() / 2) / count)
    ripples = join(band(FOAM, radius + out, radius + out + wide, 0.02, 18) for out, wide in ((0.5, 0.12), (1.05, 0.05)))
    wavy = ripples.warped(lambda points: points + 0.12 * np.sin(points[:, ::-1] * 2.3 + seed) * (1, 0, 1))
    return (whole + wavy.at(y=WATER + 0.03)).at(x, 0, z)


def lilies(x: float, z: float, seed: int) -> Shape:
    dice = np.random.default_rng(seed)
    pads = (
        drum(YEW, dice.uniform(0.3, 0.6), 0.03 + 0.004 * n, 7).at(dice.normal(0, 1.6), 0, dice.normal(0, 1.1))
        for n in range(9)
    )
    return join(pads).at(x, WATER, z)


def bridge() -> Shape:
    """What is left of its arches reaches out from each pier."""
    whole = Shape()
    for x, length in ((73, 6), (64.5, 5), (57, 4)):
        faces = Room((x - length / 2, x + length / 2), (5.5, 10.5), is_seen_from_outside=True)
        whole += faces.course(DRESSED, 1.7, 0.3, 0.12)
        whole += join(rib(DRESSED, length - 2.6, 1.2, 0.35, 0.1).at(x, 0, z) for z in (5.9, 10))
        whole += join(lump(DRESSED, 0.45, int(x) + n, 5).at(x + (n - 1) * length * 0.3, 3.1, 10.25) for n in range(3))
    return whole + join(spandrels(DRESSED, 4.4, 1.5, 1.7, 0.4).at(x, 0.1, 10.2) for x in (68.4, 60.5))


def crane(z: float) -> Shape:
    """A jib from the wall, with the slings of the pallet that hangs from it."""
    jib = beam(BEAM, (46.2, 10.5, 0), (57, 10.5, 0), 0.5) + beam(BEAM, (46.2, 6, 0), (53, 10.4, 0), 0.35)
    jib += chain((46.2, 15, 0), (56.5, 10.7, 0)) + chain((56, 10.3, 0), (56, 8.2, 0))
    jib += beam(BEAM, (54.5, 8.1, 0), (57.5, 8.1, 0), 0.22)
    return (jib + join(chain((x, 8.1, 0), (x, 3.2, end)) for x in (54.6, 57.4) for end in (-2.1, 2.1))).at(z=z)


def quays() -> Shape:
    pile = drum(BEAM, 0.24, 1.55, 6, 0.06).at(y=WATER - 0.2) + band(IRON, 0.2, 0.26, 0.1, 6).at(y=0.1)
    piles = join(pile.at(58.2, 0, z) for z in middles(-21, 20, 3.4)) + join(
        pile.at(x, 0, -34.2) for x in middles(24, 41, 3.4)
    )
    piles += join(pile.at(x, 0, -37.2) for x in middles(-14, 4, 3.6))
    piles += join(pile.at(x, 0, z) for x in (144.6, 147) for z in (-5.8, -2.2))
    lantern = drum(LIT_PANE, 0.17, 0.36, 4) + drum(IRON, 0.26, 0.14, 4, 0.13).at(y=0.36)
    return piles + join(lantern.at(142.4, 0.9, z) for z in (-5.8, -2.2))


def fallen_oak() -> Shape:
    """Across the second islet, high enough to slide under."""
    trunk = tube(
        BEAM, [(0, 1.45, -7), (0.15, 1.55, -2.5), (-0.1, 1.55, 2.5), (0, 1.45, 7)], [0.62, 0.47, 0.45, 0.36], 8
    )
    roots = join(
        tube(BEAM, [(0, 0, 0), (0.9, 0, -0.3), (1.6, 0, -0.2)], [0.4, 0.2, 0.03], 5).turned(z=60 * n + 10)
        for n in range(6)
    )
    crown = join(lump(YEW, 1.2 - 0.15 * n, n).at((-1) ** n * 0.7, 1.2 + 0.45 * n, 6.6 + 0.3 * n) for n in range(4))
    rests = join(lump(ROCK, 1.15, 7 + n).scaled(z=1.5).at(0, 0.15, z) for n, z in enumerate((-4.7, 4.7)))
    return (trunk + roots.at(0, 1.45, -6.8) + crown + rests).at(118.75, 0, -4)


def ruin() -> Shape:
    stumps = join(
        cuboid(DRESSED, (1.55, 2.05), (7.2, 7.9 + 0.5 * (n % 2)), (-0.45, 0.45)).turned(y=60 * n + 140)
        for n in range(3)
    )
    creeper = join(ivy(1.6, 6, 3 + n).at(z=1.98).turned(y=yaw) for n, yaw in enumerate((200, 250, 95)))
    return (stumps + creeper + band(DRESSED, 1.9, 2.14, 0.5, 16).at(y=0.25)).at(84, 0, 9.5)


def moat() -> Shape:
    stones = STEPPING_STONES + MOORINGS + ISLETS
    whole = join(shore(x, z, radius, 11 * number) for number, (x, z, radius) in enumerate(stones))
    ponds = [(140, 2), (131, -11), (110, 3), (101, -8), (93, 8), (68, 1), (66, -14), (18, -38), (7, -36)]
    whole += join(lilies(x, z, number) for number, (x, z) in enumerate(ponds))
    return whole + bridge() + join(crane(z) for z in (0, -7.5, -15)) + quays() + fallen_oak() + ruin()


def far_shore() -> Shape:
    """Hills right round the lake, which hide where it ends."""
    dice, hills = np.random.default_rng(4), Shape()
    for number in range(20):
        hill = wooded_hill(22, number).turned(y=dice.uniform(0, 360)).scaled(1.7, dice.uniform(1.2, 2.2), 1.4)
        hills += hill.at(0, WATER - 2, dice.uniform(490, 530)).turned(y=18 * number)
    return hills.at(z=20)
