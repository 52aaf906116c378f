"""Writes the S-box circuits of src/block/circuits/ from the stored winners, or looks for better."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import checkout  # noqa: F401

from pinch.forge import emit_c, winners
from pinch.forge.basis import TERNARY, TWO_INPUT, Basis
from pinch.forge.circuit import Circuit, depth, prove
from pinch.forge.polarity import with_mask
from pinch.forge.winners import Table, Winner

PRESENT = tuple(int(digit, 16) for digit in "c56b90ad3ef84712")
PICCOLO = tuple(int(digit, 16) for digit in "e4b238091a7f6c5d")


@dataclass(frozen=True)
class Sbox:
    name: str
    table: Table

    @property
    def mask(self) -> int:
        """Without NOT, two-input gates map 0 to 0. So only this mask can do away with every NOT."""
        return self.table[0]

    @property
    def masked(self) -> Table:
        return tuple(value ^ self.mask for value in self.table)

    def goals(self) -> Iterator[tuple[str, Table, Basis]]:
        yield f"{self.name}/ternary", self.table, TERNARY
        yield f"{self.name}/two_input", self.table, TWO_INPUT
        yield f"{self.name}_complemented/two_input", self.masked, TWO_INPUT


HEADERS = {
    "present": (
        Sbox("present_sbox", PRESENT),
        Sbox("present_sbox_inverse", tuple(map(PRESENT.index, range(16)))),
    ),
    "piccolo": (Sbox("piccolo_sbox", PICCOLO),),
}
GOALS = {
    name: (table, basis)
    for sboxes in HEADERS.values()
    for sbox in sboxes
    for name, table, basis in sbox.goals()
}


def proved_function(name: str, circuit: Circuit, table: Table) -> str:
    prove(circuit, table)
    size = f"/* {len(circuit.gates)} gates, {depth(circuit)} deep. */\n"
    return size + emit_c.function(name, circuit)


def functions(sbox: Sbox, basis: Basis, stored: Mapping[str, Winner]) -> str:
    plain = stored[f"{sbox.name}/{basis.name}"].circuit
    name = f"{sbox.name}_complemented"
    if basis is TERNARY:
        masked = with_mask(plain, sbox.mask, basis, 0) or sys.exit(f"{name} would need a NOT")
    else:
        masked = stored[f"{name}/{basis.name}"].circuit
    texts = (
        proved_function(sbox.name, plain, sbox.table),
        proved_function(name, masked, sbox.masked),
    )
    return "\n".join(texts)


def header(cipher: str, stored: Mapping[str, Winner]) -> str:
    sboxes = HEADERS[cipher]
    guard = f"PINCH_BLOCK_CIRCUITS_{cipher.upper()}_GEN_H"
    masks = "\n".join(f"#define PINCH_{s.name.upper()}_COMPLEMENT {s.mask:#x}" for s in sboxes)
    ternary, two_input = (
        "\n".join(functions(sbox, basis, stored) for sbox in sboxes)
        for basis in (TERNARY, TWO_INPUT)
    )
    return f"""\
/* Generated from python/pinch/forge/winners.json. Do not edit.
 * Command: python3 tools/sbox_circuits.py {cipher} > src/block/circuits/{cipher}.gen.h
 *
 * Bitsliced S-boxes, in place, with x0 the least significant bit. Include a word header first.
 * A function named `_complemented` gives the S-box XORed with the constant below. It needs no NOT,
 * for a cipher that can fold the constant into its round keys. */
#ifndef {guard}
#define {guard}

{masks}

#if PINCH_WORD_TERNARY

{ternary}
#else

{two_input}
#endif
#endif
"""


def improve(names: list[str], seeds: range, steps: int) -> None:
    """Stores any circuit that is better than the one in the store."""
    from pinch.forge.sbox_search import cost, search

    for name in names:
        table, basis = GOALS[name]
        for seed in seeds:
            circuit = search(table, basis, seed=seed, steps=steps)
            stored = winners.stored()
            better = name not in stored or cost(circuit) < cost(stored[name].circuit)
            if better:
                stored[name] = Winner(table, basis, seed, steps, circuit)
                winners.STORE.write_text(winners.dumps(stored), encoding="utf-8")
            gates, deep = cost(circuit)
            verdict = ", stored" if better else ""
            print(f"{name}, seed {seed}: {gates} gates, {deep} deep{verdict}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for cipher in HEADERS:
        commands.add_parser(cipher, help=f"print {cipher}.gen.h")
    searching = commands.add_parser("search", help=improve.__doc__)
    searching.add_argument("--only", action="append", choices=GOALS)
    searching.add_argument("--seeds", nargs=2, type=int, default=(0, 8), metavar=("FIRST", "END"))
    searching.add_argument("--steps", type=int, default=10_000)
    options = parser.parse_args()
    if options.command == "search":
        improve(options.only or list(GOALS), range(*options.seeds), options.steps)
    else:
        print(header(options.command, winners.stored()), end="")


if __name__ == "__main__":
    main()
