"""Capitals, figures and a few marks, drawn with a flat pen."""

from itertools import pairwise

import numpy as np

from ..palette import Paint
from ..shapes import Shape
from ..space import Floats, unit

# Each stroke is a run of points, and each point is two digits: across from 0 to 4, and up from 0 to 6.
STROKES = {
    "A": "002640 1232",
    "B": "00063645443303 3342413000",
    "C": "4536160501103041",
    "D": "00062644422000",
    "E": "46060040 0333",
    "F": "460600 0333",
    "G": "45361605011030414323",
    "H": "0006 4046 0343",
    "I": "1636 2620 1030",
    "J": "3631201001",
    "K": "0006 460340",
    "L": "060040",
    "M": "0006224640",
    "N": "00064046",
    "O": "100105163645413010",
    "P": "00063645443303",
    "Q": "100105163645413010 2240",
    "R": "00063645443303 2340",
    "S": "453616050413334241301001",
    "T": "0646 2620",
    "U": "060110304146",
    "V": "062046",
    "W": "0610243046",
    "X": "0046 0640",
    "Y": "062346 2320",
    "Z": "06460040",
    "0": "201115263531 3120",
    "1": "152620",
    "2": "05163645440040",
    "3": "05163645443323 334241301001",
    "4": "30360242",
    "5": "460604344341301001",
    "6": "36160501103041423303",
    "7": "064610",
    "8": "13040516364544331302011030414233",
    "9": "10304145361605041343",
    ".": "1011",
    ",": "2110",
    "'": "2615",
    "?": "05163645442322 2021",
    " ": "",
}
NARROW = ".,' "
ROW = 10
PEN = 0.95


def pen_stroke(start: Floats, end: Floats, pen: float) -> Floats:
    along = unit(end - start) * pen / 2
    across = np.array([-along[1], along[0]])
    start, end = start - along / 2, end + along / 2
    return np.array([[start - across, end - across, end + across], [start - across, end + across, start + across]])


def row_of(text: str, tremor: float, pen: float) -> Floats:
    """Triangles in the plane, centred on X = 0."""
    dice = np.random.default_rng(len(text))
    faces, left = [], 0.0
    for letter in text:
        corner = np.array([left, dice.uniform(-tremor, tremor)])
        for stroke in STROKES[letter].split():
            points = np.array([int(digit) for digit in stroke]).reshape(-1, 2) + corner
            points += dice.uniform(-tremor, tremor, points.shape) / 2
            faces += [pen_stroke(start, end, pen) for start, end in pairwise(points)]
        left += pen + (2.65 if letter in NARROW else 4.75)
    return np.concatenate(faces) - (left / 2 - 0.85, 0)


def lettering(
    paint: Paint, text: str, width: float, height: float, slant: float = 0, tremor: float = 0, pen: float = PEN
) -> Shape:
    """Rows parted by "/", as large as fits, centred on the origin and seen from +Z alone."""
    rows = text.split("/")
    flat = np.concatenate(
        [
            (row_of(row, tremor, pen) @ [[1, 0], [slant, 1]]) - (0, ROW * number)
            for number, row in enumerate(rows)
            if row
        ]
    )
    low, high = flat.min(axis=(0, 1)), flat.max(axis=(0, 1))
    flat = (flat - (low + high) / 2) * min((width, height) / (high - low))
    return Shape(((paint, np.pad(flat, ((0, 0), (0, 0), (0, 1)))),))
