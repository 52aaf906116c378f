"""`pinch lab leak`: what is tested. leak_report.py prints it."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pinch.cli import outputs, plots, progress, reports
from pinch.cli.inputs import Inputs
from pinch.cli.lab import by_name, campaigns, invocation
from pinch.cli.messages import as_usage, require
from pinch.formats.streams import write_all
from pinch.lab import campaign
from pinch.lab.errors import LabError
from pinch.lab.targets import TARGETS

if TYPE_CHECKING:
    from pinch.lab.leak.rig import Subject

_CORES = [name for name, target in TARGETS.items() if target.architecture == "cortex_m"]
_MODELS = ("weight", "register", "operand-bus", "result-bus", "memory-bus", "memory")
_USUAL_WINDOW = 40
_EPILOG = """Without --elf, FUNCTION is a kernel of the library, such as aes128 or aes128-masked.

\b
With --elf, an ARG is as for `pinch lab cycles`, or one of:
  secret:LENGTH      a pointer to the key; also secret:hex:BYTES, secret:u32, secret:sym:NAME
  input:LENGTH       likewise, the cipher's input
  random:LENGTH      likewise, fresh masks
  secret/2:LENGTH    a key or input in 2 shares or more, one after another
  rng, fill          a pointer to a pinch_rng, or to its function
