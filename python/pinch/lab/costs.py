"""What a catalogued call costs on a target."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pinch.lab.elf import Image
from pinch.lab.errors import LabError
from pinch.lab.machine import Machine, Run
from pinch.lab.runner import Library, Session
from pinch.lab.script import FILL, READ_SLOT, WRITE_SLOT, Call, Role, Script, probe

MOST_LEN = 4 << 20
MOST_AVR_LEN = 8 << 10  # with as much output, that is all the RAM of the largest ATmega


@dataclass(frozen=True)
class Cost:
    call: Call
    len: int
    counted: list[tuple[str, Run]]  # each C call, in order
    set_up: list[tuple[str, Run]]  # ran first, and is in no count but `flash` and `ram`
    linked: Image  # these functions, and what they reach

    @property
    def cycles(self) -> int:
        return sum(run.cycles for _, run in self.counted)

    @property
    def instructions(self) -> int:
        return sum(run.instructions for _, run in self.counted)

    @property
    def vector(self) -> int:
        return sum(run.vector for _, run in self.counted)

    @property
    def variable_time(self) -> int:
        return sum(run.variable_time for _, run in self.counted)

    @property
    def stack(self) -> int:
        return max(run.stack for _, run in self.counted)

    @property
    def flash(self) -> int:
        return self.linked.stored_len

    @property
    def ram(self) -> int:
        """Static variables. Keys, states and buffers are the caller's."""
        variables = (symbol for symbol in self.linked.extents if symbol.kind == "object")
        homes = ((symbol, self.linked.section_at(symbol.address)) for symbol in variables)
        return sum(symbol.size for symbol, home in homes if home and home.writable)


def checked_len(call: Call, length: int | None, target: str) -> int:
    if length is None:
        return call.usual_len
    if call.lengths is None:
        raise LabError(f"{call.name} takes no message, so it has no length to choose")
    most = MOST_AVR_LEN if target == "avr" else MOST_LEN
    if length > call.lengths.most:
        raise LabError(f"{call.name} takes at most {call.lengths.most:,} bytes here")
    if not 0 <= length <= most:
        raise LabError(f"a message on {target} has 0 to {most:,} bytes, not {length:,}")
    if call.lengths.whole and length % call.lengths.block:
        raise LabError(f"{call.name} takes whole blocks of {call.lengths.block} bytes")
    return length


def measure(
    library: Library,
    call: Call,
    length: int | None = None,
    counter: Callable[..., Run] = Machine.call,
) -> Cost:
    """Raises `WrongAnswerError`, so that a wrong kernel gets no figure. `counter` makes the counted
    calls."""
    call.check_target(library.config.target)
    script = call.script(checked_len(call, length, library.config.target))
    image = library.link_steps(script.steps)
    session = Session(library, image)
    runs: dict[Role, list[tuple[str, Run]]] = {role: [] for role in Role}
    for step in script.steps:
        caller = partial(counter, session.machine) if step.role is Role.COUNTED else None
        runs[step.role].append((step.function, session.run(step, caller)))
    used = (name for step in script.steps if step.role is not Role.CHECK for name in step.symbols)
    linked = library.link(set(used) - {FILL, READ_SLOT, WRITE_SLOT}, runnable=False)
    return Cost(call, script.len, runs[Role.COUNTED], runs[Role.SET_UP], linked)


def peak_stack(library: Library, image: Image, script: Script, offset: int = 0) -> int:
    session = Session(library, image, offset)
    return max(session.run(step).stack for step in script.steps if step.role is not Role.CHECK)


def stack_bounds(library: Library, calls: Sequence[Call]) -> dict[str, int]:
    """For each of a primitive's calls, the most that it takes: with short and
    long messages, aligned and unaligned buffers, and right and wrong tags."""
    image = library.link_calls(calls)

    def peaks(call: Call) -> Iterator[int]:
        if call.lengths:
            yield peak_stack(library, image, probe(call, call.lengths.bulk))
        for length in call.probe_lens:
            valid = probe(call, length)
            yield peak_stack(library, image, valid)
            if call.lengths:
                other = probe(call, length, forged=True) if valid.verifies else valid
                yield peak_stack(library, image, other, offset=1)

    return {call.name: max(peaks(call)) for call in calls}
