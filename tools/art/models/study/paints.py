"""The colours of the king's rooms."""

from ..palette import Paint

OAK = Paint("oak", 0x9A6A40, 0.12)
WALNUT = Paint("walnut", 0x684630, 0.12)
BOARD = Paint("board", 0x87603E, 0.1)
PALE_BOARD = Paint("pale_board", 0x966C46, 0.1)
SOOT = Paint("soot", 0x2A2226, 0.05)
SANDSTONE = Paint("sandstone", 0xC2B092, 0.1)
BRICK = Paint("brick", 0xA88A68, 0.1)
LINEN = Paint("linen", 0xE2DAC6, 0.14)
PEWTER = Paint("pewter", 0xA8B0BE, 0.14)
OCHRE = Paint("ochre", 0xC49A48, 0.14)
MOSS = Paint("moss", 0x4C7A54, 0.14)
NAVY = Paint("navy", 0x34447E, 0.16)
MULBERRY = Paint("mulberry", 0x64386C, 0.14)
PEACOCK = Paint("peacock", 0x2F7078, 0.14)
SKIN = Paint("skin", 0xE8B890, 0.25)

PAPER = Paint("paper", 0xF0E4C0, 0.6)
PINNED_PAPER = Paint("pinned_paper", 0xF0E4C0, 0.3)
# She writes in violet, and everyone else in black.
HER_INK = Paint("her_ink", 0x6634C0, 0.5)
NOTE_INK = Paint("note_ink", 0x5424B0, 0.35)
SHADE = Paint("shade", 0xFFD890, 0.9)
EMBER = Paint("ember", 0xFF9838, 1.0)
