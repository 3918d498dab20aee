"""The pasture, in F major and twelve-eight."""

from ..harmony import A_7, A_MINOR, B_FLAT, C_7, C_MAJOR, D_MINOR, E_FLAT, F_7, F_MAJOR, G_MAJOR, G_MINOR, Bar
from ..instruments import bass, bowed, celesta, clarinet, flute, harp, horn, oboe, pizzicato, spiccato, violins
from ..notes import hertz
from ..percussion import clank, hand_drum, tambourine, woodblock
from ..waves import Wave
from .passage import lay_out

# In samples, so that the loop is a whole number of Vorbis blocks: 55.9 beats a minute.
BEAT = 47360

# The tiptoe's rising fourth and its turn, rocked.
DAYBREAK = [
    Bar(F_MAJOR, "C5 - - F5 - E5 F5 - - A5 - G5", "F2 - C3 -", "A4 - - -"),
    Bar(B_FLAT, "F5 - - D5 - F5 D5 - - - - .", "Bb2 - F2 -", "Bb4 - F4 -"),
    Bar(G_MINOR, "D5 - - G5 - F5 G5 - - Bb5 - A5", "G2 - D2 -", "G4 - Bb4 -"),
    Bar(C_7, "G5 - - E5 - D5 C5 - - - - .", "C3 - G2 -", "G4 - E4 -"),
    Bar(D_MINOR, "A5 - - D6 - C6 A5 - - F5 - G5", "D2 - A2 -", "F4 - A4 -"),
    Bar(B_FLAT, "Bb5 - A5 F5 - - D5 - - F5 - -", "Bb2 - F2 -", "Bb4 - - -"),
    Bar(C_7, "G5 - A5 Bb5 - G5 E5 - - G5 - E5", "C3 - C2 -", "G4 - Bb4 -"),
    Bar(F_MAJOR, "F5 - - - - - - - . . . .", "F2 - C3 -", "A4 - - ."),
]
# A shepherd's pipe, in D minor with a B natural.
PIPE = [
    Bar(D_MINOR, "A4 - - D5 - C5 D5 - E5 F5 - D5"),
    Bar(G_MAJOR, "B4 - - D5 - B4 G4 - - - - ."),
    Bar(D_MINOR, "A4 - - D5 - E5 F5 - G5 A5 - F5", counter="F4 - D4 F4"),
    Bar(C_MAJOR, "G5 - E5 C5 - E5 G5 - - - - .", counter="E4 - G4 E4"),
    Bar(A_MINOR, "A5 - G5 E5 - C5 E5 - D5 C5 - A4", counter="C4 - E4 -"),
    Bar(F_7, "C5 - - F5 - - Eb5 - D5 C5 - .", counter="A4 - F4 Eb4"),
]
# A horn calls across the hills in B flat. The other line is its echo.
HILLS = [
    Bar(B_FLAT, "F4 - - Bb4 - A4 Bb4 - - D5 - -", counter=". . . . . . F5 - - Bb5 - A5"),
    Bar(E_FLAT, "Eb5 - - Bb4 - G4 Bb4 - - - - .", counter="Bb5 - - . . . Eb6 - - Bb5 - G5"),
    Bar(G_MINOR, "G4 - - D5 - C5 Bb4 - - G4 - -", counter="Bb5 - - . . . G5 - - D6 - Bb5"),
    Bar(A_7, "E5 - - C#5 - A4 G4 - A4 C#5 - E5", counter="A5 - - - - - . . . . . ."),
]
FORM = (DAYBREAK, PIPE, HILLS, DAYBREAK[4:])


def base() -> Wave:
    whole, (daybreak, pipe, hills, home) = lay_out(FORM, BEAT, seed=7)
    (daybreak + home).bass(bass, 0.42)
    (daybreak + home).chords(harp, "L M H . H M L M H . H M", 0.2, -0.45, wet=0.5)
    (daybreak[3::4] + home[3:]).chords(celesta, ". . . . . . . . . l m h", 0.12, 0.5, wet=0.8, octaves=1)

    # This bright note covers the small step that the encoder leaves at the seam.
    daybreak[:1].chords(celesta, "l+h - . .", 0.16, 0.4, wet=0.8, octaves=1)
    daybreak.tune(flute, 0.25, 0.15, wet=0.6)
    daybreak[2:].chords(bowed, "L+H", 0.045, 0.4, wet=0.7)
    (daybreak[4:] + pipe).counter(clarinet, 0.085, -0.15)

    pipe.tune(oboe, 0.22, 0.25, wet=0.55)
    pipe.chords(bowed, "r+s", 0.1, -0.3, wet=0.5)
    pipe.chords(bass, "R . . . . . R . . . . S", 0.42, wet=0.15)
    pipe.chords(pizzicato, ". . L M+H . . . . L M+H . .", 0.17, -0.5)

    hills.tune(horn, 0.34, -0.3, wet=0.8)
    hills.counter(flute, 0.08, 0.65, wet=1.2)
    hills.chords(bass, "R - - -", 0.45, wet=0.2)
    hills.chords(bowed, "L+M+H", 0.05, 0.3, wet=0.7)
    hills.chords(harp, "r s L M H l . . . . . . . . . . . . . . . . . .", 0.15, -0.5, wet=0.6)

    home.tune(violins, 0.38, -0.25, wet=0.6)
    home.tune(clarinet, 0.1, 0.1, octaves=-1)
    home.counter(horn, 0.15, 0.4, wet=0.6, octaves=-1)
    home[2:].tune(celesta, 0.12, 0.4, wet=0.7, octaves=1)
    return whole.stave.finish(echo_seconds=2.4)


def layer() -> Wave:
    """While the flock moves: a fiddle at a trot, a frame drum, hooves and the sheep's own bells."""
    whole, _ = lay_out(FORM, BEAT, seed=17)
    trot = "l . l m h m l . l m h m h . h m l m h . m . l H|h . m l m h m . l H l m l . l m h m l . H . M H"
    whole.chords(spiccato, trot, 0.3, 0.45, wet=0.3)
    whole.chords(pizzicato, "r . s r . s r . s r s s", 0.3, -0.2, wet=0.2)
    whole.beat(hand_drum(hertz("F2")), "9...5.7...5.9...5.7.5.6.|9...5.7...5.9..45.7.5566", 0.42, wet=0.15)
    whole.beat(woodblock(hertz("F5")), "..75....75....75....7.5.", 0.4, pan=-0.55)
    whole.beat(tambourine(13), "...9.4...9.4", 0.2, pan=0.2)
    whole.beat(clank(hertz("C6"), 0.06, 14), ".7....5...6.|..6.7....5..|7....6.5....", 0.26, pan=-0.7, wet=0.6)
    whole.beat(clank(hertz("F5"), 0.08, 15), "....7..5....|.5......7..6", 0.26, pan=0.7, wet=0.6)
    return whole.stave.finish(echo_seconds=1.6)
