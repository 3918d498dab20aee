"""The city at sunset, from above: bells, a far crowd and swifts."""

import numpy as np

from .birds import in_turn, syllable
from .friction import wander
from .instruments import bell
from .notes import phrase
from .track import Track
from .waves import RATE, Wave, band, noise, rms, swell, tone, whoosh

# About 31 seconds, in whole Vorbis blocks.
LENGTH = 128 * 10709
SECONDS = LENGTH / RATE
# The first two formants of some vowels.
VOWELS = [(730, 1100), (530, 1850), (300, 2200), (570, 850), (440, 1020)]


def spoken(dice: np.random.Generator) -> Wave:
    """One syllable of no language."""
    seconds, pitch = dice.uniform(0.12, 0.3), dice.uniform(105, 250)
    formants = VOWELS[dice.integers(len(VOWELS))]
    harmonics = [sum(1 / (1 + ((pitch * n - at) / 110) ** 2) for at in formants) / n**0.7 for n in range(1, 11)]
    shape = swell(seconds, seconds * 0.35, seconds * 0.5)
    return tone(pitch * np.linspace(1, dice.uniform(0.85, 1.12), len(shape)), harmonics) * shape


def crowd() -> Wave:
    track, dice = Track(LENGTH), np.random.default_rng(640)
    for start in dice.uniform(0, SECONDS, 1100):
        track.place(start, dice.uniform(0.3, 1) * spoken(dice), dice.uniform(-0.9, 0.9), wet=1.6)
    murmur = np.column_stack([band(side, 120, 1300) for side in track.finish(echo_seconds=1.8).T])
    return murmur / rms(murmur)


def swifts(seed: int) -> Wave:
    """One bird's screams, which grow and fade as it passes."""
    dice = np.random.default_rng(seed)
    screams = in_turn(
        [syllable(dice.uniform(0.25, 0.5), 0.9 * at, at, 0.85 * at, trill=0.07) for at in dice.uniform(5600, 6800, 5)],
        0.12,
    )
    seconds = len(screams) / RATE
    rasp = 1 + 0.3 * whoosh(np.full(len(screams), 190.0), 120, seed)
    return screams * rasp * swell(seconds, seconds * 0.4, seconds * 0.5)


def evening() -> Wave:
    track = Track(LENGTH)
    track.place(1.5, 0.5 * phrase(bell, "A4 - F4 - G4 - C4 - - - C4 - G4 - A4 - F4 - - -", 0.5), pan=-0.5, wet=1.2)
    track.place(17.0, 0.3 * phrase(bell, "D4 D4 D4 D4", 2.2), pan=0.7, wet=1.5)
    for seed, (start, pan) in enumerate(((5.5, 0.7), (6.1, 0.3), (13.2, -0.7), (13.6, -0.2), (26.5, 0.1)), 641):
        track.place(start, 0.15 * swifts(seed), pan, wet=0.5)
    air = [noise(SECONDS, 70, 500, 650 + side) * np.exp(0.25 * wander(SECONDS, 0.2, 652)) for side in (0, 1)]
    air = [low + 0.14 * noise(SECONDS, 900, 7000, 653 + side) for side, low in enumerate(air)]
    return track.finish(echo_seconds=2.4) + 0.085 * crowd() + 0.06 * np.column_stack(air)
