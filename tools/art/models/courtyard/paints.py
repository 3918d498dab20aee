"""The colours of the wings, as the courtyard wears them."""

from ..palette import Paint

GREEN_GLASS = Paint("green_glass", 0x5FE88A, 0.85)
ROSE = Paint("rose", 0xFFF0F6, 0.8)
AMBER_GLASS = Paint("amber_glass", 0xFFB93C, 0.9)
STRAW = Paint("straw", 0xE2C070, 0.3)
OLD_STRAW = Paint("old_straw", 0xC09848, 0.24)
SKY_GLASS = Paint("sky_glass", 0x6FDCFF, 0.85)
