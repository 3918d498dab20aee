"""The castle's bells, clanging the alarm."""

import numpy as np

from .instruments import bell
from .notes import hertz
from .percussion import clank
from .track import Track
from .waves import RATE, Wave, mix

# About seven seconds, in whole Vorbis blocks.
LENGTH = 128 * 2500
SECONDS = LENGTH / RATE
# Each bell's note, strokes in the loop, gain and pan. With their own minor thirds, they keep to the music's scale.
BELLS = [("D4", 5, 1.0, -0.15), ("A4", 8, 0.7, 0.6), ("D5", 13, 0.5, -0.65), ("A5", 21, 0.25, 0.3)]


def alarm() -> Wave:
    track, dice = Track(LENGTH), np.random.default_rng(700)
    for index, (note, strokes, gain, pan) in enumerate(BELLS):
        stroke = mix((0, bell(hertz(note), 1.5)), (0, 0.6 * clank(2 * hertz(note), 0.05, 701 + index)))
        for number in range(strokes):
            # Each has its own ringer, and strikes more softly on the way back.
            start = (number + 0.15 + 0.17 * index + dice.uniform(0, 0.1)) * SECONDS / strokes
            track.place(start, gain * (0.75 if number % 2 else 1) * stroke, pan, wet=0.9)
    return track.finish(echo_seconds=2.2)
