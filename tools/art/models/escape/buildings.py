"""What she runs over. Each is walked on at Y = 0, and one that is long reaches from the origin along +Z."""

from ..keep.outside import chimney_top, dormer
from ..keep.paints import BEAM, BLUE_CLOTH, BRASS, BRICK, DRESSED, LIT_PANE, PALE, TILES, WALL
from ..keep.parts import Room, arched_panel, beam, blind_arch, corbel, cuboid, hanging, middles, rib, spandrels
from ..shapes import Shape, band, drum, join, lathe, loft, slab

# Every wall reaches this far down, which is below the ground wherever it stands.
FOOT = -90.0


def casement(width: float) -> Shape:
    """Simpler than the Keep's windows, since there are hundreds."""
    pane = arched_panel(LIT_PANE, width, 2 * width, 0.7 * width, 0.1)
    return pane + arched_panel(DRESSED, 1.35 * width, 2.4 * width, 0.9 * width, 0.06).at(y=-0.2 * width)


def storeys(faces: Room, top: float, pitch: float) -> Shape:
    """Walls, with three floors of windows."""
    whole = cuboid(WALL, faces.x, (FOOT, top), faces.z)
    for floor in range(3):
        whole += faces.course(DRESSED, top - 0.6 - 7 * floor, 0.6, 0.25)
        whole += faces.all_round(casement(1.2), pitch, top - 5 - 7 * floor)
    return whole


def hall() -> Shape:
    """24 m long, with room for a walk 3 m wide along its ridge."""
    section = [(-6.6, -4.6), (6.6, -4.6), (1.5, -0.3), (-1.5, -0.3)]
    roof = slab(TILES, section, 23.2).at(z=0.4)
    gable = slab(WALL, [(-6.9, -4.7), (6.9, -4.7), (1.6, -0.12), (-1.6, -0.12)], 0.5)
    dormers = join(dormer().turned(y=90).at(5.3, -3.6, z) for z in (5, 12, 19)).paired()
    ends = (gable.at(z=0.02) + casement(1).turned(y=180).at(0, -3.6, 0.02)).at(z=-12).front_and_back().at(z=12)
    return roof + ends + dormers + storeys(Room((-6, 6), (0.1, 23.9), True), -4.6, 6)


def slope() -> Shape:
    """What bears a roof 7 m wide, which falls by 8 m in 22."""
    body = loft(
        WALL, [[(-3.6, top, z), (3.6, top, z), (3.6, -9, z), (-3.6, -9, z)] for z, top in ((0, -0.4), (22, -8.4))]
    )
    verge = loft(
        PALE,
        [
            [(x, top + y, z) for x, y in ((3.45, -0.5), (3.8, -0.5), (3.8, 0.08), (3.45, 0.08))]
            for z, top in ((0, 0), (22, -8))
        ],
    )
    faces = Room((-3.6, 3.6), (0, 22), True)
    lights = join(faces.on(side, casement(1.1), [3, 8], -7) for side in ("east", "west"))
    return body + verge.paired() + lights + storeys(faces, -9, 5.5)


def tower() -> Shape:
    """Beneath a deck 8 m square and 1 m thick."""
    faces = Room((-3.7, 3.7), (0.3, 7.7), is_seen_from_outside=True)
    shaft = cuboid(WALL, faces.x, (-7, -1), faces.z) + faces.all_round(corbel(DRESSED, 0.5, 1.1, 0.28), 1.25, -1)
    return shaft + storeys(faces, -7, 3.7)


def turret() -> Shape:
    """Beneath a round deck of radius 3, which is centred on the origin."""
    shaft = lathe(WALL, [(2.1, FOOT), (2.1, -3.4), (2.7, -1.6), (2.85, -0.5)], 16)
    rim = band(PALE, 2.86, 3.1, 0.12, 16).at(y=-0.045) + band(DRESSED, 2.8, 3.13, 0.5, 16).at(y=-0.36)
    bearers = corbel(DRESSED, 0.42, 1.7, 0.85).at(0, -0.6, 2.15).round_y(12)
    lights = join(casement(0.6).at(0, -6.5 - 3 * n, 2.07).turned(y=11.25 + 112.5 * n) for n in range(7))
    return shaft + rim + bearers + lights + join(band(DRESSED, 2, 2.25, 0.4, 16).at(y=y) for y in (-8, -17, -26))


