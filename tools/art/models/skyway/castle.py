"""The castle as the city sees it, and the courier's terrace. The level has the wall itself and the terrace's floor."""

from itertools import pairwise

import numpy as np

from .. import ramparts
from ..palette import MARBLE, SLATE, STONE
from ..shapes import Shape, band, box, join, lathe, slab, tube
from . import plan
from .masonry import facing, firm, hooped, lancet, patches, roof, spire, unseen
from .paints import ASHLAR, GILT, LAMPLIGHT, PANE, POST_BLUE, RIPPLE, SHINGLE, SLATES, TRIM
from .vehicles import post_horn


def window(width: float, height: float) -> Shape:
    """A lit lancet with bars, sunk in a pale frame over a sill. Its layers lie far apart, lest they flicker."""
    half, spring, rim = width / 2, height - width * 0.7, 0.2 * width
    inner = [(half, 0, 0.3), (half, spring, 0.3), (0, height, 0.3)]
    lip = [(half + rim / 3, 0, 0.7), (half + rim / 3, spring + rim / 6, 0.7), (0, height + rim / 2, 0.7)]
    outer = [(half + rim, 0, 0.6), (half + rim, spring + rim / 2, 0.6), (0, height + 1.6 * rim, 0.6)]
    foot = [(x, y, 0.0) for x, y, _ in outer]
    quads = [
        (paint, [a, c, d, b])
        for paint, one, other in ((PANE, inner, lip), (TRIM, lip, outer), (TRIM, outer, foot))
        for (a, b), (c, d) in zip(pairwise(one), pairwise(other), strict=True)
    ]
    bar = 0.04 * width
    bars = [(-bar, bar, 0.0, height), *((-half, half, y - bar, y + bar) for y in (spring / 2, spring))]
    leads = patches([(PANE, [(a, c, 0.5), (b, c, 0.5), (b, d, 0.5), (a, d, 0.5)]) for a, b, c, d in bars])
    sill = facing(box(TRIM, width + 3 * rim, rim, 1).at(0, -rim, 0.5), (0, 0, 1), -0.5)
    return lancet(LAMPLIGHT, width, height, 0.3) + patches(quads).paired() + leads + sill


def battlement() -> Shape:
    """6 m of it: a capped merlon with an arrow slit, on a parapet that corbels carry."""
    merlon = box(ASHLAR, 3.2, 2.3, 2.2).at(y=0.1) + box(PANE, 0.3, 1.3, 0.5).at(0, 0.6, 1.1)
    cap = slab(TRIM, [(-1.35, 0), (1.35, 0), (1.35, 0.25), (0, 0.7), (-1.35, 0.25)], 3.6).at(z=-1.8).turned(y=90)
    parapet = box(ASHLAR, 6, 2, 2.1).at(y=-1.2) + box(TRIM, 2.8, 0.25, 2.4).at(3, 0.8)
    corbel = slab(TRIM, [(0, 0), (-0.8, 0), (-0.8, -0.5), (0, -1.5)], 0.7).at(z=-0.35).turned(y=90)
    corbels = join(corbel.at(x, -1.2, 0.25) for x in (-2, 0, 2))
    return (merlon + cap.at(y=2.4) + parapet + corbels).at(z=0.35) + unseen(box(STONE, 3, 2.6, 1.6))


def tower(radius: float, height: float) -> Shape:
    hoops = [(radius, y + step) for y in range(0, int(height) - 2, 10) for step in (0, 9)]
    shaft = hooped([ASHLAR, TRIM], [*hoops, (radius, height), (radius + 1.2, height + 2)])
    slit = window(1.4, 3.6).at(z=radius * 0.94).turned(y=18).round_y(5)
    slits = join(slit.at(y=y + 3).turned(y=3.6 * y) for y in range(0, int(height) - 8, 10))
    return shaft + slits + spire(SLATES, radius + 2, radius * 3, 10).at(y=height + 2)


def range_of(width: float, height: float, depth: float) -> Shape:
    """A great hall, with a row of tall windows to each storey."""

    def row(length: float) -> Shape:
        count = int(length / 9)
        return join(window(2.4, 6.5).at(9 * n - 4.5 * (count - 1)) for n in range(count))

    storey = row(width).at(z=depth / 2) + row(depth).at(z=width / 2).turned(y=90).paired()
    storey += box(TRIM, width + 0.6, 0.8, depth + 0.6).at(y=9)
    return firm(box(ASHLAR, width, height, depth)) + join(storey.at(y=y) for y in range(3, int(height) - 9, 13))


def castle() -> Shape:
    """Built facing +Z from the middle of its wall, at the height of the terrace."""
    towers = tower(6, 100).at(30, -62) + tower(7, 108).at(68, -62) + tower(9, 120).at(110, -62)
    towers += tower(7, 70).at(25, 26, -22) + tower(6, 56).at(84, 26, -26)
    hall = range_of(56, 26, 22) + roof(SLATES, ASHLAR, 22, 15, 56).turned(y=90).at(y=26)
    keep = range_of(44, 58, 34) + spire(SLATES, 26, 40, 4).at(y=58)
    merlons = join(battlement().at(x, 26, -0.6) for x in range(3, 110, 6))
    windows = join(window(2.4, 6).at(x, 15) for x in (6, 16, 42, 49, 56, 81, 89, 97))
    windows += join(window(2.4, 6).at(x, 2) for x in (42, 49, 56, 81, 89, 97))
    side = towers + hall.at(56, 26, -34) + merlons + windows
    bastion = range_of(29, 26, 23).at(y=-27) + firm(box(ASHLAR, 29, 38, 23).at(y=-65))
    bastion += join(box(MARBLE, 29.6, 0.8, 23.6).at(y=y) for y in (-36, -46, -56))
    fall = lancet(PANE, 15, 20, 0.5).at(y=-48)
    fall += join(box(TRIM if n % 2 else RIPPLE, 1.6, 23 - n % 3 * 0.5, 1).at(1.6 * n - 4.8, -64, 0.5) for n in range(7))
    whole = side.paired() + keep.at(0, 26, -40) + bastion.at(z=11.5) + fall.at(z=23)
    return whole.turned(y=180).at(0, plan.TERRACE, plan.CASTLE)


