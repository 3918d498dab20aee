"""Joins the takes of a line's captions into one sound, and times the captions."""

import math
from itertools import accumulate

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..sounds.loudness import at_level
from ..sounds.room import in_room
from ..sounds.waves import RATE, Wave, band, mix, peak, samples, swell

# In decibels, as loudness.level measures it: 10 over the calm music.
LEVEL = -18
# Peaks are held to this share of full scale, so that a line can be heard over the music and an effect at once.
CEILING = 0.36
# The least silence after a caption, in seconds.
PAUSE = 0.3


def trimmed(take: Wave) -> Wave:
    """Drops rumble and the silence at each end, but for a margin that spares soft consonants."""
    margin = samples(0.04)
    take = band(np.pad(take, margin), 80, 15000)
    heard = np.flatnonzero(np.abs(take) > peak(take) * 0.02)
    take = take[max(heard[0] - margin, 0) : heard[-1] + margin]
    return take * swell(len(take) / RATE, 0.02, 0.02)


def limited(wave: Wave) -> Wave:
    """Turns down smoothly around each peak that would pass the ceiling."""
    reach = samples(0.008)
    peaks = sliding_window_view(np.pad(np.abs(wave), 2 * reach), 2 * reach + 1).max(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(wave * np.convolve(CEILING / np.maximum(peaks, CEILING), window / window.sum(), "valid"))


def join(takes: list[Wave]) -> tuple[Wave, list[float]]:
    """The sound, and the seconds for which each caption shows. The next is spoken as soon as they are up."""
    takes = [at_level(trimmed(take), LEVEL) for take in takes]
    seconds = [math.ceil(10 * (len(take) / RATE + PAUSE)) / 10 for take in takes]
    speech = mix(*zip(accumulate(seconds[:-1], initial=0.0), takes, strict=True))
    return limited(at_level(in_room(speech, PAUSE, 0.2), LEVEL)), seconds
