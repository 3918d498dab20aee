"""The ways from the courtyard to the wings, and what each wing brings to it."""

from collections.abc import Callable

from ..glb import Glb, rigid_model
from ..keep import by_material
from ..shapes import Shape
from . import fittings, gardens, homecoming, passages, pasture, skyway, trials

MAKERS: list[Callable[[], Shape]] = [
    *(gardens.gardens_door, gardens.gardens_overgrowth, gardens.gardens_trail, gardens.gardens_awake),
    *(gardens.seal_quarter_gardens, gardens.seal_socket_gardens),
    *(passages.passage_house, passages.study_portal),
    *(pasture.pasture_door, pasture.pasture_boards, pasture.pasture_trail, pasture.pasture_barn),
    *(pasture.pasture_awake, pasture.pasture_sun, pasture.seal_quarter_pasture, pasture.seal_socket_pasture),
    *(skyway.skyway_door, skyway.skyway_bricks, skyway.skyway_trail, skyway.skyway_awake),
    *(skyway.seal_quarter_skyway, skyway.seal_socket_skyway),
]


def models() -> dict[str, Glb]:
    """Those whose meshes are named for materials, as the Keep's are."""
    makers: list[Callable[[], Shape]] = [fittings.runner, fittings.tower, homecoming.homecoming, trials.trials]
    return {f"courtyard_{make.__name__}": rigid_model(by_material(make())) for make in makers}
