"""`pinch bundle`"""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pinch.cli import completion, outputs, reports
from pinch.cli.inputs import Inputs
from pinch.cli.messages import Failure, attempt, printable
from pinch.formats.streams import write_all

if TYPE_CHECKING:
    from pinch.bundle.bundler import Bundler

ANY_BOARD = "microcontroller"


def _list(bundler: "Bundler", as_json: bool) -> None:
    from pinch.bundle.targets import HOST, TARGETS

    catalogue = bundler.catalogue
    names = [(each.name, each.header, catalogue.parts(each)) for each in catalogue.primitives]
    targets = {name: target.summary for name, target in TARGETS.items()}
    targets[HOST] = "the one for this machine"
    if as_json:
        rows = [{"name": name, "header": header, "parts": parts} for name, header, parts in names]
        report = {"primitives": rows, "targets": targets}
        reports.print_text(reports.json_text("bundle-list", 1, report))
        return
    table = [(name, header, " ".join(parts)) for name, header, parts in names]
    reports.print_table(["Primitive", "Header", "Or only"], table, text_columns=3)
    reports.print_text("\n")
    reports.print_table(["Target", "For"], list(targets.items()), text_columns=2)


def _check_replaceable(path: Path) -> None:
    from pinch.bundle import stamps

    with attempt(f"cannot write {path}"):
        if not (path.exists() or path.is_symlink()):
            return
        objection: str | None = "is not a regular file"
        if path.is_file():
            with path.open("rb") as file:
                objection = stamps.objection(file.read(stamps.LONGEST_FILE_LEN))
    if objection:
        raise Failure(f"{path} {objection}, so nothing was written: move it, or choose another -o")


def _write(files: Mapping[Path, str]) -> None:
    """No file takes its name until all are written."""
    for path in files:
        _check_replaceable(path)
    with ExitStack() as stack:
        for path, text in files.items():
            with attempt(f"cannot make the folder {path.parent}"):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_all(stack.enter_context(outputs.open_output(str(path), Inputs())), text.encode())


def _target_names() -> list[str]:
    from pinch.bundle.targets import HOST, TARGETS

    return [*TARGETS, HOST]


def _primitive_names() -> list[str]:
    from pinch.bundle.primitives import ALL, Catalogue
    from pinch.bundle.sources import Tree, View
    from pinch.bundle.targets import TARGETS
    from pinch.lab.build import source_root

    return [*Catalogue(View(Tree(source_root()), TARGETS[ANY_BOARD])).names(), ALL]


@click.command("bundle")
@click.argument(
    "names", nargs=-1, metavar="PRIMITIVE...", shell_complete=completion.words(_primitive_names)
)
@click.option(
    "--target",
    "target_name",
    metavar="NAME",
    shell_complete=completion.words(_target_names),
    help="Such as cortex-m4, avr or portable.",
)
@click.option("--arduino", is_flag=True, help="Write an Arduino library, by default for any board.")
@click.option("-o", "--output", metavar="FOLDER", default="pinch", help="Default: pinch.")
@click.option("--list", "listing", is_flag=True, help="Show the primitives and the targets.")
@reports.json_option
def command(
    names: tuple[str, ...],
    target_name: str | None,
    arduino: bool,
    output: str,
    listing: bool,
    as_json: bool,
) -> None:
    """Write chosen primitives as three source files.

    They are pinch.h, pinch.c and pinch_asm.S, and need only the flags of the CPU. A PRIMITIVE is a
    name from --list, the start of some calls' names such as ed25519-verify, a C function, or all.
    Files are replaced only if they are just as an earlier run wrote them.
    """
    from pinch.bundle import arduino as arduino_format
    from pinch.bundle import stamps, targets
    from pinch.bundle.bundler import Bundler
    from pinch.bundle.errors import ChoiceError
    from pinch.bundle.sources import Tree
    from pinch.lab.build import source_root

    names = tuple(dict.fromkeys(n for name in names for n in name.replace(",", " ").split()))
    if listing == bool(names):
        raise click.UsageError("give either --list, or primitives such as: aes x25519")
    if not (target_name or arduino or listing):
        raise click.UsageError("give a --target, such as cortex-m4, avr, host or portable")
    if output in ("", "-"):
        raise click.UsageError("-o must name a folder, since a bundle has several files")
    try:
        target = targets.find(ANY_BOARD if target_name is None else target_name)
        bundler = Bundler(Tree(source_root()), target)
        if listing:
            _list(bundler, as_json)
            return
        bundle = bundler.bundle(names)
    except ChoiceError as error:
        raise click.UsageError(str(error)) from None
    texts = arduino_format.library(bundle, target, names) if arduino else bundle.files
    again = " ".join(["pinch bundle", *["--arduino"] * arduino, "--target", target.name, *names])
    files = {Path(output, name): stamps.stamped(name, text, again) for name, text in texts.items()}
    _write(files)
    if as_json:
        report = {
            "target": target.name,
            "primitives": names,
            "files": [str(path) for path in files],
            "symbols": bundle.symbols,
            "kernels": bundle.kernels,
        }
        reports.print_text(reports.json_text("bundle", 1, report))
    else:
        reports.print_text("".join(f"{printable(str(path))}\n" for path in files))
