"""Gives each player a part for a run of bars."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, cycle

from ..harmony import Bar
from ..notes import Instrument, transposed
from ..track import Stave
from ..waves import Wave


class Passage:
    """Some bars of a stave. In a pattern, "|" ends a bar, and the bars come round until the passage is over."""

    def __init__(self, stave: Stave, bars: Iterable[tuple[int, Bar]]) -> None:
        self.stave, self.bars = stave, list(bars)

    def __getitem__(self, some: slice) -> "Passage":
        return Passage(self.stave, self.bars[some])

    def __add__(self, other: "Passage") -> "Passage":
        return Passage(self.stave, self.bars + other.bars)

    def tune(
        self, player: Instrument, gain: float, pan: float, wet: float = 0.45, octaves: int = 0, legato: bool = False
    ) -> None:
        """`legato` holds each note through the rests after it."""
        for number, bar in self.bars:
            line = bar.melody.replace(".", "-") if legato else bar.melody
            self.stave.play(number, player, transposed(line, 12 * octaves), gain, pan, wet)

    def counter(self, player: Instrument, gain: float, pan: float, wet: float = 0.45, octaves: int = 0) -> None:
        for number, bar in self.bars:
            self.stave.play(number, player, transposed(bar.counter, 12 * octaves), gain, pan, wet)

    def bass(self, player: Instrument, gain: float) -> None:
        for number, bar in self.bars:
            self.stave.play(number, player, bar.bass, gain, wet=0.12)

    def chords(
        self, player: Instrument, pattern: str, gain: float, pan: float = 0, wet: float = 0.35, octaves: int = 0
    ) -> None:
        for number, bar, line in self.along(pattern):
            self.stave.play(number, player, bar.chord.fill(line, octaves), gain, pan, wet)

    def beat(self, drum: Wave, pattern: str, gain: float, pan: float = 0, wet: float = 0.25) -> None:
        for number, _, line in self.along(pattern):
            self.stave.beat(number, drum, line, gain, pan, wet)

    def along(self, pattern: str) -> Iterator[tuple[int, Bar, str]]:
        return ((number, bar, line) for (number, bar), line in zip(self.bars, cycle(pattern.split("|"))))


def lay_out(form: Sequence[list[Bar]], samples_in_beat: int, seed: int) -> tuple[Passage, list[Passage]]:
    """Puts the strains of a piece one after another on a new stave. Gives the whole, and each strain."""
    bars = [bar for strain in form for bar in strain]
    whole = Passage(Stave(len(bars), samples_in_beat, seed), enumerate(bars))
    ends = accumulate(map(len, form))
    return whole, [whole[end - len(strain) : end] for strain, end in zip(form, ends, strict=True)]
