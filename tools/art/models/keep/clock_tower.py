"""The clock tower: a timber frame in brick, full of brass, under its belfry."""

from ..shapes import Shape, ball, drum, join, lathe, torus
from .paints import BEAM, BRASS, DRESSED, IRON, LIT_PANE, NIGHT_PANE, PALE
from .parts import Room, beam, blind_arch, chain, corbel, cuboid, framed, framing, middles, panel, window

INSIDE = Room((-41, -23), (-23, -5))
BELFRY = Room((-41.2, -22.8), (-23.2, -4.8))
OUTSIDE = Room((-42, -22), (-24, -4), is_seen_from_outside=True)


def pendulum() -> Shape:
    bob = lathe(BRASS, [(0, -0.25), (1.5, -0.08), (1.5, 0.08), (0, 0.25)], 16).turned(x=90)
    return beam(BRASS, (0, 0, 0), (0, -17, 0), 0.2) + bob.at(y=-18) + torus(BRASS, 0.4, 0.1, 8, 4).turned(x=90)


def small_bell() -> Shape:
    body = lathe(BRASS, [(0.15, 0), (0.42, -0.2), (0.52, -0.9), (0.8, -1.35), (0.8, -1.45), (0.4, -1.3)], 10)
    return body + ball(IRON, 0.14, 4).at(y=-1.45) + cuboid(BEAM, (-0.8, 0.8), (0, 0.3), (-0.18, 0.18))


def clockwork() -> Shape:
    whole = join(INSIDE.course(BEAM, y, 0.5, 0.14) for y in (41.8, 49, 56, 63.4, 70.4))
    for side, (start, end) in INSIDE.sides():
        whole += INSIDE.on(side, panel(BEAM, 0.6, 35, 0.12), [start + 0.3, end - 0.3], 36)
        whole += join(INSIDE.on(side, framing(4, height), [start + 2.6], y) for y, height in ((42.3, 6.7), (63.9, 6.5)))
    stages = [
        ((-41, -36), (-23, -14), (36, 40.4)),
        ((-27, -23), (-10.4, -5), (41.6, 49.9)),
        ((-41, -35.6), (-11, -5), (56.4, 64.7)),
    ]
    whole += join(framed(Room(x, z, is_seen_from_outside=True), y, 2.8) for x, z, y in stages)
    whole += cuboid(BEAM, (-32.6, -31.8), (51.7, 52.3), (-23, -19.2)) + beam(
        BEAM, (-32.2, 48.5, -23), (-32.2, 51.8, -19.8), 0.45
    )
    whole += cuboid(BEAM, (-31.8, -31), (62.1, 62.7), (-9, -5)) + beam(BEAM, (-31.4, 59, -5), (-31.4, 62.2, -8.4), 0.45)
    whole += pendulum().turned(z=7).at(-34.5, 58, -5.5) + join(
        chain((x, 71, -22.6), (x, 38 + x % 3, -22.6)) for x in (-29.6, -35, -35.4)
    )
    lancet = window(NIGHT_PANE, BEAM, 1.7, 3.4)
    return (
        whole
        + INSIDE.on("east", lancet, [-9], 37.8)
        + INSIDE.on("south", lancet, [-37.5], 51)
        + INSIDE.on("west", lancet, [-20.5], 58.5)
    )


def belfry() -> Shape:
    slats = join(panel(BEAM, 2.6, 0.28, 0.14).at(y=y) for y in middles(0, 3.8, 0.55))
    louvre = window(NIGHT_PANE, BEAM, 2.6, 5.6) + slats
    whole = join(BELFRY.on(side, louvre, [-37, -32, -27], 73.6) for side in ("south", "north"))
    whole += BELFRY.on("west", louvre, [-19, -14, -9], 73.6) + BELFRY.on("east", louvre, [-20, -8], 73.6)
    whole += join(cuboid(BEAM, (-41.2, -22.8), (80.2, 81), (z - 0.4, z + 0.4)) for z in (-20.5, -14, -7.5))
    for x, z, size in ((-38, -20.5, 1.5), (-32, -20.5, 1.1), (-26, -20.5, 1.7), (-32, -7.5, 1.6), (-26, -7.5, 1.2)):
        whole += (small_bell().sized(size) + drum(PALE, 0.035, 6, 4).at(size * 0.9, -6)).at(x, 79.8, z)
    return whole + cuboid(PALE, (-28.14, -27.99), (71.86, 72.015), (-13.9, -5))


def clock_tower() -> Shape:
    whole = belfry() + join(OUTSIDE.course(DRESSED, y, 0.6, 0.2) for y in (44.5, 53.5, 70.6))
    whole += OUTSIDE.all_round(corbel(DRESSED, 0.6, 1.5, 1.1), 1.8, 81, inset=1)
    for side, (start, end) in OUTSIDE.sides():
        middle = (start + end) / 2
        whole += OUTSIDE.on(side, window(LIT_PANE, DRESSED, 1.9, 4.2), [middle - 5.5, middle + 5.5], 73.6)
        whole += OUTSIDE.on(side, window(LIT_PANE, DRESSED, 1.4, 3.2), [middle - 5, middle + 5], 47.2)
        whole += OUTSIDE.on(side, blind_arch(DRESSED, 18, 16.4, 9), [middle], 54.1)
    return whole
