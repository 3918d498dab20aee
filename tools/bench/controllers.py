"""The character controller beside rapier's, and a crowd on it. `executor/examples/controllers` plays both."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playing import EXECUTOR, ROOT
from tables import Target, print_heading, print_row, whole

LEVELS = "gym", "courtyard", "keep", "gardens", "pasture", "escape"
FAULTS = "snags", "tunnellings", "hangs"
CROWDS = 20, 200
TICK = 1e6 / 60


def ask(*words: object) -> Any:
    command = [str(EXECUTOR.parent / "examples/controllers"), *map(str, words)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr.strip())
    return json.loads(done.stdout.splitlines()[-1])


def measure(minutes: int, models: list[Path]) -> Iterator[Target]:
    columns = "Step (µs)", "99th percentile", "Longest", *(fault.capitalize() for fault in FAULTS)
    print_heading(f"Two controllers, for {minutes} minutes in each level:", "Level", "Controller", *columns)
    shares = []
    for level in (*map(Path, LEVELS), *(model.resolve() for model in models)):
        both = ask("compare", minutes, level)
        for name in ("ours", "rapier"):
            time, faults = both[name]["time"], both[name]["faults"]
            figures = whole(time["p99"], time["worst"], *(faults[fault] for fault in FAULTS))
            print_row(level.name, name, f"{time['mean']:.1f}", *figures)
        shares.append(both["ours"]["time"]["mean"] / both["rapier"]["time"]["mean"])
    now = f"{min(shares):.2f} to {max(shares):.2f} of rapier's, by level"
    yield Target("Her controller's cost", "-", now, "no more than rapier's", max(shares) <= 1)

    print_heading("A crowd in the courtyard:", "Characters", "Tick (µs)", "99th percentile", "Longest")
    few, many = ask("crowd", "courtyard", *CROWDS)
    for count, time in zip(CROWDS, (few, many), strict=True):
        print_row(*whole(count, time["mean"], time["p99"], time["worst"]))
    share, growth = many["mean"] / TICK, many["mean"] / few["mean"]
    yield Target("200 characters on the controller", "-", f"{share:.0%} of a tick", "under a quarter", share < 0.25)
    yield Target("The same, against 20", "-", f"{growth:.1f} times", "12 times", growth <= 12)
