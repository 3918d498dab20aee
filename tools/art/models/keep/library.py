"""The library, the book tower and the map room. The books on their walls are a pattern."""

import numpy as np

from ..ornaments import diamond, star, stroke
from ..palette import CREAM, LEAF, PLUM, ROYAL, TEAL, Paint
from ..shapes import Shape, ball, box, drum, join, lathe, slab, torus
from ..space import circle
from .paints import BEAM, BLUE_CLOTH, BOARDS, BRASS, NIGHT_PANE, PALE
from .parts import Room, beam, chain, cuboid, middles, panel, spikes, steps, window

STACKS = Room((23, 45), (-23, 8))
TOWER = Room((23, 45), (9, 27))
MAP_ROOM = Room((23, 45), (28, 39))
FLOOR = 12.0
SHADE = Paint("lamp_shade", 0x58D088, 0.9)


def ladder(height: float) -> Shape:
    rails = beam(BEAM, (0.35, 0, 0.3), (0.35, height, 0.08), 0.09).paired()
    rungs = (
        beam(BEAM, (-0.35, y, 0.3 - 0.22 * y / height), (0.35, y, 0.3 - 0.22 * y / height), 0.06)
        for y in middles(0, height, 0.45)
    )
    return rails + join(rungs)


def pile_of_books(count: int, seed: int) -> Shape:
    dice = np.random.default_rng(seed)
    pile = Shape()
    for number in range(count):
        book = box((ROYAL, TEAL, PLUM)[(number + seed) % 3], 0.8, 0.2, 0.6) + box(CREAM, 0.76, 0.13, 0.6).at(
            0, 0.035, 0.02
        )
        pile += book.turned(y=dice.uniform(-35, 35)).at(y=0.2 * number)
    return pile


def reading_lamp(drop: float) -> Shape:
    return chain((0, 0, 0), (0, drop, 0)) + lathe(SHADE, [(0.65, 0), (0.45, 0.35), (0.1, 0.5)], 8) + ball(PALE, 0.2, 6)


def chart(width: float, height: float, seed: int) -> Shape:
    """Islands on a blue sea, centred on the origin."""
    dice = np.random.default_rng(seed)
    whole = panel(BRASS, width + 0.4, height + 0.4, 0.17).at(y=-height / 2 - 0.2)
    whole += panel(PALE, width, height, 0.18).at(y=-height / 2) + panel(BLUE_CLOTH, width - 0.4, height - 0.4, 0.19).at(
        y=0.2 - height / 2
    )
    spots = [(x, dice.uniform(-0.22, 0.22) * height) for x in middles(-0.42 * width, 0.3 * width, 0.42 * height)]
    for x, y in spots:
        coast = [
            (a * reach, b * reach)
            for (a, b), reach in zip(
                circle(0.17 * height, 28), np.convolve(dice.uniform(0.1, 0.55, 30), [1, 1, 1], "valid"), strict=True
            )
        ]
        peaks = join(
            diamond(BEAM, 0.05 * height, 0.07 * height, 0.215).at(*dice.uniform(-0.07, 0.07, 2) * height)
            for _ in range(4)
        )
        whole += (slab(PALE, coast, 0.2) + slab(LEAF, coast, 0.21).scaled(0.9, 0.9) + peaks).at(x, y)
    inside = width - 0.4, height - 0.4
    whole += join(
        panel(PALE, 0.02, inside[1], 0.195).at(x, -inside[1] / 2) for x in middles(-width / 2, width / 2, 0.8)
    )
    whole += join(panel(PALE, inside[0], 0.02, 0.195).at(y=y) for y in middles(-height / 2, height / 2, 0.8))
    return (
        whole
        + stroke(BRASS, spots, 0.05, 0.22)
        + star(BRASS, 0.17 * height, 0.04 * height, 4, 0.21).at(0.38 * width, -0.22 * height)
    )


