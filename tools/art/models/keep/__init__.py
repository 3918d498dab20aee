"""The models of the Keep. Each file is named `keep_` and then for the function that makes it.

Those of a place stand at the level's origin and follow its blocks. None of them is solid.
"""

from collections.abc import Callable

from ..glb import Glb, rigid_model
from ..shapes import Shape
from . import chapel, clock_tower, crystals, fittings, hall, library, moat, outside, spire, underground, ward
from .paints import MATERIALS

MAKERS: list[Callable[[], Shape]] = [
    *(
        moat.moat,
        moat.far_shore,
        underground.cellars,
        underground.cistern,
        hall.hall,
        hall.long_table,
        ward.ward,
        chapel.chapel,
    ),
    *(library.library, outside.walls, outside.roofs, outside.turrets, clock_tower.clock_tower, clock_tower.clockwork),
    *(spire.spire, spire.treasury),
    *(fittings.archway, fittings.corbels, fittings.struts, fittings.lamp, fittings.cog, fittings.weight),
    *(fittings.bellows, fittings.swift_mark, fittings.roundel, fittings.rosette),
]


def by_material(shape: Shape) -> dict[str, Shape]:
    """A mesh for each paint that a scene replaces with the material of that name, and `Mesh` for the rest."""
    meshes: dict[str, Shape] = {}
    for part in shape.parts:
        name = part[0].name if part[0] in MATERIALS else "Mesh"
        meshes[name] = meshes.get(name, Shape()) + Shape((part,))
    return meshes


def models() -> dict[str, Glb]:
    shapes = {f"keep_{make.__name__}": make() for make in MAKERS} | crystals.models()
    return {name: rigid_model(by_material(shape)) for name, shape in shapes.items()}
