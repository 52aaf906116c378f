"""`pinch speed`"""

from collections.abc import Sequence
from dataclasses import asdict

import click

from pinch.cli import block_ciphers, machine, reports, timing, workloads
from pinch.cli.use_cases import report
from pinch.lab.units import size_text

_METHOD = "measured through the Python bindings"


def _print_tables(rates: dict[workloads.Workload, float]) -> None:
    bulk: dict[str, list[str]] = {}
    single = []
    for workload, rate in rates.items():
        if workload.size is None:
            single.append([workload.name, f"{rate:,.0f}", f"{1e6 / rate:,.1f}"])
        else:
            row = bulk.setdefault(workload.name, [workload.name])
            row.append(f"{rate * workload.size / 1e6:,.0f}")
    headings = ["MB/s", *map(size_text, workloads.SIZES)]
    reports.print_table(headings, list(bulk.values()), text_columns=1)
    reports.print_text("\n")
    reports.print_table(["Operation", "per second", "microseconds"], single, text_columns=1)
    reports.print_text(f"\nAll {_METHOD}, whose cost per call weighs on short inputs.\n")


def _check_seconds(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= 3600:  # Unlike click.FloatRange, this refuses NaN.
        raise click.BadParameter("it must be above 0 and at most 3600")
    return seconds


def _check_ciphers(_: click.Context, _option: click.Parameter, names: Sequence[str]) -> list[str]:
    return block_ciphers.chosen(names, block_ciphers.CIPHERS, "one of")


@click.command("speed")
@click.option(
    "--seconds",
    default=3.0,
    show_default=True,
    callback=_check_seconds,
    help="About how long to measure, in all.",
)
@click.option(
    "--use-cases",
    is_flag=True,
    help="Instead, compare the block ciphers' techniques for few and many devices and blocks.",
)
@click.option(
    "--cipher",
    "ciphers",
    metavar="NAME",
    multiple=True,
    callback=_check_ciphers,
    help="With --use-cases: only this cipher. Repeatable.",
)
@click.option("--plot", metavar="FILE", help="With --use-cases: also draw a .png, .svg or .pdf.")
@reports.json_option
@click.pass_context
def command(
    context: click.Context,
    seconds: float,
    use_cases: bool,
    ciphers: list[str],
    plot: str | None,
    as_json: bool,
) -> None:
    """Measure the primitives on this machine.

    Each figure is the best of several rounds on one core, through the Python bindings. With
    --use-cases the loops are native.
    """
    if use_cases:
        if context.get_parameter_source("seconds") is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError("--use-cases sets its own duration: leave out --seconds")
        report.run(ciphers or list(block_ciphers.CIPHERS), plot, as_json=as_json)
    elif ciphers or plot is not None:
        raise click.UsageError("--cipher and --plot go with --use-cases")
    else:
        _measure_primitives(seconds, as_json)


def _measure_primitives(seconds: float, as_json: bool) -> None:
    host = machine.describe()
    if not as_json:
        reports.print_text(host.summary() + "\n")
    cases = workloads.every()
    rates = dict(zip(cases, timing.rates([case.call for case in cases], seconds), strict=True))
    if not as_json:
        _print_tables(rates)
        return
    results = [
        {
            "name": case.name,
            "bytes": case.size,
            "calls_per_second": round(rate, 1),
            "bytes_per_second": None if case.size is None else round(rate * case.size),
        }
        for case, rate in rates.items()
    ]
    fields = {**asdict(host), "method": _METHOD, "seconds": seconds, "results": results}
    reports.print_text(reports.json_text("speed", 1, fields))
