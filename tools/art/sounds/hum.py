"""Steady tones that loop."""

import numpy as np

from .waves import RATE, Wave

# About four seconds, in whole Vorbis blocks.
LENGTH = 128 * 1380
SECONDS = LENGTH / RATE


def turns(count: float, offset: float = 0) -> Wave:
    """A sine that goes round a whole number of times in the loop, from `offset` of a turn."""
    return np.sin(2 * np.pi * (round(count) * np.arange(LENGTH) / LENGTH + offset))


def drone(frequency: float) -> Wave:
    return turns(frequency * SECONDS)
