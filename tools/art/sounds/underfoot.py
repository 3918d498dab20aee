"""Steps on other things than stone, and ground that answers her."""

import numpy as np

from .elements import bubble
from .friction import crackle
from .notes import hertz
from .percussion import grit, thump
from .room import in_room
from .thief import boot
from .waves import Wave, curve, mix, noise, puff, ring, strike, tone


def on_wood(seed: int) -> Wave:
    pitch = np.random.default_rng(seed).uniform(170, 230)
    board = ring(0.16, [(pitch, 1, 0.035), (2.3 * pitch, 0.6, 0.025), (4.1 * pitch, 0.3, 0.012)])
    return in_room(mix((0, 0.6 * boot(seed + 400)), (0.002, board)), 0.3, 0.15)


def on_grass(seed: int) -> Wave:
    blades = crackle(curve((0, 2500), (0.14, 500)), 1500, 7000, seed + 410) * strike(0.14, 0.045, attack=0.015)
    return mix((0, 0.5 * thump(95 + 6 * seed, 0.016)), (0, 0.25 * blades))


def on_cloth(seed: int) -> Wave:
    return mix((0, thump(88 + 7 * seed, 0.02)), (0, 0.35 * puff(0.018, 120, 520, seed + 420, attack=0.008)))


def on_metal(seed: int) -> Wave:
    pitch = np.random.default_rng(seed + 430).uniform(520, 640)
    plate = ring(0.3, [(pitch, 1, 0.06), (1.59 * pitch, 0.7, 0.05), (2.65 * pitch, 0.4, 0.035)])
    return in_room(mix((0, boot(seed + 430)), (0.002, 0.3 * plate)), 0.4, 0.2)


def drops(count: int, seconds: float, seed: int) -> Wave:
    dice = np.random.default_rng(seed)
    return mix(
        *((seconds * dice.random() ** 2, dice.random() * bubble(450 * 5 ** dice.random())) for _ in range(count))
    )


def in_water(seed: int) -> Wave:
    return mix((0, 0.5 * puff(0.03, 600, 5000, seed + 440, attack=0.012)), (0.02, 0.6 * drops(9, 0.16, seed + 440)))


STEPS = {"wood": on_wood, "grass": on_grass, "cloth": on_cloth, "metal": on_metal, "water": in_water}


def splash() -> Wave:
    wave = mix(
        (0, 0.7 * puff(0.03, 300, 4500, 450)),
        (0.03, 1.2 * bubble(170)),
        (0.06, 0.4 * puff(0.11, 900, 7000, 451, attack=0.05)),
        (0.1, 0.5 * drops(50, 0.7, 452)),
    )
    return in_room(wave, 0.6, 0.2)


def spring() -> Wave:
    wobble = 1 + 0.09 * tone(curve((0, 26), (0.5, 14)))
    coil = tone(curve((0, hertz("D3")), (0.18, hertz("D4")), (0.5, hertz("F4"))) * wobble, (1, 0.5, 0.25, 0.1))
    return in_room(mix((0, thump(hertz("A2"), 0.03)), (0.005, 0.7 * coil * strike(0.5, 0.15, 0.008))), 0.4, 0.2)


def crack() -> Wave:
    snaps = crackle(curve((0, 260), (0.5, 90)), 700, 5000, 460) * strike(0.5, 0.3)
    return in_room(mix((0, puff(0.008, 500, 4000, 460)), (0.01, 0.22 * np.tanh(snaps))), 0.4, 0.2)


def crumble() -> Wave:
    rumble = noise(0.7, 70, 420, 470) * strike(0.7, 0.18, attack=0.02)
    return in_room(mix((0, thump(hertz("F2"), 0.04)), (0, 0.5 * rumble), (0.03, 0.6 * grit(0.65, 34, 470))), 0.7, 0.3)
