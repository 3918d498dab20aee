"""One landscape at any number of triangles, to see how cost grows with them."""

import base64
import json
import math
import struct
from pathlib import Path

WIDTH = 80


def height(x: float, z: float) -> float:
    """Rolling ground, inside a rim too steep to climb."""
    rim = max(0.0, max(abs(x), abs(z)) - 0.42 * WIDTH) * 3
    return 1.2 * math.sin(x / 4) * math.sin(z / 5) + rim


def write(path: Path, cells: int) -> int:
    """Returns the number of triangles."""
    steps = [(index / cells - 0.5) * WIDTH for index in range(cells + 1)]
    points = [(x, height(x, z), z) for x in steps for z in steps]
    corners = [row * (cells + 1) + column for row in range(cells) for column in range(cells)]
    indices = [corner + step for corner in corners for step in (0, 1, cells + 1, 1, cells + 2, cells + 1)]
    positions = b"".join(struct.pack("<3f", *point) for point in points)
    data = positions + struct.pack(f"<{len(indices)}I", *indices)
    bounds = {"min": [min(axis) for axis in zip(*points)], "max": [max(axis) for axis in zip(*points)]}
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": len(points), **bounds},
            {
                "bufferView": 0,
                "byteOffset": len(positions),
                "componentType": 5125,
                "type": "SCALAR",
                "count": len(indices),
            },
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}],
    }
    path.write_text(json.dumps(model))
    return len(indices) // 3
