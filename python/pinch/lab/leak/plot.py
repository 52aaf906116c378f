"""Each model's t-values along the call."""

import numpy as np
from matplotlib.figure import Figure

from pinch.lab.leak.assessment import Assessment
from pinch.lab.leak.rig import MODELS
from pinch.lab.plot_style import BLUE, RED, unbox

_RUNS = (BLUE, RED)
_POINTS = 1000


def draw(assessment: Assessment, title: str) -> Figure:
    tests = assessment.tests
    models = [MODELS[n] for n in np.unique(np.concatenate([t.origins["model"] for t in tests]))]
    panels = [(test, order) for test in tests for order in test.orders]
    size = 1 + 4.5 * len(panels), 1.2 + 1.2 * len(models)
    figure = Figure(figsize=size, layout="constrained")
    grid = figure.subplots(len(models), len(panels), sharex="col", sharey=True, squeeze=False)
    for column, (test, order) in zip(grid.T, panels, strict=True):
        for axes, model in zip(column, models, strict=True):
            starts, peaks = test.profile(model, order, _POINTS)
            for number, (peak, colour) in enumerate(zip(peaks, _RUNS, strict=True), 1):
                axes.plot(starts, peak, color=colour, lw=0.6, alpha=0.8, label=f"run {number}")
            axes.axhline(assessment.threshold, color="black", lw=0.8, ls="--", label="threshold")
            unbox(axes)
        column[0].set_title(f"{test.role} test, order {order}", size=10)
        column[-1].set_xlabel("instruction")
    for axes, model in zip(grid[:, 0], models, strict=True):
        axes.set_ylabel(f"{model}\n|t|", size=9)
    grid[0, 0].set_yscale("symlog", linthresh=10)
    grid[0, 0].yaxis.set_major_formatter("{x:,g}")
    grid[0, 0].set_ylim(0, 1.5 * max(assessment.max_t, assessment.threshold))
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.suptitle(title, size=11, parse_math=False)
    return figure
