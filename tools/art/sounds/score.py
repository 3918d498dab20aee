"""The Magpie's theme, in D minor. Each line is one bar."""

from .harmony import A_7, B_FLAT, B_FLAT_7, C_7, D_MINOR, E_7, F_MAJOR, G_MINOR, G_MINOR_6, Bar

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
