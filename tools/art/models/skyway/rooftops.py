"""The tall houses beside the terrace, which she crosses on foot, and the dovecote on the last of them."""

from ..palette import Paint
from ..shapes import Shape, ball, band, box, drum, join, lathe, slab, symmetric, tube
from .masonry import STOREY, firm, lancet, roof, spire, storeys, unseen
from .paints import (
    COPPER,
    FLAGS,
    GILT,
    LAMPLIGHT,
    OCHRE,
    PANE,
    PLASTER,
    POST_BLUE,
    ROSE,
    SANDSTONE,
    SHINGLE,
    TILE,
    TIMBER,
    TRIM,
)
from .vehicles import post_horn

STREET = -4.0
UPPER = 70.4
CAGE = 2.0


def pots(count: int) -> Shape:
    pot = lathe(TILE, [(0.28, 0), (0.2, 0.6), (0.27, 0.7)], 6)
    return join(pot.at(0.7 * n - 0.35 * (count - 1)) for n in range(count))


def chimney(height: float) -> Shape:
    cap = box(TRIM, 1.7, 0.25, 1.2, 0.05) + pots(2).at(y=0.25)
    return firm(box(SANDSTONE, 1.4, height, 0.9, 0.05)) + cap.at(y=height)


def framing(width: float, depth: float, top: float) -> Shape:
    """Beams, sills and glazing bars for the upper floors of `storeys`, which she sees from close by."""
    rise = (top - 1 - STREET) / round((top - 1 - STREET) / STOREY)
    tall = 0.52 * rise
    window = box(TRIM, 2.5, 0.2, 0.5).at(y=-0.2) + box(TIMBER, 0.12, tall, 0.1) + box(TIMBER, 2, 0.12, 0.12).at(y=1.4)
    window += box(COPPER, 0.6, tall - 0.2, 0.16).at(1.3).paired()
    whole = Shape()
    for side, (across, out) in enumerate([(width, depth), (depth, width)] * 2):
        bays = max(1, round(across / 5.6))
        floor = join(window.at(across * ((bay + 0.5) / bays - 0.5), rise - tall) for bay in range(bays))
        floor += box(TIMBER, across, 0.35, 0.24) + box(TIMBER, 0.4, rise, 0.4).at(across / 2)
        whole += join(floor.at(0, top - 1 - rise * n, out / 2) for n in range(1, 5)).turned(y=90 * side)
    return whole


def gabled(wall: Paint, tiles: Paint, length: float, ridge: float) -> Shape:
    """Its ridge runs along X, and has a board to run on."""
    width, rise = 8.0, 2.0
    eaves = ridge - rise - 0.05
    top = roof(tiles, wall, width, rise, length - 0.8).at(y=-0.3) + box(TRIM, 1.1, 0.35, length + 0.1).at(y=rise - 0.3)
    top += unseen(slab(tiles, symmetric([(4.4, -0.3), (4.4, 0), (0, rise)]), length).at(z=-length / 2))
    top += unseen(box(TRIM, 1.1, 0.35, length).at(y=rise - 0.3))
    shaft = storeys(wall, length - 1, eaves - 0.3 - STREET, width - 0.4, int(length)).at(y=STREET)
    shaft += framing(length - 1, width - 0.4, eaves - 0.3)
    return shaft + (top.turned(y=90) + chimney(3.2).at(1.5, 0.2, 2.9)).at(y=eaves)


def leaded(wall: Paint, width: float, depth: float, top: float) -> Shape:
    """With a flat roof, paved in squares inside a pale edge."""
    shaft = storeys(wall, width - 0.8, top - STREET, depth - 0.8, int(width * depth)).at(y=STREET)
    shaft += framing(width - 0.8, depth - 0.8, top)
    across, along = round(width / 1.6), round(depth / 1.6)
    x, z = (width - 1.2) / across, (depth - 1.2) / along
    paving = join(
        box(FLAGS if (i + j) % 2 else SANDSTONE, x - 0.06, 0.03, z - 0.06).at(
            x * (i - (across - 1) / 2), top, z * (j - (along - 1) / 2)
        )
        for i in range(across)
        for j in range(along)
    )
    return shaft + paving + unseen(box(wall, width, 2.5, depth).at(y=top - 2.49))


