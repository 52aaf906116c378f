"""What the commands that run code share: a target, an ELF file, a function and its arguments."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import click

from pinch.cli import completion
from pinch.cli.messages import as_usage
from pinch.cli.options import together
from pinch.lab.errors import LabError
from pinch.lab.targets import TARGETS, Target

if TYPE_CHECKING:
    from pinch.lab.arguments import Spec
    from pinch.lab.machine import Argument, Machine
    from pinch.lab.secret_values import Secrets

_Word = TypeVar("_Word")

USUAL_LIMIT, MOST_LIMIT = 200_000_000, 100_000_000_000
# Lets a negative number be an argument.
SETTINGS = {"ignore_unknown_options": True}
EPILOG = """Without --elf, FUNCTION is one of the library's calls: see `pinch lab calls`.

\b
With --elf, an ARG is one of:
  12, -1, 0x80    an int, size_t or address
  u64:VALUE       an integer of another width: also u8, u16, u32
  hex:BYTES       a pointer to these bytes
  out:LENGTH      a pointer to that many zeros
  sym:NAME        the address of a function or variable
  NAME=BUFFER     names a buffer, which @NAME passes again
"""


def _target(_: click.Context, _option: click.Parameter, name: str) -> Target:
    return TARGETS[name]


def _call_names() -> list[str]:
    from pinch.lab import calls

    return list(calls.catalogue())


# The parameters `elf`, `before`, `limit`, `function` and `arguments`.
call_options = together(
    click.option("--elf", metavar="FILE", help="A linked program, in place of the library."),
    click.option(
        "--before",
        metavar="'FUNCTION ARG...'",
        multiple=True,
        help="A call to make first, such as a key set-up. Repeatable.",
    ),
    click.option(
        "--limit",
        type=click.IntRange(1, MOST_LIMIT),
        default=USUAL_LIMIT,
        metavar="N",
        help=f"Give up after N instructions.  [default: {USUAL_LIMIT}]",
    ),
    click.argument("function", shell_complete=completion.words(_call_names)),
    click.argument("arguments", nargs=-1, metavar="[ARG]..."),
)
# The same after `target`.
options = together(
    click.option(
        "--target",
        type=click.Choice(list(TARGETS), case_sensitive=False),
        required=True,
        callback=_target,
        help="The processor.",
    ),
    call_options,
)


def refuse_options(words: Sequence[str]) -> None:
    for word in words:
        if word.startswith("-") and not word[1:2].isdigit():
            raise click.NoSuchOption(word.partition("=")[0])


def split(before: Sequence[str]) -> list[list[str]]:
    try:
        return [shlex.split(text) for text in before]
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--before") from None


def parse_call(words: Sequence[str], parse: Callable[[str], _Word]) -> tuple[str, list[_Word]]:
    """A function, and its arguments as `parse` reads them."""
    if not words:
        raise click.UsageError("--before needs a function")
    refuse_options(words)
    with as_usage(LabError):
        return words[0], [parse(word) for word in words[1:]]


@dataclass(frozen=True)
class Call:
    function: str
    specs: list["Spec"]

    @classmethod
    def parse(cls, words: Sequence[str]) -> "Call":
        from pinch.lab import arguments

        return cls(*parse_call(words, arguments.parse))


@dataclass(frozen=True)
class Invocation:
    before: list[Call]
    call: Call
    limit: int

    @classmethod
    def parse(cls, before: Sequence[str], words: Sequence[str], limit: int) -> "Invocation":
        return cls([Call.parse(call) for call in split(before)], Call.parse(words), limit)

    @property
    def has_secrets(self) -> bool:
        return any(spec.secret for call in (*self.before, self.call) for spec in call.specs)

    def prepare(self, machine: "Machine", secrets: "Secrets | None" = None) -> list["Argument"]:
        """Makes the earlier calls, and gives the arguments of the last."""
        from pinch.lab.arguments import Binder

        binder = Binder(machine, secrets)
        for call in self.before:
            machine.call(call.function, *binder.bind(call.specs), limit=self.limit)
        return binder.bind(self.call.specs)
