"""Each parser raises only its own errors, and keeps its property, on damaged input."""

import random
import sys

import pytest

from tests.fuzz import libfuzzer
from tests.fuzz.mutation import mutants
from tests.fuzz.parsers import PARSERS
from tests.harness.suite import SEED

each_parser = pytest.mark.parametrize("name", PARSERS)


def outcomes(name, seed, runs):
    parser = PARSERS[name]
    for data in mutants(random.Random(f"{name} {seed}"), parser.samples(), runs, parser.words):
        try:
            yield parser.accepts(data)
        except Exception as error:
            raise AssertionError(
                f"with PINCH_SEED={seed}, {name} fails on {data[:3000]}"
            ) from error


@pytest.mark.seeded
@each_parser
def test_damaged_input_is_refused_or_read_rightly(name):
    assert all(map(PARSERS[name].accepts, PARSERS[name].samples()))
    assert sum(outcomes(name, SEED, PARSERS[name].runs)), "no changed input got through"


@each_parser
def test_a_planted_fault_is_found(name):
    parser = PARSERS[name]
    samples = parser.samples()
    with parser.fault.planted():
        assert all(map(parser.accepts, samples))
        with pytest.raises(AssertionError, match="fails on"):
            list(outcomes(name, 1, 10 * parser.runs))


@pytest.mark.long
@each_parser
def test_coverage_guided_fuzzing_finds_nothing(name, tmp_path):
    pytest.importorskip("atheris")
    parser, command = PARSERS[name], [sys.executable, "-m", "tests.fuzz.guided", name]
    failure = libfuzzer.explore(command, tmp_path, parser.samples(), parser.words)
    assert failure is None, failure


@pytest.mark.long
def test_coverage_guided_fuzzing_finds_a_planted_fault(tmp_path):
    pytest.importorskip("atheris")
    command = [sys.executable, "-m", "tests.fuzz.guided", "age_header", "--planted"]
    samples = PARSERS["age_header"].samples()
    failure = libfuzzer.explore(command, tmp_path, samples, seconds=300, findings=tmp_path)
    assert "AssertionError" in failure


@pytest.mark.long
def test_fuzzing_without_coverage_is_a_failure(tmp_path):
    pytest.importorskip("atheris")
    blind = "import atheris, sys; atheris.Setup(sys.argv, lambda data: None); atheris.Fuzz()"
    failure = libfuzzer.explore([sys.executable, "-c", blind], tmp_path, [b"a"], seconds=1)
    assert failure == "the fuzzer saw no coverage"
