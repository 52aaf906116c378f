"""Derives the T-tables of AES (FIPS 197, sections 5.1 and 5.3).

Prints src/block/aes_tables/tables.gen.c. tables.h, beside it, gives their layout.
"""

from collections.abc import Sequence

import c_text
from aes_sbox import power, times

# The last column of the matrix of MixColumns, and of its inverse.
MIX, UNMIX = (1, 1, 3, 2), (9, 13, 11, 14)


def substitute(x: int) -> int:
    b = power(x, 254)
    spread = b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4
    return (spread ^ spread >> 8 ^ 0x63) & 0xFF


def columns(sbox: Sequence[int], factors: Sequence[int]) -> list[int]:
    return [int.from_bytes(bytes(times(y, f) for f in factors), "little") for y in sbox]


def rows(values: Sequence[int], bits: int, indent: int) -> str:
    return c_text.rows(c_text.in_hex(values, bits), {8: 8, 32: 4}[bits], indent)


def main() -> None:
    sbox = [substitute(x) for x in range(256)]
    inverse = [sbox.index(y) for y in range(256)]
    print(c_text.banner("aes_tables.py", "src/block/aes_tables/tables.gen.c"), end="")
    print('#include "block/aes_tables/tables.h"\n')
    print("const uint32_t pinch_i_aes_forward_table[256] PINCH_FLASH = {")
    print(rows(columns(sbox, MIX), 32, 4))
    print("};\n\nconst pinch_i_aes_inverse pinch_i_aes_inverse_tables PINCH_FLASH = {")
    for part in (rows(columns(inverse, UNMIX), 32, 8), rows(inverse, 8, 8)):
        print(f"    {{\n{part}\n    }},")
    print("};")


if __name__ == "__main__":
    main()
