"""The study, in D minor."""

from ..harmony import A_7, A_FLAT, A_MINOR, B_FLAT_MINOR, C_7, C_MINOR, D_FLAT, E_FLAT, F_MINOR, G_MINOR, G_MINOR_6, Bar
from ..instruments import backwards, bass, bell, bowed, celesta, clarinet, flute, glass, harp, pizzicato
from ..notes import hertz
from ..percussion import thump, woodblock
from ..score import TIPTOE
from ..waves import Wave
from .passage import lay_out

# In samples, so that the loop is a whole number of Vorbis blocks: 64.6 beats a minute.
BEAT = 40960

# What is left of each bar of the tiptoe. It ends on a question.
BONES = [
    "A5 . . D6 . . . .",
    "F6 . . . . A5 . .",
    "Bb5 . . D6 . C#6 . .",
    "G6 . . . . . . .",
    "A5 . . D6 . . F6 .",
    "Ab6 . . . . D6 . .",
    "A5 . C#6 . G6 . . .",
    ". . E6 . . . . .",
]
# Someone else has the tune, low down, in G minor.
PORTRAITS = [
    Bar(G_MINOR, "D4 - - G4 - F#4 G4 -"),
    Bar(E_FLAT, "Bb4 - - - G4 - . .", counter=". . . . . Bb5 G6 ."),
    Bar(C_MINOR, "Eb4 - - G4 - F#4 G4 -"),
    Bar(A_FLAT, "C5 - - - Ab4 - . .", counter=". . . . . C6 Ab6 ."),
    Bar(G_MINOR, "Bb4 - A4 G4 - D4 - ."),
    Bar(C_7, "E4 - - G4 - Bb4 - .", counter=". . . . . . . E6"),
]
# The tiptoe upside down, in F minor.
MIRROR = [
    Bar(F_MINOR, "C6 . . F5 . G5 F5 ."),
    Bar(F_MINOR, "C5 . Db5 F5 . Ab5 . ."),
    Bar(D_FLAT, "Ab5 . . F5 . G5 F5 ."),
    Bar(C_7, "Bb4 . C5 E5 . G5 . ."),
    Bar(F_MINOR, "C6 . . Ab5 . G5 F5 .", counter="Ab4 - - -"),
    Bar(B_FLAT_MINOR, "Db5 . . F5 . Bb5 Db6 .", counter="Bb4 - F4 -"),
    Bar(D_FLAT, "F6 . Db6 Ab5 . . F5 .", counter="Ab4 - F4 -"),
    Bar(C_7, "E5 . . G5 C6 . . .", counter="G4 - E4 -"),
]
# Down by semitones, to where it began.
STAIRS = [
    Bar(A_MINOR, "E6 - - - C6 - - ."),
    Bar(A_FLAT, "Eb6 - - - C6 - - ."),
    Bar(G_MINOR_6, "D6 - - - Bb5 - - ."),
    Bar(A_7, "C#6 - - - . . G5 ."),
]
FORM = ([Bar(bar.chord, line) for bar, line in zip(TIPTOE, BONES, strict=True)], PORTRAITS, MIRROR, STAIRS)


def base() -> Wave:
    whole, (bones, portraits, mirror, stairs) = lay_out(FORM, BEAT, seed=5)
    (bones + portraits).chords(bass, "R . . . . . . .|R . . . . . . S", 0.4, wet=0.3)

    bones.tune(celesta, 0.45, 0.2, wet=0.8)
    bones[2:7].chords(bowed, "L+H", 0.028, -0.25, wet=0.9)
    # A semitone creeps up behind her.
    creep = ". . . . . . . . . . . . G#3 . A3 .|. . . . . . . . . . . . Bb3 . A3 ."
    bones[1::2].chords(pizzicato, creep, 0.22, -0.55, wet=0.6)

    portraits.tune(clarinet, 0.13, -0.25, wet=0.7)
    portraits.counter(celesta, 0.2, 0.55, wet=1.0)
    portraits.chords(pizzicato, ". . r . . . s .|. . r . s . . .", 0.2, 0.35, wet=0.6)

    mirror.tune(harp, 0.34, -0.3, wet=0.7)
    mirror.chords(celesta, ". l h . m h . l h . m h . l h m", 0.06, 0.5, wet=0.8, octaves=1)
    mirror.counter(bowed, 0.07, 0.2, wet=0.8, octaves=-1)
    mirror[::2].chords(bass, "R - . .", 0.3, wet=0.3)

    stairs.tune(flute, 0.1, 0.2, wet=1.0, octaves=-1)
    stairs.chords(bowed, "r+M", 0.045, -0.3, wet=0.9)
    stairs.chords(pizzicato, ". H . M . L . s", 0.18, -0.55, wet=0.7)
    stairs.chords(bass, "R - . .", 0.38, wet=0.3)
    return whole.stave.finish(echo_seconds=2.6)


def layer() -> Wave:
    """As the rooms turn strange: strings that sound backwards, glass out of tune, a heart, and a clock in fives."""
    whole, _ = lay_out(FORM, BEAT, seed=15)
    whole.chords(backwards, ". . h - . l - -|. m - - . . H -", 0.42, -0.55, wet=0.6)
    whole.chords(glass, "m|h|l", 0.09, 0.5, wet=1.0, octaves=1)
    whole.chords(glass, "r", 0.07, -0.1, wet=0.5)
    whole.beat(thump(hertz("D2"), 0.06), "96......85......", 0.36, wet=0.15)
    whole.beat(woodblock(hertz("Ab6")), "7.6.7.6.7.|6.7.6.7.67|7.6...6.7.", 0.35, pan=0.7, wet=0.8)
    whole[2::4].chords(bell, ". . r -", 0.14, 0.2, wet=1.2, octaves=1)
    return whole.stave.finish(echo_seconds=3.0)
