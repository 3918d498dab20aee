"""What all four lofts have: a roof, windows, and a deck at each end."""

from itertools import pairwise

from ..keep.paints import BEAM, BOARDS
from ..keep.parts import RELIEF, Room, arcaded, beam, corbel, cuboid, middles, window
from ..palette import Paint
from ..shapes import Shape, join, slab
from .plan import FIRST_DECK, Box

RISE = 9.0
DOOR_HEIGHT = 4.1


def between_windows(hall: Box) -> list[float]:
    return [(near + far) / 2 for near, far in pairwise(middles(*hall.z, 10))]


def roof(hall: Box, stone: Paint) -> Shape:
    half, middle = (hall.x[1] - hall.x[0]) / 2, sum(hall.x) / 2
    slope = slab(BOARDS, [(half + 1, -0.3), (half + 1, 0.5), (0, RISE + 0.8), (0, RISE)], hall.z[1] - hall.z[0])
    truss = beam(BEAM, (half, 0, 0), (0, RISE - 0.3, 0), 0.7) + beam(BEAM, (half, 0, 0), (0, 0, 0), 0.6)
    truss += beam(BEAM, (0, 0.2, 0), (half / 2, RISE / 2 - 0.2, 0), 0.4)
    truss += beam(BEAM, (half, -4, 0), (half - 4, 0, 0), 0.45)
    truss += corbel(stone, 0.9, 1.2, 0.7).turned(y=-90).at(half, -3.8)
    truss = truss.paired() + beam(BEAM, (0, 0, 0), (0, RISE, 0), 0.5)
    trusses = join(truss.at(z=z) for z in between_windows(hall))
    return (slope.paired().at(z=hall.z[0]) + trusses).at(middle, hall.y[1])


def piers(deck: Box, floor: float, stone: Paint) -> Shape:
    under = deck.y[0]
    legs = join(
        cuboid(stone, (x - 0.5, x + 0.5), (floor, under), (z - 0.5, z + 0.5))
        for x in (deck.x[0] + 0.7, deck.x[1] - 0.7)
        for z in (deck.z[0] + 0.7, deck.z[1] - 0.7)
    )
    return legs + cuboid(
        BEAM, (deck.x[0] + 0.1, deck.x[1] - 0.1), (under - 0.5, under), (deck.z[0] + 0.1, deck.z[1] - 0.1)
    )


def course(box: Box, decks: tuple[Box, Box], stone: Paint, y: float) -> Shape:
    """A band round the hall, which stops at the door behind each deck."""
    heights = (y, y + 0.5)
    band = join(cuboid(stone, (x, x + RELIEF), heights, box.z) for x in (box.x[0], box.x[1] - RELIEF))
    for end, z in ((0, box.z[0]), (1, box.z[1] - RELIEF)):
        doors = [sum(it.x) / 2 for it in decks if it.z[end] == box.z[end] and -0.5 < y - it.y[1] < DOOR_HEIGHT]
        stops = sorted([box.x[0] + RELIEF, box.x[1] - RELIEF, *(x + side for x in doors for side in (-1.7, 1.7))])
        band += join(cuboid(stone, x, heights, (z, z + RELIEF)) for x in zip(stops[::2], stops[1::2], strict=True))
    return band


def hall(box: Box, last_deck: Box, stone: Paint, pane: Paint) -> Shape:
    room, (floor, eaves) = Room(box.x, box.z), box.y
    lancet = window(pane, stone, 2.2, 5.5)
    storeys = range(int(eaves) - 7, 2, -10)
    windows = join(room.on(side, lancet, middles(*box.z, 10), y) for side in ("east", "west") for y in storeys)
    ends = join(room.on(side, lancet, middles(*box.x, 7), eaves - 3) for side in ("north", "south"))
    courses = join(course(box, (FIRST_DECK, last_deck), stone, y - 1) for y in storeys)
    decks = piers(FIRST_DECK, floor, stone) + piers(last_deck, floor, stone)
    return (
        roof(box, stone) + windows + ends + courses + decks + arcaded(stone, room, (floor, -0.1), 4, is_pointed=False)
    )
