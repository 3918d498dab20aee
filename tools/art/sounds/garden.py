"""The gardens by day: birds, leaves and insects."""

import numpy as np

from .birds import blackbird, chaffinch, great_tit, pigeon
from .friction import crackle, wander
from .notes import hertz
from .track import Track
from .waves import RATE, Wave, clock, curve, noise, swell, tone

# About 29 seconds, in whole Vorbis blocks.
LENGTH = 128 * 9973
SECONDS = LENGTH / RATE


def leaves(side: int) -> Wave:
    # Each gust reaches the right a little after the left.
    gust = np.roll(np.exp(0.4 * wander(SECONDS, 0.25, 400)), side * RATE // 2)
    rustle = noise(SECONDS, 900, 5000, 401 + side) * np.exp(0.2 * wander(SECONDS, 14, 403 + side))
    rustle += 0.5 * crackle(900 * gust, 1500, 6000, 405 + side)
    return np.asarray(0.3 * rustle * gust**1.5 + 0.7 * noise(SECONDS, 90, 600, 407 + side) * gust**0.7)


def bee(seconds: float, seed: int) -> Wave:
    """Its note drops as it passes."""
    pitch = hertz("A3") * curve((0, 1.04), (seconds, 0.96)) * (1 + 0.015 * wander(seconds, 5, seed))
    return tone(pitch, [1 / number for number in range(1, 13)]) * swell(seconds, seconds / 2, seconds / 2)


def grasshopper(seconds: float, seed: int) -> Wave:
    strokes = np.sin(np.pi * 13 * clock(seconds)) ** 6
    return np.asarray(noise(seconds, 6500, 9000, seed) * strokes * swell(seconds, seconds * 0.6, 0.1))


def day() -> Wave:
    track = Track(LENGTH)
    for seed, start in enumerate((0.8, 6.4, 13.9, 21.6), 410):
        track.place(start, 0.8 * blackbird(seed), pan=-0.5, wet=0.6)
    for seed, start in enumerate((3.7, 16.8, 25.2), 420):
        track.place(start, 0.45 * chaffinch(seed), pan=0.65, wet=0.6)
    for start, calls in ((9.6, 5), (19.6, 3), (27.7, 4)):
        track.place(start, 0.22 * great_tit(calls), pan=0.2, wet=1.0)
    track.place(11.2, 0.4 * pigeon(), pan=-0.8, wet=0.9)
    for seed, (start, pan) in enumerate(((2.0, -0.8), (12.0, 0.8), (23.0, -0.3)), 430):
        track.place(start, 0.09 * grasshopper(2.2, seed), pan, wet=0.1)
    for seed, (start, pan) in enumerate(((6.5, 0.7), (18.0, -0.6)), 440):
        track.place(start, 0.14 * bee(4, seed), pan, wet=0.1)
    return track.finish(echo_seconds=1.3) + 0.11 * np.column_stack([leaves(0), leaves(1)])
