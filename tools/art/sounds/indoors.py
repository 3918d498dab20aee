"""A hushed room, with clockwork behind its walls."""

import numpy as np

from .friction import creaking, wander
from .furniture import OAK
from .notes import hertz
from .percussion import clank, ratchet, thump
from .track import Track
from .waves import RATE, Wave, band, curve, mix, noise, swell, whoosh

# About 26 seconds, in whole Vorbis blocks.
LENGTH = 128 * 9001
SECONDS = LENGTH / RATE
# Each wheel's note, teeth in the loop, gain and pan. No two counts share a factor, so the pattern keeps shifting.
WHEELS = [("D3", 13, 0.55, -0.6), ("A4", 42, 0.25, 0.7), ("D6", 115, 0.1, -0.2)]


def through_wall(wave: Wave) -> Wave:
    return band(np.pad(wave, RATE // 50), 60, 1500)


def winding(seconds: float, seed: int) -> Wave:
    """A weight is hauled up, and its pawl drops."""
    whirr = whoosh(curve((0, 350), (seconds / 2, 620), (seconds, 420)), 120, seed) * swell(seconds, 0.8, 0.5)
    teeth = ratchet(seconds, 0.07, 0.16, hertz("F4"), seed)
    return mix((0, 0.06 * whirr), (0, 0.3 * teeth), (seconds + 0.1, 0.5 * thump(hertz("D2"), 0.06)))


def air(side: int) -> Wave:
    draught = whoosh(np.full(LENGTH, round(hertz("D4") * SECONDS) / SECONDS), 30, 450 + side)
    hush = noise(SECONDS, 45, 220, 452 + side) + 0.15 * noise(SECONDS, 220, 2500, 454 + side)
    return np.asarray(hush + 0.1 * draught * np.exp(0.6 * wander(SECONDS, 0.2, 456)))


def room() -> Wave:
    track = Track(LENGTH)
    for note, teeth, gain, pan in WHEELS:
        for tooth in range(teeth):
            click = through_wall(clank(hertz(note), 0.3 / hertz(note) ** 0.5, 460 + tooth % 2))
            nearness = 0.75 + 0.25 * np.sin(2 * np.pi * (tooth / teeth + pan))
            track.place((tooth + 0.4) * SECONDS / teeth, gain * nearness * click, pan, wet=0.9)
    track.place(6.0, through_wall(winding(2.4, 462)), pan=0.5, wet=1.0)
    track.place(18.5, 0.7 * through_wall(winding(1.5, 465)), pan=-0.7, wet=1.0)
    beam = creaking(curve((0, 14), (0.4, 38), (0.9, 12)), OAK[:4], 0.15, 468) * swell(0.9, 0.3, 0.4)
    track.place(13.2, 0.05 * beam, pan=0.1, wet=0.9)
    return track.finish(echo_seconds=1.1) + 0.05 * np.column_stack([air(0), air(1)])
