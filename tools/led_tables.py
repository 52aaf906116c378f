"""Derives the tables of LED's vector-permute kernels from the S-box and the serial matrix.

Prints src/block/led/vperm_tables.gen.c. src/block/led/vperm_tables.h describes them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor

import c_text

SBOX = [int(digit, 16) for digit in "c56b90ad3ef84712"]
ROUNDS = {64: 32, 128: 48}
COLUMN_AT_BYTE = (0, 2, 1, 3)  # in a packed row; it is its own inverse

Column = list[int]
Matrix = list[list[int]]


def times(a: int, b: int) -> int:
    """The product in GF(2)[X] / (X^4 + X + 1)."""
    wide = reduce(xor, (a << bit for bit in range(4) if b >> bit & 1), 0)
    return (wide ^ wide >> 4 ^ wide >> 4 << 1) & 15


def apply(matrix: Matrix, column: Iterable[int]) -> Column:
    cells = list(column)
    return [reduce(xor, map(times, row, cells)) for row in matrix]


def fourth_power(matrix: Matrix) -> Matrix:
    columns = [[int(i == j) for i in range(4)] for j in range(4)]
    for _ in range(4):
        columns = [apply(matrix, column) for column in columns]
    return [list(row) for row in zip(*columns, strict=True)]


MIX = fourth_power([[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [4, 1, 2, 2]])
# 13 is 1 / 4, and 9 is 1 / 2.
UNMIX = fourth_power([[13, 9, 9, 13], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]])


@dataclass(frozen=True)
class Direction:
    """Its round turns row i left by turn * i, substitutes, mixes and adds a constant."""

    name: str
    sbox: list[int]
    matrix: Matrix
    turn: int


ENCRYPT = Direction("encrypt", SBOX, MIX, 1)
DECRYPT = Direction("decrypt", [SBOX.index(x) for x in range(16)], UNMIX, -1)


def round_constants(key_bits: int) -> Iterator[list[Column]]:
    high, low, rc = key_bits >> 4, key_bits & 15, 0
    for _ in range(ROUNDS[key_bits]):
        rc = rc << 1 & 63 | (rc >> 5 ^ rc >> 4 ^ 1) & 1
        yield [[high, high ^ 1, low ^ 2, low ^ 3], [rc >> 3, rc & 7] * 2, [0] * 4, [0] * 4]


def constants(way: Direction, key_bits: int) -> list[list[Column]]:
    """That of round 0, and then what each round of the kernel adds at its end."""
    first, *rest = round_constants(key_bits)
    zero = [[0] * 4] * 4
    if way is ENCRYPT:
        return [first, *rest, zero]
    mixed = [[apply(UNMIX, column) for column in state] for state in reversed(rest)]
    return [first, zero, *mixed]


def packed(state: list[Column]) -> list[int]:
    halves = ([state[j][i] << 4 | state[j][i + 1] for j in COLUMN_AT_BYTE] for i in (0, 2))
    return [int.from_bytes(bytes(half), "little") for half in halves]


def turned(places: int) -> list[int]:
    """The byte shuffle that turns four packed rows left."""
    columns = [COLUMN_AT_BYTE[(j + places) % 4] for j in COLUMN_AT_BYTE]
    return [at + column for at in range(0, 16, 4) for column in columns]


def braces(values: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def field(name: str, rows: Iterable[Iterable[object]]) -> str:
    return "\n".join([f"    .{name} = {{", *(f"        {braces(row)}," for row in rows), "    },"])


def tables(way: Direction) -> str:
    products = (
        [times(way.matrix[i][k], s) << 4 | times(way.matrix[i + 1][k], s) for s in way.sbox]
        for i in (0, 2)
        for k in range(4)
    )
    turns = [turned(way.turn * i) for i in range(4)]
    offsets = ([at % 8 * 8 + (4, 0)[i % 2] for at in turns[i]] for i in range(4))
    states = (state for key_bits in ROUNDS for state in constants(way, key_bits))
    return "\n".join(
        [
            f"const pinch_i_led_tables pinch_i_led_{way.name}_vperm = {{",
            f"    .sbox = {braces(way.sbox)},",
            field("products", products),
            field("turns", turns),
            field("offsets", offsets),
            field("constants", (c_text.in_hex(packed(s), 32) for s in states)),
            "};",
        ]
    )


if __name__ == "__main__":
    top = c_text.banner("led_tables.py", "src/block/led/vperm_tables.gen.c")
    top += '#include "block/led/vperm_tables.h"\n\n#if PINCH_HAS_SSSE3 || PINCH_HAS_NEON'
    print(top, tables(ENCRYPT), tables(DECRYPT), "#endif", sep="\n\n")
