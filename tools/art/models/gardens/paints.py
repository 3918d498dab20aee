"""The colours of a summer's noon."""

from ..palette import Paint

SANDSTONE = Paint("sandstone", 0xE6BE80, 0.16)
PALE_STONE = Paint("pale_stone", 0xFAE6B4, 0.16)
SHADED_STONE = Paint("shaded_stone", 0x9C7F5C, 0.12)
CRAG = Paint("crag", 0xB5A585, 0.16)
BARK = Paint("bark", 0x97704A, 0.2)
STEM = Paint("stem", 0x4C7438, 0.2)
GRASS = Paint("grass", 0x86C050, 0.14)
SUNNY_LEAF = Paint("sunny_leaf", 0x8CCB4E, 0.24)
DEEP_LEAF = Paint("deep_leaf", 0x4A9E50, 0.24)
FAR_GRASS = Paint("far_grass", 0x8FC470, 0.2)
FAR_HILL = Paint("far_hill", 0x74B48C, 0.24)
FAR_LEAF = Paint("far_leaf", 0x5AA574, 0.24)
PINK = Paint("pink", 0xFFA6D6, 0.4)
YELLOW = Paint("yellow", 0xFFE45C, 0.4)
WISTERIA = Paint("wisteria", 0xC3A4F5, 0.4)
VERDIGRIS = Paint("verdigris", 0x45A898, 0.22)
FALLING_WATER = Paint("falling_water", 0x86DCEC, 0.5)
FOAM = Paint("foam", 0xF2FCFF, 0.55)
