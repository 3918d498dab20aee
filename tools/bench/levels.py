"""Times a tick in each of the game's levels, and weighs the game's memory over an hour of play and its data."""

import io
import re
import statistics
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playing import OURS, Build, Place, play, restless, timed
from tables import Target, print_heading, print_row, whole

LEVELS = "gym", "courtyard", "keep", "gardens", "pasture", "skyway", "study", "escape"


def megabytes(process: int, key: str) -> float:
    """`VmRSS` is what it holds now, and `VmHWM` the most that it has held. Linux only."""
    found = re.search(rf"{key}:\s+(\d+) kB", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1000 if found else 0


def unchecked(name: str, build: Build) -> str:
    """A playtest that follows a route, and checks nothing."""
    route = (build.root / f"playtests/routes/{name}.toml").as_posix()
    heading = Path(route).read_text().split("[[step]]")[0]
    return re.sub(r"check_\w+ = true", "", heading) + f"[[step]]\nroute = '{route}'\n"


def restless_tick(level: str, seed: int, build: Build, folder: Path) -> float:
    return timed(restless(Place(level, build.root / f"data/levels/{level}.rgs"), seed), folder, build)[0]


def single_ticks(route: str, folder: Path) -> list[float]:
    """The mean, the 99th percentile and the longest."""
    said = play(unchecked(route, OURS), folder, "--time-ticks")
    return [float(re.findall(rf"{word} ([\d.]+)", said)[-1]) for word in ("mean", "99th", "longest")]


def measure_ticks(runs: int, baseline: Build | None, folder: Path) -> Iterator[Target]:
    builds = [OURS, *filter(None, [baseline])]
    # All take turns, so that they share any noise.
    rounds = [
        {(it, build): restless_tick(it, seed, build, folder) for it in LEVELS for build in builds}
        for seed in range(runs)
    ]
    cost = {key: statistics.median(costs[key] for costs in rounds) for key in rounds[0]}
    print_heading("Microseconds a tick:", "Level", "Baseline", "Now", "Its route", "99th percentile", "Longest")
    for level in LEVELS:
        before = cost[level, baseline] if baseline else None
        print_row(level, *whole(before, cost[level, OURS], *single_ticks(level, folder)))
    print_row("the whole game", *whole(None, None, *single_ticks("whole_game", folder)))

    def describe(build: Build | None) -> str:
        keep, gym = (cost[level, build or OURS] for level in ("keep", "gym"))
        return f"{keep / gym:.1f} times ({keep:.0f} and {gym:.0f} µs)" if build else "-"

    is_met = cost["keep", OURS] <= 4 * cost["gym", OURS] <= 4 * cost["gym", baseline or OURS]
    what = "A tick of the Keep, against one of the gym"
    yield Target(what, describe(baseline), describe(OURS), "4 times, with the gym no slower", is_met)


def memory_of(build: Build, folder: Path) -> list[tuple[float, float, float]]:
    """After each whole game for over an hour: the minutes played, what is held and the most that has been."""
    file, figures, minutes = folder / "whole_game.toml", [], 0.0
    file.write_text(unchecked("whole_game", build))
    command = [str(build.executor), "playtest", *[str(file)] * 99]
    with subprocess.Popen(command, cwd=build.root, stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout or ():
            if ticks := re.match(r"ok.*\((\d+) ticks", line):
                minutes += int(ticks[1]) / 3600
                figures.append((minutes, megabytes(game.pid, "VmRSS"), megabytes(game.pid, "VmHWM")))
            if minutes > 80 or line.startswith("FAILED"):
                game.terminate()
                break
    if minutes <= 80:
        raise SystemExit(f"{build.executor} did not play the whole game")
    return figures


def measure_memory(baseline: Build | None, folder: Path) -> Iterator[Target]:
    ours, before = memory_of(OURS, folder), memory_of(baseline, folder) if baseline else []
    print_heading("The whole game, again and again:", "Minutes played", "Baseline (MB)", "Held (MB)", "Most (MB)")
    for index, (minutes, held, most) in enumerate(ours):
        print_row(*whole(minutes, before[index][1] if index < len(before) else None, held, most))

    def describe(figures: list[tuple[float, float, float]]) -> str:
        return (
            f"{figures[0][2]:.0f} MB, and {figures[-1][2]:.0f} after {figures[-1][0]:.0f} minutes" if figures else "-"
        )

    is_met = ours[-1][2] <= min(400, 1.05 * ours[0][2])
    yield Target(
        "Memory for the whole game, with no window", describe(before), describe(ours), "400 MB, and flat", is_met
    )


def download_of(build: Build) -> float:
    """Megabytes, compressed as `tools/package` does it."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
        archive.add(build.root / "data", "data")
    return packed.tell() / 1e6


def measure(runs: int, baseline: Build | None) -> Iterator[Target]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from measure_ticks(runs, baseline, Path(scratch))
        yield from measure_memory(baseline, Path(scratch))
    size, before = download_of(OURS), f"{download_of(baseline):.1f} MB" if baseline else "-"
    yield Target("The data that a player downloads", before, f"{size:.1f} MB", "30 MB, compressed", size <= 30)
