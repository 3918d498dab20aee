"""What the Keep is built of. Whatever is on a wall faces +Z, and stands out so little that the camera stays clear."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..ornaments import diamond
from ..palette import Paint
from ..shapes import Shape, box, drum, join, lathe, loft, lump, slab, tube
from ..space import Vector
from .paints import BEAM, FIRE, IRON, PALE, SPIKE, YEW

Span = tuple[float, float]
RELIEF = 0.16


def cuboid(paint: Paint, x: Span, y: Span, z: Span) -> Shape:
    return box(paint, x[1] - x[0], y[1] - y[0], z[1] - z[0]).at(sum(x) / 2, y[0], sum(z) / 2)


def beam(paint: Paint, start: Vector, end: Vector, width: float) -> Shape:
    return tube(paint, [start, end], width / 2**0.5, 4)


def steps(first: float, last: float, count: int) -> list[float]:
    return [float(value) for value in np.linspace(first, last, count)]


@dataclass(frozen=True)
class Room:
    """The faces of a box. South is the side of least Z, and east that of least X."""

    x: Span
    z: Span
    is_seen_from_outside: bool = False

    def on(self, side: str, shape: Shape, alongs: Iterable[float], y: float) -> Shape:
        """At each of these values of X or Z along a wall."""
        yaw = {"south": 0, "north": 180, "east": 90, "west": -90}[side] + 180 * self.is_seen_from_outside
        turned = shape.turned(y=yaw)
        if side in ("south", "north"):
            return join(turned.at(along, y, self.z[side == "north"]) for along in alongs)
        return join(turned.at(self.x[side == "west"], y, along) for along in alongs)

    def sides(self) -> list[tuple[str, Span]]:
        return [("south", self.x), ("north", self.x), ("east", self.z), ("west", self.z)]

    def course(self, paint: Paint, y: float, height: float, depth: float = RELIEF) -> Shape:
        """A band right round it."""
        spare = 2 * depth * self.is_seen_from_outside
        return join(
            self.on(side, panel(paint, end - start + spare - 0.002, height, depth), [(start + end) / 2], y)
            for side, (start, end) in self.sides()
        )

    def all_round(self, shape: Shape, pitch: float, y: float, inset: float = 0.0) -> Shape:
        """Evenly along each wall, about `pitch` apart."""
        return join(
            self.on(side, shape, middles(start + inset, end - inset, pitch), y) for side, (start, end) in self.sides()
        )


def middles(start: float, end: float, pitch: float) -> list[float]:
    edges = steps(start, end, max(round((end - start) / pitch), 1) + 1)
    return [(left + right) / 2 for left, right in pairwise(edges)]


def panel(paint: Paint, width: float, height: float, depth: float = RELIEF) -> Shape:
    return cuboid(paint, (-width / 2, width / 2), (0, height), (0, depth))


def arch_line(span: float, rise: float) -> list[tuple[float, float]]:
    """From right to left. One that is higher than a half circle is pointed."""
    last = 90 if rise <= span / 2 else 62
    turns = np.radians(steps(0, last, 6))
    across, up = (np.cos(turns) - np.cos(turns[-1])) / (1 - np.cos(turns[-1])), np.sin(turns) / np.sin(turns[-1])
    half = [(float(x) * span / 2, float(y) * rise) for x, y in zip(across, up, strict=True)]
    return half + [(-x, y) for x, y in half[-2::-1]]


def rib(paint: Paint, span: float, rise: float, thickness: float, depth: float) -> Shape:
    """An arch whose inner curve has this span, from Z = 0 to `depth`."""
    curves = zip(arch_line(span, rise), arch_line(span + 2 * thickness, rise + thickness), strict=True)
    return loft(paint, [[(*inner, 0), (*outer, 0), (*outer, depth), (*inner, depth)] for inner, outer in curves])


def spandrels(paint: Paint, span: float, rise: float, top: float, depth: float) -> Shape:
    """The wall over an arch, up to `top`, centred on Z = 0."""
    near, far = -depth / 2, depth / 2
    return loft(paint, [[(x, y, near), (x, top, near), (x, top, far), (x, y, far)] for x, y in arch_line(span, rise)])


def arched_panel(paint: Paint, width: float, height: float, rise: float, depth: float) -> Shape:
    head = [(x, y + height - rise) for x, y in arch_line(width, rise)]
    return slab(paint, [(width / 2, 0), *head, (-width / 2, 0)], depth)


def blind_arch(paint: Paint, width: float, height: float, rise: float, depth: float = RELIEF) -> Shape:
    """One bay of an arcade, as wide as its pitch."""
    post, spring = min(0.11 * width, 0.34), height - rise
    jamb = panel(paint, post, spring, depth) + panel(paint, post * 1.0, 0.1 * width, depth + 0.04).at(
        y=spring - 0.1 * width
    )
    return jamb.at((width - post) / 2).paired() + rib(paint, width - 2 * post, rise - post, post, depth).at(y=spring)


def window(pane: Paint, frame: Paint, width: float, height: float) -> Shape:
    """A lancet with two lights, standing on its sill."""
    rise = 0.75 * width
    stone = blind_arch(frame, width * 1.26, height + 0.13 * width, rise + 0.13 * width)
    stone += panel(frame, width * 1.5, 0.25, RELIEF + 0.06).at(y=-0.25) + panel(frame, 0.06 * width, height - rise, 0.1)
    stone += rib(frame, width * 0.44, rise * 0.5, 0.05 * width, 0.1).at(width / 4, height - rise).paired()
    bars = join(panel(IRON, width, 0.05, 0.07).at(y=y) for y in steps(0, height - rise, 5)[1:])
    return arched_panel(pane, width, height, rise, 0.04) + stone + bars


def corbel(paint: Paint, width: float, height: float, depth: float) -> Shape:
    """Three stones, each further out than the one below. It hangs from the origin."""
    return join(
        panel(paint, width, height / 3, depth * (3 - stone) / 3).at(y=-height * (stone + 1) / 3) for stone in range(3)
    )


def base_and_capital(paint: Paint, radius: float, height: float) -> Shape:
    """For a column that is a `pillar`."""
    foot = [(radius * 1.32, 0), (radius * 1.32, 0.35), (radius * 1.12, 0.5), (radius * 1.16, 0.65), (radius, 0.75)]
    head = [(radius, -1.0), (radius * 1.15, -0.92), (radius * 1.05, -0.8), (radius * 1.5, -0.25), (radius * 1.5, 0)]
    return lathe(paint, foot, 8) + lathe(paint, head, 8).at(y=height)


def framing(width: float, height: float, depth: float = 0.1) -> Shape:
    """One bay of posts and crossed braces."""
    posts = panel(BEAM, 0.2, height, depth + 0.04).at(width / 2 - 0.1).paired()
    brace = slab(BEAM, [(-width / 2, 0), (0.3 - width / 2, 0), (width / 2, height), (width / 2 - 0.3, height)], depth)
    return posts + panel(BEAM, width, 0.3, depth + 0.02) + brace + brace.scaled(x=-1, z=0.8)


def framed(room: Room, y: Span, pitch: float = 3.0) -> Shape:
    """Framing over every face of a box."""
    storeys = steps(*y, max(round((y[1] - y[0]) / pitch), 1) + 1)
    whole = Shape()
    for side, (start, end) in room.sides():
        alongs = middles(start, end, pitch)
        bay = framing((end - start) / len(alongs) - 0.004, storeys[1] - storeys[0])
        whole += join(room.on(side, bay, alongs, level) for level in storeys[:-1])
    return whole


def arcaded(paint: Paint, room: Room, y: Span, pitch: float, is_pointed: bool = True) -> Shape:
    """A blind arcade over every face of a box, on a plinth."""
    whole = room.course(paint, y[0], 0.3, 0.13)
    for side, (start, end) in room.sides():
        alongs = middles(start, end, pitch)
        width = (end - start) / len(alongs) - 0.004
        bay = blind_arch(paint, width, y[1] - y[0], width * (0.72 if is_pointed else 0.5), 0.08)
        whole += room.on(side, bay, alongs, y[0])
    return whole


def chain(top: Vector, bottom: Vector) -> Shape:
    return tube(IRON, [top, bottom], 0.04, 4)


def fire(height: float) -> Shape:
    tongue = lathe(FIRE, [(0.1, 0), (0.26, 0.22), (0.16, 0.55), (0, 1)], 5)
    return (tongue + tongue.sized(0.6).turned(z=-18).at(0.16).round_y(3)).sized(height)


def taper(height: float) -> Shape:
    return drum(PALE, 0.06, height, 5) + lathe(FIRE, [(0.02, 0), (0.07, 0.08), (0, 0.28)], 4).at(y=height)


def spikes(x: Span, y: float, z: Span, height: float) -> Shape:
    spike = lathe(SPIKE, [(0.16 * height, 0), (0.05 * height, 0.45 * height), (0, height)], 4)
    return join(spike.at(a, y, b) for a in middles(*x, 0.85 * height) for b in middles(*z, 0.85 * height))


def ivy(width: float, height: float, seed: int) -> Shape:
    """It narrows as it climbs."""
    dice = np.random.default_rng(seed)
    plant = Shape()
    for number in range(int(width * height / 1.3)):
        up = dice.random() ** 1.4
        clump = lump(YEW, dice.uniform(0.55, 1) * (1.1 - 0.5 * up), seed + number, 6).scaled(z=0.17)
        plant += clump.at(dice.uniform(-0.5, 0.5) * width * (1 - 0.7 * up) + 0.6 * np.sin(5 * up + seed), up * height)
    return plant


def hanging(cloth: Paint, figure: Paint, width: float, height: float) -> Shape:
    """A tapestry, from its rod down."""
    lozenges = join(
        diamond(figure, 0.7, 1.0, 0.09).at(x, -y)
        for row, y in enumerate(middles(0.6, height - 0.6, 1.0))
        for x in middles(-width / 2 + 0.5, width / 2 - 0.5, 0.9)[row % 2 :: 2]
    )
    border = panel(figure, 0.14, height, 0.09).at(width / 2 - 0.2, -height).paired()
    fringe = join(diamond(cloth, 0.6, 0.9, 0.05).at(x, -height) for x in middles(-width / 2, width / 2, 0.6))
    rod = panel(BEAM, width + 0.6, 0.2).at(y=-0.05)
    return panel(cloth, width, height, 0.06).at(y=-height) + lozenges + border + fringe + rod


def cask(radius: float, length: float) -> Shape:
    """On its side, along Z, resting on the origin."""
    belly = [(0.8 * radius, -length / 2), (radius, -length / 6), (radius, length / 6), (0.8 * radius, length / 2)]
    hoops = join(drum(IRON, radius * 0.92, 0.07 * length, 10).at(y=(end - 0.035) * length) for end in (-0.36, 0.36))
    return (lathe(BEAM, belly, 10) + hoops).turned(x=90).at(y=radius)
