"""The pasture at dawn: larks, and a soft wind in the grass."""

import numpy as np

from .birds import blackbird, lark
from .friction import wander
from .track import Track
from .waves import RATE, Wave, noise

# About 30 seconds, in whole Vorbis blocks.
LENGTH = 128 * 10501
SECONDS = LENGTH / RATE
# The breeze's bands: low, high, gain, and how much each one follows the gusts.
BREEZE = [(70, 300, 0.7, 0.6), (300, 900, 0.45, 1.1), (1200, 4500, 0.12, 1.6)]


def breeze(side: int) -> Wave:
    gust = np.roll(np.exp(0.3 * wander(SECONDS, 0.2, 500)), side * RATE // 2)
    bands = (
        gain * noise(SECONDS, low, high, 501 + 2 * index + side) * gust**power
        for index, (low, high, gain, power) in enumerate(BREEZE)
    )
    return np.asarray(sum(bands))


def dawn() -> Wave:
    track = Track(LENGTH)
    track.place(1.0, 0.6 * lark(14, 510), pan=-0.45, wet=0.3)
    track.place(17.0, 0.4 * lark(11, 511), pan=0.6, wet=0.4)
    track.place(25.0, 0.15 * lark(9, 512), pan=0.1, wet=0.9)
    track.place(15.0, 0.16 * blackbird(513), pan=0.85, wet=1.2)
    return track.finish(echo_seconds=1.0) + 0.13 * np.column_stack([breeze(0), breeze(1)])