"""


def _of_elf(
    elf: str,
    target: str,
    calls: Sequence[Sequence[str]],
    variables: Mapping[str, Sequence[str]],
    skip: Sequence[str],
    limit: int,
) -> "Subject":
    from pinch.lab.elf import Image
    from pinch.lab.leak import arguments
    from pinch.lab.leak.rig import Subject
    from pinch.lab.leak.setup import Setup

    *before, (function, words) = (invocation.parse_call(c, arguments.parse) for c in calls)
    image, setup = Image(elf), Setup()
    image.function(function)
    binder = arguments.Binder(image, setup)
    binder.bind([arguments.variable(form, name) for form in variables for name in variables[form]])
    for earlier, its_words in before:
        setup.set_up(earlier, *binder.bind(its_words))
    setup.trace(function, *binder.bind(words))
    setup.skip(*skip)
    subject = Subject.of(image, target, setup, limit)
    if not subject.roles:
        raise click.UsageError("nothing to test: mark an argument, as in secret:16 or input:16")
    return subject


def _of_kernel(
    choice: by_name.Choice, words: Sequence[str], skip: Sequence[str], limit: int
) -> "Subject":
    from pinch.lab.leak import kernels
    from pinch.lab.runner import Library

    invocation.refuse_options(words)
    if len(words) > 1:
        raise click.UsageError("a kernel of the library takes no ARG: give --elf for your own code")
    return kernels.find(words[0]).subject(Library(choice.config), skip, limit)


@click.command("leak", context_settings=invocation.SETTINGS, epilog=_EPILOG)
@click.option(
    "--target",
    type=click.Choice(_CORES, case_sensitive=False),
    default="cortex-m4",
    help="The processor.  [default: cortex-m4]",
)
@invocation.call_options
@by_name.build_options
@click.option(
    "--traces",
    type=click.IntRange(100, 10**10),
    default=10_000,
    metavar="N",
    help="In each of a test's two runs.  [default: 10000]",
)
@click.option(
    "--test",
    "roles",
    type=click.Choice(["key", "input"]),
    multiple=True,
    help="What is fixed in one class and random in the other.  [default: each in turn]",
)
@click.option(
    "--model",
    "models",
    type=click.Choice(_MODELS),
    multiple=True,
    help="Only this leakage model. Repeatable.",
)
@click.option("--noise", type=float, default=0.0, metavar="BITS", help="A standard deviation.")
@click.option(
    "--order", type=click.IntRange(1, 2), default=1, help="2 also tests pairs of samples."
)
@click.option(
    "--window",
    type=click.IntRange(0),
    metavar="N",
    help=f"Pair each sample with itself and the next N.  [default: {_USUAL_WINDOW}]",
)
@click.option("--zero-masks", is_flag=True, help="A control: all randomness is zero.")
@click.option(
    "--skip", metavar="FUNCTION|FROM..TO", multiple=True, help="Code that gives no samples."
)
@click.option("--secret", "variables", metavar="NAME", multiple=True, help="A variable: the key.")
@click.option("--input", "inputs", metavar="NAME", multiple=True, help="A variable: the input.")
@click.option("--random", "masks", metavar="NAME", multiple=True, help="A variable: fresh masks.")
@click.option(
    "--show",
    type=click.IntRange(1),
    default=10,
    metavar="N",
    help="List the N strongest leaks.  [default: 10]",
)
@plots.option
@click.option("--export", metavar="FILE", help="Also write traces to a NumPy .npz file.")
@click.option(
    "--export-traces",
    type=click.IntRange(1),
    default=1000,
    metavar="N",
    help="How many of each test.  [default: 1000]",
)
@campaigns.options
@reports.json_option
def command(
    *,
    target: str,
    elf: str | None,
    before: tuple[str, ...],
    limit: int,
    function: str,
    arguments: tuple[str, ...],
    compiler: str,
    level: str | None,
    cflags: tuple[str, ...],
    traces: int,
    roles: tuple[str, ...],
    models: tuple[str, ...],
    noise: float,
    order: int,
    window: int | None,
    zero_masks: bool,
    skip: tuple[str, ...],
    variables: tuple[str, ...],
    inputs: tuple[str, ...],
    masks: tuple[str, ...],
    show: int,
    plot: str | None,
    export: str | None,
    export_traces: int,
    plan: campaign.Plan,
    as_json: bool,
) -> None:
    """Test simulated power traces for leakage.

    Runs fixed-against-random t-tests on a modelled Cortex-M, twice each, and exits with 1 if both
    runs show the same leak. No silicon is measured.
    """
    require("numpy", "leakage tests need NumPy")
    from pinch.cli.lab.leak_report import Report
    from pinch.lab.leak import assessment
    from pinch.lab.leak.export import write as write_traces
    from pinch.lab.leak.rig import Conditions

    by_name.refuse_stray_options(elf)
    if order == 1 and window is not None:
        raise click.UsageError("--window needs --order 2")
    if order == 2 and window is None:
        window = _USUAL_WINDOW
    if export is not None and not export.lower().endswith(".npz"):
        raise click.UsageError("the name given to --export must end in .npz")
    with as_usage(LabError):
        chosen = tuple(model for model in _MODELS if model in (models or _MODELS))
        conditions = Conditions(chosen, noise, zero_masks, plan.seed)
    with ExitStack() as stack:
        read = Inputs()
        if elf is not None and Path(elf).is_file():  # The lab explains any other.
            stack.enter_context(read.open(elf))
        save = stack.enter_context(plots.saving(plot, read))
        sink = None if export is None else stack.enter_context(outputs.open_output(export, read))
        if elf is None:
            choice = by_name.Choice(TARGETS[target], None, compiler, level, cflags)
            subject = _of_kernel(choice, (function, *arguments), skip, limit)
        else:
            calls = [*invocation.split(before), (function, *arguments)]
            named = {"secret": variables, "input": inputs, "random": masks}
            subject = _of_elf(elf, target, calls, named, skip, limit)
        roles = tuple(dict.fromkeys(roles or subject.roles))
        with progress.counted(function, len(assessment.RUNS) * len(roles) * traces) as watch:
            result = assessment.assess(
                subject, traces, conditions, roles=roles, window=window, plan=plan, watch=watch
            )
        report = Report(function, subject, conditions, result, show)
        if save:
            from pinch.lab.leak.plot import draw

            save(draw(result, report.title))
        if sink:
            count = min(traces, export_traces)
            write_traces(partial(write_all, sink), subject, conditions, roles, count, plan.seed)
    if as_json:
        report.print_json(choice.details if elf is None else {"elf": elf})
    else:
        report.print_text()
    report.fail_on_leak()
