"""Drums, and the knocks of wood and metal."""

import numpy as np

from .waves import Wave, clock, mix, puff, ring, strike, tone


def thump(frequency: float, fall: float) -> Wave:
    """A soft, heavy blow, whose pitch drops by an octave as it lands."""
    seconds = 7 * fall
    pitch = frequency * (1 + np.exp(-clock(seconds) / (0.4 * fall)))
    return tone(pitch, (1, 0.35, 0.15)) * strike(seconds, fall)


def kettledrum(frequency: float, held: float) -> Wave:
    modes = [(1, 1, 0.3), (1.5, 0.55, 0.22), (1.98, 0.4, 0.17), (2.44, 0.22, 0.11), (2.9, 0.14, 0.07)]
    skin = ring(held + 0.6, [(frequency * ratio, gain, fall) for ratio, gain, fall in modes])
    return mix((0, skin), (0, 0.3 * puff(0.018, 100, 1400, seed=5)))


def snare(seed: int) -> Wave:
    skin = ring(0.2, [(196, 0.7, 0.03), (330, 0.4, 0.02)])
    return mix((0, skin), (0, 0.5 * puff(0.04, 1200, 6500, seed)))


def cymbal(seed: int) -> Wave:
    return puff(0.4, 3500, 9000, seed, attack=0.006)


def tambourine(seed: int) -> Wave:
    jingles = ring(0.25, [(frequency, 0.25, 0.04) for frequency in (5200, 6350, 7100, 8450)], 0.003)
    return mix((0, jingles), (0, 0.5 * puff(0.025, 4500, 10000, seed, attack=0.003)))


def hand_drum(frequency: float) -> Wave:
    skin = ring(0.4, [(frequency, 1, 0.07), (frequency * 1.59, 0.45, 0.04), (frequency * 2.14, 0.3, 0.025)])
    return mix((0, skin), (0, 0.25 * puff(0.008, 400, 3000, seed=11)))


def woodblock(frequency: float) -> Wave:
    wood = ring(0.12, [(frequency, 1, 0.016), (frequency * 2.31, 0.4, 0.008), (frequency * 3.9, 0.2, 0.004)], 0.0007)
    return mix((0, wood), (0, 0.15 * puff(0.002, 1500, 7000, seed=6, attack=0.0005)))


def clank(frequency: float, fall: float, seed: int) -> Wave:
    """Struck metal: one pitch, under partials that have nothing to do with it."""
    dice = np.random.default_rng(seed)
    ratios = [1, *(np.array([1.6, 2.3, 3.1, 4.3, 5.6, 7.4, 9.3]) * dice.uniform(0.93, 1.07, 7))]
    metal = ring(7 * fall, [(frequency * ratio, ratio**-0.8, fall / ratio**0.5) for ratio in ratios], 0.001)
    return mix((0, metal), (0, 0.3 * puff(0.004, 1000, 7000, seed, attack=0.0005)))


def ratchet(seconds: float, first_gap: float, last_gap: float, frequency: float, seed: int) -> Wave:
    dice = np.random.default_rng(seed)
    teeth: list[tuple[float, Wave]] = []
    time = 0.0
    while time < seconds:
        tooth = clank(frequency * dice.uniform(0.96, 1.04), 0.008, seed + len(teeth) % 3)
        teeth.append((time, dice.uniform(0.6, 1) * tooth))
        time += first_gap + (last_gap - first_gap) * time / seconds
    return mix(*teeth)


def grit(seconds: float, grains: int, seed: int) -> Wave:
    """Crumbs of stone that scatter and settle."""
    dice = np.random.default_rng(seed)
    shares = dice.random(grains) ** 1.6
    crumbs = (puff(0.002, 1200, dice.uniform(2500, 6000), 100 * seed + grain, 0.0005) for grain in range(grains))
    return mix(*((share * seconds, (1 - 0.85 * share) * crumb) for share, crumb in zip(shares, crumbs, strict=True)))
