"""What the commands share without --elf: the library's own calls are built on the spot."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from pinch.cli.messages import as_usage
from pinch.cli.options import together
from pinch.lab.errors import LabError
from pinch.lab.targets import Target

if TYPE_CHECKING:
    from pinch.cli.lab.cycles_report import Detail
    from pinch.lab.build import Config
    from pinch.lab.script import Call

_OWN = ("length", "compiler", "level", "cflags")
_OF_ELF = ("before", "returns", "variables", "inputs", "masks")

# The parameters of `Choice` that say how the library is built.
build_options = together(
    click.option(
        "--compiler",
        type=click.Choice(["gcc", "clang"]),
        default="gcc",
        help="Builds the library.  [default: gcc]",
    ),
    click.option(
        "--level",
        type=click.Choice(["O0", "O1", "O2", "O3", "Os"]),
        help="Of optimisation.  [default: O2, on avr Os]",
    ),
    click.option(
        "--cflag", "cflags", metavar="FLAG", multiple=True, help="For the compiler. Repeatable."
    ),
)
options = together(
    click.option("--len", "length", type=int, metavar="N", help="Bytes of message."), build_options
)


def refuse_stray_options(elf: str | None) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        given = (
            context.get_parameter_source(option.name or "")
            is not click.core.ParameterSource.DEFAULT
        )
        if given and option.name in (_OF_ELF if elf is None else _OWN):
            needs = "needs --elf" if elf is None else "is for the library's calls, without --elf"
            raise click.UsageError(f"{option.opts[0]} {needs}")


@dataclass(frozen=True)
class Choice:
    target: Target
    length: int | None
    compiler: str
    level: str | None
    cflags: tuple[str, ...]

    @property
    def config(self) -> "Config":
        from pinch.lab.build import Config, usual_level

        level = f"-{self.level}" if self.level else usual_level(self.target.name)
        return Config(self.target.name, self.compiler, level, self.cflags)

    @property
    def details(self) -> dict[str, "Detail"]:
        config = self.config
        return {"compiler": config.program.version, "flags": [config.level, *config.flags]}

    def check_len(self, call: "Call") -> None:
        from pinch.lab.costs import checked_len

        with as_usage(LabError):
            checked_len(call, self.length, self.target.name)
