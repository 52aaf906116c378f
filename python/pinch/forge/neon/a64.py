"""AArch64: 32 vectors, and an integer unit of 64 bits that can work beside them."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pinch.forge.neon import ranges
from pinch.forge.neon.code import Code, Half, top_byte_mask
from pinch.forge.neon.instructions import (
    HIGH_PRODUCT,
    INTEGER,
    LOW_PRODUCT,
    MEMORY,
    VECTOR,
    Address,
    Instruction,
    Register,
    Value,
)
from pinch.forge.neon.ranges import Lanes, Range, image
from pinch.forge.neon.schedule import Bank, Timing

_VECTORS = tuple(Register(Bank.VECTOR, n) for n in range(32))
_INTEGERS = tuple(Register(Bank.INTEGER, n) for n in range(4, 29) if n != 18)
ANY = (ranges.signed(64),)


class A64(Code):
    IS_A64 = True
    ARGUMENTS = ("x0", "x1", "x2", "x3")
    REGISTERS = _VECTORS + _INTEGERS
    PRESERVED = _VECTORS[8:16] + _INTEGERS[-10:]
    WINDOW = 16
    TEXTS: ClassVar = {
        "load_vector": "ldr q{0.n}",
        "store_vector": "str q{0.n}",
        "copy_vector": "mov v{0.n}.16b, v{1.n}.16b",
        "load_integer": "ldr x{0.n}",
        "store_integer": "str x{0.n}",
        "copy_integer": "mov x{0.n}, x{1.n}",
        "splat": "movi v{0.n}.4s, #",
        "mask": "dup v{0.n}.4s, w#",
        "add": "add v{0.n}.4s, v{1.n}.4s, v{2.n}.4s",
        "sub": "sub v{0.n}.4s, v{1.n}.4s, v{2.n}.4s",
        "times": "mul v{0.n}.4s, v{1.n}.4s, v{2.n}.4s",
        "select": "bit v{0.n}.16b, v{2.n}.16b, v{3.n}.16b",
        "shl": "shl v{0.n}.4s, v{1.n}.4s, #",
        "shr": "sshr v{0.n}.4s, v{1.n}.4s, #",
        "add_shifted": "ssra v{0.n}.2d, v{2.n}.2d, #",
        "add_rounded": "srsra v{0.n}.2d, v{2.n}.2d, #",
        "add_lower": "saddw v{0.n}.2d, v{1.n}.2d, v{2.n}.2s",
        "add_upper": "saddw2 v{0.n}.2d, v{1.n}.2d, v{2.n}.4s",
        "shl64": "shl v{0.n}.2d, v{1.n}.2d, #",
        "shr64": "sshr v{0.n}.2d, v{1.n}.2d, #",
        "shift_narrow": "shrn v{0.n}.2s, v{1.n}.2d, #",
    }

    def __init__(self) -> None:
        super().__init__()
        self._turned: dict[Value, Value] = {}
        self._masks: dict[tuple[int, int], Value] = {}
        self._constants: dict[int, Value] = {}

    def _low_bits(self, v: Value, lower: int, upper: int, lanes: Lanes) -> Value:
        if lower == upper:
            text = f"bic v{{0.n}}.4s, #{top_byte_mask(lower):#x}, lsl #24"
            return self.record(text, lanes, v, tied=1)
        if (lower, upper) not in self._masks:
            text = "mvni v{{0.n}}.4s, #{:#x}, lsl #24"
            halves = [self.record(text.format(top_byte_mask(n)), ANY * 2) for n in (lower, upper)]
            text = "zip1 v{0.n}.2d, v{1.n}.2d, v{2.n}.2d"
            self._masks[lower, upper] = self.record(text, ANY * 2, *halves)
        text = "and v{0.n}.16b, v{1.n}.16b, v{2.n}.16b"
        return self.record(text, lanes, v, self._masks[lower, upper])

    def _shuffle(
        self, name: str, v: Value, w: Value, first: Lanes, second: Lanes
    ) -> tuple[Value, Value]:
        operands = "v{0.n}.4s, v{1.n}.4s, v{2.n}.4s"
        return (
            self.record(f"{name}1 {operands}", first, v, w),
            self.record(f"{name}2 {operands}", second, v, w),
        )

    def _product(self, adds: bool, doubled: bool, a: Half, b: Half) -> tuple[str, Value, Value]:
        """Both factors must lie in the same half, so the first may need its halves exchanged."""
        first = a.vector
        if a.upper != b.upper:
            if first not in self._turned:
                text = "ext v{0.n}.16b, v{1.n}.16b, v{1.n}.16b, #8"
                self._turned[first] = self.record(text, first.lanes[2:] + first.lanes[:2], first)
            first = self._turned[first]
        name = f"s{'qd' * doubled}{'mlal' if adds else 'mull'}{'2' * b.upper}"
        x, y = (f"v{{{k + adds}.n}}.{'4s' if b.upper else '2s'}" for k in (1, 2))
        return f"{name} v{{0.n}}.2d, {x}, {y}", first, b.vector

    def _narrow(self, v: Value, w: Value, lanes: Lanes) -> Value:
        return self.record("uzp1 v{0.n}.4s, v{1.n}.4s, v{2.n}.4s", lanes, v, w)

    # ---- Integers ----

    def _integer(
        self, text: str, lanes: Lanes, *inputs: Value, timing: Timing = INTEGER, tied: int = 0
    ) -> Value:
        return self.record(text, lanes, *inputs, timing=timing, tied=tied, bank=Bank.INTEGER)

    def constant(self, n: int) -> Value:
        """For n below 2^32."""
        if n not in self._constants:
            low = self._integer(f"mov x{{0.n}}, #{n & 0xFFFF}", (Range(n, n),))
            text = f"movk x{{0.n}}, #{n >> 16}, lsl #16"
            self._constants[n] = self._integer(text, low.lanes, low, tied=1) if n >> 16 else low
        return self._constants[n]

    def plus(self, x: Value, y: Value, shift: int = 0) -> Value:
        """x + y 2^shift, rounded down if the shift is negative."""
        lanes = image(lambda a, b: a + (b << 64 + shift >> 64), 64, x.lanes, y.lanes)
        suffix = f", {'lsl' if shift > 0 else 'asr'} #{abs(shift)}" if shift else ""
        return self._integer("add x{0.n}, x{1.n}, x{2.n}" + suffix, lanes, x, y)

    def minus(self, x: Value, y: Value) -> Value:
        lanes = image(int.__sub__, 64, x.lanes, y.lanes)
        return self._integer("sub x{0.n}, x{1.n}, x{2.n}", lanes, x, y)

    def shifted(self, x: Value, shift: int) -> Value:
        """x 2^shift, likewise."""
        lanes = image(lambda a: a << 64 + shift >> 64, 64, x.lanes)
        name = "lsl" if shift > 0 else "asr"
        return self._integer(f"{name} x{{0.n}}, x{{1.n}}, #{abs(shift)}", lanes, x)

    def multiple(self, x: Value, n: int) -> Value:
        """By additions, which leave the multiplier free."""
        if n % 2 == 0:
            return self.shifted(self.multiple(x, n // 2), 1)
        top = n.bit_length() - 1
        return self.plus(self.multiple(x, n - (1 << top)), x, top) if top else x

    def bits(self, x: Value, count: int, *, centred: bool = False) -> Value:
        """The low bits, or with `centred` those as a signed number."""
        name, lane = ("sbfx", ranges.signed) if centred else ("ubfx", ranges.unsigned)
        return self._integer(f"{name} x{{0.n}}, x{{1.n}}, #0, #{count}", (lane(count),), x)

    def sum_of_products(
        self, terms: Sequence[tuple[Value, Value, Value]], split: int
    ) -> tuple[Value, Value]:
        """(low, high) with the sum of a b equal to low + high 2^split. A term is a, b and
        b 2^(64 - split).

        The high words of the scaled products each fall short by less than 2^split, so what their
        sum leaves out is small, and the low words tell it exactly. No carry flag is needed."""
        low = high = None
        for a, b, scaled in terms:
            lanes = image(lambda x, y: x * y >> 64, 64, a.lanes, scaled.lanes)
            top = self._integer(
                "smulh x{0.n}, x{1.n}, x{2.n}", lanes, a, scaled, timing=HIGH_PRODUCT
            )
            high = self.plus(high, top) if high else top
            if low:
                text = "madd x{0.n}, x{2.n}, x{3.n}, x{1.n}"
                low = self._integer(text, ANY, low, a, b, timing=LOW_PRODUCT, tied=1)
            else:
                low = self._integer("mul x{0.n}, x{1.n}, x{2.n}", ANY, a, b, timing=LOW_PRODUCT)
        assert low
        assert high
        left_out = ranges.fitted(Range(0, (len(terms) << split) - 1), 64)
        text = f"sub x{{0.n}}, x{{1.n}}, x{{2.n}}, lsl #{split}"
        return self._integer(text, (left_out,), low, high), high

    def store_words(self, argument: int, offset: int, x: Value, y: Value, promised: Lanes) -> None:
        """Two of 32 bits."""
        ranges.check_within(x.lanes + y.lanes, promised)
        address = Address(self.ARGUMENTS[argument], offset)
        self.instructions.append(Instruction("stp w{0.n}, w{1.n}", (), (x, y), MEMORY, 0, address))

    # ---- Between the two ----

    def widened(self, v: Value, bits: int) -> Value:
        """The lower half plus the upper half times 2^bits."""
        lanes = image(lambda x: x << bits, 64, v.lanes[2:])
        upper = self.record(f"sshll2 v{{0.n}}.2d, v{{1.n}}.4s, #{bits}", lanes, v)
        return self.add_half(upper, Half(v, False))

    def lane(self, v: Value, index: int) -> Value:
        name, size = ("smov", "s") if len(v.lanes) == 4 else ("umov", "d")
        text = f"{name} x{{0.n}}, v{{1.n}}.{size}[{index}]"
        return self._integer(text, (v.lanes[index],), v, timing=VECTOR)

    def joined(self, x: Value, y: Value) -> Value:
        lower = self.record("fmov d{0.n}, x{1.n}", (*x.lanes, None), x)
        return self.record("mov v{0.n}.d[1], x{2.n}", x.lanes + y.lanes, lower, y, tied=1)

    def lines(self, body: Sequence[Instruction]) -> Iterator[str]:
        for instruction in body:
            text = instruction.text.format(*instruction.outputs, *instruction.inputs)
            address = instruction.address
            yield f"{text}, [{address.base}, #{address.offset}]" if address else text
