"""What a flock adds to a tick, as it is driven across an open field."""

import json
import statistics
import tempfile
from pathlib import Path

from playing import ROOT, timed
from tables import print_heading, print_row

SIZES = (1, 100, 1000)
TICK = 1e6 / 60


def drive(count: int, seed: int) -> str:
    scene = json.dumps(str(ROOT / "playtests/herding/field.rgs"), ensure_ascii=False)
    lines = [f"scene = {scene}", "seconds = 21", f"seed = {seed}", "[set]", f"Flock.count = {count}"]
    lines += [f"Flock.spread = {1.2 * count**0.5:.1f}", "Dog.training.leash = 200"]
    lines += ["[[step]]", 'press = ["follow_flock"]', "drive = [0, 0, 90]", "wait = 20"]
    return "\n".join(lines) + "\n"


def measure(runs: int) -> None:
    columns = "Tick (µs)", "Added (µs)", "Times 100 sheep", "Share of a 60 Hz tick"
    print_heading("A flock that is driven for 20 s:", "Sheep", *columns)
    with tempfile.TemporaryDirectory() as scratch:
        # The sizes take turns, so that they share any noise.
        rounds = [[timed(drive(count, seed), Path(scratch))[0] for count in SIZES] for seed in range(runs)]
    costs = [statistics.median(costs) for costs in zip(*rounds, strict=True)]
    for count, cost in zip(SIZES, costs, strict=True):
        added = cost - costs[0]
        print_row(
            f"{count}", f"{cost:.0f}", f"{added:.0f}", f"{added / (costs[1] - costs[0]):.1f}", f"{cost / TICK:.1%}"
        )
