"""The castle's outer walls, its roofs, and the turrets beyond the belfry."""

from ..shapes import Shape, ball, band, drum, join, lathe, loft, slab
from .paints import BEAM, BRASS, BRICK, DRESSED, IRON, LIT_PANE, TILES
from .parts import Room, arcaded, blind_arch, corbel, cuboid, framed, ivy, middles, panel, spikes, window

CASTLE = Room((-46.2, 46.2), (-24.2, 40.2), is_seen_from_outside=True)
DECK = 36.0
# Each as X, Z, radius and the height of its top.
TOWERS = [(49, -27, 5, 46), (49, 43, 5, 50), (-49, 43, 5, 46), (48.6, 1.5, 3, 40), (48.6, 14.5, 3, 40)]


def tower(radius: float, top: float) -> Shape:
    rings = join(band(DRESSED, radius - 0.2, radius + 0.14, 0.6, 16).at(y=y) for y in (5.5, 11.6, 23, 34.4))
    crown = corbel(DRESSED, 0.5, 1.6, 0.15 * radius + 0.1).at(0, top, radius - 0.1).round_y(16)
    lights = (
        window(LIT_PANE, DRESSED, 1, 2.4).at(0, y, radius - 0.05).turned(y=101.25 + 45 * (n % 3))
        for n, y in enumerate(middles(10, top - 2, 6))
    )
    return rings + crown + join(lights)


def walls() -> Shape:
    whole = CASTLE.course(DRESSED, 11, 1.0, 0.35) + CASTLE.course(DRESSED, 34.9, 1.0, 0.7)
    whole += CASTLE.all_round(corbel(DRESSED, 0.6, 1.6, 0.7), 1.9, 34.9)
    whole += join(tower(radius, top).at(x, 0, z) for x, z, radius, top in TOWERS)
    lancet = window(LIT_PANE, DRESSED, 2.4, 5.6)
    whole += CASTLE.on("south", lancet, [-7, 0, 7, 22, 38], 19) + CASTLE.on("west", lancet, [-18, -6, 22, 33], 19)
    whole += (
        CASTLE.on("west", lancet, [8], 22.5)
        + CASTLE.on("east", lancet, [4, 16, 28], 20)
        + CASTLE.on("north", lancet, [-12, 12], 20)
    )
    slit = window(LIT_PANE, DRESSED, 0.8, 2)
    whole += CASTLE.on("south", slit, [-22, -3, 3, 18, 26, 34], 28.5) + CASTLE.on("west", slit, [-16, -8, 20, 31], 28.5)
    arch = blind_arch(DRESSED, 4.4, 7.5, 2.2)
    whole += CASTLE.on(
        "south", arch, [*middles(-2, 11.2, 4.4), *middles(15.4, 28.6, 4.4), *middles(31.4, 44.6, 4.4)], -0.6
    )
    whole += CASTLE.on("west", arch, [-19.8, -15.4, -8.6, -4.2], 0)
    whole += CASTLE.on("south", ivy(6, 11, 1), [-12, 19, 36], -0.5) + CASTLE.on("west", ivy(5, 10, 2), [-18, 22], 0)
    return whole + join(panel(IRON, 6.8, 0.5, 0.1).turned(y=90).at(46.7, y, 8) for y in (4, 7.5, 11))


def dormer() -> Shape:
    gable = slab(TILES, [(-1.15, 1.3), (1.15, 1.3), (0, 2.4)], 2.6).at(z=-2.4)
    return (
        cuboid(BEAM, (-0.85, 0.85), (0, 1.35), (-1.8, 0))
        + gable
        + panel(LIT_PANE, 1.1, 0.9, 0.04).at(y=0.3)
        + panel(BEAM, 0.1, 1.3, 0.08)
    )


def chimney_top(width: float) -> Shape:
    pots = lathe(BRICK, [(0.26, 0), (0.18, 0.5), (0.24, 0.6)], 6).at(width / 4, 0, width / 4).round_y(2)
    return (
        cuboid(DRESSED, (-width / 2 - 0.15, width / 2 + 0.15), (-0.3, 0.01), (-width / 2 - 0.15, width / 2 + 0.15))
        + pots
    )


