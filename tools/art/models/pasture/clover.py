"""The paddock of clover that splits the flock, in the level's own coordinates."""

import numpy as np

from ..shapes import Shape, face_normals, join, lathe
from ..space import circle
from . import plan
from .enclosures import dry_wall
from .ground import draped, height, planted
from .paints import CLOVER, CLOVER_HEAD
from .plants import blade


def pasture_clover() -> Shape:
    dice, (middle, half) = np.random.default_rng(11), plan.CLOVER
    faces = np.array(draped(np.array(circle(1, 14))[::-1] * half + middle))
    leaves = Shape(((CLOVER, faces[face_normals(faces)[:, 1] > 1e-5]),)).at(y=0.045)
    flower = blade(CLOVER, 0.04, 0.34) + lathe(CLOVER_HEAD, [(0, 0.24), (0.12, 0.33), (0, 0.48)], 4)
    spots = dice.uniform(-1, 1, (260, 2))
    spots = spots[np.linalg.norm(spots, axis=1) < 1] * half + middle
    # A trail of it leads in from the track.
    trail = np.linspace((88, -4), (100, -15), 36) + dice.normal(0, 0.8, (36, 2))
    return leaves + join(
        planted(flower.turned(y=dice.uniform(0, 90)).sized(dice.uniform(0.7, 1.25)), x, z) for x, z in [*spots, *trail]
    )


def pasture_paddock() -> Shape:
    walls = Shape()
    for number, ((x0, z0), (x1, z1)) in enumerate(plan.PADDOCK):
        wall = dry_wall(abs(x1 - x0) + abs(z1 - z0), number).turned(y=90 if x0 == x1 else 0)
        walls += wall.at((x0 + x1) / 2, -0.05, (z0 + z1) / 2)
    return walls.warped(lambda points: points + [(0, height(x, z), 0) for x, _, z in points])
