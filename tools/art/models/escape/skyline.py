"""The rest of the castle, which she only sees."""

from ..keep.outside import weathercock
from ..keep.paints import BEAM, BRASS, DRESSED, LIT_PANE, TILES, WALL
from ..keep.parts import Room, corbel, cuboid, panel, window
from ..shapes import Shape, band, drum, join, lathe, slab
from .buildings import FOOT, casement


def steeple(radius: float, top: float) -> Shape:
    shaft = drum(WALL, radius, top - FOOT, 10).at(y=FOOT) + band(DRESSED, radius - 0.2, radius + 0.4, 1, 10).at(y=top)
    cap = lathe(TILES, [(1.3 * radius, top + 0.5), (0.5 * radius, top + 1.8 * radius), (0, top + 4 * radius)], 10)
    lights = join(casement(1.1).at(0, top - 5 - 3 * n, 0.95 * radius).turned(y=18 + 108 * n) for n in range(7))
    return shaft + cap + lights + lathe(BRASS, [(0.3, 0), (0, 3)], 4).at(y=top + 3.7 * radius)


def wing(length: float, eaves: float) -> Shape:
    faces = Room((-6, 6), (-length / 2, length / 2), is_seen_from_outside=True)
    roof = slab(TILES, [(-6.8, 0), (6.8, 0), (0, 7.5)], length + 0.6).at(0, eaves, -length / 2 - 0.3)
    lights = join(faces.all_round(panel(LIT_PANE, 1.1, 2.2, 0.08), 5, eaves - down) for down in (4, 10, 16))
    return cuboid(WALL, faces.x, (FOOT, eaves), faces.z) + roof + lights + faces.course(DRESSED, eaves - 0.7, 0.7, 0.3)


def quarter() -> Shape:
    """Within 25 m of the origin. Its ridges are at about Y = 0."""
    wings = wing(36, -7) + wing(26, -12).turned(y=90).at(10, 0, 9) + wing(22, -16).turned(y=90).at(-11, 0, -10)
    return wings + steeple(3.4, 5).at(-5, 0, 17) + steeple(2.6, -3).at(21, 0, 13) + steeple(4, -1).at(6, 0, -17)


def kings_tower() -> Shape:
    """The study's window is above the origin, and faces +Z. Its shutters stand open."""
    faces = Room((-6, 6), (-12, 0), is_seen_from_outside=True)
    shutter = panel(BEAM, 1.2, 2.6, 0.1).at(0.6).turned(y=-25).at(1.5, 0.9, 0.1)
    front = window(LIT_PANE, DRESSED, 2.4, 3.6).at(y=0.8) + shutter.paired()
    crown = faces.course(DRESSED, 11, 1, 0.6) + faces.all_round(corbel(DRESSED, 0.6, 1.4, 0.6), 1.7, 11)
    roof = lathe(TILES, [(9.6, 12), (3.4, 19), (0, 29)], 4).turned(y=45).at(z=-6) + weathercock().sized(2).at(0, 28, -6)
    lights = join(faces.all_round(casement(1.2), 4, y) for y in (6, -8, -15))
    return cuboid(WALL, faces.x, (FOOT, 12), faces.z) + front + crown + roof + lights
