"""Time trials and countdowns."""

from .castle import ended_by
from .instruments import bass, celesta, trumpets
from .notes import hertz, phrase
from .percussion import clank, cymbal, kettledrum, snare, woodblock
from .room import in_room
from .waves import Wave, mix


def hurry() -> Wave:
    # Lower than the clock in the escape's layer, and with a ring, so that it stands out from that.
    tick = mix((0, woodblock(hertz("A5"))), (0, 0.5 * clank(hertz("E6"), 0.035, 710)))
    return in_room(tick, 0.3, 0.2)


def split() -> Wave:
    return ended_by(0.8, in_room(phrase(celesta, "C7 F7", 0.06), 0.7, 0.3))


def medal() -> Wave:
    # The tiptoe's rising fourth and its turn, which carries on up the chord.
    beat = 0.1
    wave = mix(
        (0, 0.6 * phrase(trumpets, "C5 C5 C5 F5 - E5 F5 A5 C6 - - - - - - -", beat)),
        (0, 0.25 * phrase(trumpets, ". . . A4+C5 - G4+C5 A4+C5 C5+F5 F5+A5 - - - - - - -", beat)),
        (0, 0.4 * phrase(bass, ". . . F2 - C3 . . F2 - - - - -", beat)),
        *((step * beat, 0.2 * snare(711)) for step in range(4)),
        (8 * beat, 0.3 * kettledrum(hertz("F2"), 0.3)),
        (8 * beat, 0.06 * cymbal(712)),
        (10 * beat, 0.16 * phrase(celesta, "F6 A6 C7 F7", 0.07)),
    )
    return ended_by(2.1, in_room(wave, 1.4, 0.45))
