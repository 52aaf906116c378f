"""Finds short XOR networks for Piccolo's diffusion matrix.

Prints src/block/piccolo/diffusion.gen.h, by replaying the winning seed. With `--search INPUTS DEPTH
FIRST LAST` it tries those seeds instead, and prints each new best. Three-input gates give a shorter
network (26 gates with `--search 3 2 1 1`), but on Zen 5 a slower round.

The method is Boyar and Peralta's (SEA 2010): add the gate that brings the outputs nearest, and
break ties at random. A signal is a sum of the 16 inputs, as a bit mask. A set of signals is an
integer of 2^16 bits, so distances are exact and one operation scores every candidate.

An instruction overwrites its first operand, so a gate costs a copy unless it is the last to read
one of its operands. Gates are put in an order with few copies, and those count towards the best.
"""

import argparse
import sys
from functools import reduce
from itertools import combinations
from operator import xor
from random import Random

import c_text

PINNED = """\
/* Keeps the gates as they are, and in their order. Include a word header first. */
PINCH_WORD_INLINE word pinned(word w)
{
    PINCH_WORD_PIN(w);
    return w;
}"""
WINNER = (2, 4, 10)  # the most inputs to a gate, the depth and the seed
ORDERS = 6  # tried for each network
INPUTS = [1 << bit for bit in range(16)]
EVERY_SIGNAL = (1 << (1 << 16)) - 1
WITHOUT = {bit: EVERY_SIGNAL // ((1 << bit) + 1) for bit in INPUTS}

Network = dict[int, tuple[int, ...]]  # each signal's operands, in order of computing


def diffuse(word: int) -> int:
    """The circulant matrix (2, 3, 1, 1) on four nibbles, modulo X^4 + X + 1."""
    a, b, c, d = ((word << 4 * i | word >> 16 - 4 * i) & 0xFFFF for i in range(4))
    return ((a ^ b) & 0x7777) << 1 ^ ((a ^ b) >> 3 & 0x1111) * 3 ^ b ^ c ^ d


OUTPUTS = [sum(bit for bit in INPUTS if diffuse(bit) >> i & 1) for i in range(16)]


def shifted(signals: int, by: int) -> int:
    """The set with `by` added to each member."""
    for bit, mask in WITHOUT.items():
        if by & bit:
            signals = (signals & mask) << bit | signals >> bit & mask
    return signals


def widened(reach: list[int], signal: int) -> list[int]:
    """reach[n] holds the sums of at most n known signals."""
    return reach[:1] + [reach[n] | shifted(reach[n - 1], signal) for n in range(1, len(reach))]


def members(signals: int) -> list[int]:
    found = []
    while signals:
        found.append(signals.bit_length() - 1)
        signals ^= 1 << found[-1]
    return found


def best_gates(allowed: int, reach: list[int], distances: dict[int, int], inputs: int) -> list[int]:
    """Of the allowed signals, those that save the outputs the most terms. None may save any."""
    saving_at_least = [allowed]
    for output, distance in distances.items():
        for terms in range(2, inputs + 1):
            helpful = shifted(reach[distance - terms], output)
            raised = [signals & helpful for signals in saving_at_least]
            kept = [*saving_at_least[1:], 0]
            saving_at_least[1:] = [a | b for a, b in zip(raised, kept, strict=True) if a | b]
    return members(saving_at_least[-1]) if len(saving_at_least) > 1 else []


def operands(signal: int, depths: dict[int, int], inputs: int) -> tuple[int, ...]:
    """The shallowest known signals with this sum."""
    choices = (
        (*some, last)
        for count in range(1, inputs)
        for some in combinations(depths, count)
        if (last := reduce(xor, some, signal)) in depths
    )
    return min(choices, key=lambda terms: max(depths[term] for term in terms))


def pick(random: Random, choices: list[int]) -> int:
    """Only random() is promised to give the same values in every version of Python."""
    return choices[int(random.random() * len(choices))]


def spent(signal: int, waiting: Network) -> list[int]:
    """The operands of a waiting gate that nothing else will read."""
    needed = {term for other, terms in waiting.items() if other != signal for term in terms}
    return [term for term in waiting[signal] if term not in needed and term not in OUTPUTS]


def ordered(network: Network, random: Random) -> tuple[int, Network]:
    """The number of copies, and the gates in order, each with a spent operand first if it can."""
    waiting, done, copies = dict(network), {}, 0
    while waiting:
        ready = [signal for signal, terms in waiting.items() if waiting.keys().isdisjoint(terms)]
        signal = pick(random, [signal for signal in ready if spent(signal, waiting)] or ready)
        free = spent(signal, waiting)
        copies += not free
        done[signal] = (*free, *(term for term in waiting.pop(signal) if term not in free))
    return copies, done


def search(inputs: int, depth: int, seed: int) -> tuple[int, Network] | None:
    """The copies and the gates of a network at most `depth` deep, or None at a dead end."""
    random = Random(seed)
    network: Network = {}
    depths = dict.fromkeys(INPUTS, 0)
    reach = reduce(widened, INPUTS, [1] * (max(map(int.bit_count, OUTPUTS)) + 1))
    shallow = reach[: inputs + 1]  # over the signals that may still feed an inner gate
    while distances := {
        output: next(n for n, signals in enumerate(reach) if signals >> output & 1)
        for output in OUTPUTS
        if output not in network
    }:
        near = [output for output, distance in distances.items() if distance <= inputs]
        choices = near or best_gates(shallow[inputs] & ~reach[1], reach, distances, inputs)
        if not choices:
            return None
        signal = pick(random, choices)
        network[signal] = operands(signal, depths, inputs)
        depths[signal] = 1 + max(depths[term] for term in network[signal])
        if depths[signal] < depth:
            reach = widened(reach[: max(distances.values()) + 1], signal)
        if depths[signal] < depth - 1:
            shallow = widened(shallow, signal)
    return min((ordered(network, random) for _ in range(ORDERS)), key=lambda found: found[0])


def function(inputs: int, depth: int, seed: int) -> str:
    copies, network = search(inputs, depth, seed) or sys.exit(f"seed {seed} finds no network")
    names = {signal: f"x[{i}]" for i, signal in enumerate(INPUTS)}
    lines = [
        f"/* y = M x, in {len(network)} XORs, at most {depth} deep, and {copies} copies. */",
        "PINCH_WORD_INLINE void piccolo_diffuse(word y[16], const word x[16])",
        "{",
    ]
    for i, (signal, terms) in enumerate(network.items()):
        listed = [names[term] for term in terms]
        value = " ^ ".join(listed) if len(terms) == 2 else f"word_xor3({', '.join(listed)})"
        names[signal] = f"y[{OUTPUTS.index(signal)}]" if signal in OUTPUTS else f"t{i}"
        declaration = "" if signal in OUTPUTS else "const word "
        lines.append(f"    {declaration}{names[signal]} = pinned({value});")
    return "\n".join([*lines, "}"])


def header() -> str:
    parts = [PINNED, function(*WINNER)]
    return c_text.header("piccolo_diffusion.py", "src/block/piccolo/diffusion.gen.h", parts)


def main() -> None:
    parser = argparse.ArgumentParser(description="XOR networks for Piccolo's diffusion matrix.")
    parser.add_argument("--search", nargs=4, type=int, metavar=("INPUTS", "DEPTH", "FIRST", "LAST"))
    wanted = parser.parse_args().search
    if wanted is None:
        print(header())
        return
    inputs, depth, first, last = wanted
    if inputs not in (2, 3):
        parser.error(f"a gate has 2 or 3 inputs, not {inputs}")
    best = sys.maxsize
    for seed in range(first, last + 1):
        match search(inputs, depth, seed):
            case (copies, network) if 2 * len(network) + copies < best:
                best = 2 * len(network) + copies
                print(f"seed {seed}: {len(network)} gates, {copies} copies", flush=True)


if __name__ == "__main__":
    main()
