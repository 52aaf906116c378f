"""The options and the progress bar that every campaign's command has."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from pinch.cli import progress
from pinch.cli.messages import as_usage
from pinch.cli.options import together
from pinch.lab import campaign

MAX_WORKERS = 4096

_options = together(
    click.option("--seed", type=int, default=1, show_default=True, help="Fixes every trial."),
    click.option(
        "--workers",
        type=click.IntRange(1, MAX_WORKERS),
        metavar="N",
        help="Local processes.  [default: one for each core]",
    ),
    click.option("--cluster", metavar="ADDRESS", help="Use the Dask scheduler at tcp://HOST:PORT."),
    click.option(
        "--state",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="FOLDER",
        help="Keep finished shards here, and resume from them.",
    ),
    click.option("--seconds", type=float, help="Start no shard after this much wall time."),
)


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --seed, --workers, --cluster, --state and --seconds, and passes them as `plan`."""

    @functools.wraps(command)
    def with_plan(**given: Any) -> None:
        names = ("seed", "workers", "cluster", "state", "seconds")
        with as_usage(campaign.CampaignError):
            plan = campaign.Plan(**{name: given.pop(name) for name in names})
        command(plan=plan, **given)

    return _options(with_plan)


def run(
    label: str,
    study: campaign.Study,
    shards: int,
    plan: campaign.Plan,
    until: Callable[[campaign.Total], bool] = lambda _: False,
) -> campaign.Total:
    """`campaign.run` under a progress bar."""
    with progress.counted(label, shards) as show:
        return campaign.run(study, shards, plan, watch=lambda t: show(t.shards), until=until)
