"""Puts her figure, skeleton and clips into one file."""

import numpy as np

from ..glb import Glb, Json, singles
from ..palette import THIEF_BLACK, THIEF_BLUE, THIEF_GOLD, THIEF_SKIN, THIEF_WHITE
from ..space import quaternion
from . import at_speed, body, cloak, head, in_the_air, on_a_ledge, on_a_rope, on_foot
from .rig import Clip, local_pose, offset
from .skeleton import BONES

# The prefab gives each surface its material by this order.
PAINTS = (THIEF_BLACK, THIEF_WHITE, THIEF_BLUE, THIEF_SKIN, THIEF_GOLD)
CLIPS = in_the_air.CLIPS | on_a_ledge.CLIPS | on_a_rope.CLIPS | on_foot.CLIPS | at_speed.CLIPS
NODES = {name: index for index, name in enumerate(BONES)}


def add_skeleton(glb: Glb) -> int:
    for name in BONES:
        children = [NODES[child] for child, bone in BONES.items() if bone.parent == name]
        node = {"name": name, "translation": np.round(offset(name), 5).tolist()}
        glb.add("nodes", node | ({"children": children} if children else {}))
    # Stored by columns, which puts the translation in the last row.
    unbind = np.tile(np.eye(4), (len(BONES), 1, 1))
    unbind[:, 3, :3] = [-bone.joint for bone in BONES.values()]
    return glb.add("skins", {"joints": [*NODES.values()], "inverseBindMatrices": glb.accessor(singles(unbind))})


def primitives(glb: Glb) -> list[Json]:
    pieces = head.pieces() + body.pieces() + cloak.pieces()
    result = []
    for paint in PAINTS:
        parts = [(faces, piece.weigh) for piece in pieces for own, faces in piece.shape.parts if own == paint]
        weights = np.concatenate([weigh(faces.reshape(-1, 3)) for faces, weigh in parts])
        result.append(glb.primitive(paint, np.concatenate([faces for faces, _ in parts]), weights))
    return result


def animation(glb: Glb, name: str, clip: Clip) -> Json:
    """Keys every bone, so that no clip leaves one where another clip put it."""
    times = np.linspace(0, clip.seconds, round(clip.seconds * (60 if clip.seconds < 1 else 30)) + 1)
    frames = [local_pose(clip, float(time)) for time in times]
    tracks = {("hips", "translation"): np.array([hips for hips, _ in frames])}
    for bone in BONES:
        tracks[bone, "rotation"] = np.array([quaternion(turns[bone]) for _, turns in frames])
    clock = glb.accessor(singles(times), bounded=True)
    return {
        "name": name,
        "samplers": [{"input": clock, "output": glb.accessor(singles(keys))} for keys in tracks.values()],
        "channels": [
            {"sampler": sampler, "target": {"node": NODES[bone], "path": path}}
            for sampler, (bone, path) in enumerate(tracks)
        ],
    }


def model() -> Glb:
    glb = Glb()
    skin = add_skeleton(glb)
    glb.mesh_node("Mesh", primitives(glb))["skin"] = skin
    for name, clip in CLIPS.items():
        glb.add("animations", animation(glb, name, clip))
    return glb
