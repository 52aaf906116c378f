"""Poly1305 on a Cortex-A, in five limbs of 26 bits. See docs/neon.md.

A group is four blocks, one in each lane, and a row two of them. A step takes n blocks and carries
once. Each block has its own power of r, from a table, so the lanes are simply added:

    h = (h + block 0) * r^n + block 1 * r^(n - 1) + ... + block (n - 1) * r
"""

from abc import ABC, abstractmethod

from pinch.forge.neon.listing import Function, file_text

OUTPUT = "src/mac/poly1305/neon.gen.S"

LIMBS, LIMB_BITS = 5, 26
PROTOTYPE = (
    "void pinch_i_poly1305_neon_steps(uint64_t h[5], const uint8_t *msg, size_t steps,\n"
    "    const uint32_t *powers, size_t groups)"
)
FORMULA = """\
Takes `steps` > 0 times `groups` > 0 groups of four blocks. neon.c has the table and the bounds. \
Secret: h, msg, powers."""


class Kernel(ABC):
    """Limb n of a group is in vector n. Factor n is limb n of a power, and factor 4 + n is five
    times that."""

    f: Function
    steps: str
    groups_left: str

    @abstractmethod
    def enter(self) -> None:
        """Loads h, and makes the mask."""

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def rewind(self) -> None:
        """Goes back to the first group of the table."""

    @abstractmethod
    def load_words(self) -> None:
        """Vector n gets word n of each block."""

    @abstractmethod
    def shift(self, kind: str, out: int, source: int, bits: int) -> None:
        """Of 32-bit lanes. `kind` is "left", "right", or "insert" for to the right, below what
        `out` keeps."""

    @abstractmethod
    def top_byte(self, kind: str, limb: int, byte: int) -> None:
        """`kind` is "orr" or "bic"."""

    @abstractmethod
    def carry_from(self, n: int) -> None: ...

    @abstractmethod
    def add_h(self, n: int) -> None:
        """To the first block. A carried limb has 32 bits of zeros above it, for the second."""

    @abstractmethod
    def load_factors(self, row: int) -> None: ...

    @abstractmethod
    def multiply(self, column: int, limb: int, factor: int, row: int, *, first: bool) -> None: ...

    @abstractmethod
    def add_lanes(self, n: int) -> None:
        """Of column n, into limb n of h."""

    def carry(self) -> None:
        for n in (0, 3, 1, 4, 2, 0, 3):  # two chains side by side
            self.carry_from(n)

    def split(self) -> None:
        self.load_words()
        self.shift("right", 4, 3, 8)
        self.top_byte("orr", 4, 1)
        for n in (3, 2, 1):
            self.shift("left", n, n, 6 * n)
            self.shift("insert", n, n - 1, 32 - 6 * n)
        for n in (3, 2, 1, 0):
            self.top_byte("bic", n, 0xFC)

    def rows(self, *, first: bool) -> None:
        for row in (0, 1):
            self.load_factors(row)
            for limb in reversed(range(LIMBS)):  # in the order in which they are split off
                for column in range(LIMBS):
                    factor = column - limb + (0 if column >= limb else 2 * LIMBS - 1)
                    starts = first and row == 0 and limb == LIMBS - 1
                    self.multiply(column, limb, factor, row, first=starts)

    def function(self) -> Function:
        f, dot = self.f, "." * self.f.a64
        self.enter()
        f.label(1)
        with f.block("the first group of a step, with h"):
            self.rewind()
            self.split()
            self.carry()
            for n in range(LIMBS):
                self.add_h(n)
            self.rows(first=True)
            f("subs", self.groups_left, self.groups_left, "#1")
        f(f"b{dot}eq", "3f")
        f.label(2)
        with f.block("a further group"):
            self.split()
            self.rows(first=False)
            f("subs", self.groups_left, self.groups_left, "#1")
        f(f"b{dot}ne", "2b")
        f.label(3)
        for n in range(LIMBS):
            self.add_lanes(n)
        f("subs", self.steps, self.steps, "#1")
        f(f"b{dot}ne", "1b")
        with f.block("the last carry"):
            self.carry()
            self.leave()
        return f


