"""Writes AVR functions. Every instruction's time is fixed, so there is nothing to schedule."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

from pinch.forge import assembly

X, Y, Z = 26, 28, 30
"""The low registers of the pointers."""

PRESERVED = (*range(2, 18), 28, 29)
MAX_DISPLACEMENT = 63
_BRANCH_REACH = 63  # in instructions, which are all one word here


class Function:
    """Operands that are integers name registers. It saves those that avr-gcc's ABI preserves."""

    def __init__(self, prototype: str, banner: str) -> None:
        self.prototype, self.banner = prototype, banner
        self._lines: list[str] = []
        self._used: set[int] = set()
        self._labels = 0

    def op(self, name: str, *operands: int | str) -> None:
        registers = [operand for operand in operands if isinstance(operand, int)]
        self._used.update(registers, (r + 1 for r in registers if name == "movw"))
        if name == "mul":
            self._used.add(1)
        text = ", ".join(f"r{o}" if isinstance(o, int) else o for o in operands)
        self._lines.append(f"    {name:<4} {text}".rstrip())

    def add(self, pointer: int, amount: int) -> None:
        if 0 < amount <= MAX_DISPLACEMENT:
            self.op("adiw", pointer, str(amount))
        elif amount:
            self.op("subi", pointer, str(-amount & 0xFF))
            self.op("sbci", pointer + 1, str(-amount >> 8 & 0xFF))

    def select(self, kept: int, other: int, keep: int) -> None:
        """`kept` takes the value of `other` where the mask `keep` is clear."""
        self.op("eor", kept, other)
        self.op("and", kept, keep)
        self.op("eor", kept, other)

    def label(self) -> str:
        self._labels += 1
        return str(self._labels)

    @contextmanager
    def loop(self) -> Iterator[str]:
        """Repeats its body until that leaves the Z flag set. Gives the label after the loop."""
        top, end = self.label(), self.label()
        self._lines.append(f"{top}:")
        start = len(self._lines)
        yield f"{end}f"
        if len(self._lines) - start <= _BRANCH_REACH:
            self.op("brne", f"{top}b")
        else:
            self.op("breq", f"{end}f")
            self.op("rjmp", f"{top}b")
        self._lines.append(f"{end}:")

    def text(self) -> str:
        name = assembly.name_in(self.prototype)
        saved = [r for r in PRESERVED if r in self._used]
        about = f"{self.banner} Stack: {len(saved) + 2} bytes."
        comment = [*textwrap.wrap(self.prototype, 94), *textwrap.wrap(about, 94)]
        lines = [
            "/* " + "\n * ".join(comment) + " */",
            f"pinch_function {name}",
            *(f"    push r{r}" for r in saved),
            *self._lines,
            *["    clr  r1"] * (1 in self._used),
            *(f"    pop  r{r}" for r in reversed(saved)),
            "    ret",
            f"pinch_end {name}",
        ]
        return "\n".join(lines) + "\n"


class Cursor:
    """Reaches any offset from where Y or Z started, and moves the pointer only when it must."""

    def __init__(self, f: Function, pointer: int) -> None:
        self._f, self._pointer, self._at = f, pointer, 0

    def _operand(self, offset: int) -> str:
        if not 0 <= offset - self._at <= MAX_DISPLACEMENT:
            self._f.add(self._pointer, offset - self._at)
            self._at = offset
        return f"{'Y' if self._pointer == Y else 'Z'}+{offset - self._at}"

    def load(self, register: int, offset: int) -> None:
        self._f.op("ldd", register, self._operand(offset))

    def store(self, offset: int, register: int) -> None:
        self._f.op("std", self._operand(offset), register)

    def advance(self, offset: int) -> None:
        """Later offsets count from this one."""
        self._f.add(self._pointer, offset - self._at)
        self._at = 0
