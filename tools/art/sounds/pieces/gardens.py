"""The rope gardens, in F major."""

from ..harmony import A_MINOR, B_FLAT, C_7, C_MINOR, D_FLAT, D_MINOR, E_FLAT, F_7, F_MAJOR, G_MINOR, Bar
from ..instruments import bass, bowed, celesta, clarinet, flute, harp, horn, marimba, oboe, pizzicato, violins
from ..notes import hertz
from ..percussion import hand_drum, tambourine, woodblock
from ..waves import Wave, puff
from .passage import lay_out

# In samples, so that the loop is a whole number of Vorbis blocks: 112.3 beats a minute.
BEAT = 23552

# The tiptoe in the major.
SUNLIGHT = [
    Bar(F_MAJOR, "C5 . . F5 . E5 F5 .", "F2 . . F2 C3 . . .", "A4 - - -"),
    Bar(F_MAJOR, "A5 . G5 F5 . C5 . .", "F2 . . F2 A2 . C3 .", "C5 - A4 -"),
    Bar(B_FLAT, "D5 . . F5 . E5 F5 .", "Bb2 . . Bb2 F2 . Bb2 .", "Bb4 - - -"),
    Bar(C_7, "Bb5 . A5 G5 . E5 . .", "C3 . . C3 G2 . E2 .", "G4 - C5 Bb4"),
    Bar(F_MAJOR, "C5 . . F5 . G5 A5 .", "F2 . . F2 A2 . C3 .", "A4 - - -"),
    Bar(B_FLAT, "D6 . . Bb5 . F5 D5 .", "Bb2 . . Bb2 F2 . Bb2 .", "F4 - Bb4 -"),
    Bar(C_7, "C5 . E5 G5 Bb5 . A5 G5", "C3 . Bb2 . G2 . E2 .", "G4 - E4 -"),
    Bar(F_MAJOR, "F5 . . C5 F5 . . .", "F2 . . C3 F2 . A2 .", "A4 - - ."),
]
# Long notes that swing out and back.
SWING = [
    Bar(B_FLAT, "F5 - Bb5 - D6 - - C6", "Bb2 - . Bb2 F2 - . .", "D4 - F4 -"),
    Bar(F_MAJOR, "C6 - - A5 F5 - - .", "A2 - . A2 F2 - . .", "F4 - A4 -"),
    Bar(G_MINOR, "G5 - Bb5 - D6 - E6 D6", "G2 - . G2 D2 - . .", "Bb4 - - -"),
    Bar(C_7, "C6 - - G5 E5 - - .", "C3 - . C3 G2 - E2 .", "G4 - - -"),
    Bar(D_MINOR, "A5 - D6 - F6 - - E6", "D2 - . D2 A2 - . .", "F4 - A4 -"),
    Bar(B_FLAT, "D6 - - Bb5 F5 - G5 A5", "Bb2 - . Bb2 F2 - . .", "Bb4 - F4 -"),
    Bar(G_MINOR, "Bb5 - - D6 Bb5 - G5 -", "G2 - . G2 Bb2 - . .", "G4 - D4 -"),
    Bar(C_7, "E5 - G5 - C5 - . .", "C3 . Bb2 . A2 . G2 .", "G4 - E4 ."),
]
# Under the ruins: the tiptoe drawn out, in D minor.
SHADE = [
    Bar(D_MINOR, "A4 - - - D5 - - C#5", counter="F4 - - -"),
    Bar(D_MINOR, "D5 - - - - - E5 F5", counter="A4 - F4 -"),
    Bar(A_MINOR, "E5 - - - C5 - A4 -", counter="E4 - - -"),
    Bar(B_FLAT, "D5 - - - - - . .", counter="F4 G4 A4 Bb4"),
    Bar(G_MINOR, "Bb4 - - - D5 - - F5", counter="G4 - - -"),
    Bar(E_FLAT, "G5 - - - Eb5 - Bb4 -", counter="G4 - Eb4 -"),
    Bar(C_MINOR, "C5 - - D5 Eb5 - G5 -", counter="Eb4 - G4 -"),
    Bar(F_7, "F5 - - - Eb5 - C5 -", counter="A4 - - ."),
]
# The tiptoe hangs upside down, in B flat.
CANOPY = [
    Bar(B_FLAT, "Bb5 . . F5 . G5 F5 .", counter="D4 - - -"),
    Bar(B_FLAT, "D5 . Eb5 F5 . Bb5 . .", counter="F4 - D4 -"),
    Bar(E_FLAT, "G5 . . Eb5 . F5 Eb5 .", counter="G4 - - -"),
    Bar(F_7, "C5 . D5 Eb5 . A5 . .", counter="A4 - F4 -"),
    Bar(G_MINOR, "Bb5 . . D6 . C6 Bb5 .", counter="G4 - - -"),
    Bar(E_FLAT, "G5 . Bb5 Eb6 . D6 C6 .", counter="Eb4 - G4 -"),
    Bar(F_7, "A5 . F5 A5 C6 . Eb6 C6", counter="F4 - A4 -"),
    Bar(B_FLAT, "Bb5 . . F5 Bb4 . . .", counter="Bb4 - F4 ."),
]
# Its first bar climbs, hand over hand.
CLIMB = [
    Bar(D_FLAT, "Ab4 - - Db5 - C5 Db5 -", counter="F4 - - -"),
    Bar(E_FLAT, "Bb4 - - Eb5 - D5 Eb5 -", counter="G4 - - -"),
    Bar(G_MINOR, "D5 - - G5 - F#5 G5 -", counter="Bb4 - - -"),
    Bar(C_7, "G5 - A5 - Bb5 - - -", counter="E4 - G4 -"),
]
FORM = (SUNLIGHT, SWING, SHADE, CANOPY, CLIMB, SUNLIGHT[:4] + SWING[4:])


