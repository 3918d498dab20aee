"""The pasture: its animals, its hillside and what stands there."""

from ..glb import Glb, rigid_model
from . import animals, clover, crags, disguise, distance, enclosures, gate, ground, landmarks, plants

MAKERS = [
    *(clover.pasture_clover, clover.pasture_paddock, crags.pasture_crags, crags.pasture_chimney_pier),
    *(gate.pasture_gate_tower, gate.pasture_gate_leaf, gate.pasture_winch, gate.pasture_weighing_boards),
    *(disguise.shepherd_hat, disguise.crook),
    *(distance.pasture_hills, distance.pasture_rampart),
    *(enclosures.pasture_bridge, enclosures.pasture_fences, enclosures.pasture_fold, enclosures.pasture_spring),
    enclosures.pasture_gatepost,
    *(ground.pasture_ground, ground.pasture_surround, ground.pasture_track),
    *(landmarks.pasture_notice, landmarks.shepherd_hut, landmarks.speaking_tube, landmarks.standing_stone),
    *(plants.pasture_tree, plants.pasture_oak, plants.pasture_birch),
    *(plants.pasture_copses, plants.pasture_flowers, plants.pasture_hedges, plants.pasture_tufts),
]


def models() -> dict[str, Glb]:
    rigid = {make.__name__: rigid_model({"Mesh": make()}) for make in MAKERS}
    return rigid | {"sheep": animals.sheep(), "dog": animals.dog()}
