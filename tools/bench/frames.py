"""Times the start, frames on each preset, and those at a doorway. It needs a display, and xdotool."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from levels import megabytes
from playing import EXECUTOR, OURS, ROOT, Build
from tables import Target, percentile, print_heading, print_row, whole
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
# More places in the Keep's hall.
HALL = ((2, 12, -15), 90), ((16, 12, -8), -90)
DOORWAYS = {"courtyard": ((-50, 4.5, 15), 180), "keep": ((13, 106, 107.5), 0)}
# Seconds that are left out, while shaders are compiled and the other levels are loaded.
WARM_UP = 6
# Seconds for which the camera is turned round her.
TURNING = 6
ROUNDS = 3

Start = tuple[tuple[float, float, float], float]


@dataclass
class Frames:
    times: list[float] = field(default_factory=list)
    most_calls: int = 0
    megabytes: float = 0

    def usual(self) -> float | None:
        return statistics.median(self.times) if self.times else None


@contextmanager
def holding(key: str) -> Iterator[None]:
    subprocess.run(["xdotool", "search", "--name", "^Magpie$", "windowfocus", "--sync", "keydown", key], check=True)
    try:
        yield
    finally:
        subprocess.run(["xdotool", "keyup", key], check=True)


def frame(game: Window) -> tuple[float, int, str]:
    """Its milliseconds, its draw calls, and the scene that is drawn next."""
    words = game.wait_to_say("frame").split()
    return float(words[1]), int(words[4]), words[-1]


def frames_for(seconds: float, game: Window) -> list[tuple[float, int, str]]:
    frames = [frame(game)]
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        frames.append(frame(game))
    return frames


@contextmanager
def playing(level: str, start: Start, preset: str, build: Build = OURS) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "data").symlink_to(build.root / "data")
        assists = "[assists]\nblind_watchers = true\nno_time_limits = true\n"
        (folder / "settings.toml").write_text(f'[display]\ngraphics = "{preset}"\n{assists}')
        (folder / ".play_from").write_text(json.dumps({"feet": start[0], "yaw": start[1]}))
        flags = "--user-dir", ".", "--log-frames", "--override-scene", f"data/levels/{level}.rgs"
        with opened([str(build.executor), *flags], folder, {}) as game:
            frames_for(WARM_UP, game)
            yield game


def look_round(level: str, start: Start, preset: str, build: Build, figures: Frames) -> None:
    with playing(level, start, preset, build) as game, holding("Left"):
        times, calls, _ = zip(*frames_for(TURNING, game), strict=True)
        figures.times += times
        figures.most_calls = max(figures.most_calls, *calls)
        figures.megabytes = max(figures.megabytes, megabytes(game.process.pid, "VmHWM"))


def measure_presets(baseline: Build | None) -> Iterator[Target]:
    pairs = [f"{what}, {when}" for what in ("`low` (ms)", "Draw calls", "Memory (MB)") for when in ("baseline", "now")]
    print_heading("A frame:", "Level", *pairs[:2], "99th percentile", "Longest", *pairs[2:], "`medium` (ms)")
    results = {}
    for level, start in VIEWS.items():
        before, now, medium = Frames(), Frames(), Frames()
        # They take turns, so that they share any noise.
        starts = [start, *HALL] if level == "keep" else [start] * (ROUNDS if level == "backdrop" else 1)
        for place in starts:
            for build, figures in ((baseline, before), (OURS, now)):
                if build:
                    look_round(level, place, "low", build, figures)
        look_round(level, start, "medium", OURS, medium)
        times = before.usual(), now.usual(), percentile(now.times, 99), max(now.times)
        sizes = before.most_calls or None, now.most_calls, before.megabytes or None, now.megabytes
        print_row(level, *whole(*times, *sizes, medium.usual()))
        results[level] = before, now
    before, now = results["keep"]
    calls = whole(before.most_calls or None, now.most_calls)
    yield Target("The most draw calls in the Keep's hall, on `low`", calls[0], calls[1], "400", now.most_calls <= 400)
    for level, what in (("backdrop", "the sky alone"), ("keep", "the Keep's hall")):
        old, new = (figures.usual() for figures in results[level])
        share = new / old if old and new else None
        texts = (f"{old:.0f} ms", f"{new:.0f} ms: {share:.2f}") if share else ("-", f"{new:.0f} ms")
        yield Target(
            f"A frame of {what} on `low`", *texts, "a third of the baseline", share <= 1 / 3 if share else None
        )


def time_start(command: list[str], root: Path, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    with opened(command, root, environment) as game:
        for _ in range(3):
            game.wait_to_say("frame")
        return time.perf_counter() - began


def measure_starts(baseline: Build | None) -> Iterator[Target]:
    columns = "Shaders cached (s)", "Not cached (s)"
    print_heading("From starting the program to the end of its third frame:", "To", *columns)
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--user-dir", scratch, "--log-frames"]
        programs = {"one cube": ([str(EXECUTOR.parent / "examples/cube")], Path(scratch))}
        if baseline:
            programs["the baseline's title"] = [str(baseline.executor), *flags], baseline.root
        programs["the title"] = [str(EXECUTOR), *flags], ROOT
        programs["play, in a new game"] = [str(EXECUTOR), *flags, "--level", "world"], ROOT
        cached = {}
        for name, (command, root) in programs.items():
            time_start(command, root, {})
            environments = [{"MESA_SHADER_CACHE_DISABLE": word} for word in ("false", "true")]
            times = [statistics.median(time_start(command, root, it) for _ in range(ROUNDS)) for it in environments]
            print_row(name, *(f"{seconds:.1f}" for seconds in times))
            cached[name] = times[0]
    texts = {name: f"{seconds:.1f} s: {seconds / cached['one cube']:.1f} times" for name, seconds in cached.items()}
    is_met = cached["the title"] <= 1.5 * cached["one cube"]
    before = texts.get("the baseline's title", "-")
    yield Target("Start to the title", before, texts["the title"], "1.5 times a window with one cube", is_met)


def measure_doorways() -> None:
    print_heading("At a doorway, on `low`:", "Out of", "Before (ms)", "Slowest (ms)", "After (ms)")
    for level, start in DOORWAYS.items():
        with playing(level, start, "low") as game:
            passage = frames_for(1, game)
            before, scene = statistics.median(time for time, _, _ in passage), passage[-1][2]
            with holding("w"):
                while passage[-1][2] == scene and len(passage) < 1000:
                    passage.append(frame(game))
            if passage[-1][2] == scene:
                raise SystemExit(f"she never came to the doorway of {level}")
            slowest = max(passage[-1][0], *(frame(game)[0] for _ in range(3)))
            print_row(level, *whole(before, slowest, statistics.median(time for time, _, _ in frames_for(1, game))))


def measure(baseline: Build | None) -> Iterator[Target]:
    yield from measure_starts(baseline)
    measure_doorways()
    yield from measure_presets(baseline)
