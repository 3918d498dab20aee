"""The pasture: its animals, its hillside and what stands there."""

from ..glb import Glb, rigid_model
from . import animals, disguise

MAKERS = [disguise.shepherd_hat, disguise.crook]


def models() -> dict[str, Glb]:
    rigid = {make.__name__: rigid_model({"Mesh": make()}) for make in MAKERS}
    return rigid | {"sheep": animals.sheep(), "dog": animals.dog()}
