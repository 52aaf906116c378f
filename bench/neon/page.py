"""Counts the rows of goals.py, fills in docs/performance-neon.md, and rewrites their budgets."""

from collections.abc import Iterator
from pathlib import Path

from bench import markdown, verdicts
from bench.neon import budgets, goals, peers
from bench.neon.goals import Row
from pinch.lab import targets
from pinch.lab.build import Config

PAGE = "docs/performance-neon.md"
EVERYONE = (peers.PINCH, *peers.PEERS)

Counts = tuple[float, float]  # all instructions, and the vector ones


def counts(who: str, row: Row) -> Counts | None:
    if not peers.offers(who, row.call):
        return None
    cost = peers.cost(who, row.target, row.call, row.len)
    return cost.instructions / (row.len or 1), cost.vector / (row.len or 1)


def verdict(row: Row, found: dict[str, Counts]) -> str:
    total, vector = found[peers.PINCH]
    if row.beats:
        who, factor = row.beats
        reached = found[who][0] / total
        return verdicts.marked(f"{factor}x {who}: {reached:.2f}x", met=reached >= factor)
    text = f"{row.at_most:,}" + (f" ({row.vector_at_most})" if row.vector_at_most else "")
    missed = total > (row.at_most or total) or vector > (row.vector_at_most or vector)
    return verdicts.marked(text, met=not missed)


def cells(row: Row) -> Iterator[str]:
    found = {who: figures for who in EVERYONE if (figures := counts(who, row))}
    yield from (
        f"`{row.call}`",
        row.target,
        f"byte of {markdown.size(row.len)}" if row.len else "call",
    )
    digits = 2 if row.len else 0
    for who in EVERYONE:
        yield "{:,.{n}f} ({:,.{n}f})".format(*found[who], n=digits) if who in found else ""
    if row.is_goal:
        yield from (row.talk, verdict(row, found))


def rows_table(*, with_goals: bool) -> str:
    headings = ["Call", "Target", "Per", *EVERYONE, *["The talk's code", "Goal"] * with_goals]
    rows = (list(cells(row)) for row in goals.ROWS if row.is_goal == with_goals)
    return markdown.table(headings, rows, text_columns=3)


def lengths_table() -> str:
    rows = (
        [f"`{call}`", target, who]
        + [f"{peers.cost(who, target, call, n).instructions:,}" for n in goals.LENGTHS]
        for target in (goals.V7, goals.A64)
        for call in goals.BY_LENGTH
        for who in EVERYONE
        if peers.offers(who, call)
    )
    headings = ["Call", "Target", "Library", *map(markdown.size, goals.LENGTHS)]
    return markdown.table(headings, rows, text_columns=3)


def setting() -> str:
    rows = (
        [name, Config(name).program.version, f"`-O2 {' '.join(targets.find(name).flags)}`"]
        + [peers.package(who, name).version for who in peers.PEERS]
        for name in dict.fromkeys(row.target for row in goals.ROWS)
    )
    return markdown.table(["Target", "Compiler", "Flags", *peers.PEERS], rows, text_columns=5)


def write(root: Path) -> str:
    """Returns the table of goals."""
    budgets.refresh()
    parts = {
        "setting": setting(),
        "goals": rows_table(with_goals=True),
        "others": rows_table(with_goals=False),
        "lengths": lengths_table(),
    }
    markdown.fill_all(root / PAGE, parts)
    return parts["goals"]
