"""The sheep and the dog, in parts that turn about their joints. Each faces +Z, with its origin between its feet."""

from dataclasses import dataclass

import numpy as np

from ..glb import Glb, rigid_model
from ..palette import Paint
from ..shapes import Shape, ball, join, lathe, loft, lump, torus, tube
from ..space import circle
from .paints import COLLAR, SOOT, WOOL

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Part:
    joint: Point
    shape: Shape


def jointed(trunk: Shape, parts: dict[str, Part]) -> Glb:
    """`Body` is the trunk, and the parts are its children. Their shapes are given where they lie in the animal."""
    glb = rigid_model({"Body": trunk} | {name: part.shape.at(*np.negative(part.joint)) for name, part in parts.items()})
    body, *children = glb.lists["nodes"]
    body["children"] = list(range(1, len(parts) + 1))
    for node, part in zip(children, parts.values(), strict=True):
        node["translation"] = part.joint
    return glb


def legs(front: Shape, hind: Shape, hip: Point) -> dict[str, Part]:
    x, y, z = hip
    return {
        f"{end} {side} leg": Part((across, y, along), leg.at(across, 0, along))
        for end, leg, along in (("Front", front, z), ("Hind", hind, -z))
        for side, across in (("left", x), ("right", -x))
    }


def barrel(paint: Paint, stations: list[tuple[float, float, float, float]]) -> Shape:
    """Lies along Z. A station is its Z, the height of its middle, and half its width and height."""
    return loft(paint, [[(wide * u, y + tall * v, z) for u, v in circle(1, 8)] for z, y, wide, tall in stations])


def eyes(x: float, y: float, z: float, radius: float) -> Shape:
    pupil = ball(SOOT, 0.58 * radius, 6).at(0.42 * radius, 0, 0.45 * radius)
    return (ball(WOOL, radius, 6) + pupil).at(x, y, z).paired()


def fleece() -> Shape:
    wool = ball(WOOL, 1, 8).scaled(0.3, 0.27, 0.42).at(y=0.56, z=-0.04)
    for row, (z, reach, count) in enumerate([(-0.33, 0.13, 5), (-0.14, 0.2, 7), (0.07, 0.2, 7), (0.25, 0.13, 5)]):
        curls = (
            lump(WOOL, 0.16, 7 * row + n, 6).at(y=reach).turned(z=360 * (n + row / 2) / count) for n in range(count)
        )
        wool += join(curls).scaled(y=0.88).at(y=0.58, z=z)
    return wool.at(y=-0.58).scaled(1.18, 1.08).at(y=0.56)


def sheep_head() -> Shape:
    skull = [(0.38, 0.73, 0.07, 0.08), (0.46, 0.73, 0.135, 0.135), (0.57, 0.69, 0.125, 0.125)]
    face = barrel(SOOT, [*skull, (0.67, 0.62, 0.1, 0.092), (0.72, 0.595, 0.065, 0.058)])
    ear = tube(SOOT, [(0.09, 0.78, 0.46), (0.2, 0.77, 0.47), (0.31, 0.71, 0.48)], [0.025, 0.055, 0.015], 5)
    ruff = lump(WOOL, 0.18, 3, 6).at(y=0.65, z=0.33)
    topknot = lump(WOOL, 0.1, 5, 6).at(y=0.85, z=0.46) + lump(WOOL, 0.07, 6, 5).at(0.07, 0.83, 0.42).paired()
    return face + ear.paired() + ruff + topknot + eyes(0.083, 0.757, 0.565, 0.049)


def sheep() -> Glb:
    leg = lathe(SOOT, [(0.058, 0), (0.052, 0.06), (0.04, 0.08), (0.046, 0.22), (0.068, 0.42)], 6)
    head = Part((0, 0.48, 0.2), sheep_head())
    tail = Part((0, 0.68, -0.45), lump(WOOL, 0.085, 2, 6).scaled(y=1.3).turned(x=30).at(y=0.63, z=-0.53))
    return jointed(fleece(), {"Head": head, "Tail": tail} | legs(leg, leg, (0.15, 0.4, 0.22)))


def dog_trunk() -> Shape:
    rump = [(-0.38, 0.47, 0.05, 0.06), (-0.3, 0.46, 0.13, 0.13), (-0.12, 0.47, 0.12, 0.115)]
    coat = barrel(SOOT, [*rump, (0.06, 0.45, 0.15, 0.155), (0.15, 0.45, 0.155, 0.17)])
    shawl = barrel(WOOL, [(0.15, 0.45, 0.16, 0.175), (0.27, 0.46, 0.15, 0.17), (0.36, 0.47, 0.07, 0.09)])
    return coat + shawl + tube(WOOL, [(0, 0.47, 0.29), (0, 0.36, 0.31), (0, 0.24, 0.26)], [0.09, 0.085, 0], 5)


def dog_head() -> Shape:
    neck = tube(WOOL, [(0, 0.47, 0.24), (0, 0.66, 0.42)], [0.12, 0.095], 8)
    collar = torus(COLLAR, 0.112, 0.032, 8, 4).turned(x=43).at(y=0.585, z=0.345)
    skull = [(0.33, 0.71, 0.06, 0.06), (0.4, 0.71, 0.125, 0.115), (0.5, 0.7, 0.12, 0.11), (0.57, 0.67, 0.07, 0.07)]
    muzzle = barrel(WOOL, [(0.5, 0.65, 0.085, 0.07), (0.62, 0.635, 0.058, 0.055), (0.71, 0.625, 0.04, 0.038)])
    blaze = tube(
        WOOL, [(0, 0.805, 0.42), (0, 0.79, 0.505), (0, 0.72, 0.57), (0, 0.66, 0.64)], [0.015, 0.024, 0.028, 0.03]
    )
    ear = tube(SOOT, [(0.075, 0.77, 0.41), (0.115, 0.88, 0.41), (0.14, 0.915, 0.47)], [0.06, 0.042, 0], 4)
    nose = ball(SOOT, 0.032, 6).at(y=0.648, z=0.715)
    return neck + collar + barrel(SOOT, skull) + muzzle + blaze + ear.paired() + nose + eyes(0.066, 0.735, 0.52, 0.031)


def dog() -> Glb:
    paw = ball(WOOL, 0.052, 6).scaled(1, 0.75, 1.3).at(y=0.038, z=0.02)
    front = paw + lathe(WOOL, [(0.036, 0.03), (0.042, 0.24)], 6) + lathe(SOOT, [(0.044, 0.24), (0.066, 0.44)], 6)
    hind = paw + tube(WOOL, [(0, 0.03, 0), (0, 0.17, -0.05)], 0.037)
    hind += tube(SOOT, [(0, 0.15, -0.055), (0, 0.31, 0.01), (0, 0.48, 0)], [0.04, 0.078, 0.07])
    brush = tube(SOOT, [(0, 0.52, -0.33), (0, 0.48, -0.48), (0, 0.5, -0.61)], [0.035, 0.068, 0.07])
    brush += tube(WOOL, [(0, 0.498, -0.605), (0, 0.54, -0.69), (0, 0.63, -0.75)], [0.07, 0.055, 0])
    parts = {"Head": Part((0, 0.44, 0.2), dog_head()), "Tail": Part((0, 0.52, -0.33), brush)}
    return jointed(dog_trunk(), parts | legs(front, hind, (0.095, 0.42, 0.22)))
