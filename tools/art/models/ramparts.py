"""The courtyard's walls and gates, and the castle beyond them. Whatever is on a wall faces +Z from the wall's face."""

import numpy as np

from .ornaments import crown_badge, diamond, sector, star, stroke
from .palette import (
    ASHLAR,
    BLUE_GLASS,
    CREAM,
    DARK_LEAF,
    DARK_WOOD,
    DISTANT,
    GOLD,
    GOLD_GLASS,
    INK,
    IRON,
    LEAF,
    MARBLE,
    ROYAL,
    SLATE,
    STONE,
    TEAL,
    WOOD,
    Paint,
)
from .seal import keep_device
from .shapes import Shape, ball, box, drum, join, lathe, lump, slab, symmetric, tube
from .space import arc, circle


def arched(paint: Paint, width: float, height: float, depth: float) -> Shape:
    """A round-headed panel that stands on the origin."""
    head = [(x, y + height - width / 2) for x, y in arc(width / 2, 0, 180, 9)]
    return slab(paint, [(width / 2, 0), *head, (-width / 2, 0)], depth)


def archivolt(width: float, spring: float, thickness: float, depth: float) -> Shape:
    """Jambs and wedge stones round an opening whose curve starts at the height `spring`."""
    half, count = width / 2, 9
    wedges = join(
        sector(
            STONE if n % 2 else MARBLE,
            half,
            half + thickness * (1.3 if n == 4 else 1),
            20 * n + 0.4,
            20 * n + 19.6,
            depth,
        )
        for n in range(count)
    )
    course = spring / 4
    jamb = join(
        box(MARBLE if n % 2 == 0 else STONE, thickness, course, depth, 0.04).at(
            half + thickness / 2, course * n, depth / 2
        )
        for n in range(4)
    )
    return wedges.at(y=spring) + jamb.paired()


def merlons(paint: Paint, length: float, count: int, depth: float) -> Shape:
    pitch = length / count
    return join(box(paint, 0.58 * pitch, 1, depth, 0.07).at(pitch * (n + 0.5) - length / 2) for n in range(count))


def battlement() -> Shape:
    """5.5 m of parapet on corbels. The origin is on the wall's top edge."""
    corbel = box(STONE, 0.36, 0.5, 0.5, 0.08).at(y=-0.85)
    corbels = join(corbel.at(x) for x in np.linspace(-2.2, 2.2, 5))
    return corbels + box(MARBLE, 5.5, 0.42, 0.9, 0.06).at(y=-0.4, z=-0.1) + merlons(ASHLAR, 5.5, 3, 0.7).at(z=-0.05)


def wall_bay() -> Shape:
    """A blind arch under a window, 5.5 m wide."""
    pilaster = box(STONE, 0.4, 8.2, 0.3, 0.05).at(2.55) + box(MARBLE, 0.5, 0.3, 0.4, 0.05).at(2.5, 5.2)
    courses = box(STONE, 5.5, 0.6, 0.36, 0.06) + box(MARBLE, 5.5, 0.18, 0.24, 0.04).at(y=5.26)
    recess = arched(DISTANT, 3, 4.3, 0.03) + archivolt(3, 2.8, 0.36, 0.12)
    window = arched(MARBLE, 1, 1.7, 0.06) + arched(INK, 0.7, 1.42, 0.08).at(y=0.14)
    return pilaster.paired() + courses + recess + window.at(y=6)


def bay_window_lit() -> Shape:
    """Over the dark window of a `wall_bay`."""
    return (arched(GOLD_GLASS, 0.7, 1.42, 0.1) + box(IRON, 0.06, 1.42, 0.24) + box(IRON, 0.7, 0.06, 0.24).at(y=0.8)).at(
        y=6.14
    )


