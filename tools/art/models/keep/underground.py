"""The cellars, in rubble and brick, and the cistern."""

from ..shapes import Shape, band, join, lathe
from .paints import BEAM, BRICK, FALLS, FOAM, IRON, NIGHT_PANE, WET_STONE, YEW
from .parts import (
    Room,
    Span,
    arcaded,
    arched_panel,
    base_and_capital,
    beam,
    blind_arch,
    cask,
    chain,
    corbel,
    cuboid,
    ivy,
    middles,
    panel,
    rib,
    spandrels,
    steps,
)

VAULT = Room((-1, 45), (-23, -5))
UNDERCROFT = Room((-21, -3), (-23, -5))
CISTERN = Room((-21, 45), (-3, 19))


def grating(frame: Shape, width: float, height: float) -> Shape:
    bars = join(panel(IRON, 0.07, height - 0.2, 0.09).at(x) for x in middles(-width / 2, width / 2, 0.35))
    return frame + arched_panel(NIGHT_PANE, width, height, width / 2, 0.04) + bars


def wine_vault() -> Shape:
    def span(middle: float, width: float, rise: float) -> Shape:
        arch = spandrels(BRICK, width, rise, rise + 0.3, 0.9) + rib(BRICK, width - 0.3, rise - 0.1, 0.3, 1.1).at(
            z=-0.55
        )
        return arch.turned(y=90).at(0, 7.7 - rise, middle)

    bay = span(-20.25, 5.5, 1.7) + span(-7.75, 5.5, 1.7) + cuboid(BRICK, (-0.5, 0.5), (7.75, 8), (-17.5, -10.5))
    # The middle has no arch, which would be in the camera's way above the gantry.
    bay += corbel(BRICK, 0.9, 1.7, 1.2).at(0, 7.8, -3.5).front_and_back().at(z=-14)
    bay += join(base_and_capital(BRICK, 0.7, 6.1).at(z=z) for z in (-17.5, -10.5))
    whole = join(bay.at(x) for x in steps(7, 39, 5))
    bay = blind_arch(BRICK, 8, 7.6, 3)
    whole += VAULT.on("south", bay, steps(3, 35, 5), 0) + VAULT.on("north", bay, steps(3, 27, 4), 0)
    whole += VAULT.on("north", blind_arch(BRICK, 6, 7.6, 3), [34], 0)
    tuns = (cask(0.42, 0.62).at(0.44).paired() + cask(0.42, 0.62).at(y=0.74)).at(z=0.2)
    return whole + VAULT.on("south", tuns, [3, 5.6, 9, 18.5, 26, 36.5], 0) + VAULT.on("north", tuns, [8.5, 25, 28.5], 0)


def gantry() -> Shape:
    """What the planks and the belt above the sentries hang from, and what bears the lofts."""
    sling = chain((0, 8, -1.15), (0, 4, -1.15)).front_and_back() + cuboid(BEAM, (-0.12, 0.12), (3.8, 4.02), (-1.3, 1.3))
    rollers = join(cask(0.24, 2.5).at(x, 3.55) for x in middles(17, 31, 2))
    whole = (join(sling.at(x) for x in (5, 11.5, 17.5, 24, 30.5)) + rollers).at(z=-14)
    for x, y, depth in ((19.5, 3.5, 2.4), (26, 4.1, 1.9), (32.25, 4.5, 1.5), (39, 4.5, 2.4)):
        strut = beam(BEAM, (1, -1.6, 0), (1, -0.1, depth - 0.3), 0.2) + cuboid(
            BEAM, (0.88, 1.12), (-0.24, 0), (0, depth)
        )
        whole += strut.paired().at(x, y, -23)
    return whole


def broken_stair() -> Shape:
    """The stumps of its treads still climb the wall."""
    tread = corbel(BRICK, 0.6, 0.6, 0.2)
    stumps = join(UNDERCROFT.on("east", tread, [-9.8 - 0.62 * n], 6.5 + 0.32 * n) for n in range(15))
    faces = [((-16, -11), (-14, -9.5), 2.2), ((-21, -16), (-14, -9.5), 5.2)]
    return stumps + join(arcaded(BRICK, Room(x, z, True), (0, top), 2.4, is_pointed=False) for x, z, top in faces)


