"""`pinch lab decoders`"""

import re
from collections.abc import Sequence
from dataclasses import asdict

import click

from pinch.cli import machine, plots, reports
from pinch.cli.lab import campaigns, decoders_report
from pinch.cli.messages import printable, require
from pinch.errors import ArgumentError
from pinch.lab import campaign
from pinch.lab.decoders import intervals
from pinch.lab.decoders.results import results
from pinch.lab.decoders.trials import MAX_TRIALS, SIZES, DecoderStudy, run_trials
from pinch.research.mdpc_decoders import DECODERS

MAX_WEIGHTS = 1000
_USUAL_WEIGHTS = 7


def _objection(decoder: str, r: int) -> str | None:
    try:
        run_trials(bytes(32), decoder, r, SIZES[r][0], 0, 0, 1)
    except ArgumentError as error:
        return str(error)
    return None


def _decoders(given: Sequence[str], r: int) -> tuple[str, ...]:
    names = {printable(name.strip().upper()) for text in given for name in text.split(",")}
    for name in sorted(names):
        if objection := _objection(name, r):
            raise click.BadParameter(objection, param_hint="--decoder")
    return tuple(
        name for name in DECODERS if name in (names or DECODERS) and not _objection(name, r)
    )


def _weights(text: str | None, r: int) -> tuple[int, ...]:
    if text is None:
        return tuple(range(SIZES[r][1], SIZES[r][1] + _USUAL_WEIGHTS))
    weights: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:(?:-|\.\.)\s*([0-9]{1,9})\s*)?", part)
        if match is None:
            raise click.BadParameter("write them as 84, 84-90 or 84,87,90", param_hint="--weights")
        first, last = int(match[1]), int(match[2] or match[1])
        if not 1 <= first <= last <= 2 * r:
            problem = f"they must be from 1 to {2 * r}, and a range must rise"
            raise click.BadParameter(problem, param_hint="--weights")
        weights.update(range(first, last + 1))
    if len(weights) > MAX_WEIGHTS:
        raise click.BadParameter(f"a study has at most {MAX_WEIGHTS}", param_hint="--weights")
    return tuple(sorted(weights))


@click.command("decoders")
@click.option(
    "--decoder",
    "names",
    metavar="NAME",
    multiple=True,
    help=f"Only this one of {', '.join(DECODERS)}. Repeatable.",
)
@click.option("--weights", metavar="LIST", help="Such as 84-90 or 84,90.  [default: t to t + 6]")
@click.option(
    "--r",
    "size",
    type=click.Choice([str(r) for r in SIZES]),
    default="4801",
    show_default=True,
    help="The size of the code.",
)
@click.option(
    "--trials",
    type=click.IntRange(1, 10**15),
    default=10_000,
    show_default=True,
    metavar="N",
    help="For each decoder and weight, rounded up to whole shards.",
)
@click.option(
    "--shard-trials",
    type=click.IntRange(1, MAX_TRIALS),
    default=DecoderStudy.shard_trials,
    show_default=True,
    metavar="N",
    help="Those of them in one shard.",
)
@click.option(
    "--per-key",
    type=click.IntRange(1, MAX_TRIALS),
    default=DecoderStudy.per_key,
    show_default=True,
    metavar="N",
    help="Trials before the next key. Each shard also starts a new one.",
)
@campaigns.options
@plots.option
@reports.json_option
def command(
    *,
    names: Sequence[str],
    weights: str | None,
    size: str,
    trials: int,
    shard_trials: int,
    per_key: int,
    plan: campaign.Plan,
    plot: str | None,
    as_json: bool,
) -> None:
    """Compare the bit-flipping decoders of QC-MDPC codes.

    Decodes random errors under random keys, and reports the iterations, time and failure rate of
    each decoder at each error weight. The defaults take about a minute of CPU time.
    """
    r = int(size)
    study = DecoderStudy(_decoders(names, r), _weights(weights, r), r, shard_trials, per_key)
    require("numpy", "this study needs NumPy")
    host = machine.describe()
    with plots.saving(plot) as save:
        total = campaigns.run("Decoding", study, -(-trials // shard_trials), plan)
        found = results(study, total)
        if as_json:
            fields = {
                **asdict(host),
                **asdict(study),
                "d": study.d,
                "seed": plan.seed,
                "on_cluster": plan.cluster is not None,
                "shards": total.shards,
                "cpu_seconds": total.cpu_seconds,
                "confidence": intervals.CONFIDENCE,
                "results": [asdict(result) for result in found],
            }
            reports.print_text(reports.json_text("lab-decoders", 1, fields))
        else:
            where = (
                "Times are those of the cluster's workers.\n" if plan.cluster else host.summary()
            )
            reports.print_text(where)
            decoders_report.print_study(study, total, found)
        if save:
            from pinch.lab.decoders.plot import draw

            save(draw(found, r=r, cpu="a cluster" if plan.cluster else printable(host.cpu)))