def hoist() -> Shape:
    """A rope hangs from the origin, 8 m above the roof that it stands on."""
    foot = (5.2, -8.0, -3.2)
    frame = tube(TIMBER, [foot, (5.2, 0.9, -3.2)], 0.3) + tube(TIMBER, [(6, 0.3, -3.7), (-0.5, 0.3, 0.3)], 0.24)
    frame += tube(TIMBER, [(5.2, -3, -3.2), (2.2, 0.3, -1.35)], 0.17) + drum(TRIM, 0.6, 0.4).at(*foot)
    return frame + ball(GILT, 0.3) + ball(GILT, 0.4).at(5.2, 1, -3.2)


def dove() -> Shape:
    body = ball(TRIM, 0.16, 6).scaled(z=1.8) + ball(TRIM, 0.1, 6).at(0, 0.14, 0.26)
    wing = slab(TRIM, [(0.08, -0.14), (0.62, -0.2), (0.4, 0.14), (0.08, 0.14)], 0.03).turned(x=90).turned(z=28)
    return body + wing.paired() + ball(GILT, 0.04, 4).scaled(z=2).at(0, 0.13, 0.38)


def doves() -> Shape:
    """They carry a parcel that is at the origin."""
    return (dove().at(0.75, 1.4) + tube(TRIM, [(0, 0.4, 0), (0.75, 1.3, 0)], 0.015, 3)).round_y(3)


def dovecote() -> Shape:
    """A cage under a loft. It is solid all round, so that no hook reaches in. Its door is towards +X."""
    bar = drum(TIMBER, 0.05, 2.6, 4).at(CAGE - 0.1)
    cage = join(bar.turned(y=angle) for angle in range(24, 337, 13)) + band(TRIM, CAGE - 0.25, CAGE, 0.3)
    hole = lancet(PANE, 0.45, 0.7, 0.02) + box(TRIM, 0.7, 0.08, 0.5).at(y=-0.08)
    holes = join(hole.at(0, 3 + n, CAGE).turned(y=22.5 * n).round_y(8) for n in range(2))
    loft = drum(PLASTER, CAGE, 2.4, 16).at(y=2.6) + band(POST_BLUE, CAGE - 0.3, CAGE + 0.12, 0.3).at(y=2.6)
    birds = join(dove().at(0, 3.15 + n % 2, CAGE + 0.2).turned(y=112.5 * n + 45) for n in range(4))
    lamp = ball(LAMPLIGHT, 0.25).at(y=2.3)
    shell = unseen(drum(PLASTER, CAGE, 5.5, 12).at(y=-0.5))
    return cage + loft + holes + birds + lamp + shell + spire(SHINGLE, CAGE + 0.7, 3.4).at(y=5)


def dovecote_door() -> Shape:
    """Hinged at the origin, and reaching 1.6 m along +Z."""
    bars = join(drum(GILT, 0.05, 2.3, 4).at(0, 0.15, 0.32 * n) for n in range(6))
    rails = join(box(GILT, 0.12, 0.12, 1.7).at(0, y, 0.8) for y in (0.15, 2.35))
    lock = box(POST_BLUE, 0.16, 0.55, 0.6, 0.04).at(0, 1.05, 1.25)
    return bars + rails + lock + post_horn(TRIM, 1).scaled(0.45, 0.45, 0.5).turned(y=90).at(0.08, 1.32, 1.25)


def rooftops() -> Shape:
    """In the level's own coordinates."""
    houses = gabled(OCHRE, TILE, 12, 60).at(21, 0, 234) + gabled(ROSE, COPPER, 11, 60).at(38.7, 0, 234)
    houses += leaded(PLASTER, 9, 10, 63.2).at(52, 0, 234) + leaded(OCHRE, 9, 13, UPPER).at(52, 0, 222.5)
    houses += leaded(ROSE, 12, 12, UPPER).at(23.5, 0, 219) + dovecote().at(20.5, UPPER, 217)
    stacks = join(pots(3).turned(y=90).at(x, UPPER, 231.4) for x in (48.9, 55.1))
    # These carry the level's `Grab ledge`, a stone front to the top floor.
    corbel = slab(SANDSTONE, [(0, 0), (-0.6, 0), (-0.6, -0.4), (0, -1.3)], 0.6).at(z=-0.3)
    houses += join(corbel.at(47.9, 59.3, 234 + 1.75 * (n - 2.5)) for n in range(6))
    return houses + stacks + chimney(2.4).at(54.6, UPPER, 217.4) + hoist().at(43.5, UPPER + 8, 220)
