"""The study's clock, music box and speaking tube."""

from functools import cache

import numpy as np

from .castle import ended_by
from .friction import wander
from .hum import LENGTH, SECONDS
from .notes import hertz, read
from .percussion import clank, ratchet, woodblock
from .room import echo_round, in_room
from .score import TIPTOE
from .waves import Wave, band, curve, mix, noise, puff, ring, swell, tone, whoosh, wrapped


def escapement(note: str, seed: int) -> Wave:
    """A tooth leaves one pallet, and drops on the other, which the case answers."""
    drop = mix((0, woodblock(hertz(note))), (0, 0.6 * clank(3 * hertz(note), 0.012, seed)))
    case = ring(0.2, [(hertz(note) / 3, 0.35, 0.025)])
    return mix((0, 0.2 * clank(4 * hertz(note), 0.004, seed + 1)), (0.016, drop), (0.016, case))


def clock_tick() -> Wave:
    beats = (((count + 0.02) * SECONDS / 4, escapement("D5" if count % 2 else "A5", 240 + count)) for count in range(4))
    loop = wrapped(mix(*beats), LENGTH)
    return band(loop + 0.3 * echo_round(loop, 0.6, seed=1), 35, 15000)


@cache
def tine(frequency: float) -> Wave:
    # A steel tooth held at one end has its second mode at 6.27 times its first.
    fall = 0.6 * (880 / frequency) ** 0.5
    modes = [(1, 1, 1), (1.003, 0.25, 0.8), (2, 0.1, 0.4), (3, 0.05, 0.25), (6.27, 0.3, 0.12)]
    steel = ring(1.8, [(frequency * ratio, gain, fall * share) for ratio, gain, share in modes], 0.0006)
    return mix((0, steel), (0, 0.1 * puff(0.002, 2500, 9000, 245, attack=0.0004)))


def music_box() -> Wave:
    """The tiptoe's first two bars and its last two, which slow as the spring runs down."""
    dice = np.random.default_rng(246)

    def when(step: int) -> float:
        return 0.225 * step + 0.007 * max(step - 20, 0) ** 2 + dice.uniform(0, 0.012)

    plucks = [
        (when(8 * number + step), gain * dice.uniform(0.85, 1) * tine(2 * frequency))
        for number, bar in enumerate(TIPTOE[:2] + TIPTOE[6:])
        for line, gain in ((bar.melody, 1.0), (bar.chord.fill("L . M . H . M ." if number < 3 else "L+H"), 0.33))
        for step, _, frequency in read(line)
    ]
    governor = 0.015 * ratchet(7, 0.056, 0.085, hertz("D7"), 247)
    return ended_by(8.4, in_room(mix(*plucks, (0, governor)), 0.9, 0.3))


def chime() -> Wave:
    """One stroke of three hammers on a clock's rods."""
    modes = [(0.5, 0.2, 0.9), (1, 1, 0.8), (1.004, 0.35, 0.8), (1.96, 0.4, 0.45), (3.24, 0.25, 0.25), (4.84, 0.12, 0.1)]
    rods = (
        (0.03 * index, ring(2.8, [(hertz(note) * ratio, gain, fall) for ratio, gain, fall in modes], 0.001))
        for index, note in enumerate(("F5", "A5", "C6"))
    )
    return ended_by(2.9, in_room(mix(*rods, (0, 0.4 * woodblock(hertz("F4")))), 1.2, 0.35))


def blown(seconds: float, seed: int) -> Wave:
    pitch = hertz("A5") * curve((0, 0.9), (0.07, 1), (seconds - 0.09, 1.005), (seconds, 0.93))
    pitch *= 1 + 0.003 * wander(seconds, 25, seed)
    breath = 0.2 * whoosh(pitch, 260, seed) + 0.05 * noise(seconds, 900, 5000, seed)
    return (tone(pitch, (1, 0.06, 0.2, 0.02, 0.04)) + breath) * swell(seconds, 0.05, 0.1)


def tube_whistle() -> Wave:
    # A short breath and a long one, which come back down 12 m of pipe.
    call = mix((0, 0.7 * blown(0.22, 250)), (0.3, blown(0.65, 251)))
    return in_room(mix(*((0.07 * bounce, 0.25**bounce * call) for bounce in range(4))), 0.7, 0.3)
