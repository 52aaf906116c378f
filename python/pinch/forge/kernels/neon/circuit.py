"""Logic on whole vectors, written as Python expressions and fitted into registers by the forge's
passes. Spills go to the start of the frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from types import SimpleNamespace
from typing import cast

from pinch.forge.colour import colour
from pinch.forge.neon.listing import Function
from pinch.forge.program import MOVE, RELOAD, SPILL, ForgeError, Instr, Isa, Program
from pinch.forge.search import greedy

# All that `greedy` and `colour` ask of an instruction set.
_ISA = cast(
    Isa,
    SimpleNamespace(
        ties=lambda _: (), ascending=lambda _: 0, latency=lambda _: 1, size=lambda _: 4
    ),
)
_TRIES = 8

# 32-bit code has no offsets for whole vectors, so most spills have a register with their address.
SPILL_POINTERS = ("sp", *(f"r{n}" for n in range(4, 12)))
SPILL_LEN = 256


@dataclass(frozen=True)
class Wire:
    """A complement is free until it is `settled`: the next instruction takes it in."""

    circuit: "Circuit"
    value: int
    inverted: bool = False

    def __invert__(self) -> "Wire":
        return replace(self, inverted=not self.inverted)

    def __xor__(self, other: "Wire") -> "Wire":
        return replace(
            self.circuit.add("eor", self, other), inverted=self.inverted != other.inverted
        )

    def __and__(self, other: "Wire") -> "Wire":
        plain, second = sorted((self, other), key=lambda wire: wire.inverted)
        if plain.inverted:
            return ~self.circuit.add("orr", plain, second)
        return self.circuit.add("bic" if second.inverted else "and", plain, second)

    def __or__(self, other: "Wire") -> "Wire":
        plain, second = sorted((self, other), key=lambda wire: wire.inverted)
        if plain.inverted:
            return ~self.circuit.add("and", plain, second)
        return self.circuit.add("orn" if second.inverted else "orr", plain, second)

    def settled(self) -> "Wire":
        return self.circuit.add("mvn", self) if self.inverted else self

    def turned(self, by: int) -> "Wire":
        """Byte i takes byte (i + by) % 16."""
        return replace(self.circuit.add("ext", self, imm=(by,)), inverted=self.inverted)

    def shuffled(self, order: "Wire") -> "Wire":
        """Within each half. In 32-bit code the indices count from the start of their half."""
        return replace(self.circuit.add("tbl", self, order), inverted=self.inverted)


class Circuit:
    """Its inputs, and in the end its outputs, are the first vector registers."""

    def __init__(self, count: int) -> None:
        self.inputs = [Wire(self, n) for n in range(count)]
        self._code: list[Instr] = []
        self._steps = 0

    def add(self, op: str, *operands: Wire, imm: tuple[int, ...] = ()) -> Wire:
        value = len(self.inputs) + len(self._code)
        self._code.append(Instr(op, (value,), tuple(wire.value for wire in operands), imm))
        return Wire(self, value)

    def load(self, pointer: int) -> Wire:
        """At the address in a general register."""
        return self.add("load", imm=(pointer,))

    def next_from(self, pointer: int) -> Wire:
        """Likewise, and advances the pointer."""
        wire, self._steps = self.add("next", imm=(pointer,)), self._steps + 1
        self._code[-1] = self._code[-1]._replace(tag=self._steps, after=(self._steps - 1,))
        return wire

    def write(self, f: Function, outputs: Sequence[Wire]) -> None:
        results = tuple((wire.settled().value, n) for n, wire in enumerate(outputs))
        inputs = tuple((wire.value, wire.value) for wire in self.inputs)
        registers = (*range(8), *range(16, 32)) if f.a64 else tuple(range(16))
        program, random = Program(tuple(self._code), inputs, results, registers), Random(0)
        allocation = colour(greedy(program, _ISA, random, _TRIES), _ISA, random, 0)
        if 16 * allocation.spill_words > SPILL_LEN:
            raise ForgeError(f"{f.name} spills {allocation.spill_words} vectors, which is too many")
        for instr in allocation.code:
            (_write_a64 if f.a64 else _write_a32)(f, instr)


def point_to_spills(f: Function) -> None:
    for n, pointer in enumerate(() if f.a64 else SPILL_POINTERS[1:], 1):
        f("add", pointer, "sp", f"#{16 * n}")


def _write_a32(f: Function, instr: Instr) -> None:
    op, numbers = instr.op, (*instr.dst, *instr.src)
    names, first = [f"q{n}" for n in numbers], f"{{d{2 * numbers[0]}-d{2 * numbers[0] + 1}}}"
    if op in (SPILL, RELOAD):
        (slot,) = instr.imm
        if (pointer := SPILL_POINTERS[slot] if slot < len(SPILL_POINTERS) else "lr") == "lr":
            f("add", pointer, "sp", f"#{16 * slot}")
        f("vst1.8" if op == SPILL else "vld1.8", first, f"[{pointer}]")
    elif op in ("load", "next"):
        f("vld1.8", first, f"[r{instr.imm[0]}]" + "!" * (op == "next"))
    elif op == "ext":
        f("vext.8", *names, names[1], f"#{instr.imm[0]}")
    elif op == "tbl":
        for out, table, order in ([f"d{2 * n + half}" for n in numbers] for half in (0, 1)):
            f("vtbl.8", out, f"{{{table}}}", order)
    else:
        f(f"v{op}", *names)


def _write_a64(f: Function, instr: Instr) -> None:
    op, numbers = instr.op, (*instr.dst, *instr.src)
    names = [f"v{n}.16b" for n in numbers]
    if op in (SPILL, RELOAD):
        f("str" if op == SPILL else "ldr", f"q{numbers[0]}", f"[sp, #{16 * instr.imm[0]}]")
    elif op in ("load", "next"):
        f("ldr", f"q{numbers[0]}", f"[x{instr.imm[0]}]", *["#16"] * (op == "next"))
    elif op == "ext":
        f("ext", *names, names[1], f"#{instr.imm[0]}")
    elif op == "tbl":
        f("tbl", names[0], f"{{{names[1]}}}", names[2])
    else:
        f("mov" if op == MOVE else op, *names)
