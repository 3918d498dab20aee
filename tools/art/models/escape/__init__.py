"""The roofs of the escape, in the Keep's stone. Each file is named `escape_` and then for the function that makes it."""

from collections.abc import Callable

from ..glb import Glb, rigid_model
from ..keep import by_material
from ..shapes import Shape
from . import buildings, skyline

MAKERS: list[Callable[[], Shape]] = [
    *(buildings.hall, buildings.slope, buildings.tower, buildings.turret, buildings.curtain, buildings.gatehouse),
    *(buildings.crane, buildings.stack, buildings.scaffold, skyline.quarter, skyline.kings_tower),
]


def models() -> dict[str, Glb]:
    return {f"escape_{make.__name__}": rigid_model(by_material(make())) for make in MAKERS}
