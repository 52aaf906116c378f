"""The rounds of byte-sliced Fantomas in 32-bit NEON code. src/block/ls/sliced.inc has the layout.

The state fills all sixteen registers, so it stays in memory: the S layer takes half of it at a
time, and the L layer a row at a time, beside its eight tables."""

from typing import cast

from pinch.forge.kernels.fantomas import layers
from pinch.forge.kernels.neon.circuit import Circuit, Wire
from pinch.forge.kernels.neon.stream_a32 import halves
from pinch.forge.neon.listing import Function, file_text

OUTPUT = "src/block/ls/fantomas_neon.gen.S"

ROUNDS = 12
STATE, KEY, TABLES, NUMBER = ("r0", "r3"), ("r1", "r4"), "r2", "r12"
REWIND, MASK = "r5", 7


def load_with_key(f: Function, half: int) -> None:
    f("vldmia", STATE[half], halves(0, 8))
    f("vldmia", KEY[half], halves(8, 8))
    for n in range(8):
        f("veor", f"q{n}", f"q{n}", f"q{8 + n}")


def s_layer(f: Function, half: int) -> None:
    load_with_key(f, half)
    c = Circuit(8)
    c.write(f, cast(list[Wire], layers.s_layer(cast(layers.Words, c.inputs))))
    if half == 0:
        f("vdup.8", "q8", NUMBER)
        f("veor", "q0", "q0", "q8")
    f("vstmia", STATE[half], halves(0, 8))


def look_up(f: Function, out: int, table: int, indices: int) -> None:
    for half in (0, 1):
        f("vtbl.8", f"d{2 * out + half}", halves(8 + table), f"d{2 * indices + half}")


def l_row(f: Function, step: str) -> None:
    """Nibble n is in register n, where the second of its look-ups replaces it."""
    for half in (0, 1):
        low, high = f"q{2 * half}", f"q{2 * half + 1}"
        f("vld1.8", halves(2 * half), f"[{STATE[half]}]")
        f("vshr.u8", high, low, "#4")
        f("vand", low, low, f"q{MASK}")
    for half, places in enumerate(((4, 5, 6, 5), (0, 1, 2, 3))):
        for n, place in enumerate(places):
            look_up(f, place, 4 * half + n, n)
            if n != 0:
                f("veor", f"q{places[0]}", f"q{places[0]}", f"q{place}")
        f("vst1.8", halves(places[0]), f"[{STATE[half]}]{step}")


def rounds() -> Function:
    f = Function(
        "void pinch_i_fantomas_neon_rounds(word x[16], const word k[16], const uint8_t *tables)",
        "Twelve times: adds the key, does the S layer, adds the next round's number if there is "
        "one, and does the L layer. Then adds the key. `tables` is aligned. Secret: x, k.",
        a64=False,
    )
    for first, second in (STATE, KEY):
        f("add", second, first, "#128")
    f("mov", NUMBER, "#2")
    f("mvn", REWIND, f"#{7 * 16 - 1}")
    f.label(1)
    for half in (1, 0):
        with f.block(f"the S layer, on byte {half} of the rows"):
            s_layer(f, half)
    with f.block("the L layer"):
        f("vldmia", TABLES, halves(8, 8))
        f("vmov.i8", f"q{MASK}", "#15")
        for row in range(8):
            l_row(f, f", {REWIND}" if row == 7 else "!")
        f("add", NUMBER, NUMBER, "#1")
    f("cmp", NUMBER, f"#{ROUNDS + 1}")  # The last round adds 0, and so leaves 1.
    f("moveq", NUMBER, "#0")
    f("cmp", NUMBER, "#1")
    f("bne", "1b")
    for half in (1, 0):
        load_with_key(f, half)
        f("vstmia", STATE[half], halves(0, 8))
    return f


def text(banner: str) -> str:
    return file_text(banner, [rounds()])
