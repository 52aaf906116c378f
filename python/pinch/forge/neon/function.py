"""From recorded instructions to a whole function."""

from collections.abc import Hashable, Sequence

from pinch.forge.neon.allocate import allocate
from pinch.forge.neon.code import Code
from pinch.forge.neon.instructions import Instruction
from pinch.forge.neon.listing import Function
from pinch.forge.neon.schedule import order

LATE_WINDOW = 24  # Once registers are given, a wider window costs no spill.


def without_unused(code: Sequence[Instruction]) -> list[Instruction]:
    needed: set[Hashable] = set()
    kept = []
    for instruction in reversed(code):
        if not instruction.outputs or needed.intersection(instruction.outputs):
            needed.update(instruction.inputs)
            kept.append(instruction)
    return kept[::-1]


def schedule(code: Sequence[Instruction], window: int) -> list[Instruction]:
    return [code[n] for n in order([instruction.effects for instruction in code], window)]


def compiled(code: Code, prototype: str, formula: str) -> Function:
    """Schedules, allocates, and schedules again for the reloads."""
    allocated, frame_len = allocate(code, schedule(without_unused(code.instructions), code.WINDOW))
    function = Function(prototype, formula, a64=code.IS_A64, frame=frame_len)
    for line in code.lines(schedule(allocated, LATE_WINDOW)):
        function(*line.split(" ", 1))
    return function
