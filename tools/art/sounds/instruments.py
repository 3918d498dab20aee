"""The pitched instruments. Each takes a frequency and the time for which the note is held."""

from functools import cache

import numpy as np

from .waves import RATE, Wave, clock, ease, mix, puff, ring, swell, tone, whoosh

# The frequencies that a fiddle's body favours, and by how much.
BODY = [(280, 0.8), (480, 0.9), (1100, 0.5), (2600, 0.7)]


def body(frequency: float) -> float:
    return float(0.6 + sum(gain * np.exp(-((np.log2(frequency / at) / 0.3) ** 2)) for at, gain in BODY))


def string(frequency: float, seconds: float, fall: float, place: float, slope: float) -> Wave:
    """A string plucked at a share of its length, which silences the harmonics that have a node there."""
    modes = [
        (
            frequency * number * (1 + 4e-5 * number**2),
            np.sin(np.pi * number * place) / number**slope * body(frequency * number),
            fall / (1 + 0.35 * (number - 1) + (frequency * number / 2500) ** 2),
        )
        for number in range(1, 17)
    ]
    return ring(seconds, modes, attack=0.003)


def vibrato(frequency: float, seconds: float, depth: float, rate: float = 5.3) -> Wave:
    time = clock(seconds)
    return np.asarray(frequency * (1 + depth * ease(time / 0.4) * np.sin(2 * np.pi * rate * time)))


@cache
def pizzicato(frequency: float, held: float) -> Wave:
    # Two players, never quite together or in tune.
    first, second = (string(frequency * tuning, held + 0.4, 0.17, 0.23, 1.25) for tuning in (0.999, 1.0015))
    delay = round(0.008 * frequency) / frequency
    return mix((0, first), (delay, 0.45 * second), (0, 0.1 * puff(0.012, 200, 1800, seed=1)))


@cache
def harp(frequency: float, held: float) -> Wave:
    return string(frequency, held + 1.1, 0.6, 0.37, 1.7)


@cache
def bass(frequency: float, held: float) -> Wave:
    # Its upper harmonics carry the line on small speakers.
    return mix((0, 1.5 * string(frequency, held + 0.25, 0.42, 0.2, 1.5)), (0, 0.06 * puff(0.015, 90, 600, seed=2)))


@cache
def celesta(frequency: float, held: float) -> Wave:
    fall = 0.55 * (880 / frequency) ** 0.4
    modes = [(1, 1, 1), (1.002, 0.2, 1.3), (2, 0.16, 0.5), (3, 0.04, 0.3), (4.01, 0.11, 0.16), (6.27, 0.05, 0.05)]
    bar = ring(held + 1.0, [(frequency * ratio, gain, fall * share) for ratio, gain, share in modes])
    return mix((0, bar), (0, 0.04 * puff(0.005, 600, 3000, seed=3)))


@cache
def bell(frequency: float, held: float) -> Wave:
    # The partial at 1.19 is a bell's own minor third.
    modes = [
        (0.5, 0.3, 1),
        (1, 1, 0.8),
        (1.19, 0.3, 0.5),
        (1.5, 0.2, 0.4),
        (2, 0.5, 0.35),
        (3, 0.2, 0.2),
        (4.1, 0.1, 0.1),
    ]
    return ring(held + 1.0, [(frequency * ratio, gain, 0.7 * share) for ratio, gain, share in modes])


@cache
def clarinet(frequency: float, held: float) -> Wave:
    seconds = held + 0.06
    return tone(vibrato(frequency, seconds, 0.003), (1, 0.05, 0.4, 0.05, 0.16, 0.02, 0.05)) * swell(seconds, 0.07, 0.14)


def section(frequency: float, seconds: float, brightness: float) -> Wave:
    harmonics = [body(frequency * n) / n / (1 + (frequency * n / brightness) ** 2) for n in range(1, 21)]
    harmonics = harmonics[: int(12000 / frequency)]
    players = [(1, 1, 5.3), (0.4, 0.996, 4.7), (0.4, 1.0045, 6.1)]
    voices = (
        gain * tone(vibrato(frequency * tuning, seconds, 0.004, rate), harmonics) for gain, tuning, rate in players
    )
    return np.asarray(sum(voices) / 2)


