"""Plays a restless player through the executor."""

import json
import os
import random
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXECUTOR = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug/executor"
SECONDS = 60

Line = dict[str, Any]


@dataclass(frozen=True)
class Build:
    """A checkout that has been built."""

    root: Path
    executor: Path

    @staticmethod
    def at(root: Path) -> "Build":
        return Build(root.resolve(), root.resolve() / "target/debug/executor")


OURS = Build(ROOT, EXECUTOR)


@dataclass(frozen=True)
class Place:
    name: str
    scene: Path
    # With none, she starts where the game would put her.
    starts: tuple[tuple[float, float, float], ...] = ()


def restless(place: Place, seed: int, extra: str = "", seconds: float = SECONDS) -> str:
    """A playtest in which she runs, turns the camera and jumps at random, and never rests."""
    dice = random.Random(seed)
    lines = [f"scene = {json.dumps(str(place.scene), ensure_ascii=False)}", f"seconds = {seconds}"]
    lines += ['abilities = ["wall_kick", "plunge", "ledge_grab", "dash_bubble"]', f"yaw = {dice.uniform(0, 360):.1f}"]
    if place.starts:
        lines.append(f"start = {list(place.starts[seed % len(place.starts)])}")
    lines.append(extra)
    at = 0.0
    while at < seconds:
        length = dice.uniform(0.3, 1.5)
        move = [dice.choice([-1, 0, 1]), dice.choice([-1, 0, 1, 1])]
        look = [round(dice.uniform(-150, 150), 1), round(dice.uniform(-25, 25), 1)]
        lines += ["[[input]]", f"at = {at:.3f}", f"seconds = {length:.3f}", f"move = {move}", f"look = {look}"]
        if dice.random() < 0.5:
            lines += ["[[input]]", f"at = {at:.3f}", f"seconds = {min(length - 0.05, 0.5):.3f}", 'hold = ["jump"]']
        at += length
    return "\n".join(lines) + "\n"


def play(playtest: str, folder: Path, *flags: str, build: Build = OURS) -> str:
    file = folder / "playtest.toml"
    file.write_text(playtest, encoding="utf-8")
    command = [str(build.executor), "playtest", str(file), *flags]
    done = subprocess.run(command, cwd=build.root, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr.strip())
    return done.stdout


def trace(playtest: str, folder: Path) -> tuple[Line, list[Line]]:
    out = folder / "trace.jsonl"
    play(playtest, folder, "--trace", str(out))
    header, *lines = (json.loads(line) for line in out.read_text().splitlines())
    return header, lines


def timed(playtest: str, folder: Path, build: Build = OURS) -> tuple[float, float]:
    """Microseconds a tick, as the executor reports them, and seconds for the whole process."""
    began = time.perf_counter()
    report = re.search(r"\((\d+) ticks in ([\d.]+) ms\)", play(playtest, folder, build=build))
    if report is None:
        raise SystemExit("the executor did not report its time")
    return float(report[2]) * 1000 / int(report[1]), time.perf_counter() - began
