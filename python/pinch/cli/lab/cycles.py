"""`pinch lab cycles`: what is measured. cycles_report.py prints it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from pinch.cli import reports
from pinch.cli.lab import by_name, invocation
from pinch.cli.messages import as_usage
from pinch.lab.errors import LabError
from pinch.lab.targets import Target

if TYPE_CHECKING:
    from pinch.cli.lab.cycles_report import Measurement
    from pinch.lab.meter import Meter
    from pinch.lab.wait_states import Flash

_WIDTHS = {"u8": 1, "u16": 2, "u32": 4, "u64": 8}


def _flash(wait_states: int | None, mhz: float | None, volts: float | None) -> "Flash | None":
    from pinch.lab.wait_states import Flash

    if mhz is None:
        if volts is not None:
            raise click.UsageError("--volts goes with --mhz")
        return None if wait_states is None else Flash(wait_states)
    if wait_states is not None:
        raise click.UsageError("give --wait-states or --mhz, not both")
    with as_usage(LabError):
        return Flash.at(mhz) if volts is None else Flash.at(mhz, volts)


def _measure_call(choice: by_name.Choice, words: Sequence[str], meter: "Meter") -> "Measurement":
    from pinch.cli.lab.cycles_report import Measurement
    from pinch.lab import calls, costs
    from pinch.lab.runner import Library

    invocation.refuse_options(words)
    if len(words) > 1:
        raise click.UsageError(
            "a call of the library takes no ARG: give --len, or --elf for your own code"
        )
    call, config = calls.find(words[0]), choice.config
    choice.check_len(call)
    cost = costs.measure(Library(config), call, choice.length, meter)
    remarks = {
        "built with": " ".join((config.program.version, config.level, *config.flags)),
        "counted": ", ".join(dict.fromkeys(name for name, _ in cost.counted)),
    }
    unit, size = ("cycles", "flash") if choice.target.has_cycles else ("instructions", "code")
    total = getattr(cost, unit)
    if cost.set_up:
        ran = ", ".join(f"{name} ({getattr(run, unit):,} {unit})" for name, run in cost.set_up)
        remarks["not counted"] = f"{ran}: set-up, which only {size} includes"
    if cost.len:
        vector = (
            "" if choice.target.has_cycles else f", of them {cost.vector / cost.len:,.2f} vector"
        )
        remarks["per byte"] = f"{total / cost.len:,.2f} {unit}{vector}"
    remarks["output"] = "equal to the model's"
    details = choice.details | {
        "len": cost.len if call.lengths else None,
        f"{unit}_per_byte": total / cost.len if cost.len else None,
        "counted": [name for name, _ in cost.counted],
        "set_up": [name for name, _ in cost.set_up],
        f"set_up_{unit}": sum(getattr(run, unit) for _, run in cost.set_up),
    }
    counts = (cost.cycles, cost.instructions, cost.stack, cost.variable_time, cost.flash, cost.ram)
    note = f", {cost.len:,} bytes" if call.lengths else ""
    return Measurement(call.name, choice.target, *counts, details, note, remarks, cost.vector)


def _measure_elf(
    elf: str, target: Target, what: invocation.Invocation, meter: "Meter", returns: str | None
) -> "Measurement":
    from pinch.cli.lab.cycles_report import Measurement
    from pinch.lab.footprint import footprint
    from pinch.lab.machine import Buffer, Machine

    machine, function = Machine(elf, target), what.call.function
    machine.image.function(function)  # A wrong name is reported before any call runs.
    arguments = what.prepare(machine)
    run = meter(machine, function, *arguments, returns=_WIDTHS[returns] if returns else None)
    size = footprint(machine.image, target, function, used=meter.used())
    buffers = [machine.read(a) for a in arguments if isinstance(a, Buffer)]
    return Measurement(
        function,
        target,
        run.cycles,
        run.instructions,
        run.stack,
        run.variable_time,
        size.flash,
        size.ram,
        {"elf": elf, "value": run.value, "buffers": buffers},
        vector=run.vector,
    )


@click.command("cycles", context_settings=invocation.SETTINGS, epilog=invocation.EPILOG)
@invocation.options
@by_name.options
@click.option(
    "--returns",
    type=click.Choice(list(_WIDTHS)),
    help="With --elf, the result's width, if not that of int: 16 bits on avr.",
)
@click.option("--profile", is_flag=True, help="Split the cycles by function and by cause.")
@click.option(
    "--wait-states",
    type=click.IntRange(0, 15),
    metavar="N",
    help="Also estimate the cycles on slow flash (uncalibrated).",
)
@click.option("--mhz", type=float, help="Likewise, with an STM32F42x's wait states at this clock.")
@click.option("--volts", type=float, help="The supply for --mhz.  [default: 3.3]")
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
    returns: str | None,
    profile: bool,
    wait_states: int | None,
    mhz: float | None,
    volts: float | None,
    as_json: bool,
) -> None:
    """Count a function's cycles, stack and size on a modelled processor.

    On a Cortex-A it counts executed instructions, total and vector, in place of cycles.
    """
    from pinch.cli.lab import cycles_report
    from pinch.lab.meter import Meter

    flash = _flash(wait_states, mhz, volts)
    if flash and not target.has_cycles:
        raise click.UsageError(f"{target.name} has no model of time, so none of wait states")
    meter = Meter(flash, limit)
    by_name.refuse_stray_options(elf)
    if elf is None:
        choice = by_name.Choice(target, length, compiler, level, cflags)
        measurement = _measure_call(choice, (function, *arguments), meter)
    else:
        what = invocation.Invocation.parse(before, (function, *arguments), limit)
        measurement = _measure_elf(elf, target, what, meter, returns)
    report = cycles_report.print_json if as_json else cycles_report.print_text
    report(measurement, meter.rows() if profile else None, meter.waits)
