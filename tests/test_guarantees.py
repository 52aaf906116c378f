"""Each test that docs/guarantees.md names exists, and each promise there has one."""

import re

from tests.harness.builds import ROOT

PAGE = (ROOT / "docs/guarantees.md").read_text()
NAMED = re.compile(r"`([^`]*)::([^`]*)`")


def is_defined(file, name):
    """As a Python function, as a C function, or in a table of checks."""
    path, name = ROOT / "tests" / file, re.escape(name)
    pattern = rf'^def {name}\(|^\w[\w *]* \*?{name}\(|^ +\{{"{name}",'
    return path.is_file() and re.search(pattern, path.read_text(), re.MULTILINE)


def missing(text):
    return [f"{file}::{name}" for file, name in NAMED.findall(text) if not is_defined(file, name)]


def untested(text):
    rows = re.findall(r"^\| \*\*(.*?)\*\*(.*)", text, re.MULTILINE)
    assert rows
    return [promise for promise, rest in rows if not NAMED.search(rest)]


def test_every_test_that_the_page_names_exists():
    assert not missing(PAGE)
    assert not untested(PAGE)


def test_a_planted_wrong_name_and_an_empty_promise_are_caught():
    wrong = ["test_suite.py::test_cases", "test_sweet.py::test_cases_pass", "c/trial.c::test_slot"]
    assert missing(PAGE + " ".join(f"`{name}`" for name in wrong)) == wrong
    assert untested(PAGE + "| **It is fast.** | all | trust us |") == ["It is fast."]
