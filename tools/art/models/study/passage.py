"""The linings of the narrow passage, which is the same after a half turn about Y, and of the porch."""

from ..ornaments import crown_badge
from ..palette import BRASS
from ..shapes import Shape, box, join
from .forms import lozenge, patch
from .lamps import sconce
from .linings import Opening, casing, floorboards, wainscot, wallpaper
from .paints import MULBERRY, OAK, OCHRE, PEACOCK, WALNUT

WIDTH, HEIGHT = 1.6, 2.7


def wall(length: float) -> Shape:
    cornice = box(WALNUT, length, 0.14, 0.1, 0.02).at(y=HEIGHT - 0.14)
    return wainscot(length) + wallpaper(PEACOCK, -length / 2, length / 2, 1, HEIGHT - 0.1) + cornice


def rib() -> Shape:
    """Across a corridor that runs along Z."""
    post = box(OAK, 0.16, HEIGHT, 0.16, 0.02).at(WIDTH / 2)
    return post.paired() + box(OAK, WIDTH, 0.18, 0.18, 0.02).at(y=HEIGHT - 0.17)


def runner(length: float) -> Shape:
    """Along Z, and centred on the origin."""
    marks = join(patch(OCHRE, lozenge(0.22, 0.34)).at(y=step - length / 2 + 0.75) for step in range(int(length)))
    return box(OCHRE, 0.9, 0.01, length) + box(MULBERRY, 0.8, 0.014, length - 0.1) + marks.turned(x=-90).at(y=0.016)


def passage() -> Shape:
    walls = wall(5).turned(y=-90).at(0.8, 0, -0.8) + wall(6.05).at(-2.225, 0, -3.3)
    walls += wall(4.45).turned(y=180).at(-3.025, 0, -1.7) + box(OAK, 0.18, HEIGHT, 0.18, 0.02).at(-0.8, 0, -1.7)
    walls += rib().at(z=-0.7) + rib().turned(y=90).at(-2.3, 0, -2.5) + rib().turned(y=90).at(-4, 0, -2.5)
    floor = floorboards(WIDTH, 3.3).at(z=-1.65) + floorboards(WIDTH, 4.2).turned(y=90).at(-2.9, 0, -2.5)
    floor += runner(2.6).at(z=-1.6) + runner(3.6).turned(y=90).at(-2.8, 0, -2.5)
    return (walls + floor + sconce().at(0, 1.75, -3.3)).round_y(2)


def porch() -> Shape:
    """A metre and a half of corridor along Z, centred on the origin, and the front that fills a vestibule's mouth."""
    side = wainscot(1.04).at(1.48) + wallpaper(PEACOCK, 0.8, 2, 1, 4.5) + sconce().at(1.45, 1.9)
    front = side.paired() + wallpaper(PEACOCK, -0.8, 0.8, 2.5, 4.5) + casing(Opening(0))
    front += crown_badge(BRASS, 0.6, 0.05).at(y=3.15) + box(WALNUT, 4, 0.2, 0.16, 0.03).at(y=3.55)
    inside = wall(1.75).turned(y=90).at(-WIDTH / 2).paired() + floorboards(WIDTH, 1.5)
    return inside + front.turned(y=180).at(z=-0.88)
