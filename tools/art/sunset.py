"""Paints the six faces of the skyway's sky into data/textures/sunset. Run it as `python -m tools.art.sunset`."""

import numpy as np

from .sky import Floats, mix, paint, twilight

SUN = np.array([-0.56, 0.1, -0.82]) / np.linalg.norm([-0.56, 0.1, -0.82])
# The colour of the farthest water, so that the sea has no edge.
HAZE = (226, 176, 184)
# The sine of the elevation, and the colour there: facing the sun, and with it behind.
TOWARDS = [
    (-0.03, HAZE),
    (0.02, (255, 184, 116)),
    (0.14, (255, 166, 122)),
    (0.3, (222, 146, 164)),
    (0.6, (124, 116, 196)),
]
AWAY = [(-0.03, HAZE), (0.03, (230, 168, 180)), (0.14, (204, 152, 194)), (0.3, (146, 130, 200)), (0.6, (98, 104, 188))]
ZENITH = (1.0, (78, 88, 174))


def add_sun(sky: Floats, rays: Floats) -> Floats:
    away = np.linalg.norm(rays - SUN, axis=2)
    above = np.clip(rays[..., 1] * 30 + 1, 0, 1)
    sky = mix(sky, (255, 190, 84), 1.2 * np.exp(-away * 4) * above)
    return mix(sky, (255, 240, 180), (0.075 - away) * 200)


def add_clouds(sky: Floats, rays: Floats) -> Floats:
    """Violet streaks with burning undersides."""
    dice = np.random.default_rng(11)
    bearing = np.arctan2(rays[..., 0], rays[..., 2])
    for number in range(34):
        middle, height, length = number * 2.4, dice.uniform(0.07, 0.6), dice.uniform(0.14, 0.4)
        along = ((bearing - middle + np.pi) % (2 * np.pi) - np.pi) / length
        depth = (1 - along**2) * length * (0.05 + 0.14 * height)
        above = rays[..., 1] - height
        puffs = 0.7 + 0.4 * np.abs(np.sin(along * 6 + number))
        cover = np.clip(np.minimum(depth * puffs - above, above + 0.3 * depth) * 220, 0, 0.85)
        sky = mix(mix(sky, (190, 132, 180), cover), (255, 204, 150), cover * np.clip(0.9 - above * 70, 0, 1))
    return sky


def colours(rays: Floats) -> Floats:
    return add_clouds(add_sun(twilight(rays, SUN, [*TOWARDS, ZENITH], [*AWAY, ZENITH]), rays), rays)


def main() -> None:
    paint("sunset", colours)


if __name__ == "__main__":
    main()
