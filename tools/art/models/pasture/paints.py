"""The pasture's own colours. They glow more than the castle's, which stands in for a bright sky."""

from ..palette import Paint

WOOL = Paint("wool", 0xFAEED6, 0.45)
SOOT = Paint("soot", 0x3A3442, 0.25)
COLLAR = Paint("collar", 0x2A7FE0, 0.5)
STRAW = Paint("straw", 0xEBC970, 0.25)

GRASS = Paint("grass", 0x7FAE52, 0.16)
LUSH_GRASS = Paint("lush_grass", 0x70A450, 0.16)
DRY_GRASS = Paint("dry_grass", 0x90B656, 0.16)
EARTH = Paint("earth", 0x96805E, 0.18)
PATH = Paint("path", 0xCDB47E, 0.16)
HEDGE = Paint("hedge", 0x4C8650, 0.2)
FOLIAGE = Paint("foliage", 0x6AA24E, 0.26)
YOUNG_FOLIAGE = Paint("young_foliage", 0xA4BC52, 0.26)
BARK = Paint("bark", 0x86644A, 0.22)
PALE_BARK = Paint("pale_bark", 0xD8CFBC, 0.2)
FIELDSTONE = Paint("fieldstone", 0xB4ACA4, 0.18)
DARK_FIELDSTONE = Paint("dark_fieldstone", 0x948E94, 0.18)
LEDGE = Paint("ledge", 0xF3ECD8, 0.3)
CLOVER = Paint("clover", 0x4E9A5C, 0.2)
CLOVER_HEAD = Paint("clover_head", 0xF09AD0, 0.45)
BUTTERCUP = Paint("buttercup", 0xFFD640, 0.4)
HAREBELL = Paint("harebell", 0x9A8CF0, 0.4)

HILL = Paint("hill", 0x749C84, 0.5)
MIST = Paint("mist", 0xF4DCD6, 0.85)