def cellars() -> Shape:
    whole = wine_vault() + gantry() + broken_stair()
    whole += join(spandrels(BRICK, 18, 3.4, 3.8, 0.9).turned(y=90).at(x, 6.7, -14) for x in (-6.5, -12.5))
    whole += join(UNDERCROFT.on(side, panel(BRICK, 0.9, 6.8), [-12.5], 0) for side in ("south", "north"))
    light = grating(blind_arch(BRICK, 2.1, 2.5, 1.05), 1.6, 2.2)
    return whole + UNDERCROFT.on("east", light, [-7.3], 5.4) + UNDERCROFT.on("south", light, [-16.5], 3.5)


def spout(drop: float) -> Shape:
    """The water falls from the origin."""
    mouth = rib(WET_STONE, 1.4, 0.7, 0.3, 0.3).at(y=0.1) + arched_panel(IRON, 1.4, 0.8, 0.7, 0.05)
    fall = cuboid(FALLS, (-0.55, 0.55), (-drop, 0.12), (0.3, 0.42)) + corbel(WET_STONE, 1.9, 0.7, 0.4).at(y=0.05)
    foam = join(band(FOAM, radius, radius + 0.14, 0.05, 12) for radius in (0.7, 1.15, 1.7)).at(0, 0.03 - drop, 0.4)
    return mouth + fall + foam


def cistern() -> Shape:
    whole = join(spandrels(WET_STONE, 22, 2.6, 2.9, 0.9).turned(y=90).at(x, 7.6, 8) for x in steps(-12, 36, 5))
    light = grating(blind_arch(WET_STONE, 2.3, 2.4, 1.15), 1.8, 2.1)
    for side in ("south", "north"):
        whole += CISTERN.on(side, blind_arch(WET_STONE, 6, 10.6, 3), middles(-12, 36, 6), -1)
    whole += CISTERN.on("south", light, [3, 21, 33], 6) + CISTERN.on("north", light, [27, -15], 6)
    whole += CISTERN.on("east", light.sized(1.4), [1, 9, 16], 5.4)
    whole += CISTERN.on("west", blind_arch(WET_STONE, 5.5, 9, 2.75), middles(-3, 19, 5.5), 0)
    whole += CISTERN.on("south", spout(5.6), [-9, 15], 4.6) + CISTERN.on("north", spout(8.6), [15.5, -9], 7.6)
    for x, z in ((14, 2), (21, 2), (-17, 15), (-9, 15.5)):
        whole += (base_and_capital(WET_STONE, 0.9, 11.6).at(y=-1.1) + band(FOAM, 1.3, 1.45, 0.04).at(y=-0.97)).at(
            x, 0, z
        )
    piers: list[tuple[Span, Span, float]] = [
        ((25, 31), (-3, 19), 2.2),
        ((17.5, 21.5), (10, 16), 4.8),
        ((9, 14), (10, 16), 2.2),
        ((-7, -1), (7, 12.5), 1.7),
    ]
    piers += [((-15, -10.5), (6, 11.5), 4.4), ((1.5, 3.7), (4.5, 7.5), 4.2), ((7, 9.2), (3.6, 6.6), 6.6)]
    for x_span, z_span, top in piers:
        faces = Room(x_span, z_span, is_seen_from_outside=True)
        whole += arcaded(WET_STONE, faces, (-1, top), 2.6, is_pointed=False) + faces.course(FOAM, -1, 0.03, 0.35)
    sluice = join(panel(IRON, 0.14, 4.6, 0.1).at(x) for x in steps(-1.2, 1.2, 6)) + blind_arch(
        WET_STONE, 3.6, 5.2, 1.8, 0.12
    )
    whole += join(sluice.turned(y=180).at(x, -1, 16) for x in (1.2, 7.2))
    weed = ivy(3, 3.2, 5).scaled(y=-1)
    whole += CISTERN.on("south", weed, [-4, 9, 26], 10.2) + CISTERN.on("north", weed, [-13, 22, 33], 10.2)
    drip = lathe(YEW, [(0, -1.3), (0.22, 0)], 4)
    return whole + join(
        drip.scaled(y=0.6 + (x + z) % 5 / 5).at(x, 9.6, z) for x in (-12, 12, 24) for z in (-0.5, 2, 17)
    )