def weathercock() -> Shape:
    bird = slab(BRASS, [(-0.9, 0.5), (-0.3, 0), (0.3, 0), (0.55, 0.45), (0.8, 0.5), (0.45, 0.75), (0.1, 0.3)], 0.05)
    return drum(IRON, 0.04, 2.2, 4) + ball(BRASS, 0.14, 6).at(y=1.2) + bird.at(y=2.1)


def roofs() -> Shape:
    whole = join(chimney_top(1.8).at(x, 38.6, z) for x, z in ((28, -6), (41, -6), (-15, -6), (-15, -19)))
    whole += join(dormer().turned(y=yaw).at(x, 36.7, z) for x, yaw in ((29.7, -90), (38.3, 90)) for z in (7, 16.5, 26))
    whole += join(dormer().turned(y=90).at(-30.7, 36.7, z) for z in (4, 11))
    whole += (
        weathercock().at(34, 40.7, 2) + weathercock().at(-35, 40.7, 15) + spikes((39.4, 45.8), 36.2, (15.2, 20.2), 1.25)
    )
    guardhouse = Room((6, 12), (-24.2, 0.2), is_seen_from_outside=True)
    whole += arcaded(DRESSED, guardhouse, (DECK, 40.3), 3.05, is_pointed=False)
    whole += join(
        guardhouse.on(side, window(LIT_PANE, DRESSED, 1, 2), [-1.3, -22.7, -7.4, -16.6], 37.2)
        for side in ("east", "west")
    )
    lantern = Room((-9, -2), (-14, -10), is_seen_from_outside=True)
    whole += lantern.course(LIT_PANE, 36.8, 1.3, 0.02) + arcaded(BEAM, lantern, (DECK, 38.4), 1.15)
    gate_tower = Room((-46.2, -21.8), (21, 33), is_seen_from_outside=True)
    whole += gate_tower.all_round(corbel(DRESSED, 0.5, 1.2, 0.4), 1.5, 50) + gate_tower.course(DRESSED, 42, 0.4)
    whole += join(
        gate_tower.on(side, window(LIT_PANE, DRESSED, 1.5, 3.2), [-41, -34], 43.4) for side in ("south", "north")
    )
    whole += gate_tower.on("north", ivy(5, 8, 4), [-37], DECK) + gate_tower.on(
        "west", window(LIT_PANE, DRESSED, 1.5, 3.2).scaled(z=0.4), [27], 43.4
    )
    stacks = (
        Room((x - 1.15, x + 1.15), (-20, -16), True).course(DRESSED, y, 0.35, 0.1)
        for x in (36.85, 31.15)
        for y in (DECK, 45.3)
    )
    flying = loft(
        DRESSED, [[(x, y, z) for x, y in ((6, 40.7), (6, 39.2), (3.6, 39.6), (0, 38.85))] for z in (-12.5, -11.5)]
    )
    return whole + join(stacks) + flying + framed(Room((-15.2, -11), (40.2, 40.4), True), (29, 33.2), 4.2)


def turret(radius: float, shaft: float, top: float) -> Shape:
    """Round a `pillar` 1 m high, whose top is at that height."""
    drop = 1.1 * radius
    bowl = lathe(
        DRESSED, [(shaft, -1.6 * drop), (shaft + 0.2, -drop), (0.86 * radius, -0.35 * drop), (0.9 * radius, 0)], 16
    )
    bearers = corbel(DRESSED, 0.13 * radius, 0.5 * drop, 0.3 * radius).at(z=0.72 * radius).round_y(16)
    rings = join(band(DRESSED, shaft - 0.2, shaft + 0.12, 0.5, 16).at(y=-y) for y in middles(8, top, 9))
    lights = (
        window(LIT_PANE, DRESSED, 0.3 * shaft, shaft).at(0, -y, shaft - 0.03).turned(y=33.75 + 67.5 * n)
        for n, y in enumerate(middles(10, 46, 6))
    )
    return (bowl + bearers + rings + join(lights)).at(y=top - 1)


def turrets() -> Shape:
    return (
        turret(4, 2.4, 71).at(-65, 0, -14)
        + turret(4, 2.4, 67).at(-59, 0, 18.5)
        + turret(2.5, 1.5, 77.6).at(-68, 0, -32.8)
    )
