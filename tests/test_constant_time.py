"""With secrets tainted, no branch or address depends on them."""

import pytest

from tests.cases import FAMILIES
from tests.harness import board_cases, suite
from tests.harness.builds import OTHER_LEVELS

# valgrind runs the shipped machine code, but knows neither AVX-512 nor the SHA instructions.
VALGRIND_PROFILES = ("portable", "ssse3", "aes_ni", "avx2", "adx", "pclmul")


def checkers(profiles):
    for profile in profiles:
        yield "msan", profile
        if profile in VALGRIND_PROFILES:
            yield "valgrind-gcc", profile
            yield "valgrind-clang", profile
    yield "valgrind-gcc-small", "portable"
    yield "valgrind-clang-small", "portable"


def runs():
    profiles = sorted({profile for family in FAMILIES.values() for profile in family.PROFILES})
    for build, profile in checkers(profiles):
        yield build, profile
        for variant in OTHER_LEVELS[build]:
            yield pytest.param(variant, profile, marks=pytest.mark.long)


@pytest.mark.parametrize(("build", "profile"), list(runs()))
def test_no_branch_or_address_depends_on_a_secret(build, profile):
    """The families share a run: valgrind takes longer to start than most of them to pass."""
    names = [name for name, family in FAMILIES.items() if profile in family.PROFILES]
    chosen = [case for name in names for case in board_cases.generated(name, "taint")]
    status, output = suite.run(build, profile, "cases", suite.encode(chosen))
    assert status == 0, suite.explain_among(output, chosen)
