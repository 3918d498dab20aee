"""Her hood, which is a bird's head, and the masked face inside it."""

import numpy as np

from ..palette import THIEF_BLACK, THIEF_BLUE, THIEF_GOLD, THIEF_SKIN, THIEF_WHITE
from ..shapes import Shape, ball, loft, slab, symmetric, tube
from ..space import Floats, Vector, circle
from .skin import Piece, column, fixed_to, graded

FACE_CENTRE, FACE_RADIUS = (0.0, 1.325, 0.03), 0.165


def hoop(y: float, z: float, width: float, height: float, tilt: float = 0.0) -> list[Vector]:
    """A ring about Z. `tilt` brings its top forward."""
    return [(width * across, y + height * up, z + tilt * up) for across, up in circle(1, 12)]


def hood() -> Shape:
    peak = [hoop(1.6, -0.33, 0, 0), hoop(1.5, -0.265, 0.055, 0.06, 0.02), hoop(1.425, -0.195, 0.135, 0.135)]
    crown = [hoop(1.385, -0.11, 0.198, 0.195), hoop(1.372, 0, 0.225, 0.228), hoop(1.365, 0.09, 0.212, 0.215, 0.025)]
    opening = [hoop(1.345, 0.155, 0.175, 0.172, 0.05), hoop(1.34, 0.04, 0.15, 0.15)]
    rim = [hoop(1.345, z, size, size, 0.05) for z, size in ((0.145, 0.188), (0.18, 0.174), (0.15, 0.155))]
    cloth = loft(THIEF_BLACK, peak + crown + opening) + loft(THIEF_WHITE, rim, looped=True)
    plume = tube(THIEF_BLUE, [(0, 0, 0), (0, 0.02, -0.1), (0, 0.07, -0.21)], [0.015, 0.046, 0], 4)
    crest = plume.turned(x=24).at(y=1.53, z=-0.15) + plume.turned(x=16, y=-48).at(0.035, 1.5, -0.17).paired()
    return cloth + crest


def beak() -> Shape:
    def section(y: float, z: float, width: float, rise: float) -> list[Vector]:
        bill = symmetric([(0, -0.15), (1, 0), (0.55, 0.7), (0, 1)])
        return [(width * x, y + rise * up, z) for x, up in bill]

    middle = section(1.472, 0.26, 0.085, 0.075)
    brow = loft(THIEF_BLACK, [section(1.47, 0.07, 0.175, 0.125), section(1.472, 0.2, 0.135, 0.1), middle])
    bill = loft(THIEF_GOLD, [middle, section(1.46, 0.33, 0.045, 0.05), section(1.425, 0.4, 0, 0)])
    eye = slab(THIEF_WHITE, circle(0.048, 8), 0.022, 0.15) + slab(THIEF_BLACK, circle(0.026, 6), 0.028).at(-0.008)
    return brow + bill + eye.turned(x=-32, y=72).at(0.168, 1.49, 0.075).paired()


def on_face(shape: Shape) -> Shape:
    """Wraps a flat drawing, in metres from the middle of her face, round it."""

    def wrap(points: Floats) -> Floats:
        round_it, up = points[:, 0] / FACE_RADIUS, points[:, 1] / FACE_RADIUS
        rays = np.column_stack([np.sin(round_it) * np.cos(up), np.sin(up), np.cos(round_it) * np.cos(up)])
        return np.asarray(rays * (FACE_RADIUS - 0.008 + points[:, 2:]) + FACE_CENTRE)

    return shape.warped(wrap)


def face() -> Shape:
    # Across the mask from her nose, with its lower and upper edges.
    edges = [(0, -0.005, 0.045), (0.04, -0.03, 0.07), (0.085, -0.034, 0.08), (0.13, -0.01, 0.085), (0.19, 0.02, 0.07)]
    rings = [[(x, low, 0), (x, low, 0.02), (x, high, 0.02), (x, high, 0)] for x, low, high in edges]
    almond = [(-0.034, -0.014), (-0.005, -0.026), (0.026, -0.016), (0.042, 0.026), (0, 0.03), (-0.026, 0.016)]
    eye = slab(THIEF_WHITE, almond, 0.025) + slab(THIEF_BLACK, circle(0.019, 6), 0.029).scaled(y=1.25).at(-0.004, 0.004)
    smirk = tube(THIEF_BLACK, [(-0.025, -0.074, 0.005), (0.005, -0.08, 0.006), (0.04, -0.064, 0.005)], 0.007, 4)
    nose = ball(THIEF_SKIN, 0.017, 5).at(0, -0.028, 0.012)
    features = (loft(THIEF_BLACK, rings) + eye.at(0.064, 0.02)).paired() + smirk + nose
    return ball(THIEF_SKIN, FACE_RADIUS, 12).at(*FACE_CENTRE) + on_face(features)


def pieces() -> list[Piece]:
    floppy = graded({-0.13: column("head"), -0.28: column("hood")}, axis=2)
    return [Piece(hood(), floppy), Piece(beak() + face(), fixed_to("head"))]