@cache
def bowed(frequency: float, held: float) -> Wave:
    seconds = held + 0.3
    return section(frequency, seconds, 1400) * swell(seconds, 0.3, 0.5)


@cache
def spiccato(frequency: float, held: float) -> Wave:
    seconds = held + 0.03
    stroke = section(frequency, seconds, 900 + 4 * frequency) * swell(seconds, 0.012, seconds * 0.75)
    return mix((0, stroke), (0, 0.04 * puff(0.015, 1000, 4000, seed=4, attack=0.006)))


@cache
def horn(frequency: float, held: float) -> Wave:
    seconds = held + 0.08
    breath = swell(seconds, 0.035, max(0.1, seconds * 0.6))
    pitch = vibrato(frequency, seconds, 0.003) * (1 - 0.015 * np.exp(-clock(seconds) / 0.02))
    # Brass grows brighter as it grows louder.
    harmonics = (tone(pitch * n) * breath ** (0.7 + 0.3 * n) * 0.62**n for n in range(1, 11))
    return np.asarray(sum(harmonics))


@cache
def flute(frequency: float, held: float) -> Wave:
    seconds = held + 0.05
    pitch = vibrato(frequency, seconds, 0.005, rate=5)
    breath = 0.04 * whoosh(pitch, 500, seed=8)
    return (tone(pitch, (1, 0.25, 0.1, 0.03)) + breath) * swell(seconds, 0.05, max(0.1, seconds * 0.4))


@cache
def violins(frequency: float, held: float) -> Wave:
    """Quicker to speak than `bowed`, so that they can carry a tune."""
    seconds = held + 0.1
    return section(frequency, seconds, 2400) * swell(seconds, 0.05, 0.16)


@cache
def oboe(frequency: float, held: float) -> Wave:
    seconds = held + 0.04
    harmonics = [(0.45 + 1.3 * np.exp(-((np.log2(frequency * n / 1300) / 0.6) ** 2))) / n**1.2 for n in range(1, 9)]
    return tone(vibrato(frequency, seconds, 0.004), harmonics) * swell(seconds, 0.035, max(0.08, seconds * 0.3))


@cache
def trumpets(frequency: float, held: float) -> Wave:
    seconds = held + 0.04
    time = clock(seconds)
    # Each harmonic is this share of the one below. The fraction further down is the sum of them all.
    share = swell(seconds, 0.025, max(0.06, seconds * 0.25)) * (0.6 + 0.1 * np.exp(-time / 0.12))
    wave = np.zeros_like(time)
    for gain, tuning, rate in ((1, 1, 5.6), (0.4, 1.003, 4.9)):
        pitch = vibrato(frequency * tuning, seconds, 0.003, rate) * (1 - 0.02 * np.exp(-time / 0.015))
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        wave += gain * share * np.sin(phase) / (1 - 2 * share * np.cos(phase) + share**2)
    return wave


@cache
def marimba(frequency: float, held: float) -> Wave:
    fall = 0.16 * (523 / frequency) ** 0.5
    bar = ring(held + 0.5, [(frequency, 1, fall), (4 * frequency, 0.3, fall / 4), (9.9 * frequency, 0.08, fall / 12)])
    return mix((0, bar), (0, 0.08 * puff(0.004, 400, 2500, seed=9)))


@cache
def glass(frequency: float, held: float) -> Wave:
    """Two wet rims, one of which sags by a third of a semitone, so that they beat faster and faster."""
    seconds = held + 0.4
    sag = 0.02 * ease(clock(seconds) / seconds)
    rims = tone(frequency * (1 - 0.1 * sag), (1, 0.06, 0.1)) + 0.6 * tone(frequency * (1 - sag), (1, 0.1))
    return rims * swell(seconds, seconds * 0.3, seconds * 0.4)


@cache
def backwards(frequency: float, held: float) -> Wave:
    """A plucked string in reverse, which is loudest as its time runs out."""
    return string(frequency, held, held / 2, 0.3, 1.1)[::-1] * swell(held, 0.01, 0.02)
