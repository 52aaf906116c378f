"""Derives the constants of the LS-designs' kernels from each cipher's L-box.

Prints a header for one form of the state: `woven`, `sliced` or `columns`. With `lookup` it prints
the C file of the tables that are not constant time.
"""

import argparse
from collections.abc import Callable, Sequence

import c_text

# A linear map on 16 bits, as its values at 1, 2, 4 ... 2^15.
Linear = Sequence[int]


def parsed(text: str) -> Linear:
    return [int(word, 16) for word in text.split()]


FANTOMAS = parsed("bfff 6e90 4137 d548 5296 d183 c2b1 496c 74c2 d324 ce28 6856 e489 6839 5e44 614b")
ROBIN = parsed("fffe ccc1 aaa1 9991 6689 5585 3383 007f e069 d055 b033 700f 0e69 0d55 0b33 070f")
SCREAM = parsed("385c 52a9 7bb3 96c1 d76d 3ae0 e524 fea5 464b f1af a133 7f74 6712 7a6f 701b 8ab1")


def image(lbox: Linear, row: int) -> int:
    result = 0
    for bit, value in enumerate(lbox):
        result ^= value * (row >> bit & 1)
    return result


def inverse(lbox: Linear) -> Linear:
    """By Gaussian elimination on pairs of a value and its argument."""
    pairs = [value | 1 << 16 + bit for bit, value in enumerate(lbox)]
    for bit in range(16):
        at = next(i for i in range(bit, 16) if pairs[i] >> bit & 1)
        pairs[bit], pairs[at] = pairs[at], pairs[bit]
        pairs = [p ^ pairs[bit] * (i != bit and p >> bit & 1) for i, p in enumerate(pairs)]
    return [pair >> 16 for pair in pairs]


def round_constants(lbox: Linear, rounds: int) -> list[int]:
    return [image(lbox, r) for r in range(1, rounds + 1)]


def array(name: str, bits: int, values: Sequence[int], *, in_flash: bool = False) -> str:
    cells, per_line = c_text.in_hex(values, bits), {8: 16, 16: 8, 32: 8, 64: 4}[bits]
    return c_text.array(f"uint{bits}_t", name, cells, per_line, in_flash=in_flash)


# ---- Woven words: see src/block/ls/woven.inc ----


