"""`pinch forge`"""

import re
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import click

from pinch import extras
from pinch.cli import outputs, reports
from pinch.cli.inputs import Inputs, display_name
from pinch.cli.messages import Failure, about, printable, require
from pinch.formats import text
from pinch.formats.streams import Lookahead, write_all

if TYPE_CHECKING:
    from pinch.forge.designs import Design
    from pinch.forge.masking.standalone import MaskedKernel
    from pinch.forge.standalone import Kernel

MAX_FILE_LEN = 1 << 20
_COLUMNS = ("loads", "stores", "instructions", "cycles", "bytes")
# Words that C or an assembler would not take for a function's name.
_RESERVED = re.compile(
    r"r\d+|[avsdq]\d+|sp|lr|pc|ip|fp|sb|sl|in|out|t\d+|auto|break|case|char|const|continue|default"
    r"|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|restrict|return|short"
    r"|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while|asm|main",
    re.IGNORECASE,
)


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII)) and not _RESERVED.fullmatch(name)


def _check_name(_: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not _is_name(name):
        raise click.BadParameter(f"'{name}' cannot name a function in both C and assembly")
    return name


def _check_effort(_: click.Context, _option: click.Parameter, effort: float) -> float:
    if not 0 < effort <= 1000:
        raise click.BadParameter("it must be above 0, and at most 1000")
    return effort


def _read(path: str, inputs: Inputs) -> "Design":
    from pinch.forge import designs

    with inputs.open(path) as source:
        data = Lookahead(source).read(MAX_FILE_LEN + 1)
    if len(data) > MAX_FILE_LEN:
        raise Failure(f"{source.name}: too large for a circuit (over {MAX_FILE_LEN >> 20} MiB)")
    try:
        content = data.decode(text.encoding_of(data))
    except UnicodeDecodeError:
        content = data.decode("cp1252", errors="replace")  # It has the signs for AND and NOT.
    if path.lower().endswith(".py"):
        return designs.from_python(content, path)
    return designs.from_equations(content)


def _search_table(table: str, seed: int, effort: float) -> "Design":
    from pinch.forge import designs

    entries = designs.parse_table(table)
    require("numpy", "the S-box search needs NumPy")
    return designs.from_table(entries, seed, effort)


def _compare(
    kernel: "Kernel", assembly: str, target: str, masked: "MaskedKernel | None"
) -> tuple[list[Any], list[str]]:
    """The figures of each whole function, and why any are missing."""
    if extras.missing("capstone", "elftools"):
        return [], [f"Running the kernel needs the lab: {extras.advice('capstone', 'elftools')}"]
    from pinch.forge.compare import Bench
    from pinch.lab.toolchain import COMPILERS, MissingToolchainError

    bench, rows = Bench(kernel, target), []
    try:
        if masked:
            rows.append(asdict(bench.compiler("gcc")))
            rows[0]["made_by"] += ", unmasked"
            return [asdict(bench.masked(assembly, masked)), *rows], []
        rows.append(asdict(bench.assembly(assembly)))
        for compiler in COMPILERS:
            rows.append(asdict(bench.compiler(compiler)))
    except MissingToolchainError as error:
        return rows, [str(error)]
    return rows, []


def _print(report: dict[str, Any]) -> None:
    gates = "" if report["gates"] is None else f"{report['gates']} gates, "
    lines = [
        f"{report['name']}: {gates}{report['registers']} registers, proved equal to its source",
        f"in:  {' '.join(report['inputs'])}",
        f"out: {' '.join(report['outputs'])}",
        *(
            [f"{report['order'] + 1} shares, kept apart; {report['random_words']} random words"]
            if report["order"]
            else []
        ),
        *(["", *report["equations"].splitlines()] if report["equations"] else []),
    ]
    reports.print_text("".join(printable(line) + "\n" for line in lines))
    for key, heading in (
        ("in_registers", "Words in registers, cortex-m4"),
        ("functions", f"Whole function, {report['target']}"),
    ):
        rows = [[row["made_by"], *(str(row[c]) for c in _COLUMNS)] for row in report[key]]
        if rows:
            reports.print_text("\n")
            reports.print_table([heading, *_COLUMNS], rows, text_columns=1)
    notes = [f"Skipped: {printable(reason)}" for reason in report["skipped"]]
    reports.print_text("\n".join(["", *notes, "Cycles are modelled, at zero wait states.\n"]))


@click.command("forge")
@click.argument("file", required=False)
@click.option("--table", metavar="ENTRIES", help="A 4-bit S-box to find a circuit for.")
@click.option("-o", "--output", metavar="OUT", help="Write the kernel's assembly here.")
@click.option("--name", callback=_check_name, help="Of the function. Default: the file's.")
@click.option("--registers", type=click.IntRange(4, 14), default=14, help="How many it may use.")
@click.option(
    "--target",
    type=click.Choice(["cortex-m3", "cortex-m4"]),
    default="cortex-m4",
    help="Where to run it.",
)
@click.option("--order", type=click.IntRange(1, 3), help="Mask it, in one share more than this.")
@click.option("--effort", default=1.0, callback=_check_effort, help="Search this much longer.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Of the search.")
@reports.json_option
def command(
    file: str | None,
    table: str | None,
    output: str | None,
    name: str | None,
    registers: int,
    target: str,
    order: int | None,
    effort: float,
    seed: int,
    as_json: bool,
) -> None:
    """Turn a circuit into a proved Cortex-M kernel.

    FILE holds equations such as `t3 = y3 x y6`. If it ends in .py it is run, and must define a
    function `circuit`. The kernel is measured beside what GCC and Clang make of the same circuit.
    """
    from pinch.forge.masking.standalone import MaskedKernel
    from pinch.forge.standalone import Kernel

    if (file is None) == (table is None):
        raise click.UsageError("give either a FILE or --table")
    if output == "-" and as_json:
        raise click.UsageError("the kernel and the JSON report cannot share standard output")
    stem = re.sub(r"\W", "_", PurePath(file or "sbox").stem)
    name, inputs = name or (stem if _is_name(stem) else "circuit"), Inputs()
    with ExitStack() as stack, about("--table" if file is None else display_name(file)):
        design = _search_table(table or "", seed, effort) if file is None else _read(file, inputs)
        sink = None if output is None else stack.enter_context(outputs.open_output(output, inputs))
        kernel = Kernel(design, name, registers, seed, effort)
        masked = MaskedKernel(design, name, order, registers) if order else None
        assembly = masked.function(seed, effort) if masked else kernel.function()
        functions, skipped = _compare(kernel, assembly, target, masked)
        bare = kernel.fits_registers and output != "-" and not masked
        costs = kernel.in_registers() if bare else {}
        if sink:
            write_all(sink, assembly.encode())
    report = {
        "name": name,
        "inputs": design.inputs,
        "outputs": kernel.outputs,
        "gates": design.gates,
        "equations": design.found or None,
        "registers": registers,
        "order": order,
        "random_words": masked.random_words if masked else None,
        "target": target,
        "seed": seed,
        "effort": effort,
        "in_registers": [
            {
                "made_by": method,
                **{c: getattr(cost, "size" if c == "bytes" else c) for c in _COLUMNS},
            }
            for method, cost in costs.items()
        ],
        "functions": functions,
        "skipped": skipped,
    }
    if as_json:
        reports.print_text(reports.json_text("forge", 1, report))
    elif output != "-":
        _print(report)
