"""A pass of a stream cipher in 32-bit code. Neither unit has room for sixteen words and its
temporaries, so in both some words take turns, and are exchanged twice in a double round."""

from collections.abc import Sequence
from itertools import cycle

from pinch.forge.kernels.neon.stream import BLOCK_LEN, LANES, Cipher, Integers, Unit
from pinch.forge.neon.listing import Function

# The frame. Each set of words that take turns has its own place, in each unit.
PARKED_VECTORS, PARKED_WORDS = (0, 64), (128, 144)
SPREAD = 160  # each word of the input in four lanes
STATE = SPREAD + 256  # the input, with the integer block's counter
RESULT = STATE + 64  # of the integer block's rounds
OUT, IN, PASSES, ROUNDS_LEFT = range(RESULT + 64, RESULT + 80, 4)
FRAME = RESULT + 80

GENERAL = [*(f"r{n}" for n in range(13)), "lr"]
ROLES = (
    "The words that take turns are in r0 and q0 upwards, and the others follow in order. The "
    "remaining registers are temporaries."
)


def halves(first: int, count: int = 1) -> str:
    """`count` registers from q`first`, as a list."""
    return f"{{d{2 * first}-d{2 * (first + count) - 1}}}"


class Vectors(Unit):
    def add(self, out: str, a: str, b: str) -> None:
        self.f("vadd.i32", out, a, b)

    def xor(self, out: str, a: str, b: str) -> None:
        self.f("veor", out, a, b)

    def rotate(self, out: str, a: str, bits: int) -> None:
        if bits == 16:
            self.f("vrev32.16", out, a)
        else:
            self.f("vshl.i32", out, a, f"#{bits}")
            self.f("vsri.32", out, a, f"#{32 - bits}")


class OwingIntegers(Integers):
    """A rotation costs nothing in a second operand, so ChaCha20 leaves it to the next reader."""

    def __init__(
        self, f: Function, x: Sequence[str], spare: Sequence[str], owed: Sequence[int]
    ) -> None:
        super().__init__(f, x, spare)
        self.owed = list(owed)

    def chacha_step(self, a: int, b: int, d: int, bits: int) -> None:
        x = self.x
        self.add(x[a], x[a], f"{x[b]}, ror #{32 - self.owed[b]}")
        self.xor(x[d], x[a], f"{x[d]}, ror #{32 - self.owed[d]}")
        self.owed[d] = bits


