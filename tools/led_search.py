"""Searches for short networks of two-input XORs for LED's MixColumns and its inverse.

A value is the set of a column's 16 bits that it sums, as a mask. tools/xor_search.py starts from
the serial form of the matrix.

Prints tools/led_networks.json, which tools/led_networks.py checks and turns into C.
"""

import json

from xor_search import Network, annealed

INPUTS = [1 << bit for bit in range(16)]  # bit 4i + b is bit b of row i
SEED = 1
MOVES = 100_000
DEPTH_WEIGHT = 1.5  # in gates


def serial_network(inverse: bool) -> tuple[Network, list[int]]:
    """Four times (a, b, c, d) -> (b, c, d, X * (X * a + c + d) + b), or its inverse."""
    network: Network = {}

    def gate(a: int, b: int) -> int:
        network.setdefault(a ^ b, (a, b))
        return a ^ b

    def add(a: list[int], b: list[int]) -> list[int]:
        return [gate(x, y) for x, y in zip(a, b, strict=True)]

    def double(a: list[int]) -> list[int]:
        return [a[3], gate(a[0], a[3]), a[1], a[2]]

    def halve(a: list[int]) -> list[int]:
        return [gate(a[0], a[1]), a[2], a[3], a[0]]

    a, b, c, d = (INPUTS[at : at + 4] for at in range(0, 16, 4))
    for _ in range(4):
        if inverse:
            a, b, c, d = halve(add(add(halve(add(d, a)), b), c)), a, b, c
        else:
            a, b, c, d = b, c, d, add(double(add(add(double(a), c), d)), b)
    return network, a + b + c + d


def depths(network: Network) -> dict[int, int]:
    found = dict.fromkeys(INPUTS, 0)
    for value, operands in network.items():
        found[value] = 1 + max(found[operand] for operand in operands)
    return found


def cost(network: Network, outputs: list[int]) -> float:
    """Depth counts too: a processor looks too little ahead to hide a long chain."""
    found = depths(network)
    deepest, mean = max(found.values()), sum(found[output] for output in outputs) / 16
    return len(network) + DEPTH_WEIGHT * (deepest + mean) / 2


def search(inverse: bool) -> Network:
    network, outputs = serial_network(inverse)
    best = annealed(network, outputs, lambda found: cost(found, outputs), SEED, MOVES)
    return {value: best[value] for value in sorted(best, key=depths(best).__getitem__)}


if __name__ == "__main__":
    lines = (
        f'  "{name}": {json.dumps(list(search(name == "unmix").values()))}'
        for name in ("mix", "unmix")
    )
    print("{\n" + ",\n".join(lines) + "\n}")
