"""Checks the XOR networks that tools/led_search.py found against LED's matrices.

Prints them as src/block/led/sliced_layers.gen.h, with the S-boxes and the round constants.
"""

import json
import textwrap
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import xor
from pathlib import Path

import checkout  # noqa: F401
from led_tables import DECRYPT, ENCRYPT, MIX, UNMIX, Matrix, round_constants, times

from pinch.forge import emit_c, winners
from pinch.forge.circuit import Circuit, Gate, column, prove

STORE = Path(__file__).with_suffix(".json")
XNOR = 0b1001
MATRICES = {"mix": MIX, "unmix": UNMIX}
# Where the parts begin and end. MixColumns first frees the registers that the next S-boxes take.
PART_SIXTHS = {"mix": (0, 3, 4, 5, 6), "unmix": (0, 1, 2, 3, 6)}


def outputs_of(matrix: Matrix) -> list[int]:
    """Bit 4i + b is bit b of row i. For each output bit, the mask of the inputs that it sums."""
    return [
        sum((times(row[n // 4], 1 << n % 4) >> bit & 1) << n for n in range(16))
        for row in matrix
        for bit in range(4)
    ]


def fused(gates: list[list[int]], matrix: Matrix) -> list[list[int]]:
    """Merges each two-input gate that only one other reads into that one."""
    network = {reduce(xor, operands): operands for operands in gates}
    for value in [value for value in network if value not in outputs_of(matrix)]:
        readers = [other for other, operands in network.items() if value in operands]
        if len(readers) == 1 and len(network[value]) == len(network[readers[0]]) == 2:
            network[readers[0]] = [x for x in network[readers[0]] if x != value] + network[value]
            del network[value]
    return list(network.values())


def statements(gates: list[list[int]], matrix: Matrix) -> Iterator[list[str]]:
    """Those of each gate, which is given as the masks of its operands."""
    outputs = {value: n for n, value in enumerate(outputs_of(matrix))}
    names = {1 << n: f"in[{n // 4}][{n % 4}]" for n in range(16)}
    depths = dict.fromkeys(names, 0)
    for number, operands in enumerate(gates):
        if not names.keys() >= set(operands):
            raise ValueError(f"gate {number} uses a value that no earlier gate gives")
        # Zen 5 runs three-input gates fastest when the first operand is the last to be ready.
        terms = ", ".join(names[x] for x in sorted(operands, key=lambda x: -depths[x]))
        value = reduce(xor, operands)
        names[value], depths[value] = f"t[{number}]", 1 + max(depths[x] for x in operands)
        operation = "word_xor3" if len(operands) == 3 else "word_xor"
        lines = [f"t[{number}] = {operation}({terms}); PINCH_WORD_PIN(t[{number}]);"]
        if value in outputs:
            row, bit = divmod(outputs.pop(value), 4)
            lines.append(f"out[{row}][{bit}] = t[{number}];")
        yield lines
    if outputs:
        raise ValueError(f"no gate gives the output bits {sorted(outputs.values())}")


def function(name: str, gates: list[list[int]]) -> str:
    each = list(statements(gates, MATRICES[name]))
    cuts = [len(gates) * sixths // 6 for sixths in PART_SIXTHS[name]]
    body = "".join(
        f"    if (part == {part}) {{\n"
        + "".join(f"        {line}\n" for lines in each[first:end] for line in lines)
        + "    }\n"
        for part, (first, end) in enumerate(pairwise(cuts))
    )
    return (
        f"enum {{ LED_{name.upper()}_GATES = {len(gates)} }};\n\n"
        f"PINCH_WORD_INLINE void led_{name}(word *const out[4], word *const in[4], word *t, "
        f"size_t part)\n{{\n{body}}}\n"
    )


def latest_first(circuit: Circuit) -> Circuit:
    """The same gates, with their operands in the order that statements() gives a sum's."""
    depths = [0] * circuit.inputs
    gates = []
    for gate in circuit.gates:
        operands = sorted(set(gate.operands), key=lambda wire: (-depths[wire], -wire))
        places = [len(operands) - 1 - operands.index(wire) for wire in reversed(gate.operands)]
        rows = (
            sum((row >> place & 1) << n for n, place in enumerate(places))
            for row in range(1 << len(operands))
        )
        table = sum((gate.table >> old & 1) << row for row, old in enumerate(rows))
        gates.append(Gate(table, tuple(operands)))
        depths.append(1 + depths[operands[0]])
    return Circuit(circuit.inputs, tuple(gates), circuit.outputs)


def without_xnor(circuit: Circuit) -> Circuit:
    """Turns XNOR into XOR, which needs no copy of an operand, by inverting an inner gate."""
    gates = list(circuit.gates)
    for number in range(len(gates)):
        table, (wire, *rest) = gates[number].table, gates[number].operands
        if (table, len(rest)) != (XNOR, 1) or wire < circuit.inputs or wire in circuit.outputs:
            continue
        for other, gate in enumerate(gates, circuit.inputs):
            flip = sum(1 << n for n, x in enumerate(reversed(gate.operands)) if x == wire)
            rows = range(1 << len(gate.operands))
            bits = [(gate.table >> (row ^ flip) & 1) ^ (other == wire) for row in rows]
            gates[other - circuit.inputs] = Gate(column(bits, 0), gate.operands)
    return Circuit(circuit.inputs, tuple(gates), circuit.outputs)


def sboxes(basis: str) -> str:
    texts = []
    for suffix, way in (("", ENCRYPT), ("_inverse", DECRYPT)):
        stored = winners.stored()[f"present_sbox{suffix}/{basis}"].circuit
        circuit = without_xnor(latest_first(stored))
        prove(circuit, way.sbox)
        texts.append(emit_c.function(f"led_sbox{suffix}", circuit))
    return "\n".join(texts)


def rc_masks() -> str:
    """The register shifts by one bit a round, so successive constants overlap."""
    bits = [0] * 5 + [state[1][1] & 1 for state in round_constants(128)]
    masks = ", ".join(str(-bit) for bit in bits) + ","
    return textwrap.fill(masks, 100, initial_indent=" " * 4, subsequent_indent=" " * 4)


def header(stored: dict[str, list[list[int]]]) -> str:
    """Three-input gates compete with stores on Zen 5, so only those that come free are used."""
    ternary = "\n".join(function(name, fused(stored[name], MATRICES[name])) for name in MATRICES)
    two_input = "\n".join(function(name, stored[name]) for name in MATRICES)
    return f"""\
/* Generated from tools/led_networks.json and python/pinch/forge/winners.json. Do not edit.
 * Command: python3 tools/led_networks.py > src/block/led/sliced_layers.gen.h
 *
 * MixColumns and its inverse on one column: four cells of four slices, in `out` and `in`, which are
 * disjoint. Call parts 0 to 3 in turn, with a word in `t` for each gate. Include a word header
 * first. The S-boxes are PRESENT's circuits, with each gate's latest operand in front. */
#ifndef PINCH_BLOCK_LED_SLICED_LAYERS_GEN_H
#define PINCH_BLOCK_LED_SLICED_LAYERS_GEN_H

/* Bit 5 - i of the constant of round r is mask r + i. */
static const int32_t led_rc_masks[] = {{
{rc_masks()}
}};

#if PINCH_WORD_TERNARY

{sboxes("ternary")}
{ternary}
#else

{sboxes("two_input")}
{two_input}
#endif
#endif
"""


if __name__ == "__main__":
    print(header(json.loads(STORE.read_text(encoding="utf-8"))), end="")
