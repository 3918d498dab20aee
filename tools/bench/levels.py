"""Times a tick in each of the game's levels, and weighs the game's memory over an hour of play."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playing import EXECUTOR, ROOT, Place, play, restless, timed
from tables import print_heading, print_row

LEVELS = "gym", "courtyard", "keep", "gardens", "pasture", "skyway", "study", "escape"


def megabytes(process: int, key: str) -> float:
    """`VmRSS` is what it holds now, and `VmHWM` the most that it has held. Linux only."""
    found = re.search(rf"{key}:\s+(\d+) kB", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1000 if found else 0


def unchecked(name: str) -> str:
    """A playtest that follows a route, and checks nothing."""
    route = (ROOT / f"playtests/routes/{name}.toml").as_posix()
    heading = Path(route).read_text().split("[[step]]")[0]
    return re.sub(r"check_\w+ = true", "", heading) + f"[[step]]\nroute = '{route}'\n"


def measure_ticks(runs: int, folder: Path) -> None:
    print_heading("Microseconds a tick:", "Level", "Scripts off", "Restless player", "Its route", "Added, at most")
    for level in LEVELS:
        place = Place(level, ROOT / f"data/levels/{level}.rgs")
        rounds = [
            [timed(restless(place, seed, extra, 20), folder)[0] for extra in ("scripts = false", "")]
            + [timed(unchecked(level), folder)[0]]
            for seed in range(runs)
        ]
        off, *on = (statistics.median(costs) for costs in zip(*rounds, strict=True))
        print_row(level, *(f"{cost:.0f}" for cost in (off, *on, max(on) - off)))


def measure_memory(folder: Path) -> None:
    whole = unchecked("whole_game")
    seconds = int(re.findall(r"\((\d+) ticks", play(whole, folder))[0]) / 60
    print_heading("The whole game, again and again:", "Minutes played", "Held (MB)", "Most (MB)")
    command = [str(EXECUTOR), "playtest", *[str(folder / "playtest.toml")] * int(3600 / seconds + 2)]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        for times, line in enumerate(game.stdout or (), 1):
            # After the last it may be gone.
            if line.startswith("ok") and times < len(command) - 2:
                held = (f"{megabytes(game.pid, key):.0f}" for key in ("VmRSS", "VmHWM"))
                print_row(f"{times * seconds / 60:.0f}", *held)
    print(f"That took {time.perf_counter() - began:.0f} s.", file=sys.stderr)


def measure(runs: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        measure_ticks(runs, Path(scratch))
        measure_memory(Path(scratch))
