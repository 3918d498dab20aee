"""Makes the sounds in data/sounds. Needs numpy and vorbis-tools."""

import argparse
import shutil

from . import vorbis
from .catalogue import FOLDER, SOUNDS
from .loudness import at_level
from .waves import one_shot


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the sounds to make; all of them if none is named")
    names = parser.parse_args().names or list(SOUNDS)
    if unknown := [name for name in names if name not in SOUNDS]:
        parser.error(f"no sound is named {', '.join(unknown)}; choose from {', '.join(SOUNDS)}")
    if not shutil.which("oggenc"):
        parser.error("oggenc is missing; install vorbis-tools")

    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        sound = SOUNDS[name]
        if sound.loops:
            stream = vorbis.encode_loop(at_level(sound.make(), sound.level), sound.quality)
        else:
            stream = vorbis.encode(at_level(one_shot(sound.make()), sound.level), sound.quality)
        (FOLDER / f"{name}.ogg").write_bytes(stream)
        print(name, flush=True)


if __name__ == "__main__":
    main()