class Pass:
    def __init__(self, cipher: Cipher) -> None:
        self.cipher, self.f = cipher, cipher.function(ROLES, a64=False, frame=FRAME)
        first, second = cipher.taking_turns
        self.shared = len(first)
        resident = [*first, *(n for n in range(16) if n not in (*first, *second))]
        self.place = [second.index(n) if n in second else resident.index(n) for n in range(16)]
        self.spare = range(len(resident), 16)
        self.vectors = Vectors(self.f, [f"q{n}" for n in self.place], [f"q{n}" for n in self.spare])
        general = [GENERAL[n] for n in self.place]
        self.integers = OwingIntegers(self.f, general, GENERAL[len(resident) :], cipher.owed)

    def address(self, register: str, offset: int) -> str:
        self.f("add", register, "sp", f"#{offset}")
        return register

    def prepare(self) -> None:
        f, counter_at = self.f, self.cipher.counter_at
        for register, slot in (("r0", OUT), ("r1", IN), ("r2", PASSES)):
            f("str", register, f"[sp, #{slot}]")
        f("vldmia", "r3", halves(0, 4))
        f("vstmia", self.address("r4", STATE), halves(0, 4))
        self.address("r5", SPREAD)
        for first in (0, 8):
            for n in range(first, first + 8):
                f("vdup.32", f"q{8 + n % 8}", f"d{n // 2}[{n % 2}]")
            f("vstmia", "r5!", halves(8, 8))
        f("ldr", "r0", f"[r3, #{4 * counter_at}]")
        for lane in range(LANES + 1):
            f("add", GENERAL[6 + lane], "r0", f"#{lane}")
        f("stm", self.address("r5", SPREAD + 16 * counter_at), "{r6-r9}")
        f("str", "r10", f"[r4, #{4 * counter_at}]")

    def load(self) -> None:
        f, (_, waiting) = self.f, self.cipher.taking_turns
        f("ldr", "r0", f"[sp, #{f.arguments_a32}]")
        f("str", "r0", f"[sp, #{ROUNDS_LEFT}]")
        self.load_spread(waiting)
        f("vstmia", self.address("r0", PARKED_VECTORS[1]), halves(0, self.shared))
        resident = [n for n in range(16) if n not in waiting]
        self.load_spread(resident)
        self.load_words(waiting)
        self.move_words("strd", PARKED_WORDS[1])
        self.load_words(resident)

    def load_spread(self, words: Sequence[int]) -> None:
        """Neighbours in memory and in registers come together."""
        runs: list[list[int]] = []
        for n in words:
            follows = runs and (n - 1, self.place[n] - 1) == (
                runs[-1][-1],
                self.place[runs[-1][-1]],
            )
            if follows and len(runs[-1]) < 8:
                runs[-1].append(n)
            else:
                runs.append([n])
        for base, run in zip(cycle(GENERAL[:4]), runs):
            self.address(base, SPREAD + 16 * run[0])
            self.f("vldmia", base, halves(self.place[run[0]], len(run)))

    def load_words(self, words: Sequence[int]) -> None:
        for n in words:
            register = self.integers.x[n]
            self.f("ldr", register, f"[sp, #{STATE + 4 * n}]")
            if owed := self.cipher.owed[n]:
                self.integers.rotate(register, register, 32 - owed)

    def move_words(self, mnemonic: str, offset: int) -> None:
        for n in range(0, self.shared, 2):
            self.f(mnemonic, f"r{n}", f"r{n + 1}", f"[sp, #{offset + 4 * n}]")

    def exchange(self, leaving: int) -> None:
        """In between, r0 and r1 are free: for an address, and to count the rounds."""
        f = self.f
        self.move_words("strd", PARKED_WORDS[leaving])
        bases = ("sp", self.address("r0", PARKED_VECTORS[1]))
        f("vstmia", bases[leaving], halves(0, self.shared))
        f("vldmia", bases[1 - leaving], halves(0, self.shared))
        if leaving == 0:
            f("ldr", "r1", f"[sp, #{ROUNDS_LEFT}]")
            f("subs", "r1", "r1", "#2")
            f("str", "r1", f"[sp, #{ROUNDS_LEFT}]")
        self.move_words("ldrd", PARKED_WORDS[1 - leaving])

    def double_round(self) -> None:
        for first in range(0, 8, 2):
            if first in (2, 6):
                self.exchange(leaving=first // 4)
            for unit in (self.vectors, self.integers):
                self.cipher.run(unit, self.cipher.quarters[first : first + 2])

    def store_words(self) -> None:
        """The vector unit finishes this block too, in fewer instructions."""
        f, (_, waiting) = self.f, self.cipher.taking_turns
        for n in sorted(range(16), key=lambda n: n in waiting):
            register = self.integers.x[n]
            if n == waiting[0]:
                self.move_words("ldrd", PARKED_WORDS[1])
            if owed := self.cipher.owed[n]:
                self.integers.rotate(register, register, owed)
            f("str", register, f"[sp, #{RESULT + 4 * n}]")

    def xor_32_bytes(self, stream: Sequence[int], via: int, step: str) -> None:
        """r0 is the output, and r1 the input."""
        self.f("vld1.8", halves(via, 2), f"[r1]{step}")
        for n, register in enumerate(stream):
            self.f("veor", f"q{via + n}", f"q{via + n}", f"q{register}")
        self.f("vst1.8", halves(via, 2), f"[r0]{step}")

    def output_half(self, first: int, x: Sequence[int], spare: Sequence[int]) -> None:
        """Words `first` to `first` + 7 of four blocks, from the registers `x`. Each of `spare` is
        the first of two free registers."""
        f, pairs = self.f, cycle(spare)
        self.address("r3", SPREAD + 16 * first)
        for n in range(0, 8, 2):
            via = next(pairs)
            f("vld1.32", halves(via, 2), "[r3]!")
            for k in (0, 1):
                f("vadd.i32", f"q{x[n + k]}", f"q{x[n + k]}", f"q{via + k}")
        for a, b, c, d in (x[:4], x[4:]):
            f("vtrn.32", f"q{a}", f"q{b}")
            f("vtrn.32", f"q{c}", f"q{d}")
            f("vswp", f"d{2 * a + 1}", f"d{2 * c}")
            f("vswp", f"d{2 * b + 1}", f"d{2 * d}")
        f("add", "r0", "r4", f"#{4 * first}")
        f("add", "r1", "r5", f"#{4 * first}")
        for lane in range(LANES):
            self.xor_32_bytes((x[lane], x[4 + lane]), next(pairs), ", r2")

    def output_vectors(self) -> None:
        """First the half that is all in registers, which makes room for the words that wait."""
        f, (_, waiting) = self.f, self.cipher.taking_turns
        f("ldr", "r4", f"[sp, #{OUT}]")
        f("ldr", "r5", f"[sp, #{IN}]")
        f("mov", "r2", f"#{BLOCK_LEN}")
        late = waiting[0] // 8 * 8
        early = self.place[8 - late : 16 - late]
        self.output_half(8 - late, early, self.spare[::2])
        free = sorted(
            n for n in (*early, *self.spare) if n % 2 == 0 and n + 1 in (*early, *self.spare)
        )
        taken = [n + k for n in free[: self.shared // 2] for k in (0, 1)]
        self.address("r6", PARKED_VECTORS[1])
        for n in taken[::2]:
            f("vld1.32", halves(n, 2), "[r6]!")
        x = [taken[waiting.index(n)] if n in waiting else self.place[n] for n in range(16)]
        self.output_half(late, x[late : late + 8], free[self.shared // 2 :])

    def output_words(self) -> None:
        f = self.f
        f("add", "r0", "r4", f"#{LANES * BLOCK_LEN}")
        f("add", "r1", "r5", f"#{LANES * BLOCK_LEN}")
        f("vldmia", self.address("r7", STATE), halves(0, 8))  # and the result behind it
        for n in range(4):
            f("vadd.i32", f"q{n}", f"q{n}", f"q{4 + n}")
        self.xor_32_bytes((0, 1), 8, "!")
        self.xor_32_bytes((2, 3), 10, "!")

    def advance(self) -> None:
        f, counter_at = self.f, self.cipher.counter_at
        f("str", "r0", f"[sp, #{OUT}]")
        f("str", "r1", f"[sp, #{IN}]")
        f("vld1.32", halves(12), f"[{self.address('r8', SPREAD + 16 * counter_at)}]")
        f("vmov.i32", "q13", f"#{LANES + 1}")
        f("vadd.i32", "q12", "q12", "q13")
        f("vst1.32", halves(12), "[r8]")
        for slot, mnemonic, by in ((STATE + 4 * counter_at, "add", LANES + 1), (PASSES, "subs", 1)):
            f("ldr", "r9", f"[sp, #{slot}]")
            f(mnemonic, "r9", "r9", f"#{by}")
            f("str", "r9", f"[sp, #{slot}]")


def passes(cipher: Cipher) -> Function:
    one = Pass(cipher)
    f = one.f
    with f.block("the input, spread over the lanes"):
        one.prepare()
    f.label(1)
    with f.block("start a pass"):
        one.load()
    f.label(2)
    with f.block("two rounds"):
        one.double_round()
    f("bhi", "2b")
    with f.block("output"):
        one.store_words()
        one.output_vectors()
        one.output_words()
        one.advance()
    f("bne", "1b")
    return f
