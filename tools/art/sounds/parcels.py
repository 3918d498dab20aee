"""Parcels, and how the round is going."""

from .castle import ended_by
from .instruments import bass, bell, celesta, harp, horn, pizzicato
from .notes import hertz, phrase
from .percussion import clank, kettledrum, ratchet, thump
from .room import in_room
from .waves import Wave, curve, mix, puff, swell, tone


def hook() -> Wave:
    wave = mix(
        (0, 0.6 * clank(hertz("C5"), 0.03, 630)),
        (0.05, 0.3 * ratchet(0.18, 0.04, 0.025, hertz("F6"), 631)),
        (0.1, 0.5 * phrase(pizzicato, "C5 F5", 0.1)),
    )
    return in_room(wave, 0.4, 0.2)


def thud() -> Wave:
    # A hollow box, which bounces once, with something loose in it.
    box = mix((0, thump(hertz("A2"), 0.03)), (0, 0.6 * puff(0.022, 160, 1100, 632)))
    return in_room(mix((0, box), (0.14, 0.3 * box), (0.03, 0.07 * ratchet(0.16, 0.04, 0.07, 1500, 633))), 0.3, 0.15)


def delivered() -> Wave:
    """A shop's bell, and a run up the chord."""
    wave = mix(
        (0, 0.4 * bell(hertz("C6"), 0.1)),
        (0.12, 0.45 * phrase(harp, "F4 A4 C5 F5 A5", 0.07)),
        (0.47, 0.4 * phrase(celesta, "C6+F6+A6", 0.5)),
        (0.47, 0.3 * phrase(horn, "F4+A4+C5", 0.5)),
        (0.47, 0.4 * phrase(bass, "F2", 0.6)),
    )
    return ended_by(2, in_room(wave, 1.0, 0.3))


def strike() -> Wave:
    # A rubber stamp, and horns that sink by a semitone.
    stamp = mix((0, 0.7 * kettledrum(hertz("D3"), 0.1)), (0, 0.4 * puff(0.015, 200, 1800, 634)))
    return in_room(mix((0, stamp), (0.1, 0.6 * phrase(horn, "A3+Eb4 G#3+D4 - -", 0.2))), 0.7, 0.25)


def limits_warning() -> Wave:
    return tone(curve((0, hertz("A5")), (0.2, hertz("A5"))), (1, 0.1, 0.25, 0, 0.06)) * swell(0.2, 0.008, 0.06)
