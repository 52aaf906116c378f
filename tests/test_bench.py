"""The benchmark's arithmetic and pages. No cipher is timed."""

import json
import platform
import subprocess
from importlib import import_module

import pytest

from bench import cycles, markdown, verdicts
from bench.__main__ import PAGES
from bench.blocks import goals as blocks_goals
from bench.blocks import page as blocks_page
from tests.harness.builds import ROOT


def run_giving(figure):
    lines = ({"level": "avx2"}, {"task": "t", "len": 1024, "library": "l", "cycles": figure})
    return "\n".join(map(json.dumps, lines))


def test_a_figure_is_the_second_lowest_of_its_runs():
    results = cycles.combine(map(run_giving, (900, 100, 512, 700)))
    assert results.cycles == {("t", 1024, "l"): 512}
    assert cycles.by_length(results, [1024]).endswith("| t | l | 0.500 |")


def test_a_missed_goal_is_marked():
    assert verdicts.faster_by(3.999, 4) == ["4.00x", "4x (missed)"]
    assert verdicts.faster_by(4.5, 4.5) == ["4.50x", "4.5x"]
    assert verdicts.at_most(30_000_001, 30_000_000) == "30,000,000 (missed)"
    assert verdicts.at_most(0.65, 0.65) == "0.65"


@pytest.mark.parametrize("name", PAGES)
def test_a_listed_page_can_be_loaded(name):
    assert callable(import_module(f"bench.{name}.page").write)


def test_only_the_marked_part_of_a_page_is_rewritten(tmp_path):
    page = tmp_path / "page.md"
    template = "<!-- bench: a -->\n{}\n<!-- /bench -->\ntext\n<!-- bench: b -->\n<!-- /bench -->\n"
    page.write_text(template.format("old"))
    markdown.fill(page, "a", r"new \1")
    assert page.read_text() == template.format(r"new \1")
    with pytest.raises(LookupError):
        markdown.fill(page, "c", "")


def test_dispatch_is_judged_where_it_is_worst():
    figures = {8: (100, 100, 900), 64: (300, 800, 200), 512: (990, 6400, 900)}
    sweeps = {
        ("c ctr", length, who): figure
        for length, row in figures.items()
        for who, figure in zip(("dispatch", "narrow", "wide"), row, strict=True)
    }
    other = {("c encrypt", 8, "dispatch"): 900, ("c encrypt", 8, "narrow"): 100}
    results = cycles.Results({}, sweeps | other)
    assert blocks_page.worst_dispatch(results, "c ctr") == (1.5, 64, "wide")


def test_a_goal_in_cycles_is_judged_in_its_own_unit():
    goal = blocks_goals.Goal("led64", blocks_goals.MANY_KEYS, recorded=50, at_most=8)
    results = cycles.Results({}, {("led64 keys", 8 * 4096, "pinch"): 10 * 4096})
    assert blocks_page.goal_row(results, goal)[1:] == ["10.00", "50", "5.00x", "8 (missed)"]


CONTEST = """
#include "contest.h"
static int right(size_t len) { return (bench.out[len - 1] = 1); }
static int wrong(size_t len) { return (bench.out[len] = 1) && right(len); }
int main(void)
{
    const bench_contestant field[] = {{"a", 0, right, 0}, {"b", 0, right, 0}, {"c", 0, wrong, 0}};
    bench_contest("fair", 64, field, 2, 1, 0);
    bench_contest("planted", 64, field, 3, 1, 0);
}
"""

# The system's headers come first, since they need the macro.
OTHER_CPU = """
#define _POSIX_C_SOURCE 199309L
#include <stdint.h>
#include <stdio.h>
#include <time.h>
#undef __x86_64__
#include "clock.h"
static void nap(void *time, size_t calls) { while (calls--) nanosleep(time, NULL); }
int main(void)
{
    struct timespec time = {0, 2000000};
    printf("%f %s", clock_sample(nap, &time, 2), PINCH_CLOCK_UNIT);
}
"""


def run_program(tmp_path, text, *sources):
    (tmp_path / "main.c").write_text(text)
    flags = ("-Ibench", "-Iinclude", "-Isrc", '-DPINCH_BENCH_COMPILER=""', "-o", tmp_path / "main")
    subprocess.run(["cc", *flags, tmp_path / "main.c", *sources], cwd=ROOT, check=True)
    return subprocess.run([tmp_path / "main"], capture_output=True, text=True, check=False)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the benchmark needs x86-64")
def test_a_contestant_that_gives_other_bytes_is_not_timed(tmp_path):
    sources = ("bench/contest.c", "bench/samples.c", *ROOT.glob("src/core/*.c"))
    done = run_program(tmp_path, CONTEST, *sources)
    assert [json.loads(line)["task"] for line in done.stdout.splitlines()] == ["fair", "fair"]
    assert (done.returncode, done.stderr) == (1, "pinch-bench: c: gives other bytes than pinch\n")


def test_other_cpus_get_labelled_nanoseconds(tmp_path):
    time, unit = run_program(tmp_path, OTHER_CPU).stdout.split()
    assert unit == "ns"
    assert 2e6 <= float(time) < 2e9
