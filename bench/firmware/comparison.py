"""Our figures in the units of the peers', as a table and as a plot of speed against size."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from matplotlib import figure as plotting
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, NullFormatter

from bench import markdown
from bench.firmware import figures
from bench.firmware.peers import CASES, MODELLED, PUBLISHED, Case, Figure
from pinch.lab import calls
from pinch.lab.plot_style import BLUE, RED, unbox
from pinch.lab.script import Timing

OURS = "modelled here"
COLOURS = {OURS: BLUE, MODELLED: "#555555", PUBLISHED: RED}
COLUMNS = 3


def ours(case: Case, level: str) -> Figure:
    config = replace(figures.BUILDS[case.target], level=level)
    cycles, cost = figures.in_unit(config, case.call, case.unit)
    leaky = calls.find(case.call).timing is Timing.LEAKY
    return Figure(f"pinch {level}", cycles, cost.flash, cost.stack, OURS, leaky)


def entries(case: Case) -> list[Figure]:
    return [ours(case, "-O2"), ours(case, "-Os"), *case.figures]


def rows(case: Case) -> Iterator[list[str]]:
    title = f"{case.title}, {case.target}: {case.unit.value}"
    for entry in entries(case):
        who = (f"**{entry.who}**" if entry.label == OURS else entry.who) + " †" * entry.leaky
        cycles = f"{entry.cycles:,.{case.unit.digits}f}"
        sizes = ("" if size is None else f"{size:,}" for size in (entry.flash, entry.stack))
        yield [title, who, entry.label, cycles, *sizes]
        title = ""


def table() -> str:
    headings = ["Case", "Code", "Figure is", "Cycles", "Flash", "Stack"]
    return markdown.table(headings, (row for case in CASES for row in rows(case)), text_columns=3)


def draw(axes: Axes, case: Case) -> None:
    points = [(entry.flash / 1024, entry) for entry in entries(case) if entry.flash]
    for flash, entry in points:
        colour = COLOURS[entry.label]
        axes.plot(flash, entry.cycles, "o", color=colour, mfc="white" if entry.leaky else colour)
    axes.set_title(case.title, size=11)
    axes.set(xscale="log", yscale="log", xlabel="flash, KiB")
    axes.set_ylabel(case.unit.value.partition(",")[0])
    axes.margins(0.3, 0.2)
    for axis in (axes.xaxis, axes.yaxis):
        low, high = axis.get_view_interval()
        narrow = high < 8 * low
        axis.set_major_locator(LogLocator(subs=(1, 1.5, 2, 3, 5, 7) if narrow else (1, 2, 5)))
        axis.set_major_formatter(lambda x, _: f"{x:,.0f}" if x >= 10 else f"{x:g}")
        axis.set_minor_formatter(NullFormatter())
    axes.tick_params(labelsize=8)
    axes.grid(alpha=0.3)
    unbox(axes)


def name_points(axes: Axes, case: Case) -> None:
    """Each name takes the first side of its point where it covers nothing."""
    taken = [line.get_window_extent() for line in axes.lines]
    sides = ((0, 8, "center"), (0, -9, "center"), (7, 0, "left"), (-7, 0, "right"))
    sides_and_corners = (*sides, (4, 8, "left"), (4, -9, "left"), (-4, 8, "right"), sides[0])
    for entry in entries(case):
        if not entry.flash:
            continue
        name = axes.annotate(
            entry.who.partition(",")[0],
            (entry.flash / 1024, entry.cycles),
            (0, 0),
            textcoords="offset points",
            va="center",
            size=8,
            color=COLOURS[entry.label],
        )
        for x, y, alignment in sides_and_corners:
            name.set(position=(x, y), horizontalalignment=alignment)
            if not name.get_window_extent().count_overlaps(taken):
                break
        taken.append(name.get_window_extent())


def plot(path: Path) -> None:
    on_m4 = (case for case in CASES if case.target == "cortex-m4")
    cases = [case for case in on_m4 if sum(bool(entry.flash) for entry in case.figures) > 1]
    lines = -(-len(cases) // COLUMNS)
    figure = plotting.Figure(figsize=(4 * COLUMNS, 3.2 * lines + 0.6), layout="constrained")
    panels = [(figure.add_subplot(lines, COLUMNS, n), case) for n, case in enumerate(cases, 1)]
    for axes, case in panels:
        draw(axes, case)
    keys = [Line2D([], [], marker="o", ls="", color=c, label=text) for text, c in COLOURS.items()]
    keys.append(Line2D([], [], marker="o", ls="", c="k", mfc="white", label="not constant time"))
    figure.legend(handles=keys, loc="outside lower center", ncols=len(keys), frameon=False)
    figure.suptitle("Speed against size on the Cortex-M4: lower and further left is better")
    figure.draw_without_rendering()
    for axes, case in panels:
        name_points(axes, case)
    figure.savefig(path, dpi=90)
    markdown.shrink(path)
