"""Prints src/hash/keccak_constants.gen.h."""

import c_text
import checkout  # noqa: F401

from pinch.forge.kernels.keccak_constants import IOTA, RHO, pi_source


def table(name: str, lanes: list[int]) -> str:
    return c_text.array("uint64_t", name, c_text.in_hex(lanes, 64), 4, in_flash=True)


def interleaved(lane: int) -> int:
    return sum((lane >> bit & 1) << bit // 2 + 32 * (bit % 2) for bit in range(64))


def planes() -> str:
    rows = [(y, *(RHO[pi_source(x, y)] for x in range(5))) for y in range(5)]
    return " \\\n    ".join(["#define PINCH_KECCAK_PLANES(each)", *(f"each{row}" for row in rows)])


def header() -> str:
    parts = [
        '#include "core/flash.h"',
        "/* Each plane y, and rho's rotations of the five lanes that pi moves there. */\n"
        + planes(),
        "/* The constant that iota adds in each round. */\n" + table("keccak_iota", IOTA),
        "/* The same, with the even bits in the low word. */\n"
        + table("keccak_iota_interleaved", [interleaved(lane) for lane in IOTA]),
    ]
    return c_text.header("keccak_constants.py", "src/hash/keccak_constants.gen.h", parts)


if __name__ == "__main__":
    print(header())
