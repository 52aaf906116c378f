"""`pinch gateway`"""

import click

from pinch.cli import options
from pinch.cli.gateway import devices, receive


@click.group(
    "gateway",
    commands=[*devices.COMMANDS, receive.command],
    invoke_without_command=True,
    subcommand_metavar="COMMAND STORE [ARGS]...",
)
@click.pass_context
def command(context: click.Context) -> None:
    """Enrol devices and open their frames.

    STORE is the SQLite file with the devices' keys and replay state. Never restore it from a
    backup, or run a copy of it, without enrolling its devices again.
    """
    options.require_command(context)
