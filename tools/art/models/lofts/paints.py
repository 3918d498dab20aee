"""The colours of the lofts."""

from ..palette import Paint

FROST = Paint("frost", 0xE4F4FF, 0.35)
DEEP_ICE = Paint("deep_ice", 0x5C9CD8, 0.3)
ICE_GLASS = Paint("ice_glass", 0xB8ECFF, 0.85)
EMBER = Paint("ember", 0xFFA030, 1.0)
COAL = Paint("coal", 0x3A3038)
CLAY = Paint("clay", 0xC88850, 0.2)
PEWTER = Paint("pewter", 0x787498, 0.14)
GILT = Paint("gilt", 0xE0AE48, 0.24)
LINEN = Paint("linen", 0xF4F0E8, 0.3)
LILAC = Paint("lilac", 0xC8A8E8, 0.3)
SUDS = Paint("suds", 0xE8F8F8, 0.4)
LILAC_GLASS = Paint("lilac_glass", 0xD8A0FF, 0.85)
