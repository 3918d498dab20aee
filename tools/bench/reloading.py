"""Times a save until it shows in the running game, beside building and starting again."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from frames import WARM_UP, frames_for
from playing import EXECUTOR, OURS, ROOT, Build
from tables import Target, print_heading, print_row
from window import Window, opened

PARTS = (
    "Cargo.toml",
    "Cargo.lock",
    "data",
    "editor",
    "examples",
    "executor",
    "executor-wasm",
    "game",
    "programs",
    "tools",
)
ENVIRONMENT = {"CARGO_TARGET_DIR": str(EXECUTOR.parents[1]), "CARGO_NET_OFFLINE": "true"}
# A file, some text in it, and what that becomes, with a new number each time.
Edit = tuple[str, str, str]
CRATES = "game/kit/crates"
MOVE = f"{CRATES}/character/src/abilities/wall_kick.rs", "(*self.reach + 0.02)", "(*self.reach + 0.02{})"
STAGE = f"{CRATES}/camera/src/vertical_pan.rs", "follow(rate, 0.25,", "follow(rate, 0.25{},"
GAME = "game/src/lib.rs", '("Stride")', '("Stride {}")'
CORE = f"{CRATES}/core/src/character.rs", "self.at(0.7)", "self.at(0.70{})"
FIELD = (
    f"{CRATES}/character/src/movement/gait.rs",
    "/// Her fastest fall",
    '/// New.\nnew_{} = 1.0 "m" in 0.0..=1.0 by 0.1,\n/// Her fastest fall',
)
VALUE = "data/prefabs/thief.rgs", "MaxSpeed[Value<f32:7>", "MaxSpeed[Value<f32:7.{}>"
LEVELS_VALUE = "data/levels/keep.rgs", "Speed[Value<f32:2.3>", "Speed[Value<f32:2.3{}>"
# Seconds for the game to settle between two saves.
REST = 1.5


def replace(file: Path, old: str, new: str, text: str | None = None) -> None:
    text = file.read_text(encoding="utf-8") if text is None else text
    if old not in text:
        raise SystemExit(f"{file}: the benchmark needs `{old}` in it")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def make_copy(copy: Path) -> None:
    """It shares the engine's build, and is named apart so that it replaces nothing of ours there."""
    subprocess.run(["cp", "-r", *PARTS, str(copy)], cwd=ROOT, check=True)
    manifest = copy / "Cargo.toml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace('0.1.0"', '0.1.998"'), encoding="utf-8")
    replace(copy / "game/dylib/Cargo.toml", "[lib]", '[lib]\nname = "timed_dylib"')
    replace(
        copy / "executor/Cargo.toml", "[dependencies]", '[[bin]]\nname = "timed"\npath = "src/main.rs"\n[dependencies]'
    )


def save(copy: Path, edit: Edit, number: int, original: Path = ROOT) -> float:
    file, old, new = edit
    replace(copy / file, old, new.format(number + 1), (original / file).read_text(encoding="utf-8"))
    return time.perf_counter()


def reload(game: Window, copy: Path, edit: Edit, number: int, original: Path = ROOT) -> float:
    time.sleep(REST)
    game.forget()
    saved = save(copy, edit, number, original)
    game.wait_to_say("reloaded")
    return time.perf_counter() - saved


def reloads(game: Window, copy: Path, edit: Edit, count: int) -> list[float]:
    return [reload(game, copy, edit, number) for number in range(count)]


def restart(copy: Path, edit: Edit, number: int) -> float:
    saved = save(copy, edit, number)
    command = ["cargo", "run", "--quiet", "--", "--user-dir", "user", "--log-frames", "--level", "gym"]
    with opened(command, copy, ENVIRONMENT) as game:
        game.wait_to_say("frame")
    return time.perf_counter() - saved


def report(what: str, seconds: Iterable[float]) -> None:
    every = list(seconds)
    print_row(what, f"{len(every)}", *(f"{it:.2f}" for it in (statistics.median(every), max(every))))


def time_values(level: str, edit: Edit, build: Build) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["cp", "-r", str(build.root / "data"), scratch], check=True)
        command = [str(build.executor), "--user-dir", "user", "--log-frames", "--level", level]
        with opened(command, Path(scratch), {}) as game:
            frames_for(WARM_UP, game)
            return [reload(game, Path(scratch), edit, number, build.root) for number in range(5)]


def measure_values(baseline: Build | None) -> Iterator[Target]:
    print_heading("From saving a value until it counts:", "Value", "Baseline (s)", "Median (s)", "Slowest (s)")
    cases = [(f"A prefab's, in `{level}`", level, VALUE) for level in ("gym", "courtyard", "pasture", "keep")]
    medians = []
    for what, level, edit in (*cases, ("The level's own, in `keep`", "keep", LEVELS_VALUE)):
        before = statistics.median(time_values(level, edit, baseline)) if baseline else 0
        times = time_values(level, edit, OURS)
        medians.append((before, statistics.median(times)))
        print_row(what, f"{before:.2f}" if baseline else "-", f"{medians[-1][1]:.2f}", f"{max(times):.2f}")
    old, new = (f"{min(each):.2f} to {max(each):.2f} s" for each in zip(*medians, strict=True))
    is_met = max(now for _, now in medians) <= 0.3
    yield Target("A saved value, to feeling it", old if baseline else "-", new, "0.3 s in any level", is_met)


def measure_code() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        make_copy(copy)
        print_heading("From a save until it shows:", "Change", "Saves", "Median (s)", "Slowest (s)")
        play = [str(EXECUTOR), "--user-dir", "user"]
        with opened([*play, "--tune"], copy, ENVIRONMENT) as game:
            game.wait_to_say("watching")
            report("A prefab's value", reloads(game, copy, VALUE, 3))
            # They take turns, so that a slow spell of the machine falls on all three.
            rounds = [[reload(game, copy, edit, number) for edit in (GAME, MOVE, STAGE)] for number in range(9)]
            for what, seconds in zip(("game/src/lib.rs", "wall_kick.rs", "vertical_pan.rs"), zip(*rounds)):
                report(f"A function in `{what}`", seconds)
            report("A new field of `Thief`", reloads(game, copy, FIELD, 3))
            report("A function in `magpie-core`", reloads(game, copy, CORE, 3))
        restart(copy, MOVE, 10)
        report("A function in `wall_kick.rs`, by building and starting again", [restart(copy, MOVE, 11)])
        report("A prefab's value, by starting again", (restart(copy, VALUE, number) for number in (1, 2)))
