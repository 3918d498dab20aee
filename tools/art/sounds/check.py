"""Decodes the files in data/sounds, prints their figures, and fails on a click, a gap or a mix that clips."""

import sys
from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from . import vorbis
from .catalogue import FOLDER, SOUNDS, VOICE_FOLDER
from .loudness import level
from .waves import RATE, Wave, decibels, peak, rms, samples

# Each ambience, and the layers of music that play over it, in the order in which they come in.
BEDS = {
    "ambience_night": ("music_calm", "music_tense", "music_alarm"),
    "ambience_room": ("music_study", "music_study_layer"),
    "ambience_garden": ("music_gardens", "music_gardens_layer"),
    "ambience_dawn": ("music_pasture", "music_pasture_layer"),
    "ambience_city": ("music_skyway", "music_skyway_layer"),
    "ambience_alarm": ("music_escape", "music_escape_layer"),
}
# These can be right beside the listener, where the engine doubles a sound in the nearer ear.
OFF_CENTRE = (
    *("watcher_", "gate", "crystal_hum", "vault_door", "bell"),
    *("paper", "creak", "knock", "drawer", "lever", "stone_slide", "clock_tick", "tube_whistle", "music_box", "chime"),
    *("fire", "waterfall", "rope_", "bleat_", "bark", "drone_", "parcel_thud"),
)
MOST_BYTES = 14_500_000


def seam(loop: Wave) -> float:
    """The sharpest bend at the seam, as a share of the sharpest in the 0.1 s around it. A click is well over 1."""
    reach = samples(0.05)
    bends = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), 2, axis=0))
    at_seam = slice(reach - 2, reach)
    return peak(bends[at_seam]) / peak(np.delete(bends, at_seam, axis=0))


def faults(name: str, stream: bytes, wave: Wave) -> Iterator[str]:
    sound = SOUNDS[name]
    if abs(level(wave) - sound.level) > 1:
        yield "is not at its level"
    if peak(wave.mean(axis=0)) > 0.001:
        yield "has an offset"
    if not sound.loops and peak(wave[[0, -1]]) > 0.002:
        yield "clicks at one end"
    if sound.loops and seam(wave) > 1.5:
        yield "clicks at its seam"
    if sound.loops and vorbis.block_ends(stream)[-1] != len(wave):
        yield "has a gap when the engine loops it"


def loudest_bed(air: str, waves: dict[str, Wave]) -> float:
    """The peak of an ambience and its music, with any number of layers. One that is fading peaks no higher."""
    return peak(waves[air]) + max(map(peak, accumulate(waves[name] for name in BEDS[air])))


def loudest_effect(waves: dict[str, Wave]) -> float:
    effects = {name: wave for name, wave in waves.items() if not name.startswith(("music_", "ambience_"))}
    return max(peak(wave) * (2 if name.startswith(OFF_CENTRE) else 1) for name, wave in effects.items())


def main() -> None:
    streams = {name: (FOLDER / f"{name}.ogg").read_bytes() for name in SOUNDS}
    waves = {name: vorbis.decode(stream) for name, stream in streams.items()}
    print(f"{'':22}{'seconds':>8}{'kB':>6}{'level':>7}{'peak':>7}{'RMS':>7}{'offset':>9}{'ends':>9}{'seam':>6}")
    for name, wave in waves.items():
        joint = f"{seam(wave):15.2f}" if SOUNDS[name].loops else f"{peak(wave[[0, -1]]):9.5f}"
        print(
            f"{name:22}{len(wave) / RATE:8.2f}{len(streams[name]) / 1000:6.0f}{level(wave):7.1f}"
            f"{decibels(peak(wave)):7.1f}{decibels(rms(wave)):7.1f}{peak(wave.mean(axis=0)):9.5f}{joint}"
        )

    found = [f"{name} {fault}" for name in SOUNDS for fault in faults(name, streams[name], waves[name])]
    if uneven := [layers[0] for layers in BEDS.values() if len({len(waves[name]) for name in layers}) > 1]:
        sys.exit("\n".join([*found, *(f"{name} and its layers differ in length" for name in uneven)]))
    lines = {f"voice_{path.stem}": vorbis.decode(path.read_bytes()) for path in VOICE_FOLDER.glob("*.ogg")}
    effect, size = loudest_effect(waves | lines), sum(map(len, streams.values()))
    for air, layers in BEDS.items():
        loudest = loudest_bed(air, waves) + effect
        print(f"{layers[0]}, its layers, {air} and one effect or line peak at {loudest:.2f} of full scale")
        if loudest >= 1:
            found.append(f"the mix with {layers[0]} can clip")
    print(f"{size / 1e6:.2f} MB of sounds")
    if size > MOST_BYTES:
        found.append("the files are too large")
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
