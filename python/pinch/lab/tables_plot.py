"""The latency curve, and for each cipher the model beside the measurement."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pinch.lab.caches import Level, Point
from pinch.lab.plot_style import BLUE, RED, log_scale, unbox
from pinch.lab.tables import Comparison
from pinch.lab.units import size_text

_MEASURED, _MODELLED = BLUE, RED
_COLUMNS = 4


def _log_time(axes: Axes, label: str) -> None:
    axes.set_ylabel(label)
    log_scale(axes)
    axes.grid(axis="y", alpha=0.3)
    unbox(axes)


def _draw_curve(axes: Axes, curve: Sequence[Point], levels: Sequence[Level], unit: str) -> None:
    axes.plot([p.size for p in curve], [p.latency for p in curve], ".-", color=_MEASURED)
    start = curve[0].size
    for level in levels:
        end = level.size or curve[-1].size
        axes.hlines(level.latency, start, end, color="black", linewidth=1)
        if level.size:
            axes.text(1.3 * end, level.latency, f"{level.name}: {size_text(end)}", size=8, va="top")
        start = end
    axes.set_xscale("log", base=2)
    ticks = [1 << bits for bits in range(12, 28, 5)]
    axes.set_xticks(ticks, [size_text(tick) for tick in ticks], size=8)
    axes.set_title("Latency by working set")
    _log_time(axes, f"{unit} a load")


def _draw_comparison(axes: Axes, comparison: Comparison, unit: str) -> None:
    rows = comparison.rows
    factors = sum(row.form == "tables" for row in rows)
    for name, color, line, times in (
        ("modelled", _MODELLED, "--", [row.modelled for row in rows]),
        ("measured", _MEASURED, "-", [row.measured for row in rows]),
    ):
        axes.plot(times[:factors], line, color=color, label=name)
        axes.plot(times, "o", color=color, markersize=4)
        axes.plot(times.index(min(times)), min(times), "*", color=color, markersize=14)
    labels = [f"{row.label}\n{size_text(row.table_bytes)}" for row in rows]
    axes.set_xticks(range(len(rows)), labels, size=8)
    axes.set_title(comparison.cipher)
    axes.margins(0.1)
    _log_time(axes, f"{unit} a block")


def draw(
    curve: Sequence[Point],
    levels: Sequence[Level],
    comparisons: Sequence[Comparison],
    *,
    unit: str,
    cpu: str,
) -> Figure:
    panels = 1 + len(comparisons)
    columns = min(panels, _COLUMNS)
    rows = -(-panels // columns)
    page = Figure(figsize=(4 * columns, 0.8 + 3.2 * rows), layout="constrained")
    _draw_curve(page.add_subplot(rows, columns, 1), curve, levels, unit)
    for place, comparison in enumerate(comparisons, 2):
        _draw_comparison(page.add_subplot(rows, columns, place), comparison, unit)
    page.suptitle(f"Tables on {cpu}. A star marks the fastest.", parse_math=False)
    handles, labels = page.axes[-1].get_legend_handles_labels()
    page.legend(handles, labels, loc="outside lower center", ncols=2, frameon=False)
    return page
