"""The list of rigid models. A model's file is named for the function that makes it."""

from collections.abc import Callable

from . import (
    clockwork,
    cloth,
    courtyard,
    figures,
    furniture,
    lights,
    monument,
    notices,
    outdoors,
    prizes,
    ramparts,
    seal,
    skyline,
    stores,
    study,
    vault,
    vestibule,
    watchers,
    waymarks,
)
from .shapes import Shape
from .study.heirloom import heirloom

MAKERS: list[Callable[[], Shape]] = [
    *(clockwork.bell, clockwork.clock_face, clockwork.gear),
    *(cloth.banner, cloth.flag, cloth.rug),
    *courtyard.MAKERS,
    *(figures.armour_stand, figures.statue),
    *(furniture.altar, furniture.bench, furniture.bookshelf, furniture.chair),
    *(furniture.pew, furniture.table, furniture.throne),
    *(lights.candles, lights.chandelier, lights.stained_window, lights.wall_torch),
    *(monument.dais, monument.monument, monument.monument_crown, monument.fountain_dry, monument.fountain_flowing),
    *(monument.brazier, monument.brazier_fire, monument.runes_dark, monument.runes_lit, monument.banner_furled),
    *(monument.lantern_post, monument.garland_dark, monument.garland_lit),
    *(notices.bell_post, notices.guard_roster, notices.plaque, notices.small_bell, notices.wanted_poster),
    *(outdoors.boat, outdoors.bush, outdoors.reeds, outdoors.tree),
    *(heirloom, prizes.pedestal, prizes.trinket),
    *(ramparts.battlement, ramparts.wall_bay, ramparts.bay_window_lit, ramparts.gate_front),
    *(ramparts.postern_front, ramparts.ivy, ramparts.gardens_arch, ramparts.pasture_arch, ramparts.skyway_arch),
    *(ramparts.far_halls, ramparts.far_keep, ramparts.rope, skyline.far_isle, skyline.far_woods),
    *(seal.seal_mount, seal.seal_quarter, seal.seal_socket),
    *(stores.barrel, stores.chest, stores.coin_pile, stores.crate, stores.wine_rack),
    *(vault.vault_door, vault.vault_front, vault.vault_ring),
    vestibule.vestibule_lining,
    *(watchers.eye_bracket, watchers.sentry_body, watchers.sentry_leg),
    *(waymarks.checkpoint, waymarks.checkpoint_glow, waymarks.gate_plate, waymarks.portcullis),
]


def models() -> dict[str, dict[str, Shape]]:
    """Each model's meshes. Prefabs find a mesh by its name, so a name must stay as it is."""
    return {make.__name__: {"Mesh": make()} for make in MAKERS} | {
        # What glows is a mesh of its own, so that a script can change its colour.
        "eye_ball": {"Mesh": watchers.eye_ball(), "Iris": watchers.eye_iris()},
        "sentry_helmet": {"Mesh": watchers.sentry_helmet(), "Visor": watchers.sentry_visor()},
        **study.models(),
    }
