"""Prints Fantomas's L-box or its inverse as a short network of XORs, for the forge's circuits."""

import argparse
from collections.abc import Iterator
from functools import reduce

from ls_tables import FANTOMAS, Linear, inverse
from xor_search import Network, annealed, gate

SEED = 0
MOVES = 150_000
BITS = range(16)

CIRCUITS = {
    "lbox": ("The L-box", FANTOMAS),
    "inverse_lbox": ("The inverse L-box", inverse(FANTOMAS)),
}


def equations(lbox: Linear) -> Iterator[str]:
    network: Network = {}
    names = {1 << i: f"x{i}" for i in BITS}
    for target in BITS:
        terms = [1 << i for i in BITS if lbox[i] >> target & 1]
        names[reduce(lambda a, b: gate(network, a, b), terms)] = f"y{target}"
    for n, (value, (a, b)) in enumerate(annealed(network, [*names][16:], len, SEED, MOVES).items()):
        yield f"{names.setdefault(value, f't{n}')} = {names[a]} + {names[b]}"


def circuit(name: str) -> str:
    title, lbox = CIRCUITS[name]
    gates = list(equations(lbox))
    return "\n".join(
        [
            f"# {title} of Fantomas in {len(gates)} XORs. x0 and y0 are column 0.",
            f"# Command: python3 tools/fantomas_lbox.py {name}\n",
            "inputs  " + " ".join(f"x{i}" for i in BITS),
            "outputs " + " ".join(f"y{i}" for i in BITS) + "\n",
            *gates,
        ]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=CIRCUITS)
    print(circuit(parser.parse_args().name))
