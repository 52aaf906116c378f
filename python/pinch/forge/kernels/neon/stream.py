"""The rounds of Salsa20 and ChaCha20 on any unit. A pass makes five blocks: four in the lanes of
sixteen vectors, and beside them one in the integer registers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle

from pinch.forge.neon.listing import Function

BLOCK_LEN, LANES = 64, 4


class Unit(ABC):
    """Holds the sixteen words in `x`, and does a cipher's steps on them."""

    def __init__(self, f: Function, x: Sequence[str], temporaries: Sequence[str]) -> None:
        self.f, self.x = f, list(x)
        self.temporaries = cycle(temporaries)

    @abstractmethod
    def add(self, out: str, a: str, b: str) -> None: ...

    @abstractmethod
    def xor(self, out: str, a: str, b: str) -> None: ...

    @abstractmethod
    def rotate(self, out: str, a: str, bits: int) -> None:
        """To the left, into another register."""

    def xor_rotated(self, out: str, a: str, bits: int) -> None:
        rotated = next(self.temporaries)
        self.rotate(rotated, a, bits)
        self.xor(out, out, rotated)

    def salsa_step(self, out: int, a: int, b: int, bits: int) -> None:
        total = next(self.temporaries)
        self.add(total, self.x[a], self.x[b])
        self.xor_rotated(self.x[out], total, bits)

    def chacha_step(self, a: int, b: int, d: int, bits: int) -> None:
        x, mixed = self.x, next(self.temporaries)
        self.add(x[a], x[a], x[b])
        self.xor(mixed, x[d], x[a])
        self.rotate(x[d], mixed, bits)


class Integers(Unit):
    """Both instruction sets spell these alike."""

    def add(self, out: str, a: str, b: str) -> None:
        self.f("add", out, a, b)

    def xor(self, out: str, a: str, b: str) -> None:
        self.f("eor", out, a, b)

    def rotate(self, out: str, a: str, bits: int) -> None:
        self.f("ror", out, a, f"#{32 - bits}")

    def xor_rotated(self, out: str, a: str, bits: int) -> None:
        self.xor(out, out, f"{a}, ror #{32 - bits}")


Step = tuple[int, int, int, int]  # three operands of a quarter round, and a rotation


@dataclass(frozen=True)
class Cipher:
    name: str
    counter_at: int
    step: Callable[[Unit], Callable[[int, int, int, int], None]]
    steps: Sequence[Step]
    quarters: Sequence[Sequence[int]]  # the words of a double round's, in the order they are done
    # Where registers are short: the words of which only one set is in registers at a time, the
    # first at the start of a double round, and what each word's register still owes of a rotation.
    taking_turns: tuple[Sequence[int], Sequence[int]]
    owed: Sequence[int] = (0,) * 16

    def run(self, unit: Unit, quarters: Sequence[Sequence[int]]) -> None:
        """Independent quarter rounds, abreast."""
        for *operands, bits in self.steps:
            for words in quarters:
                first, second, third = (words[n] for n in operands)
                self.step(unit)(first, second, third, bits)

    def function(self, roles: str, *, a64: bool, frame: int = 0) -> Function:
        prototype = (
            f"void pinch_i_{self.name}_neon_passes(uint8_t *out, const uint8_t *in,\n"
            "    size_t passes, const uint32_t input[16], unsigned rounds)"
        )
        formula = "XORs `passes` > 0 times five blocks of key stream. Secret: out, in, input."
        return Function(prototype, f"{formula}\n\n{roles}", a64=a64, frame=frame)
