"""Values and instructions, with timings between those of a Cortex-A8 and an A53."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from pinch.forge.neon.ranges import Lanes
from pinch.forge.neon.schedule import Bank, Effects, Timing


@dataclass(frozen=True, eq=False)
class Value:
    """Made once. A vector has four lanes of 32 bits or two of 64; an integer has one."""

    bank: Bank
    lanes: Lanes


@dataclass(frozen=True)
class Register:
    """In an instruction's text, `{0.n}` is the first operand's number. In 32-bit code, `{0.lo}` and
    `{0.hi}` are the halves of a vector."""

    bank: Bank
    n: int

    @property
    def lo(self) -> str:
        return f"d{2 * self.n}"

    @property
    def hi(self) -> str:
        return f"d{2 * self.n + 1}"


VECTOR = Timing("vector", 3)
VECTOR_PRODUCT = Timing("vector", 6, chained=2)
MEMORY = Timing("memory", 3)
INTEGER = Timing("integer", 2, busy=0)
LOW_PRODUCT = Timing("multiplier", 5, busy=3, chained=3)
HIGH_PRODUCT = Timing("multiplier", 6, busy=4)

STACK = "sp"


class Address(NamedTuple):
    base: str
    offset: int

    @property
    def place(self) -> Hashable:
        """Arguments may overlap, so all count as one place."""
        return self if self.base == STACK else "arguments"


Operand = Value | Register


@dataclass(frozen=True)
class Instruction:
    """`text` numbers the outputs and then the inputs. The first `tied` outputs overwrite the first
    `tied` inputs. With an address it loads its outputs, or else stores its inputs."""

    text: str
    outputs: tuple[Operand, ...]
    inputs: tuple[Operand, ...]
    timing: Timing
    tied: int = 0
    address: Address | None = None

    @property
    def bank(self) -> Bank:
        vector = any(operand.bank is Bank.VECTOR for operand in (*self.outputs, *self.inputs))
        return Bank.VECTOR if vector else Bank.INTEGER

    @property
    def effects(self) -> Effects:
        place = (self.address.place,) if self.address else ()
        reads = (*self.inputs, *place) if self.outputs else self.inputs
        writes = dict.fromkeys(self.outputs or place, self.timing.latency)
        return Effects(self.bank, self.timing, reads, writes, self.inputs[: self.tied])
