"""Orders straight-line code for a core that issues two instructions a cycle, in order, as the
Cortex-A8 and A53 do. Vector and integer instructions form two streams, which advance side by side.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

ISSUE_WIDTH = 2


class Bank(Enum):
    VECTOR = "vector"
    INTEGER = "integer"


class Timing(NamedTuple):
    """A guide to the order of instructions, in round numbers. It predicts nothing."""

    unit: str
    latency: int
    busy: int = 1  # cycles until the unit takes another
    chained: int | None = None  # the latency into the accumulator of another of its kind


@dataclass(frozen=True)
class Effects:
    """All that the scheduler knows of an instruction."""

    bank: Bank
    timing: Timing
    reads: Collection[Hashable]
    writes: Mapping[Hashable, int]  # each with the cycles until it may be read
    spoils: Sequence[Hashable] = ()  # inputs whose registers it takes; the first may accumulate


def _delay(maker: Effects, user: Effects, name: Hashable) -> int:
    accumulates = user.timing == maker.timing and name in user.spoils[:1]
    return (accumulates and maker.timing.chained) or maker.writes[name]


def _followers(code: Sequence[Effects]) -> list[dict[int, int]]:
    """For each instruction, those that must come after it, and by how many cycles."""
    writer: dict[Hashable, int] = {}
    readers: dict[Hashable, list[int]] = defaultdict(list)
    followers: list[dict[int, int]] = [{} for _ in code]
    for n, one in enumerate(code):
        waits = [(earlier, 0) for name in (*one.writes, *one.spoils) for earlier in readers[name]]
        waits += [(writer[name], 0) for name in one.writes if name in writer]
        for name in one.reads:
            if name in writer:
                waits.append((writer[name], _delay(code[writer[name]], one, name)))
            readers[name].append(n)
        for name in one.writes:
            writer[name], readers[name] = n, []
        for earlier, delay in waits:
            followers[earlier][n] = max(delay, followers[earlier].get(n, 0))
    return followers


def _longest_chain_first(followers: Sequence[Mapping[int, int]]) -> list[int]:
    behind = [0] * len(followers)
    for n in reversed(range(len(followers))):
        chains = (behind[later] + max(delay, 1) for later, delay in followers[n].items())
        behind[n] = max(chains, default=0)
    return sorted(range(len(followers)), key=lambda n: -behind[n])


def order(code: Sequence[Effects], window: int | None = None) -> list[int]:
    """List scheduling. With a `window`, no instruction passes more than so many of its own stream,
    which bounds the registers that the code needs. Without, the longest chain goes first."""
    followers = _followers(code)
    preferred = range(len(code)) if window else _longest_chain_first(followers)
    streams = {bank: [n for n in preferred if code[n].bank is bank] for bank in Bank}
    position = {n: at for stream in streams.values() for at, n in enumerate(stream)}
    awaited = Counter(later for those in followers for later in those)
    released = {n for n in range(len(code)) if not awaited[n]}
    ready_at = [0] * len(code)
    free_at: dict[str, int] = defaultdict(int)
    issued: list[int] = []
    cycle = 0

    def may_issue(n: int) -> bool:
        passed = position[n] - position[streams[code[n].bank][0]]
        is_ready = max(ready_at[n], free_at[code[n].timing.unit]) <= cycle
        return is_ready and passed < (window or len(code))

    def rank(n: int) -> tuple[int, bool, int]:
        return -code[n].timing.busy, code[n].bank is Bank.INTEGER, position[n]

    def issue(n: int) -> None:
        issued.append(n)
        released.remove(n)
        streams[code[n].bank].remove(n)
        free_at[code[n].timing.unit] = cycle + code[n].timing.busy
        for later, delay in followers[n].items():
            ready_at[later] = max(ready_at[later], cycle + delay)
            awaited[later] -= 1
            if not awaited[later]:
                released.add(later)

    while released:
        for _ in range(ISSUE_WIDTH):
            if ready := list(filter(may_issue, released)):
                issue(min(ready, key=rank))
        cycle += 1
    return issued
