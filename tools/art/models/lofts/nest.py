"""The roof that the lofts open from, the cage on it, and the towers that she glides between."""

from math import atan2, degrees

import numpy as np

from ..courtyard.passages import gabled_roof
from ..keep.crystals import crystal
from ..keep.paints import BEAM, DRESSED, LIT_PANE, PLASTER
from ..keep.parts import Room, beam, corbel, framing, middles, window
from ..palette import GOLD, INK, TREASURE
from ..ramparts import arched
from ..shapes import Shape, ball, box, join, lathe, torus, tube
from . import plan
from .doors import cup, price_tag


def dovecote() -> Shape:
    """Its front is at the roof's north edge."""
    hole = arched(INK, 0.6, 0.8, 0.14) + box(BEAM, 0.9, 0.1, 0.6)
    holes = join(hole.at(x, 6.5) for x in middles(-13, 13, 1.3))
    timbers = join(framing(1.6, 6).at(x) for x in (-12.1, -6, 0, 6, 12.1)) + box(BEAM, 26.2, 0.3, 0.4).at(y=5.95)
    front = (holes + timbers).turned(y=180).at(z=9)
    return front + gabled_roof(PLASTER, 27, 8, 4.5).at(0, 8, 12) + join(cup().at(x - 2.1, 0, 7.6) for x in plan.DOORS)


def hoops() -> Shape:
    """They lie along a glide from the gangway, and from the top of each throw."""
    starts = [(-20.0, 2.0, -5.0), *((x, y + 16.8, z) for x, y, z in plan.ROOSTS)]
    rings = Shape()
    for start, end in zip(starts, [*plan.ROOSTS, (4, 0, -6)], strict=True):
        way = np.array([end[0] - start[0], 0, end[2] - start[2]])
        length = float(np.linalg.norm(way))
        hoop = torus(TREASURE, 2.4, 0.13, 16, 4).turned(x=90, y=degrees(atan2(way[0], way[2])))
        lead = 8 if start[1] > 2 else 0
        for along in np.arange(lead + 7, length - 5, 9):
            x, y, z = np.array(start) + way * along / length
            rings += hoop.at(x, y - (along - lead) / 3.5, z)
    return rings


def nest() -> Shape:
    walls = Room(plan.NEST.x, (plan.NEST.z[0], 15), is_seen_from_outside=True)
    tower = walls.all_round(corbel(DRESSED, 0.7, 1.5, 0.5), 2, -0.3) + walls.course(DRESSED, -0.35, 0.3, 0.55)
    tower += join(walls.all_round(window(LIT_PANE, DRESSED, 1.4, 3.4), 6, y) for y in (-8, -17))
    profile = [(3, -30), (2.4, -3), (3.2, -1.4), (3.2, 0)]
    roost = lathe(DRESSED, profile, 10) + window(LIT_PANE, DRESSED, 0.9, 2.2).at(0, -7, 2.45).round_y(4)
    struts = join(beam(BEAM, (-13, -4, z), (-17.6, -0.4, z), 0.3) for z in (-6.2, -3.8))
    turret = gabled_roof(PLASTER, 4.6, 6.6, 2.6).at(11.5, 5, -5)
    return tower + dovecote() + join(roost.at(*top) for top in plan.ROOSTS) + struts + turret + hoops()


def cage() -> Shape:
    bar = tube(GOLD, [(1.3, 0, 0), (1.3, 2.2, 0), (1.05, 2.9, 0), (0.5, 3.35, 0), (0, 3.45, 0)], 0.04, 4)
    rings = join(torus(GOLD, 1.3, 0.07, 14, 4).at(y=y) for y in (0.08, 2.2))
    tag = price_tag(20).sized(0.6).at(y=2.3, z=1.4)
    return bar.round_y(14) + rings + ball(TREASURE, 0.2).at(y=3.6) + tag


def glide_crystal() -> Shape:
    return crystal((0xFFFFFF, 0xD8E0F4, 0x7888C8))
