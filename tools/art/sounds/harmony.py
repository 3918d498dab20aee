"""Chords, and the bars that are built on them."""

from typing import NamedTuple

from .notes import pitch, spelled, transposed


def folded(name: str, semitones: int, lowest: str) -> str:
    """Transposes a note, and keeps it in the octave from `lowest` up."""
    return spelled(pitch(lowest) + (pitch(name) + semitones - pitch(lowest)) % 12)


class Chord(NamedTuple):
    root: str
    # The bass's other note.
    step: str
    low: str
    middle: str
    high: str

    def fill(self, pattern: str, octaves: int = 0) -> str:
        """Spells a line in which R and S are the bass notes, and L, M and H the upper voices.

        A small letter is an octave higher.
        """
        notes = {
            sign: f"{name[:-1]}{int(name[-1]) + octaves + sign.islower()}"
            for sign, name in zip("RSLMHrslmh", 2 * self, strict=True)
        }
        return "".join(notes.get(sign, sign) for sign in pattern)

    def moved(self, semitones: int) -> "Chord":
        upper = sorted((folded(name, semitones, "G#3") for name in (self.low, self.middle, self.high)), key=pitch)
        return Chord(folded(self.root, semitones, "D2"), folded(self.step, semitones, "D2"), *upper)


class Bar(NamedTuple):
    chord: Chord
    melody: str
    bass: str = "."
    # A slow line under the melody.
    counter: str = "."


def moved(bars: list[Bar], semitones: int) -> list[Bar]:
    """The same bars in another key. Only the melody goes further than half an octave."""
    near = (semitones + 6) % 12 - 6
    return [
        Bar(chord.moved(near), transposed(melody, semitones), transposed(bass, near), transposed(counter, near))
        for chord, melody, bass, counter in bars
    ]


A_7 = Chord("A2", "E2", "G3", "C#4", "E4")
A_FLAT = Chord("Ab2", "Eb2", "Ab3", "C4", "Eb4")
A_MINOR = Chord("A2", "E2", "A3", "C4", "E4")
B_FLAT = Chord("Bb2", "F2", "Bb3", "D4", "F4")
B_FLAT_7 = Chord("Bb2", "F2", "Ab3", "D4", "F4")
B_FLAT_MINOR = Chord("Bb2", "F2", "Bb3", "Db4", "F4")
C_7 = Chord("C2", "G2", "Bb3", "C4", "E4")
C_MAJOR = Chord("C3", "G2", "G3", "C4", "E4")
C_MINOR = Chord("C3", "G2", "G3", "C4", "Eb4")
D_7 = Chord("D2", "A2", "A3", "C4", "F#4")
D_FLAT = Chord("Db2", "Ab2", "Ab3", "Db4", "F4")
D_MINOR = Chord("D2", "A2", "A3", "D4", "F4")
E_7 = Chord("E2", "B2", "G#3", "D4", "E4")
E_FLAT = Chord("Eb2", "Bb2", "Bb3", "Eb4", "G4")
E_MINOR = Chord("E2", "B2", "B3", "E4", "G4")
F_7 = Chord("F2", "C3", "A3", "C4", "Eb4")
F_MAJOR = Chord("F2", "C3", "A3", "C4", "F4")
F_MINOR = Chord("F2", "C3", "Ab3", "C4", "F4")
G_7 = Chord("G2", "D2", "B3", "D4", "F4")
G_MAJOR = Chord("G2", "D2", "B3", "D4", "G4")
G_MINOR = Chord("G2", "D2", "Bb3", "D4", "G4")
G_MINOR_6 = Chord("G2", "E2", "Bb3", "D4", "E4")
