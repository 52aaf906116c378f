"""The suite, as CI runs it, notices each fault of mutants.py. To run some of them:

pytest tests/verification/test_mutants.py -k "poly1305 and m4"
"""

import pytest

from tests.cases import FAMILIES
from tests.harness.builds import ROOT
from tests.verification.edits import Edit
from tests.verification.mutants import MUTANTS
from tests.verification.mutation import Mutant, first_failure

EVERY_MUTANT = {
    f"{group}-{number}-{mutant.kind}-{mutant.machine.replace(' ', '-')}": mutant
    for group, mutants in MUTANTS.items()
    for number, mutant in enumerate(mutants)
}


def test_every_mutant_applies_to_the_sources():
    for name, mutant in EVERY_MUTANT.items():
        text = (ROOT / "src" / mutant.edit.path).read_text()
        assert mutant.edit.applied_to(text) != text, name
        assert (ROOT / "src" / mutant.source).is_file(), name
        assert mutant.family in FAMILIES, name


@pytest.mark.parametrize(
    "stale",
    [Edit("", "c", ""), Edit("", "a", ""), Edit("", "a", "", 2), Edit("", "b", "", function="f")],
    ids=["gone", "ambiguous", "too few", "no such function"],
)
def test_an_edit_that_no_longer_applies_is_reported(stale):
    with pytest.raises(AssertionError, match="has"):
        stale.applied_to("a b a")


@pytest.mark.long
@pytest.mark.parametrize("name", EVERY_MUTANT)
def test_the_suite_notices(name, tmp_path):
    assert first_failure(EVERY_MUTANT[name], tmp_path), "every case passed"


@pytest.mark.long
@pytest.mark.parametrize("machine", ["gcc portable", "small portable", "m4", "avr", "aarch64 neon"])
def test_a_harmless_edit_goes_unnoticed(machine, tmp_path):
    edit = Edit("core/compare.c", "a[at] ^ b[at]", "b[at] ^ a[at]")
    assert first_failure(Mutant("none", machine, "core compare", edit), tmp_path) is None
