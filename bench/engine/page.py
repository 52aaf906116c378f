"""How fast the lab's interpreter runs the library's own calls."""

import time
from collections.abc import Callable
from pathlib import Path

from bench import markdown
from pinch.cli import machine as host
from pinch.lab import _engine, build, calls, costs
from pinch.lab.machine import Argument, Machine, Run
from pinch.lab.runner import Library

RUNS = 5
WORKLOADS = (
    ("cortex-m4", "x25519", None),
    ("cortex-m4", "aes128-ctr", 16384),
    ("cortex-m4", "sha512", 32768),
    ("cortex-m0plus", "x25519", None),
    ("avr", "chacha20", 4096),
)
OBSERVERS: dict[str, Callable[[], _engine.Observer | None]] = {
    "counting": lambda: None,
    "tracing, as in `timing`": _engine.Trace,
    "profiling, as in `cycles`": _engine.Profile,
}


def rate(
    library: Library, name: str, length: int | None, observer: _engine.Observer | None
) -> float:
    """Instructions a second on a fresh machine, so with the time to decode them."""
    seconds = []

    def timed(machine: Machine, function: str, *arguments: Argument) -> Run:
        start = time.thread_time()
        run = machine.call(function, *arguments, observer=observer)
        seconds.append(time.thread_time() - start)
        return run

    return costs.measure(library, calls.find(name), length, timed).instructions / sum(seconds)


def write(root: Path) -> str:
    rows = []
    for target, name, length in WORKLOADS:
        library = Library(build.Config(target))
        best = (
            max(rate(library, name, length, make()) for _ in range(RUNS))
            for make in OBSERVERS.values()
        )
        rows.append([target, name, *(f"{figure / 1e6:.0f}" for figure in best)])
    text = (
        f"Millions of instructions a second, measured on one core of {host.describe().cpu}, "
        f"best of {RUNS}:\n\n{markdown.table(['Target', 'Call', *OBSERVERS], rows, text_columns=2)}"
    )
    markdown.fill(root / "docs/lab-model.md", "engine", text)
    return text
