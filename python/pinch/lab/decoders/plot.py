"""The study's three plots: iterations, time and failure rate by error weight."""

from collections.abc import Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pinch.lab.decoders.intervals import Estimate
from pinch.lab.decoders.results import Result
from pinch.lab.plot_style import BLUE, GREEN, PURPLE, RED, log_scale, unbox

# Decoders that give the same results share a colour, and differ in marker.
_STYLES = {
    "A": (BLUE, "o"),
    "C1": (BLUE, "x"),
    "B": (RED, "o"),
    "C2": (GREEN, "o"),
    "C3": (GREEN, "x"),
    "D1": (PURPLE, "o"),
    "D2": (PURPLE, "x"),
    "D3": ("#000000", "s"),
}


def _draw(axes: Axes, results: Sequence[Result], pick: Callable[[Result], Estimate | None]) -> None:
    for decoder in dict.fromkeys(result.decoder for result in results):
        color, marker = _STYLES[decoder]
        points = {r.weight: e for r in results if r.decoder == decoder and (e := pick(r))}
        values = [e.value for e in points.values()]
        axes.plot(list(points), values, marker=marker, color=color, mfc="none", label=decoder)
        for weight, e in points.items():
            if e.low is not None and e.high is not None:
                axes.vlines(weight, e.low, e.high, color=color, alpha=0.6)
    axes.set_xlabel("error weight t")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid(axis="y", alpha=0.3)
    unbox(axes)


def draw(results: Sequence[Result], *, r: int, cpu: str) -> Figure:
    page = Figure(figsize=(12, 4.4), layout="constrained")
    iterations, time, failures = (page.add_subplot(1, 3, place) for place in (1, 2, 3))
    _draw(iterations, results, lambda result: result.iterations)
    _draw(time, results, lambda result: result.microseconds)
    _draw(failures, results, lambda result: result.failure_rate if result.failures else None)
    bounds = {(x.weight, x.failure_rate.high or 1) for x in results if not x.failures}
    if bounds:
        failures.plot(*zip(*bounds, strict=True), "v", color="grey", label="no failure: the bound")
    iterations.set_title("Mean iterations of a success")
    time.set(title="Mean CPU time", ylabel="µs")
    log_scale(time)
    failures.set(title="Failure rate", yscale="log")
    page.suptitle(
        f"Decoders at r = {r}, measured on {cpu}: {results[0].trials:,} trials a point, "
        "with 95% intervals",
        parse_math=False,
    )
    handles, labels = failures.get_legend_handles_labels()
    page.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False)
    return page
