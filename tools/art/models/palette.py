"""Every colour that a model may have. Each one that a model uses costs it a draw call."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Paint:
    name: str
    colour: int
    # Light of its own, up to 1. A little on everything stands in for the sky light that the Storybook Shader adds.
    glow: float = 0.12


WOOD = Paint("wood", 0xC4935C, 0.2)
DARK_WOOD = Paint("dark_wood", 0x946846, 0.2)
IRON = Paint("iron", 0x5E6484, 0.18)
STEEL = Paint("steel", 0xB4BED6)
BRASS = Paint("brass", 0xD4AE5A, 0.22)
GOLD = Paint("gold", 0xF5CB50, 0.3)
STONE = Paint("stone", 0x94A0C8)
MARBLE = Paint("marble", 0xC4C9DE)
CREAM = Paint("cream", 0xF0E6C8, 0.2)
ROYAL = Paint("royal", 0x3A54D0, 0.3)
PLUM = Paint("plum", 0x743C84, 0.25)
TEAL = Paint("teal", 0x349496, 0.25)
INK = Paint("ink", 0x1E1C32)
LEAF = Paint("leaf", 0x62A468, 0.18)
DARK_LEAF = Paint("dark_leaf", 0x468660, 0.18)
ASHLAR = Paint("ashlar", 0x8490BC, 0.14)
SLATE = Paint("slate", 0x4A4F9A, 0.14)
DISTANT = Paint("distant", 0x59639A, 0.16)
FIR = Paint("fir", 0x2F5264, 0.14)
ISLE = Paint("isle", 0x3F6A74, 0.14)

FLAME = Paint("flame", 0xFFC060, 1.0)
TREASURE = Paint("treasure", 0xFFD257, 0.65)
PEARL = Paint("pearl", 0xFFF8EC, 0.9)
DIAL = Paint("dial", 0xF5E9C0, 0.6)
BLUE_GLASS = Paint("blue_glass", 0x3D6CF0, 0.9)
TEAL_GLASS = Paint("teal_glass", 0x35B0A8, 0.8)
GOLD_GLASS = Paint("gold_glass", 0xFFDF8A, 0.9)
LANTERN = Paint("lantern", 0x3478FF, 1.0)
WATER = Paint("water", 0x86C8F5, 0.7)

# Only watchers wear red.
RED = Paint("red", 0xD42F38, 0.3)
GLOWING_RED = Paint("glowing_red", 0xFF2428, 1.0)

# As in data/materials.
THIEF_BLACK = Paint("thief_black", 0x343254, 0.25)
THIEF_WHITE = Paint("thief_white", 0xF6F3EA, 0.3)
THIEF_BLUE = Paint("thief_blue", 0x2A7FE0, 0.35)
THIEF_SKIN = Paint("thief_skin", 0xF2C49C, 0.3)
THIEF_GOLD = Paint("thief_gold", 0xFFC53D, 0.4)
