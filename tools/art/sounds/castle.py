"""Treasure, checkpoints and gates. Rewards are in F major, which has the same notes as the music's D minor."""

import numpy as np

from .hum import drone, turns
from .instruments import bass, bowed, celesta, harp, horn, pizzicato
from .notes import hertz, phrase
from .percussion import clank, cymbal, kettledrum, ratchet, thump
from .room import in_room
from .waves import Wave, curve, mix, noise, swell, tone, whoosh


def ended_by(seconds: float, wave: Wave) -> Wave:
    fade = swell(seconds, 0.001, seconds * 0.3)[: len(wave)]
    return wave[: len(fade)] * fade


def crystal() -> Wave:
    beat = 0.11
    wave = mix(
        (0, 0.35 * phrase(harp, "Bb3 D4 F4 Bb4 D5 F5 C4 E4 G4 C5 E5 G5", beat / 2)),
        (0, 0.5 * phrase(celesta, "D6 . F6 E6 . G6 F6+A6 - - - - -", beat)),
        (0, 0.5 * phrase(horn, "F4+D5 - . G4+E5 - . A4+C5+F5 - - - - - - - - -", beat)),
        (0, 0.5 * phrase(bass, "Bb2 . . C3 . . F2 - - - - - - -", beat)),
        (8 * beat, 0.13 * phrase(celesta, "C7 A6 F7 C7 A7", 0.075)),
    )
    return ended_by(2.2, in_room(wave, 1.6, 0.5))


def crystal_hum() -> Wave:
    # Each partial swells at its own rate, so that the chord glitters.
    partials = [("D4", 0.5, 1), ("D5", 1, 2), ("A5", 0.7, 3), ("E6", 0.3, 5), ("A6", 0.18, 7), ("D7", 0.1, 11)]
    voices = (gain * drone(hertz(name)) * (1 + 0.6 * turns(swells, swells * 0.37)) for name, gain, swells in partials)
    return np.asarray(sum(voices))


def trinket() -> Wave:
    wave = mix((0, 0.35 * clank(hertz("A6"), 0.04, 40)), (0, phrase(celesta, "A5 C6 F6 . A6+C7", 0.055)))
    return ended_by(1.1, in_room(wave, 0.9, 0.35))


def checkpoint() -> Wave:
    flame = noise(0.5, 200, 1200, 41) * curve((0, 0), (0.09, 1), (0.5, 0))
    wave = mix(
        (0, 0.14 * flame), (0, 0.7 * phrase(harp, "F4 C5 F5", 0.09)), (0.27, 0.4 * phrase(celesta, "A5+C6", 0.2))
    )
    return ended_by(1.5, in_room(wave, 1.2, 0.45))


def gate() -> Wave:
    rising = 1.12
    judder = 1 + 0.5 * tone(curve((0, 11), (rising, 19)))
    scrape = noise(rising, 60, 320, 42) + 0.3 * whoosh(curve((0, 700), (rising, 1400)), 400, 42)
    groan = tone(curve((0, hertz("D2")), (rising, hertz("A2"))), [1 / number for number in range(1, 12)])
    wave = mix(
        (0, 0.7 * clank(hertz("D3"), 0.09, 42)),
        (0.04, (0.16 * scrape + 0.1 * groan) * judder * swell(rising, 0.15, 0.1)),
        (0.1, 0.55 * ratchet(rising - 0.1, 0.1, 0.055, hertz("A4"), 43)),
        (0.13, 0.14 * ratchet(rising - 0.1, 0.043, 0.031, hertz("F6"), 46)),
        (rising + 0.04, 0.7 * clank(hertz("A3"), 0.11, 44)),
        (rising + 0.04, 0.6 * thump(hertz("D2"), 0.06)),
    )
    return ended_by(1.55, in_room(np.tanh(wave), 0.9, 0.4))


def respawn() -> Wave:
    air = whoosh(curve((0, 600), (0.42, 3400)), 900, 45) * curve((0, 0), (0.25, 1), (0.42, 0))
    wave = mix((0, 0.1 * air), (0, 0.4 * phrase(harp, "D4 A4 D5 E5 A5", 0.055)), (0.28, 0.4 * celesta(hertz("D6"), 0)))
    return ended_by(0.95, in_room(wave, 0.9, 0.4))


def caught() -> Wave:
    # A cage snaps shut, and the tune trips downstairs: rueful, since she loses nothing.
    wave = mix(
        (0, 0.6 * clank(hertz("D4"), 0.08, 47)),
        (0, 0.5 * kettledrum(hertz("A2"), 0)),
        (0, 0.7 * phrase(horn, "F4+Bb4 . E4+A4 . C#4+G4 . A3+D4 - - -", 0.075)),
        (0, 0.4 * phrase(pizzicato, "Bb4 . A4 . G4 . D4", 0.075)),
        (0.45, 0.6 * kettledrum(hertz("D2"), 0.1)),
    )
    return ended_by(1.2, in_room(wave, 0.9, 0.35))


def prize() -> Wave:
    # The tiptoe's first bar, turned to the major and played out loud.
    beat = 0.15
    wave = mix(
        (0, 0.75 * phrase(horn, "C5 - . F5 . E5 F5 - D5 F5 E5 G5 A5 - - - - - - - - - -", beat)),
        (0, 0.3 * phrase(celesta, "C6 - . F6 . E6 F6 - D6 F6 E6 G6 A6 - - - -", beat)),
        (0, 0.33 * phrase(horn, "F4+A4 - . A4+C5 . . A4+C5 - F4+Bb4 - G4+C5 - F4+C5+F5 - - - - - - - - - -", beat)),
        (0, 0.45 * phrase(bass, "F2 - . . A2 - . . Bb2 - C3 - F2 - - - - - - -", beat)),
        (0, 0.35 * phrase(kettledrum, "F2 . . . . . . . . . C3 C3 F2 - - -", beat)),
        (12 * beat, 0.16 * phrase(bowed, "F3+C4+A4", 1.7)),
        (12 * beat, 0.07 * cymbal(48)),
        (12 * beat, 0.2 * phrase(harp, "F3 A3 C4 F4 A4 C5 F5 A5 C6", 0.05)),
        (16 * beat, 0.15 * phrase(celesta, "F6 A6 C7 F7 . C7 . F7", 0.08)),
    )
    return ended_by(4.2, in_room(wave, 2.0, 0.5))
