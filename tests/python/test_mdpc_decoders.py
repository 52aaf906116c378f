"""The binding of the variable-time decoders. The suite tests the decoders themselves."""

import random

import pytest

from pinch import ArgumentError
from pinch.model import mdpc_decoders as model
from pinch.research.mdpc_decoders import DECODERS, decode_vartime
from tests.cases.families.mdpc_decoders import key_of, packed

GOOD = {"syndrome": bytes(2), "h0": [0, 1, 5], "h1": (2, 4, 10), "decoder": "A", "r": 11}


def test_each_name_reaches_its_decoder():
    rng = random.Random(5)
    key = key_of(rng, 4801, 45)
    columns = model.columns_of(4801, *key)
    syndrome = model.syndrome_of(columns, sum(1 << j for j in rng.sample(range(9602), 98)))
    assert tuple(model.DECODERS) == DECODERS
    answers = set()
    for name in DECODERS:
        error, iterations = model.decode(name, columns, syndrome)
        halves = error and packed(4801, error % (1 << 4801)) + packed(4801, error >> 4801)
        assert decode_vartime(packed(4801, syndrome), *key, name) == (halves, iterations)
        answers.add((error is None, iterations))
    assert {failed for failed, _ in answers} == {False, True}
    assert len(answers) >= 4


def test_a_zero_syndrome_takes_no_iteration():
    assert decode_vartime(**GOOD) == (bytes(4), 0)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"syndrome": bytes(3)}, ArgumentError, "syndrome must be 2 bytes"),
        ({"syndrome": b"\0\x08"}, ArgumentError, "padding bit"),
        ({"h0": [0, 1]}, ArgumentError, "h0 has 2 exponents, but h1 has 3"),
        ({"h0": []}, ArgumentError, "h0 must have 1 to 255"),
        ({"h0": range(10**12)}, ArgumentError, "h0 must have 1 to 255"),
        ({"h1": [0, 1, 11]}, ArgumentError, r"h1\[2\] is not below r = 11"),
        ({"h1": [0, 1, 0]}, ArgumentError, r"h1\[2\] repeats"),
        ({"h1": [0, 1, -1]}, ArgumentError, "an exponent"),
        ({"h1": b"\0\1\2"}, TypeError, "h1 must be a sequence of exponents"),
        ({"decoder": "E"}, ArgumentError, "decoder must be A, B"),
        ({"decoder": "D3"}, ArgumentError, "thresholds of D3 are for r = 4801"),
        ({"r": 65536}, ArgumentError, "r must be"),
    ],
)
def test_a_refusal_names_its_cause(change, error, message):
    with pytest.raises(error, match=message):
        decode_vartime(**GOOD | change)
