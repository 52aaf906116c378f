"""What several commands declare alike."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from pinch.cli import messages

Function = TypeVar("Function", bound=Callable[..., object])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    """One decorator for these options, which the help lists in this order."""

    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def require_command(context: click.Context) -> None:
    """A group that is given no command shows its help, as wrong usage."""
    if context.invoked_subcommand is None:
        messages.note(context.get_help() + "\n")
        context.exit(2)
