"""Puts one edited object in place of the library's, and runs the cases that CI runs there."""

import re
import subprocess
from dataclasses import dataclass, replace

import pytest

from pinch.lab import build
from tests import cases
from tests.cortex_a.test_suite import RUNS, share
from tests.harness import board_cases, cortex_a, cross, suite
from tests.harness.boards import BOARDS
from tests.harness.builds import BUILDS, ROOT, built, run_checked, tool
from tests.harness.cortex_a import CPUS
from tests.test_mdpc_avr import DEFAULT as ROOMY_AVR
from tests.verification.edits import Edit, Overlay


@dataclass(frozen=True)
class Mutant:
    kind: str  # what is broken: a carry, a mask, a lane or a tag check
    machine: str  # a build and a profile, a board, or a Cortex-A target and a profile
    cases: str  # a family, and perhaps a pattern for the names of its cases that are worth running
    edit: Edit
    unit: str | None = None  # the file to compile, if the edited one is only included

    @property
    def source(self):
        return self.unit or self.edit.path

    @property
    def family(self):
        return self.cases.split()[0]

    def among(self, pool):
        pattern = self.cases.partition(" ")[2]
        return [case for case in pool if re.search(pattern, case.name)]


def on_host(mutant, overlay, name, profile):
    """Leaves out the outside conformance files, which CI may not have."""
    base, program = built(name), overlay.folder / "suite"
    flags = [*BUILDS[name].flags.split(), "-g0", "-std=c99", overlay.flag]
    flags += [f"-I{ROOT / 'include'}", f"-I{ROOT / 'src'}"]
    objects = sorted((base / "CMakeFiles/suite.dir").rglob("*.o"))
    inputs = (overlay.source(mutant.source), *objects, base / "libpinch.a")
    run_checked(tool(BUILDS[name].compiler), *flags, *inputs, "-o", program)
    assert profile in cases.FAMILIES[mutant.family].PROFILES, "CI does not run that profile"
    for source in cases.sources_of(mutant.family):
        if source in ("vectors", "taint"):
            continue
        if chosen := mutant.among(board_cases.generated(mutant.family, source)):
            result = subprocess.run(
                [program, profile, "cases"],
                input=suite.encode(chosen),
                capture_output=True,
                check=False,
                timeout=900,
            )
            if result.returncode == suite.SKIPPED:
                pytest.skip(f"the {profile} back ends cannot run on this CPU")
            yield result.stdout.decode()


def cross_compiled(mutant, overlay, config):
    config = replace(config, flags=(*config.flags, overlay.flag))
    return build.compile_files(config, [overlay.source(mutant.source)])


class WithObjects:
    """A board whose programs have further objects."""

    def __init__(self, board, objects):
        self.board, self.objects = board, objects

    def __getattr__(self, name):
        return getattr(self.board, name)

    def link(self, inputs, flags):
        return self.board.link([*inputs, *self.objects], flags)


def on_board(mutant, overlay, name):
    if (name, mutant.family) == ("avr", "mdpc_kernels"):  # as test_mdpc_avr.py runs them
        board, chosen = ROOMY_AVR, board_cases.generated(mutant.family, "taint")
    else:
        board, chosen = BOARDS[name], board_cases.quick(BOARDS[name], mutant.family)[0]
    board = WithObjects(board, cross_compiled(mutant, overlay, board.config))
    for program, group in board_cases.dealt(mutant.family, mutant.among(chosen)).items():
        yield board.run(board_cases.suite_program(board, program), b"c" + suite.encode(group))


def on_cortex_a(mutant, overlay, target, profile):
    config = cross.config(target)
    program = cortex_a.suite_program(config, *cross_compiled(mutant, overlay, config))
    names = {case.name for case in board_cases.generated(mutant.family, "model")}
    for name in (name for name, run in RUNS if (CPUS[name].target, run) == (target, profile)):
        if chosen := [case for case in mutant.among(share(name, profile)) if case.name in names]:
            yield cortex_a.run(CPUS[name], program, profile, "cases", stream=suite.encode(chosen))[
                1
            ]


def first_failure(mutant, folder):
    """The first case that gives a wrong answer, or None. A crash is an error, not a failed case."""
    machine, overlay = mutant.machine.split(), Overlay(folder, [mutant.edit])
    run = on_host if machine[0] in BUILDS else on_board if machine[0] in BOARDS else on_cortex_a
    ran = False
    for output in run(mutant, overlay, *machine):
        if failure := re.search(r"^FAIL case .*", output, re.MULTILINE):
            return failure[0]
        assert re.search(r"^[1-9]\d* passed, 0 failed", output, re.MULTILINE), output
        ran = True
    assert ran, f"no case matches {mutant.cases!r}"
    return None
