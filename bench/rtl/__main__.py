"""`python -m bench.rtl [PART]`: measures the FPGA cores, and rewrites that part of docs/fpga.md."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.markdown import fill, table
from bench.rtl import report
from bench.rtl.designs import ROOT, Design
from bench.rtl.routing import DoesNotFitError, route
from bench.rtl.simulation import failure_rate
from bench.rtl.steps import ToolError, run
from bench.summary import page as summary

WORKERS = min(os.cpu_count() or 1, 4)

# Each decoder: whether it takes both blocks at once, and the flips that a count misses.
DECODERS = {
    "D1 as published": (0, 0),
    "Fast decrypt, iterative": (0, 12),
    "Small decrypt": (1, 0),
    "Fast decrypt, parallel": (1, 12),
}


def area(options: argparse.Namespace) -> str:
    with ThreadPoolExecutor(WORKERS) as pool:
        measured = pool.map(lambda name: report.measure(name, options.library), report.TITLES)
        figures = dict(zip(report.TITLES, measured, strict=True))
    tools = ", ".join(" ".join(run(t, "-V").split()[:2]) for t in ("verilator", "yosys"))
    document: dict[str, object] = {"version": report.FORMAT_VERSION, "tools": tools}
    document |= {name: each.as_json() for name, each in figures.items()}
    (ROOT / "build" / "rtl-report.json").write_text(json.dumps(document, indent=2) + "\n")
    return f"{report.tables(figures)}\n\nTools: {tools}."


def clock(options: argparse.Namespace) -> str:
    def cells(name: str) -> tuple[str, ...]:
        if name in options.skip:
            return "", "not run", "", ""
        try:
            r = route(Design(name))
        except DoesNotFitError as error:
            print(f"{name} {error}", file=sys.stderr)
            return error.device, "does not fit", "", ""
        return r.device, f"{r.mhz:.0f}", f"{r.logic_cells:,}", str(r.brams)

    rows = [(title, *cells(name)) for name, title in report.TITLES.items()]
    return table(("Core", "ECP5", "MHz", "Logic cells", "BRAMs"), rows, text_columns=2)


def failures(options: argparse.Namespace) -> str:
    def row(title: str) -> list[str]:
        parallel, delay = DECODERS[title]
        cells = [title, str(delay)]
        for t, trials in ((84, options.trials), (90, options.trials // 5)):
            found = failure_rate(
                options.library, 4801, T=t, Parallel=parallel, delay=delay, trials=trials, seed=1
            )
            mean = found["iterations"] / (trials - found["failures"])
            cells += [f"{found['failures']:,} in {trials:,}", f"{mean:.2f}"]
        return cells

    with ThreadPoolExecutor(WORKERS) as pool:
        rows = list(pool.map(row, DECODERS))
    headings = (
        "Decoder",
        "Delay",
        "Failures, t = 84",
        "Iterations",
        "Failures, t = 90",
        "Iterations",
    )
    return table(headings, rows)


PARTS: dict[str, Callable[[argparse.Namespace], str]] = {
    "area": area,
    "clock": clock,
    "failures": failures,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.rtl", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, default="area")
    parser.add_argument("--library", type=Path, default=ROOT / "build" / "libpinch.a")
    parser.add_argument(
        "--skip",
        nargs="+",
        choices=report.TITLES,
        default=(),
        metavar="CORE",
        help="do not route these",
    )
    parser.add_argument("--trials", type=int, default=20_000, help="of each decoder at t = 84")
    options = parser.parse_args()
    if options.trials < 100:
        parser.error("--trials must be 100 or more")
    if options.part != "clock" and not options.library.is_file():
        parser.error(f"{options.library} is missing; `make build` makes it")
    try:
        text = PARTS[options.part](options)
    except ToolError as error:
        sys.exit(str(error))
    fill(ROOT / "docs" / "fpga.md", options.part, text)
    summary.write(ROOT)
    print(text)


if __name__ == "__main__":
    main()
