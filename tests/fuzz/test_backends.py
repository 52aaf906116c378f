"""Every back end gives what the portable code gives, on inputs that no model was asked about."""

import random
from functools import cache

import pytest

from tests.cases import FAMILIES
from tests.cases.case import Case, decode
from tests.cases.inputs import awkward
from tests.fuzz import libfuzzer, programs, shapes
from tests.fuzz.mutation import altered
from tests.harness import suite

PROFILES = sorted({profile for family in FAMILIES.values() for profile in family.PROFILES})
PLANTED = Case("planted_fault", (b"wrong for one input in one back end\0", bytes(9)), (bytes(9),))

each_profile = pytest.mark.parametrize("profile", PROFILES)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """Gives the target over a build."""

    @cache
    def over(build):
        folder = tmp_path_factory.mktemp("backends")
        return programs.build(build, folder, programs.FOLDER / "backends.c", with_ops=True)

    return over


def shapes_for(profile, case_stream, rng, count):
    """Skips the test if the profile cannot run here."""
    suite.backends("sanitized", profile)
    families = [name for name, family in FAMILIES.items() if profile in family.PROFILES]
    cases = (case for name in families for case in decode(case_stream(name, "model")))
    return list(shapes.choose(rng, cases, count))


def inputs(rng, chosen, count=1):
    for index, case in [*enumerate(chosen)] * count:
        given = shapes.contents(case)
        changed = altered(rng, given[:200]) if rng.random() < 0.5 else awkward(rng, len(given))
        yield shapes.head(index, rng.randrange(256)) + changed


@pytest.mark.seeded
@each_profile
@pytest.mark.parametrize(
    ("build", "count"), [("sanitized", 2), pytest.param("gcc", 30, marks=pytest.mark.long)]
)
def test_back_ends_agree_with_the_portable_code(build, count, profile, program, case_stream):
    rng = random.Random(f"{profile} {suite.SEED}")
    chosen = shapes_for(profile, case_stream, rng, count)
    found = programs.replay(program(build), inputs(rng, chosen), shapes.stream(profile, chosen))
    assert found.failure is None, found.failure
    assert found.outcomes["success"] > len(chosen) / 2


def test_a_planted_difference_is_found(program):
    suite.backends("sanitized", "ssse3")
    changed = list(inputs(random.Random(1), [PLANTED], 50))
    assert (
        programs.replay(program("sanitized"), changed, shapes.stream("portable", [PLANTED])).failure
        is None
    )
    assert (
        "wrong output"
        in programs.replay(program("sanitized"), changed, shapes.stream("ssse3", [PLANTED])).failure
    )


def explore(program, folder, profile, chosen, **options):
    samples = [shapes.head(n, n % 256) + shapes.contents(c)[:2000] for n, c in enumerate(chosen)]
    return libfuzzer.explore(
        [program("fuzzer")], folder, samples, data=shapes.stream(profile, chosen), **options
    )


@pytest.mark.long
@each_profile
def test_coverage_guided_fuzzing_finds_no_difference(profile, program, case_stream, tmp_path):
    chosen = shapes_for(profile, case_stream, random.Random(f"{profile} {suite.SEED}"), 8)
    failure = explore(program, tmp_path, profile, chosen)
    assert failure is None, failure


@pytest.mark.long
def test_coverage_guided_fuzzing_finds_a_planted_difference(program, tmp_path):
    suite.backends("sanitized", "ssse3")
    failure = explore(program, tmp_path, "ssse3", [PLANTED], seconds=300, findings=tmp_path)
    assert "passes_everywhere" in failure
