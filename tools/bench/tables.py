"""Prints Markdown tables as their figures come in."""

from collections.abc import Iterable
from dataclasses import dataclass


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(title: str, *cells: str) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print_row(*("---" for _ in cells))


def percentile(values: Iterable[float], percent: int) -> float:
    ordered = sorted(values)
    return ordered[(len(ordered) - 1) * percent // 100]


def whole(*values: float | None) -> list[str]:
    """With a dash for a baseline that was not given."""
    return ["-" if value is None else f"{value:.0f}" for value in values]


@dataclass(frozen=True)
class Target:
    what: str
    baseline: str
    now: str
    wanted: str
    # None where only a baseline could tell.
    is_met: bool | None


def print_targets(targets: Iterable[Target]) -> None:
    print_heading("The targets:", "What", "Baseline", "Now", "Target", "Met")
    for target in targets:
        verdict = {True: "yes", False: "no", None: "needs `--baseline`"}[target.is_met]
        print_row(target.what, target.baseline, target.now, target.wanted, verdict)
