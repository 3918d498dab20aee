"""Makes the sounds in data/sounds. Needs numpy and vorbis-tools."""

from . import vorbis
from .catalogue import FOLDER, SOUNDS
from .command import chosen
from .loudness import at_level
from .waves import one_shot


def main() -> None:
    names = chosen("sound", SOUNDS, "tools.art.sounds", __doc__)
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
