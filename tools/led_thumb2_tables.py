"""Prints src/block/led/thumb2_tables.gen.c, the round constants of LED's Thumb-2 kernels."""

import c_text
import checkout  # noqa: F401

from pinch.forge.kernels.light import led_constants

BANNER = c_text.banner(
    "led_thumb2_tables.py",
    "src/block/led/thumb2_tables.gen.c",
    source="python/pinch/forge/kernels/light/led_constants.py",
)
HEAD = f"""{BANNER}\
#include "core/target.h"
#if PINCH_HAS_THUMB2
#include "block/led/led.h"
"""


def table(comment: str, name: str, values: list[int], bits: int) -> str:
    cells, per_line = c_text.in_hex(values, bits), {8: 16, 32: 8}[bits]
    array = c_text.array(f"uint{bits}_t", name, cells, per_line, in_flash=False)
    return f"/* {comment} */\n{array}\n"


def main() -> None:
    masks = [255 * bit for bit in led_constants.sequence()]
    parts = [HEAD, table("The shift register's bits.", "pinch_i_led_masks", masks, 8)]
    for bits in led_constants.ROUNDS:
        words = led_constants.narrow_table(bits)
        name = f"pinch_i_led{bits}_fixsliced_constants"
        parts.append(table("Two words for each round, and two more.", name, words, 32))
    print("\n".join([*parts, "#endif"]))


if __name__ == "__main__":
    main()