def armillary() -> Shape:
    rings = join(torus(BRASS, 1.9 - 0.25 * n, 0.05, 20, 4).turned(x=50 * n + 15, y=70 * n) for n in range(4))
    return rings + ball(BLUE_CLOTH, 0.8, 12) + chain((0, 0.8, 0), (0, 4, 0))


def library() -> Shape:
    whole = Shape()
    for room in (STACKS, TOWER):
        whole += join(room.course(BEAM, y, 0.36, 0.12) for y in (18.2, 33.5))
        whole += join(cuboid(BEAM, (23, 45), (33.3, 34), (z - 0.3, z + 0.3)) for z in middles(*room.z, 4.4))
    whole += STACKS.course(BEAM, 25.2, 0.36, 0.12)
    post = panel(BEAM, 0.5, 22, 0.14)
    whole += STACKS.on("west", post, steps(-22, 7, 6), FLOOR) + STACKS.on("east", post, [-22, -16.4, -7.4, 0, 7], FLOOR)
    whole += STACKS.on("south", post, [29, 39], FLOOR) + STACKS.on("north", post, [32, 38, 44], FLOOR)
    lancet = window(NIGHT_PANE, BEAM, 2.8, 6).at(z=0.03)
    whole += STACKS.on("west", lancet, [-19.1, -1.7, 4.1], 26.2) + STACKS.on("south", lancet.sized(1.5), [34], 21)
    whole += TOWER.on("west", lancet, [15], 24.5) + TOWER.on("south", lancet, [31, 38], 24)
    whole += STACKS.on("west", ladder(6.2), [-20, 2], FLOOR) + STACKS.on("north", ladder(6.2), [35], FLOOR)
    whole += TOWER.on("south", ladder(13), [35.5], FLOOR) + TOWER.on("east", ladder(6.2), [19], FLOOR)
    piles = [
        (24, -22, 9),
        (44, 7, 12),
        (43, 7.2, 5),
        (24, 10, 14),
        (25, 9.8, 6),
        (32, 9.8, 11),
        (24, 20.6, 16),
        (31.5, 20.8, 8),
    ]
    whole += join(pile_of_books(count, seed).at(x, FLOOR, z) for seed, (x, z, count) in enumerate(piles))
    whole += join(
        reading_lamp(34 - y).at(x, y, z) for x, y, z in ((36, 19.5, -19.5), (39, 20, -4), (36, 19.5, 4), (28, 18, 16))
    )
    whole += join(chain((x, 26.6, z), (34.5, 34, -12)) for x in (33.6, 35.4) for z in (-12.9, -11.1))

    panelling = (
        panel(BOARDS, 2.2, 1.5, 0.05) + panel(BEAM, 2.2, 0.16, 0.1).at(y=1.5) + panel(BEAM, 0.2, 1.5, 0.09).at(1)
    )
    whole += join(MAP_ROOM.on(side, panelling, middles(23, 45, 2.2), FLOOR) for side in ("south", "north"))
    whole += MAP_ROOM.on("south", chart(10, 5.4, 1), [31], 17) + MAP_ROOM.on("north", chart(8, 4.6, 2), [29], 17)
    whole += MAP_ROOM.on("north", chart(6, 3.4, 3), [40.5], 16.5) + MAP_ROOM.on("east", chart(4, 2.6, 4), [36.5], 17.5)
    whole += MAP_ROOM.on("west", lancet.sized(0.8), [34.5], 15.5) + MAP_ROOM.on("west", lancet.sized(0.6), [30], 29.3)
    globe = (
        lathe(BRASS, [(0.4, 0), (0.08, 0.2), (0.08, 0.5)], 6)
        + ball(BLUE_CLOTH, 0.55, 10).at(y=1)
        + torus(BRASS, 0.62, 0.04, 14, 4).turned(x=70).at(y=1)
    )
    whole += armillary().at(33, 19.5, 35.5) + globe.at(35, 13.15, 37.4) + drum(BRASS, 0.04, 11, 4).at(33, 23, 35.5)
    return whole + spikes((29, 38), 23.5, (28, 32), 1.1)
