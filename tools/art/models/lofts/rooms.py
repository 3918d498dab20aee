"""The dressing of each loft."""

import numpy as np

from ..courtyard.paints import AMBER_GLASS, GREEN_GLASS, SKY_GLASS
from ..keep.paints import BEAM, BRASS, BRICK, DRESSED, LIMESTONE, LIT_PANE, NIGHT_PANE, PALE, SANDSTONE
from ..keep.parts import beam, chain, cuboid, fire, middles
from ..ornaments import diamond, stroke
from ..palette import BLUE_GLASS, INK, ROYAL, Paint
from ..ramparts import arched
from ..shapes import Shape, band, box, drum, join, lathe, lump, slab, torus
from . import plan
from .halls import between_windows, hall
from .paints import CLAY, COAL, DEEP_ICE, EMBER, FROST, GILT, ICE_GLASS, LILAC, LINEN, PEWTER, SUDS
from .plan import Box, Point


def scattered(area: Box, count: int, seed: int) -> list[Point]:
    """Over its floor."""
    dice = np.random.default_rng(seed)
    return [(dice.uniform(*area.x), area.y[0], dice.uniform(*area.z)) for _ in range(count)]


def stilts(top: Point, size: float, floor: float) -> Shape:
    """Under a block that crumbles."""
    x, y, z = top
    leg = beam(BEAM, (size * 0.45, floor, size * 0.45), (size * 0.3, y - 0.8, size * 0.3), 0.22)
    return leg.round_y(4).at(x, 0, z)


def ice_bar(rink: Box) -> Shape:
    """A block of ice in tongs, to slide under."""
    x, z = sum(rink.x) / 2, sum(rink.z) / 2
    hung = chain((1.8, 3.4, 0), (1.8, 11, 0)) + box(BEAM, 0.25, 2.5, 0.8).at(1.8, 1.1)
    return (hung.paired() + box(DEEP_ICE, 5, 2.3, 0.6, 0.12).at(y=1.15) + box(FROST, 5.1, 0.25, 0.7).at(y=1.12)).at(
        x, 0, z
    )


def ice() -> Shape:
    room, radius = plan.ICE_HALL, plan.FLOE_RADIUS
    berg = lathe(DEEP_ICE, [(radius + 0.7, -2.6), (radius * 0.7, -1.4), (radius, -0.5)], 9)
    berg += torus(FROST, radius, 0.16, 14, 4).at(y=-0.14) + band(FROST, radius, radius + 1.1, 0.1, 9).at(y=-2.45)
    icicle = lathe(FROST, [(0, -1), (0.14, 0)], 5)
    berg += icicle.at(radius - 0.1, -0.3).round_y(11)
    shard = lathe(ICE_GLASS, [(1.2, 0), (1.4, 4), (0, 6.5)], 5)
    cluster = shard + join(shard.sized(0.6).turned(z=-28).at(0.8).turned(y=100 * n) for n in range(4))
    spine = join(cluster.sized(0.7 + 0.25 * (n % 3)).turned(y=50 * n).at(-17, -2.6, 11.0 * n) for n in range(6))
    block = box(DEEP_ICE, 2.6, 2, 2.6, 0.2) + box(FROST, 2.5, 0.3, 2.5, 0.1).at(y=1.95)
    store = join(
        block.turned(y=9 * n).at(x, -2.5 + 2.2 * tier, z)
        for x in (room.x[0] + 1.6, room.x[1] - 1.6)
        for n, z in enumerate(middles(*room.z, 5))
        for tier in range(1 + n % 2)
    )
    hanging = join(
        icicle.sized(1.5 + n * 7 % 4 * 0.7).at(x, room.y[1] - 0.2, z)
        for z in between_windows(room)
        for n, x in enumerate(middles(*room.x, 3))
    )
    course = join(berg.at(*floe) for floe in plan.FLOES) + join(ice_bar(rink) for rink in plan.RINKS)
    course += join(stilts(top, plan.ROTTEN_SIZE, -2.6) for top in plan.ROTTEN)
    return hall(room, plan.ICE_DECK, LIMESTONE, NIGHT_PANE) + course + spine + store + hanging


