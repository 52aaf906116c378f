"""`pinch lab tables`"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

import click

from pinch.cli import block_ciphers, machine, plots, reports
from pinch.cli.messages import Failure, printable
from pinch.lab import caches, table_model, tables
from pinch.lab.units import size_text
from pinch.research.study import CLOCK_UNIT

_AGREEMENT = 1.5  # A cache's edge is soft, and the sizes tried are up to this far apart.

_LEGEND = f"""\
Times are {CLOCK_UNIT} for one block in a CBC chain. Tables leak the key through the cache.
The model adds up the look-ups' latencies. A core overlaps them, so compare the order, not the sums.
"""


def _check_ciphers(_: click.Context, _option: click.Parameter, names: Sequence[str]) -> list[str]:
    known = table_model.ROUNDS
    return block_ciphers.chosen(names, known, "a cipher with tables:") or list(known)


def _disagreements(levels: Sequence[caches.Level], reported: Mapping[str, int]) -> list[str]:
    measured = {level.name: level.size for level in levels if level.size}
    return [
        name
        for name, size in reported.items()
        if not 1 / _AGREEMENT <= measured.get(name, 0) / size <= _AGREEMENT
    ]


def _print_levels(levels: Sequence[caches.Level], reported: Mapping[str, int]) -> None:
    def shown(size: int | None) -> str:
        return size_text(size) if size else "-"

    rows = {name: [name, "-", shown(size), "-"] for name, size in reported.items()}
    for name, size, latency in ((level.name, level.size, level.latency) for level in levels):
        rows[name] = [name, shown(size), shown(reported.get(name)), f"{latency:.1f}"]
    headings = ["Cache", "size, measured", "size, reported", f"{CLOCK_UNIT} a load, measured"]
    reports.print_table(headings, list(rows.values()), text_columns=1)
    if not reported:
        reports.print_text("The system reports no sizes to check these against.\n")
    elif names := _disagreements(levels, reported):
        reports.print_text(
            f"The sizes differ for {', '.join(names)}: other work may be using part of a cache. "
            "The model takes what was measured.\n"
        )


def _print_comparison(comparison: tables.Comparison) -> None:
    rows = [
        [
            row.label,
            size_text(row.table_bytes),
            str(row.lookups),
            f"{row.modelled:,.0f}",
            f"{row.measured:,.0f}",
        ]
        for row in comparison.rows
    ]
    reports.print_text("\n")
    headings = [comparison.cipher, "tables", "look-ups", "modelled", "measured"]
    reports.print_table(headings, rows, text_columns=1)
    modelled, measured = comparison.modelled_best.label, comparison.measured_best.label
    reports.print_text(f"Best: {modelled} modelled, {measured} measured\n")


def _json_fields(comparison: tables.Comparison) -> dict[str, object]:
    best = {"modelled_best": comparison.modelled_best, "measured_best": comparison.measured_best}
    return asdict(comparison) | {name: {"form": r.form, "m": r.m} for name, r in best.items()}


@click.command("tables")
@click.option(
    "--cipher",
    "ciphers",
    metavar="NAME",
    multiple=True,
    callback=_check_ciphers,
    help="Only this cipher. Repeatable.",
)
@plots.option
@reports.json_option
def command(ciphers: list[str], plot: str | None, as_json: bool) -> None:
    """Predict the best size of look-up table, and measure it.

    Measures this machine's caches, models each block cipher's tables on them at each tabulating
    factor m, and times the same tables. It takes a few seconds and 128 MiB.
    """
    host, reported, comparisons = machine.describe(), caches.reported_sizes(), []
    with plots.saving(plot) as save:
        if not as_json:
            reports.print_text(host.summary() + "\n")
        try:
            curve = caches.measure_curve()
        except MemoryError:
            raise Failure("measuring the caches needs 128 MiB of free memory") from None
        levels = caches.find_levels(curve)
        if not as_json:
            _print_levels(levels, reported)
            reports.print_text("\n" + _LEGEND)
        for cipher in ciphers:
            comparisons.append(tables.compare(cipher, levels))
            if not as_json:
                _print_comparison(comparisons[-1])
        if save:
            from pinch.lab.tables_plot import draw

            save(draw(curve, levels, comparisons, unit=CLOCK_UNIT, cpu=printable(host.cpu)))
    if as_json:
        fields = {
            **asdict(host),
            "unit": CLOCK_UNIT,
            "measured_curve": [asdict(point) for point in curve],
            "measured_caches": [asdict(level) for level in levels],
            "reported_caches": reported,
            "caches_that_differ": _disagreements(levels, reported),
            "results": [_json_fields(comparison) for comparison in comparisons],
        }
        reports.print_text(reports.json_text("lab-tables", 1, fields))
