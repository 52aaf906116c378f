"""Measures BIKE beside liboqs, and the research schemes, and fills in docs/mdpc.md."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import cycles, liboqs, markdown, verdicts

PROGRAM = "pinch-bench-mdpc"
WIDEST = "vpclmul512"

# Task, back ends, and the most cycles. The goals were set on a Zen 5.
GOALS = (
    ("BIKE L1 keygen", "AVX-512", 275_000),
    ("BIKE L1 encaps", "AVX-512", 84_000),
    ("BIKE L1 decaps", "AVX-512", 630_000),
    ("BIKE L1 decaps", "AVX2", 1_190_000),
)
COLUMNS = {
    "AVX-512": "pinch",
    "AVX2, VPCLMULQDQ": "pinch avx2",
    "AVX2": "pinch pclmul",
    "Portable": "pinch portable",
    "liboqs": "liboqs",
}


def built(root: Path) -> Path:
    options = ("-DPINCH_BUILD_BENCH=ON", f"-DPINCH_LIBOQS={liboqs.archive()}")
    for command in (
        ("-S", str(root), "-B", str(root / "build"), "--log-level=WARNING", *options),
        ("--build", str(root / "build"), "--target", PROGRAM),
    ):
        subprocess.run(["cmake", *command], stdout=sys.stderr, check=True)
    return root / "build/bench" / PROGRAM


def columns(results: cycles.Results) -> dict[str, str]:
    """Those whose back end this CPU has. Each of the others would repeat a narrower one."""
    missing = (WIDEST, "vpclmul", "avx2", "portable").index(results.setting["back end"])
    return dict(list(COLUMNS.items())[missing:])


def goal_rows(results: cycles.Results) -> Iterator[list[str]]:
    for task, column, goal in GOALS:
        if column not in columns(results):
            yield [task, column, f"not measured: this CPU has no {column}", f"{goal:,}"]
            continue
        found = results.cycles[task, 0, COLUMNS[column]]
        yield [task, column, f"{found:,.0f}", verdicts.at_most(found, goal)]


def write(root: Path) -> str:
    """Returns the summary."""
    results = cycles.measure(built(root))
    shown = columns(results)
    tasks = dict.fromkeys(task for task, _, _ in results.cycles)
    found = {task: [results.cycles.get((task, 0, who)) for who in shown.values()] for task in tasks}
    rows = ([task, *(f"{n:,.0f}" if n else "" for n in row)] for task, row in found.items())
    summary = markdown.table(["Case", "Back end", "Cycles", "Goal"], goal_rows(results), 2)
    parts = {
        "setting": f"{cycles.setting(results)}.\n"
        f"- Peer: liboqs {results.setting['liboqs']}, with the code that it picks for this CPU.",
        "cycles": markdown.table(["Call", *shown], rows),
        "goals": summary,
    }
    markdown.fill_all(root / "docs/mdpc.md", parts)
    return summary
