"""The chapel: pale, pointed and tall."""

from ..ornaments import sector, star
from ..palette import BLUE_GLASS, GOLD_GLASS, TEAL_GLASS
from ..shapes import Shape, drum, join, lathe, slab, tube
from ..space import circle
from .paints import BEAM, BLUE_CLOTH, BRASS, IRON, LIMESTONE, NIGHT_PANE, PALE
from .parts import (
    Room,
    arcaded,
    base_and_capital,
    blind_arch,
    cuboid,
    middles,
    panel,
    rib,
    spandrels,
    steps,
    taper,
    window,
)

NAVE = Room((-45, -23), (1, 39))
VESTRY = Room((-45, -23), (-7, 0))
FLOOR = 12.0


def rose_window() -> Shape:
    petals = join(sector((BLUE_GLASS, TEAL_GLASS)[n % 2], 1.3, 3.3, 30 * n + 3, 30 * n + 27, 0.08) for n in range(12))
    heart = slab(BLUE_GLASS, circle(1.05, 12), 0.08) + star(GOLD_GLASS, 1.0, 0.45, 6, 0.12)
    eyes = slab(GOLD_GLASS, circle(0.3, 6), 0.11).at(y=2.7).round_z(12).turned(z=15)
    return slab(LIMESTONE, circle(3.6, 24), 0.05) + sector(LIMESTONE, 3.4, 3.9, 0, 359.9, 0.16) + petals + heart + eyes


def organ() -> Shape:
    def pipe(height: float) -> Shape:
        return lathe(BRASS, [(0.1, 0), (0.36, 0.9), (0.36, height)], 8) + panel(IRON, 0.34, 0.3, 0.37).at(y=0.95)

    pipes = join(pipe(4 + 6 * abs(abs(x) / 2.6 - 1) ** 1.3).at(x) for x in steps(-4.8, 4.8, 13))
    case = Room((-40, -29), (1, 2.6), is_seen_from_outside=True)
    return (
        pipes.at(-34.5, 16, 1.7)
        + arcaded(BEAM, case, (FLOOR, 15.8), 1.4)
        + panel(BEAM, 10.8, 0.35, 1.15).at(-34.5, 18.6, 1)
    )


def ringing_loft() -> Shape:
    """Over the vestry. The bell ropes show the way down."""
    rope = tube(PALE, [(0, 33, 0), (0, 14.2, 0)], 0.035, 4) + drum(BLUE_CLOTH, 0.09, 1.1, 6).at(y=14.2)
    bell = lathe(BRASS, [(0.6, 0), (0.44, 0.25), (0.33, 0.8), (0.1, 1)], 10).at(y=32.3)
    frame = cuboid(BEAM, (-30, -23), (33.3, 33.8), (-6.6, -6.1))
    ringers = join((rope + bell).at(x, 0, -6.35) for x in (-28.6, -27.3, -23.8))
    return frame + ringers + VESTRY.on("south", window(NIGHT_PANE, LIMESTONE, 1.5, 3.6), [-25.5], 27.6)


def chapel() -> Shape:
    whole = NAVE.course(LIMESTONE, 17.6, 0.3) + NAVE.course(LIMESTONE, 24.3, 0.4)
    low, high = blind_arch(LIMESTONE, 2.7, 5.4, 2), blind_arch(LIMESTONE, 7.6, 9, 5)
    whole += NAVE.on("east", low, middles(1, 25.3, 2.7), FLOOR) + NAVE.on(
        "north", low, [-38.5, -29.5, -26.8, -24.2], FLOOR
    )
    whole += NAVE.on("west", low, [*middles(1, 11.3, 2.6), *middles(16.8, 38.4, 2.7)], FLOOR)
    whole += VESTRY.on("south", low, middles(-45, -23, 2.7), FLOOR) + VESTRY.on(
        "north", low, middles(-45, -23, 2.7), FLOOR
    )
    whole += NAVE.all_round(blind_arch(LIMESTONE, 1.9, 4, 1.4, 0.1), 1.9, 20.2)
    for side in ("east", "west"):
        whole += NAVE.on(side, high, middles(1, 39, 7.6), 24.7)
        whole += NAVE.on(side, drum(LIMESTONE, 0.2, 11, 6), steps(8.6, 31.4, 4), 17.9)
    whole += join(rib(LIMESTONE, 21, 4.6, 0.5, 0.6).at(-34, 28.9, z - 0.3) for z in steps(8.6, 31.4, 4))
    whole += join(
        rib(LIMESTONE, 22.4, 4.7, 0.3, 0.3).turned(y=yaw).at(-34, 29, z)
        for z in middles(1, 39, 7.6)[1:]
        for yaw in (-19, 19)
    )
    whole += join(base_and_capital(LIMESTONE, 0.65, 22).at(x, FLOOR, z) for x in (-39.4, -28.8) for z in (7.5, 24))
    whole += (
        NAVE.on("north", rose_window().sized(0.85), [-34], 30)
        + NAVE.on("south", rose_window(), [-34.5], 29.6)
        + organ()
    )
    whole += arcaded(LIMESTONE, Room((-45, -40), (33, 39), True), (FLOOR, 15.2), 1.6)
    pulpit = Room((-45, -41), (26, 33), is_seen_from_outside=True)
    whole += arcaded(LIMESTONE, pulpit, (FLOOR, 16.2), 1.8) + arcaded(LIMESTONE, pulpit, (16.2, 20), 1.8)
    whole += join(spandrels(BEAM, 7.33, 2.2, 2.4, 0.4).at(x, 21, 11.65) for x in middles(-45, -23, 7.33))
    votives = join(taper(0.2 + 0.12 * (n % 3)).at(0.3 * n - 0.9) for n in range(7)) + panel(IRON, 2.2, 0.06, 0.3).at(
        0, -0.06, -0.15
    )
    return (
        whole
        + ringing_loft()
        + NAVE.on("east", votives.at(z=0.15), [5, 13, 21], 13.2)
        + VESTRY.on("south", votives.at(z=0.15), [-26], 13.2)
    )