def stack(flue: Box) -> Shape:
    """Bands and pots for a flue, all on the sides that she does not kick."""
    x, top = sum(flue.x) / 2, flue.y[1]
    cap = cuboid(SANDSTONE, (flue.x[0] - 0.1, flue.x[1] + 0.1), (top, top + 0.35), (flue.z[0] - 0.1, flue.z[1] + 0.1))
    pot = lathe(CLAY, [(0.45, 0), (0.33, 1), (0.45, 1.1), (0.4, 1.3)]) + fire(0.9).at(y=1.25)
    return cap + join(pot.at(x, top + 0.35, z) for z in middles(*flue.z, 1.7))


def flues() -> Shape:
    room = plan.FLUE_HALL
    coals = join(
        lump(COAL if n % 3 else EMBER, 0.7 + n % 4 * 0.25, n, 5).at(*place)
        for n, place in enumerate(scattered(room, 200, 1))
    )
    flames = join(fire(1.6 + n % 3).at(*place) for n, place in enumerate(scattered(room, 36, 2)))
    oven = box(BRICK, 4.4, 7, 2.4, 0.15) + arched(EMBER, 2.4, 3.2, 0.1).at(y=2, z=1.2) + box(BRICK, 2, 27, 1.4).at(y=7)
    oven += box(SANDSTONE, 4.8, 0.5, 2.8, 0.1).at(y=6.8)
    ovens = join(oven.turned(y=-90).at(room.x[1] - 1.2, room.y[0], z).paired() for z in (4.6, 24.2, 43.8, 63.4))
    rotten = join(stilts((0, it.y[1], sum(it.z) / 2), 3.4, room.y[0]) for it, crumbles in plan.PERCHES if crumbles)
    lamps = join(
        diamond(GREEN_GLASS, 0.5, 0.9, 0.06).at(0, it.y[1] - 1.3, it.z[0] - 0.06)
        for it, crumbles in plan.PERCHES
        if not crumbles
    )
    stacks = join(stack(flue) for flue in plan.FLUES)
    return hall(room, plan.FLUE_DECK, SANDSTONE, LIT_PANE) + coals + flames + ovens + stacks + rotten + lamps


def pipe(metal: Paint, radius: float, height: float) -> Shape:
    """It stands on the origin, with its mouth towards -Z."""
    body = lathe(metal, [(0.4 * radius, 0), (radius, 2.5), (radius, height - 0.5), (1.2 * radius, height)], 10)
    mouth = arched(INK, 0.7 * radius, 1.3 * radius, 0.1).at(y=max(height - 5.5, 2.6), z=0.93 * radius).turned(y=180)
    return body + mouth + drum(ROYAL, 1.05 * radius, 0.3, 10).at(y=height - 1.2)


def organ() -> Shape:
    room = plan.ORGAN_HALL
    floor = room.y[0]
    course = join(pipe(GILT, 1.05, y - floor).at(x, floor, z) for (x, y, z), _ in plan.PIPES)
    collar = torus(AMBER_GLASS, 1.5, 0.16, 14, 4) + stroke(
        AMBER_GLASS, [(-0.5, -0.7), (0, -1.7), (0.5, -0.7)], 0.2, 0.2
    ).at(z=-1.3)
    course += join(collar.at(*top) for top, needs_a_plunge in plan.PIPES if needs_a_plunge)
    rank = join(
        pipe(PEWTER, 0.6, 9 + 0.16 * (z + 15) + 3.5 * abs(n % 8 - 4) / 2).turned(y=90).at(room.x[1] - 1.6, floor, z)
        for n, z in enumerate(middles(*room.z, 1.7))
    )
    keys = join(box(PALE, 22, 0.5, 1.85, 0.08).at(0, floor, z) for z in middles(*room.z, 2))
    sharps = join(
        box(INK, 12, 1.1, 1.1, 0.1).at(5, floor, z + 1)
        for n, z in enumerate(middles(*room.z, 2))
        if n % 7 not in (2, 6)
    )
    step = stilts(plan.ORGAN_STEP, 2.8, floor)
    return hall(room, plan.ORGAN_DECK, DRESSED, LIT_PANE) + course + rank.paired() + keys + sharps + step


