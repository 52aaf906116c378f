"""`pinch completion`"""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from pinch.cli import completion, reports

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that lets a shell complete pinch's words.

    \b
    In ~/.bashrc:                   eval "$(pinch completion bash)"
    In ~/.zshrc, after compinit:    eval "$(pinch completion zsh)"
    In ~/.config/fish/config.fish:  pinch completion fish | source
    """
    script = _SHELLS[shell](context.find_root().command, {}, "pinch", completion.VARIABLE)
    reports.print_text(script.source())
