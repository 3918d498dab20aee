"""The ways from the courtyard to the wings, and what each wing brings to it."""

from collections.abc import Callable

from ..shapes import Shape
from . import gardens, passages, pasture, skyway

MAKERS: list[Callable[[], Shape]] = [
    *(gardens.gardens_door, gardens.gardens_overgrowth, gardens.gardens_trail, gardens.gardens_awake),
    *(gardens.seal_quarter_gardens, gardens.seal_socket_gardens),
    *(passages.passage_house, passages.study_portal),
    *(pasture.pasture_door, pasture.pasture_boards, pasture.pasture_trail, pasture.pasture_barn),
    *(pasture.pasture_awake, pasture.pasture_sun, pasture.seal_quarter_pasture, pasture.seal_socket_pasture),
    *(skyway.skyway_door, skyway.skyway_bricks, skyway.skyway_trail, skyway.skyway_awake),
    *(skyway.seal_quarter_skyway, skyway.seal_socket_skyway),
]
