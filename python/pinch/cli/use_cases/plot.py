"""The results as a grid of bars: a row for each cipher, and a column for each case."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from pinch.cli.use_cases import text
from pinch.cli.use_cases.results import CASES, CipherResult, Outcome
from pinch.lab.plot_style import BLUE, GREEN, ORANGE

_ROUNDS, _TABLES, _KEY_SCHEDULE, _PACKING = BLUE, "#999999", ORANGE, GREEN
_INCHES_PER_BAR = 0.2


def _draw_outcome(axes: Axes, outcome: Outcome) -> None:
    best = min(figure.per_byte for figure in outcome.figures)
    for row, figure in enumerate(outcome.figures):
        speed = best / figure.per_byte
        key, packing = speed * figure.key_schedule_share, speed * figure.packing_share
        axes.barh(
            row,
            [speed - key - packing, key, packing],
            left=[0, speed - key - packing, speed - packing],
            color=[_ROUNDS if figure.constant_time else _TABLES, _KEY_SCHEDULE, _PACKING],
        )
        wins = figure.technique == outcome.winner
        label = "~" if figure.devices_run < CASES[outcome.case - 1].devices else ""
        label += text.number(figure.per_byte) + (" ★" if wins else "")
        label += " ◀" if figure.technique == outcome.picked else ""
        axes.text(speed + 0.03, row, label, va="center", size=8, weight="bold" if wins else None)
    axes.set(xlim=(0, 1.65), xticks=[])
    axes.tick_params(length=0, labelsize=8)
    axes.spines[["top", "right", "bottom"]].set_visible(False)


def draw(results: Sequence[CipherResult], cpu: str) -> Figure:
    bars = [len(result.outcomes[0].figures) + len(result.not_run) for result in results]
    heights = [max(count, 4) + 1 for count in bars]
    page = Figure(figsize=(13, 1.4 + _INCHES_PER_BAR * sum(heights)), layout="constrained")
    grid = page.subplots(
        len(results), len(CASES), sharey="row", squeeze=False, height_ratios=heights
    )
    for result, height, row in zip(results, heights, grid, strict=True):
        for axes, outcome in zip(row, result.outcomes, strict=True):
            _draw_outcome(axes, outcome)
        names = [figure.technique for figure in result.outcomes[0].figures]
        names += [f"{name} (not run)" for name in result.not_run]
        row[0].set_yticks(range(len(names)), names)
        row[0].set_ylim(height - 1.5, -0.5)
        row[0].set_ylabel(result.cipher, weight="bold")
    for axes, case in zip(grid[0], CASES, strict=True):
        axes.set_title(f"{case.number}: {case.title}", loc="left", size=10)
    page.align_ylabels()
    page.suptitle(
        f"Devices x blocks. Longer bars are faster; figures are {text.UNIT}, measured on {cpu}\n"
        "★ fastest    ◀ what dispatch picked    ~ measured on fewer devices",
        size=10,
        parse_math=False,
    )
    parts = {
        "rounds and mode": _ROUNDS,
        "the same, variable-time": _TABLES,
        "share of key schedules": _KEY_SCHEDULE,
        "share of packing": _PACKING,
    }
    handles = [Patch(color=color, label=label) for label, color in parts.items()]
    page.legend(handles=handles, loc="outside lower center", ncols=len(parts), frameon=False)
    return page
