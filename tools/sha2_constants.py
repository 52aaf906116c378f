"""Derives the constants of SHA-256 and SHA-512 (FIPS 180-4, sections 4.2 and 5.3).

Prints src/hash/sha2_constants.gen.h.
"""

from itertools import count, islice

import c_text


def first_primes(how_many: int) -> list[int]:
    return list(islice((n for n in count(2) if all(n % d for d in range(2, n))), how_many))


def root_fraction(number: int, degree: int, bits: int) -> int:
    """The first `bits` bits after the point in a root of `number`."""
    scaled = number << degree * bits
    root = 0
    for bit in reversed(range(scaled.bit_length() // degree + 1)):
        if (root | 1 << bit) ** degree <= scaled:
            root |= 1 << bit
    return root % (1 << bits)


def table(name: str, bits: int, degree: int, length: int) -> str:
    words = c_text.in_hex((root_fraction(p, degree, bits) for p in first_primes(length)), bits)
    roots = {2: "square", 3: "cube"}[degree]
    comment = f"/* The fractional parts of the {roots} roots of the first {length} primes. */"
    array = c_text.array(f"uint{bits}_t", name, words, 256 // bits, in_flash=True)
    return f"{comment}\n{array}"


def header() -> str:
    parts = [
        '#include "core/flash.h"',
        table("sha256_iv", bits=32, degree=2, length=8),
        table("sha256_k", bits=32, degree=3, length=64),
        table("sha512_iv", bits=64, degree=2, length=8),
        table("sha512_k", bits=64, degree=3, length=80),
    ]
    return c_text.header("sha2_constants.py", "src/hash/sha2_constants.gen.h", parts)


if __name__ == "__main__":
    print(header())
