"""Whole functions for a Cortex-A, inside the calling convention, and the file that holds them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from pinch.forge import assembly
from pinch.forge.neon.effects import effects_of, registers
from pinch.forge.neon.schedule import order
from pinch.forge.program import ForgeError


class Function:
    """Saves the registers that its body names, and makes a frame of `frame` bytes. It calls
    nothing, and wipes nothing: its caller must see to that."""

    def __init__(self, prototype: str, formula: str, *, a64: bool, frame: int = 0) -> None:
        self.name, self.a64, self._frame = assembly.name_in(prototype), a64, frame
        if frame % 16:
            raise ForgeError(f"{self.name} needs a frame in steps of 16 bytes")
        self._banner = f"{prototype}\n\n{formula}"
        self._lines: list[str] = []

    def __call__(self, mnemonic: str, *operands: object) -> None:
        self._lines.append(f"{mnemonic:<7} {', '.join(map(str, operands))}".rstrip())

    def label(self, number: int) -> None:
        self._lines.append(f"{number}:")

    @contextmanager
    def block(self, title: str) -> Iterator[None]:
        """What is written inside has no branch, and is scheduled."""
        self._lines.append(f"/* {title} */")
        start = len(self._lines)
        yield
        lines = self._lines[start:]
        effects = [effects_of(line, a64=self.a64) for line in lines]
        self._lines[start:] = (lines[n] for n in order(effects))

    def _named(self, letter: str, numbers: range) -> list[int]:
        code = " ".join(line for line in self._lines if not line.startswith("/*"))
        named = registers(code, a64=self.a64)
        return [n for n in numbers if f"{letter}{n}" in named]

    def _frame_a32(self) -> tuple[list[str], list[str], int]:
        """r3 keeps the stack aligned. With a frame, every register is saved, so that the caller's
        further arguments are at `arguments_a32`."""
        entry, leave, size = [], ["bx      lr"], 0
        if self._frame or self._named("r", range(4, 12)):
            entry, leave, size = ["push    {r3-r11, lr}"], ["pop     {r3-r11, pc}"], 40
        if self._frame or self._named("d", range(8, 16)):
            entry, leave = [*entry, "vpush   {d8-d15}"], ["vpop    {d8-d15}", *leave]
            size += 64
        return entry, leave, size

    @property
    def arguments_a32(self) -> int:
        """From sp, in a function that has a frame."""
        return self._frame + 104

    def _frame_a64(self) -> tuple[list[str], list[str], int]:
        if self._named("r", range(18, 19)) or self._named("r", range(29, 31)):
            raise ForgeError(f"{self.name} must leave x18, x29 and x30 alone")
        entry, leave = [], ["ret"]
        general = [f"x{n}" for n in self._named("r", range(19, 29))]
        for saved in (general, [f"d{n}" for n in self._named("v", range(8, 16))]):
            for first, second in zip_longest(saved[::2], saved[1::2]):
                kind, names = ("p", f"{first}, {second}") if second else ("r", first)
                entry.append(f"st{kind}     {names}, [sp, #-16]!")
                leave.insert(0, f"ld{kind}     {names}, [sp], #16")
        return entry, leave, 16 * len(entry)

    def text(self) -> str:
        entry, leave, size = self._frame_a64() if self.a64 else self._frame_a32()
        if self._frame:
            entry.append(f"sub     sp, sp, #{self._frame}")
            leave.insert(0, f"add     sp, sp, #{self._frame}")
        size += self._frame
        stack = f"Stack: {size} bytes, which the caller must wipe." if size else "It uses no stack."
        code = entry + self._lines + leave
        return assembly.function(self.name, f"{self._banner}\n\n{stack}", code)


def file_text(banner: str, functions: Sequence[Function]) -> str:
    parts = (
        assembly.guarded(f"PINCH_HAS_NEON_A{64 if f.a64 else 32}", f.text()) for f in functions
    )
    return assembly.file(banner, "core/neon.inc", parts)
