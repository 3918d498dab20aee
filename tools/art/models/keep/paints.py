"""Paints that stand for materials in data/materials, which bring the patterns."""

from ..palette import Paint

WALL = Paint("keep_wall", 0x6E7CAC)
DRESSED = Paint("keep_dressed", 0xA8B0D0)
SANDSTONE = Paint("keep_sandstone", 0xCDB48E)
LIMESTONE = Paint("keep_marble", 0xBCC0DA)
BRICK = Paint("keep_brick", 0x96684F)
WET_STONE = Paint("keep_cistern_trim", 0x7FA6AE)
ROCK = Paint("keep_rock", 0x62688A)
BEAM = Paint("keep_beam", 0x7A563A)
BOARDS = Paint("keep_timber", 0x8A6446)
PLASTER = Paint("keep_plaster", 0xD8CDB4)
TILES = Paint("keep_tiles", 0x4A4F9A)
YEW = Paint("keep_yew", 0x3C7458)
BRASS = Paint("keep_brass", 0xD6B060)
IRON = Paint("iron", 0x3A3D55)
SPIKE = Paint("spike", 0xD5D8E6)
PALE = Paint("keep_pale", 0xF3ECD8)
FOAM = Paint("keep_foam", 0x8FB4DC)
FALLS = Paint("keep_spout", 0x7EB0E8)
BLUE_CLOTH = Paint("keep_cloth", 0x3448A0)
LIT_PANE = Paint("keep_lit_pane", 0xFFCE80, 0.9)
NIGHT_PANE = Paint("keep_night_pane", 0x7896F0, 0.7)
FIRE = Paint("flame", 0xFFC060, 1.0)

MATERIALS = frozenset(
    {DRESSED, SANDSTONE, LIMESTONE, BRICK, WET_STONE, ROCK, BEAM, BOARDS, PLASTER, TILES, YEW, BRASS, IRON, SPIKE}
    | {WALL, PALE, FOAM, FALLS, BLUE_CLOTH, LIT_PANE, NIGHT_PANE, FIRE}
)
