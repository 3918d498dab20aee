"""Oscillators, noise, envelopes and mixing. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

# One row for each sample; a stereo wave has two columns.
Wave = NDArray[np.float64]

# The engine mixes at this rate, and resamples any other coarsely.
RATE = 44100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decibels(gain: float) -> float:
    return float(20 * np.log10(max(gain, 1e-9)))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def ease(share: Wave) -> Wave:
    return np.asarray(np.sin(np.clip(share, 0, 1) * np.pi / 2) ** 2)


def curve(*points: tuple[float, float]) -> Wave:
    """Eases from each (time, value) to the next, and ends at the last."""
    times, values = np.array(points, dtype=float).T
    indices = np.arange(len(points))
    place = np.interp(clock(times[-1]), times, indices)
    return np.asarray(np.interp(np.floor(place) + ease(place % 1), indices, values))


def swell(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    return ease(time / attack) * ease((seconds - time) / release)


def strike(seconds: float, fall: float, attack: float = 0.002) -> Wave:
    """Rises at once, loses 8.7 dB in each `fall`, and is silent at its end."""
    return np.asarray(swell(seconds, attack, seconds / 4) * np.exp(-clock(seconds) / fall))


def tone(frequency: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """Follows a frequency that is given for each sample."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return np.asarray(sum(gain * np.sin(number * phase) for number, gain in enumerate(harmonics, 1) if gain))


def ring(seconds: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.002) -> Wave:
    """A struck thing, as the (frequency, gain, fall) of each way in which it vibrates."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for frequency, gain, fall in modes:
        if frequency < 14000:
            wave += gain * np.sin(2 * np.pi * frequency * time) * np.exp(-time / fall)
    return wave * swell(seconds, attack, seconds / 4)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filters a mono wave by 18 dB an octave on both sides, as a circle, so that a loop stays one."""
    frequency = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = ((1 + (low / frequency) ** 6) * (1 + (frequency / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    wave = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return wave / rms(wave)


def puff(fall: float, low: float, high: float, seed: int, attack: float = 0.002) -> Wave:
    seconds = attack + 7 * fall
    return noise(seconds, low, high, seed) * strike(seconds, fall, attack)


def whoosh(centre: Wave, width: float, seed: int) -> Wave:
    """A band of noise whose middle follows a frequency that is given for each sample."""
    phase = 2 * np.pi * np.cumsum(centre) / RATE
    along, across = (noise(len(centre) / RATE, 1, width / 2, 2 * seed + side) for side in (0, 1))
    return np.asarray(along * np.cos(phase) + across * np.sin(phase))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds mono waves, each from its own starting time."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def wrapped(wave: Wave, length: int) -> Wave:
    """Makes a mono loop of `length` samples, in which whatever outlasts the end comes round to the start."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def one_shot(wave: Wave) -> Wave:
    """Frees an effect of offset and rumble, and ends it in silence once it has fallen by 50 dB."""
    wave = band(np.pad(wave, (0, RATE)), 35, 15000)[: len(wave)]
    wave = wave[: np.flatnonzero(np.abs(wave) > peak(wave) * 0.003)[-1]]
    seconds = len(wave) / RATE
    # The leading silence takes up what the encoder smears ahead of the attack.
    return np.pad(wave * swell(seconds, 0.001, seconds / 6), samples(0.004))
