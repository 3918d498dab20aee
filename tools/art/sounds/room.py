"""The echo of stone walls."""

import numpy as np

from .waves import RATE, Wave, clock, ease, noise

# Each band, its gain, and its share of the echo's length: air and stone take the highs first.
BANDS = [(150, 700, 0.6, 1.0), (700, 2500, 1.0, 0.8), (2500, 7000, 1.0, 0.45)]


def response(seconds: float, seed: int) -> Wave:
    time = clock(seconds)
    tails = (
        gain * noise(seconds, low, high, 10 * seed + index) * np.exp(-6.9 * time / (seconds * share))
        for index, (low, high, gain, share) in enumerate(BANDS)
    )
    wave = sum(tails) * ease((time - 0.012) / 0.02)
    return np.asarray(wave / np.sqrt(np.sum(wave**2)) / 2.2)


def echo_round(loop: Wave, seconds: float, seed: int) -> Wave:
    """The echo alone of a mono loop; what outlasts the end comes round to the start."""
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(response(seconds, seed), len(loop)), len(loop))


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    padded = np.pad(wave, (0, round(seconds * RATE)))
    return padded + wet * echo_round(padded, seconds, seed=1)
