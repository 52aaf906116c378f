"""At ten times the size, a parser takes no more than about ten times the work and the memory."""

import json
import sys

import pytest

from tests.fuzz import work
from tests.fuzz.loads import LOADS, PLANTED, growth
from tests.harness.builds import ROOT, run_checked, tool

# Above ten, since tables grow in steps and numbers gain a digit.
MOST = 15

each_measure = pytest.mark.parametrize("measure", [work.calls, work.peak_memory])


@each_measure
@pytest.mark.parametrize("name", LOADS)
def test_growth_is_linear(name, measure):
    assert growth(measure, LOADS[name]) < MOST


@each_measure
def test_a_planted_square_is_found(measure):
    assert growth(measure, PLANTED["in Python"]) > MOST


@pytest.mark.long
def test_instructions_grow_linearly(tmp_path, monkeypatch):
    """Only these show the work inside a regular expression or a copy."""
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    counter = ("--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={tmp_path}/%p")
    program = (sys.executable, "-m", "tests.fuzz.loads", tmp_path)
    ratios = json.loads(run_checked(tool("valgrind"), *counter, *program))
    print(ratios)
    assert {name for name, ratio in ratios.items() if ratio >= MOST} == set(PLANTED), ratios
