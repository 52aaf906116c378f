"""Runs the decoder study, and fills in docs/lab-decoders.md."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bench import markdown, verdicts
from pinch import cpu

PAGE, PLOT = "docs/lab-decoders.md", "docs/decoders.png"
TRIALS = 20_000
SPEED_TRIALS = 100_000  # enough that a worker's start does not show
GOAL = 20_000  # decodings a second, for D3

Json = dict[str, Any]


def study(*options: str, cap: str | None = None) -> Json:
    command = [sys.executable, "-m", "pinch", "lab", "decoders", "--workers=1", "--json", *options]
    environment = os.environ | ({"PINCH_CPU": cap} if cap else {})
    report: Json = json.loads(subprocess.check_output(command, env=environment))
    return report


def by_weight(report: Json, cell: Callable[[Json], str]) -> str:
    rows = (
        [str(t), *(cell(result) for result in report["results"] if result["weight"] == t)]
        for t in report["weights"]
    )
    return markdown.table(["t", *report["decoders"]], rows)


def speed_row(cap: str) -> list[str]:
    report = study("--decoder=D3", "--weights=84", f"--trials={SPEED_TRIALS}", cap=cap)
    alone = 1e6 / report["results"][0]["microseconds"]["value"]
    whole = SPEED_TRIALS / report["cpu_seconds"]
    goal = verdicts.at_least(whole, GOAL)
    return [f"`{report['backends']['mdpc_vartime']}`", f"{alone:,.0f}", f"{whole:,.0f}", goal]


def write(root: Path) -> str:
    """Returns the table of speeds."""
    report = study(f"--trials={TRIALS}", f"--plot={root / PLOT}")
    markdown.shrink(root / PLOT)
    caps = dict.fromkeys((cpu.level(), "portable"))
    parts = {
        "setting": f"Measured on {report['cpu']}, with {TRIALS:,} trials in each cell.",
        "iterations": by_weight(report, lambda result: f"{result['iterations']['value']:.2f}"),
        "failures": by_weight(report, lambda result: f"{result['failures']:,}"),
        "time": by_weight(report, lambda result: f"{result['microseconds']['value']:.0f}"),
        "speed": markdown.table(
            ["Back end", "Decodings a second", "Whole trials a second", "Goal"],
            map(speed_row, caps),
        ),
    }
    markdown.fill_all(root / PAGE, parts)
    return parts["speed"]
