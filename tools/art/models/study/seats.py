"""Things to sit or lie on, and the same under dust sheets. Each faces +Z."""

import numpy as np

from ..ornaments import crown_badge
from ..palette import BRASS, Paint
from ..shapes import Shape, ball, box, join, lathe, loft, slab, symmetric
from ..space import circle
from .forms import four_legs, oval, panel, turned_leg
from .paints import LINEN, MULBERRY, OAK, OCHRE, PEACOCK, WALNUT


def chair() -> Shape:
    frame = four_legs(WALNUT, 0.4, 0.42, 0.4, 0.028) + box(WALNUT, 0.48, 0.06, 0.48, 0.012).at(y=0.39)
    frame += (turned_leg(WALNUT, 0.65, 0.025) + ball(BRASS, 0.028).at(y=0.67)).at(0.2, 0.44, -0.2).paired()
    frame += slab(WALNUT, symmetric([(0.2, 0.62), (0.2, 1.04), (0, 1.13)]), 0.03).at(z=-0.215)
    pads = box(PEACOCK, 0.42, 0.07, 0.4, 0.025).at(y=0.43, z=0.02)
    return frame + pads + slab(PEACOCK, oval(0.3, 0.38), 0.03, 0.25).at(y=0.85, z=-0.185)


def upholstered(cloth: Paint, width: float, buttons: int) -> Shape:
    seat = box(cloth, width, 0.2, 0.7, 0.04).at(y=0.16) + box(cloth, width - 0.24, 0.14, 0.62, 0.05).at(y=0.35, z=0.07)
    back = box(cloth, width - 0.08, 0.9, 0.17, 0.07)
    back += join(
        ball(BRASS, 0.014, 6).at(0.2 * (column - (buttons - 1) / 2), y, 0.085)
        for column in range(buttons)
        for y in (0.52, 0.72)
    )
    roll = lathe(cloth, [(0.05, -0.33), (0.09, -0.3), (0.09, 0.33), (0.05, 0.37)], 10).turned(x=90).at(y=0.6)
    arm = box(cloth, 0.13, 0.3, 0.66, 0.03).at(y=0.3) + roll + box(cloth, 0.08, 0.48, 0.26, 0.035).at(0, 0.64, -0.24)
    cushion = box(OCHRE, 0.34, 0.32, 0.11, 0.05).turned(x=-20, z=8).at(width / 2 - 0.38, 0.48, -0.1)
    body = seat + back.turned(x=-7).at(y=0.3, z=-0.27) + arm.at(width / 2 - 0.06).paired()
    return body + cushion + four_legs(WALNUT, width - 0.14, 0.17, 0.56, 0.04)


def armchair() -> Shape:
    return upholstered(MULBERRY, 0.84, 3)


def settee() -> Shape:
    return upholstered(MULBERRY, 1.7, 7)


def bed() -> Shape:
    frame = box(WALNUT, 1.5, 0.25, 2.1, 0.02).at(y=0.18) + box(WALNUT, 1.5, 1.2, 0.07).at(y=0.3, z=-1.02)
    frame += panel(OAK, 1.25, 0.55).at(y=1.15, z=-0.985) + crown_badge(BRASS, 0.34).at(y=1.17, z=-0.965)
    frame += box(WALNUT, 1.5, 0.5, 0.06, 0.015).at(y=0.25, z=1.03) + panel(OAK, 0.58, 0.34).at(0.33, 0.5, 1.06).paired()
    posts = turned_leg(WALNUT, 0.8, 0.06) + turned_leg(WALNUT, 1.6, 0.05).at(y=0.8)
    frame += posts.at(0.74, 0, 1.03).paired().front_and_back() + box(WALNUT, 1.7, 0.1, 2.26, 0.025).at(y=2.4)
    scallop = slab(PEACOCK, symmetric([(0, -0.3), (0.1, -0.26), (0.135, -0.18), (0.135, 0)]), 0.015)
    scallop += ball(OCHRE, 0.022, 6).at(y=-0.32)
    valance = join(scallop.at(0.27 * step - 0.675, 2.4, 1.09) for step in range(6))
    valance += join(scallop.at(0.27 * step - 0.945, 2.4, 0.8) for step in range(8)).turned(y=90).paired()
    covers = box(LINEN, 1.4, 0.2, 2, 0.06).at(y=0.42) + box(PEACOCK, 1.54, 0.34, 1.45, 0.07).at(y=0.32, z=0.28)
    covers += box(OCHRE, 1.56, 0.33, 0.3, 0.07).at(y=0.34, z=0.6)
    covers += box(LINEN, 0.58, 0.15, 0.38, 0.07).turned(x=22).at(0.33, 0.63, -0.78).paired()
    return frame + valance + covers


def dust_sheet(rings: list[tuple[float, float, float, float]]) -> Shape:
    """Each ring is a height, a half width, a half depth and its middle along Z. The folds deepen towards the hem."""
    round_about = np.array(circle(1, 28))
    squarish = np.sign(round_about) * np.abs(round_about) ** 0.5
    folds = np.tile([1, -1, 0.4, -0.7], 7)[:, None]
    return loft(
        LINEN,
        [
            [(x * wide, y, z * deep + middle) for x, z in squarish * (1 + folds * 0.08 * (1 - y / rings[-1][0]))]
            for y, wide, deep, middle in rings
        ],
    )


def sheeted_chair() -> Shape:
    return dust_sheet(
        [
            (0, 0.5, 0.48, 0),
            (0.62, 0.45, 0.42, 0),
            (0.74, 0.42, 0.2, -0.2),
            (1.16, 0.38, 0.11, -0.3),
            (1.22, 0.3, 0.05, -0.3),
        ]
    )


def sheeted_armour() -> Shape:
    return dust_sheet(
        [
            (0, 0.4, 0.36, 0),
            (1.4, 0.35, 0.2, 0),
            (1.56, 0.28, 0.17, 0),
            (1.66, 0.15, 0.15, 0),
            (1.88, 0.12, 0.12, 0),
            (1.96, 0.04, 0.04, 0),
        ]
    )
