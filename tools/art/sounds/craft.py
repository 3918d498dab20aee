"""The courier's flying machine."""

import numpy as np

from .friction import wander
from .hum import LENGTH, SECONDS, drone, turns
from .instruments import string
from .notes import hertz
from .percussion import clank, grit, ratchet, thump, woodblock
from .room import in_room
from .waves import Wave, band, curve, mix, noise, puff, swell, tone, whoosh, wrapped


def hover() -> Wave:
    """Two rotors, not quite in step, over the gears that drive them."""
    blades = sum(
        noise(SECONDS, 110, 900, seed) * (0.5 + 0.5 * turns(count)) ** 3 for seed, count in ((600, 64), (601, 66))
    )
    motor = sum(drone(hertz("F2") * number) / number**1.2 for number in range(1, 8)) * (1 + 0.4 * turns(64))
    teeth = (((count + 0.3) * SECONDS / 32, woodblock(hertz("C7" if count % 4 else "F6"))) for count in range(32))
    return band(blades + 0.4 * motor + 0.45 * wrapped(mix(*teeth), LENGTH), 35, 15000)


def jet() -> Wave:
    rush = noise(SECONDS, 250, 2400, 602) * np.exp(0.12 * wander(SECONDS, 3, 603)) + 0.7 * noise(SECONDS, 60, 260, 604)
    whine = sum(gain * drone(hertz(name)) for name, gain in (("F5", 0.5), ("C6", 1), ("C7", 0.25)))
    return np.asarray(rush + 0.22 * whine * (1 + 0.25 * turns(3)))


def switch() -> Wave:
    # The rotors swing over and latch.
    slide = curve((0, hertz("F4")), (0.35, hertz("C5")))
    air = (whoosh(3 * slide, 900, 605) + 0.8 * tone(slide, (1, 0.4, 0.2))) * swell(0.35, 0.15, 0.15)
    latch = mix((0, clank(hertz("F5"), 0.04, 606)), (0, 0.7 * thump(hertz("F3"), 0.02)))
    return in_room(
        mix((0, 0.6 * ratchet(0.22, 0.045, 0.02, hertz("C6"), 607)), (0, 0.16 * air), (0.26, latch)), 0.3, 0.1
    )


def hit() -> Wave:
    blow = mix(
        (0, thump(hertz("A2"), 0.03)), (0, clank(hertz("A3"), 0.06, 610)), (0, 0.4 * puff(0.015, 400, 3000, 611))
    )
    return np.tanh(mix((0, 1.4 * blow), (0.07, 0.3 * ratchet(0.16, 0.03, 0.06, hertz("E6"), 612))))


def crash() -> Wave:
    """The frame meets stone, a spring lets go, and loose parts rattle after."""
    blow = mix(
        (0, thump(hertz("D2"), 0.08)),
        (0, 0.7 * puff(0.06, 150, 2200, 615)),
        (0.01, 0.8 * clank(hertz("D3"), 0.12, 616)),
        (0.09, 0.6 * clank(hertz("G#3"), 0.09, 617)),
    )
    wave = mix(
        (0, np.tanh(1.4 * blow)),
        (0.16, 0.25 * string(hertz("A2"), 0.7, 0.2, 0.1, 0.7)),
        (0.2, 0.25 * ratchet(0.6, 0.04, 0.16, hertz("A5"), 618)),
        (0.05, 0.14 * grit(0.6, 24, 619)),
    )
    return in_room(wave, 0.8, 0.25)
