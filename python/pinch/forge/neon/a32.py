"""ARMv7's NEON: 16 vectors, whose halves are registers too."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pinch.forge.neon.code import Code, Half, top_byte_mask
from pinch.forge.neon.instructions import VECTOR, Address, Instruction, Register, Value
from pinch.forge.neon.ranges import Lanes
from pinch.forge.neon.schedule import Bank

POINTERS = ("r12", "r4", "r5", "r6", "r7")


class A32(Code):
    IS_A64 = False
    ARGUMENTS = ("r0", "r1", "r2", "r3")
    REGISTERS = tuple(Register(Bank.VECTOR, n) for n in range(16))
    PRESERVED = REGISTERS[4:8]
    WINDOW = 8
    TEXTS: ClassVar = {
        "load_vector": "vld1.32 {{{0.lo}, {0.hi}}}",
        "store_vector": "vst1.32 {{{0.lo}, {0.hi}}}",
        "copy_vector": "vmov q{0.n}, q{1.n}",
        "splat": "vmov.i32 q{0.n}, #",
        "mask": "vdup.32 q{0.n}, r#",
        "add": "vadd.i32 q{0.n}, q{1.n}, q{2.n}",
        "sub": "vsub.i32 q{0.n}, q{1.n}, q{2.n}",
        "times": "vmul.i32 q{0.n}, q{1.n}, q{2.n}",
        "select": "vbit q{0.n}, q{2.n}, q{3.n}",
        "shl": "vshl.i32 q{0.n}, q{1.n}, #",
        "shr": "vshr.s32 q{0.n}, q{1.n}, #",
        "add_shifted": "vsra.s64 q{0.n}, q{2.n}, #",
        "add_rounded": "vrsra.s64 q{0.n}, q{2.n}, #",
        "add_lower": "vaddw.s32 q{0.n}, q{1.n}, {2.lo}",
        "add_upper": "vaddw.s32 q{0.n}, q{1.n}, {2.hi}",
        "shl64": "vshl.i64 q{0.n}, q{1.n}, #",
        "shr64": "vshr.s64 q{0.n}, q{1.n}, #",
        "shift_narrow": "vshrn.i64 {0.lo}, q{1.n}, #",
    }

    def _low_bits(self, v: Value, lower: int, upper: int, lanes: Lanes) -> Value:
        parts = {"q{0.n}": lower} if lower == upper else {"{0.lo}": lower, "{0.hi}": upper}
        for part, bits in parts.items():
            if bits < 32:
                v = self.record(
                    f"vbic.i32 {part}, #{top_byte_mask(bits) << 24:#x}", lanes, v, tied=1
                )
        return v

    def _shuffle(
        self, name: str, v: Value, w: Value, first: Lanes, second: Lanes
    ) -> tuple[Value, Value]:
        results = Value(Bank.VECTOR, first), Value(Bank.VECTOR, second)
        text = f"v{name}.32 q{{0.n}}, q{{1.n}}"
        self.instructions.append(Instruction(text, results, (v, w), VECTOR, tied=2))
        return results

    def _product(self, adds: bool, doubled: bool, a: Half, b: Half) -> tuple[str, Value, Value]:
        name = f"v{'qd' * doubled}{'mlal' if adds else 'mull'}.s32"
        x, y = (f"{{{k + adds}.{'hi' if h.upper else 'lo'}}}" for k, h in ((1, a), (2, b)))
        return f"{name} q{{0.n}}, {x}, {y}", a.vector, b.vector

    def _narrow(self, v: Value, w: Value, lanes: Lanes) -> Value:
        lower = self.record("vmovn.i64 {0.lo}, q{1.n}", (*lanes[:2], None, None), v)
        return self.record("vmovn.i64 {0.hi}, q{2.n}", lanes, lower, w, tied=1)

    def lines(self, body: Sequence[Instruction]) -> Iterator[str]:
        """vld1 and vst1 take no offset, but advance their pointer. So a few pointers follow runs of
        accesses, and a new run takes the one that has rested longest."""
        pointers: dict[str, Address | None] = dict.fromkeys(POINTERS)
        for instruction in body:
            text = instruction.text.format(*instruction.outputs, *instruction.inputs)
            if address := instruction.address:
                pointer = min(pointers, key=lambda name: pointers[name] != address)
                if pointers.pop(pointer) != address:
                    yield f"add {pointer}, {address.base}, #{address.offset}"
                pointers[pointer] = Address(address.base, address.offset + 16)
                text += f", [{pointer}]!"
            yield text
