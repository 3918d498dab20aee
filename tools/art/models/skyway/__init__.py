"""The skyway: the city below the castle, and what flies over it."""

from ..glb import Glb, rigid_model
from . import vehicles


def models() -> dict[str, Glb]:
    return {"craft": vehicles.craft(), "drone": vehicles.drone(), "parcel": rigid_model({"Mesh": vehicles.parcel()})}
