"""Saving plots. Matplotlib is optional, and is imported only when one is asked for."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from pinch.cli import outputs
from pinch.cli.inputs import Inputs
from pinch.cli.messages import require
from pinch.formats.streams import write_all

if TYPE_CHECKING:
    from matplotlib.figure import Figure

option = click.option("--plot", metavar="FILE", help="Also draw a .png, .svg or .pdf.")


@contextmanager
def saving(
    path: str | None, inputs: Inputs | None = None
) -> Iterator[Callable[["Figure"], None] | None]:
    """Gives the call that saves a figure, if one is wanted. Enter this before measuring, so that it
    fails early."""
    if path is None:
        yield None
        return
    _, dot, kind = path.lower().rpartition(".")
    if not dot or kind not in ("png", "svg", "pdf"):
        raise click.UsageError("the name of a plot must end in .png, .svg or .pdf")
    require("matplotlib", "plots need Matplotlib")
    with outputs.open_output(path, inputs or Inputs()) as sink:

        def save(figure: "Figure") -> None:
            image = io.BytesIO()
            figure.savefig(image, format=kind)
            write_all(sink, image.getvalue())

        yield save
