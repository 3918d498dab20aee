"""The courier's flying machine, the drones that hunt it, and what it carries. Each faces +Z."""

from collections.abc import Mapping

import numpy as np

from ..glb import Glb, rigid_model
from ..ornaments import sector, stroke
from ..palette import GLOWING_RED, Paint
from ..shapes import Shape, ball, band, box, drum, join, lathe, loft, slab, torus, tube
from ..space import Vector, arc, circle, quaternion, rotation
from .paints import CANVAS, CASTING, DECKING, FITTINGS, LIVERY, POST_BLUE, SHELL, WAX, WRAPPING

# Its shape about Y, its hub, and the degrees by which its axle leans about X.
Rotor = tuple[Shape, Vector, float]
# Along the hull: Z, half the beam, and the heights of the keel and the gunwale.
STATIONS = [
    (-1.25, 0.36, -0.2, 0.16),
    (-0.8, 0.54, -0.42, 0.1),
    (0.0, 0.6, -0.52, 0.08),
    (0.75, 0.5, -0.44, 0.14),
    (1.25, 0.26, -0.22, 0.26),
    (1.5, 0.05, 0.1, 0.38),
]


def with_rotors(body: Shape, rotors: Mapping[str, Rotor]) -> Glb:
    glb = rigid_model({"Body": body} | {name: shape for name, (shape, _, _) in rotors.items()})
    for node, (_, hub, lean) in zip(glb.lists["nodes"][1:], rotors.values(), strict=True):
        node |= {"translation": list(hub), "rotation": np.round(quaternion(rotation(x=lean)), 6).tolist()}
    return glb


def blades(paint: Paint, radius: float, count: int) -> Shape:
    blade = slab(paint, [(0, -0.06), (0.75, -0.22), (1, -0.1), (1, 0.1), (0.75, 0.22), (0, 0.06)], 0.05)
    return blade.turned(x=72).sized(radius).round_y(count)


def post_horn(paint: Paint, width: float) -> Shape:
    """The courier's device, centred on the origin."""
    coil = sector(paint, 0.14, 0.22, 0, 360, 0.04).at(y=-0.08)
    bell = slab(paint, [(0, 0.06), (0.3, 0.05), (0.5, -0.08), (0.5, 0.34), (0.3, 0.18), (0, 0.14)], 0.04)
    return (coil + bell + stroke(paint, [(0, 0.1), (-0.46, 0.1), (-0.46, 0.16), (-0.46, 0.04)], 0.07, 0.04)).sized(
        width
    )


def hull() -> Shape:
    def rib(z: float, beam: float, keel: float, top: float) -> list[tuple[float, float, float]]:
        half = [(0.25 * beam, keel), (0.85 * beam, 0.6 * keel + 0.4 * top), (beam, top), (0.85 * beam, top)]
        half.append((0.8 * beam, max(top - 0.2, keel + 0.05) if z > 1 else -0.03))
        return [(x, y, z) for x, y in half] + [(-x, y, z) for x, y in reversed(half)]

    rail = tube(CANVAS, [(beam, top, z) for z, beam, _, top in STATIONS], 0.055, 5)
    planks = join(box(POST_BLUE, 0.18, 0.04, 1.85).at(x, -0.04, -0.12) for x in (0.1, 0.3))
    transom = box(LIVERY, 0.72, 0.36, 0.08, 0.02).at(y=-0.18, z=-1.24) + box(CANVAS, 0.84, 0.1, 0.14, 0.03).at(
        0, 0.14, -1.24
    )
    prow = tube(FITTINGS, [(0, 0.2, 1.44), (0, 0.55, 1.54), (0, 0.74, 1.48)], [0.07, 0.06, 0.04])
    skin = loft(LIVERY, [rib(*station) for station in STATIONS])
    return skin + (rail + planks).paired() + transom + prow + ball(FITTINGS, 0.1, 6).at(0, 0.78, 1.45)


