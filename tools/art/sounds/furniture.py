"""What she handles in the study: paper, wood, a lever and a sliding wall."""

import numpy as np

from .castle import ended_by
from .friction import crackle, creaking, wander
from .notes import hertz
from .percussion import clank, grit, ratchet, thump
from .room import in_room
from .waves import Wave, curve, mix, noise, puff, ring, swell, whoosh

OAK = [
    (190, 0.5, 0.014),
    (410, 0.9, 0.011),
    (730, 1, 0.008),
    (1180, 0.8, 0.006),
    (1950, 0.5, 0.004),
    (3100, 0.3, 0.002),
]


def rap(size: float, seed: int) -> Wave:
    """A knuckle on a panel. The larger the panel, the lower and longer it sounds."""
    modes = [(1, 1, 0.03), (1.6, 0.8, 0.022), (2.7, 0.7, 0.016), (4.1, 0.5, 0.011), (6.3, 0.35, 0.007), (9, 0.2, 0.004)]
    panel = ring(0.25, [(hertz("D3") * ratio / size, gain, fall * size) for ratio, gain, fall in modes], 0.0008)
    return mix((0, panel), (0, 0.35 * puff(0.005, 400, 3200, seed, attack=0.0005)))


def paper() -> Wave:
    # A sheet is lifted, turns over, and is shaken flat.
    handling = curve((0, 0), (0.06, 0.8), (0.17, 0.2), (0.33, 1), (0.42, 0.3), (0.62, 0))
    crinkle = crackle(900 * handling, 1500, 8000, 200) + 0.5 * crackle(200 * handling, 500, 2500, 201)
    slide = noise(0.62, 1200, 6000, 202) * np.exp(0.35 * wander(0.62, 35, 203))
    wave = mix((0, (np.tanh(0.3 * crinkle) + 0.22 * slide) * handling), (0.36, 0.4 * puff(0.014, 200, 1500, 204)))
    return in_room(wave, 0.3, 0.15)


def creak() -> Wave:
    # A dry hinge: separate ticks, which run together into a groan and part again.
    rate = curve((0, 22), (0.22, 60), (0.36, 190), (0.7, hertz("D4")), (0.85, 150), (1.0, 45), (1.2, 18))
    force = curve((0, 0), (0.05, 0.45), (0.4, 0.9), (0.68, 1), (1.0, 0.45), (1.2, 0))
    return in_room(creaking(rate, OAK, 0.05, 205) * force, 0.6, 0.3)


def knock() -> Wave:
    wave = mix((0, rap(1, 208)), (0.2, 0.8 * rap(1.03, 209)), (0.39, 0.95 * rap(0.98, 210)))
    return in_room(np.tanh(0.7 * wave), 0.6, 0.35)


def drawer() -> Wave:
    sliding = 0.46
    runners = creaking(curve((0, 45), (0.25, 110), (sliding, 70)), OAK[:4], 0.3, 211)
    rub = noise(sliding, 250, 2400, 214) * np.exp(0.25 * wander(sliding, 40, 215))
    wave = mix(
        (0, 0.25 * rap(0.55, 216)),
        (0.03, (0.1 * runners + 0.09 * rub) * swell(sliding, 0.14, 0.04)),
        (sliding, 0.55 * rap(0.8, 217)),
        (sliding + 0.03, 0.09 * ratchet(0.13, 0.035, 0.06, hertz("A6"), 218)),
    )
    return in_room(wave, 0.45, 0.25)


def lever() -> Wave:
    home = 0.38
    wave = mix(
        (0, 0.35 * clank(hertz("A4"), 0.02, 220)),
        (0.02, 0.04 * whoosh(curve((0, 1100), (home, 1900)), 900, 221) * swell(home, 0.15, 0.05)),
        (0.06, 0.45 * ratchet(0.28, 0.075, 0.04, hertz("D5"), 222)),
        (home, 0.7 * clank(hertz("D3"), 0.07, 225)),
        (home, 0.6 * thump(hertz("D2"), 0.04)),
        (home + 0.08, 0.25 * clank(hertz("A4"), 0.025, 226)),
    )
    return in_room(np.tanh(wave), 0.7, 0.3)


def stone_slide() -> Wave:
    sliding = 1.9
    slab = [(75, 1, 0.02), (140, 0.9, 0.014), (260, 0.7, 0.009), (520, 0.5, 0.005), (980, 0.3, 0.003)]
    grind = creaking(curve((0, 20), (0.8, 55), (sliding, 34)), slab, 0.3, 230)
    sand = 0.5 * noise(sliding, 180, 1300, 233) + 0.2 * crackle(curve((0, 500), (sliding, 900)), 900, 4500, 234)
    effort = np.exp(0.22 * wander(sliding, 11, 235)) * swell(sliding, 0.35, 0.1)
    wave = mix(
        (0, 0.4 * thump(hertz("A2"), 0.03)),
        (0.03, 0.2 * (grind + sand) * effort),
        (sliding - 0.03, thump(hertz("D2"), 0.08)),
        (sliding - 0.03, 0.4 * puff(0.03, 120, 1100, 236)),
        (sliding, 0.07 * grit(0.5, 16, 237)),
    )
    return ended_by(2.9, in_room(np.tanh(wave), 1.0, 0.35))
