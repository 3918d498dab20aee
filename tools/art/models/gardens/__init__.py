"""The models of the rope gardens. Each file is named `gardens_` and then for the function that makes it."""

from collections.abc import Callable

from ..shapes import Shape
from . import landscape, masonry, plants, relics, ruins, trees, works

MAKERS: list[Callable[[], Shape]] = [
    *(landscape.cliff, landscape.hills, landscape.spout, landscape.waterfall),
    *(masonry.low_tower, masonry.terrace, masonry.tower),
    *(plants.cypress, plants.flower_bed, plants.lilies),
    *(relics.daybook, relics.gardener, relics.queens_seat, relics.speaking_tube, relics.stele),
    *(ruins.islet, ruins.lone_wall, trees.bough),
    *(works.boom, works.lever_handle, works.lever_stand, works.rail, works.trolley),
]


def models() -> dict[str, dict[str, Shape]]:
    return {f"gardens_{make.__name__}": {"Mesh": make()} for make in MAKERS} | {
        "gardens_broken_column": ruins.broken_column(),
        "gardens_porch": ruins.porch(),
        "gardens_rope_arch": ruins.arch(),
        "gardens_temple": ruins.temple(),
        "gardens_tree": {"Wood": trees.trunk(), "Plants": trees.crown()},
    }
