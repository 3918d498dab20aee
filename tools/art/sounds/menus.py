"""The menus: short and dry, since they come in quick runs."""

from .instruments import celesta, pizzicato
from .notes import hertz, phrase
from .percussion import woodblock
from .waves import RATE, Wave, mix, strike


def damped(wave: Wave, fall: float) -> Wave:
    return wave * strike(len(wave) / RATE, fall, attack=0.0005)


def move() -> Wave:
    return damped(mix((0, pizzicato(hertz("A5"), 0)), (0, 0.4 * woodblock(hertz("A5")))), 0.04)


def choose() -> Wave:
    return damped(mix((0, 0.7 * phrase(pizzicato, "A4 D5", 0.07)), (0, phrase(celesta, "A5 D6", 0.07))), 0.16)


def back() -> Wave:
    return damped(phrase(pizzicato, "A4 D4", 0.08), 0.2)
