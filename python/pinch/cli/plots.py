"""Saving plots. Matplotlib is optional, and is imported only when one is asked for."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from pinch import extras
from pinch.cli import outputs
from pinch.cli.inputs import Inputs
from pinch.cli.messages import Failure
from pinch.formats.streams import write_all

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@contextmanager
def saving(path: str) -> Iterator[Callable[["Figure"], None]]:
    """Gives the call that saves a figure. Enter this before measuring, so that it fails early."""
    _, dot, kind = path.lower().rpartition(".")
    if not dot or kind not in ("png", "svg", "pdf"):
        raise click.UsageError("the name of a plot must end in .png, .svg or .pdf")
    if extras.missing("matplotlib"):
        raise Failure(f"plots need Matplotlib: {extras.advice('matplotlib')}")
    with outputs.open_output(path, Inputs()) as sink:

        def save(figure: "Figure") -> None:
            image = io.BytesIO()
            figure.savefig(image, format=kind)
            write_all(sink, image.getvalue())

        yield save
