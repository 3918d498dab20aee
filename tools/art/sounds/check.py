"""Decodes the files in data/sounds, prints their figures, and fails on a click, a gap or a mix that clips."""

import sys
from collections.abc import Iterator

import numpy as np

from . import vorbis
from .catalogue import FOLDER, SOUNDS, VOICE_FOLDER
from .loudness import level
from .waves import RATE, Wave, decibels, peak, rms, samples

LAYERS = ("music_calm", "music_tense", "music_alarm")
# Each ambience, and the music that plays over it.
BEDS = {
    "ambience_night": LAYERS,
    "ambience_room": ("music_study",),
    "ambience_garden": ("music_gardens",),
    "ambience_dawn": ("music_pasture",),
    "ambience_city": ("music_skyway",),
}
# These can be right beside the listener, where the engine doubles a sound in the nearer ear.
OFF_CENTRE = (
    *("watcher_", "gate", "crystal_hum", "vault_door", "bell"),
    *("paper", "creak", "knock", "drawer", "lever", "stone_slide", "clock_tick", "tube_whistle", "music_box", "chime"),
    *("fire", "waterfall", "rope_", "bleat_", "bark", "drone_", "parcel_thud"),
)
MOST_BYTES = 6_500_000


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


def loudest_mix(waves: dict[str, Wave]) -> float:
    """The peak if the peaks of a level's music, its ambience and any one effect or line all fall together."""
    bed = max(peak(waves[air]) + peak(np.sum([waves[name] for name in music], axis=0)) for air, music in BEDS.items())
    effects = {name: wave for name, wave in waves.items() if not name.startswith(("music_", "ambience_"))}
    effect = max(peak(wave) * (2 if name.startswith(OFF_CENTRE) else 1) for name, wave in effects.items())
    return bed + effect


def main() -> None:
    streams = {name: (FOLDER / f"{name}.ogg").read_bytes() for name in SOUNDS}
    waves = {name: vorbis.decode(stream) for name, stream in streams.items()}
    print(f"{'':20}{'seconds':>8}{'kB':>6}{'level':>7}{'peak':>7}{'RMS':>7}{'offset':>9}{'ends':>9}{'seam':>6}")
    for name, wave in waves.items():
        joint = f"{seam(wave):15.2f}" if SOUNDS[name].loops else f"{peak(wave[[0, -1]]):9.5f}"
        print(
            f"{name:20}{len(wave) / RATE:8.2f}{len(streams[name]) / 1000:6.0f}{level(wave):7.1f}"
            f"{decibels(peak(wave)):7.1f}{decibels(rms(wave)):7.1f}{peak(wave.mean(axis=0)):9.5f}{joint}"
        )

    found = [f"{name} {fault}" for name in SOUNDS for fault in faults(name, streams[name], waves[name])]
    if len({len(waves[name]) for name in LAYERS}) > 1:
        sys.exit("\n".join([*found, "the layers of music differ in length"]))
    lines = {f"voice_{path.stem}": vorbis.decode(path.read_bytes()) for path in VOICE_FOLDER.glob("*.ogg")}
    size, loudest = sum(map(len, streams.values())), loudest_mix(waves | lines)
    print(f"{size / 1e6:.2f} MB of sounds; music, ambience and one effect or line peak at {loudest:.2f} of full scale")
    if size > MOST_BYTES:
        found.append("the files are too large")
    if loudest >= 1:
        found.append("the mix can clip")
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
