"""What the shell is offered beyond Click's commands, options and choices."""

from collections.abc import Callable, Iterable

import click

VARIABLE = "_PINCH_COMPLETE"  # by which the shell's script asks


def words(
    listing: Callable[[], Iterable[str]],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """A parameter's `shell_complete`. The words are listed only when the shell asks."""
    return lambda _context, _parameter, begun: [w for w in listing() if w.startswith(begun)]


def offer_files(command: click.Command) -> None:
    """Lets the shell complete any other text as a file name, as it does without our script.

    Paths are plain text in a real run, so that the commands word the errors about them.
    """
    for parameter in command.params:
        if parameter.type is click.STRING:
            parameter.type = click.Path(readable=False)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            offer_files(subcommand)
