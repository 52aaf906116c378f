"""A step of X25519's ladder, with the symbols of RFC 7748 section 5.

One multiplier and one squarer serve the whole step. Both leave their result in registers, where
the next addition takes it. The multiplier's operands lie side by side, so it needs one pointer.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from pinch.forge.function import Function
from pinch.forge.kernels.field_m4 import arithmetic
from pinch.forge.kernels.field_m4.arithmetic import BYTES, WORDS, Element, load, store
from pinch.forge.kernels.field_m4.frame import function
from pinch.forge.source import Source
from pinch.forge.words import Block, Word

X2, Z2, X3, Z3 = range(0, 4 * BYTES, BYTES)  # in the caller's points, where x1 follows
A, D, C, B = range(0, 4 * BYTES, BYTES)  # in the frame
A24 = 121665


class _Step:
    def __init__(self, f: Function) -> None:
        self.f = f
        self.sums = f.slot("A, D, C, B", 4 * WORDS)
        self.points, self.swap = f.slot("points"), f.slot("swap")
        with self._subroutine("multiply") as b:
            pair = b.input("r0")
            product = arithmetic.multiply(b, load(b, pair), load(b, pair, BYTES))
            for word in product:
                b.output(None, word)
        self._results = {"multiply": [b.where(word) for word in product]}
        with self._subroutine("square") as b:
            operand = [b.input() for _ in range(WORDS)]
            squared = arithmetic.square(b, operand)
            for word in squared:
                b.output(None, word)
        self._results["square"] = [b.where(word) for word in squared]
        self._operand = [b.where(word) for word in operand]

    @contextmanager
    def _subroutine(self, name: str) -> Iterator[Block]:
        with self.f.subroutine(name), self.f.block(f"step_{name}", regroup=False) as b:
            b.input("lr")
            yield b

    @contextmanager
    def after(self, subroutine: str, name: str) -> Iterator[tuple[Block, Element, Word]]:
        """Calls a subroutine, and opens a block with its result and the points' address."""
        self.f.call(subroutine)
        with self.f.block(name, regroup=False) as b:
            yield b, [b.input(r) for r in self._results[subroutine]], b.input(self.points)

    def to_square(self, b: Block, x: Element) -> None:
        for register, word in zip(self._operand, x, strict=True):
            b.output(register, word)

    def to_square_either(self, b: Block, x: Element, y: Element) -> None:
        """y if the swap bit is set, else x."""
        bit = b.input(self.swap)
        self.to_square(b, [(v - u).mla(bit, u) for u, v in zip(x, y, strict=True)])

    def to_multiply_sums(self, offset: int) -> None:
        self.f.asm(f"add.w r0, sp, #{self.sums.offset + offset}")


def _sums(s: _Step) -> None:
    """A, B, C and D. Leaves B or D to be squared."""
    with s.f.block("sums2", regroup=False) as b:
        points = b.input("r0")
        b.output(s.points, points)
        b.output(s.swap, b.input("r1"))
        x, z = load(b, points, X2), load(b, points, Z2)
        store(b, s.sums, A, arithmetic.add(b, x, z))
        store(b, s.sums, B, arithmetic.subtract(b, x, z))
        b.output("r0", points)
    with s.f.block("sums3", regroup=False) as b:
        points = b.input("r0")
        x, z = load(b, points, X3), load(b, points, Z3)
        d = arithmetic.subtract(b, x, z)
        store(b, s.sums, C, arithmetic.add(b, x, z))
        store(b, s.sums, D, d)
        s.to_square_either(b, load(b, s.sums, B), d)


def _double(s: _Step) -> None:
    """The four coordinates first hold AA, BB, E and AA + a24 E."""
    with s.after("square", "keep_bb") as (b, bb, points):
        store(b, points, Z2, bb)
        s.to_square_either(b, load(b, s.sums, A), load(b, s.sums, C))
    with s.after("square", "e") as (b, aa, points):
        store(b, points, X2, aa)
        e = arithmetic.subtract(b, aa, load(b, points, Z2))
        store(b, points, X3, e)
        again = [b.load(points, X2 + 4 * i) for i in range(WORDS)]
        store(b, points, Z3, arithmetic.add_multiple(b, again, e, A24))
        b.output("r0", points)
    with s.after("multiply", "x2") as (b, x2, points):
        store(b, points, X2, x2)
        b.output("r0", points + X3)
    with s.after("multiply", "z2") as (b, z2, points):
        store(b, points, Z2, z2)


def _add(s: _Step) -> None:
    s.to_multiply_sums(A)
    with s.after("multiply", "keep_da") as (b, da, _):
        store(b, s.sums, D, da)
    s.to_multiply_sums(C)
    with s.after("multiply", "cross") as (b, cb, _):
        da = load(b, s.sums, D)
        s.to_square(b, arithmetic.subtract(b, cb, da))
        store(b, s.sums, A, arithmetic.add(b, da, cb))
    with s.after("square", "keep_square") as (b, squared, points):
        store(b, points, Z3, squared)
        b.output("r0", points + Z3)
    with s.after("multiply", "z3") as (b, z3, points):
        store(b, points, Z3, z3)
        s.to_square(b, load(b, s.sums, A))
    with s.after("square", "x3") as (b, x3, points):
        store(b, points, X3, x3)


def build(source: Source) -> None:
    prototype = "void pinch_i_x25519_umaal_step(ladder *points, uint32_t swap)"
    step = _Step(function(source, prototype, "As ladder_step() in ladder.h."))
    _sums(step)
    _double(step)
    _add(step)
