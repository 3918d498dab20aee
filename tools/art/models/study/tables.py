"""Tables, and what is laid on them."""

from ..palette import BRASS, INK, LEAF, TEAL_GLASS
from ..shapes import Shape, ball, box, drum, join, lathe, slab, torus, tube
from .cabinets import pile_of_books
from .forms import candlestick, four_legs, lozenge, panel, patch
from .lamps import table_lamp
from .paints import LINEN, MOSS, MULBERRY, NAVY, OAK, OCHRE, PEWTER, WALNUT

TOP = 0.8


def table(width: float, depth: float) -> Shape:
    frame = four_legs(WALNUT, width - 0.18, TOP - 0.1, depth - 0.18)
    frame += box(WALNUT, width - 0.1, 0.12, depth - 0.1).at(y=TOP - 0.16)
    return frame + box(OAK, width, 0.05, depth, 0.015).at(y=TOP - 0.05)


def flowers() -> Shape:
    vase = lathe(NAVY, [(0.05, 0), (0.1, 0.12), (0.04, 0.25), (0.06, 0.29)], 10)
    stem = tube(LEAF, [(0, 0.25, 0), (0.04, 0.4, 0), (0.13, 0.5, 0)], 0.006, 4) + ball(OCHRE, 0.04, 6).at(0.14, 0.51)
    return vase + stem.round_y(5) + stem.scaled(0.5, 1.14, 1).turned(y=30).round_y(3)


def side_table() -> Shape:
    return table(1.7, 0.55) + flowers().at(0.68, TOP) + table_lamp().at(-0.66, TOP)


def reading_table() -> Shape:
    leather = box(MOSS, 1.2, 0.003, 0.62).at(y=TOP)
    return table(1.4, 0.8) + leather + table_lamp().at(-0.5, TOP, -0.2) + pile_of_books(3).at(0.5, TOP, -0.18)


def dining_table() -> Shape:
    """Along Z."""
    marks = join(patch(OCHRE, lozenge(0.16, 0.24)).at(y=0.3 * step) for step in range(-4, 5))
    cloth = box(LINEN, 0.36, 0.004, 2.62).at(y=TOP) + marks.turned(x=-90).at(y=TOP + 0.006)
    bowl = lathe(PEWTER, [(0.07, 0), (0.03, 0.04), (0.17, 0.12)], 10) + ball(OCHRE, 0.05).at(0.08, 0.15).round_y(4)
    bowl += ball(MOSS, 0.05).at(y=0.2)
    return table(1.2, 2.6) + cloth + bowl.at(y=TOP) + candlestick().at(0, TOP, 0.45).front_and_back()


def place_setting() -> Shape:
    """For someone who sits towards +Z."""
    plate = lathe(LINEN, [(0.1, 0), (0.16, 0.02), (0.15, 0.02), (0.1, 0.01)], 14) + torus(NAVY, 0.15, 0.005, 14, 4).at(
        y=0.02
    )
    cutlery = (box(PEWTER, 0.014, 0.008, 0.2) + box(PEWTER, 0.03, 0.009, 0.07).at(z=-0.08)).at(0.2).paired()
    goblet = lathe(BRASS, [(0.04, 0), (0.008, 0.015), (0.008, 0.07), (0.04, 0.1), (0.045, 0.16), (0.035, 0.13)], 10)
    return plate + cutlery + goblet.at(0.25, 0, -0.19)


def cloche() -> Shape:
    dome = lathe(PEWTER, [(0.19, 0), (0.17, 0.015), (0.16, 0.08), (0.1, 0.15), (0.01, 0.175)], 14)
    return dome + ball(BRASS, 0.022).at(y=0.19)


def pie() -> Shape:
    crust = lathe(OCHRE, [(0.11, 0), (0.135, 0.05), (0.11, 0.06), (0, 0.09)], 12)
    return crust + ball(OCHRE, 0.018, 6).at(0.125, 0.055).round_y(14) + drum(WALNUT, 0.012, 0.095, 6)


def decanter() -> Shape:
    bottle = lathe(TEAL_GLASS, [(0.07, 0), (0.1, 0.07), (0.025, 0.2), (0.035, 0.27)], 8)
    return bottle + ball(BRASS, 0.03, 6).at(y=0.3) + drum(BRASS, 0.16, 0.012, 12)


def desk() -> Shape:
    """Its middle drawer is a model of its own."""
    pedestal = box(WALNUT, 0.46, TOP - 0.05, 0.72, 0.015)
    pedestal += join(
        (panel(OAK, 0.38, 0.2) + ball(BRASS, 0.02, 6).at(z=0.03)).at(0, y, 0.36) for y in (0.16, 0.39, 0.62)
    )
    top = box(OAK, 1.8, 0.05, 0.82, 0.015).at(y=TOP - 0.05) + box(MOSS, 0.8, 0.004, 0.5).at(y=TOP, z=0.08)
    quill = slab(LINEN, lozenge(0.045, 0.28), 0.004).at(y=0.17).turned(z=-22)
    things = (drum(INK, 0.035, 0.05, 8, 0.012) + quill).at(0.15, 0, -0.25) + table_lamp().at(-0.68, 0, -0.18)
    things += pile_of_books(4).at(-0.3, 0, -0.24)
    return pedestal.at(0.63).paired() + top + things.at(y=TOP)


def drawer() -> Shape:
    """The origin is the middle of its front."""
    tray = box(OAK, 0.72, 0.01, 0.5).at(0, -0.06, -0.25) + box(OAK, 0.015, 0.1, 0.5).at(0.355, -0.06, -0.25).paired()
    plugs = join(ball(LINEN, 0.02, 6).at(0.09 * x, -0.035, -0.06 - 0.07 * z) for x in range(-3, 4) for z in range(3))
    front = box(OAK, 0.78, 0.14, 0.025, 0.008).at(y=-0.07) + ball(BRASS, 0.02, 6).at(0.2, 0, 0.03).paired()
    return tray + plugs + front


def music_box() -> Shape:
    case = box(MULBERRY, 0.26, 0.11, 0.18, 0.012) + box(BRASS, 0.27, 0.012, 0.19).at(y=0.08)
    return case + box(BRASS, 0.04, 0.04, 0.01).at(y=0.045, z=0.092)


def music_box_bird() -> Shape:
    bird = ball(BRASS, 0.035).scaled(1.4).at(y=0.07) + ball(BRASS, 0.022).at(0.045, 0.11) + drum(BRASS, 0.005, 0.05, 5)
    beak = tube(BRASS, [(0.06, 0.11, 0), (0.09, 0.11, 0)], [0.008, 0.001], 4)
    return bird + beak + tube(BRASS, [(-0.03, 0.08, 0), (-0.11, 0.12, 0)], [0.016, 0.006], 4)
