"""A Cortex-A that runs a static program for Linux. armv7.py and aarch64.py have the rest.

Unicorn runs the instructions. If the program has the C library's start-up code, that runs first,
up to `main`, so the routines that it picks for this CPU are those that get counted.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import ClassVar

from pinch import extras
from pinch.lab import _engine, faults, linux
from pinch.lab.board import Board, Int
from pinch.lab.elf import Image, Symbol
from pinch.lab.errors import LabError
from pinch.lab.targets import Target

# The lab's own memory: the stack, the caller's part of it, that of start-up, the buffers, the heap.
_BASE, _STACK_SIZE, _CALLER_SIZE, _START_SIZE = 0x7000_0000, 1 << 20, 1 << 12, 1 << 20
_ARENA, _HEAP = range(0x7100_0000, 0x7500_0000), range(0x7600_0000, 0x7A00_0000)
_EXIT = 0x7B00_0000
_SLICE = 5_000_000  # instructions, so that Ctrl-C works
_MOST_START_UP = 100_000_000  # instructions


@cache
def unicorn_library() -> str:
    spec = find_spec("unicorn")
    found = (
        sorted(Path(spec.origin).parent.glob("lib/libunicorn*.2*")) if spec and spec.origin else []
    )
    if not found:
        raise LabError(f"a Cortex-A is emulated by Unicorn 2: {extras.advice('unicorn')}")
    return str(found[0])


def _pages(image: Image) -> list[tuple[int, int, bool]]:
    """Start, end and whether writable. Segments that share a page are joined."""
    spans: list[tuple[int, int, bool]] = []
    for segment in sorted(image.segments, key=lambda segment: segment.address):
        start, end = segment.address & -linux.PAGE, segment.address + segment.size
        end, writable = end + -end % linux.PAGE, segment.writable
        if spans and start < spans[-1][1]:
            start, last, was_writable = spans.pop()
            end, writable = max(end, last), writable or was_writable
        spans.append((start, end, writable))
    return spans


class CortexA(Board):
    """Registers go by Unicorn's numbers."""

    ALIGNMENT = 16
    SYSTEM_CALLS: ClassVar[Mapping[int, str]]

    core: _engine.CortexA
    general: Sequence[int]  # r0 or x0, and so on
    sp: int
    lr: int
    system_call: int  # holds its number
    thread_pointer: int
    preserved: Mapping[int, str]  # the low 8 bytes, at most, of each

    def __init__(self, image: Image, target: Target, memory: _engine.Memory) -> None:
        super().__init__(image, target, memory)
        self.core = self.make_core(unicorn_library())
        self.stack, self.arena = range(_BASE, _BASE + _STACK_SIZE), _ARENA
        self._kernel = linux.Kernel(memory, _HEAP)
        self._expected: dict[int, bytes] = {}
        pages = _pages(image)
        if any(start <= _EXIT and end > _BASE for start, end, _ in pages):
            raise LabError(f"{image.name} lies where the lab has its stack, from {_BASE:#x}")
        top = self.stack.stop + _CALLER_SIZE + _START_SIZE
        own = [(_BASE, top, True), *((r.start, r.stop, True) for r in (_ARENA, _HEAP))]
        for start, end, writable in (*pages, *own, (_EXIT, _EXIT + linux.PAGE, False)):
            memory.map(start, end - start, writable)
            self.core.share(start, end - start, writable, (start, end, writable) not in own)
        for segment in image.segments:
            if segment.data:
                memory.write(segment.address, segment.data)
        if "__libc_start_main" in image and "main" in image:
            self._start_up(top - _START_SIZE // 2)

    @abstractmethod
    def make_core(self, library: str) -> _engine.CortexA:
        """With its vector unit on. Also sets the numbers of the registers above."""

    @abstractmethod
    def hardware(self) -> dict[int, int]:
        """The auxiliary vector's entries for the target's features."""

    @abstractmethod
    def place_arguments(self, arguments: Sequence[Int]) -> tuple[list[int], list[int]]:
        """The words that go in registers, and those that go on the stack."""

    def get(self, number: int) -> int:
        return int.from_bytes(self.core.read(number)[: self.INT_SIZE], "little")

    def set(self, number: int, value: int) -> None:
        self.core.write(number, (value % (1 << 64)).to_bytes(8, "little"))

    def _start_up(self, sp: int) -> None:
        image = self.image
        self.memory.write(sp, linux.first_stack(image, sp, self.INT_SIZE, self.hardware()))
        self.set(self.sp, sp)
        self.core.start(image.start.entry, image.function("main").address, 0, 0)
        start_up = Symbol("The start-up code", image.start.entry, 0, "function", is_global=True)
        faults.check(self, start_up, self.run(_MOST_START_UP, None))

    def enter(self, entry: int, arguments: Sequence[Int]) -> int:
        (words, stacked), top = self.place_arguments(arguments), self.stack.stop
        if self.INT_SIZE * len(stacked) > _CALLER_SIZE:
            raise LabError(f"a call takes at most {_CALLER_SIZE:,} bytes of arguments")
        self.memory.write(top, b"".join(word.to_bytes(self.INT_SIZE, "little") for word in stacked))
        values = dict.fromkeys(self.general, 0) | dict(zip(self.general, words, strict=False))
        values |= {n: 0xCA11_EE00_CA11_EE00 + i for i, n in enumerate(self.preserved)}
        for number, value in (values | {self.sp: top, self.lr: _EXIT}).items():
            self.set(number, value)
        self._expected = {n: self.core.read(n)[:8] for n in (*self.preserved, self.sp)}
        self.core.start(self.pointer(entry, code=True), _EXIT, self.stack.start, top)
        return top

    def run(self, limit: int, observer: _engine.Observer | None) -> str:
        while (left := limit - self.core.instructions) > 0:
            stop = self.core.run(min(_SLICE, left), observer)
            if stop == "system_call":
                name = self.SYSTEM_CALLS.get(self.get(self.system_call), "")
                if name == "exit":
                    return "exited"
                self._serve(name)
            elif stop != "paused":
                return stop
        return "paused"

    def _serve(self, name: str) -> None:
        arguments = [self.get(number) for number in self.general[:4]]
        if name == "set_tls":
            self.set(self.thread_pointer, arguments[0])
        self.set(self.general[0], 0 if name == "set_tls" else self._kernel.serve(name, arguments))

    def result(self, size: int) -> int:
        low, high = (self.get(number) for number in self.general[:2])
        return (high << 8 * self.INT_SIZE | low) & (1 << 8 * size) - 1

    def clobbered(self) -> list[str]:
        names = {**self.preserved, self.sp: "sp"}
        return [names[n] for n, was in self._expected.items() if self.core.read(n)[:8] != was]

    def explain(self, address: int) -> str:
        if address < linux.PAGE:
            return "through a null pointer, it seems"
        return "through a register that holds no argument" if address >> 8 == 0xCA11EE else ""

    @staticmethod
    def references(image: Image, symbol: Symbol) -> Iterable[int]:
        """None are followed, so a footprint is that of what ran."""
        return ()


def disassemble_word(code: bytes, address: int, architecture: str, mode: str) -> str:
    """Capstone's names for the two. Without it, gives the encoding."""
    encoding = f".inst {int.from_bytes(code[:4], 'little'):#010x}"
    try:
        import capstone  # type: ignore[import-untyped]
    except ImportError:
        return encoding
    decoder = capstone.Cs(getattr(capstone, architecture), getattr(capstone, mode))
    found = decoder.disasm_lite(code, address, 1)
    return next((f"{name} {operands}".strip() for _, _, name, operands in found), encoding)
