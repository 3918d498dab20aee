"""Times a save until it shows in the running game, beside building and starting again."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from frames import WARM_UP
from playing import EXECUTOR, ROOT
from tables import print_heading, print_row
from window import Window, opened

PARTS = "Cargo.toml", "Cargo.lock", "data", "editor", "examples", "executor", "game", "programs", "tools"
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


def save(copy: Path, edit: Edit, number: int) -> float:
    file, old, new = edit
    replace(copy / file, old, new.format(number + 1), (ROOT / file).read_text(encoding="utf-8"))
    return time.perf_counter()


def reload(game: Window, copy: Path, edit: Edit, number: int) -> float:
    time.sleep(REST)
    game.forget()
    saved = save(copy, edit, number)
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


def measure() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        make_copy(copy)
        print_heading("From a save until it shows:", "Change", "Saves", "Median (s)", "Slowest (s)")
        play = [str(EXECUTOR), "--user-dir", "user"]
        for level in ("gym", "courtyard", "keep"):
            with opened([*play, "--log-frames", "--level", level], copy, ENVIRONMENT) as game:
                for _ in range(WARM_UP):
                    game.wait_to_say("frame")
                report(f"A prefab's value, in `{level}`", reloads(game, copy, VALUE, 3))
        with opened([*play, "--tune"], copy, ENVIRONMENT) as game:
            game.wait_to_say("watching")
            report("The same in `gym`, under `tools/tune`", reloads(game, copy, VALUE, 3))
            # They take turns, so that a slow spell of the machine falls on all three.
            rounds = [[reload(game, copy, edit, number) for edit in (GAME, MOVE, STAGE)] for number in range(9)]
            for what, seconds in zip(("game/src/lib.rs", "wall_kick.rs", "vertical_pan.rs"), zip(*rounds)):
                report(f"A function in `{what}`", seconds)
            report("A new field of `Thief`", reloads(game, copy, FIELD, 3))
            report("A function in `magpie-core`", reloads(game, copy, CORE, 3))
        restart(copy, MOVE, 10)
        report("A function in `wall_kick.rs`, by building and starting again", [restart(copy, MOVE, 11)])
        report("A prefab's value, by starting again", (restart(copy, VALUE, number) for number in (1, 2)))