def curtain() -> Shape:
    """Round a wall walk 4 m wide and 24 m long."""
    faces = Room((-2.2, 2.2), (0.1, 23.9), is_seen_from_outside=True)
    parapet = cuboid(WALL, (2, 2.5), (-1, 0.45), (0.05, 23.95))
    parapet += join(cuboid(DRESSED, (1.97, 2.53), (0.45, 1.1), (z - 0.6, z + 0.6)) for z in middles(0, 24, 2.4))
    arcade = faces.on("west", blind_arch(DRESSED, 5.9, 16, 3), middles(0.1, 23.9, 6), -19)
    bearers = faces.on("west", corbel(DRESSED, 0.5, 1.2, 0.3), middles(0, 24, 1.5), -1)
    return cuboid(WALL, faces.x, (FOOT, -1), faces.z) + (parapet + arcade + bearers).paired()


def gatehouse() -> Shape:
    """Astride a wall walk, centred on the origin. Its opening is 4 m wide and 5 m high."""
    flank = drum(WALL, 1.9, 9 - FOOT, 12).at(y=FOOT) + band(DRESSED, 1.7, 2.25, 0.7, 12).at(y=8.7)
    flank += lathe(TILES, [(2.5, 9), (0.9, 12), (0, 16)], 12) + lathe(BRASS, [(0.2, 15.2), (0, 17.4)], 5)
    flank += casement(0.7).at(0, 5, 1.85).front_and_back()
    arch = spandrels(WALL, 4.4, 1.3, 4.6, 1.4) + rib(DRESSED, 4, 1.25, 0.5, 1.6).at(z=-0.8)
    merlons = join(cuboid(DRESSED, (x - 0.4, x + 0.4), (8.3, 9.1), (-0.75, 0.75)) for x in (-1.3, 0, 1.3))
    arms = hanging(BLUE_CLOTH, BRASS, 1.9, 2.1).at(0, 8, 0.7).front_and_back()
    return flank.at(3.95).paired() + arch.at(y=3.7) + merlons + arms


def crane() -> Shape:
    """A builders' hoist on a turret of its own, 8 m along +X. Its rope hangs from the origin."""
    timber = beam(BEAM, (8, -12, 0), (8, 4, 0), 0.7) + beam(BEAM, (-0.7, 0.4, 0), (11, 0.4, 0), 0.55)
    timber += beam(BEAM, (8, -5, 0), (3.2, 0.3, 0), 0.4) + beam(BEAM, (8, 3.8, 0), (0, 0.6, 0), 0.16)
    timber += beam(BEAM, (8, 3.8, 0), (10.8, 0.6, 0), 0.16) + cuboid(DRESSED, (9.8, 11.2), (-1.4, 0.1), (-0.6, 0.6))
    pulley = drum(BRASS, 0.42, 0.2, 10).turned(z=90).at(0.1, -0.1)
    return timber + pulley + (turret() + drum(WALL, 2.9, 0.3, 16).at(y=-0.3)).sized(0.75).at(8, -12)


def stack() -> Shape:
    """Chimneys in a row across a ridge, 1.2 m high."""
    return cuboid(BRICK, (-1.9, 1.9), (-1.2, 1.0), (-0.45, 0.45)) + join(
        chimney_top(0.9).scaled(y=0.4).at(x, 1.0) for x in (-1.3, 0, 1.3)
    )


def scaffold() -> Shape:
    """The poles beneath a block 2.6 m square, which outlast it."""
    poles = beam(BEAM, (1.45, FOOT, 1.45), (1.45, -0.3, 1.45), 0.22).round_y(4)
    brace = beam(BEAM, (-1.45, -1, 1.45), (1.45, -4, 1.45), 0.14) + beam(BEAM, (-1.6, -1, 1.45), (1.6, -1, 1.45), 0.16)
    return poles + join(brace.at(y=-3 * lift) for lift in range(6)).round_y(4)
