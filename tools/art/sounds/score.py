"""The Magpie's theme, in D minor. Each line is one bar."""

from typing import NamedTuple


class Chord(NamedTuple):
    root: str
    # The bass's other note.
    step: str
    low: str
    middle: str
    high: str

    def fill(self, pattern: str, octaves: int = 0) -> str:
        """Spells a line in which R and S are the bass notes, and L, M and H the upper voices."""
        notes = {sign: f"{name[:-1]}{int(name[-1]) + octaves}" for sign, name in zip("RSLMH", self, strict=True)}
        return "".join(notes.get(sign, sign) for sign in pattern)


class Bar(NamedTuple):
    chord: Chord
    melody: str
    bass: str
    # A slow line under the melody.
    counter: str


D_MINOR = Chord("D2", "A2", "A3", "D4", "F4")
G_MINOR = Chord("G2", "D2", "Bb3", "D4", "G4")
G_MINOR_6 = Chord("G2", "E2", "Bb3", "D4", "E4")
A_7 = Chord("A2", "E2", "G3", "C#4", "E4")
B_FLAT = Chord("Bb2", "F2", "Bb3", "D4", "F4")
B_FLAT_7 = Chord("Bb2", "F2", "Ab3", "D4", "F4")
C_7 = Chord("C2", "G2", "Bb3", "C4", "E4")
E_7 = Chord("E2", "B2", "G#3", "D4", "E4")
F_MAJOR = Chord("F2", "C3", "A3", "C4", "F4")

# Short steps with a stop after each, and one that creaks: the A flat of the sixth bar.
TIPTOE = [
    Bar(D_MINOR, "A4 . . D5 . C#5 D5 .", "D2 . . . A2 . . .", "F4 - - -"),
    Bar(D_MINOR, "F5 . E5 D5 . A4 . .", "D2 . . . F2 . F#2 .", "A4 - F4 -"),
    Bar(G_MINOR, "Bb4 . . D5 . C#5 D5 .", "G2 . . . D2 . G2 G#2", "G4 - - -"),
    Bar(A_7, "G5 . F5 E5 . C#5 . .", "A2 . . . E2 . C#2 .", "E4 - A4 G4"),
    Bar(D_MINOR, "A4 . . D5 . E5 F5 .", "D2 . . . F2 . A2 .", "F4 - - -"),
    Bar(B_FLAT_7, "Ab5 . . F5 . D5 Bb4 .", "Bb2 . . . F2 . Bb2 .", "D4 - F4 -"),
    Bar(A_7, "A4 . C#5 E5 G5 . F5 E5", "A2 . G2 . E2 . C#2 .", "E4 - C#4 -"),
    Bar(D_MINOR, "D5 . . A4 D4 . . .", "D2 . . . D2 . A2 .", "D4 - - ."),
]
# The celesta's replies in the gaps of the tiptoe, by bar.
REPLIES = {1: ". . . . . . A6 F6", 3: ". . . . . . A6 E6", 7: ". . . . . . . . . . D6 F6 A6 . D7 ."}

# Long notes that open into F major, and climb back to the tiptoe.
MOONLIGHT = [
    Bar(G_MINOR, "D6 - - - Bb5 - A5 G5", "G2 - - . D2 - - .", "Bb4 - - -"),
    Bar(C_7, "E6 - - - C6 - Bb5 -", "C2 - - . E2 - - .", "G4 - - -"),
    Bar(F_MAJOR, "A5 - - C6 F6 - E6 -", "F2 - - . A2 - - .", "F4 - A4 -"),
    Bar(B_FLAT, "D6 - - - - - . .", "Bb2 - - . F2 - A2 .", "Bb4 A4 G4 F4"),
    Bar(G_MINOR_6, "E6 - - D6 Bb5 - G5 -", "G2 - - . E2 - - .", "G4 - E4 -"),
    Bar(D_MINOR, "A5 - - F5 D6 - A5 -", "F2 - - . D2 - - .", "D4 - F4 -"),
    Bar(E_7, "G#5 - B5 - D6 - F6 -", "E2 - - . G#2 - B2 .", "E4 - G#4 -"),
    Bar(A_7, "E6 - - - C#6 . A5 .", "A2 . G2 . E2 . C#2 .", "A4 - G4 ."),
]

# What is left of each bar of the tiptoe in the study. It ends on a question.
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

