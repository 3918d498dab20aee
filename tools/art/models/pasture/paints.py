"""The pasture's own colours. They glow more than the castle's, which stands in for a bright sky."""

from ..palette import Paint

WOOL = Paint("wool", 0xF7F0DE, 0.3)
SOOT = Paint("soot", 0x3A3442, 0.25)
COLLAR = Paint("collar", 0x2A7FE0, 0.5)
STRAW = Paint("straw", 0xEBC970, 0.25)
