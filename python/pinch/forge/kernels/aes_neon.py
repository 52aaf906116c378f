"""The rounds of AES, bitsliced over eight blocks, on a Cortex-A. src/block/aes/neon.c has the
layout, which is that of Käsper and Schwabe's "Faster and timing-attack resistant AES-GCM"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pinch.forge import equations
from pinch.forge.kernels.neon.circuit import SPILL_LEN, Circuit, Wire, point_to_spills
from pinch.forge.neon.listing import Function, file_text

OUTPUT = "src/block/aes/neon.gen.S"

KEYS, ORDER = 1, 12  # the general registers that point to them
CONSTANT = 0x63  # of the S-box. The round keys include it.
FOLDED_INTO = (1, 3, 4)  # the slices, besides 0, to which doubling adds slice 7

Slices = Sequence[Wire]


def with_constant(x: Slices) -> list[Wire]:
    return [replace(w, inverted=w.inverted != bool(CONSTANT >> n & 1)) for n, w in enumerate(x)]


def doubled(x: Slices) -> list[Wire]:
    return [x[n - 1] ^ x[7] if n in FOLDED_INTO else x[n - 1] for n in range(8)]


def mix_columns(x: Slices, finish: Callable[[Wire], Wire]) -> list[Wire]:
    """With rows a, b, c and d from this one down: 2 * (a + b) + b + (c + d). Each slice is
    finished before the next is begun, which frees its registers."""
    top_below = x[7].turned(4)
    top = previous = x[7] ^ top_below
    results = []
    for n in range(8):
        below = top_below if n == 7 else x[n].turned(4)
        pair = top if n == 7 else x[n] ^ below
        total = below ^ pair.turned(8) ^ previous
        results.append(finish(total ^ top if n in FOLDED_INTO else total))
        previous = pair
    return results


def substitute_and_shift(c: Circuit, *, decrypts: bool) -> list[Wire]:
    if decrypts:
        x = equations.published("aes_inverse_sbox")(with_constant(c.inputs))
    else:
        x = with_constant(equations.published("aes_sbox")(c.inputs))
    order = c.load(ORDER)
    return [w.shuffled(order) for w in x]


def one_round(f: Function, *, decrypts: bool, mixes: bool) -> None:
    c = Circuit(8)
    x = substitute_and_shift(c, decrypts=decrypts)

    def add_key(w: Wire) -> Wire:
        return w ^ c.next_from(KEYS)

    x = mix_columns(x, add_key) if mixes and not decrypts else [add_key(w) for w in x]
    if mixes and decrypts:  # The inverse is MixColumns after a + 4 * (a + c).
        fourfold = doubled(doubled([w ^ w.turned(8) for w in x]))
        x = mix_columns([w ^ v for w, v in zip(x, fourfold, strict=True)], lambda w: w)
    c.write(f, x)


def move_state(f: Function, *, stores: bool) -> None:
    if not f.a64:
        f("vstmia" if stores else "vldmia", "r0", "{d0-d15}")
    for n in range(0, 8, 2) if f.a64 else ():
        f("stp" if stores else "ldp", f"q{n}", f"q{n + 1}", f"[x0, #{16 * n}]")


def rounds(*, decrypts: bool, a64: bool) -> Function:
    f = Function(
        f"void pinch_i_aes_neon_{'inverse_' * decrypts}rounds(word state[9], const word *keys,\n"
        "    unsigned count, unsigned finishes)",
        "`count` > 0 whole rounds, and if it `finishes` the last one. state[8] is the order of "
        "ShiftRows. A round's key is eight words. Secret: state, keys.",
        a64=a64,
        frame=SPILL_LEN,
    )
    address, number, dot = ("x", "w", ".") if a64 else ("r", "r", "")
    move_state(f, stores=False)
    f("add", f"{address}{ORDER}", f"{address}0", "#128")
    point_to_spills(f)
    f.label(1)
    with f.block("a round"):
        one_round(f, decrypts=decrypts, mixes=True)
        f("subs", f"{number}2", f"{number}2", "#1")
    f(f"b{dot}ne", "1b")
    f("cmp", f"{number}3", "#0")
    f(f"b{dot}eq", "2f")
    with f.block("the last round"):
        one_round(f, decrypts=decrypts, mixes=False)
    f.label(2)
    move_state(f, stores=True)
    return f


def text(banner: str) -> str:
    both = (False, True)
    return file_text(banner, [rounds(decrypts=d, a64=a64) for a64 in both for d in both])
