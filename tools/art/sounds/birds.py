"""Birds that sing by day."""

import numpy as np

from .ambience import hoot
from .notes import hertz
from .waves import Wave, clock, curve, mix, samples, swell, tone


def syllable(seconds: float, *pitches: float, trill: float = 0) -> Wave:
    """Slides through evenly spaced pitches. `trill` is the depth of a fast shake."""
    pitch = curve(*zip(np.linspace(0, seconds, len(pitches)), pitches, strict=True))
    pitch *= 1 + trill * np.sin(2 * np.pi * 65 * clock(seconds))
    return tone(pitch, (1, 0.04)) * swell(seconds, seconds * 0.25, seconds * 0.4)


def in_turn(syllables: list[Wave], gap: float) -> Wave:
    return np.concatenate([np.pad(wave, (0, samples(gap))) for wave in syllables])


def blackbird(seed: int) -> Wave:
    """A few low, fluted notes, and a thin twitter to finish."""
    dice = np.random.default_rng(seed)
    scale = [hertz(name) for name in ("G6", "A6", "C7", "D7", "F7")]
    notes = [
        dice.uniform(0.6, 1)
        * syllable(dice.uniform(0.11, 0.27), dice.uniform(0.85, 1.1) * at, at, dice.choice(scale), trill=shake)
        for at, shake in zip(dice.choice(scale, 6), dice.choice([0, 0, 0.05], 6), strict=True)
    ]
    twitter = [0.25 * syllable(dice.uniform(0.04, 0.1), *dice.uniform(4000, 7000, 3), trill=0.05) for _ in range(4)]
    return in_turn(notes + twitter, 0.04)


def chaffinch(seed: int) -> Wave:
    """Three trills, each lower and louder than the last, and a flourish."""
    dice = np.random.default_rng(seed)
    trills = [
        gain * syllable(seconds, top * dice.uniform(0.98, 1.02), 0.8 * top, 0.62 * top)
        for top, seconds, gain in ((6600, 0.05, 0.4), (5400, 0.06, 0.7), (4200, 0.045, 1))
        for _ in range(dice.integers(4, 8))
    ]
    return in_turn([*trills, syllable(0.09, 3000, 5600), syllable(0.2, 4200, 5200, 2400, trill=0.06)], 0.035)


def great_tit(calls: int) -> Wave:
    high, low = hertz("D8"), hertz("A7")
    return in_turn([syllable(0.08, 1.15 * high, high, high), 0.8 * syllable(0.13, 1.04 * low, low, low)] * calls, 0.07)


def pigeon() -> Wave:
    coos = [(0, 0.22, 0.6), (0.33, 0.55, 1), (1.0, 0.35, 0.8), (1.7, 0.2, 0.6), (1.98, 0.28, 0.6)]
    return mix(*((start, gain * hoot(seconds, hertz("A4"))) for start, seconds, gain in coos))


def lark(seconds: float, seed: int) -> Wave:
    """A stream with no pause for breath: each short figure is sung a few times, and never again."""
    dice = np.random.default_rng(seed)
    song: list[Wave] = []
    while sum(map(len, song)) < samples(seconds):
        figure = [
            dice.uniform(0.5, 1)
            * syllable(dice.uniform(0.035, 0.12), *(at * dice.uniform(0.8, 1.2, 3)), trill=dice.choice([0, 0, 0.08]))
            for at in dice.uniform(2800, 5000, dice.integers(1, 4))
        ]
        song += [in_turn(figure, 0.025)] * int(dice.integers(1, 5))
    return np.concatenate(song)[: samples(seconds)] * swell(seconds, seconds * 0.25, seconds * 0.3)
