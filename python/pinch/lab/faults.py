"""The message for each way in which a modelled call can fail."""

from pinch import extras
from pinch.lab.board import Board
from pinch.lab.elf import Symbol
from pinch.lab.errors import FaultError

_LONGEST_INSTRUCTION = 4
_STACK_GUARD = 1 << 20  # An access this close under the stack is taken for an overflow.

_CAUSES = {
    "bad_read": "reads {address}, {nothing}",
    "bad_write": "writes to {address}, {nothing}",
    "read_only": "writes to {address}, which is read-only",
    "bad_fetch": "jumps to {address}, {nothing}",
    "unaligned": "makes an unaligned access at {address}, which faults on {target}",
    "undefined": "is undefined on {target}",
    "lacking": "is an instruction that {target} lacks; was the file built for another core?",
    "system": "needs a debugger, an exception or an interrupt, which the lab does not model",
    "arm_state": "jumps to {address} in ARM state, which {target} lacks; "
    "is that a null pointer, or a function without .thumb_func?",
    "spinning": "branches to itself, so the call never returns",
    "waiting": "is in a loop that changes nothing, so the call never returns; "
    "is it waiting for an interrupt?",
    "exited": "ends the program",
    "stack_full": "overflows the stack, which has {stack:,} bytes",
}


def missing_extra() -> str:
    """What to add to a message that names an instruction."""
    if not extras.missing("capstone", "elftools"):
        return ""
    return f" (for disassembly and source lines, {extras.advice('capstone', 'elftools')})"


def instruction_at(board: Board, address: int) -> str:
    for size in (_LONGEST_INSTRUCTION, 2):
        try:
            return board.instruction(board.memory.read(address, size), address)
        except IndexError:
            continue
    return "?"


def check(board: Board, function: Symbol, stop: str) -> None:
    """Raises `FaultError` unless the call that ended in `stop` returned as it should."""
    core, image = board.core, board.image
    if stop == "returned":
        if registers := ", ".join(board.clobbered()):
            message = f"{function.name} changed {registers}, which a function must preserve"
            raise FaultError(message, "clobbered")
        return
    if stop == "paused":
        raise FaultError(
            f"{function.name} did not return within the limit of {core.instructions:,} "
            f"instructions; it had reached {image.locate(core.pc)}",
            "limit",
        )
    address = core.fault_address
    if stop in ("bad_read", "bad_write") and 0 < board.stack.start - address <= _STACK_GUARD:
        stop = stop if board.explain(address) else "stack_full"
    cause = _CAUSES[stop].format(
        address=f"{address:#x}",
        nothing=board.explain(address) or "where there is no memory",
        target=board.target.name,
        stack=len(board.stack),
    )
    where = f"`{instruction_at(board, core.pc)}` at {image.locate(core.pc)}"
    raise FaultError(f"{function.name} stopped: {where} {cause}{missing_extra()}", stop)
