"""What one steers by. Each stands on the origin, and has a shape that no other has."""

from ..notices import sheet
from ..ornaments import sector, stroke
from ..palette import Paint
from ..shapes import Shape, ball, box, drum, join, lathe, slab, tube
from ..space import circle
from . import plan
from .masonry import archway, dome, firm, hooped, lancet, roof, spire, storeys
from .paints import (
    COPPER,
    GILT,
    GROVE,
    LAMPLIGHT,
    LIVERY,
    MEADOW,
    OCHRE,
    PANE,
    PLASTER,
    RIPPLE,
    ROSE,
    SANDSTONE,
    SHINGLE,
    TILE,
    TIMBER,
    TRIM,
    WAX,
)


def clock_tower() -> Shape:
    dial = slab(LAMPLIGHT, circle(7.4, 16), 0.5) + sector(PANE, 7.2, 8.3, 0, 360, 0.6)
    dial += sheet(PANE, 0.6, 1.5, 0.9).at(y=6).round_z(12) + stroke(PANE, [(-2.6, -3), (0, 0), (0, 5)], 0.8, 0.9)
    head = firm(box(OCHRE, 19, 19, 19)) + dial.at(0, 9.5, 9.4).round_y(4) + firm(box(TRIM, 21, 1.4, 21).at(y=19))
    head += (spire(SHINGLE, 13, 27, 4) + spire(SHINGLE, 2, 8, 4).at(9, 0, 9).round_y(4)).at(y=20.4)
    return storeys(SANDSTONE, 20, 24, 20, 1) + storeys(OCHRE, 15, 44, 15, 2).at(y=24) + head.at(y=68)


def cathedral() -> Shape:
    """Its twin spires are towards +Z, with room to fly between them."""
    nave = firm(box(PLASTER, 20, 38, 80)) + roof(COPPER, PLASTER, 20, 15, 80).at(y=38)
    bay = lancet(LAMPLIGHT, 4, 13, 0.5).at(y=21) + firm(box(SANDSTONE, 1.8, 34, 6).at(5.5, 0, 3))
    bay += lancet(LIVERY, 4, 11, 0.5).at(y=5) + spire(COPPER, 1.8, 7, 4).at(5.5, 34, 4.6)
    flank = join(bay.at(11 * n - 22) for n in range(6)).turned(y=90).at(10)
    steeple = storeys(PLASTER, 11, 66, 11, 3) + spire(COPPER, 7.4, 36).at(y=66)
    rose = slab(LIVERY, circle(6.6, 12), 0.4) + sector(TRIM, 6.4, 7.4, 0, 360, 0.6) + slab(GILT, circle(1.6, 8), 0.8)
    rose += slab(LAMPLIGHT, [(0, 2), (1, 4.8), (0, 6), (-1, 4.8)], 0.8).round_z(10)
    front = rose.at(y=28) + lancet(TRIM, 10, 16, 0.3) + lancet(TIMBER, 7.5, 14, 0.6)
    return nave + (flank + steeple.at(15, 0, 38)).paired() + front.at(z=40).front_and_back()


def lighthouse() -> Shape:
    shaft = hooped([TRIM, LIVERY], [(10 - 0.55 * n, 4 + 9 * n) for n in range(9)], 12)
    lamp = firm(drum(PANE, 8, 1.5, 12) + drum(LAMPLIGHT, 5, 10, 8)) + box(PANE, 0.6, 10, 0.6).at(z=5).turned(
        y=22.5
    ).round_y(8)
    return firm(drum(SANDSTONE, 15, 8, 10, 1.5).at(y=-4)) + shaft + (lamp + spire(SHINGLE, 7, 9).at(y=10)).at(y=76)


