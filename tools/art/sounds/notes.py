"""Reads notes from text."""

import re
from collections.abc import Callable, Iterator

from .waves import Wave, mix

# Takes a frequency, and the time for which the note is held.
Instrument = Callable[[float, float], Wave]

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def hertz(name: str) -> float:
    """The frequency of a note such as "A4", "C#5" or "Bb2"."""
    semitones = SEMITONES_FROM_A[name[0]] + name.count("#") - name.count("b")
    return float(440 * 2 ** (semitones / 12 + int(name[-1]) - 4))


def pitch(name: str) -> int:
    """How many semitones a note is above C0."""
    return 12 * int(name[-1]) + 9 + SEMITONES_FROM_A[name[0]] + name.count("#") - name.count("b")


def spelled(semitones: int) -> str:
    return f"{NAMES[semitones % 12]}{semitones // 12}"


def transposed(line: str, semitones: int) -> str:
    return re.sub(r"[A-G][#b]?\d", lambda name: spelled(pitch(name[0]) + semitones), line)


def read(line: str) -> Iterator[tuple[int, int, float]]:
    """Each note's first step, length in steps and frequency. "." rests, "-" holds and "+" joins a chord."""
    words = line.split()
    for step, word in enumerate(words):
        if word not in (".", "-"):
            length = 1
            while words[step + length : step + length + 1] == ["-"]:
                length += 1
            for name in word.split("+"):
                yield step, length, hertz(name)


def phrase(instrument: Instrument, line: str, step: float) -> Wave:
    return mix(*((first * step, instrument(frequency, length * step)) for first, length, frequency in read(line)))
