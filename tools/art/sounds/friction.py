"""Things that stick and slip: hinges, ropes, drawers and paper."""

from collections.abc import Sequence

import numpy as np

from .waves import RATE, Wave, band, noise, ring, rms

# The (frequency, gain, fall) of each way in which a thing vibrates.
Modes = Sequence[tuple[float, float, float]]


def wander(seconds: float, rate: float, seed: int) -> Wave:
    """Strays about zero, by 1 on the whole, some `rate` times a second. Its end meets its start."""
    return noise(seconds, rate / 8, rate, seed)


def creaking(rate: Wave, modes: Modes, roughness: float, seed: int) -> Wave:
    """Slips `rate` times a second, which is given for each sample, and each slip sets the modes ringing."""
    seconds = len(rate) / RATE
    uneven = rate * np.exp(roughness * (wander(seconds, 14, seed) + 0.6 * wander(seconds, 120, seed + 1)))
    slips = np.diff(np.floor(np.cumsum(uneven) / RATE), prepend=0)
    force = slips * np.exp(0.3 * wander(seconds, 60, seed + 2)) / np.sqrt(uneven)
    wave = np.convolve(force, ring(0.06, modes, attack=0.0003))[: len(rate)]
    return wave / rms(wave)


def crackle(density: Wave, low: float, high: float, seed: int) -> Wave:
    """Tiny snaps, `density` of them in a second, which is given for each sample. Most are faint."""
    dice = np.random.default_rng(seed)
    snaps = (dice.random(len(density)) < density / RATE) * dice.uniform(-1, 1, len(density)) ** 3
    wave = band(snaps, low, high)
    return wave / rms(wave)
