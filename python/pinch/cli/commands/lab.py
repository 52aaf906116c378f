"""`pinch lab`"""

import click

from pinch.cli import options
from pinch.cli.lab import calls, cycles, decoders, leak, tables, timing


@click.group(
    "lab",
    commands=[
        calls.command,
        cycles.command,
        timing.command,
        leak.command,
        tables.command,
        decoders.command,
    ],
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
)
@click.pass_context
def command(context: click.Context) -> None:
    """Run and check microcontroller code, and repeat the studies behind the design."""
    options.require_command(context)
