"""Paints the six faces of the pasture's sky into data/textures/dawn. Run it as `python -m tools.art.dawn`."""

import numpy as np

from .sky import Floats, mix, paint, twilight

SUN = np.array([0.93, 0.175, 0.34]) / np.linalg.norm([0.93, 0.175, 0.34])
# The sine of the elevation, and the colour there: facing the sun, and with it behind.
TOWARDS = [(0.02, (255, 204, 128)), (0.14, (255, 196, 150)), (0.3, (206, 190, 204)), (0.55, (124, 160, 220))]
AWAY = [(0.02, (206, 176, 206)), (0.14, (240, 186, 194)), (0.3, (164, 172, 220)), (0.55, (106, 142, 212))]
ZENITH = (1.0, (84, 122, 202))


def add_sun(sky: Floats, rays: Floats) -> Floats:
    away = np.linalg.norm(rays - SUN, axis=2)
    sky = mix(sky, (255, 186, 92), 1.1 * np.exp(-away * 4.5))
    return mix(sky, (255, 234, 176), (0.055 - away) * 200)


def add_clouds(sky: Floats, rays: Floats) -> Floats:
    """Long and flat, and lit from below."""
    dice = np.random.default_rng(4)
    bearing = np.arctan2(rays[..., 0], rays[..., 2])
    for number in range(22):
        middle, height, length = number * 2.4, dice.uniform(0.2, 0.55), dice.uniform(0.14, 0.34)
        along = ((bearing - middle + np.pi) % (2 * np.pi) - np.pi) / length
        depth = (1 - along**2) * length * 0.11
        above = rays[..., 1] - height
        puffs = 0.7 + 0.4 * np.abs(np.sin(along * 5 + number))
        cover = np.clip(np.minimum(depth * puffs - above, above + 0.25 * depth) * 220, 0, 0.85)
        sky = mix(mix(sky, (244, 200, 206), cover), (255, 232, 196), cover * np.clip(1 - above * 60, 0, 1))
    return sky


def add_mountains(sky: Floats, rays: Floats) -> Floats:
    bearing = np.arctan2(rays[..., 0], rays[..., 2])
    for rank, colour in enumerate([(206, 170, 190), (176, 158, 194), (146, 146, 184)]):
        peaks = sum(np.abs(np.sin(bearing * waves + rank * 1.7 + waves)) / waves for waves in (2, 3, 7, 13))
        ridge = 0.17 - 0.03 * rank - 0.085 * peaks
        sky = mix(sky, colour, (ridge - rays[..., 1]) * 400)
        sky = mix(sky, (246, 214, 204), np.clip((ridge - rays[..., 1]) * 11, 0, 0.9))
    return sky


def colours(rays: Floats) -> Floats:
    sky = twilight(rays, SUN, [*TOWARDS, ZENITH], [*AWAY, ZENITH])
    return add_mountains(add_clouds(add_sun(sky, rays), rays), rays)


def main() -> None:
    paint("dawn", colours)


if __name__ == "__main__":
    main()
