"""A stereo loop on which sounds are placed; whatever outlasts its end comes round to its start."""

import numpy as np

from .notes import Instrument, read
from .room import echo_round
from .waves import RATE, Wave, band, samples


class Track:
    def __init__(self, length: int) -> None:
        self.dry = np.zeros((length, 2))
        self.to_echo = np.zeros(length)

    def place(self, start: float, wave: Wave, pan: float = 0, wet: float = 0.3) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        first = samples(start) % len(self.dry)
        room, angle = len(self.dry) - first, (pan + 1) * np.pi / 4
        for at, part in ((first, wave[:room]), (0, wave[room:])):
            self.dry[at : at + len(part), 0] += np.cos(angle) * part
            self.dry[at : at + len(part), 1] += np.sin(angle) * part
            self.to_echo[at : at + len(part)] += wet * part

    def finish(self, echo_seconds: float) -> Wave:
        sides = (self.dry[:, side] + echo_round(self.to_echo, echo_seconds, seed=2 + side) for side in (0, 1))
        return np.column_stack([band(side, 35, 15000) for side in sides])


class Stave(Track):
    """A track in bars of four beats, which are counted from 0. A line of text is one bar, in equal steps."""

    def __init__(self, bars: int, samples_in_beat: int, seed: int) -> None:
        super().__init__(bars * 4 * samples_in_beat)
        self.bar_seconds = 4 * samples_in_beat / RATE
        self.dice = np.random.default_rng(seed)

    def play(self, bar: int, instrument: Instrument, line: str, gain: float, pan: float = 0, wet: float = 0.35) -> None:
        steps = len(line.split())
        for first, length, frequency in read(line):
            note = instrument(frequency, self.bar_seconds * length / steps)
            self.perform(bar + first / steps, gain * note, pan, wet)

    def beat(self, bar: int, drum: Wave, line: str, gain: float, pan: float = 0, wet: float = 0.25) -> None:
        """Each sign of the line is a rest, ".", or a stroke of a strength from 1 to 9."""
        for step, sign in enumerate(line):
            if sign != ".":
                self.perform(bar + step / len(line), gain * int(sign) / 9 * drum, pan, wet)

    def perform(self, bars: float, wave: Wave, pan: float, wet: float) -> None:
        # Players lean on the beat, and are never exact. Being late also keeps each attack clear of the seam.
        stress = 1.0 if bars * 4 % 1 == 0 else 0.85
        start = bars * self.bar_seconds + self.dice.uniform(0.012, 0.02)
        self.place(start, stress * self.dice.uniform(0.9, 1.05) * wave, pan, wet)
