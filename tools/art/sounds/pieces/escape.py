"""The escape over the roofs, from D minor to F major."""

from ..harmony import (
    A_7,
    A_MINOR,
    B_FLAT,
    B_FLAT_7,
    B_FLAT_MINOR,
    C_7,
    C_MAJOR,
    C_MINOR,
    D_7,
    D_FLAT,
    D_MINOR,
    E_7,
    E_FLAT,
    E_MINOR,
    F_7,
    F_MAJOR,
    G_7,
    G_MINOR,
    G_MINOR_6,
    Bar,
    moved,
)
from ..instruments import bass, bowed, celesta, clarinet, flute, harp, horn, pizzicato, spiccato, trumpets, violins
from ..notes import hertz
from ..percussion import cymbal, kettledrum, snare, tambourine, woodblock
from ..score import MOONLIGHT, TIPTOE
from ..waves import Wave
from .passage import lay_out

# In samples, so that the loop is a whole number of Vorbis blocks: 164.1 beats a minute.
BEAT = 16128

# The guard turns out.
ALARM = [
    Bar(D_MINOR, "D5 . D5 D5 A4 . D5 ."),
    Bar(B_FLAT_7, "F5 . F5 F5 D5 . Ab5 -"),
    Bar(G_MINOR_6, "G5 . G5 G5 E5 . Bb5 -"),
    Bar(A_7, "A5 - - - - - . ."),
]
# The tiptoe at a sprint, with no stops, in A minor.
PURSUIT = [
    Bar(A_MINOR, "E5 A5 G#5 A5 C6 B5 A5 E5"),
    Bar(F_MAJOR, "F5 A5 G5 A5 C6 A5 F5 C5"),
    Bar(D_MINOR, "D5 F5 E5 F5 A5 F5 D6 C6"),
    Bar(E_7, "B5 - G#5 - E5 - . ."),
    Bar(A_MINOR, "E5 A5 G#5 A5 C6 B5 A5 C6"),
    Bar(C_MINOR, "G5 C6 B5 C6 Eb6 D6 C6 G5"),
    Bar(E_FLAT, "G5 Bb5 A5 Bb5 Eb6 Bb5 G5 Eb5"),
    Bar(D_7, "F#5 - A5 - C6 - . ."),
]
# She gathers herself, a semitone at a time.
RUN_UP = [
    Bar(D_MINOR, "A4 . . D5 . C#5 D5 ."),
    Bar(D_MINOR, "F5 . E5 D5 . A4 . ."),
    Bar(E_FLAT, "Bb4 . . Eb5 . D5 Eb5 ."),
    Bar(E_FLAT, "G5 . F5 Eb5 . Bb4 . ."),
    Bar(E_MINOR, "B4 . . E5 . D#5 E5 ."),
    Bar(G_7, "G5 . F5 D5 . B4 . ."),
    Bar(C_MAJOR, "C5 - E5 - G5 - C6 -"),
    Bar(C_7, "Bb5 A5 G5 F5 E5 D5 C5 Bb4"),
]
# The whole tiptoe in the major, and twice as broad. The bar that creaked is now the D flat at its height.
SUNRISE = [
    Bar(F_MAJOR, "C5 - - - - - F5 -", counter="A4 - - -"),
    Bar(F_MAJOR, "F5 - - E5 F5 - G5 -", counter="A4 - C5 -"),
    Bar(F_MAJOR, "A5 - - - G5 - F5 -", counter="C5 - A4 -"),
    Bar(A_MINOR, "C5 - - - - - . .", counter=". E4 A4 C5"),
    Bar(B_FLAT, "D5 - - - - - F5 -", counter="Bb4 - - -"),
    Bar(G_MINOR, "G5 - - F5 G5 - A5 -", counter="Bb4 - D5 -"),
    Bar(C_7, "Bb5 - - - A5 - G5 -", counter="G4 - C5 -"),
    Bar(C_MAJOR, "E5 - - - - - . .", counter=". C5 G4 E4"),
    Bar(F_MAJOR, "C5 - - - - - F5 -", counter="F4 - A4 -"),
    Bar(F_7, "F5 - - G5 A5 - C6 -", counter="C5 - Eb5 -"),
    Bar(B_FLAT, "D6 - - - Bb5 - F5 -", counter="D5 - Bb4 -"),
    Bar(B_FLAT_MINOR, "Db6 - - - Bb5 - F5 -", counter="Bb4 - Db5 -"),
    Bar(F_MAJOR, "C6 - - - A5 - F5 -", counter="C5 - A4 -"),
    Bar(C_7, "G5 - - A5 Bb5 - E5 -", counter="Bb4 - G4 -"),
    Bar(F_MAJOR, "F5 - - - - - - -", counter="A4 F4 A4 C5"),
    Bar(F_MAJOR, ". . C5 C5 F5 . A5 .", counter="A4 - - ."),
]
# Three leaps, and the guard is behind her again.
LEAPS = [
    Bar(D_FLAT, "Ab4 - - Db5 - C5 Db5 -", counter="F4 - - -"),
    Bar(E_FLAT, "Bb4 - - Eb5 - D5 Eb5 -", counter="G4 - - -"),
    Bar(F_MAJOR, "C5 - - F5 - G5 A5 -", counter="A4 - - -"),
    Bar(A_7, "A5 - - - G5 - E5 -", counter="C#5 - A4 -"),
]
FORM = (ALARM, TIPTOE, PURSUIT, MOONLIGHT, moved(SUNRISE[:8], -7), RUN_UP, SUNRISE, LEAPS)


