"""The campaigns behind the claims in docs/masking.md.

Each part takes a few minutes of one core. Stopped, those of first order go on from build/campaigns.
"""

import argparse
import hashlib
from pathlib import Path

from bench import markdown
from bench.firmware import figures
from pinch.lab import campaign
from pinch.lab.leak import kernels
from pinch.lab.leak.assessment import Assessment, assess

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/masking.md"
KERNELS = ("aes128-masked", "present80-masked", "fantomas-masked")
TRACES = 500_000
PAIR_TRACES, WINDOW = 2000, 12  # of the tests of second order; the window is in samples


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def assessed(
    name: str, traces: int, window: int | None = None, *, kept: bool = False
) -> Assessment:
    """With `kept` it goes on from earlier runs of the same program."""
    subject = kernels.find(name).subject(figures.library(figures.BUILDS["cortex-m4"]))
    program = _digest(repr(subject.image.segments).encode())
    state = ROOT / "build/campaigns" / f"{name}-{program}" if kept else None
    return assess(subject, traces, window=window, plan=campaign.Plan(workers=1, state=state))


def row(name: str, result: Assessment) -> list[str]:
    orders = result.tests[0].orders
    return [
        f"`{name}`",
        " and ".join(map(str, orders)),
        ", ".join(test.role for test in result.tests),
        f"{min(count for test in result.tests for count in test.compared):,}",
        f"{len(result.tests[0].origins):,}",
        f"{result.max_t:.1f}",
        f"{result.threshold:.1f}",
        f"{len(result.leaks):,}",
    ]


def table(rows: list[list[str]]) -> str:
    headings = ["Kernel", "Order", "Tests", "Traces in each run", "Samples", "Largest t"]
    return markdown.table([*headings, "Threshold", "Leaks"], rows, text_columns=3)


def kernels_digest() -> str:
    return _digest((ROOT / "src/block/masked/thumb2.gen.S").read_bytes())


def write_pairs() -> None:
    names = [KERNELS[0], *(name + order for name in KERNELS[1:] for order in ("", "2", "3"))]
    rows = [row(name, assessed(name, PAIR_TRACES, WINDOW)) for name in names]
    markdown.fill(PAGE, "pairs", table(rows))


def write_first_order(rows: list[list[str]]) -> None:
    """The page's claim is of the fewest traces that any kernel had."""
    compiler = figures.BUILDS["cortex-m4"].program.version
    note = f"With {compiler} at `-O2`. The SHA-256 of the assembly begins `{kernels_digest()}`."
    markdown.fill(PAGE, "leakage", f"{table(rows)}\n\n{note}")
    traces = min((cells[3] for cells in rows), key=lambda n: int(n.replace(",", "")))
    claim = (
        f"**No first-order leakage in two runs of {traces} simulated traces** for each cipher, on "
        "the key\nand on the counter, under these models: Hamming weight, register overwrites, "
        "transitions on the\noperand, result and memory buses, and memory overwrites. "
        "**Not measured on silicon.**"
    )
    leaks = any(cells[-1] != "0" for cells in rows)
    markdown.fill(PAGE, "claim", "**These kernels leak in simulation.**" if leaks else claim)


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.masked.leakage", description=__doc__)
    parser.add_argument("part", choices=("first-order", "pairs"))
    parser.add_argument("--traces", type=int, default=TRACES, help="in each run of first order")
    options = parser.parse_args()
    if options.part == "pairs":
        write_pairs()
    else:
        write_first_order([row(n, assessed(n, options.traces, kept=True)) for n in KERNELS])


if __name__ == "__main__":
    main()
