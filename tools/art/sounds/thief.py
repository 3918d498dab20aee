"""The thief's boots, cloak and moves."""

import numpy as np

from .instruments import celesta, harp, pizzicato
from .notes import hertz, phrase
from .percussion import grit, kettledrum, thump
from .room import in_room
from .waves import RATE, Wave, curve, mix, noise, puff, strike, tone, whoosh


def boot(seed: int) -> Wave:
    dice = np.random.default_rng(seed)
    return mix(
        (0, 0.8 * thump(dice.uniform(105, 140), 0.013)),
        (0, 0.6 * puff(0.011, 250, dice.uniform(900, 1400), seed)),
        (0.004, 0.09 * puff(0.02, 1800, 5000, seed + 50, attack=0.008)),
    )


def cloak(seconds: float, first: float, last: float, seed: int) -> Wave:
    air = whoosh(curve((0, first), (seconds, last)), min(first, last), seed)
    flutter = 1 + 0.3 * tone(curve((0, 34), (seconds, 20)))
    return (air + 0.2 * noise(seconds, 2000, 6000, seed)) * flutter * curve((0, 0), (seconds * 0.3, 1), (seconds, 0))


def hop(first: str, last: str, seconds: float) -> Wave:
    pitch = curve((0, hertz(first)), (seconds * 0.4, hertz(last)), (seconds, hertz(last)))
    return tone(pitch, (1, 0.25, 0.08)) * strike(seconds, seconds / 3, attack=0.012)


def step(seed: int) -> Wave:
    heel_to_toe = np.random.default_rng(seed).uniform(0.028, 0.048)
    wave = mix((0, boot(seed)), (heel_to_toe, 0.4 * boot(seed + 10)), (0.01, 0.05 * grit(0.07, 4, seed)))
    return in_room(wave, 0.3, 0.15)


def jump() -> Wave:
    return mix((0, 0.6 * boot(21)), (0, 0.25 * cloak(0.26, 600, 1800, 21)), (0.005, 0.4 * hop("D4", "A4", 0.17)))


def land() -> Wave:
    feet = mix((0, boot(22)), (0.022, 0.8 * boot(23)), (0, 0.5 * thump(hertz("F2"), 0.03)))
    return in_room(mix((0, feet), (0.01, 0.13 * cloak(0.2, 1300, 600, 22)), (0.01, 0.1 * grit(0.12, 6, 22))), 0.4, 0.2)


def land_hard() -> Wave:
    wave = mix(
        (0, thump(hertz("D2"), 0.06)),
        (0, 0.6 * puff(0.035, 150, 1100, 24)),
        (0.018, boot(24)),
        (0.11, 0.6 * boot(25)),
        (0.02, 0.17 * cloak(0.32, 1400, 500, 24)),
        (0.02, 0.2 * grit(0.3, 14, 24)),
    )
    return in_room(np.tanh(wave), 0.6, 0.3)


def wall_kick() -> Wave:
    wave = mix(
        (0, boot(26)),
        (0, 0.45 * puff(0.014, 900, 4000, 26)),
        (0.01, 0.35 * phrase(pizzicato, "A4 D5", 0.05)),
        (0.02, 0.25 * cloak(0.26, 900, 2600, 26)),
        (0.01, 0.15 * grit(0.15, 7, 26)),
    )
    return in_room(wave, 0.5, 0.25)


def plunge() -> Wave:
    air = whoosh(curve((0, 2600), (0.55, 380)), 650, 27) + 0.3 * whoosh(curve((0, 5200), (0.55, 1200)), 1800, 28)
    whistle = tone(curve((0, hertz("D6")), (0.55, hertz("D4"))))
    return (air + 0.6 * whistle) * curve((0, 0), (0.04, 0.6), (0.25, 1), (0.55, 0))


def plunge_land() -> Wave:
    blow = mix(
        (0, thump(hertz("D2"), 0.1)),
        (0, 0.8 * kettledrum(hertz("D3"), 0.05)),
        (0, 0.8 * puff(0.05, 120, 1000, 29)),
        (0, 0.5 * puff(0.014, 900, 4500, 30)),
    )
    # Saturation trades the peak for overtones, which small speakers can play.
    return in_room(mix((0, np.tanh(1.3 * blow)), (0.05, 0.16 * grit(0.55, 26, 29))), 1.3, 0.5)