def wing() -> Shape:
    duct = band(LIVERY, 0.42, 0.48, 0.16) + torus(FITTINGS, 0.45, 0.04, 12, 4).at(y=0.09)
    duct += box(FITTINGS, 0.9, 0.04, 0.06).at(y=-0.08)
    feather = slab(LIVERY, [(-0.07, 0), (0.07, 0), (0.13, 0.34), (0, 0.5), (-0.13, 0.34)], 0.04).turned(x=-82)
    feathers = join(feather.scaled(z=1.25 - 0.17 * n).at(z=-0.44).turned(y=22 - 24 * n) for n in range(3))
    fin = slab(LIVERY, [(0, 0), (0.5, 0), (0.72, 0.5), (0.42, 0.46)], 0.05)
    fin += stroke(CANVAS, [(0.42, 0.47), (0.7, 0.5)], 0.09, 0.07).at(z=-0.01)
    jet = lathe(FITTINGS, [(0.06, -0.5), (0.13, -0.35), (0.13, -0.1), (0.09, 0), (0.15, 0.14)])
    jet += drum(CANVAS, 0.11, 0.15)
    tail = fin.turned(y=90).turned(z=-38).at(0.42, 0.12, -0.68) + jet.turned(x=-90).at(0.52, -0.1, -1.1)
    return (duct + feathers).at(1.04, 0.2, 0.1) + tail


def craft() -> Glb:
    """She stands on the origin."""
    tiller = tube(FITTINGS, [(0, 0, 0.62), (0, 0.6, 0.56), (0, 0.88, 0.4)], 0.04)
    tiller += tube(DECKING, [(-0.32, 0.9, 0.34), (0, 0.88, 0.4), (0.32, 0.9, 0.34)], 0.04)
    barrels = drum(FITTINGS, 0.026, 0.6, 5).at(0.055).round_y(5) + drum(LIVERY, 0.1, 0.06).at(y=0.46)
    hook = tube(FITTINGS, [(0, -0.45, 0), *((0, y - 0.73, z) for z, y in arc(0.11, 90, 350, 7))], 0.035, 5)
    body = hull() + wing().paired() + tiller + barrels.turned(x=90).at(0, 0.1, 1.2) + hook
    body += post_horn(FITTINGS, 0.5).turned(x=-90).turned(y=180).at(0, 0.005, -0.72)
    fan = blades(CANVAS, 0.39, 3) + ball(FITTINGS, 0.08, 6)
    key = drum(FITTINGS, 0.04, 0.2, 6) + torus(FITTINGS, 0.1, 0.04, 8, 4).turned(x=90).at(0.13, 0.2).paired()
    rotors: dict[str, Rotor] = {"Rotor left": (fan, (1.04, 0.23, 0.1), 0), "Rotor right": (fan, (-1.04, 0.23, 0.1), 0)}
    return with_rotors(body, rotors | {"Rotor key": (key, (0, 0.03, -1.22), -90)})


def drone() -> Glb:
    """A hornet with one eye."""
    rings = [(0.2, 0.15), (0.42, 0.35), (0.48, 0.52), (0.45, 0.7), (0.34, 0.86), (0.14, 1.02), (0, 1.3)]
    belly = join(lathe(CASTING if n % 2 else SHELL, rings[n : n + 2]) for n in range(6)).turned(x=-112)
    head = lathe(CASTING, [(0.25, 0.3), (0.42, 0.5), (0.42, 0.72), (0.36, 0.8)]).turned(x=90)
    eye = ball(GLOWING_RED, 0.32).at(z=0.74)
    feeler = tube(SHELL, [(0.16, 0.35, 0.6), (0.26, 0.66, 0.72), (0.4, 0.72, 1)], [0.05, 0.04, 0.02], 4)
    leg = tube(CASTING, [(0.25, -0.25, 0), (0.52, -0.45, 0.1), (0.36, -0.78, 0.2)], [0.07, 0.06, 0.02], 4)
    arm = tube(CASTING, [(0.25, 0.2, 0), (0.68, 0.3, 0), (0.68, 0.46, 0)], 0.07, 5)
    guard = band(SHELL, 0.39, 0.46, 0.2, 10).at(0.68, 0.44)
    gun = drum(CASTING, 0.08, 0.6, 6).turned(x=90).at(0, -0.46, 0.35)
    body = ball(SHELL, 0.5) + belly + head + eye + gun + (feeler + leg + leg.at(z=0.3) + arm + guard).paired()
    fan = blades(CASTING, 0.37, 4)
    return with_rotors(body, {"Rotor left": (fan, (0.68, 0.5, 0), 0), "Rotor right": (fan, (-0.68, 0.5, 0), 0)})


def parcel() -> Shape:
    ribbon = box(LIVERY, 0.24, 0.83, 0.83, 0.04).at(y=-0.415)
    bow = torus(LIVERY, 0.09, 0.03, 6, 4).turned(x=90).at(0.11, 0.46).paired().turned(y=45)
    seal = slab(WAX, circle(0.19, 9), 0.06, 0.2).at(z=0.4).front_and_back()
    return box(WRAPPING, 0.8, 0.8, 0.8, 0.05).at(y=-0.4) + ribbon + ribbon.turned(y=90) + bow + seal
