"""The group of commands, and the exit status that each kind of error gives."""

import importlib
import os
import sys

import click

import pinch
from pinch import cpu
from pinch.cli import completion, messages, options
from pinch.errors import PinchError

# `pinch NAME` runs `command` of the module pinch.cli.commands.NAME, which is imported only then.
COMMANDS = (
    "keygen",
    "pubkey",
    "encrypt",
    "decrypt",
    "sign",
    "verify",
    "cipher",
    "gateway",
    "info",
    "speed",
    "bundle",
    "forge",
    "lab",
    "completion",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"pinch.cli.commands.{cmd_name}").command
        if ctx.resilient_parsing:  # The shell is asking.
            completion.offer_files(command)
        return command


@click.group(
    "pinch",
    cls=_LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(pinch.__version__, message="pinch %(version)s")
@click.pass_context
def group(context: click.Context) -> None:
    """Encrypt and sign files with constant-time cryptography.

    A file named - is standard input or standard output.
    """
    options.require_command(context)
    cap = os.environ.get("PINCH_CPU")
    if cap and cap not in cpu.levels():
        levels = ", ".join(cpu.levels())
        raise click.UsageError(f"PINCH_CPU is '{cap}', but must be one of {levels}")


def _drop_pending_output() -> None:
    """Keeps Python from trying a failed write again at exit, and reporting it a second time."""
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run(arguments: list[str]) -> int:
    """Returns the exit status, having reported any error on one line."""
    try:
        status = group.main(
            arguments, prog_name="pinch", complete_var=completion.VARIABLE, standalone_mode=False
        )
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "pinch"
        cause = error.format_message().rstrip(".")
        if isinstance(error, click.MissingParameter):  # Click gives each choice a line.
            cause = " ".join(cause.split())
        messages.complain(f"{cause} (see '{path} --help')")
        return error.exit_code
    except click.ClickException as error:
        messages.complain(error.format_message())
        return error.exit_code
    except PinchError as error:
        messages.complain(str(error))
        return 1
    except MemoryError:
        messages.complain("out of memory")
        return 1
    except OSError as error:
        messages.complain(messages.os_failure(error.filename or "system error", error).message)
        _drop_pending_output()
        return 1
    return status if isinstance(status, int) else 0
