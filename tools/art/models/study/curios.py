"""Things that stand about in the rooms. Each faces +Z."""

from ..ornaments import crown_badge
from ..palette import BRASS, DARK_LEAF, INK, LEAF, TREASURE
from ..shapes import Shape, ball, box, drum, join, lathe, lump, slab, symmetric, torus, tube
from .forms import lozenge, oblong, turned_leg
from .lettering import lettering
from .paints import HER_INK, LINEN, MULBERRY, NAVY, OAK, OCHRE, PEACOCK, PEWTER, PINNED_PAPER, WALNUT


def armour() -> Shape:
    leg = lathe(PEWTER, [(0.06, 0.1), (0.075, 0.35), (0.06, 0.5), (0.1, 0.9)]) + ball(BRASS, 0.07).at(y=0.52, z=0.02)
    leg += box(PEWTER, 0.12, 0.08, 0.26, 0.03).at(y=0.08, z=0.05)
    trunk = lathe(PEWTER, [(0.24, 0.82), (0.16, 1.05), (0.24, 1.32), (0.2, 1.48), (0.07, 1.54)], 10)
    trunk = (trunk + torus(BRASS, 0.165, 0.025, 10).at(y=1.05)).scaled(z=0.75) + crown_badge(BRASS, 0.13).at(
        y=1.3, z=0.16
    )
    arm = ball(PEWTER, 0.11).at(0.26, 1.43) + tube(
        PEWTER, [(0.28, 1.4, 0), (0.3, 1.14, 0.04), (0.05, 1.06, 0.22)], 0.055
    )
    helm = lathe(PEWTER, [(0.1, 1.53), (0.135, 1.62), (0.135, 1.76), (0.08, 1.86), (0, 1.89)], 10)
    helm += box(INK, 0.19, 0.03, 0.08).at(y=1.71, z=0.095) + box(BRASS, 0.02, 0.24, 0.03).at(y=1.58, z=0.13)
    helm += tube(PEACOCK, [(0, 1.87, 0), (0, 2, -0.04), (0, 2.02, -0.16), (0, 1.9, -0.25)], [0.015, 0.045, 0.05, 0.01])
    sword = slab(PEWTER, symmetric([(0, 0.08), (0.035, 0.2), (0.035, 0.95)]), 0.015) + box(BRASS, 0.26, 0.03, 0.04).at(
        y=0.95
    )
    sword += drum(BRASS, 0.025, 0.2).at(y=0.95)
    return drum(WALNUT, 0.34, 0.08, 8, 0.02) + (leg.at(0.11) + arm).paired() + trunk + helm + sword.at(z=0.24)


def coat_stand() -> Shape:
    hook = tube(BRASS, [(0, 1.65, 0), (0.14, 1.66, 0), (0.2, 1.78, 0)], 0.012, 5)
    stand = turned_leg(WALNUT, 1.85, 0.04) + drum(WALNUT, 0.22, 0.05, 8, 0.02) + hook.round_y(4)
    robe = lathe(MULBERRY, [(0.28, 0.45), (0.2, 1.2), (0.17, 1.5), (0.04, 1.66)], 9)
    robe += torus(LINEN, 0.27, 0.04, 9).at(y=0.46) + lathe(LINEN, [(0.21, 1.4), (0.18, 1.54), (0.05, 1.68)], 9)
    crown = torus(TREASURE, 0.08, 0.018, 10) + slab(TREASURE, lozenge(0.06, 0.14), 0.01).at(y=0.04, z=0.075).round_y(6)
    return stand + robe.scaled(z=0.55).at(z=0.14) + crown.turned(z=-30).at(0.19, 1.74)


def fern() -> Shape:
    pot = lathe(NAVY, [(0.13, 0), (0.22, 0.25), (0.17, 0.42), (0.21, 0.46)], 10) + torus(BRASS, 0.22, 0.012, 10).at(
        y=0.25
    )
    path, radii = [(0, 0.4, 0), (0.1, 0.85, 0), (0.28, 1.05, 0), (0.46, 0.92, 0)], [0.01, 0.03, 0.045, 0.003]
    low = tube(DARK_LEAF, path, radii, 4).scaled(1, 0.85, 2)
    return pot + low.round_y(7) + tube(LEAF, path, radii, 4).scaled(0.65, 1.2, 1.8).round_y(5)


def globe_stand() -> Shape:
    ring = torus(BRASS, 0.33, 0.014, 20, 4).turned(x=90).at(y=1) + torus(OAK, 0.35, 0.03, 16, 4).at(y=1)
    return ring + turned_leg(WALNUT, 1, 0.035).at(0.34).round_y(3) + torus(WALNUT, 0.32, 0.022, 12, 4).at(y=0.22)


def globe() -> Shape:
    """Centred on the origin."""
    lands = [(20, 0, 0.17), (-30, 30, 0.13), (35, 110, 0.19), (-25, 170, 0.15), (10, 250, 0.18), (-50, 290, 0.12)]
    return ball(PEACOCK, 0.29, 16) + join(
        lump(OCHRE, size, seed).scaled(z=0.4).at(z=0.305 - 0.42 * size).turned(x=-north, y=east)
        for seed, (north, east, size) in enumerate(lands)
    )


def gong() -> Shape:
    post = turned_leg(WALNUT, 1.4, 0.035) + box(WALNUT, 0.08, 0.06, 0.4, 0.02) + ball(BRASS, 0.04).at(y=1.43)
    frame = post.at(0.42).paired() + box(WALNUT, 0.84, 0.06, 0.05).at(y=1.3)
    disc = lathe(BRASS, [(0.33, -0.02), (0.33, 0.02), (0.28, 0.005), (0.1, 0.02), (0.06, 0.05)], 16).turned(x=90)
    return frame + disc.at(y=0.86) + drum(LINEN, 0.006, 0.16, 4).at(0.12, 1.15).paired()


def hand_bell() -> Shape:
    return lathe(BRASS, [(0.06, 0), (0.04, 0.03), (0.03, 0.08), (0, 0.095)], 10) + turned_leg(WALNUT, 0.1, 0.014).at(
        y=0.085
    )


def trap() -> Shape:
    """A crate on a stick, over a spoon."""
    slats = join(box(OAK, 1.2, 0.2, 0.04, 0.01).at(y=0.22 * row, z=0.58) for row in range(4))
    crate = (slats + box(WALNUT, 0.08, 0.88, 0.08).at(0.58, 0, 0.58)).round_y(4) + box(OAK, 1.2, 0.04, 1.2).at(y=0.86)
    sign = slab(PINNED_PAPER, oblong(0.62, 0.36), 0.004) + lettering(HER_INK, "THE KING'S/TRAP", 0.54, 0.26, 0.2).at(
        z=0.006
    )
    crate = (crate + sign.at(y=0.44, z=0.605)).at(z=0.6).turned(x=-32).at(z=-0.6)
    stick = drum(WALNUT, 0.02, 0.64, 6).at(0.3, 0, 0.4) + tube(
        LINEN, [(0.3, 0.15, 0.4), (0.6, 0.03, 0.6), (1, 0.03, 0.3)], 0.008, 4
    )
    spoon = ball(TREASURE, 0.05).scaled(1.4, 0.3) + box(TREASURE, 0.2, 0.01, 0.02).at(0.15)
    return crate + stick + drum(LINEN, 0.2, 0.03, 12).at(z=0.3) + spoon.at(-0.09, 0.045, 0.3)
