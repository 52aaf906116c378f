"""Every page's links lead somewhere, and its commands and code run as they stand."""

import pytest

from pinch.cli import app
from pinch.cli.commands import lab
from tests.docs import reading, running
from tests.docs.pages import PAGES, PYTHON, SHELL, C
from tests.harness.builds import ROOT

WRITTEN = [page for page in PAGES if not page.generated]  # test_reference.py has the others' code


def runs():
    """A page with long blocks runs twice: without them, and whole."""
    for page in WRITTEN:
        whole = [b for b in page.blocks if b.mark not in ("not run", "by")]
        quick = [block for block in whole if block.mark != "long"]
        if any(b.language in SHELL + PYTHON + C and b.mark != "file" for b in quick):
            yield pytest.param(quick, id=page.name)
        if quick != whole:
            yield pytest.param(whole, id=f"{page}-whole", marks=pytest.mark.long)


@pytest.mark.parametrize("blocks", list(runs()))
def test_the_blocks_run(blocks, tmp_path):
    running.run(blocks, tmp_path)


@pytest.mark.parametrize(
    "block", [b for page in WRITTEN for b in page.blocks if b.mark == "not run"], ids=str
)
def test_a_block_that_cannot_run_is_reported(block):
    assert list(reading.syntax_faults(block)) == []
    checked = "only parsed" if block.language in (*SHELL, *PYTHON, "json") else "not checked"
    pytest.skip(f"{block} is {checked}: {block.detail}")


@pytest.mark.parametrize("page", WRITTEN, ids=str)
def test_commands_paths_and_names_exist(page):
    assert [*reading.block_faults(page), *reading.span_faults(page)] == []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    assert list(reading.link_faults(page)) == []


def commands_missing_from(text):
    names = [*app.COMMANDS, *(f"lab {name}" for name in lab.command.commands)]
    return [name for name in names if f"\n| `{name} " not in text]


def test_every_command_has_a_row_in_its_manual():
    text = (ROOT / "docs/command.md").read_text()
    assert commands_missing_from(text) == []
    assert commands_missing_from(text.replace("`lab leak ", "`lab ")) == ["lab leak"]


def test_the_readme_leads_to_every_page():
    by_path = {page.path: page for page in PAGES}
    reached, queue = set(), [ROOT / "README.md"]
    while queue:
        path = queue.pop()
        if path in by_path and path not in reached:
            reached.add(path)
            queue += [(path.parent / to.partition("#")[0]).resolve() for to in by_path[path].links]
    manual = (page for page in PAGES if not page.name.startswith("tests/"))
    assert [page.name for page in manual if page.path not in reached] == []
