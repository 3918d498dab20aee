"""The clockwork watchers. Their four cues share one voice, and differ in both contour and rhythm."""

import numpy as np

from .hum import LENGTH, SECONDS, drone, turns
from .notes import hertz
from .percussion import clank, ratchet, thump, woodblock
from .room import in_room
from .waves import RATE, Wave, curve, mix, swell, tone

MELLOW = (1, 0.25, 0.3, 0.08, 0.08)
REEDY = (1, 0.4, 0.65, 0.2, 0.35, 0.1, 0.16, 0.05, 0.07)


def pipe(harmonics: tuple[float, ...], *points: tuple[float, str]) -> Wave:
    """A reed that slides through each (time, note), blown by bellows that flutter with the gears."""
    pitch = curve(*((time, hertz(name)) for time, name in points))
    seconds = len(pitch) / RATE
    flutter = 1 + 0.22 * tone(np.full(len(pitch), 31.0))
    return tone(pitch, harmonics) * flutter * swell(seconds, 0.012, seconds * 0.35)


def step() -> Wave:
    wave = mix(
        (0, 0.7 * thump(hertz("A2"), 0.025)),
        (0, clank(hertz("D4"), 0.05, 60)),
        (0.045, 0.35 * clank(hertz("A5"), 0.02, 61)),
        (0.11, 0.16 * ratchet(0.09, 0.03, 0.03, hertz("D6"), 62)),
    )
    return in_room(wave, 0.5, 0.25)


def hum() -> Wave:
    motor = sum(drone(hertz("D2") * number) * (1 + 0.3 * turns(number)) / number**1.3 for number in range(2, 10))
    whirr = drone(hertz("A5")) * (1 + turns(96)) * (1 + 0.5 * turns(2))
    ticks = mix(
        *(((count + 0.05) * SECONDS / 16, woodblock(hertz("A6" if count % 2 else "D7"))) for count in range(16))
    )
    return np.asarray(motor * (1 + 0.2 * turns(48)) + 0.025 * whirr + 0.4 * np.pad(ticks, (0, LENGTH - len(ticks))))


def suspicious() -> Wave:
    """Short, then long and rising, like a question."""
    wave = mix(
        (0, 0.3 * ratchet(0.06, 0.025, 0.025, hertz("D6"), 63)),
        (0, 0.8 * pipe(MELLOW, (0, "D4"), (0.13, "D4"))),
        (0.2, pipe(MELLOW, (0, "F4"), (0.08, "F4"), (0.38, "E5"), (0.5, "E5"))),
    )
    return in_room(wave, 0.7, 0.3)


def alarmed() -> Wave:
    """High, fast and even: six jabs on one note, over an alarm clock's bell."""
    jab = pipe(REEDY, (0, "F5"), (0.02, "A5"), (0.085, "A5"))
    hammer = ((count * 0.04, 0.2 * clank(hertz("D6"), 0.05, 64 + count % 2)) for count in range(18))
    wave = mix((0, 0.6 * clank(hertz("D4"), 0.05, 66)), *((count * 0.125, jab) for count in range(6)), *hammer)
    # Saturation makes it harsher and louder for the same peak.
    return in_room(np.tanh(wave), 0.7, 0.2)


def searching() -> Wave:
    """Up and down again, three times, with a wait between: a head that turns from side to side."""
    look = pipe(MELLOW, (0, "G4"), (0.13, "C5"), (0.28, "G4"))
    gears = 0.2 * ratchet(0.08, 0.04, 0.04, hertz("A5"), 67)
    turn = mix((0, look), (0.32, gears))
    return in_room(mix((0, turn), (0.5, 0.85 * turn), (1.0, 0.7 * look)), 0.7, 0.3)


def calm() -> Wave:
    """One long falling sigh, as the spring runs down."""
    sigh = pipe(MELLOW[:3], (0, "D5"), (0.14, "D5"), (0.26, "A4"), (0.36, "A4"), (0.5, "F4"), (0.72, "D4"), (1.1, "D4"))
    wave = mix((0, sigh * curve((0, 1), (1.1, 0.55))), (0.05, 0.13 * ratchet(0.95, 0.05, 0.24, hertz("A5"), 70)))
    return in_room(wave, 0.7, 0.3)
