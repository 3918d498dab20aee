"""Every sound's name, maker and place in the mix."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import (
    ambience,
    belfry,
    castle,
    city,
    clockwork,
    courtyard,
    craft,
    dawn,
    dogfight,
    elements,
    flock,
    furniture,
    garden,
    indoors,
    menus,
    music,
    parcels,
    racing,
    ropes,
    thief,
    underfoot,
    watchers,
)
from .pieces import escape, gardens, pasture, skyway, study
from .waves import Wave

FOLDER = Path(__file__).resolve().parents[3] / "data/sounds"
VOICE_FOLDER = FOLDER.with_name("voices")


class Sound(NamedTuple):
    make: Callable[[], Wave]
    # In decibels, as loudness.level measures it.
    level: float
    loops: bool = False
    # As oggenc takes it, up to 10.
    quality: int = 5


SOUNDS = {
    **{f"step_{number}": Sound(partial(thief.step, number), -32) for number in (1, 2, 3, 4)},
    **{
        f"step_{floor}_{number}": Sound(partial(step, number), -35 if floor == "cloth" else -32)
        for floor, step in underfoot.STEPS.items()
        for number in (1, 2, 3, 4)
    },
    "slide": Sound(thief.slide, -24),
    "skid": Sound(thief.skid, -27),
    "crouch": Sound(thief.crouch, -33),
    "long_jump": Sound(thief.long_jump, -22),
    "skid_flip": Sound(thief.skid_flip, -22),
    "glide": Sound(thief.glide, -24),
    "splash": Sound(underfoot.splash, -19),
    "spring": Sound(underfoot.spring, -20),
    "crack": Sound(underfoot.crack, -25),
    "crumble": Sound(underfoot.crumble, -22),
    "jump": Sound(thief.jump, -24),
    "land": Sound(thief.land, -26),
    "land_hard": Sound(thief.land_hard, -21),
    "wall_kick": Sound(thief.wall_kick, -21),
    "plunge": Sound(thief.plunge, -20),
    "plunge_land": Sound(thief.plunge_land, -14),
    "plunge_jump": Sound(thief.plunge_jump, -19),
    "ledge_grab": Sound(thief.ledge_grab, -24),
    "ledge_climb": Sound(thief.ledge_climb, -25),
    "dash_bubble": Sound(thief.dash_bubble, -19),
    "dash": Sound(thief.dash, -18),
    "crystal": Sound(castle.crystal, -15),
    "crystal_hum": Sound(castle.crystal_hum, -26, loops=True, quality=10),
    "trinket": Sound(castle.trinket, -17),
    "checkpoint": Sound(castle.checkpoint, -19),
    "gate": Sound(castle.gate, -21),
    "respawn": Sound(castle.respawn, -20),
    "caught": Sound(castle.caught, -16),
    "prize": Sound(castle.prize, -15),
    "use": Sound(courtyard.use, -28),
    "seal_set": Sound(courtyard.seal_set, -19),
    "vault_door": Sound(courtyard.vault_door, -22),
    "bell": Sound(courtyard.bell, -19),
    "paper": Sound(furniture.paper, -27),
    "creak": Sound(furniture.creak, -25),
    "knock": Sound(furniture.knock, -25),
    "drawer": Sound(furniture.drawer, -26),
    "lever": Sound(furniture.lever, -23),
    "stone_slide": Sound(furniture.stone_slide, -23),
    "clock_tick": Sound(clockwork.clock_tick, -34, loops=True),
    "tube_whistle": Sound(clockwork.tube_whistle, -22),
    "music_box": Sound(clockwork.music_box, -22),
    "chime": Sound(clockwork.chime, -20),
    "fire": Sound(elements.fire, -34, loops=True, quality=3),
    "waterfall": Sound(elements.waterfall, -28, loops=True, quality=2),
    "rope_catch": Sound(ropes.catch, -24),
    "rope_creak": Sound(ropes.creak, -29),
    **{f"bleat_{number}": Sound(partial(flock.bleat, number), -25) for number in flock.BLEATS},
    "bark": Sound(flock.bark, -22),
    "whistle_heel": Sound(flock.heel, -22),
    "whistle_go": Sound(flock.go, -22),
    "whistle_follow": Sound(flock.follow, -22),
    "whistle_stop": Sound(flock.stop, -22),
    "craft_hover": Sound(craft.hover, -30, loops=True),
    "craft_jet": Sound(craft.jet, -29, loops=True),
    "craft_switch": Sound(craft.switch, -23),
    "craft_hit": Sound(craft.hit, -19),
    "craft_crash": Sound(craft.crash, -16),
    "gun_shot": Sound(dogfight.gun_shot, -30),
    "drone_shot": Sound(dogfight.drone_shot, -25),
    "drone_hit": Sound(dogfight.drone_hit, -27),
    "drone_down": Sound(dogfight.drone_down, -20),
    "parcel_hook": Sound(parcels.hook, -21),
    "parcel_thud": Sound(parcels.thud, -28),
    "parcel_delivered": Sound(parcels.delivered, -16),
    "strike": Sound(parcels.strike, -17),
    "limits_warning": Sound(parcels.limits_warning, -21),
    "watcher_step": Sound(watchers.step, -26),
    "watcher_hum": Sound(watchers.hum, -33, loops=True, quality=10),
    "watcher_suspicious": Sound(watchers.suspicious, -18),
    "watcher_alarmed": Sound(watchers.alarmed, -17),
    "watcher_searching": Sound(watchers.searching, -19),
    "watcher_calm": Sound(watchers.calm, -20),
    "hurry": Sound(racing.hurry, -25),
    "split": Sound(racing.split, -22),
    "medal": Sound(racing.medal, -16),
    "menu_move": Sound(menus.move, -27),
    "menu_choose": Sound(menus.choose, -21),
    "menu_back": Sound(menus.back, -23),
    "ambience_night": Sound(ambience.night, -38, loops=True, quality=2),
    "music_calm": Sound(music.calm, -28, loops=True, quality=4),
    "music_tense": Sound(music.tense, -31, loops=True, quality=2),
    "music_alarm": Sound(music.alarm, -28, loops=True, quality=2),
    "music_title": Sound(music.title, -24, loops=True, quality=4),
    "ambience_room": Sound(indoors.room, -41, loops=True, quality=4),
    "music_study": Sound(study.base, -30, loops=True, quality=3),
    "music_study_layer": Sound(study.layer, -33, loops=True, quality=1),
    "ambience_garden": Sound(garden.day, -35, loops=True, quality=2),
    "music_gardens": Sound(gardens.base, -26, loops=True, quality=3),
    "music_gardens_layer": Sound(gardens.layer, -30, loops=True, quality=1),
    "ambience_dawn": Sound(dawn.dawn, -37, loops=True, quality=2),
    "music_pasture": Sound(pasture.base, -27, loops=True, quality=3),
    "music_pasture_layer": Sound(pasture.layer, -31, loops=True, quality=1),
    "ambience_city": Sound(city.evening, -35, loops=True, quality=2),
    "music_skyway": Sound(skyway.base, -25, loops=True, quality=3),
    "music_skyway_layer": Sound(skyway.layer, -29, loops=True, quality=1),
    "ambience_alarm": Sound(belfry.alarm, -34, loops=True, quality=3),
    "music_escape": Sound(escape.base, -24, loops=True, quality=3),
    "music_escape_layer": Sound(escape.layer, -29, loops=True, quality=1),
}