def plunge_jump() -> Wave:
    wave = mix(
        (0, 0.7 * thump(hertz("D3"), 0.03)),
        (0, 0.7 * hop("D4", "D5", 0.34)),
        (0, 0.3 * cloak(0.5, 600, 3200, 31)),
        (0.04, 0.25 * phrase(harp, "A4 D5 F5 A5 D6", 0.04)),
    )
    return in_room(wave * strike(len(wave) / RATE, 0.4), 0.6, 0.25)


def ledge_grab() -> Wave:
    wave = mix(
        (0, puff(0.01, 500, 2600, 32)),
        (0, 0.7 * thump(hertz("A3"), 0.014)),
        (0.05, 0.7 * puff(0.012, 400, 2000, 33)),
        (0.05, 0.17 * pizzicato(hertz("A4"), 0)),
        (0.05, 0.13 * cloak(0.2, 1200, 700, 32)),
        (0.06, 0.15 * grit(0.22, 7, 32)),
    )
    return in_room(wave, 0.4, 0.2)


def ledge_climb() -> Wave:
    wave = mix(
        (0, 0.3 * cloak(0.36, 600, 1500, 34)),
        (0.03, 0.3 * puff(0.03, 700, 3000, 34, attack=0.03)),
        (0.04, 0.14 * phrase(pizzicato, "A4 C5 D5", 0.1)),
        (0.08, 0.12 * grit(0.2, 8, 34)),
        (0.27, 0.8 * boot(35)),
    )
    return in_room(wave, 0.4, 0.2)


def dash_bubble() -> Wave:
    wobble = 1 + 0.03 * tone(curve((0, 16), (0.45, 9)))
    skin = tone(curve((0, hertz("A3")), (0.08, hertz("A4")), (0.45, hertz("A4"))) * wobble, (1, 0.15))
    wave = mix(
        (0, skin * strike(0.45, 0.11, attack=0.01)),
        (0.05, 0.4 * hop("A4", "E5", 0.1)),
        (0.09, 0.14 * phrase(celesta, "D6 E6 A6", 0.05)),
    )
    return in_room(wave, 0.8, 0.4)


def dash() -> Wave:
    air = whoosh(curve((0, 900), (0.08, 3200), (0.5, 1100)), 1500, 36) * curve((0, 0), (0.05, 1), (0.2, 0.4), (0.5, 0))
    wave = mix(
        (0, 0.9 * thump(hertz("D4"), 0.015)),
        (0, 0.45 * air),
        (0, 0.5 * hop("A4", "D6", 0.22)),
        (0.06, 0.08 * phrase(celesta, "A6 D7", 0.05)),
    )
    return in_room(wave, 0.6, 0.3)


def slide() -> Wave:
    scrape = whoosh(curve((0, 1900), (0.6, 700)), 1300, 37) * curve((0, 0), (0.04, 1), (0.3, 0.5), (0.6, 0))
    return in_room(
        mix((0, 0.7 * thump(hertz("A2"), 0.025)), (0, 0.4 * scrape), (0.02, 0.3 * grit(0.45, 22, 37))), 0.4, 0.2
    )


def skid() -> Wave:
    scuff = whoosh(curve((0, 1300), (0.2, 2500)), 900, 38) * curve((0, 0), (0.03, 1), (0.2, 0))
    return in_room(mix((0, 0.6 * boot(38)), (0, 0.4 * scuff), (0.02, 0.25 * grit(0.16, 9, 38))), 0.3, 0.15)


def crouch() -> Wave:
    return cloak(0.2, 1300, 500, 39)


def long_jump() -> Wave:
    return mix((0, 0.6 * boot(40)), (0, 0.45 * cloak(0.6, 500, 2200, 40)), (0.01, 0.35 * hop("A3", "A4", 0.4)))


def skid_flip() -> Wave:
    turns = ((0.13 * turn, 0.3 * cloak(0.17, 900 + 500 * turn, 2200 + 500 * turn, 41 + turn)) for turn in range(2))
    return in_room(mix(*turns, (0.02, 0.3 * phrase(pizzicato, "F4 A4 F5", 0.06))), 0.5, 0.2)


def glide() -> Wave:
    # The cloth unfurls and snaps taut, and the air runs on under it.
    air = whoosh(curve((0, 1100), (0.7, 600)), 700, 44) * curve((0, 0), (0.08, 1), (0.7, 0))
    wave = mix(
        (0, 0.35 * cloak(0.13, 700, 2000, 43)),
        (0.07, 0.6 * puff(0.03, 120, 900, 43, attack=0.008)),
        (0.07, 0.5 * thump(hertz("A2"), 0.03)),
        (0.08, 0.16 * air * (1 + 0.25 * tone(curve((0, 22), (0.7, 11))))),
    )
    return in_room(wave, 0.4, 0.15)
