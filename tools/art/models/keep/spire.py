"""The spire, and the treasury at its top."""

from ..ornaments import crown_badge, star
from ..shapes import Shape, join, lathe, lump, slab, tube
from .paints import BEAM, BRASS, DRESSED, LIT_PANE, NIGHT_PANE
from .parts import (
    Room,
    Span,
    arcaded,
    base_and_capital,
    beam,
    blind_arch,
    corbel,
    cuboid,
    middles,
    panel,
    rib,
    spikes,
    steps,
    window,
)

SPIRE = Room((-10, 10), (66, 86), is_seen_from_outside=True)
TREASURY = Room((-9, 9), (67, 85))
GALLERY = Room((-2, 2), (86, 113.5))
FLOOR = 106.0
# Each as the side of X, the side of Z, and the height of its underside.
CORNERS = [
    (-1, -1, 33.4),
    (1, -1, 41.8),
    (1, 1, 51),
    (-1, 1, 65),
    (-1, -1, 69),
    (1, -1, 78),
    (1, 1, 85),
    (-1, 1, 97.2),
    (-1, -1, 104.4),
]
# Each as the spans in X and Z, and the height.
CROWNS = [
    ((-16, 10), (59, 66), 61.85),
    ((10, 17), (60, 86), 70.85),
    ((-10, 16), (86, 93), 77.85),
    ((-17, -10), (66, 92), 90.05),
]


def gargoyle() -> Shape:
    """It leans out along +Z."""
    body = tube(DRESSED, [(0, -0.5, -0.4), (0, 0, 0.7), (0, 0.1, 1.5), (0, 0.4, 2)], [0.55, 0.45, 0.25, 0.25], 6)
    head = lump(DRESSED, 0.38, 2, 6).at(0, 0.45, 2.15) + tube(DRESSED, [(0, 0.4, 2.3), (0, 0.25, 2.9)], [0.24, 0.1], 4)
    wing = slab(DRESSED, [(0.2, 0), (1.5, 0.2), (1.2, 0.55), (1.6, 0.95), (0.5, 0.8)], 0.1).turned(y=35).at(z=0.8)
    return body + head + (wing + lathe(DRESSED, [(0.1, 0), (0, 0.45)], 4).at(0.2, 0.7, 2.05)).paired()


def bartizan() -> Shape:
    """Under a ledge 6 m square on the corner that is towards -X and -Z of the origin."""
    tiers = [
        (4.15, 0),
        (4.15, -0.3),
        (3.5, -0.7),
        (3.6, -1.2),
        (2.6, -1.9),
        (2.7, -2.4),
        (1.6, -3.3),
        (1.7, -3.8),
        (0, -6),
    ]
    leaning = lathe(DRESSED, tiers, 4).warped(lambda points: points + points[:, 1:2] * (0.5, 0, 0.5))
    return leaning + gargoyle().turned(y=45).at(2, -1.2, 2)


def spire() -> Shape:
    whole = join(SPIRE.course(DRESSED, y, 0.5, 0.1) for y in steps(20, 100, 7))
    for y in steps(20.5, 87.2, 6):
        whole += SPIRE.all_round(blind_arch(DRESSED, 5.9, 12.4, 4.2, 0.06), 6, y, inset=1)
    whole += join(
        cuboid(DRESSED, (x - 0.7, x + 0.7), (-2, 104), (z - 0.7, z + 0.7))
        for x in (-9.38, 9.38)
        for z in (66.62, 85.38)
    )
    lancet = window(LIT_PANE, DRESSED, 1.9, 4.4).scaled(z=0.5)
    lights = {
        "south": [(0, 23), (0, 50), (-6, 50), (-6, 39), (6, 64), (0, 64), (0, 82), (6, 90), (-6, 90)],
        "west": [(76, 23), (76, 37), (70, 53), (76, 63), (70, 90), (76, 90), (82, 63)],
        "east": [(76, 37), (76, 50), (76, 76), (70, 76), (82, 76), (76, 92)],
        "north": [(0, 37), (0, 68), (6, 68), (-6, 80)],
    }
    whole += join(SPIRE.on(side, lancet, [along], y) for side, spots in lights.items() for along, y in spots)
    whole += join(bartizan().scaled(x, 1, z).at(13 * x, y, 76 + 13 * z) for x, z, y in CORNERS)
    whole += join(spikes(x, y, z, 2) for x, z, y in CROWNS)
    landings: list[tuple[Span, Span, Span]] = [
        ((-2, 2), (86, 91.4), (51, 58.8)),
        ((-10, -6.5), (86, 91.4), (58, 65.8)),
        ((10, 15.4), (83, 86), (78, 85.8)),
    ]
    landings += [((-6.5, 0), (86, 91.4), (85, 95.2))]
    whole += join(arcaded(DRESSED, Room(x, z, is_seen_from_outside=True), y, 2.6) for x, z, y in landings)
    hoist = beam(BEAM, (13, 83.3, 86), (13, 83.3, 104.6), 0.65) + beam(BEAM, (11.5, 78.5, 86), (13, 83.2, 96), 0.45)
    hoist += beam(BEAM, (13, 83.3, 97.5), (13, 86, 97.5), 0.6) + beam(BEAM, (13, 83.3, 104), (13, 89.6, 104), 0.6)
    return whole + hoist + gargoyle().at(13, 89.9, 104.8) + SPIRE.all_round(corbel(DRESSED, 0.6, 1.6, 1), 1.8, 118)


def treasury() -> Shape:
    whole = TREASURY.course(BRASS, 116.3, 0.6) + TREASURY.course(BRASS, 112.6, 0.16, 0.1)
    bay = blind_arch(BRASS, 3.6, 6.4, 1.8, 0.08) + star(BRASS, 0.5, 0.18, 4, 0.06).at(y=4.7)
    for side in ("east", "west"):
        whole += TREASURY.on(side, bay, [68.8, 72.4, 79.6, 83.2], FLOOR)
    whole += join(TREASURY.on(side, bay, [-7.2, 7.2], FLOOR) for side in ("south", "north"))
    whole += TREASURY.all_round(crown_badge(BRASS, 1.3, 0.08), 3, 114.6)
    whole += join(cuboid(BRASS, (-9, 9), (116.7, 117), (z - 0.15, z + 0.15)) for z in middles(67, 85, 3))
    whole += join(base_and_capital(BRASS, 0.75, 11).at(x, FLOOR, z) for x in (-4.5, 4.5) for z in (71.5, 78))
    whole += join(SPIRE.on(side, window(LIT_PANE, DRESSED, 2.4, 5), [76], 110) for side in ("east", "west"))
    whole += SPIRE.on("south", window(LIT_PANE, DRESSED, 1.6, 3.2), [-6, 0, 6], 112.4)
    whole += SPIRE.on("south", panel(DRESSED, 8, 0.3), [-6, 6], 110.6)
    outside = Room((-2.5, 2.5), (86, 114), is_seen_from_outside=True)
    for side in ("east", "west"):
        whole += GALLERY.on(side, window(NIGHT_PANE, DRESSED, 1.1, 2.3), [91, 98, 105], 107.2)
        whole += outside.on(side, window(LIT_PANE, DRESSED, 1.1, 2.3), [91, 98, 105], 107.2)
    return whole + join(rib(BEAM, 3.5, 0.7, 0.3, 0.4).at(0, 109.5, z) for z in (87.5, 94.5, 101.5, 108.5))