def tower(paint: Paint, radius: float, height: float) -> Shape:
    shaft = lathe(
        paint, [(radius, 0), (radius, height - 1.6), (radius * 1.2, height - 0.9), (radius * 1.2, height)], 12
    )
    spire = [(1.38, 0), (0.85, 0.8), (0.35, 2.1), (0, 3.2)]
    roof = lathe(SLATE, [(radius * out, height + radius * up) for out, up in spire], 12)
    pane = arched(GOLD_GLASS, 0.24 * radius, 0.55 * radius, 0.1).at(z=0.96 * radius)
    rows = range(int(height / (3.2 * radius)))
    panes = join(pane.at(y=height - 2 - radius * (0.9 + 2.2 * row)).round_y(3).turned(y=60 * row) for row in rows)
    return shaft + roof + panes + ball(GOLD, 0.1 * radius, 6).at(y=height + 3.2 * radius)


def wall_tower(shaft: Paint = ASHLAR) -> Shape:
    courses = join(drum(STONE, 2.08, 0.25, 12, 0.05).at(y=y) for y in (2.7, 5.2, 8.4))
    return tower(shaft, 2, 13) + courses + drum(STONE, 2.15, 0.7, 12, 0.12) + drum(MARBLE, 2.5, 0.25, 12).at(y=12.1)


def postern_front() -> Shape:
    """Round the same opening as a gate's, and plain, so that nobody takes it for the way in."""
    return archivolt(4, 3.4, 0.45, 0.12) + slab(SLATE, arc(2, 33.4, 146.6, 7), 0.06).at(y=3.4)


def gate_front() -> Shape:
    """Round an opening 4 m wide and 4.5 m high: a raised portcullis, and the Keep's device."""
    frame = archivolt(4, 3.4, 0.7, 0.22) + slab(ROYAL, arc(2, 33.4, 146.6, 7), 0.06).at(y=3.4)
    bar = box(IRON, 0.1, 0.9, 0.1).at(y=4) + lathe(IRON, [(0, 3.72), (0.1, 4)], 4)
    grate = join(bar.at(x) for x in np.linspace(-1.75, 1.75, 8)) + box(IRON, 4, 0.12, 0.14).at(y=4.3)
    shield = slab(GOLD, symmetric([(0, -1.2), (0.8, -0.55), (0.95, 0.9)]), 0.14)
    shield += slab(BLUE_GLASS, symmetric([(0, -1.04), (0.68, -0.48), (0.81, 0.77)]), 0.17)
    return frame + grate.at(z=-0.2) + (shield + keep_device(GOLD_GLASS, 0.08).sized(2.9).at(y=0.05)).at(y=7.6)


def ivy() -> Shape:
    """Climbs 5 m from the origin."""
    dice = np.random.default_rng(7)
    plant = Shape()
    for lean, height in ((-0.9, 3.4), (0.1, 5.0), (0.9, 4.0)):
        stem = [(lean * t + 0.2 * float(np.sin(7 * t + lean)), height * t) for t in np.linspace(0, 1, 9)]
        plant += stroke(DARK_WOOD, stem, 0.06, 0.2)
        for x, y in stem[1:] * 3:
            leaf = diamond(LEAF if dice.random() < 0.5 else DARK_LEAF, 0.45, 0.55, 0.07, 0.8).turned(
                z=dice.uniform(-70, 70)
            )
            plant += leaf.at(x + dice.uniform(-0.35, 0.35), y + dice.uniform(-0.3, 0.3), dice.uniform(0.18, 0.24))
    return plant


def wing_arch(field: Paint, device: Shape) -> Shape:
    """Round an opening 4 m wide and 4.5 m high."""
    medal = slab(GOLD, circle(1.05, 16), 0.26) + slab(field, circle(0.92, 16), 0.29) + device.at(z=0.29)
    return archivolt(4, 3.2, 0.7, 0.24) + slab(field, arc(2, 38, 142, 7), 0.03).at(y=3.2) + medal.at(y=7)


