"""The models of the lofts. None of them is solid."""

from ..courtyard.paints import AMBER_GLASS, GREEN_GLASS
from ..glb import Glb, rigid_model
from ..keep import by_material
from . import doors, grounds, nest, rooms
from .paints import ICE_GLASS, LILAC_GLASS

LOFTS = {"ice": (4, ICE_GLASS), "flues": (8, GREEN_GLASS), "organ": (12, AMBER_GLASS), "wash": (16, LILAC_GLASS)}
MAKERS = (
    rooms.ice,
    rooms.flues,
    rooms.organ,
    rooms.wash,
    nest.nest,
    grounds.grounds,
    nest.cage,
    nest.glide_crystal,
    doors.open_door,
    doors.cup,
)


def models() -> dict[str, Glb]:
    shapes = {make.__name__: make() for make in MAKERS}
    for name, (price, glass) in LOFTS.items():
        shapes |= {f"{name}_door": doors.priced_door(price, glass), f"{name}_egg": doors.egg(glass)}
    return {f"lofts_{name}": rigid_model(by_material(shape)) for name, shape in shapes.items()}
