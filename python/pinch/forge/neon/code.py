"""Records a function's vector instructions, with the range of every lane. All lanes are signed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from pinch.forge.neon import ranges
from pinch.forge.neon.instructions import (
    MEMORY,
    VECTOR,
    VECTOR_PRODUCT,
    Address,
    Instruction,
    Operand,
    Register,
    Value,
)
from pinch.forge.neon.ranges import Lanes, Range, image
from pinch.forge.neon.schedule import Bank, Timing


class Half(NamedTuple):
    """Two of a vector's four lanes."""

    vector: Value
    upper: bool

    @property
    def lanes(self) -> Lanes:
        return self.vector.lanes[2:] if self.upper else self.vector.lanes[:2]


class Code(ABC):
    """A subclass spells the instructions of one instruction set."""

    IS_A64: ClassVar[bool]
    ARGUMENTS: ClassVar[Sequence[str]]
    REGISTERS: ClassVar[Sequence[Register]]
    PRESERVED: ClassVar[Sequence[Register]]  # used last, since they must be saved
    TEXTS: ClassVar[Mapping[str, str]]  # by the name of the method; `#` stands for its number
    WINDOW: ClassVar[int]  # see schedule.order()

    def __init__(self) -> None:
        self.instructions: list[Instruction] = []
        self._splats: dict[int, Value] = {}

    def record(
        self,
        text: str,
        lanes: Lanes,
        *inputs: Value,
        timing: Timing = VECTOR,
        tied: int = 0,
        bank: Bank = Bank.VECTOR,
    ) -> Value:
        result = Value(bank, lanes)
        self.instructions.append(Instruction(text, (result,), inputs, timing, tied))
        return result

    def _text(self, name: str, number: int) -> str:
        return self.TEXTS[name].replace("#", f"#{number}")

    # ---- Moves, for the allocator too ----

    def loading(self, to: Operand, address: Address) -> Instruction:
        return Instruction(self.TEXTS[f"load_{to.bank.value}"], (to,), (), MEMORY, 0, address)

    def storing(self, value: Operand, address: Address) -> Instruction:
        return Instruction(
            self.TEXTS[f"store_{value.bank.value}"], (), (value,), MEMORY, 0, address
        )

    def copying(self, to: Operand, value: Operand) -> Instruction:
        return Instruction(self.TEXTS[f"copy_{to.bank.value}"], (to,), (value,), VECTOR)

    def load(self, argument: int, offset: int, promised: Lanes) -> Value:
        result = Value(Bank.VECTOR, promised)
        self.instructions.append(self.loading(result, Address(self.ARGUMENTS[argument], offset)))
        return result

    def store(self, argument: int, offset: int, v: Value, promised: Lanes) -> None:
        ranges.check_within(v.lanes, promised)
        self.instructions.append(self.storing(v, Address(self.ARGUMENTS[argument], offset)))

    # ---- Four lanes of 32 bits ----

    def splat(self, byte: int) -> Value:
        if byte not in self._splats:
            self._splats[byte] = self.record(self._text("splat", byte), (Range(byte, byte),) * 4)
        return self._splats[byte]

    def mask(self, argument: int) -> Value:
        """Of an argument that is all ones or all zeros."""
        return self.record(self.TEXTS["mask"].replace("#", str(argument)), (Range(-1, 0),) * 4)

    def add(self, v: Value, w: Value) -> Value:
        return self.record(self.TEXTS["add"], image(int.__add__, 32, v.lanes, w.lanes), v, w)

    def sub(self, v: Value, w: Value) -> Value:
        return self.record(self.TEXTS["sub"], image(int.__sub__, 32, v.lanes, w.lanes), v, w)

    def times(self, v: Value, byte: int, *, upper_only: bool = False) -> Value:
        """With `upper_only` the lower half may overflow, and becomes padding."""
        lanes = image(byte.__mul__, 32, (None, None, *v.lanes[2:]) if upper_only else v.lanes)
        if byte == 2:
            return self.record(self.TEXTS["add"], lanes, v, v)
        return self.record(self.TEXTS["times"], lanes, v, self.splat(byte), timing=VECTOR_PRODUCT)

    def select(self, mask: Value, if_set: Value, if_clear: Value) -> Value:
        lanes = ranges.either(if_set.lanes, if_clear.lanes)
        return self.record(self.TEXTS["select"], lanes, if_clear, if_set, mask, tied=1)

    def low_bits(self, v: Value, lower: int, upper: int) -> Value:
        """Keeps so many bits in each half: from 24 to 32."""
        pairs = zip(v.lanes, (lower, lower, upper, upper), strict=True)
        lanes = tuple(lane if bits == 32 else ranges.unsigned(bits) for lane, bits in pairs)
        return self._low_bits(v, lower, upper, lanes)

    def centred(self, v: Value, bits: int) -> Value:
        """The low bits as a signed number."""
        raised = self.record(self._text("shl", 32 - bits), (ranges.signed(32),) * 4, v)
        return self.record(self._text("shr", 32 - bits), (ranges.signed(bits),) * 4, raised)

    def zip(self, v: Value, w: Value) -> tuple[Value, Value]:
        """v0 w0 v1 w1, and v2 w2 v3 w3."""
        lanes = tuple(lane for pair in zip(v.lanes, w.lanes, strict=True) for lane in pair)
        return self._shuffle("zip", v, w, lanes[:4], lanes[4:])

    def unzip(self, v: Value, w: Value) -> tuple[Value, Value]:
        """v0 v2 w0 w2, and v1 v3 w1 w3."""
        lanes = v.lanes + w.lanes
        return self._shuffle("uzp", v, w, lanes[::2], lanes[1::2])

    # ---- Two lanes of 64 bits ----

    def product(self, total: Value | None, a: Half, b: Half, *, doubled: bool = False) -> Value:
        """total + a b, or total + 2 a b. That instruction saturates, but no range lets it."""
        before = total.lanes if total else (Range(0, 0),) * 2
        lanes = image(lambda t, x, y: t + (x * y << doubled), 64, before, a.lanes, b.lanes)
        text, *factors = self._product(bool(total), doubled, a, b)
        inputs = [total, *factors] if total else factors
        return self.record(text, lanes, *inputs, timing=VECTOR_PRODUCT, tied=int(bool(total)))

    def add_shifted(self, total: Value, v: Value, bits: int, *, rounded: bool = False) -> Value:
        """total + v / 2^bits, rounded down or to the nearest."""
        half = rounded << bits - 1
        lanes = image(lambda t, x: t + (x + half >> bits), 64, total.lanes, v.lanes)
        text = self._text("add_rounded" if rounded else "add_shifted", bits)
        return self.record(text, lanes, total, v, tied=1)

    def add_half(self, total: Value, a: Half) -> Value:
        lanes = image(int.__add__, 64, total.lanes, a.lanes)
        return self.record(self.TEXTS[f"add_{'upper' if a.upper else 'lower'}"], lanes, total, a[0])

    def shift_left(self, v: Value, bits: int) -> Value:
        return self.record(self._text("shl64", bits), image(lambda x: x << bits, 64, v.lanes), v)

    def shift_right(self, v: Value, bits: int) -> Value:
        return self.record(self._text("shr64", bits), image(lambda x: x >> bits, 64, v.lanes), v)

    def shift_narrow(self, v: Value, bits: int) -> Half:
        lanes = (*image(lambda x: x >> bits, 32, v.lanes), None, None)
        return Half(self.record(self._text("shift_narrow", bits), lanes, v), False)

    def narrow(self, v: Value, w: Value) -> Value:
        """The low 32 bits of all four lanes."""
        return self._narrow(v, w, ranges.truncated(v.lanes + w.lanes))

    # ---- Where the instruction sets differ in more than spelling ----

    @abstractmethod
    def _low_bits(self, v: Value, lower: int, upper: int, lanes: Lanes) -> Value: ...

    @abstractmethod
    def _shuffle(
        self, name: str, v: Value, w: Value, first: Lanes, second: Lanes
    ) -> tuple[Value, Value]: ...

    @abstractmethod
    def _product(self, adds: bool, doubled: bool, a: Half, b: Half) -> tuple[str, Value, Value]: ...

    @abstractmethod
    def _narrow(self, v: Value, w: Value, lanes: Lanes) -> Value: ...

    @abstractmethod
    def lines(self, body: Sequence[Instruction]) -> Iterator[str]:
        """The text of instructions over registers."""


def top_byte_mask(bits: int) -> int:
    """What `bic` must clear in the top byte of a lane, to keep so many bits."""
    return 0xFF << bits - 24 & 0xFF
