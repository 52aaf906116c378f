"""Runs the measurement, and reports it in the forms that were asked for."""

from collections.abc import Sequence
from dataclasses import asdict

from pinch.cli import machine, plots, reports
from pinch.cli.messages import printable
from pinch.cli.use_cases import measure, text
from pinch.cli.use_cases.results import CASES
from pinch.research.study import CLOCK_UNIT


def run(ciphers: Sequence[str], plot_path: str | None, *, as_json: bool) -> None:
    host, results = machine.describe(), []
    with plots.saving(plot_path) as save:
        if not as_json:
            reports.print_text(f"{host.summary()}\n{text.LEGEND}")
        for cipher in ciphers:
            results.append(measure.cipher_result(cipher))
            if not as_json:
                text.print_result(results[-1])
        if save:
            from pinch.cli.use_cases import plot

            save(plot.draw(results, printable(host.cpu)))
    if as_json:
        fields = {
            **asdict(host),
            "method": "measured in native loops",
            "unit": CLOCK_UNIT,
            "cases": [asdict(case) for case in CASES],
            "results": [asdict(result) for result in results],
        }
        reports.print_text(reports.json_text("use-cases", 1, fields))
