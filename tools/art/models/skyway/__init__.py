"""The skyway: the city below the castle, and what flies over it."""

import numpy as np

from ..glb import INDICES, VERTICES, Glb, rigid_model, singles
from ..shapes import Shape, join
from . import castle, houses, land, landmarks, platforms, rooftops, vehicles
from .paints import ASHLAR, OBSTACLE, SLATES


def sorted_out(shape: Shape, obstacles: bool) -> Shape:
    return Shape(tuple(part for part in shape.parts if (part[0] == OBSTACLE) == obstacles))


def by_material(shape: Shape) -> dict[str, Shape]:
    """A mesh for each paint that the level replaces with a material, and `Mesh` for the rest."""
    meshes: dict[str, Shape] = {}
    for part in shape.parts:
        name = part[0].name if part[0] in (ASHLAR, SLATES) else "Mesh"
        meshes[name] = meshes.get(name, Shape()) + Shape((part,))
    return meshes


def corners_only(meshes: dict[str, Shape]) -> Glb:
    """With no normals, since it is never drawn. That makes it a sixth of the size."""
    glb = Glb()
    for name, shape in meshes.items():
        corners = singles(np.concatenate([faces for _, faces in shape.parts]).reshape(-1, 3))
        points, indices = np.unique(corners, axis=0, return_inverse=True)
        primitive = {
            "attributes": {"POSITION": glb.accessor(points, VERTICES, bounded=True)},
            "indices": glb.accessor(indices.astype(np.uint16), INDICES),
            "material": glb.material(OBSTACLE),
        }
        glb.mesh_node(name, [primitive])
    return glb


def city() -> dict[str, Shape]:
    """In the level's own coordinates."""
    return {
        "west_bank": houses.quarter("mill") + houses.quarter("harbour"),
        "east_bank": houses.quarter("scholars") + houses.quarter("fair"),
        "landmarks": landmarks.landmarks() + houses.street_arches(),
        "platforms": platforms.platforms(),
        "land": land.land(),
        "castle": castle.castle(),
    }


def on_foot() -> dict[str, Glb]:
    shape = rooftops.rooftops()
    return {
        "skyway_rooftops": rigid_model({"Mesh": sorted_out(shape, obstacles=False)}),
        "skyway_rooftop_solids": corners_only({"Houses": sorted_out(shape, obstacles=True)}),
    }


def models() -> dict[str, Glb]:
    parts = city()
    shapes = {f"skyway_{name}": sorted_out(shape, obstacles=False) for name, shape in parts.items()}
    shapes |= {"skyway_terrace": castle.terrace(), "parcel": vehicles.parcel()}
    shapes |= {"skyway_doves": rooftops.doves(), "skyway_dovecote_door": rooftops.dovecote_door()}
    ground = parts.pop("land")
    solids = {
        "Ground": sorted_out(ground, obstacles=True),
        "Buildings": sorted_out(join(parts.values()), obstacles=True),
    }
    # The castle has so many windows that normals would treble its file.
    rigid = {name: rigid_model(by_material(shape)) for name, shape in shapes.items()}
    return (
        rigid
        | on_foot()
        | {"skyway_solids": corners_only(solids), "craft": vehicles.craft(), "drone": vehicles.drone()}
    )