def gardens_arch() -> Shape:
    """Wreathed in leaves, under a leaf."""
    leaf = slab(CREAM, symmetric([(0, -0.45), (0.38, -0.2), (0.38, 0.2), (0, 0.7)]), 0.05)
    leaf += stroke(DARK_LEAF, [(0, -0.7), (0, 0.4)], 0.07, 0.07) + stroke(
        DARK_LEAF, [(-0.22, 0.1), (0, -0.15), (0.22, 0.1)], 0.06, 0.07
    )
    wreath = join(lump(LEAF, 0.5, n).scaled(z=0.5).at(x, 3.2 + y, 0.2) for n, (x, y) in enumerate(arc(2.3, 15, 165, 6)))
    return wing_arch(DARK_LEAF, leaf.turned(z=-25)) + wreath


def pasture_arch() -> Shape:
    """Under a sheep."""
    sheep = slab(CREAM, circle(0.2, 8), 0.05).at(0.26).round_z(7).scaled(1.15, 0.8) + slab(CREAM, circle(0.25, 8), 0.05)
    sheep += slab(INK, circle(0.18, 6), 0.07).at(0.52, 0.18) + box(INK, 0.09, 0.3, 0.06).at(0.22, -0.58).paired()
    return wing_arch(WOOD, sheep.at(-0.05, 0.05))


def skyway_arch() -> Shape:
    """Under a pair of wings."""
    feathers = join(
        diamond(CREAM, 0.2, 0.75 - 0.1 * n, 0.05).at(y=0.42 - 0.05 * n).turned(z=-50 - 24 * n) for n in range(4)
    )
    return wing_arch(TEAL, feathers.at(0.06, -0.05).paired() + star(GOLD, 0.22, 0.1, 4, 0.08))


def hall(width: float, height: float, depth: float) -> Shape:
    gable = slab(SLATE, symmetric([(depth / 2 + 0.6, 0), (0, depth * 0.6)]), width + 1).at(z=-width / 2 - 0.5)
    pane = arched(GOLD_GLASS, 0.7, 1.6, 0.1).at(y=height - 3, z=depth / 2)
    panes = join(pane.at(x) for x in np.linspace(2 - width / 2, width / 2 - 2, int(width / 3.5)))
    return box(DISTANT, width, height, depth) + gable.turned(y=90).at(y=height) + panes.front_and_back()


def far_keep() -> Shape:
    body = box(DISTANT, 24, 34, 18) + box(ASHLAR, 25, 1, 19).at(y=33) + merlons(ASHLAR, 24, 10, 1).at(y=34, z=9)
    pane = arched(GOLD_GLASS, 1, 2.4, 0.1)
    body += join(pane.at(x, y, 9) for x, y in ((-7, 27), (7, 27), (-7, 21), (3.5, 21), (-3.5, 27), (3.5, 27)))
    spire = tower(DISTANT, 4.6, 52) + crown_badge(GOLD, 4, 0.4).at(y=39, z=4.6)
    turrets = tower(DISTANT, 2.8, 39).at(12, 0, 9).paired() + tower(DISTANT, 2.2, 46).at(-7, 0, -5)
    return body + spire + turrets + hall(16, 24, 10).at(21).paired() + tower(DISTANT, 2.6, 30).at(30, 0, 3).paired()


def far_halls() -> Shape:
    halls = hall(20, 19, 10) + hall(12, 15, 8).at(17, 0, 3)
    return (
        halls
        + tower(DISTANT, 3, 29).at(-12, 0, 3)
        + tower(DISTANT, 1.8, 24).at(10, 0, 6)
        + tower(DISTANT, 2.2, 19).at(25, 0, 4)
    )


def rope() -> Shape:
    """Hangs 7.5 m from a grappling hook at the origin."""
    hook = tube(IRON, [(0, 0, 0), (0, 0.4, 0), (0, 0.42, 0.2), (0, 0.22, 0.3)], 0.035, 4).round_y(3)
    line = [(0.06 * float(np.sin(drop)), -drop, 0.0) for drop in np.linspace(0, 7.5, 12)]
    return hook + tube(CREAM, line, 0.035, 5) + join(ball(CREAM, 0.07, 4).at(*knot) for knot in line[1:])
