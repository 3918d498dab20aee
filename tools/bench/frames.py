"""Times the start, frames on each preset, and those at a doorway. It needs a display, and xdotool."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from levels import megabytes
from playing import EXECUTOR, ROOT
from tables import print_heading, print_row
from window import Window, opened

# Where she stands in each, and the way that she faces. The backdrop is the sky alone.
VIEWS = {
    "backdrop": ((0, 0, 0), 0),
    "gym": ((0, 0, 0), 0),
    "courtyard": ((0, 0, -10.8), 0),
    "keep": ((-12.5, 12, -14.6), 90),
    "gardens": ((13, 0, 2.5), 90),
    "pasture": ((26, 0.8, 1), 90),
    "skyway": ((3, 60, 236), 180),
    "study": ((0, 0, 1.2), 0),
    "escape": ((5.2, 37, -3), 120),
}
DOORWAYS = {"courtyard": ((-50, 4.5, 15), 180), "keep": ((13, 106, 107.5), 0)}
# Frames that are left out, while shaders are compiled and the other levels are loaded.
WARM_UP = 12
FRAMES = 8

Start = tuple[tuple[float, float, float], float]


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True)


def frame(game: Window) -> tuple[float, str]:
    """Its milliseconds, and the scene that is drawn next."""
    words = game.wait_to_say("frame").split()
    return float(words[1]), words[-1]


@contextmanager
def playing(level: str, start: Start, preset: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "data").symlink_to(ROOT / "data")
        (folder / "settings.toml").write_text(f'[display]\ngraphics = "{preset}"\n')
        (folder / ".play_from").write_text(json.dumps({"feet": start[0], "yaw": start[1]}))
        command = [str(EXECUTOR), "--user-dir", ".", "--log-frames", "--override-scene", f"data/levels/{level}.rgs"]
        with opened(command, folder, {}) as game:
            for _ in range(WARM_UP):
                frame(game)
            yield game


def usual(game: Window) -> float:
    return statistics.median(frame(game)[0] for _ in range(FRAMES))


def measure_presets() -> None:
    print_heading("A frame:", "Level", "`low` (ms)", "Draw calls", "Memory (MB)", "`medium` (ms)")
    for level, start in VIEWS.items():
        with playing(level, start, "low") as game:
            low = (
                f"{usual(game):.0f}",
                game.wait_to_say("frame").split()[4],
                f"{megabytes(game.process.pid, 'VmHWM'):.0f}",
            )
        with playing(level, start, "medium") as game:
            print_row(level, *low, f"{usual(game):.0f}")


def measure_starts() -> None:
    print_heading("From starting the program to the end of its third frame:", "To", "Seconds")
    for name, flags in (("the title", []), ("play, in a new game", ["--level", "world"])):
        times = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as scratch:
                began = time.perf_counter()
                with opened([str(EXECUTOR), "--user-dir", scratch, "--log-frames", *flags], ROOT, {}) as game:
                    for _ in range(3):
                        frame(game)
                    times.append(time.perf_counter() - began)
        print_row(name, f"{statistics.median(times):.1f}")


def measure_doorways() -> None:
    print_heading("At a doorway, on `low`:", "Out of", "Before (ms)", "Slowest (ms)", "After (ms)")
    for level, start in DOORWAYS.items():
        with playing(level, start, "low") as game:
            before, (last, scene) = usual(game), frame(game)
            xdotool("search", "--name", "^Magpie$", "windowfocus", "--sync")
            xdotool("keydown", "w")
            try:
                passage = [(last, scene)]
                while passage[-1][1] == scene and len(passage) < 1000:
                    passage.append(frame(game))
            finally:
                xdotool("keyup", "w")
            if passage[-1][1] == scene:
                raise SystemExit(f"she never came to the doorway of {level}")
            slowest = max(passage[-1][0], *(frame(game)[0] for _ in range(3)))
            print_row(level, f"{before:.0f}", f"{slowest:.0f}", f"{usual(game):.0f}")


def measure() -> None:
    measure_starts()
    measure_doorways()
    measure_presets()