def sheet(cloth: Paint, width: float, height: float) -> Shape:
    """It hangs from the origin, in folds."""
    fold = slab(cloth, [(0, 0), (width / 6, 0), (width / 6, -height), (0, -height - 0.12)], 0.05)
    folds = join(
        fold.turned(y=14 if n % 2 else -14).at(width * (n / 6 - 0.5) * 0.97, 0, 0.12 * (n % 2)) for n in range(6)
    )
    return folds + box(BEAM, 0.12, 0.5, 0.3).at(width * 0.4, -0.3).paired()


def trestle(room: Box, top: float) -> Shape:
    """A pole across the room, on a braced post at each end."""
    reach, floor = (room.x[1] - room.x[0]) / 2 - 1.2, room.y[0]
    post = box(BEAM, 0.7, top + 0.6 - floor, 0.7).at(reach, floor) + box(LIMESTONE, 1.3, 1.6, 1.3, 0.12).at(
        reach, floor
    )
    post += beam(BEAM, (reach, top - 3, 0), (reach - 2.2, top, 0), 0.35)
    post += lathe(BRASS, [(0.55, 0), (0, 0.7)], 4).at(reach, top + 0.6)
    return (post.paired() + beam(BEAM, (-reach - 0.8, top, 0), (reach + 0.8, top, 0), 0.4)).at(sum(room.x) / 2)


def wash() -> Shape:
    room = plan.WASH_HALL
    floor, eaves = room.y
    rails = Shape()
    for x, y, z in plan.ROPES:
        top = y + plan.ROPE_LENGTH
        rails += trestle(room, top + 0.2).at(z=z)
        rails += torus(BRASS, 0.3, 0.09, 8, 4).turned(z=90).at(x, top + 0.1, z)
        clear = [along for along in middles(room.x[0] + 3, room.x[1] - 3, 4.4) if abs(along - x) > 5.5]
        rails += join(
            sheet((LINEN, LILAC, ROYAL)[n % 3], 3.8, 4 + n % 2).at(along, top, z) for n, along in enumerate(clear)
        )
    tub = lathe(BEAM, [(1.5, 0), (1.9, 2.2)], 10) + drum(BRASS, 1.85, 0.2, 10).at(y=1.3)
    tub += lump(SUDS, 1.7, 3).scaled(y=0.5).at(y=2.2) + torus(BLUE_GLASS, 1.9, 0.1, 10, 4).at(y=2.2)
    tubs = join(tub.at(x, floor, z) for x, _, z in plan.BUBBLES)
    wand = torus(SKY_GLASS, 1.15, 0.07, 16, 4).turned(x=90)
    tubs += join(wand.at(x, y, z) + beam(BRASS, (x, floor, z), (x, y - 1.15, z), 0.1) for x, y, z in plan.BUBBLES)
    suds = join(
        lump(SUDS, 0.7 + n % 4 * 0.35, n, 6).scaled(y=0.55).at(*at) for n, at in enumerate(scattered(room, 130, 5))
    )
    line = chain((room.x[0], 0, 0), (room.x[1], 0, 0))
    line += join(sheet(LINEN if n % 2 else LILAC, 1.6, 2).at(x) for n, x in enumerate(middles(*room.x, 2.6)))
    lines = join(line.at(0, eaves - 1.5, z) for z in (15, 40, 73, 98))
    return hall(room, plan.WASH_DECK, LIMESTONE, NIGHT_PANE) + rails + tubs + suds + lines
