"""Writes binary glTF."""

import json
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .palette import Paint
from .shapes import Shape
from .space import Floats

Json = dict[str, Any]

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


def singles(values: Floats) -> NDArray[np.float32]:
    """Rounded, and with no negative zero, so that a sine's last digit does not change the file."""
    return (np.round(values, 5) + 0.0).astype(np.float32)


def linear(srgb: float) -> float:
    return srgb / 12.92 if srgb <= 0.04045 else float(((srgb + 0.055) / 1.055) ** 2.4)


class Glb:
    def __init__(self) -> None:
        self.lists: dict[str, list[Json]] = {}
        self.buffer = bytearray()

    def add(self, kind: str, item: Json) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def accessor(self, rows: NDArray[Any], target: int | None = None, bounded: bool = False) -> int:
        rows = rows.reshape(len(rows), -1)
        view = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": rows.nbytes}
        self.buffer += rows.tobytes() + bytes(-rows.nbytes % 4)
        accessor: Json = {
            "bufferView": self.add("bufferViews", view | ({"target": target} if target else {})),
            "componentType": COMPONENT_TYPES[rows.dtype.name],
            "count": len(rows),
            "type": ELEMENT_TYPES[rows.shape[1]],
        }
        if bounded:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor)

    def material(self, paint: Paint) -> int:
        colour = [linear(channel / 255) for channel in paint.colour.to_bytes(3)]
        material: Json = {
            "name": paint.name,
            "pbrMetallicRoughness": {
                "baseColorFactor": [*(round(it, 6) for it in colour), 1],
                "metallicFactor": 0,
                "roughnessFactor": 0.9,
            },
            "emissiveFactor": [round(paint.glow * it, 6) for it in colour],
        }
        known = self.lists.get("materials", [])
        return known.index(material) if material in known else self.add("materials", material)

    def primitive(self, paint: Paint, faces: Floats, weights: Floats | None = None) -> Json:
        """`weights` has a row for each corner of each face, and a column for each bone.

        With no normals it is drawn faceted, and faces share their corners.
        """
        attributes: dict[str, NDArray[Any]] = {"POSITION": singles(faces.reshape(-1, 3))}
        if weights is not None:
            weights = np.round(weights, 3)
            joints = np.argsort(-weights, axis=1, kind="stable")[:, :4]
            shares = np.take_along_axis(weights, joints, axis=1)
            attributes["JOINTS_0"] = np.where(shares > 0, joints, 0).astype(np.uint8)
            attributes["WEIGHTS_0"] = (shares / shares.sum(axis=1, keepdims=True)).astype(np.float32)
        _, kept, indices = np.unique(np.hstack([*attributes.values()]), axis=0, return_index=True, return_inverse=True)
        return {
            "attributes": {
                name: self.accessor(rows[kept], VERTICES, bounded=name == "POSITION")
                for name, rows in attributes.items()
            },
            "indices": self.accessor(indices.astype(np.uint16), INDICES),
            "material": self.material(paint),
        }

    def mesh_node(self, name: str, primitives: list[Json]) -> Json:
        node = {"name": name, "mesh": self.add("meshes", {"name": name, "primitives": primitives})}
        self.add("nodes", node)
        return node

    def save(self, path: Path) -> None:
        nodes = self.lists["nodes"]
        children = {child for node in nodes for child in node.get("children", [])}
        document = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": [index for index in range(len(nodes)) if index not in children]}],
            "buffers": [{"byteLength": len(self.buffer)}],
            **self.lists,
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.buffer), b"BIN")
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.buffer)) + chunks + self.buffer)


def rigid_model(meshes: Mapping[str, Shape]) -> Glb:
    """One node for each mesh, with one primitive for each of its paints."""
    glb = Glb()
    for name, shape in meshes.items():
        by_paint: dict[Paint, list[Floats]] = {}
        for paint, faces in shape.parts:
            by_paint.setdefault(paint, []).append(faces)
        primitives = [glb.primitive(paint, np.concatenate(faces)) for paint, faces in by_paint.items()]
        glb.mesh_node(name, primitives)
    return glb