# The gardens: the tiptoe in F major, and then long notes that swing out and back.
SUNLIGHT = [
    Bar(F_MAJOR, "C5 . . F5 . E5 F5 .", "F2 . . F2 C3 . . .", "A4 - - -"),
    Bar(F_MAJOR, "A5 . G5 F5 . C5 . .", "F2 . . F2 A2 . C3 .", "C5 - A4 -"),
    Bar(B_FLAT, "D5 . . F5 . E5 F5 .", "Bb2 . . Bb2 F2 . Bb2 .", "Bb4 - - -"),
    Bar(C_7, "Bb5 . A5 G5 . E5 . .", "C3 . . C3 G2 . E2 .", "G4 - C5 Bb4"),
    Bar(F_MAJOR, "C5 . . F5 . G5 A5 .", "F2 . . F2 A2 . C3 .", "A4 - - -"),
    Bar(B_FLAT, "D6 . . Bb5 . F5 D5 .", "Bb2 . . Bb2 F2 . Bb2 .", "F4 - Bb4 -"),
    Bar(C_7, "C5 . E5 G5 Bb5 . A5 G5", "C3 . Bb2 . G2 . E2 .", "G4 - E4 -"),
    Bar(F_MAJOR, "F5 . . C5 F5 . . .", "F2 . . C3 F2 . A2 .", "A4 - - ."),
    Bar(B_FLAT, "F5 - Bb5 - D6 - - C6", "Bb2 - . Bb2 F2 - . .", "D4 - F4 -"),
    Bar(F_MAJOR, "C6 - - A5 F5 - - .", "A2 - . A2 F2 - . .", "F4 - A4 -"),
    Bar(G_MINOR, "G5 - Bb5 - D6 - E6 D6", "G2 - . G2 D2 - . .", "Bb4 - - -"),
    Bar(C_7, "C6 - - G5 E5 - - .", "C3 - . C3 G2 - E2 .", "G4 - - -"),
    Bar(D_MINOR, "A5 - D6 - F6 - - E6", "D2 - . D2 A2 - . .", "F4 - A4 -"),
    Bar(B_FLAT, "D6 - - Bb5 F5 - G5 A5", "Bb2 - . Bb2 F2 - . .", "Bb4 - F4 -"),
    Bar(G_MINOR, "Bb5 - - D6 Bb5 - G5 -", "G2 - . G2 Bb2 - . .", "G4 - D4 -"),
    Bar(C_7, "E5 - G5 - C5 - . .", "C3 . Bb2 . A2 . G2 .", "G4 - E4 ."),
]

# The pasture: the tiptoe's rising fourth and its turn, rocked in twelve-eight.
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

# The skyway: the tiptoe's rising fourth, flung wide, and then a climb by steps to the top of the flute.
UPDRAUGHT = [
    Bar(F_MAJOR, "C5 - - F5 - E5 F5 -", "F2 . F2 C3 . F2 C3 .", "A4 - - -"),
    Bar(F_MAJOR, "C6 - - - - - A5 C6", "A2 . A2 C3 . A2 F2 .", "C5 - A4 -"),
    Bar(B_FLAT, "D6 - - Bb5 - A5 Bb5 -", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - F4 -"),
    Bar(C_7, "G5 - - - - - . .", "C3 . C3 G2 . C3 E2 .", "E4 G4 Bb4 C5"),
    Bar(D_MINOR, "A5 - - D6 - C#6 D6 -", "D2 . D2 A2 . D2 A2 .", "F4 - - -"),
    Bar(B_FLAT, "F6 - - - - - D6 Bb5", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - F4 -"),
    Bar(C_7, "C6 - - Bb5 - A5 G5 -", "C3 . C3 G2 . C3 E2 .", "G4 - E4 -"),
    Bar(F_MAJOR, "A5 - - - - - . .", "F2 . F2 C3 . F2 A2 .", "F4 A4 C5 A4"),
    Bar(G_MINOR, "G5 - - - Bb5 - D6 -", "G2 . G2 D2 . G2 D2 .", "G4 - - -"),
    Bar(F_MAJOR, "C6 - - - - - A5 -", "A2 . A2 F2 . A2 C3 .", "A4 - - -"),
    Bar(B_FLAT, "Bb5 - - - D6 - F6 -", "Bb2 . Bb2 F2 . Bb2 F2 .", "Bb4 - - -"),
    Bar(A_7, "E6 - - - - - C#6 -", "A2 . A2 E2 . A2 C#2 .", "A4 - G4 -"),
    Bar(D_MINOR, "D6 - - - F6 - A6 -", "D2 . D2 A2 . D2 A2 .", "F4 - A4 -"),
    Bar(B_FLAT, "F6 - - - D6 - Bb5 -", "Bb2 . Bb2 F2 . Bb2 A2 .", "Bb4 - F4 -"),
    Bar(G_MINOR, "D6 - - C6 - Bb5 A5 -", "G2 . G2 D2 . G2 Bb2 .", "G4 - Bb4 -"),
    Bar(C_7, "G5 - - - E5 - . .", "C3 . C3 Bb2 . A2 G2 .", "C5 Bb4 G4 E4"),
]
