"""Measures the camera and the cost of a tick, in the gym and in any model files given."""

import argparse
import statistics
import tempfile
from pathlib import Path

import controllers
import flock
import frames
import hills
import levels
import reloading
from camera import Figures
from playing import ROOT, SECONDS, Build, Place, restless, timed, trace
from tables import print_heading, print_row, print_targets

GYM = Place("gym", ROOT / "data/levels/gym.rgs", ((0, 0, 0), (0, 0, 30), (-12, 0, 27), (9, 0, 33), (0, 0, 57)))
STAGES = ("focus", "pan", "vertical_pan", "ledge_anticipation", "arm")
RIGS = {
    "Keep": "",
    "spring arm": 'rig = "spring_arm"',
    "free look": 'rig = "free_look"',
    "shoulder": 'rig = "shoulder"',
    "chase": 'rig = "chase"',
    "custom": 'rig = "custom"',
    "first person": 'rig = "first_person"\n[set]\nPlayerCamera.first_person = { pace = 1, can_jump = true }',
    "plain arm": "[set]\n" + "".join(f"PlayerCamera.keep.stages.{stage} = false\n" for stage in STAGES),
}


def compare_rigs(places: list[Place], runs: int, folder: Path) -> None:
    columns = "Lens in a surface", "Off screen", "Cuts a minute", "Jerk (km/s³)", "Mean distance (m)", "Under 1.5 m"
    print_heading(f"The camera, over {runs * SECONDS * 60} ticks in each level:", "Level", "Rig", *columns)
    for place in places:
        for rig, settings in RIGS.items():
            figures = Figures()
            for seed in range(runs):
                figures.add(*trace(restless(place, seed, settings), folder))
            print_row(place.name, rig, *figures.cells())


def tick_costs(variants: list[tuple[Place, str]], runs: int, folder: Path) -> list[float]:
    """Median microseconds a tick. The variants take turns, so that they share any noise."""
    rounds = [[timed(restless(place, seed, extra), folder)[0] for place, extra in variants] for seed in range(runs)]
    return [statistics.median(costs) for costs in zip(*rounds, strict=True)]


def measure_cost(places: list[Place], runs: int, folder: Path) -> None:
    columns = "Scripts off (µs)", "Scripts on (µs)", "Added (µs)", "Times real time", "Start to exit (s)"
    print_heading("The cost of a tick:", "Level", *columns)
    for place in places:
        off, on = tick_costs([(place, "scripts = false"), (place, "")], runs, folder)
        start = statistics.median(timed(restless(place, 0, seconds=0.02), folder)[1] for _ in range(3))
        print_row(place.name, f"{off:.0f}", f"{on:.0f}", f"{on - off:.0f}", f"{1e6 / 60 / on:.0f}", f"{start:.2f}")


def measure_growth(runs: int, folder: Path) -> None:
    print_heading("The same hills at ten times the triangles:", "Triangles", "Tick (µs)", "Ratio")
    files = [folder / "coarse.gltf", folder / "fine.gltf"]
    counts = [hills.write(file, cells) for file, cells in zip(files, (60, 190), strict=True)]
    costs = tick_costs([(Place(file.name, file, ((0, 0.5, 0),)), "") for file in files], runs, folder)
    for count, cost in zip(counts, costs, strict=True):
        print_row(f"{count}", f"{cost:.0f}", f"{cost / costs[0]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("models", nargs="*", type=Path, help=".glb or .gltf files")
    parser.add_argument("--runs", type=int, default=10, help="minutes of play in each level (default: 10)")
    parser.add_argument("--baseline", type=Path, metavar="CHECKOUT", help="another one, built, to measure by turns")
    parts = parser.add_argument_group("to measure instead")
    parts.add_argument("--levels", action="store_true", help="ticks in the game's own levels, its memory and its size")
    parts.add_argument("--frames", action="store_true", help="frames and the start; needs a display")
    parts.add_argument("--controllers", action="store_true", help="her controller beside rapier's, and a crowd")
    parts.add_argument("--values", action="store_true", help="taking up a saved value; needs a display")
    parts.add_argument("--targets", action="store_true", help="all those four")
    parts.add_argument("--reloads", action="store_true", help="reloading values and code; needs a display")
    parts.add_argument("--flock", action="store_true", help="flocks of several sizes")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    baseline = Build.at(options.baseline) if options.baseline else None
    if baseline and not baseline.executor.is_file():
        parser.error(f"there is no {baseline.executor}; run `cargo build` there")
    # Each is a generator, and measures nothing until it is read.
    wanted = [
        (options.levels, levels.measure(options.runs, baseline)),
        (options.frames, frames.measure(baseline)),
        (options.controllers, controllers.measure(options.runs, options.models)),
        (options.values or options.reloads, reloading.measure_values(baseline)),
    ]
    targets = [target for is_asked, part in wanted if is_asked or options.targets for target in part]
    if options.reloads:
        reloading.measure_code()
    if options.flock:
        flock.measure(options.runs)
    if targets:
        print_targets(targets)
    if targets or options.flock:
        return
    places = [GYM, *(Place(model.name, model.resolve()) for model in options.models)]
    with tempfile.TemporaryDirectory() as scratch:
        compare_rigs(places, options.runs, Path(scratch))
        measure_cost(places, options.runs, Path(scratch))
        measure_growth(options.runs, Path(scratch))


if __name__ == "__main__":
    main()