def windmill() -> Shape:
    """Its sails face +X."""
    mound = hooped([GROVE, MEADOW], [(20, 0), (19, 5), (17.5, 10), (15, 15), (12, 18)])
    body = hooped([PLASTER, TIMBER], [(11 - y / 12, 18 + y) for y in (0, 11, 12, 23, 24, 35, 36, 47)], 8)
    windows = join(lancet(LAMPLIGHT, 2, 4, 0.9).at(0, 22 + y, 9.1 - y / 13).round_y(4) for y in (0, 12, 24, 36))
    sail = firm(box(TIMBER, 1, 28, 1)) + firm(sheet(TRIM, 6.5, 21, 0.3).at(3.7, 17))
    sail += join(box(TIMBER, 7, 0.4, 1).at(3.7, 6.4 + 3.5 * n) for n in range(7))
    sails = sail.turned(z=35).round_z(4).at(z=13) + firm(drum(TIMBER, 1.6, 14).turned(x=90))
    return mound + body + windows + spire(TILE, 9, 13).at(y=65) + sails.turned(y=90).at(y=63)


def observatory() -> Shape:
    tower = hooped([ROSE, TRIM], [(16, y) for y in (28, 39, 40, 52, 54)], 12)
    tower += join(lancet(LAMPLIGHT, 3, 7, 0.5).at(0, y, 15.4).round_y(12) for y in (30, 42))
    barrel = hooped([GILT, PANE], [(2.2, 10), (2.2, 22), (2.8, 23), (2.8, 32), (3.4, 33), (3.4, 35)])
    return storeys(ROSE, 36, 28, 36, 4) + tower + (dome(SHINGLE, 16) + barrel.turned(z=48)).at(y=54)


def balloon() -> Shape:
    profile = [(3, 0), (9, 8), (14, 16), (15.5, 23), (14, 30), (9, 35.5), (0, 38)]
    envelope = hooped([WAX, LAMPLIGHT], profile, 12).at(y=10)
    ropes = tube(TIMBER, [(1.8, 3, 1.8), (2.2, 10.4, 2.2)], 0.15, 4).round_y(4)
    tether = firm(tube(TRIM, [(0, -48, 0), (0, 0, 0)], 0.25, 4))
    return (envelope + firm(box(TIMBER, 4.4, 3, 4.4)) + ropes + tether).at(y=48)


def aqueduct() -> Shape:
    arches = join(archway(22, 28, 44, 7, 3).at(28 * n - 70) for n in range(6))
    return arches + box(RIPPLE, 166, 0.4, 4).at(y=44.8) + storeys(SANDSTONE, 8, 48, 10, 5).at(86).paired()


def sea_gate() -> Shape:
    tower = storeys(SANDSTONE, 13, 66, 13, 6).at(y=-4) + spire(TILE, 10, 18, 4).at(y=62)
    return archway(30, 30, 52, 9, 1) + tower.at(22).paired() + slab(GILT, circle(2, 8), 5.3).at(y=49.4).front_and_back()


def tree() -> Shape:
    return firm(drum(TIMBER, 0.6, 4, 4) + ball(GROVE, 4, 6).at(y=7))


def tent(paint: Paint) -> Shape:
    return firm(drum(TRIM, 4, 3.4) + lathe(paint, [(4.8, 3.4), (1.6, 5.6), (0, 8)]))


def squares() -> Shape:
    """What stands low in the open cells."""
    tents = join(tent(paint).at(13, 0, 13).turned(y=90 * n) for n, paint in enumerate([WAX, LIVERY, GILT]))
    grove = join(tree().at(28 * n - 70, 0, 14) for n in range(6)).front_and_back().at(14)
    return plan.placed(tents, *plan.MARKET) + plan.placed(tents, *plan.FAIR) + grove.at(*plan.spot(plan.AQUEDUCT[1], 0))


def landmarks() -> Shape:
    return (
        clock_tower().at(*plan.spot(plan.CLOCK, 0, -7, 2))
        + plan.placed(cathedral(), 5, 3.5)
        + lighthouse().at(-115, 0, -250)
        + plan.placed(windmill(), *plan.MILL)
        + plan.placed(observatory(), *plan.OBSERVATORY)
        + plan.placed(balloon(), *plan.FAIR)
        + aqueduct().at(*plan.spot(plan.AQUEDUCT[1], 0))
        + sea_gate().at(plan.bend(-196), 0, -196)
        + plan.placed(archway(32, 16, 36, 8, 5), 3.5, 2)
        + plan.placed(archway(32, 8, 27, 8, 5), 3.5, 5)
        + squares()
    )
