"""The royal seal, 1 m in radius. A quarter is its upper right, faces +Z and is centred on the origin."""

from .ornaments import crown_badge, gem, sector, stroke
from .palette import BLUE_GLASS, GOLD, INK, PEARL, ROYAL, TREASURE, Paint
from .shapes import Shape, ball, box, join, slab
from .space import arc

# From the middle of the seal to the origin of a quarter, along both X and Y.
MIDDLE = 0.45


def quarter(paint: Paint, inset: float, depth: float) -> Shape:
    radius = 1 - inset
    rim = [(max(x, inset), max(y, inset)) for x, y in arc(radius, 90 * inset, 90 - 90 * inset, 9)]
    return slab(paint, [(inset, inset), *rim], depth)


def keep_device(paint: Paint, depth: float) -> Shape:
    """A tower with three merlons."""
    tower = box(paint, 0.22, 0.26, depth) + box(paint, 0.32, 0.08, depth).at(y=0.24) + box(paint, 0.3, 0.05, depth)
    return (tower + join(box(paint, 0.075, 0.08, depth).at(x, 0.32) for x in (-0.122, 0, 0.122))).at(
        y=-0.2, z=depth / 2
    )


def placed(face: Shape, device: Shape, turn: float) -> Shape:
    """Turned about Z into another quarter's place, with its device still upright."""
    return (face + device.turned(z=-turn).at(0.41, 0.42)).at(-MIDDLE, -MIDDLE).turned(z=turn)


def piece(field: Paint, jewel: Paint, device: Shape, turn: float = 0) -> Shape:
    face = quarter(TREASURE, 0.015, 0.07) + quarter(field, 0.09, 0.085) + sector(TREASURE, 0.84, 0.985, 1, 89, 0.11)
    face += sector(TREASURE, 0.03, 0.26, 4, 86, 0.11) + gem(jewel, 0.07).turned(x=90).at(0.115, 0.115, 0.12)
    face += join(ball(PEARL, 0.04, 4).at(x, y, 0.11) for x, y in arc(0.91, 9, 81, 6))
    return placed(face, device, turn).front_and_back()


def seal_quarter() -> Shape:
    return piece(ROYAL, BLUE_GLASS, keep_device(TREASURE, 0.12) + box(INK, 0.07, 0.13, 0.02).at(0, -0.2, 0.12))


def empty_bed(glow: Paint, device: Shape, turn: float = 0) -> Shape:
    """A dark bed with a glowing edge, in the shape of the piece that it lacks."""
    edge = stroke(glow, [(0.04, 0.04), *arc(0.96, 2.5, 87.5, 9), (0.04, 0.04)], 0.045, 0.05)
    return placed(quarter(INK, 0.0, 0.02) + edge, device, turn)


def seal_socket() -> Shape:
    return empty_bed(BLUE_GLASS, keep_device(BLUE_GLASS, 0.04))


def seal_mount() -> Shape:
    """The ring that holds all four quarters, centred on the seal."""
    ring = sector(GOLD, 1, 1.14, 0, 360, 0.2) + sector(INK, 0.01, 1.02, 0, 360, 0.02)
    return ring + crown_badge(GOLD, 0.75, 0.16).at(y=1.42)
