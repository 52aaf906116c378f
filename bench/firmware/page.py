"""Counts the calls on each small target, and fills in docs/performance-firmware.md."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bench import markdown
from bench.firmware import comparison, field, figures, goals, mdpc
from pinch.lab import calls, targets
from pinch.lab.script import Call

PAGE = "docs/performance-firmware.md"


def cell(call: Call, target: str) -> str:
    cost = figures.cost(figures.EVERY_BUILD[target], call.name)
    return f"{cost.cycles:,} / {cost.flash:,} / {cost.stack:,}"


def by_target(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return markdown.table([*headings, *figures.BUILDS], rows)


def costs_table(group: str) -> str:
    members = figures.group(group)
    sized = any(call.lengths for call in members)

    def row(call: Call) -> list[str]:
        length = markdown.size(call.usual_len) if call.lengths else ""
        return [f"`{call.name}`", *[length] * sized, *(cell(call, t) for t in figures.BUILDS)]

    return by_target(["Call", *["Message"] * sized], map(row, members))


def sizes_table() -> str:
    builds = {"small": "cortex-m4-small", "default": "cortex-m4", "large": "cortex-m4-large"}
    rows = (
        [f"`{name}`", *(cell(calls.find(name), build) for build in builds.values())]
        for name in figures.SIZED_CALLS
    )
    return markdown.table(["Call", *builds], rows)


def stack_table() -> str:
    def bound(primitive: str, target: str) -> str:
        return f"{figures.stack_bound(figures.BUILDS[target], primitive):,}"

    rows = ([name, *(bound(name, t) for t in figures.BUILDS)] for name in calls.primitives())
    return by_target(["Primitive"], rows)


def setting() -> str:
    rows = (
        [name, f"{c.program.version} `{c.level}`", f"`{' '.join(target.flags)}`", target.label]
        for name, c in figures.BUILDS.items()
        for target in [targets.find(name)]
    )
    return markdown.table(["Target", "Compiler", "Flags", "Cycles are"], rows, text_columns=4)


def write(root: Path) -> str:
    """Returns the table of goals."""
    parts = {group: costs_table(group) for group in figures.GROUPS}
    parts |= {
        "setting": setting(),
        "sizes": sizes_table(),
        "stack": stack_table(),
        "peers": comparison.table(),
        "field": field.table(),
        "mdpc": mdpc.table(),
        "mdpc-published": mdpc.published_table(),
        "goals": goals.table(),
    }
    markdown.fill_all(root / PAGE, parts)
    comparison.plot(root / "docs/speed-size.png")
    return parts["goals"]
