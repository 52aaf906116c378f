"""Reads from a line of assembly what the scheduler must know of it."""

import re
from collections.abc import Hashable

from pinch.forge.neon.schedule import Bank, Effects, Timing

_LATENCIES, _LOAD_LATENCY = {Bank.VECTOR: 4, Bank.INTEGER: 2}, 3
_REGISTER = re.compile(r"\b(?:([rwxvqd])(\d+)|sp|lr)\b")
_RANGE = re.compile(r"\b([rvd])(\d+)(?:\.\w+)?-[rvd](\d+)")
_OPERAND = re.compile(r"\{[^}]*\}|\[[^]]*\]!?|[^,\s][^,]*")
_TWO_RESULTS = ("vtrn", "vswp", "vzip", "vuzp", "ldrd", "ldp")
_MEMORY, _FLAGS = "memory", "flags"


def registers(text: str, *, a64: bool) -> set[str]:
    """Those that `text` names, each under one name: dN or vN for vectors, rN, sp or lr."""
    ranges = (
        f"{k}{n}" for k, low, high in _RANGE.findall(text) for n in range(int(low), int(high))
    )
    found = set()
    for match in _REGISTER.finditer(" ".join([text, *ranges])):
        if match[1] is None:
            found.add(match[0])
        elif match[1] in "rwx":
            found.add(f"r{match[2]}")
        elif match[1] == "q" and not a64:
            found |= {f"d{2 * int(match[2]) + half}" for half in (0, 1)}
        else:
            found.add(f"{'v' if a64 else 'd'}{match[2]}")
    return found


def effects_of(line: str, *, a64: bool) -> Effects:
    """For instructions that neither branch nor read the flags."""
    mnemonic, _, rest = line.partition(" ")
    operands: list[str] = _OPERAND.findall(rest)
    loads, stores = (re.match(f"v?{kind}", mnemonic) is not None for kind in ("ld", "st"))
    if re.match("v?ldm", mnemonic):
        results = operands[1:]
    else:
        results = [] if stores else operands[: 2 if mnemonic.startswith(_TWO_RESULTS) else 1]
    results += [operand for operand in operands if operand.endswith("!")]
    results += [operand for operand in operands[:-1] if operand.startswith("[")]  # post-indexed
    named = registers(rest, a64=a64)
    bank = Bank.VECTOR if any(name[0] in "dv" for name in named) else Bank.INTEGER
    timing = Timing(bank.value, _LOAD_LATENCY if loads else _LATENCIES[bank])
    written = registers(" ".join(results), a64=a64)
    written |= {_FLAGS} if mnemonic in ("subs", "adds") else set()
    writes: dict[Hashable, int] = dict.fromkeys(written, timing.latency)
    writes |= {_MEMORY: 1} if stores else {}
    # Some instructions read their results, and the text does not say which.
    return Effects(bank, timing, {*named, *writes, *[_MEMORY] * loads}, writes)
