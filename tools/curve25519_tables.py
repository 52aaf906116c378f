"""Derives the constants and tables of src/curve25519/ from the curve's definition in RFC 8032.

Prints the part that its argument names. src/curve25519/constants.h says what each value means.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce

import c_text

PRIME = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
CURVE_D = -121665 * pow(121666, -1, PRIME) % PRIME
HALF = pow(2, -1, PRIME)
SQRT_MINUS_ONE = pow(2, (PRIME - 1) // 4, PRIME)

Affine = tuple[int, int]


@dataclass(frozen=True)
class Machine:
    """A kind of build, and how large its tables are."""

    condition: str  # for the preprocessor; the first that holds is taken
    word_bits: int
    comb_count: int
    comb_teeth: int
    comb_spacing: int
    base_window_count: int
    base_window_bits: int

    def __post_init__(self) -> None:
        if self.comb_count * self.comb_teeth * self.comb_spacing < 256:
            raise ValueError("the combs must cover 256 bits")
        if self.base_window_count not in (1, 2):
            raise ValueError("there is a window for a whole scalar, or one for each half")


MACHINES = (
    Machine("PINCH_WORD_BITS == 64", 64, 13, 5, 4, 2, 8),
    Machine("PINCH_SMALL", 32, 2, 4, 32, 1, 4),
    Machine("PINCH_LARGE || PINCH_HAS_NEON_A32", 32, 13, 5, 4, 2, 8),
    Machine("SIZE_MAX < UINT32_MAX", 32, 4, 4, 16, 2, 5),
    Machine("", 32, 8, 4, 8, 2, 6),
)


def add(first: Affine, second: Affine) -> Affine:
    (x1, y1), (x2, y2) = first, second
    cross = CURVE_D * x1 * x2 * y1 * y2
    return (
        (x1 * y2 + x2 * y1) * pow(1 + cross, -1, PRIME) % PRIME,
        (y1 * y2 + x1 * x2) * pow(1 - cross, -1, PRIME) % PRIME,
    )


def base_point() -> Affine:
    """The point with y = 4/5 and an even x."""
    y = 4 * pow(5, -1, PRIME) % PRIME
    xx = (y * y - 1) * pow(CURVE_D * y * y + 1, -1, PRIME) % PRIME
    candidates = (pow(xx, (PRIME + 3) // 8, PRIME) * SQRT_MINUS_ONE**i % PRIME for i in range(4))
    return next(x for x in candidates if x * x % PRIME == xx and x % 2 == 0), y


def doublings(count: int) -> list[Affine]:
    """The base point times each of the first `count` powers of two."""
    points = [base_point()]
    while len(points) < count:
        points.append(add(points[-1], points[-1]))
    return points


def comb(teeth: list[Affine]) -> Iterator[Affine]:
    *lower, top = teeth
    for entry in range(2 ** len(lower)):
        signed = [(x if entry >> t & 1 else PRIME - x, y) for t, (x, y) in enumerate(lower)]
        yield reduce(add, signed, top)


def odd_multiples(point: Affine, count: int) -> Iterator[Affine]:
    step = add(point, point)
    for _ in range(count):
        yield point
        point = add(point, step)


def digits(machine: Machine, value: int, count: int | None = None) -> str:
    bits = machine.word_bits
    values = (value >> bits * i & 2**bits - 1 for i in range(count or 256 // bits))
    return ",".join(f"0x{digit:0{bits // 4}x}" for digit in values)


def table(machine: Machine, declaration: str, rows: Iterable[Iterable[Affine]]) -> Iterator[str]:
    yield f"const packed_addend {declaration} PINCH_FLASH = {{"
    for row in rows:
        yield "  {"
        for x, y in row:
            halves = (value * HALF % PRIME for value in (y + x, y - x, 2 * CURVE_D * x * y))
            first, second, third = (digits(machine, half) for half in halves)
            yield from (f"    {{{first},", f"     {second},", f"     {third}}},")
        yield "  },"
    yield "};"


def parameters(machine: Machine) -> Iterator[str]:
    yield "enum {"
    for name in (
        "comb_count",
        "comb_teeth",
        "comb_spacing",
        "base_window_count",
        "base_window_bits",
    ):
        yield f"    {name.upper()} = {getattr(machine, name)},"
    yield "};"
    if machine.word_bits == 64:
        yield f"#define PINCH_INVERSE_OF_19 UINT64_C({pow(19, -1, 2**51):#x}) /* modulo 2^51 */"


def constants(machine: Machine) -> Iterator[str]:
    for name, value in (
        ("fe_sqrt_minus_one", SQRT_MINUS_ONE),
        ("edwards_d", CURVE_D),
        ("scalar_order", ORDER),
    ):
        yield f"const digit pinch_i_{name}[DIGITS] PINCH_FLASH ="
        yield f"    {{{digits(machine, value)}}};"
    yield "const digit pinch_i_scalar_reciprocal[DIGITS + 1] PINCH_FLASH ="
    yield f"    {{{digits(machine, 2**512 // ORDER, 256 // machine.word_bits + 1)}}};"


def combs(machine: Machine) -> Iterator[str]:
    count, size, spacing = machine.comb_count, machine.comb_teeth, machine.comb_spacing
    teeth = doublings(count * size * spacing)[::spacing]
    rows = (comb(teeth[i * size : (i + 1) * size]) for i in range(count))
    return table(machine, "pinch_i_edwards_combs[COMB_COUNT][COMB_ENTRIES]", rows)


def windows(machine: Machine) -> Iterator[str]:
    count = 2 ** (machine.base_window_bits - 2)
    points = doublings(129)[::128][: machine.base_window_count]
    name = "pinch_i_edwards_base_windows[BASE_WINDOW_COUNT][BASE_WINDOW_ENTRIES]"
    return table(machine, name, (odd_multiples(point, count) for point in points))


PARTS: dict[str, Callable[[Machine], Iterator[str]]] = {
    part.__name__: part for part in (parameters, constants, combs, windows)
}


def render(part: str) -> Iterator[str]:
    is_header = part == "parameters"
    path = f"src/curve25519/{part}.gen.{'h' if is_header else 'c'}"
    yield c_text.banner(f"curve25519_tables.py {part}", path) + "/* clang-format off */"
    if is_header:
        yield "#ifndef PINCH_CURVE25519_PARAMETERS_GEN_H"
        yield "#define PINCH_CURVE25519_PARAMETERS_GEN_H"
    yield '#include "core/target.h"' if is_header else '#include "curve25519/constants.h"'
    yield ""
    # The constants depend on the word size alone.
    for n, machine in enumerate((MACHINES[0], MACHINES[-1]) if part == "constants" else MACHINES):
        yield f"#{'elif' if n else 'if'} {machine.condition}" if machine.condition else "#else"
        yield from PARTS[part](machine)
    yield "#endif"
    if is_header:
        yield from ("", "#endif")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    print("\n".join(render(parser.parse_args().part)))


if __name__ == "__main__":
    main()