def bunting() -> Shape:
    """Poles on the right-hand parapet, and pennants from one to the next."""
    pole = lathe(GILT, [(0.07, 1), (0.05, 5.2), (0.16, 5.35), (0, 5.6)], 5)
    cord = [(0.0, 4.4 + 0.7 * (z / 3 - 1) ** 2, z) for z in np.linspace(0, 6, 9)]
    pennants = (slab(paint, [(-0.27, 0), (0, -0.75), (0.27, 0)], 0.02) for paint in (POST_BLUE, TRIM, GILT) * 3)
    swag = tube(TRIM, cord, 0.02, 3) + join(
        it.turned(y=90).at(*at) for it, at in zip(pennants, cord[1:-1], strict=False)
    )
    return join((swag + pole.at(z=6)).at(14.7, 0, z) for z in (-0.3, 5.7, 11.7, 17.7))


def inlay() -> Shape:
    """The right-hand half of the floor's pattern: a runner from the door, and a compass rose beside it."""
    point = slab(GILT, [(0, 0), (0.42, 0.42), (0, 2.3), (-0.42, 0.42)], 0.035).turned(x=-90)
    rose = point.round_y(4) + point.scaled(0.7, 0.8, 0.7).turned(y=45).round_y(4) + band(SHINGLE, 2.4, 2.8, 0.05, 20)
    runner = box(SHINGLE, 0.35, 0.025, 15.2).at(2.2, 0, 8.4)
    border = box(SHINGLE, 0.35, 0.025, 21).at(13.4, 0, 11.8) + box(SHINGLE, 9, 0.025, 0.35).at(8.725, 0, 22.125)
    return rose.at(8, 0, 14.5) + runner + border


def way_out() -> Shape:
    """Frames an opening 3 m wide and 3.5 high."""
    jamb = join(box(MARBLE, 0.6 - 0.1 * (n % 2), 0.7, 0.5, 0.06).at(1.75, 0.7 * n, 0.2) for n in range(5))
    head = box(MARBLE, 4.4, 0.5, 0.7, 0.08).at(0, 3.5, 0.2) + slab(POST_BLUE, [(-2, 4), (2, 4), (0, 5.5)], 0.3)
    return jamb.paired() + head + post_horn(GILT, 1).at(0, 4.55, 0.3)


def terrace() -> Shape:
    """30 m by 24 m, from the doorway at the origin towards +Z. The parapet is open at the craft and the roofs."""
    bays = join(ramparts.wall_bay().at(5.5 * n) for n in (-1, 1)) + ramparts.gate_front()
    bays += box(MARBLE, 30, 0.6, 0.8, 0.1).at(y=9) + ramparts.bay_window_lit().at(5.5).paired()
    rail = box(MARBLE, 2, 0.18, 0.6, 0.04).at(y=0.92) + box(STONE, 2, 0.2, 0.6)
    rail += join(lathe(STONE, [(0.1, 0.2), (0.2, 0.42), (0.09, 0.92)], 4).at(x) for x in (-0.5, 0.5))
    parapet = join(rail.at(x, 0, 23.7) for x in range(6, 15, 2))
    places = [(x, z) for x in (-14.7, 14.7) for z in range(1, 24, 2) if x > 0 or z not in (15, 17)]
    sides = join(rail.turned(y=90).at(x, 0, z) for x, z in places)
    pier = box(STONE, 0.8, 3.6, 0.6, 0.08) + box(MARBLE, 1, 0.25, 0.8, 0.05).at(y=3.6)
    gates = join(pier.at(-14.7, 0, z) for z in (14.2, 17.8)) + way_out().at(-10.6)
    lamp = box(STONE, 0.9, 1.9, 0.9, 0.1) + box(LAMPLIGHT, 0.5, 0.6, 0.5, 0.08).at(y=1.9)
    lamp += lathe(SLATE, [(0.55, 2.5), (0, 3)], 4)
    lamps = join(lamp.at(x, 0, z) for x, z in ((5, 23.7), (14.7, 23.7), (14.7, 12)))
    kerb = join(box(POST_BLUE if n % 2 else MARBLE, 1, 0.08, 0.6).at(n - 4, 0, 23.7) for n in range(9))
    berth = band(POST_BLUE, 2.7, 3, 0.06, 24).at(z=19) + post_horn(POST_BLUE, 1).scaled(2.6, 2.6, 0.8).turned(
        x=-90, y=180
    ).at(z=13.5)
    return (
        facing(bays, (0, 0, 1), -0.3) + (parapet + lamps + bunting() + inlay()).paired() + sides + gates + kerb + berth
    )
