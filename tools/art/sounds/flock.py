"""Sheep, the dog, and her whistles to it, which differ in both contour and rhythm."""

from collections.abc import Sequence

import numpy as np

from .friction import wander
from .notes import hertz
from .room import in_room
from .waves import RATE, Wave, curve, mix, noise, puff, rms, swell, tone, whoosh

# The frequency, half width and gain of each resonance of an open mouth.
Formants = Sequence[tuple[float, float, float]]
SHEEP = [(780, 150, 1), (1650, 200, 0.9), (2700, 280, 0.5), (3900, 400, 0.2)]
DOG = [(600, 160, 1), (1200, 220, 0.9), (2300, 350, 0.35), (3500, 500, 0.1)]
# Each sheep's note, seconds, shakes in a second, and size.
BLEATS = {1: ("A3", 0.85, 11, 1.0), 2: ("F3", 1.05, 9, 1.12), 3: ("F4", 0.6, 14, 0.82)}


def throat(pitch: Wave, opening: Wave, formants: Formants, hoarseness: float, seed: int) -> Wave:
    """A voice through a mouth. As `opening` falls from 1 to 0, the resonances drop and the highs are shut in."""
    seconds = len(pitch) / RATE
    pitch = pitch * (1 + 0.04 * hoarseness * wander(seconds, 150, seed))
    shift = 0.55 + 0.45 * opening
    voice = np.zeros_like(pitch)
    for number in range(1, int(6000 / pitch.max())):
        frequency = number * pitch
        resonance = sum(gain / np.hypot(1, (frequency - at * shift) / width) for at, width, gain in formants)
        voice += tone(frequency) * resonance / number**0.4 / (1 + (frequency / (500 + 4500 * opening)) ** 4)
    breath = sum(gain * whoosh(at * shift, 3 * width, seed + round(at)) for at, width, gain in formants)
    rasp = 1 + 0.5 * hoarseness * tone(pitch / 2)
    return np.asarray((voice / rms(voice) + 0.35 * hoarseness * breath * opening) * rasp)


def bleat(number: int) -> Wave:
    note, seconds, shakes, size = BLEATS[number]
    # The shake begins once the lips have parted, and slows as the breath runs out.
    shake = tone(curve((0, 1.15 * shakes), (seconds, 0.85 * shakes))) * curve((0, 0), (0.2, 1), (seconds, 1))
    pitch = hertz(note) * curve((0, 0.8), (0.12, 1.03), (0.65 * seconds, 1), (seconds, 0.86)) * (1 + 0.05 * shake)
    opening = curve((0, 0), (0.04, 0.1), (0.12, 1), (0.75 * seconds, 0.95), (seconds, 0.7))
    mouth = [(at / size, width, gain) for at, width, gain in SHEEP]
    force = (0.3 + 0.7 * opening) * (1 + 0.6 * shake) * swell(seconds, 0.03, 0.3 * seconds)
    return in_room(throat(pitch, opening, mouth, 0.35, 520 + number) * force, 0.5, 0.12)


def woof(frequency: float, seed: int) -> Wave:
    seconds = 0.17
    pitch = frequency * curve((0, 0.65), (0.04, 1), (seconds, 0.55))
    opening = curve((0, 0.2), (0.035, 1), (0.07, 0.9), (seconds, 0.1))
    voice = throat(pitch, opening, DOG, 0.9, seed) * swell(seconds, 0.015, 0.12)
    return mix((0, voice), (0, 0.5 * puff(0.025, 120, 600, seed, attack=0.008)))


def bark() -> Wave:
    return in_room(np.tanh(0.5 * mix((0, woof(hertz("C5"), 530)), (0.25, 0.85 * woof(hertz("A4"), 531)))), 0.6, 0.22)


def whistle(*points: tuple[float, str]) -> Wave:
    """One breath, which slides through each (time, note)."""
    pitch = curve(*((time, hertz(name)) for time, name in points))
    seconds = len(pitch) / RATE
    pitch *= 1 + 0.003 * wander(seconds, 40, 540)
    breath = 0.07 * whoosh(pitch, 500, 541) + 0.015 * noise(seconds, 1500, 7000, 542)
    return (tone(pitch, (1, 0.05, 0.015)) + breath) * swell(seconds, 0.02, 0.04)


def heel() -> Wave:
    """Three quick pips on one note."""
    pip = whistle((0, "A6"), (0.03, "C7"), (0.085, "C7"))
    return in_room(mix(*((0.14 * count, pip) for count in range(3))), 0.5, 0.15)


def go() -> Wave:
    """One sweep upward."""
    return in_room(whistle((0, "D6"), (0.08, "D6"), (0.34, "F7"), (0.38, "F7")), 0.5, 0.15)


def follow() -> Wave:
    """A low warble: up and down, twice."""
    return in_room(whistle((0, "D6"), (0.14, "A6"), (0.28, "D6"), (0.42, "A6"), (0.6, "D6")), 0.5, 0.15)


def stop() -> Wave:
    """One high note, held, which drops at its end."""
    return in_room(whistle((0, "C7"), (0.03, "D7"), (0.45, "D7"), (0.66, "F6")), 0.5, 0.15)
