"""Turns poses into the rotation of every bone."""

from dataclasses import dataclass, replace

import numpy as np

from ..space import Floats, Vector, rotation, unit, vector
from .pose import Motion, Pose, wave
from .skeleton import BONES, SIDES, TRAIN, arm, leg, wing

MIDDLE = vector((0, 0.8, 0))
# Seconds by which each joint of the cloak follows the one above it.
LAG = 0.035


@dataclass(frozen=True)
class Clip:
    seconds: float
    # Of the share of the clip that has passed.
    motion: Motion
    looped: bool = True
    # A whole number, so that a loop closes.
    ripples: int = 1

    def pose(self, time: float) -> Pose:
        phase = time / self.seconds
        return self.motion(phase % 1 if self.looped else min(max(phase, 0), 1))


def offset(bone: str) -> Floats:
    parent = BONES[bone].parent
    return BONES[bone].joint - (BONES[parent].joint if parent else 0)


def chest_turn(pose: Pose) -> Floats:
    return rotation(*pose.pelvis) @ rotation(*pose.chest)


def holding(pose: Pose, left: Vector, right: Vector) -> Pose:
    """Puts her wrists at points measured from the ground below her, with +X outwards for both."""
    chest = BONES["hips"].joint + pose.hips + rotation(*pose.pelvis) @ offset("chest")
    hands = [
        (chest_turn(pose).T @ (vector(point) * (sign, 1, 1) - chest) - offset(arm(side)[0])) * (sign, 1, 1)
        for (side, sign), point in zip(SIDES.items(), (left, right), strict=True)
    ]
    return replace(pose, left_hand=hands[0], right_hand=hands[1])


def bend(bones: tuple[str, ...], reach: Floats, joint_towards: Floats, hinge_sign: int) -> list[Floats]:
    """The turns of a limb's two equal bones that bring its end to `reach`, or as near as it goes."""
    length = float(np.linalg.norm(offset(bones[1])))
    along = unit(reach)
    aside = unit(joint_towards - along * (joint_towards @ along))
    angle = np.arccos(min(float(np.linalg.norm(reach)) / (2 * length), 0.995))
    hinge = hinge_sign * np.cross(aside, along)
    ups = [-(along * np.cos(angle) + aside * np.sin(way * angle)) for way in (1, -1)]
    return [np.column_stack([hinge, up, np.cross(hinge, up)]) for up in ups]


def body_turns(pose: Pose) -> dict[str, Floats]:
    pelvis, chest = rotation(*pose.pelvis), chest_turn(pose)
    turns = {"hips": pelvis, "chest": chest, "head": chest @ rotation(*pose.head)}
    limbs = zip(SIDES.items(), (pose.left_hand, pose.right_hand), (pose.left_foot, pose.right_foot), strict=True)
    for (side, sign), hand, foot in limbs:
        outwards = vector((sign, 1, 1))
        upper, fore = bend(arm(side), chest @ (outwards * hand), chest @ (outwards * pose.elbows), -1)
        turns |= zip(arm(side), (upper, fore, rotation(x=pose.grip) @ fore), strict=True)
        hip = BONES["hips"].joint + pose.hips + pelvis @ offset(leg(side)[0])
        reach = outwards * foot[:3] - hip
        # Square to the leg however high it is raised, and a little outwards.
        knee = unit(np.cross(reach, (1, 0, 0))) + (0.15 * sign, 0, 0)
        turns |= zip(leg(side), (*bend(leg(side), reach, knee, 1), rotation(foot[3], 8 * sign)), strict=True)
    return {bone: rotation(*pose.turn) @ turn for bone, turn in turns.items()}


def cloth_turns(clip: Clip, time: float) -> dict[str, Floats]:
    """Follow-through: each joint takes the pose that she had a moment earlier than the joint above it does."""
    turns = {}
    for joint, bone in enumerate(TRAIN):
        then = clip.pose(time - LAG * joint)
        # In a twirl the whole lag would wrap the cloak round her.
        back = rotation(*clip.pose(time - 0.35 * LAG * joint).turn) @ chest_turn(then)
        phase = clip.ripples * time / clip.seconds - 0.19 * joint
        lift = then.lift + then.curl * joint + then.ripple * (0.3 + 0.3 * joint) * wave(phase)
        turns[bone] = back @ rotation(x=lift + then.tail * (0, 0, 0.7, 1, 1.15)[joint])
        for side, sign in SIDES.items():
            if joint < len(wing(side)):
                spread = then.spread * (0.9 + 0.1 * joint) + then.ripple * 0.3 * joint * wave(phase + 0.15 * sign)
                turns[wing(side)[joint]] = back @ rotation(x=lift) @ rotation(z=sign * spread)
    then = clip.pose(time - 2 * LAG)
    nod = rotation(x=1.2 * then.ripple * wave(clip.ripples * time / clip.seconds - 0.3))
    turns["hood"] = rotation(*clip.pose(time).turn) @ chest_turn(then) @ rotation(*then.head) @ nod
    return turns


def local_pose(clip: Clip, time: float) -> tuple[Floats, dict[str, Floats]]:
    """Where her hips are, and each bone's turn relative to its parent."""
    pose = clip.pose(time)
    turns = body_turns(pose) | cloth_turns(clip, time)
    hips = MIDDLE + pose.shift + rotation(*pose.turn) @ (BONES["hips"].joint + pose.hips - MIDDLE)
    return hips, {
        name: turns[bone.parent].T @ turns[name] if bone.parent else turns[name] for name, bone in BONES.items()
    }
