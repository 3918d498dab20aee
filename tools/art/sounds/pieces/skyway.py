"""The skyway, in F major."""

from ..harmony import (
    A_7,
    A_FLAT,
    A_MINOR,
    B_FLAT,
    B_FLAT_MINOR,
    C_7,
    C_MAJOR,
    C_MINOR,
    D_7,
    D_FLAT,
    D_MINOR,
    E_FLAT,
    E_MINOR,
    F_MAJOR,
    F_MINOR,
    G_MAJOR,
    G_MINOR,
    G_MINOR_6,
    Bar,
    moved,
)
from ..instruments import (
    bass,
    bowed,
    celesta,
    clarinet,
    flute,
    harp,
    horn,
    marimba,
    oboe,
    pizzicato,
    spiccato,
    trumpets,
    violins,
)
from ..percussion import cymbal, kettledrum, snare
from ..score import TIPTOE
from ..waves import Wave
from .passage import lay_out

# In samples, so that the loop is a whole number of Vorbis blocks: 139.7 beats a minute.
BEAT = 18944

# The tiptoe's rising fourth, flung wide.
UPDRAUGHT = [
    Bar(F_MAJOR, "C5 - - F5 - E5 F5 -", "F2 . F2 C3 . F2 C3 .", "A4 - - -"),
    Bar(F_MAJOR, "C6 - - - - - A5 C6", "A2 . A2 C3 . A2 F2 .", "C5 - A4 -"),
    Bar(B_FLAT, "D6 - - Bb5 - A5 Bb5 -", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - F4 -"),
    Bar(C_7, "G5 - - - - - . .", "C3 . C3 G2 . C3 E2 .", "E4 G4 Bb4 C5"),
    Bar(D_MINOR, "A5 - - D6 - C#6 D6 -", "D2 . D2 A2 . D2 A2 .", "F4 - - -"),
    Bar(B_FLAT, "F6 - - - - - D6 Bb5", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - F4 -"),
    Bar(C_7, "C6 - - Bb5 - A5 G5 -", "C3 . C3 G2 . C3 E2 .", "G4 - E4 -"),
    Bar(F_MAJOR, "A5 - - - - - . .", "F2 . F2 C3 . F2 A2 .", "F4 A4 C5 A4"),
]
# A climb by steps to the top of the flute.
ASCENT = [
    Bar(G_MINOR, "G5 - - - Bb5 - D6 -", "G2 . G2 D2 . G2 D2 .", "G4 - - -"),
    Bar(F_MAJOR, "C6 - - - - - A5 -", "A2 . A2 F2 . A2 C3 .", "A4 - - -"),
    Bar(B_FLAT, "Bb5 - - - D6 - F6 -", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - - -"),
    Bar(A_7, "E6 - - - - - C#6 -", "A2 . A2 E2 . A2 C#2 .", "A4 - G4 -"),
    Bar(D_MINOR, "D6 - - - F6 - A6 -", "D2 . D2 A2 . D2 A2 .", "F4 - A4 -"),
    Bar(B_FLAT, "F6 - - - D6 - Bb5 -", "Bb2 . Bb2 F2 . Bb2 A2 .", "Bb4 - F4 -"),
    Bar(G_MINOR, "D6 - - C6 - Bb5 A5 -", "G2 . G2 D2 . G2 Bb2 .", "G4 - Bb4 -"),
    Bar(C_7, "G5 - - - E5 - . .", "C3 . C3 Bb2 . A2 G2 .", "C5 Bb4 G4 E4"),
]
# The ground drops away, into A flat.
CLOUDS = [
    Bar(D_FLAT, "Ab5 - - - - - Db6 -", counter="F4 - - -"),
    Bar(E_FLAT, "Bb5 - - - - - G5 -", counter="G4 - - -"),
    Bar(D_FLAT, "Ab5 - - - Db6 - C6 Db6", counter="F4 - - -"),
    Bar(A_FLAT, "Eb6 - - - - - . .", counter="Eb4 - Ab4 -"),
    Bar(B_FLAT_MINOR, "F6 - - - Db6 - Bb5 -", counter="F4 - - -"),
    Bar(F_MINOR, "C6 - - - Ab5 - F5 -", counter="Ab4 - - -"),
    Bar(G_MINOR_6, "G5 - - - Bb5 - D6 -", counter="G4 - E4 -"),
    Bar(A_7, "C#6 - - - - - . .", counter="E4 - G4 -"),
]
# Calls from tower to tower, each a step higher, which lead to G major.
TOWERS = [
    Bar(B_FLAT, "F4 - - Bb4 - A4 Bb4 -"),
    Bar(F_MAJOR, "C5 - - - A4 - . .", counter=". . . C6 - A5 F6 -"),
    Bar(C_MAJOR, "G4 - - C5 - B4 C5 -"),
    Bar(G_MAJOR, "D5 - - - B4 - . .", counter=". . . D6 - B5 G6 -"),
    Bar(A_MINOR, "A4 - - C5 - D5 E5 -"),
    Bar(E_MINOR, "G5 - - - E5 - B4 -", counter=". . . E6 - B5 G6 -"),
    Bar(C_MAJOR, "C5 - - E5 - G5 E5 -"),
    Bar(D_7, "F#5 - - - D5 - A4 -", counter="D5 E5 F#5 G5 A5 B5 C6 D6"),
]
# A long glide down from G to F.
HOMEWARD = [
    Bar(E_MINOR, "B5 - - - G5 - E5 -", counter="G4 - - -"),
    Bar(C_MAJOR, "E6 - - - - - C6 -", counter="G4 - E4 -"),
    Bar(C_MINOR, "Eb6 - - - C6 - G5 -", counter="Eb4 - G4 -"),
    Bar(G_MINOR, "D6 - - - - - Bb5 -", counter="G4 - Bb4 -"),
    Bar(E_FLAT, "Bb5 - - Eb6 - D6 Eb6 -", counter="G4 - - -"),
    Bar(B_FLAT, "D6 - - - Bb5 - F5 -", counter="F4 - D4 -"),
    Bar(G_MINOR, "G5 - - Bb5 - A5 G5 -", counter="D4 - - -"),
    Bar(C_7, "E5 - - - G5 - . .", counter="C4 E4 G4 Bb4"),
]
FORM = (UPDRAUGHT, ASCENT, CLOUDS, TIPTOE, TOWERS, moved(UPDRAUGHT, 2), HOMEWARD)


def base() -> Wave:
    whole, (updraught, ascent, clouds, alleys, towers, sunset, homeward) = lay_out(FORM, BEAT, seed=8)
    drum, flying = snare(9), updraught + ascent + sunset
    flying.bass(bass, 0.5)
    flying.tune(flute, 0.23, 0.2)
    (flying + towers).chords(spiccato, "L H M H L H M H", 0.15, -0.5)
    (flying + towers[4:]).beat(drum, "5..36.3.5..36.34", 0.13, pan=0.35)
    flying[4:].counter(horn, 0.16, 0.45)
    flying[3::4].chords(harp, ". . . . . . . . . . r s l m h .", 0.2, -0.4)
    flying[::4].chords(kettledrum, "R . . .", 0.25)
    flying[::4].beat(cymbal(10), "9|5", 0.03, pan=-0.3)
    (updraught + ascent).tune(bowed, 0.17, -0.2, octaves=-1)

    clouds.tune(celesta, 0.23, 0.25, wet=0.8)
    clouds.counter(clarinet, 0.09, -0.15, wet=0.7)
    clouds.chords(bowed, "r+L+H", 0.09, 0.35, wet=0.8)
    clouds.chords(harp, "L M H l m h m l H M H l", 0.08, -0.5, wet=0.6)
    clouds.chords(bass, "R - - -", 0.35, wet=0.2)

    alleys.tune(pizzicato, 0.5, -0.2)
    alleys[4:].tune(oboe, 0.16, 0.25)
    alleys.bass(bass, 0.55)
    alleys.chords(marimba, ". L+H . L+M . L+H . L+M", 0.14, 0.5)
    alleys.beat(drum, "..5...5...5..355", 0.07, pan=0.35)

    towers.tune(horn, 0.38, -0.35, wet=0.6)
    towers.counter(flute, 0.14, 0.55, wet=0.7)
    towers.chords(bass, "R . . R . . S .", 0.52, wet=0.12)
    towers[7:].chords(kettledrum, "R . R . R R R R", 0.16)

    sunset.tune(trumpets, 0.27, -0.25, octaves=-1)
    sunset.chords(bowed, "L+H", 0.06, 0.4)

    homeward[:4].tune(violins, 0.45, -0.25, wet=0.6)
    homeward[4:].tune(clarinet, 0.18, -0.1, octaves=-1)
    homeward[4:].tune(celesta, 0.18, 0.3)
    homeward.counter(horn, 0.15, 0.45)
    homeward.chords(harp, "L M H l m l H M", 0.14, -0.45)
    homeward.chords(bass, "R - - . S - . S", 0.45, wet=0.12)
    homeward[7:].beat(drum, "3.3.4.4455667789", 0.09, pan=0.35)
    return whole.stave.finish(echo_seconds=1.8)


def layer() -> Wave:
    """While drones hunt her: war drums, low strings that saw, and jabs of brass off the beat."""
    whole, _ = lay_out(FORM, BEAT, seed=18)
    drums = "R . . R . . R .|R . . R . . S .|R . . R . . R .|R . . . S . S . R . R . S S R R"
    whole.chords(kettledrum, drums, 0.26, wet=0.2, octaves=1)
    whole.beat(snare(19), "..339..3.3.39.43|..339..3.3.39.43|..339..3.3.39.43|..3.9.3345566789", 0.5, pan=-0.25)
    whole.chords(spiccato, "r r r s r r s r r r r s r s L s", 0.33, 0.3, wet=0.2)
    jabs = "M+H . . M+H . . M+H . . . . . . . . .|. . . . . . M+H . . . M+H M+H H+l - . ."
    whole.chords(trumpets, jabs, 0.24, -0.5)
    whole.chords(spiccato, ". . . . . . . . . . . . . . . .|h m h m h m h m . . . . . . . .", 0.22, 0.6, octaves=1)
    whole[::4].beat(cymbal(20), "9", 0.07, pan=0.4)
    return whole.stave.finish(echo_seconds=1.3)
