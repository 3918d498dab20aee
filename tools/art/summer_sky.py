"""Paints the rope gardens' noon into data/textures/summer_sky. Run it as `python -m tools.art.summer_sky`."""

import numpy as np

from .sky import Floats, gradient, mix, paint

# Where the level's sunlight comes from.
SUN = np.array([-0.32, 0.77, -0.56]) / np.linalg.norm([-0.32, 0.77, -0.56])
# The sine of the elevation, and the colour there.
GRADIENT = [
    (-1.0, (120, 180, 170)),
    (0.0, (226, 242, 240)),
    (0.14, (168, 218, 248)),
    (0.45, (96, 172, 244)),
    (1.0, (62, 134, 230)),
]
CLOUDS = 17


def add_sun(sky: Floats, rays: Floats) -> Floats:
    away = np.linalg.norm(rays - SUN, axis=2)
    return mix(mix(sky, (255, 248, 214), 0.9 * np.exp(-away * 6)), (255, 254, 240), (0.055 - away) * 300)


def add_clouds(sky: Floats, rays: Floats) -> Floats:
    """Each is a row of round puffs on a flat, shaded base."""
    dice = np.random.default_rng(3)
    bearing, elevation = np.arctan2(rays[..., 0], rays[..., 2]), np.arcsin(rays[..., 1])
    for number in range(CLOUDS):
        base, size = dice.uniform(0.14, 0.62), dice.uniform(0.035, 0.07)
        across = ((bearing - number * 2.4 + np.pi) % (2 * np.pi) - np.pi) * np.cos(base) / size
        up = (elevation - base) / size
        puffs = [(place, (1.15 - 0.27 * abs(place)) * dice.uniform(0.75, 1.15)) for place in np.linspace(-2.2, 2.2, 6)]
        depth = np.max([radius - np.hypot(across - place, up - 0.45 * radius) for place, radius in puffs], axis=0)
        cover = np.clip(np.minimum(depth, up) * size * 260, 0, 1)
        sky = mix(mix(sky, (255, 255, 252), cover), (208, 224, 244), cover * np.clip(0.9 - 1.3 * up, 0, 1))
    return sky


def add_mountains(sky: Floats, rays: Floats) -> Floats:
    bearing = np.arctan2(rays[..., 0], rays[..., 2])
    for rank, colour in enumerate([(170, 204, 226), (140, 188, 200), (118, 176, 164)]):
        valleys = sum(np.abs(np.sin(bearing * waves + rank * 2.3 + waves)) / waves for waves in (2, 3, 7, 13))
        sky = mix(sky, colour, (0.22 - 0.06 * rank - (0.15 - 0.03 * rank) * valleys - rays[..., 1]) * 400)
    return sky


def main() -> None:
    paint("summer_sky", lambda rays: add_mountains(add_clouds(add_sun(gradient(rays, GRADIENT), rays), rays), rays))


if __name__ == "__main__":
    main()
