"""One measure of loudness for every sound, so that the game can play them all at a gain of 1."""

import numpy as np

from .waves import RATE, Wave, decibels, samples

# About as long as the ear takes to sum a sound.
WINDOW = samples(0.2)


def level(wave: Wave) -> float:
    """The RMS of the loudest 0.2 s in decibels, with less weight on the bass and up to 4 dB more on the treble."""
    channels = np.pad(wave.reshape(len(wave), -1), ((WINDOW, WINDOW), (0, 0)))
    length = 1 << len(channels).bit_length()
    frequency = np.fft.rfftfreq(length, 1 / RATE)
    weight = frequency / np.hypot(frequency, 120) * (1 + 0.58 * frequency**2 / (frequency**2 + 1700**2))
    weighted = np.fft.irfft(np.fft.rfft(channels, length, axis=0) * weight[:, None], axis=0)
    energy = np.cumsum(np.mean(weighted**2, axis=1))
    return decibels(np.sqrt(np.max(energy[WINDOW:] - energy[:-WINDOW]) / WINDOW))


def at_level(wave: Wave, wanted: float) -> Wave:
    return np.asarray(wave * 10 ** ((wanted - level(wave)) / 20))
