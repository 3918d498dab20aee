"""The monument, the vault, and things that she can use."""

import numpy as np

from . import instruments
from .castle import ended_by
from .instruments import bass, bowed, celesta, harp, horn
from .notes import hertz, phrase
from .percussion import clank, grit, ratchet, thump, woodblock
from .room import in_room
from .waves import Wave, curve, mix, noise, swell, tone, whoosh


def use() -> Wave:
    # A small latch: down, and up by a fourth.
    wave = mix((0, 0.6 * woodblock(hertz("A4"))), (0.045, woodblock(hertz("D5"))), (0.045, 0.2 * thump(150, 0.015)))
    return in_room(wave, 0.3, 0.2)


def seal_set() -> Wave:
    home = 0.32
    slide = noise(home, 250, 1800, 60) * curve((0, 0), (0.2, 1), (home, 0))
    chord = mix((0, phrase(bowed, "F3+C4+A4+F5", 2)), (0, 0.6 * phrase(horn, "F4+A4+C5", 2.2)))
    rise = curve((0, 0.1), (1.1, 1), (2.4, 1))[: len(chord)]
    wave = mix(
        (0, 0.07 * slide),
        (home, 0.55 * thump(hertz("F2"), 0.06)),
        (home, 0.05 * grit(0.3, 12, 61)),
        (home, 0.3 * clank(hertz("F5"), 0.12, 62)),
        (home + 0.13, 0.3 * clank(hertz("C6"), 0.16, 63)),
        (0.6, 0.22 * chord * rise),
        (0.6, 0.2 * phrase(bass, "F2", 1.6)),
        (1.0, 0.14 * phrase(harp, "F3 C4 F4 A4 C5 F5 A5", 0.09)),
        (1.65, 0.13 * phrase(celesta, "C6 F6 A6", 0.12)),
    )
    return ended_by(3.3, in_room(wave, 1.8, 0.5))


def bolt(note: str, seed: int) -> Wave:
    drawn = whoosh(curve((0, 900), (0.12, 1900)), 700, seed) * swell(0.12, 0.06, 0.02)
    return mix((0, 0.08 * drawn), (0.11, 0.7 * clank(hertz(note), 0.07, seed)), (0.11, 0.4 * thump(hertz("D2"), 0.03)))


def vault_door() -> Wave:
    start, turning = 0.95, 2.6
    judder = 1 + 0.45 * tone(curve((0, 6), (turning * 0.6, 13), (turning, 8)))
    stone = noise(turning, 45, 260, 67) + 0.25 * whoosh(curve((0, 450), (turning * 0.6, 800), (turning, 500)), 450, 67)
    pitch = curve((0, hertz("A1")), (turning * 0.6, hertz("F2")), (turning, hertz("D2")))
    hinge = tone(pitch, [1 / number for number in range(1, 16)])
    wave = mix(
        *((0.26 * index, bolt(note, 64 + index)) for index, note in enumerate(("A3", "F3", "D3"))),
        (start, (0.17 * stone + 0.13 * hinge) * judder * swell(turning, 0.45, 0.25)),
        (start + 0.2, 0.25 * ratchet(turning - 0.4, 0.24, 0.15, hertz("D4"), 68)),
        (start + 0.2, 0.04 * grit(turning, 40, 69)),
        (start + turning - 0.05, thump(hertz("D2"), 0.09)),
        (start + turning - 0.05, 0.4 * clank(hertz("D3"), 0.12, 70)),
    )
    return ended_by(4.5, in_room(np.tanh(wave), 1.5, 0.5))


def bell() -> Wave:
    # One pull: the clapper strikes, and again more softly as the bell swings back. Its own third makes D minor.
    stroke = mix((0, instruments.bell(hertz("D6"), 1.2)), (0, 0.25 * clank(hertz("A6"), 0.015, 71)))
    return ended_by(2.4, in_room(mix((0, stroke), (0.34, 0.55 * stroke)), 1.3, 0.4))
