"""Fire and water, as mono loops."""

import numpy as np

from .friction import crackle, wander
from .waves import RATE, Wave, band, curve, mix, noise, puff, rms, strike, tone, wrapped

# About eight seconds, in whole Vorbis blocks.
LENGTH = 128 * 2750
SECONDS = LENGTH / RATE


def fire() -> Wave:
    dice = np.random.default_rng(260)
    flames = noise(SECONDS, 60, 380, 261) * np.exp(0.35 * wander(SECONDS, 6, 262))
    hiss = noise(SECONDS, 1500, 7000, 263) * np.exp(0.5 * wander(SECONDS, 9, 264))
    embers = np.tanh(0.07 * crackle(45 * np.exp(wander(SECONDS, 3, 265)), 1200, 7500, 266))
    pops = (
        (dice.uniform(0, SECONDS), dice.uniform(0.3, 1) * puff(0.004, 500, dice.uniform(1800, 6000), seed, 0.0004))
        for seed in range(267, 287)
    )
    return band(0.11 * flames + 0.012 * hiss + 1.1 * embers + 0.6 * wrapped(mix(*pops), LENGTH), 35, 15000)


def bubble(frequency: float) -> Wave:
    """Its pitch rises as it nears the surface, and a small one dies sooner."""
    fall = 9 / frequency
    return tone(curve((0, frequency), (6 * fall, 1.5 * frequency))) * strike(6 * fall, fall, 0.0006)


def waterfall() -> Wave:
    dice = np.random.default_rng(290)
    # Each band, its gain, and how fast it churns.
    bands = [(60, 300, 0.8, 3), (300, 1100, 0.9, 7), (1100, 3500, 0.6, 16), (3500, 8000, 0.3, 30)]
    roar = sum(
        gain * noise(SECONDS, low, high, 291 + index) * np.exp(0.13 * wander(SECONDS, rate, 295 + index))
        for index, (low, high, gain, rate) in enumerate(bands)
    )
    splashes = ((dice.uniform(0, SECONDS), dice.random() ** 3 * bubble(350 * 9 ** dice.random())) for _ in range(2400))
    pool = wrapped(mix(*splashes), LENGTH)
    return band(roar + 0.7 * pool / rms(pool), 35, 15000)
