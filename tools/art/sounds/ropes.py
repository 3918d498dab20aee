"""The ropes on which she swings."""

import numpy as np

from .friction import crackle, creaking
from .instruments import string
from .notes import hertz
from .room import in_room
from .thief import cloak
from .waves import Wave, curve, mix, puff, swell

HEMP = [(330, 0.7, 0.006), (620, 1, 0.005), (1050, 0.8, 0.003), (1700, 0.55, 0.002), (2900, 0.3, 0.0012)]


def catch() -> Wave:
    # Two gloves close, and the rope snaps taut.
    strain = creaking(curve((0, 150), (0.3, 45)), HEMP, 0.12, 300) * swell(0.3, 0.04, 0.2)
    wave = mix(
        (0, 0.5 * puff(0.012, 300, 2600, 303)),
        (0.04, 0.4 * puff(0.014, 250, 2000, 304)),
        (0, 0.08 * cloak(0.25, 1500, 700, 305)),
        (0.05, 0.6 * string(hertz("D2"), 0.45, 0.11, 0.2, 1.1)),
        (0.08, 0.13 * strain),
    )
    return in_room(np.tanh(wave), 0.3, 0.12)


def creak() -> Wave:
    # The load comes on at the bottom of a swing, and goes off again.
    load = curve((0, 0), (0.1, 0.55), (0.3, 1), (0.5, 0.6), (0.7, 0))
    fibres = crackle(500 * load, 1200, 4500, 309)
    return in_room((creaking(24 + 75 * load**2, HEMP, 0.1, 306) + 0.15 * fibres) * load, 0.3, 0.12)