def cell_of(column: int, rows: int) -> int:
    return column % rows * (16 // rows) + column // rows


def diagonals(lbox: Linear, rows: int, near: int) -> list[int]:
    """Mask d picks the cells that move up by d, once they have moved up by d % `near`."""
    masks = [0] * 16
    for source in range(16):
        for target in range(16):
            if lbox[source] >> target & 1:
                d = (cell_of(target, rows) - cell_of(source, rows)) % 16
                masks[d] |= (1 << rows) - 1 << rows * ((cell_of(source, rows) + d % near) % 16)
    return masks


def woven_lbox(name: str, lbox: Linear, bits: int) -> str:
    masks = diagonals(lbox, bits // 16, near={32: 1, 64: 4}[bits])
    return array(f"{name}{bits}", bits, masks, in_flash=True)


def woven_constants(name: str, constants: Sequence[int], bits: int) -> str:
    rows = bits // 16
    words = [sum((c >> i & 1) << rows * cell_of(i, rows) for i in range(16)) for c in constants]
    return array(f"{name}{bits}", bits, words, in_flash=True)


def woven() -> list[str]:
    parts = [
        "/* For words of 32 or 64 bits: L-boxes as diagonals, and round constants as row 0. */"
    ]
    for bits in (32, 64):
        parts += [
            woven_lbox("fantomas_lbox", FANTOMAS, bits),
            woven_lbox("fantomas_inverse_lbox", inverse(FANTOMAS), bits),
            woven_constants("fantomas_constants", round_constants(FANTOMAS, 12), bits),
        ]
    return [
        *parts,
        woven_lbox("robin_lbox", ROBIN, 32),
        woven_constants("robin_constants", round_constants(ROBIN, 16), 32),
        woven_lbox("scream_lbox", SCREAM, 32),
        woven_lbox("scream_inverse_lbox", inverse(SCREAM), 32),
    ]


# ---- Byte-sliced Fantomas: see src/block/ls/sliced.inc ----


def byte_map(lbox: Linear, source: int, target: int) -> list[int]:
    """What each bit of one half of a row adds to a half of its image."""
    return [value >> 8 * target & 0xFF for value in lbox[8 * source : 8 * source + 8]]


def nibble_tables(lbox: Linear) -> list[int]:
    return [
        image(lbox, value << 4 * nibble) >> 8 * target & 0xFF
        for target in range(2)
        for nibble in range(4)
        for value in range(16)
    ]


def matrices(lbox: Linear) -> list[int]:
    """As GF2P8AFFINEQB takes them: byte 7 - i picks the bits whose parity is bit i."""
    return [
        sum((part >> i & 1) << 8 * (7 - i) + j for j, part in enumerate(parts) for i in range(8))
        for parts in (byte_map(lbox, s, t) for s, t in ((0, 0), (1, 1), (1, 0), (0, 1)))
    ]


def sliced() -> list[str]:
    both = (FANTOMAS, inverse(FANTOMAS))
    first = image(FANTOMAS, 1).to_bytes(2, "little")
    return [
        "/* The second half of the first two tables is for the inverse. */",
        "/* Byte h of the L-box's image of nibble n, for each value, at 64 h + 16 n. */\n"
        + array("fantomas_nibbles", 8, [byte for lbox in both for byte in nibble_tables(lbox)]),
        "/* The L-box from low byte to low, high to high, high to low, and low to high. */\n"
        + array("fantomas_matrices", 64, [matrix for lbox in both for matrix in matrices(lbox)]),
        "/* Bytes, four times over: those of L(1), and the numbers of the rounds, then a zero. */",
        array("fantomas_first_constant", 32, [byte * 0x01010101 for byte in first]),
        array("fantomas_round_numbers", 32, [r * 0x01010101 for r in [*range(1, 13), 0]]),
    ]


# ---- Fantomas with a column in each byte: see src/block/ls/columns.inc ----

ZERO = 0x80  # as the index of a byte shuffle
FLIP = 0b11000  # the rows of U that the S-box complements


def f_box(u: int) -> int:
    x0, x1, x2, x3, x4 = (u >> i & 1 for i in range(5))
    b, y3 = x2 ^ x1 & ~x0, x3 ^ x0 & x4
    y0, y2, y4 = x0 ^ b & y3, x1 ^ b ^ y3, x4 ^ b
    return y0 | (b ^ y0 ^ y2 & y4) << 1 | y2 << 2 | y3 << 3 | y4 << 4


def chi(v: int) -> int:
    twice = v | v << 3
    return (v ^ ~twice >> 1 & twice >> 2) & 7


def column(u: int, v: int) -> int:
    return u & 15 | (v & 7) << 4 | u >> 4 << 7


def sboxes() -> list[int]:
    forward, backward = [0] * 256, [0] * 256
    for u in range(32):
        for v in range(8):
            middle = f_box(u) ^ v ^ FLIP
            x, y = column(u, v), column(f_box(middle), chi(v) ^ middle)
            forward[x], backward[y] = y, x
    return forward + backward


def sbox_steps() -> list[int]:
    """For each direction, what U, then V, then U again put into a column."""
    f = [f_box(u) for u in range(32)]
    f_inverse = [f.index(u) for u in range(32)]
    return [
        *(column(u, u) for u in f),
        *(column(v ^ FLIP, chi(v) ^ v) for v in 2 * [*range(8)]),
        *(column(u, 0) for u in f),
        *(column(u, u) for u in f_inverse),
        *(column(chi(v) ^ FLIP, chi(v) ^ v) for v in 2 * [*range(8)]),
        *(column(u, 0) for u in f_inverse),
    ]


def lbox_shuffles(lbox: Linear) -> list[int]:
    """Seven shuffles of the columns, and two of the sum of the first four.

    Each output has seven terms, but for one with 15, which borrows four each from two others.
    """
    terms = [[s for s in range(16) if lbox[s ^ 7] >> (t ^ 7) & 1] for t in range(16)]
    (heavy,) = (t for t in range(16) if len(terms[t]) != 7)
    lenders = [t for t in range(16) if t != heavy][:2]
    for lender in lenders:
        lent = [s for s in terms[lender] if s in terms[heavy]][:4]
        terms[lender] = lent + [s for s in terms[lender] if s not in lent]
        terms[heavy] = [s for s in terms[heavy] if s not in lent]
    direct = [source for shuffle in zip(*terms, strict=True) for source in shuffle]
    return direct + [lender if t == heavy else ZERO for lender in lenders for t in range(16)]


def columns() -> list[str]:
    constants = [c >> (i ^ 7) & 1 for c in [*round_constants(FANTOMAS, 12), 0] for i in range(16)]
    shuffles = lbox_shuffles(FANTOMAS) + lbox_shuffles(inverse(FANTOMAS))
    return [
        "/* Each round's constant, and then a round of zeros. */\n"
        + array("fantomas_column_constants", 8, constants),
        "/* The second half of each table below is for the inverse. */",
        array("fantomas_sbox", 8, sboxes()),
        "/* The S-box as look-ups of 5, 3 and 5 bits, in 32, 16 and 32 bytes. */\n"
        + array("fantomas_sbox_steps", 8, sbox_steps()),
        "/* The L-box as seven shuffles, and two more of the sum of the first four. */\n"
        + array("fantomas_lbox_shuffles", 8, shuffles),
    ]


# ---- Fantomas from tables of bytes: see src/block/ls/lookup.h ----


def byte_table(name: str, lbox: Linear) -> str:
    images = [image(lbox, byte << shift) for shift in (0, 8) for byte in range(256)]
    return array(f"pinch_i_fantomas_{name}_bytes", 16, images, in_flash=True)


def lookup() -> str:
    top = c_text.banner("ls_tables.py lookup", "src/block/ls/lookup.gen.c")
    top += '/* clang-format off */\n#include "block/ls/lookup.h"'
    tables = byte_table("lbox", FANTOMAS), byte_table("inverse_lbox", inverse(FANTOMAS))
    return "\n\n".join([top, *tables])


HEADERS: dict[str, Callable[[], list[str]]] = {"woven": woven, "sliced": sliced, "columns": columns}


def header(name: str) -> str:
    include = '"core/flash.h"' if name == "woven" else "<stdint.h>"
    parts = [f"#include {include}", *HEADERS[name]()]
    return c_text.header(f"ls_tables.py {name}", f"src/block/ls/{name}.gen.h", parts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=(*HEADERS, "lookup"))
    part = parser.parse_args().part
    print(lookup() if part == "lookup" else header(part))