def base() -> Wave:
    whole, (sunlight, swing, shade, canopy, climb, summit) = lay_out(FORM, BEAT, seed=6)
    shaker, block = puff(0.016, 4000, 9000, seed=7, attack=0.008), woodblock(hertz("C6"))
    (sunlight + swing + summit).bass(bass, 0.55)
    (sunlight + swing + canopy + summit).beat(shaker, "4.7.4.734.7.4.73", 0.04, pan=0.5)
    (sunlight[4:] + swing + canopy[4:]).counter(clarinet, 0.09, -0.1)

    sunlight.tune(pizzicato, 0.65, -0.2)
    sunlight.tune(celesta, 0.17, 0.3, octaves=1)
    sunlight.chords(harp, ". L M+H L . L M+H L", 0.16, -0.45)
    sunlight.beat(block, "..7...7.", 0.1, pan=-0.6)

    swing.tune(flute, 0.24, 0.15)
    (swing + summit).chords(harp, "l m h m l m h m", 0.17, -0.45)
    (swing + summit).chords(pizzicato, ". . L+H . . . L+M .", 0.17, 0.45)

    shade.tune(clarinet, 0.19, -0.15, wet=0.7)
    shade.counter(bowed, 0.17, 0.4, wet=0.7, octaves=-1)
    shade.chords(bass, "R - - .", 0.42, wet=0.2)
    shade.chords(harp, ". s L H . . M .", 0.18, -0.45, wet=0.6)
    shade[1::2].chords(celesta, ". . . . . h m l", 0.09, 0.55, wet=0.9, octaves=1)

    canopy.tune(marimba, 0.62, 0.2)
    canopy[4:].tune(oboe, 0.13, -0.3)
    canopy.chords(bass, "R . . R . . S .|R . . S . r S .", 0.55, wet=0.12)
    canopy.chords(marimba, ". L+H . . L+M . . M+H", 0.2, -0.5)
    canopy.beat(block, "7..7..7.|..7.7...", 0.1, pan=-0.6)

    climb.tune(horn, 0.32, -0.2)
    climb[2:].tune(violins, 0.25, 0.3)
    climb.counter(bowed, 0.12, 0.4)
    climb.chords(bass, "R . R . R . R R", 0.45, wet=0.12)
    climb.chords(pizzicato, "L M H M L M H M", 0.22, 0.45)
    climb[3:].chords(harp, ". . . . . . . . r s L M H l m h", 0.15, -0.45)

    summit.tune(violins, 0.45, -0.25, legato=True)
    summit[:4].tune(flute, 0.1, 0.25, octaves=1)
    summit[4:].tune(celesta, 0.2, 0.3)
    summit.counter(horn, 0.18, 0.35)
    return whole.stave.finish(echo_seconds=1.6)


def layer() -> Wave:
    """While she flies: a harp that swings up through one bar and down through the next, high strings and drums."""
    whole, _ = lay_out(FORM, BEAT, seed=16)
    whole[::2].chords(harp, "r s L M s L M H L M H l M H l m", 0.17, 0.55, octaves=1)
    whole[1::2].chords(harp, "h m l H m l H M l H M L H M L s", 0.17, 0.2, octaves=1)
    whole.chords(bowed, "m+h", 0.16, -0.5, wet=0.7, octaves=1)
    whole.beat(hand_drum(hertz("F3")), "9.....7...7.....|9.....7...7..5.6", 0.42, pan=-0.15)
    whole.beat(hand_drum(hertz("C4")), "...57...5...7.4.|...57...5..47.7.", 0.36, pan=0.3)
    whole.beat(tambourine(12), "..4.9.4...4.9.44", 0.24, pan=-0.55)
    return whole.stave.finish(echo_seconds=1.6)
