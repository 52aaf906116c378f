"""A pass of a stream cipher on AArch64, where all five blocks stay in registers."""

from itertools import cycle

from pinch.forge.kernels.neon.stream import BLOCK_LEN, LANES, Cipher, Integers, Unit
from pinch.forge.neon.listing import Function

WORDS = [f"w{n}" for n in (*range(5, 18), 19, 20, 21)]
SPARE_WORDS = ["w22", "w23", "w24", "w25"]
COUNTER, ROUNDS_LEFT = "w26", "w27"
FIRST_VECTOR, SPARE_VECTORS, COUNTERS, BY_8 = 16, range(6), "v6", "v7"
ROLES = (
    "v16 to v31: the words of four blocks; v6: their counters; v7: ChaCha20's rotation by a byte. "
    "w5 to w17 and w19 to w21: the words of the fifth; w26: its counter; w27: rounds left."
)


class Vectors(Unit):
    def add(self, out: str, a: str, b: str) -> None:
        self.f("add", f"{out}.4s", f"{a}.4s", f"{b}.4s")

    def xor(self, out: str, a: str, b: str) -> None:
        self.f("eor", f"{out}.16b", f"{a}.16b", f"{b}.16b")

    def rotate(self, out: str, a: str, bits: int) -> None:
        if bits == 16:
            self.f("rev32", f"{out}.8h", f"{a}.8h")
        elif bits == 8:
            self.f("tbl", f"{out}.16b", f"{{{a}.16b}}", f"{BY_8}.16b")
        else:
            self.f("shl", f"{out}.4s", f"{a}.4s", f"#{bits}")
            self.f("sri", f"{out}.4s", f"{a}.4s", f"#{32 - bits}")


def four(first: int) -> str:
    return f"{{v{first}.4s-v{first + 3}.4s}}"


def prepare(f: Function, cipher: Cipher) -> None:
    f("ldr", COUNTER, f"[x3, #{4 * cipher.counter_at}]")
    f("mov", "w5", "#0x100")
    f("movk", "w5", "#0x302, lsl #16")
    f("dup", "v0.4s", "w5")
    f("uxtl", "v0.8h", "v0.8b")
    f("uxtl", "v0.4s", "v0.4h")  # 0, 1, 2, 3
    f("dup", f"{COUNTERS}.4s", COUNTER)
    f("add", f"{COUNTERS}.4s", f"{COUNTERS}.4s", "v0.4s")
    f("add", COUNTER, COUNTER, f"#{LANES}")
    if any(bits == 8 for *_, bits in cipher.steps):  # Lane n takes the bytes 4 n + (3, 0, 1, 2).
        f("ror", "w5", "w5", "#24")
        f("dup", f"{BY_8}.4s", "w5")
        f("movi", "v1.16b", "#4")
        f("mla", f"{BY_8}.4s", "v0.4s", "v1.4s")


def load(f: Function, cipher: Cipher) -> None:
    f("mov", ROUNDS_LEFT, "w4")
    f("mov", "x28", "x3")
    for n in range(0, 16, 4):
        f("ld4r", four(FIRST_VECTOR + n), "[x28]", "#16")
    for n in range(0, 16, 2):
        f("ldp", WORDS[n], WORDS[n + 1], f"[x3, #{4 * n}]")
    f("mov", f"v{FIRST_VECTOR + cipher.counter_at}.16b", f"{COUNTERS}.16b")
    f("mov", WORDS[cipher.counter_at], COUNTER)


def output_vectors(f: Function, cipher: Cipher, vectors: Vectors) -> None:
    x = vectors.x
    f("mov", "x28", "x3")
    for row in range(0, 16, 4):
        f("ld4r", four(0), "[x28]", "#16")
        for n in range(row, row + 4):
            vectors.add(x[n], x[n], COUNTERS if n == cipher.counter_at else f"v{n % 4}")
        for n in range(4):
            a, b = x[row + n // 2 * 2], x[row + n // 2 * 2 + 1]
            f(f"trn{1 + n % 2}", f"v{n}.4s", f"{a}.4s", f"{b}.4s")
        for n in range(4):
            f(f"trn{1 + n // 2}", f"{x[row + n]}.2d", f"v{n % 2}.2d", f"v{n % 2 + 2}.2d")
    for lane in range(LANES):
        f("ld1", "{v0.16b-v3.16b}", "[x1]", f"#{BLOCK_LEN}")
        for n in range(4):
            vectors.xor(f"v{n}", f"v{n}", x[4 * n + lane])
        f("st1", "{v0.16b-v3.16b}", "[x0]", f"#{BLOCK_LEN}")


def output_words(f: Function, cipher: Cipher) -> None:
    """Before the vectors' output moves the pointers, so at an offset. A pair of words makes one
    64-bit word."""
    pairs = cycle((SPARE_WORDS[:2], SPARE_WORDS[2:]))
    wide = [name.replace("w", "x") for name in WORDS]
    for n in range(0, 16, 2):
        spare = next(pairs)
        f("ldp", *spare, f"[x3, #{4 * n}]")
        for k in (n, n + 1):
            f("add", WORDS[k], WORDS[k], COUNTER if k == cipher.counter_at else spare[k % 2])
        f("orr", wide[n], wide[n], wide[n + 1], "lsl #32")
    for n in range(0, 16, 4):
        f("ldp", wide[n + 1], wide[n + 3], f"[x1, #{LANES * BLOCK_LEN + 4 * n}]")
        for k in (n, n + 2):
            f("eor", wide[k], wide[k], wide[k + 1])
    for n in range(0, 16, 4):
        f("stp", wide[n], wide[n + 2], f"[x0, #{LANES * BLOCK_LEN + 4 * n}]")


def passes(cipher: Cipher) -> Function:
    f = cipher.function(ROLES, a64=True)
    x = [f"v{FIRST_VECTOR + n}" for n in range(16)]
    vectors = Vectors(f, x, [f"v{n}" for n in SPARE_VECTORS])
    with f.block("counters and constants"):
        prepare(f, cipher)
    f.label(1)
    with f.block("start a pass"):
        load(f, cipher)
    f.label(2)
    with f.block("two rounds"):
        for unit in (vectors, Integers(f, WORDS, SPARE_WORDS)):
            cipher.run(unit, cipher.quarters[:4])
            cipher.run(unit, cipher.quarters[4:])
        f("subs", ROUNDS_LEFT, ROUNDS_LEFT, "#2")
    f("b.hi", "2b")
    with f.block("output"):
        output_words(f, cipher)
        output_vectors(f, cipher, vectors)
        for pointer in ("x0", "x1"):
            f("add", pointer, pointer, f"#{BLOCK_LEN}")
        f("movi", "v4.4s", f"#{LANES + 1}")
        vectors.add(COUNTERS, COUNTERS, "v4")
        f("add", COUNTER, COUNTER, f"#{LANES + 1}")
        f("subs", "x2", "x2", "#1")
    f("b.ne", "1b")
    return f
