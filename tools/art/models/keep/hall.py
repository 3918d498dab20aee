"""The great hall: sandstone, oak and the king's blue."""

from ..ornaments import crown_badge
from ..palette import Paint
from ..shapes import Shape, ball, drum, join, lathe, slab, symmetric
from .paints import BEAM, BLUE_CLOTH, BOARDS, BRASS, IRON, NIGHT_PANE, PALE, SANDSTONE
from .parts import (
    Room,
    arcaded,
    base_and_capital,
    beam,
    blind_arch,
    corbel,
    cuboid,
    fire,
    framing,
    hanging,
    middles,
    panel,
    rib,
    steps,
    taper,
    window,
)

HALL = Room((-21, 21), (-23, -1))
APPLE = Paint("apple", 0xC83C34)
FLOOR = 12.0


def truss() -> Shape:
    """Across X, hanging from the ceiling at the origin."""
    half = cuboid(BEAM, (7.5, 11), (-3.3, -2.7), (-0.3, 0.3)) + cuboid(BEAM, (7.5, 8.1), (-3.9, 0), (-0.32, 0.32))
    half += beam(BEAM, (10.9, -5.8, 0), (8.2, -3.2, 0), 0.45) + lathe(
        BRASS, [(0, -4.6), (0.3, -4.1), (0.2, -3.9)], 4
    ).at(7.8)
    half += corbel(SANDSTONE, 0.9, 1.1, 0.5).turned(y=-90).at(11, -5.7)
    tie = cuboid(BEAM, (-11, 11), (-0.7, 0), (-0.35, 0.35))
    return half.paired() + tie + rib(BEAM, 14.4, 2.0, 0.4, 0.5).at(0, -3, -0.25)


def wainscot() -> Shape:
    """One bay, 2 m wide."""
    frame = panel(BEAM, 2, 0.3, 0.13).at(y=3.2) + panel(BEAM, 2, 0.35, 0.12) + blind_arch(BEAM, 2, 3.2, 0.7, 0.08)
    return panel(BOARDS, 2, 3.3, 0.04) + frame


def fireplace() -> Shape:
    hood = slab(SANDSTONE, symmetric([(3, 3.6), (3, 4.3), (1.5, 8.5), (1.5, 12)]), 0.3)
    jambs = panel(SANDSTONE, 0.7, 3.6, 0.32).at(2.5).paired() + panel(BEAM, 6.6, 0.4, 0.4).at(y=3.5)
    hearth = panel(IRON, 4.4, 3.6, 0.15) + join(
        fire(2.2 - 0.5 * abs(x)).scaled(z=0.4).at(x, 0.3, 0.25) for x in steps(-1.4, 1.4, 5)
    )
    return (
        hood
        + jambs
        + hearth
        + beam(BEAM, (-1.7, 0.2, 0.3), (1.7, 0.25, 0.3), 0.4)
        + crown_badge(BRASS, 2.2, 0.4).at(y=5.9)
    )


def hall() -> Shape:
    whole = join(truss().turned(y=90).at(x, 34, -12) for x in steps(-17, 18, 6))
    whole += HALL.course(BEAM, 24.6, 0.7) + HALL.course(SANDSTONE, 16.4, 0.3, 0.12)
    whole += HALL.on("south", wainscot(), middles(-21, 15, 2), FLOOR)
    whole += HALL.on("north", wainscot(), [*middles(-21, -3, 2), *middles(3, 11, 2), 18, 20], FLOOR)
    whole += HALL.on("east", wainscot(), middles(-23, -7, 2), FLOOR) + HALL.on(
        "west", wainscot(), middles(-19, -1, 2), FLOOR
    )
    whole += HALL.on("north", fireplace(), [0], FLOOR)
    lancet = window(NIGHT_PANE, SANDSTONE, 2.4, 5.6)
    whole += HALL.on("north", lancet, [-9, 8], 17.6) + HALL.on("south", lancet, [-13.5, -6.5, 0.5, 7.5, 14.5], 26.2)
    whole += HALL.on("north", lancet.sized(0.8), [-16, 13], 27) + HALL.on("east", lancet, [-4.5], 26.2)
    tapestry = hanging(BLUE_CLOTH, BRASS, 4.6, 6.4)
    whole += (
        HALL.on("west", tapestry, [-4.4], 24)
        + HALL.on("east", tapestry, [-5], 24)
        + HALL.on("north", tapestry, [-15.5, 15], 24.2)
    )
    whole += HALL.on("south", hanging(BLUE_CLOTH, BRASS, 2.6, 6.4), [-4.3, 4.8, 14.6, -17.5], 24.3)
    whole += HALL.on("east", framing(3, 6.6), middles(-23, -8, 3), 26.6)
    whole += HALL.on("west", blind_arch(SANDSTONE, 7, 11, 4.6), [-11], FLOOR + 0.3)
    for x in (-9, 0, 9):
        bowl = base_and_capital(SANDSTONE, 0.75, 4.7) + lathe(BRASS, [(0.5, 4.7), (0.95, 5.05)], 8) + fire(1.5).at(y=5)
        whole += bowl.at(x, FLOOR, -6.2) + bowl.at(x, FLOOR, -17.4)
    gallery = Room((15, 21), (-23, -18.5), is_seen_from_outside=True)
    screens = [Room((-10.8, -10.2), z, is_seen_from_outside=True) for z in ((-23, -16), (-13.4, -9.9))]
    whole += arcaded(BEAM, gallery, (FLOOR, 14.6), 1.5) + gallery.course(BEAM, 14.6, 0.2, 0.12)
    return whole + join(arcaded(BEAM, it, (FLOOR, 14.8), 1.4) + it.course(BEAM, 14.8, 0.24, 0.12) for it in screens)


def long_table() -> Shape:
    """18 m along X, with room to slide beneath its cloth."""
    top = cuboid(BOARDS, (-9, 9), (1.07, 1.24), (-1.1, 1.1)) + cuboid(PALE, (-9.02, 9.02), (1.2, 1.255), (-0.5, 0.5))
    swag = slab(BLUE_CLOTH, symmetric([(0.75, 1.22), (0.75, 0.25), (0.4, 0.1), (0, 0.05)]), 0.05)
    side = join(swag.at(x, 0, 1.08) for x in middles(-9, 9, 1.5)) + cuboid(BRASS, (-9, 9), (0.92, 1.0), (1.1, 1.145))
    side += cuboid(BEAM, (8.75, 9.0), (0, 1.1), (0.9, 1.12)).paired()
    place = drum(BRASS, 0.2, 0.03, 8) + lathe(BRASS, [(0.06, 0), (0.015, 0.04), (0.07, 0.2)], 5).at(0.32, 0, -0.12)
    side += join(place.at(x, 1.24, 0.8) for x in middles(-9, 9, 0.9))
    apples = ball(APPLE, 0.09, 8).at(0.15, 0.2).round_y(5) + ball(APPLE, 0.09, 8).at(y=0.31)
    dish = lathe(BRASS, [(0.14, 0), (0.04, 0.06), (0.3, 0.17)], 10) + apples
    spread = join(taper(0.4).at(x, 1.25) for x in middles(-9, 9, 3)) + join(dish.at(x, 1.25) for x in steps(-6, 6, 5))
    return top + side.front_and_back() + spread
