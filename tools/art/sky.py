"""Paints the six faces of the night sky into data/textures/sky. Needs numpy and Pillow."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]
Stops = list[tuple[float, tuple[int, int, int]]]

TEXTURES = Path(__file__).resolve().parents[2] / "data/textures"
SIZE = 512
MOON = np.array([0.55, 0.42, 0.72]) / np.linalg.norm([0.55, 0.42, 0.72])
# The sine of the elevation, and the colour there.
GRADIENT = [
    (-1.0, (20, 26, 56)),
    (0.0, (104, 104, 164)),
    (0.12, (66, 78, 146)),
    (0.4, (34, 44, 104)),
    (1.0, (18, 22, 64)),
]
# Each face's middle, and the ways that its columns and rows run.
FACES = {
    "left": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "right": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "top": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "bottom": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "front": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "back": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}


def directions(face: str) -> Floats:
    middle, across, down = (np.array(axis, dtype=float) for axis in FACES[face])
    steps = (np.arange(SIZE) + 0.5) / SIZE * 2 - 1
    rays = middle + steps[None, :, None] * across + steps[:, None, None] * down
    return np.asarray(rays / np.linalg.norm(rays, axis=2, keepdims=True))


def mix(sky: Floats, colour: tuple[int, int, int], share: Floats) -> Floats:
    return np.asarray(sky + (np.array(colour) - sky) * np.clip(share, 0, 1)[..., None])


def add_stars(sky: Floats, rays: Floats, dice: np.random.Generator) -> Floats:
    light = np.zeros((SIZE, SIZE))
    rows, columns = np.mgrid[-3:4, -3:4]
    for row, column in dice.integers(3, SIZE - 4, (300, 2)):
        brightness = 0.25 + 0.9 * dice.random() ** 4
        light[row + rows, column + columns] += brightness * np.exp(-(rows**2 + columns**2) / (0.2 + 0.4 * brightness))
    return mix(sky, (255, 246, 228), light * np.clip(rays[..., 1] * 4 - 0.15, 0, 1))


def add_moon(sky: Floats, rays: Floats) -> Floats:
    away = np.linalg.norm(rays - MOON, axis=2)
    bite = np.linalg.norm(rays - MOON - np.array([0.022, 0.012, -0.022]), axis=2)
    sky = mix(sky, (150, 165, 225), 0.55 * np.exp(-away * 7))
    return mix(sky, (255, 250, 225), np.minimum(0.06 - away, bite - 0.052) * 400)


def add_hills(sky: Floats, rays: Floats) -> Floats:
    bearing = np.arctan2(rays[..., 0], rays[..., 2])
    for rank, colour in enumerate([(62, 68, 128), (42, 50, 102), (26, 36, 78)]):
        peaks = sum(np.abs(np.sin(bearing * waves + rank * 1.7 + waves)) / waves for waves in (2, 3, 7, 13))
        sky = mix(sky, colour, (0.125 - 0.032 * rank - 0.085 * peaks - rays[..., 1]) * 400)
    return sky


def gradient(rays: Floats, stops: Stops) -> Floats:
    heights, colours = [height for height, _ in stops], np.array([colour for _, colour in stops])
    return np.stack([np.interp(rays[..., 1], heights, colours[:, channel]) for channel in range(3)], axis=2)


def twilight(rays: Floats, sun: Floats, towards: Stops, away: Stops) -> Floats:
    """One gradient faces the sun, and the other has it behind."""
    behind = gradient(rays, away)
    return behind + (gradient(rays, towards) - behind) * ((rays @ sun + 1) / 2)[..., None] ** 2


def paint(name: str, colours_of: Callable[[Floats], Floats]) -> None:
    (TEXTURES / name).mkdir(parents=True, exist_ok=True)
    for face in FACES:
        pixels = colours_of(directions(face)).round().astype(np.uint8)
        Image.fromarray(pixels).save(TEXTURES / name / f"{face}.png", optimize=True)


def main() -> None:
    dice = np.random.default_rng(7)
    paint("sky", lambda rays: add_hills(add_moon(add_stars(gradient(rays, GRADIENT), rays, dice), rays), rays))


if __name__ == "__main__":
    main()
