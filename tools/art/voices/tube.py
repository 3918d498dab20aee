"""The sound of a voice at the far end of a brass speaking tube."""

from ..sounds.waves import Wave, band, mix

# Seconds between one echo and the next, which give the tube its ring.
ECHO = 0.0062


def through_a_tube(take: Wave) -> Wave:
    return band(mix(*((ECHO * bounce, take * 0.36**bounce) for bounce in range(4))), 330, 4200)