class A32(Kernel):
    ROLES = (
        "q0 to q4: a group; q5 to q9: the columns, with h in their low halves between steps; "
        "d20 to d28: factors; d29: the mask; r4: the table; r12: groups left."
    )

    def __init__(self) -> None:
        self.f = Function(PROTOTYPE, f"{FORMULA}\n\n{self.ROLES}", a64=False, frame=16)
        self.steps, self.groups_left = "r2", "r12"
        self.h = [f"d{10 + 2 * n}" for n in range(LIMBS)]

    def enter(self) -> None:
        for n, limb in enumerate(self.h):
            self.f("vldr", limb, f"[r0, #{8 * n}]")
        self.f("vmov.i8", "d29", "#0xff")
        self.f("vshr.u64", "d29", "d29", f"#{64 - LIMB_BITS}")

    def leave(self) -> None:
        for n, limb in enumerate(self.h):
            self.f("vstr", limb, f"[r0, #{8 * n}]")

    def rewind(self) -> None:
        self.f("mov", "r4", "r3")
        self.f("ldr", self.groups_left, f"[sp, #{self.f.arguments_a32}]")

    def load_words(self) -> None:
        self.f("vld4.32", "{d0, d2, d4, d6}", "[r1]!")
        self.f("vld4.32", "{d1, d3, d5, d7}", "[r1]!")

    def shift(self, kind: str, out: int, source: int, bits: int) -> None:
        mnemonic = {"left": "vshl.i32", "right": "vshr.u32", "insert": "vsri.32"}[kind]
        self.f(mnemonic, f"q{out}", f"q{source}", f"#{bits}")

    def top_byte(self, kind: str, limb: int, byte: int) -> None:
        self.f(f"v{kind}.i32", f"q{limb}", f"#{byte << 24:#x}")

    def carry_from(self, n: int) -> None:
        f, h = self.f, self.h
        f("vsra.u64", h[(n + 1) % LIMBS], h[n], f"#{LIMB_BITS}")
        if n == LIMBS - 1:  # and four times more
            f("vbic", "d30", h[n], "d29")
            f("vsra.u64", h[0], "d30", f"#{LIMB_BITS - 2}")
        f("vand", h[n], h[n], "d29")

    def add_h(self, n: int) -> None:
        self.f("vadd.i32", f"d{2 * n}", f"d{2 * n}", self.h[n])

    def load_factors(self, row: int) -> None:
        self.f("vldmia", "r4!", "{d20-d28}")

    def multiply(self, column: int, limb: int, factor: int, row: int, *, first: bool) -> None:
        mnemonic = "vmull.u32" if first else "vmlal.u32"
        self.f(mnemonic, f"q{5 + column}", f"d{2 * limb + row}", f"d{20 + factor}")

    def add_lanes(self, n: int) -> None:
        self.f("vadd.i64", self.h[n], self.h[n], f"d{11 + 2 * n}")


class A64(Kernel):
    ROLES = (
        "v0 to v4: a group; v16 to v20: the columns, with h in their low halves between steps; "
        "v21 to v29: factors; v30: the mask; x5: the table; x6: groups left."
    )

    def __init__(self) -> None:
        self.f = Function(PROTOTYPE, f"{FORMULA}\n\n{self.ROLES}", a64=True)
        self.steps, self.groups_left = "x2", "x6"

    def enter(self) -> None:
        for n in range(LIMBS):
            self.f("ldr", f"d{16 + n}", f"[x0, #{8 * n}]")
        self.f("movi", "v30.16b", "#0xff")
        self.f("ushr", "d30", "d30", f"#{64 - LIMB_BITS}")

    def leave(self) -> None:
        for n in range(LIMBS):
            self.f("str", f"d{16 + n}", f"[x0, #{8 * n}]")

    def rewind(self) -> None:
        self.f("mov", "x5", "x3")
        self.f("mov", self.groups_left, "x4")

    def load_words(self) -> None:
        self.f("ld4", "{v0.4s-v3.4s}", "[x1]", "#64")

    def shift(self, kind: str, out: int, source: int, bits: int) -> None:
        mnemonic = {"left": "shl", "right": "ushr", "insert": "sri"}[kind]
        self.f(mnemonic, f"v{out}.4s", f"v{source}.4s", f"#{bits}")

    def top_byte(self, kind: str, limb: int, byte: int) -> None:
        self.f(kind, f"v{limb}.4s", f"#{byte:#x}", "lsl #24")

    def carry_from(self, n: int) -> None:
        f, limb = self.f, 16 + n
        f("usra", f"d{16 + (n + 1) % LIMBS}", f"d{limb}", f"#{LIMB_BITS}")
        if n == LIMBS - 1:  # and four times more
            f("bic", "v31.8b", f"v{limb}.8b", "v30.8b")
            f("usra", "d16", "d31", f"#{LIMB_BITS - 2}")
        f("and", f"v{limb}.8b", f"v{limb}.8b", "v30.8b")

    def add_h(self, n: int) -> None:
        self.f("add", f"v{n}.4s", f"v{n}.4s", f"v{16 + n}.4s")

    def load_factors(self, row: int) -> None:
        if row == 0:  # A vector holds those of both rows.
            self.f("ld1", "{v21.4s-v24.4s}", "[x5]", "#64")
            self.f("ld1", "{v25.4s-v28.4s}", "[x5]", "#64")
            self.f("ld1", "{v29.4s}", "[x5]", "#16")

    def multiply(self, column: int, limb: int, factor: int, row: int, *, first: bool) -> None:
        mnemonic, lanes = "umull" if first else "umlal2" if row else "umlal", "4s" if row else "2s"
        self.f(mnemonic, f"v{16 + column}.2d", f"v{limb}.{lanes}", f"v{21 + factor}.{lanes}")

    def add_lanes(self, n: int) -> None:
        self.f("addp", f"d{16 + n}", f"v{16 + n}.2d")


def text(banner: str) -> str:
    return file_text(banner, [A32().function(), A64().function()])
