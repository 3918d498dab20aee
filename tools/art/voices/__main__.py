"""Makes the lines in data/voices, and prints their rows for an outline. Needs piper-tts and vorbis-tools."""

import json
from importlib.util import find_spec

from ..sounds import vorbis
from ..sounds.catalogue import VOICE_FOLDER
from ..sounds.command import chosen
from . import piper
from .line import join
from .story import LINES, LONGEST_CAPTION
from .study import PIPED
from .tube import through_a_tube

QUALITY = 3


def rows(name: str, seconds: list[float]) -> str:
    captions = ", ".join(
        f"{{ seconds = {time}, text = {json.dumps(text, ensure_ascii=False)} }}"
        for time, text in zip(seconds, LINES[name], strict=True)
    )
    return f'Line.sound.Some = "data/voices/{name}.ogg"\nLine.captions = [{captions}]'


def main() -> None:
    names = chosen("line", LINES, "tools.art.voices", __doc__)
    texts = [text for name in names for text in LINES[name]]
    if unfit := [text for text in texts if not 0 < len(text.strip()) <= LONGEST_CAPTION or "\n" in text]:
        raise SystemExit(f"a caption must be one row of 1 to {LONGEST_CAPTION} characters, unlike {unfit[0]!r}")
    if not find_spec("piper"):
        raise SystemExit("Piper is missing; pip install piper-tts")

    takes = dict(zip(texts, piper.speak(texts), strict=True))
    VOICE_FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        sound, seconds = join([through_a_tube(takes[text]) if name in PIPED else takes[text] for text in LINES[name]])
        (VOICE_FOLDER / f"{name}.ogg").write_bytes(vorbis.encode(sound, QUALITY))
        (VOICE_FOLDER / f"{name}.ogg.options").write_text("(stream: true)\n")
        print(rows(name, seconds), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
