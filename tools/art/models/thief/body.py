"""Her tunic and limbs."""

from ..ornaments import diamond
from ..palette import THIEF_BLACK, THIEF_BLUE, THIEF_GOLD, THIEF_WHITE
from ..shapes import Shape, ball, lathe, loft, torus, tube
from ..space import circle
from .skeleton import ANKLE, ARM_X, ELBOW, HIP, KNEE, LEG_X, SHOULDER, SIDES, WRIST, arm, leg
from .skin import Piece, column, fixed_to, graded


def trunk() -> Shape:
    # A magpie is black to the breast and white below it.
    breast = lathe(THIEF_BLACK, [(0.135, 0.96), (0.155, 1.04), (0.12, 1.11), (0.06, 1.2)], 10)
    belly = lathe(THIEF_WHITE, [(0.105, 0.79), (0.11, 0.86), (0.135, 0.96)], 10)
    skirt = lathe(THIEF_BLACK, [(0.1, 0.6), (0.185, 0.62), (0.155, 0.71), (0.11, 0.79)], 10)
    belt = lathe(THIEF_BLUE, [(0.135, 0.755), (0.12, 0.81)], 10)
    buckle = diamond(THIEF_GOLD, 0.085, 0.085, 0.025, 0.4).at(y=0.782, z=0.098)
    purse = lathe(THIEF_GOLD, [(0.025, -0.11), (0.052, -0.08), (0.04, -0.035), (0.014, -0.01), (0.03, 0.015)], 6)
    return (breast + belly + skirt + belt).scaled(z=0.8) + buckle + purse.turned(-15, 0, 20).at(0.1, 0.765, 0.085)


def scarf() -> Shape:
    clasp = ball(THIEF_GOLD, 0.036, 6).at(y=1.085, z=0.135)
    return torus(THIEF_BLUE, 0.115, 0.048, 10, 5).turned(x=10).at(y=1.14, z=-0.01) + clasp


def left_arm() -> list[Shape]:
    upper = ball(THIEF_BLACK, 0.058, 6).at(y=SHOULDER) + lathe(THIEF_BLACK, [(0.04, ELBOW), (0.052, SHOULDER)], 6)
    fore = ball(THIEF_BLACK, 0.043, 6).at(y=ELBOW) + lathe(THIEF_BLACK, [(0.035, WRIST + 0.08), (0.04, ELBOW)], 6)
    fore += lathe(THIEF_WHITE, [(0.032, WRIST - 0.01), (0.04, WRIST + 0.05), (0.06, WRIST + 0.11)], 6)
    thumb = tube(THIEF_WHITE, [(0, -0.02, 0.02), (-0.012, -0.05, 0.06), (-0.018, -0.075, 0.07)], [0.022, 0.02, 0.01], 4)
    hand = (ball(THIEF_WHITE, 0.055, 6).scaled(0.75, 1.15).at(y=-0.05) + thumb).at(y=WRIST)
    return [part.at(ARM_X, 0, 0.01) for part in (upper, fore, hand)]


def left_leg() -> list[Shape]:
    thigh = lathe(THIEF_BLACK, [(0.052, KNEE), (0.076, HIP - 0.1), (0.07, HIP), (0.03, HIP + 0.05)])
    shin = ball(THIEF_BLACK, 0.056, 6).at(y=KNEE) + lathe(THIEF_BLACK, [(0.048, 0.28), (0.052, KNEE)])
    shin += lathe(THIEF_WHITE, [(0.044, ANKLE - 0.02), (0.045, 0.16), (0.058, 0.27)])
    shin += lathe(THIEF_BLUE, [(0.064, 0.25), (0.076, 0.31)])
    # From heel to turned-up toe: the half width, and the heights of the sole and the top.
    last = [(-0.065, 0.035, 0.01, 0.08), (-0.02, 0.056, 0, 0.135), (0.05, 0.06, 0, 0.11), (0.12, 0.05, 0, 0.07)]
    last += [(0.2, 0, 0.06, 0.06)]
    section = circle(1.082, 8)
    rings = [[(wide * x, low + (high - low) * (y + 1) / 2, z) for x, y in section] for z, wide, low, high in last]
    return [part.at(LEG_X) for part in (thigh, shin, loft(THIEF_WHITE, rings))]


def limbs() -> list[Piece]:
    return [
        Piece(part.scaled(x=sign), fixed_to(bone))
        for side, sign in SIDES.items()
        for bone, part in zip(arm(side) + leg(side), left_arm() + left_leg(), strict=True)
    ]


def pieces() -> list[Piece]:
    return [Piece(trunk() + scarf(), graded({0.8: column("hips"), 0.96: column("chest")}, axis=1)), *limbs()]
