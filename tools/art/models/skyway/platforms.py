"""Where parcels wait and where they are wanted. Each is 9 m square, on a tower of its own."""

from ..palette import Paint
from ..shapes import Shape, band, box, join, lathe, slab
from ..space import Vector, circle
from . import plan
from .masonry import facing, firm, storeys, unseen
from .paints import GILT, PANE, PLASTER, POST_BLUE, TRIM
from .vehicles import post_horn


def platform(place: Vector, colour: Paint, mark: Shape, sign: Shape) -> Shape:
    x, y, z = place
    deck = box(PANE, 8, 0.6, 8).at(y=-0.6) + box(TRIM, 8.5, 0.6, 0.5).at(0.25, -0.6, 4.25).round_y(4)
    deck += unseen(box(PANE, 9, 0.6, 9).at(y=-0.6)) + firm(lathe(colour, [(4.6, -2.6), (6.3, -1.6), (6.3, -0.6)], 4))
    shaft = storeys(PLASTER, 6.5, y + 2, 6.5, int(y)).at(y=-4 - y)
    return (deck + shaft + facing(mark, (0, 1, 0)) + facing(sign, (0, 0, 1)).at(0, -5.4, 3.25).round_y(4)).at(x, y, z)


def platforms() -> Shape:
    horn = post_horn(POST_BLUE, 1).scaled(6, 6, 1.5).turned(x=-90)
    plate = slab(POST_BLUE, circle(3, 12), 0.35) + post_horn(TRIM, 1).scaled(4.6, 4.6, 14)
    posts = join(platform(place, POST_BLUE, horn, plate) for place in plan.POSTS)
    ring = band(GILT, 2.6, 3.5, 0.12, 20)
    hoop = slab(PANE, circle(2.8, 12), 0.3) + band(GILT, 1.9, 3, 1).turned(x=90)
    return posts + join(platform(place, GILT, ring, hoop) for place in plan.CUSTOMERS.values())
