"""The suite's cases can tell what they are meant to tell."""

import pytest

from tests.cases import FAMILIES
from tests.harness import board_cases

FAMILY_OF = {c.name: name for name, f in FAMILIES.items() for c in getattr(f, "CIPHERS", ())}


@pytest.mark.parametrize("cipher", FAMILY_OF)
def test_a_cipher_has_an_outside_answer_in_which_no_two_key_bytes_are_equal(cipher):
    """With a key of equal bytes or halves, a mistake of order would pass."""
    examples = board_cases.generated(FAMILY_OF[cipher], "standards")
    pairs = [case.inputs for case in examples if case.name == f"{cipher}_encrypt"]
    assert any(all(len(set(part)) == len(part) for part in pair) for pair in pairs)
