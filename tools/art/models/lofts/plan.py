"""Where things are in each loft, from the middle of the edge of its first deck. The level's solids do not follow."""

from dataclasses import dataclass
from math import cos, radians, sin

from ..keep.parts import Span

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Box:
    x: Span
    y: Span
    z: Span


def deck(x: float, top: float, z: Span) -> Box:
    return Box((x - 4, x + 4), (top - 0.6, top), z)


FIRST_DECK = deck(0, 0, (-15, 0))

ICE_HALL = Box((-45, 11), (-2.5, 11), (-15, 84))
ICE_DECK = deck(-34, 0, (-15, -5.2))
FLOE_RADIUS = 2.6
BEND = [(-17 + 17 * cos(radians(turn)), 0.0, 57 + 17 * sin(radians(turn))) for turn in (10, 50, 90, 130, 170)]
FLOES: list[Point] = [(0, 0, 8.4), (-1.5, 0, 20.2), *BEND[::2], BEND[1], (-34, 0, 12.2)]
RINKS = [Box((-2, 2), (-2.5, 0), (29.8, 39.4)), Box((-36, -32), (-2.5, 0), (21.8, 31.4))]
ROTTEN: list[Point] = [(1, 0, 48.4), BEND[3], (-35.5, 0, 49), (-33, 0, 39.4), (-34, 0, 1.6)]
ROTTEN_SIZE = 3.6

FLUE_HALL = Box((-13, 13), (-5, 29), (-15, 83))
FLUE_DECK = deck(0, 20.7, (74, 83))
# The tops that she lands on, and whether each crumbles.
PERCHES = [
    (Box((-1.7, 1.7), (-5, 1.5), (8, 12)), False),
    (Box((-1.7, 1.7), (-5, 4), (23.5, 29.5)), False),
    (Box((-1.7, 1.7), (-5, 10.6), (29.5, 34)), False),
    (Box((-1.7, 1.7), (11.6, 12.4), (45.5, 49.5)), True),
    (Box((-1.7, 1.7), (-5, 14.1), (61, 70.5)), False),
    (Box((-1.7, 1.7), (-5, 20.7), (70.5, 74)), False),
]


def flue(side: int, top: float, z: Span) -> Box:
    return Box((1.7, 3.3) if side > 0 else (-3.3, -1.7), (-5, top), z)


def zigzag(side: int, y: float, z: float) -> list[Box]:
    """Three flues for a leap from the edge at `y` and `z`."""
    return [
        flue(side, y + 5, (z + 1.8, z + 5.2)),
        flue(-side, y + 6.5, (z + 4.2, z + 8.2)),
        flue(side, y + 8, (z + 7, z + 10.8)),
    ]


FLUES = [
    flue(-1, 5, (2, 6)),
    *zigzag(1, 1.5, 12),
    *(flue(side, 13, (26, 29.5)) for side in (1, -1)),
    *zigzag(-1, 10.6, 34),
    *zigzag(1, 12.4, 49.5),
    *(flue(side, 23, (67, 70.5)) for side in (1, -1)),
]

ORGAN_HALL = Box((-14, 14), (-7, 30), (-15, 88))
ORGAN_DECK = deck(-1, 21.7, (79, 88))
# Each pipe's top, and whether its bellows needs a plunge.
PIPES: list[tuple[Point, bool]] = [
    ((0, -0.5, 4.5), False),
    ((2, -0.5, 11), False),
    ((-1.5, -0.5, 17), True),
    ((-1.5, 5.1, 22), False),
    ((2, 5.1, 28), True),
    ((2, 10.7, 33), True),
    ((-1, 16.3, 37), False),
    ((-1, 6, 46), False),
    ((1, 6, 53), False),
    ((3, 10.2, 63.6), False),
    ((-1, 10.2, 69.4), True),
    ((-1, 15.8, 74.4), True),
]
ORGAN_STEP: Point = (3, 7, 59)

WASH_HALL = Box((-17, 16), (-5, 16), (-15, 125))
WASH_DECK = deck(0, 4.7, (116, 125))
ROPE_LENGTH = 7.0
# The lower ends of the ropes.
ROPES: list[Point] = [(0, 1, 3.5), (4, 0.6, 26.3), (-5, 1.6, 53.8), (-5, 1.8, 62.8), (1, 3.4, 83.3), (0, 4.6, 109.5)]
BUBBLES: list[Point] = [
    *((0, 3, 11.5), (4, 2.6, 17.8), (4, 4.5, 34), (-2, 4.1, 38.5)),
    *((-5, 3.7, 45.3), (-5, 5.8, 70.3), (1, 5.4, 74.8)),
    *((1, 7.4, 90.8), (-5, 7, 95.3), (0, 6.6, 101)),
]

NEST = Box((-13, 13), (-34, 0), (-11, 9))
DOORS = (9.0, 3.0, -3.0, -9.0)
# The tops of the towers that she glides between.
ROOSTS: list[Point] = [(-44, -7, -12), (-40, -5, -54), (4, -4, -62), (26, -3, -32)]
