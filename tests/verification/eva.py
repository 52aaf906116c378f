"""Runs Frama-C's Eva on some of the library's files, from an entry point in proofs/."""

import csv
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from tests.harness.builds import ROOT, locked, run_checked, tool
from tests.harness.objects import FREESTANDING
from tests.verification.edits import Edit, Overlay

PROOFS = Path(__file__).with_name("proofs")


@dataclass(frozen=True)
class Machine:
    model: str  # Frama-C's, or one of machines.ml
    flags: str  # for Clang's preprocessor


MACHINES = {
    "64-bit": Machine("bits64", "--target=x86_64-none-elf -DPINCH_PORTABLE"),
    "32-bit": Machine("gcc_x86_32", "--target=i386-none-elf -DPINCH_PORTABLE"),
    "16-bit": Machine("bits16", "--target=msp430 -DPINCH_PORTABLE"),
    "x86-64": Machine("bits64", "--target=x86_64-none-elf"),
}

# The compiler's extensions, in the analyser's terms. The only assembly that is reached is empty.
DEFINITIONS = (
    "PINCH_DEBUG",
    "__builtin_trap=broken",
    "__builtin_memcpy=memmove",
    "__builtin_memmove=memmove",
    "__builtin_memset=memset",
    "__builtin_prefetch(address)=(void)0",
    "__atomic_load_n(address, order)=*(address)",
    "__asm__(...)=(void)0",
    "__int128=long long",
)

OPTIONS = (
    *("-no-autoload-plugins", "-load-module", "eva,scope,inout,report,metrics"),
    *("-warn-unsigned-overflow", "-warn-signed-overflow", "-warn-invalid-pointer"),
    *("-eva-warn-undefined-pointer-comparison", "none"),
    *("-eva-min-loop-unroll", "130"),  # every loop is unrolled whole
    *("-eva", "-eva-no-show-progress", "-eva-msg-key=-initial-state,-final-states"),
)


@dataclass(frozen=True)
class Proof:
    files: tuple[str, ...]  # in proofs/
    sources: tuple[str, ...]  # patterns under src/
    machines: tuple[str, ...]
    edits: tuple[Edit, ...]
    options: tuple[str, ...] = ()
    left_out: frozenset[str] = frozenset()  # functions of the sources that it does not reach


@dataclass(frozen=True)
class Result:
    alarms: list[str]
    returns: bool  # whether Eva reached every statement of the entry point
    unreached: set[str]  # of the pinch_ functions that its sources define
    output: str


@cache
def machines_module():
    version = run_checked(tool("frama-c"), "-version").strip()
    if not version.startswith("25."):
        pytest.skip(f"machines.ml is written for Frama-C 25, and this is {version}")
    path = ROOT / "build/eva/machines.cmxs"
    with locked(path):
        source = path.with_suffix(".ml")  # the compiler writes beside its input
        source.write_text((PROOFS / "machines.ml").read_text())
        headers = run_checked(tool("frama-c-config"), "-print-libpath").strip()
        run_checked(tool("ocamlopt"), "-shared", "-I", headers, source, "-o", path)
    return path


def library_files(proof):
    for pattern in proof.sources:
        paths = sorted((ROOT / "src").glob(pattern))
        assert paths, f"nothing under src/ matches {pattern}"
        yield from paths


def preprocessed(proof, machine, folder, edits):
    overlay = Overlay(folder / "src", (*edits, *proof.edits))
    sources = [PROOFS / name for name in ("core.c", *proof.files)]
    sources += [overlay.source(path.relative_to(ROOT / "src")) for path in library_files(proof)]
    flags = [*MACHINES[machine].flags.split(), *FREESTANDING.split(), overlay.flag]
    flags += [f"-I{ROOT / name}" for name in ("include", "src")]
    flags += ["-include", PROOFS / "eva.h", *(f"-D{text}" for text in DEFINITIONS)]
    for number, source in enumerate(sources):
        output = folder / f"{number}.i"
        run_checked(tool("clang"), "-xc", "-std=c99", "-E", "-C", *flags, source, "-o", output)
        yield output


def analyse(proof, machine, folder, entry="prove_all", edits=()):
    report = folder / "report.csv"
    output = run_checked(
        *(tool("frama-c"), "-load-module", machines_module(), "-machdep", MACHINES[machine].model),
        *preprocessed(proof, machine, folder, edits),
        *("-main", entry, *OPTIONS, *proof.options),
        *("-then", "-report-csv", report, "-metrics", "-metrics-eva-cover"),
    )
    with report.open() as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    alarms = [
        f"{row['file']}:{row['line']} in {row['function']}: {row['property kind']}: "
        f"{row['property']} ({row['status']})"
        for row in rows
        if row["status"] not in ("Valid", "Considered valid", "Dead", "Unreachable")
    ]
    listing = output[output.index("Defined functions") : output.index("Specified-only functions")]
    own = "".join(path.read_text() for path in library_files(proof))
    defined = re.findall(r"\b(pinch_\w+) \((?:address taken|\d+ calls?)\)", listing)
    defined = [name for name in defined if re.search(rf"^\w.*\b{name}\b", own, re.MULTILINE)]
    counts = re.findall(r"^ +(\w+): (\d+) stmts out of (\d+)", output, re.MULTILINE)
    whole = {name: reached == total for name, reached, total in counts}
    return Result(alarms, whole.get(entry, False), set(defined) - whole.keys(), output)
