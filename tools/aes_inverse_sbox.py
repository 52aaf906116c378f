"""Prints python/pinch/forge/circuits/aes_inverse_sbox.txt, derived from the forward circuit.

The S-box is an inversion and then an affine map, so undoing that map before and after it gives the
inverse S-box. Each undoing merges with the linear layer beside it, which is then shortened.
"""

from collections.abc import Iterator
from operator import and_

import checkout  # noqa: F401
from xor_search import Network, annealed, gate

from pinch.forge import equations

SEED = 1
MOVES = 150_000
CONSTANT = 0x63

FORWARD = equations.published("aes_sbox")
BOTTOM = [name for name in FORWARD.definitions if name.startswith(("tc", "s"))]
TOP = [name for name in FORWARD.definitions if name[0] == "y" or name in ("t0", "t1")]
MIDDLE = [name for name in FORWARD.definitions if name not in TOP + BOTTOM]


def undo(network: Network, x: list[int]) -> list[int]:
    """The inverse of the affine map's linear part."""
    return [
        gate(network, gate(network, x[(i + 2) % 8], x[(i + 5) % 8]), x[(i + 7) % 8])
        for i in range(8)
    ]


def operands(name: str) -> list[str]:
    return list(FORWARD.definitions[name][:2])


def run(network: Network, values: dict[str, int], layer: list[str]) -> None:
    """Without its NOTs, which make the constant."""
    for name in layer:
        values[name] = gate(network, *(values[operand] for operand in operands(name)))


def lines(network: Network, names: dict[int, str], prefix: str) -> Iterator[str]:
    """The shortened network for the values in `names`, which also has its inputs."""
    shortest = annealed(network, list(names), len, SEED, MOVES)
    for n, (value, (a, b)) in enumerate(shortest.items()):
        yield f"{names.setdefault(value, f'{prefix}{n}')} = {names[a]} + {names[b]}"


def circuit() -> Iterator[str]:
    bits = range(8)
    yield "inputs  " + " ".join(f"i{i}" for i in bits)
    yield "outputs " + " ".join(f"o{i}" for i in bits)
    yield "\n# The constant"
    inputs = {1 << i: f"{'n' if CONSTANT >> i & 1 else 'i'}{i}" for i in bits}
    yield from (f"n{i} = ~i{i}" for i in bits if CONSTANT >> i & 1)

    yield "\n# The linear layer on top"
    network: Network = {}
    values = dict(zip(FORWARD.inputs, undo(network, list(inputs)), strict=True))
    run(network, values, TOP)
    used = [operand for name in MIDDLE for operand in operands(name) if operand in values]
    names = {values[name]: name for name in used} | inputs
    yield from lines(network, names, "a")

    yield "\n# The inversion, as in the forward circuit"
    for name in MIDDLE:
        a, b = (names[values[x]] if x in values else x for x in operands(name))
        yield f"{name} = {a} {'x' if FORWARD.definitions[name][2] is and_ else '+'} {b}"

    yield "\n# The linear layer at the bottom"
    network, values = {}, {f"z{i}": 1 << i for i in range(18)}
    names = {value: name for name, value in values.items()}
    run(network, values, BOTTOM)
    outputs = undo(network, [values[name] for name in FORWARD.outputs])
    yield from lines(network, names | {value: f"o{i}" for i, value in enumerate(outputs)}, "b")


if __name__ == "__main__":
    text = "\n".join(circuit())
    print(
        f"# The inverse AES S-box in {equations.parse(text).gates} gates and four NOTs, around the "
        "inversion of aes_sbox.txt.\n# + is XOR and x is AND. i0 and o0 are the least significant "
        f"bits.\n# Command: python3 tools/aes_inverse_sbox.py\n\n{text}"
    )
