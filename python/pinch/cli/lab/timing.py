"""`pinch lab timing`: what is checked. timing_report.py prints it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from pinch.cli import reports
from pinch.cli.lab import by_name, invocation
from pinch.cli.messages import Failure
from pinch.lab.targets import Target

if TYPE_CHECKING:
    from pinch.lab.timing import Verdict

_MOST_TRIALS = 1_000_000
_EPILOG = f"""{invocation.EPILOG}
\b
and at least one is secret:
  secret:LENGTH      a pointer to that many secret bytes
  secret:hex:BYTES   likewise, with these among the values tried
  secret:u32         a secret integer: any width from u1 to u64
  secret:sym:NAME    a pointer to a variable, whose content is secret
"""


def _check_calls(
    choice: by_name.Choice,
    names: Sequence[str],
    trials: int | None,
    seed: int,
    limit: int,
    *,
    as_json: bool,
) -> None:
    """A control passes by being flagged, unless it is asked for by its own name."""
    from pinch.cli.lab import timing_report
    from pinch.lab import calls
    from pinch.lab.call_timing import Check, with_secrets
    from pinch.lab.runner import Library
    from pinch.lab.script import Timing
    from pinch.lab.timing import TRIALS

    invocation.refuse_options(names)
    target, members = choice.target, with_secrets(names)
    groups = {"all", *(call.primitive for call in calls.catalogue().values())}
    singled = [calls.find(name) for name in names if name not in groups]
    for call in singled:
        if call.timing is Timing.PUBLIC:
            raise Failure(f"{call.name} takes no secret, so there is nothing to check")
    if choice.length == 0:
        raise click.UsageError("an empty message holds no secret: give --len 1 or more")
    if choice.length is not None:
        for call in (call for call in members if call.lengths or call in singled):
            choice.check_len(call)
    results = []
    flagged: list[str] = []
    missed: list[str] = []
    checker = Check(Library(choice.config), trials or TRIALS, seed, limit)
    for result in checker.verdicts(members, choice.length):
        name = result.call.name
        if result.call.timing is Timing.LEAKY and result.call not in singled:
            (flagged if result.is_as_catalogued else missed).append(name)
            if result.is_as_catalogued and not as_json:
                reports.print_text(f"{name} on {target.name}: flagged, as a control must be\n")
            continue
        results.append((name, result.verdict))
        if not as_json:
            timing_report.print_text(target, results[-1:])
    if as_json:
        controls = {"controls_flagged": flagged, "controls_missed": missed}
        timing_report.print_json(target, results, {**choice.details, "seed": seed, **controls})
    if missed:
        raise Failure(f"the control {missed[0]} was not flagged, so this check shows nothing")
    timing_report.fail_on_difference(results)


def _check_elf(
    elf: str,
    target: Target,
    what: invocation.Invocation,
    variables: Sequence[str],
    trials: int | None,
    seed: int,
) -> "Verdict":
    from pinch.lab import timing
    from pinch.lab.arguments import Binder, Spec
    from pinch.lab.elf import Image
    from pinch.lab.machine import Argument, Machine

    image = Image(elf)
    image.function(what.call.function)
    if not variables and not what.has_secrets:
        hint = "mark an argument, as in secret:16 or secret:u32, or name a variable with --secret"
        raise click.UsageError(f"nothing is secret: {hint}")

    def prepare(machine: Machine, secrets: timing.Secrets) -> list[Argument]:
        Binder(machine, secrets).bind([Spec("sym", name=name, secret=True) for name in variables])
        return what.prepare(machine, secrets)

    function = what.call.function
    return timing.check(
        image, target, function, prepare, trials=trials, seed=seed, limit=what.limit
    )


@click.command("timing", context_settings=invocation.SETTINGS, epilog=_EPILOG)
@invocation.options
@by_name.options
@click.option(
    "--secret",
    "variables",
    metavar="NAME",
    multiple=True,
    help="A variable of the program that is secret. Repeatable.",
)
@click.option(
    "--trials",
    type=click.IntRange(2, _MOST_TRIALS),
    metavar="N",
    help="How many secrets to try.  [default: 32; 286 for a short call with --elf]",
)
@click.option("--seed", type=int, default=0, help="Draws other random secrets.  [default: 0]")
@reports.json_option
def command(
    target: Target,
    elf: str | None,
    before: tuple[str, ...],
    limit: int,
    function: str,
    arguments: tuple[str, ...],
    length: int | None,
    compiler: str,
    level: str | None,
    cflags: tuple[str, ...],
    variables: tuple[str, ...],
    trials: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Check that a function runs alike under many secrets.

    Compares branches, addresses, and the operands of instructions whose latency varies. Exits with
    1 at the first difference. Without --elf, name calls, primitives, or `all` (but QC-MDPC).
    """
    from pinch.cli.lab import timing_report

    by_name.refuse_stray_options(elf)
    if elf is None:
        choice = by_name.Choice(target, length, compiler, level, cflags)
        _check_calls(choice, (function, *arguments), trials, seed, limit, as_json=as_json)
        return
    what = invocation.Invocation.parse(before, (function, *arguments), limit)
    results = [(function, _check_elf(elf, target, what, variables, trials, seed))]
    if as_json:
        timing_report.print_json(target, results, {"elf": elf, "seed": seed})
    else:
        timing_report.print_text(target, results)
    timing_report.fail_on_difference(results)
