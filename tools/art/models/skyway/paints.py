"""The skyway's own colours. They glow more than the castle's, which stands in for a bright sky."""

from ..palette import Paint

LIVERY = Paint("livery", 0x2F74E0, 0.42)
CANVAS = Paint("canvas", 0xFAEED2, 0.42)
FITTINGS = Paint("fittings", 0xEBB848, 0.42)
DECKING = Paint("decking", 0xB98552, 0.35)
SHELL = Paint("shell", 0xEC2630, 0.6)
CASTING = Paint("casting", 0x34344C, 0.25)
WRAPPING = Paint("wrapping", 0xFFE2A0, 0.7)
WAX = Paint("wax", 0xA83CB8, 0.6)

PLASTER = Paint("plaster", 0xF2DFC0, 0.3)
OCHRE = Paint("ochre", 0xEBBE7C, 0.3)
ROSE = Paint("rose", 0xDDAAB0, 0.3)
SANDSTONE = Paint("sandstone", 0xC9AE98, 0.28)
TRIM = Paint("trim", 0xFFF4E0, 0.42)
TIMBER = Paint("timber", 0x7C5C58, 0.28)
TILE = Paint("tile", 0xC98A5C, 0.26)
SHINGLE = Paint("shingle", 0x6664AC, 0.28)
COPPER = Paint("copper", 0x54AC9E, 0.28)
LAMPLIGHT = Paint("lamplight", 0xFFCC68, 1.0)
PANE = Paint("pane", 0x54508A, 0.3)
GILT = Paint("gilt", 0xFFC62E, 0.85)
POST_BLUE = Paint("post_blue", 0x2878FF, 0.85)

RAMPART = Paint("rampart", 0xA4A0CC, 0.28)
COBBLES = Paint("cobbles", 0x988CA4, 0.26)
FLAGS = Paint("flags", 0xAA9CAE, 0.26)
CRAG = Paint("crag", 0x9080A4, 0.26)
DARK_CRAG = Paint("dark_crag", 0x7E729C, 0.26)
MEADOW = Paint("meadow", 0x82A460, 0.28)
CORN = Paint("corn", 0xBEB468, 0.28)
GROVE = Paint("grove", 0x508A62, 0.28)
SEA = Paint("sea", 0x5686C0, 0.42)
RIPPLE = Paint("ripple", 0x8CAEDC, 0.5)
GLITTER = Paint("glitter", 0xFFD0A0, 0.85)
FAR_HILL = Paint("far_hill", 0x9088B0, 0.55)
SWELL = Paint("swell", 0x6090C8, 0.42)
FAR_SEA = Paint("far_sea", 0x7C94C8, 0.5)
HAZY_SEA = Paint("hazy_sea", 0xA8A0C8, 0.6)
HAZE = Paint("haze", 0xD0ACC0, 0.7)

# The level replaces each of these with the material of its name, which brings the pattern.
ASHLAR = Paint("skyway_wall", 0xA4A0CC, 0.28)
SLATES = Paint("skyway_slates", 0x6664AC, 0.28)

# Never seen: what has this paint goes into a model of its own, for the level to make solid.
OBSTACLE = Paint("obstacle", 0x808080)
