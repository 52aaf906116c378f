"""The README and the page of the talks repeat the other pages' figures as they now stand."""

import shutil

import pytest

from bench import markdown
from bench.summary import page, talks
from bench.summary.figures import Part
from tests.harness.builds import ROOT


def stale_parts(root):
    written = {name: markdown.parts(root / name) for name in (page.README, page.TALKS)}
    derived = page.parts(root)
    assert {(name, part) for name in written for part in written[name]} == set(derived)
    return [part for (name, part), text in derived.items() if written[name][part] != f"{text}\n"]


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("*.png"))
    shutil.copy(ROOT / page.README, tmp_path)
    return tmp_path


def change(part, old, new):
    assert old in part.text
    markdown.fill(part.root / f"docs/{part.page}.md", part.name, part.text.replace(old, new)[:-1])


def test_the_summaries_are_up_to_date():
    assert stale_parts(ROOT) == [], "run `python -m bench summary`"


def test_a_figure_that_moved_is_caught(copy):
    goals = Part(copy, "performance-firmware", "goals")
    change(goals, goals.cell("pinch", "x25519", "cortex-m4"), "1,234")
    assert stale_parts(copy) == ["modelled"]
    page.write(copy)
    assert "| `x25519` | cycles | 1,234 |" in (copy / page.README).read_text()


def test_a_goal_that_is_newly_missed_is_listed(copy):
    change(Part(copy, "masking", "costs"), "| 10,000 |", "| 10,000 (missed) |")
    assert stale_parts(copy) == ["missed"]
    assert "| `fantomas-masked` | Cycles |" in page.write(copy)


def test_a_row_that_is_gone_is_an_error(copy):
    change(Part(copy, "performance-neon", "goals"), "`salsa20`", "`salsa8`")
    with pytest.raises(LookupError, match="0 rows"):
        page.parts(copy)


@pytest.mark.parametrize(
    ("ours", "verdict"), [("500", "2.00x less"), ("1,020", "tie"), ("1,500", "**1.50x more**")]
)
def test_a_figure_behind_the_talks_is_marked(ours, verdict):
    assert talks.compared("case", "1,000", ours)[-1] == verdict
