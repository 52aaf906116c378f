"""Every kernel's count agrees with an independent counter, which runs on Unicorn.

It is no part of the project: `tools/mcycles.py` beside the folder of conformance files.
"""

import pytest

from bench.firmware import figures
from pinch.lab import calls, costs
from pinch.lab.machine import Machine
from tests.harness import firmware

TARGETS = ("cortex-m0plus", "cortex-m3", "cortex-m4")
PAGE = 4096

CURVES = figures.group("curves")
QUICK = [call for call in figures.counted() if call not in CURVES]
SLOW_PRIMITIVES = ("x25519", "ed25519", "box", "sealedbox")
OTHERS = [c for c in calls.select(["all"]) if c.primitive not in SLOW_PRIMITIVES]


def disagreements(reference, library, call, core):
    """Repeats each counted call on the other machine, with the same buffers at the same places."""
    found = []

    def both(machine, function, *arguments):
        other = reference.Machine(machine.image.name, core)
        start, end = machine.board.arena.start, machine.place(0).address + PAGE
        if not reference.ARENA <= start < end <= reference.ARENA + reference.ARENA_SIZE:
            other.emu.mem_map(start, end - end % PAGE - start + PAGE)
        other.emu.mem_write(start, machine.board.memory.read(start, end - start))
        words = []
        for argument in arguments:
            wide = [0] * (len(words) % 2) + [argument.value, argument.value >> 32]
            words += wide if argument.size == 8 else [argument.value]
        theirs, ours = other.call(function, *words), Machine.call(machine, function, *arguments)
        # The other counter takes a branch to the very next instruction for one not taken. In a
        # short call with such a branch, that one cycle is over 1%.
        close = abs(ours.cycles - theirs.cycles) <= theirs.cycles / 100
        if not (close or ours.cycles == theirs.cycles + 1) or ours.stack != theirs.stack:
            found.append((function, ours, theirs))
        return ours

    costs.measure(library, call, call.probe_lens[0] if call.lengths else None, both)
    return found


@pytest.mark.parametrize(
    "target", [pytest.param(t, marks=[pytest.mark.long] * (t != "cortex-m4")) for t in TARGETS]
)
@pytest.mark.parametrize(
    ("members", "compiler", "level"),
    [
        pytest.param(QUICK, "gcc", "-O2", id="quick"),
        pytest.param(CURVES, "gcc", "-O2", id="curves", marks=pytest.mark.long),
        pytest.param(OTHERS, "clang", "-Os", id="others", marks=pytest.mark.long),
    ],
)
def test_the_counters_agree(reference, target, members, compiler, level):
    library, core = firmware.library(target, compiler, level), target.removeprefix("cortex-")
    assert not [d for call in members for d in disagreements(reference, library, call, core)]


def test_the_rules_of_another_core_are_noticed(reference):
    library = firmware.library("cortex-m0plus")
    assert disagreements(reference, library, calls.find("poly1305"), "m4")
