"""The four crystals."""

import numpy as np

from ..palette import Paint
from ..shapes import Shape, face_normals, join, lathe
from ..space import unit

# The bright, middle and deep tones of each.
TONES = {
    "ledge_grab": (0xFBE4FF, 0xD880F8, 0x8E3CC8),
    "plunge": (0xFFF0B8, 0xFFAE34, 0xD06A10),
    "wall_kick": (0xDCFFE0, 0x56E880, 0x14A058),
    "dash_bubble": (0xE0F8FF, 0x58C8FF, 0x1E74E0),
}


def crystal(tones: tuple[int, int, int]) -> Shape:
    """It glows, and so would look flat if its facets did not differ in tone."""
    paints = [Paint(f"tone_{number}", tone, 0.85) for number, tone in enumerate(tones)]
    prism = lathe(paints[0], [(0, -0.72), (0.24, -0.34), (0.3, 0.36), (0, 0.8)], 6)
    twins = join(prism.sized(0.5 - 0.08 * n).at(y=0.22).turned(z=-38).at(0.1, -0.3).turned(y=125 * n) for n in range(3))
    shards = join(prism.sized(0.17).turned(z=20).at(0.72, 0.3 * np.sin(2.5 * n)).turned(y=72 * n) for n in range(5))
    faces = np.concatenate([faces for _, faces in (prism + twins + shards).parts])
    normals = unit(face_normals(faces))
    tone = (np.round(np.degrees(np.arctan2(normals[:, 0], normals[:, 2])) / 60) + (normals[:, 1] > 0.2)) % 3
    return Shape(tuple((paint, faces[tone == number]) for number, paint in enumerate(paints)))


def models() -> dict[str, Shape]:
    return {f"crystal_{ability}": crystal(tones) for ability, tones in TONES.items()}