def base() -> Wave:
    whole, (alarm, chase, pursuit, flight, first_light, run_up, sunrise, leaps) = lay_out(FORM, BEAT, seed=9)
    drum, crash = snare(21), cymbal(22)
    hunted, grand = alarm + chase + pursuit, sunrise + leaps
    (hunted + run_up[4:] + grand).chords(bass, "R R r R R r R S", 0.36, wet=0.1)
    (flight + first_light).chords(bass, "R . R S . R S .", 0.46, wet=0.1)
    (hunted + grand).chords(kettledrum, "R . . R . . R .|R . . . . . S S", 0.22, wet=0.2)
    (hunted + grand).beat(drum, "5.339.335.339.45|5.339.335.339.45|5.339.335.339.45|5.339.3345566789", 0.36, 0.25)
    (flight + first_light).beat(drum, "4.334.338.334.33", 0.3, pan=0.25)
    (hunted + flight[:4] + first_light[:4] + grand)[::4].beat(crash, "9", 0.06, pan=-0.35)
    gallop = "L . L M H . H M L . L M H . H M|L . L M H . H M l . H M H . M L"
    (alarm + chase + first_light + run_up[4:]).chords(spiccato, gallop, 0.26, 0.5)

    alarm.tune(trumpets, 0.32, -0.2)
    alarm.chords(horn, "L+H - . L+H - . L+H -", 0.18, -0.5)

    chase.tune(horn, 0.36, -0.35, octaves=-1, legato=True)
    chase.tune(violins, 0.36, 0.1, legato=True)
    chase[4:].tune(trumpets, 0.18, -0.15)

    pursuit.tune(spiccato, 0.55, 0.3)
    pursuit.tune(flute, 0.19, -0.1)
    pursuit.chords(horn, "L+M+H . . L+M+H . . . .|. . L+M+H . . L+M+H - .", 0.17, -0.45)

    flight.tune(violins, 0.6, -0.2, wet=0.55)
    flight.tune(celesta, 0.18, 0.35)
    flight.counter(horn, 0.22, 0.35)
    flight.chords(harp, "L M H l m l H M", 0.13, -0.5)
    flight[7:].chords(kettledrum, "R . R . R R R R", 0.18)

    first_light.tune(horn, 0.42, -0.3, wet=0.6)
    first_light.tune(flute, 0.1, 0.25, octaves=1)
    first_light.chords(bowed, "r+L+H", 0.11, 0.1, wet=0.6)
    first_light[::2].chords(kettledrum, "R . . .", 0.25)

    run_up[:4].tune(pizzicato, 0.48, -0.2)
    run_up[:6].tune(clarinet, 0.16, 0.2)
    run_up[:4].chords(bass, "R . . R . . R .", 0.5, wet=0.1)
    run_up[:4].chords(spiccato, "r r r r r r r r", 0.24, 0.4)
    run_up[4:].tune(violins, 0.48, -0.2)
    run_up[6:].chords(trumpets, "L+M+H - . L+M+H L+M+H - L+M+H -", 0.13, -0.4)
    run_up[:4].beat(drum, "..4...4.|..4...44", 0.24, pan=0.25)
    run_up[4:].beat(drum, "4.334.334.334.33|5.445.445.445.44|5555555566666666|7777888899999999", 0.32, 0.25)
    run_up[7:].chords(kettledrum, "R R R R R R R R", 0.17)

    grand.tune(trumpets, 0.38, -0.15, wet=0.55)
    grand.tune(violins, 0.24, 0.2, octaves=-1)
    grand[8:].tune(flute, 0.09, 0.3, octaves=1)
    grand.counter(horn, 0.24, -0.5)
    grand.chords(bowed, "r+L+H", 0.12, 0.1, wet=0.6)
    grand.chords(spiccato, "L M H l m l H M L M H l m h m l", 0.17, 0.55)
    grand[::2].chords(celesta, "l+m+h - . .", 0.09, 0.4, wet=0.7, octaves=1)
    grand[3::4].chords(harp, "L M H l M H l m H l m h . . . .", 0.11, -0.55, octaves=1)
    return whole.stave.finish(echo_seconds=1.7)


def layer() -> Wave:
    """While time runs out: a racing clock, high strings that shiver, and rolls that swell every two bars."""
    whole, _ = lay_out(FORM, BEAT, seed=19)
    whole.beat(woodblock(hertz("A6")), "9.8.9.8.", 0.5, pan=0.6, wet=0.15)
    whole.beat(woodblock(hertz("D6")), ".8.8.8.8", 0.5, pan=-0.6, wet=0.15)
    whole.chords(spiccato, "m h m h m h m h m h m h m h m h", 0.4, -0.3, octaves=1)
    whole.chords(trumpets, ". l+m . l+m . l+m . l+m|. m+h . m+h . m+h . m+h", 0.13, 0.45)
    whole.beat(snare(23), "2222333344445555|5555666677778899", 0.28, pan=-0.1)
    whole.beat(tambourine(24), ".9.9.9.9", 0.18, pan=0.3)
    return whole.stave.finish(echo_seconds=1.1)
