"""Her gun, and the drones that hunt her."""

import numpy as np

from .notes import hertz
from .percussion import clank, ratchet, thump, woodblock
from .room import in_room
from .watchers import REEDY, pipe
from .waves import Wave, curve, mix, puff, strike, tone


def gun_shot() -> Wave:
    # Dry, and all but silent by the time of the next, 83 ms later.
    cork = tone(curve((0, hertz("F4")), (0.04, hertz("F3")), (0.11, hertz("F3"))), (1, 0.3)) * strike(0.11, 0.018)
    return mix((0, cork), (0, 0.25 * puff(0.008, 400, 2200, 620)), (0.03, 0.1 * clank(hertz("C6"), 0.008, 621)))


def drone_shot() -> Wave:
    """In the watchers' reedy voice, so that it is never taken for hers."""
    dart = pipe(REEDY, (0, "A6"), (0.08, "D5"), (0.2, "A4")) * strike(0.2, 0.07)
    return in_room(mix((0, dart), (0, 0.5 * woodblock(hertz("D6")))), 0.3, 0.15)


def drone_hit() -> Wave:
    return mix((0, clank(hertz("A5"), 0.035, 622)), (0, 0.5 * clank(hertz("D5"), 0.025, 623)))


def drone_down() -> Wave:
    """It bursts, and falls away in a shower of cogs."""
    dice = np.random.default_rng(624)
    burst = mix(
        (0, thump(hertz("D3"), 0.04)), (0, 0.7 * puff(0.05, 200, 3500, 625)), (0, clank(hertz("D4"), 0.07, 626))
    )
    fall = pipe(REEDY[:5], (0, "D6"), (0.8, "D4")) * strike(0.8, 0.45)
    cogs = (
        (0.1 + 0.09 * count + dice.uniform(0, 0.05), 0.3 * 0.8**count * clank(dice.uniform(1100, 2400), 0.03, count))
        for count in range(8)
    )
    spring = 0.2 * ratchet(0.6, 0.02, 0.1, hertz("A5"), 627)
    return in_room(mix((0, np.tanh(1.3 * burst)), (0.05, 0.25 * fall), (0.05, spring), *cogs), 0.7, 0.25)
