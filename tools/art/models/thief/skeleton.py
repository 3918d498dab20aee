"""Her bones. At rest none is turned, and her limbs hang straight down."""

from dataclasses import dataclass

from ..space import Floats, vector

SIDES = {"left": 1, "right": -1}
SHOULDER, ELBOW, WRIST = 1.05, 0.84, 0.63
HIP, KNEE, ANKLE = 0.66, 0.38, 0.1
ARM_X, LEG_X = 0.17, 0.085
# The cloak's middle runs on into the tail, so that neither can pass through the other.
TRAIN = ("cape_1", "cape_2", "tail_1", "tail_2", "tail_3")


@dataclass(frozen=True)
class Bone:
    parent: str | None
    joint: Floats


def chain(parent: str | None, joints: dict[str, tuple[float, float, float]]) -> dict[str, Bone]:
    parents = [parent, *joints]
    return {name: Bone(above, vector(joint)) for above, (name, joint) in zip(parents, joints.items(), strict=False)}


def arm(side: str) -> tuple[str, ...]:
    return f"{side}_upper_arm", f"{side}_forearm", f"{side}_hand"


def leg(side: str) -> tuple[str, ...]:
    return f"{side}_thigh", f"{side}_shin", f"{side}_foot"


def wing(side: str) -> tuple[str, ...]:
    return f"{side}_wing_1", f"{side}_wing_2", f"{side}_wing_3"


def skeleton() -> dict[str, Bone]:
    """Parents come before their children."""
    bones = chain(None, {"hips": (0, 0.7, 0), "chest": (0, 0.86, 0), "head": (0, 1.16, 0), "hood": (0, 1.42, -0.17)})
    train = [(0, 1.1, -0.12), (0, 0.9, -0.19), (0, 0.7, -0.23), (0, 0.5, -0.27), (0, 0.3, -0.32)]
    bones |= chain("chest", dict(zip(TRAIN, train, strict=True)))
    for side, sign in SIDES.items():
        feathers = [(sign * 0.12, 1.1, -0.1), (sign * 0.22, 0.9, -0.14), (sign * 0.26, 0.7, -0.17)]
        for parent, names, joints in (
            ("chest", arm(side), [(sign * ARM_X, y, 0.01) for y in (SHOULDER, ELBOW, WRIST)]),
            ("hips", leg(side), [(sign * LEG_X, y, 0.0) for y in (HIP, KNEE, ANKLE)]),
            ("chest", wing(side), feathers),
        ):
            bones |= chain(parent, dict(zip(names, joints, strict=True)))
    return bones


BONES = skeleton()
