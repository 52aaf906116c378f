"""Derives the tables of Piccolo (Shibutani et al., CHES 2011).

Prints src/block/piccolo/constants.gen.h.
"""

import c_text


def sbox(nibble: int) -> int:
    """The designers' circuit of four NOR gates and four XOR or XNOR gates."""
    x0, x1, x2, x3 = (nibble >> bit & 1 for bit in range(4))
    y3 = x0 ^ (x3 | x2) ^ 1
    y2 = x3 ^ (x2 | x1) ^ 1
    y1 = x2 ^ (y3 | x1)
    y0 = x1 ^ (y3 | y2) ^ 1
    return y3 << 3 | y2 << 2 | y1 << 1 | y0


def double(nibble: int) -> int:
    """Modulo X^4 + X + 1."""
    return nibble << 1 ^ 0x13 * (nibble >> 3)


def order_80() -> list[int]:
    return [2, 3, 0, 1, 2, 3, 4, 4, 0, 1] * 5


def order_128() -> list[int]:
    words = list(range(8))
    order = words[2:]
    while len(order) < 62:
        words = [words[i] for i in (2, 1, 6, 7, 0, 3, 4, 5)]
        order += words
    return order


def table(name: str, comment: str, values: list[int], kind: str = "uint8_t") -> str:
    return f"/* {comment} */\n" + c_text.array(kind, name, values, 16, in_flash=True)


def header() -> str:
    once = [sbox(nibble) for nibble in range(16)]
    masks = [-(count >> bit & 1) for count in range(1, 32) for bit in range(5)]
    parts = [
        '#include "core/flash.h"',
        table("piccolo80_order", "The word of an 80-bit key in each round key.", order_80()),
        table("piccolo128_order", "The same for a 128-bit key.", order_128()),
        table("piccolo_s", "The S-box, for byte shuffles.", once),
        table("piccolo_2s", "Twice the S-box in GF(16).", [double(s) for s in once]),
        table("piccolo_count_masks", "Each round's count, as five masks.", masks, "int32_t"),
    ]
    return c_text.header("piccolo_constants.py", "src/block/piccolo/constants.gen.h", parts)


if __name__ == "__main__":
    print(header())
