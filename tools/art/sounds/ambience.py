"""The night outside the castle: wind, crickets and a far owl."""

import numpy as np

from .notes import hertz
from .track import Track
from .waves import RATE, Wave, curve, mix, noise, swell, tone

# About 32 seconds, in whole Vorbis blocks. It shares no simple ratio with the music, so the two drift.
LENGTH = 128 * 11003
SECONDS = LENGTH / RATE
# The wind's bands: low, high, gain, and how much more each one follows the gusts.
WIND = [(70, 260, 0.6, 0.6), (250, 700, 0.5, 1.2), (700, 2000, 0.15, 1.8)]
# Each cricket's note, seconds between chirps, pulses in a chirp, gain and pan.
CRICKETS = [("D8", 0.62, 4, 0.7, -0.7), ("C8", 0.83, 3, 0.55, 0.65), ("F8", 0.47, 3, 0.22, 0.15)]


def gusts(seed: int) -> Wave:
    dice = np.random.default_rng(seed)
    turn = np.arange(LENGTH) / LENGTH
    waves = (np.sin(2 * np.pi * (count * turn + dice.random())) / count**0.8 for count in (2, 3, 5, 8, 13, 21))
    return np.asarray(np.exp(0.5 * sum(waves)))


def wind(side: int) -> Wave:
    # Each gust reaches the right a little after the left.
    strength = np.roll(gusts(80), side * RATE // 2)
    wave = sum(
        gain * noise(SECONDS, low, high, 81 + 2 * index + side) * strength**power
        for index, (low, high, gain, power) in enumerate(WIND)
    )
    for index, name in enumerate(("D5", "A5")):
        moan = noise(SECONDS, 0.5, 7, 90 + 2 * index + side)
        pitch = hertz(name) * strength**0.12
        # A whole number of turns, so that the phase meets itself at the seam.
        pitch *= round(pitch.sum() / RATE) / (pitch.sum() / RATE)
        wave += 0.07 / (1 + index) * moan * tone(pitch) * strength**2
    return np.asarray(wave)


def chirp(frequency: float, pulses: int) -> Wave:
    pulse = tone(curve((0, frequency * 1.015), (0.02, frequency * 0.985))) * swell(0.02, 0.006, 0.012)
    return mix(*((count * 0.031, (1 if count else 0.6) * pulse) for count in range(pulses)))


def hoot(seconds: float, frequency: float) -> Wave:
    pitch = frequency * curve((0, 0.9), (seconds * 0.25, 1.01), (seconds, 0.94))
    breath = 0.05 * noise(seconds, 300, 900, 95)
    return (tone(pitch, (1, 0.1, 0.03)) + breath) * swell(seconds, seconds * 0.25, seconds * 0.55)


def owl(frequency: float) -> Wave:
    short = 0.7 * hoot(0.16, frequency)
    return mix((0, hoot(0.5, frequency)), (0.95, short), (1.17, short), (1.42, hoot(0.8, frequency)))


def night() -> Wave:
    track = Track(LENGTH)
    dice = np.random.default_rng(96)
    for name, gap, pulses, gain, pan in CRICKETS:
        count = round(SECONDS / gap)
        for number in range(count):
            # Each sings in two or three spells, and rests between them.
            zeal = 0.55 + np.sin(2 * np.pi * (number / count * (pulses - 1) + pan))
            if zeal > 0.15:
                start = (number + dice.uniform(0.3, 0.4)) * SECONDS / count
                song = chirp(hertz(name) * dice.uniform(0.995, 1.005), pulses)
                track.place(start, gain * min(zeal, 1) * song, pan, wet=0.5)
    track.place(7.5, 0.6 * owl(hertz("A4")), pan=0.55, wet=0.9)
    track.place(22.0, 0.4 * owl(hertz("F4")), pan=-0.6, wet=1.1)
    return track.finish(echo_seconds=2.2) + 0.42 * np.column_stack([wind(0), wind(1)])
