"""The ward: a cloister garden under half-timbered lodgings."""

from ..shapes import Shape, ball, drum, join, lathe, loft, lump
from .paints import BEAM, DRESSED, LIT_PANE, PLASTER, TILES, YEW
from .parts import Room, Span, arcaded, blind_arch, corbel, cuboid, framing, ivy, middles, panel, window

WARD = Room((-21.8, 21.8), (0.2, 34))
LAWN = 12.0
# Each as its spans in X and Z.
HEDGES: list[tuple[Span, Span]] = [(x, z) for x in ((3, 10), (-16, -9)) for z in ((5, 6.4), (21.6, 23))]
HEDGES += [(x, z) for x in ((8.6, 10), (-16, -14.6)) for z in ((6.4, 10.5), (17.5, 21.6))]


def cornice(x: Span, top: float) -> Shape:
    """Round the head of a landing between the chimneys."""
    faces = Room(x, (28.6, 34), is_seen_from_outside=True)
    frieze = arcaded(DRESSED, faces, (top - 4.2, top - 0.9), 1.5)
    return (
        frieze
        + faces.course(DRESSED, top - 0.75, 0.45, 0.1)
        + faces.all_round(corbel(DRESSED, 0.25, 0.3, 0.1), 0.6, top - 0.75)
    )


def lodging() -> Shape:
    """One bay of an upper storey, 5.4 m wide."""
    storey = panel(PLASTER, 5.4, 4.4, 0.05) + framing(1.6, 4.4).at(1.9).paired() + panel(BEAM, 5.4, 0.35).at(y=4.2)
    casement = panel(LIT_PANE, 1.6, 1.9, 0.08) + panel(BEAM, 0.12, 1.9, 0.12) + panel(BEAM, 2.2, 0.12, 0.12).at(y=1.2)
    eaves = loft(TILES, [[(x, 4.5, 0), (x, 4.5, 0.9), (x, 5.7, 0)] for x in (-2.7, 2.7)])
    sill = panel(BEAM, 5.4, 0.4, 0.2).at(y=-0.2) + join(corbel(BEAM, 0.3, 0.7, 0.3).at(x, -0.2) for x in (-1.8, 0, 1.8))
    return storey + casement.at(y=1.5) + panel(BEAM, 2.2, 0.2).at(y=1.3) + eaves + sill


def shaggy(x: tuple[float, float], z: tuple[float, float], height: float) -> Shape:
    """Clumps that round off the edges of a clipped hedge."""
    spots = [(a, b) for a in middles(*x, 0.9) for b in middles(*z, 0.9)]
    tufts = (
        lump(YEW, 0.5, int(a * 7 + b * 3) % 50, 5).scaled(1.3, 0.45, 1.2).at(a, height - 0.14, b) for a, b in spots
    )
    return join(tufts).at(y=LAWN)


def ward() -> Shape:
    bay = blind_arch(DRESSED, 3.6, 5.4, 2.5)
    whole = WARD.on("south", bay, middles(-21.6, 10.8, 3.6), LAWN) + WARD.on("west", bay, middles(0.4, 29.2, 3.6), LAWN)
    whole += WARD.on("east", bay, [*middles(0.4, 11.2, 3.6), *middles(16.8, 34, 3.6)], LAWN)
    whole += WARD.course(DRESSED, 18, 0.4) + WARD.course(DRESSED, 34.2, 0.6)
    for y in (20.5, 27.6):
        whole += WARD.on("south", lodging(), middles(-21.6, 10.8, 5.4), y) + WARD.on(
            "west", lodging(), middles(0.8, 27.8, 5.4), y
        )
    whole += WARD.on("east", blind_arch(DRESSED, 9, 15, 6), [5, 14, 23], 18.4)
    lancet = window(LIT_PANE, DRESSED, 1.6, 3.4)
    whole += join(lancet.turned(y=180).at(x, y, 28.6) for x, y in ((-2.75, 19), (-14, 19), (-14, 26.5), (-2.75, 14)))
    whole += WARD.on("north", lancet.sized(1.5), [17.5], 25)
    creepers = [("south", -17, 5, 9), ("south", 6, 4, 7), ("west", 10, 6, 9), ("west", 25, 4, 8), ("east", 29, 6, 13)]
    for seed, (side, along, width, height) in enumerate(creepers):
        whole += WARD.on(side, ivy(width, height, seed), [along], LAWN)
    whole += join(
        ivy(4, height, 9).turned(y=180).at(x, LAWN, 28.6) for x, height in ((6.2, 5.5), (-11.7, 14), (-17, 9))
    )
    whole += join(shaggy(x, z, 2.2) for x, z in HEDGES) + shaggy((-9, 3), (1.2, 4), 1.4)
    mouth = blind_arch(DRESSED, 2.5, 1.45, 0.5, 0.2)
    whole += mouth.turned(y=90).at(3, LAWN, 2.6) + mouth.turned(y=-90).at(-9, LAWN, 2.6)
    topiary = lathe(DRESSED, [(0.3, 0), (0.2, 0.15), (0.45, 0.6)], 8) + drum(BEAM, 0.06, 1.2, 4)
    topiary += ball(YEW, 0.6).at(y=1.5) + ball(YEW, 0.38).at(y=2.35)
    whole += join(
        topiary.at(x, LAWN, z) for x, z in ((11.2, 11.2), (11.2, 16.8), (-21, 11), (-21, 17), (17, 11), (17, 17))
    )
    whole += join(cornice(x, top) for x, top in (((4, 8.5), 19), ((-5, -0.5), 26), ((-19, -9.5), 33)))
    monument = Room((-4.5, -1.5), (12.5, 15.5), is_seen_from_outside=True)
    return (
        whole
        + arcaded(DRESSED, monument, (12.3, 14.8), 1.5)
        + cuboid(DRESSED, (-4.7, -1.3), (12.3, 12.55), (12.3, 15.7))
    )
