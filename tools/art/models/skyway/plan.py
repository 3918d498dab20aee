"""Where things are. The streets are at Y = 0, the castle is towards +Z, and the sea towards -Z."""

import numpy as np

from ..shapes import Shape

WATER = -3.0
TERRACE = 60.0
CASTLE = 250.0
QUAY = -192.0
# From the middle of the river to its bank, and to the town wall.
BANK, TOWN_WALL = 15.0, 250.0
BLOCK, PITCH = 38.0, 58.0
COLUMNS, ROWS = 8, 7

# Cells, as column and row, that have a landmark or a square instead of houses.
CLOCK, OBSERVATORY, MILL, FAIR, MARKET = (3, 3), (6, 1), (0, 2), (7, 5), (2, 1)
CATHEDRAL = [(5, 3), (5, 4)]
AQUEDUCT = [(0, 5), (1, 5), (2, 5)]
OPEN = {CLOCK, OBSERVATORY, MILL, FAIR, MARKET, *CATHEDRAL, *AQUEDUCT}


def bend(z: float) -> float:
    """The X of the river. The streets wind with it."""
    return 16 * float(np.sin((z - 185) / 70))


def middle(column: float, row: float) -> tuple[float, float]:
    z = 185 - PITCH * row
    return (column - 3.5) * PITCH + 10 * float(np.sign(column - 3.5)) + bend(z), z


def placed(shape: Shape, column: float, row: float) -> Shape:
    """In a cell, or with a half in a street, and turned with the bend."""
    x, z = middle(column, row)
    return shape.turned(y=float(np.degrees(np.arctan(bend(z + 0.5) - bend(z - 0.5))))).at(x, 0, z)


def spot(cell: tuple[float, float], height: float, x: float = 0, z: float = 0) -> tuple[float, float, float]:
    across, along = middle(*cell)
    return round(across + x), height, round(along + z)


# The middle of each landing platform's surface.
POSTS = [
    (0, 55, 182),
    spot(MARKET, 9),
    spot((5, 1), 50),
    spot((1, 3), 54),
    spot((7, 3), 48),
    spot((4, 5), 52),
    spot((1, 6), 46),
    (70, 6, -216),
]
CUSTOMERS = {
    "The clockmaker": spot(CLOCK, 58, 17, -14),
    "The astronomer": spot((7, 1), 64, -6),
    "The miller": spot((0, 1), 44, 0, -8),
    "The bishop": spot((6, 4), 56, -8),
    "The lighthouse keeper": (-88, 36, -246),
    "The balloonist": spot(FAIR, 20, -13, 13),
    "The captain": (150, 10, -222),
    "The duchess": spot((1, 0), 72),
}
