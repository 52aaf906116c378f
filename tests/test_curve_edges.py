"""Ed25519's rare inputs on each Cortex-M and in each PINCH_SIZE, in the lab's emulator.

A board's quick run draws only a case or two of each name. This runs them all.
"""

from functools import cache
from random import Random

import pytest

from pinch.lab import build
from pinch.lab.machine import Machine
from pinch.model.ed25519 import L
from tests.cases import curve25519_arithmetic as arithmetic
from tests.cases.case import Status
from tests.cases.families import curve25519
from tests.harness import suite
from tests.harness.builds import ROOT
from tests.harness.cross import config
from tests.test_curve_sizes import SHAPES, flags
from tests.test_field import TARGETS

POINT_LEN = 128
SOURCES = [  # Nine whole libraries would take minutes to build.
    path
    for pattern in ("core/*", "curve25519/*", "hash/sha512*")
    for path in sorted(ROOT.glob(f"src/{pattern}.[cS]"))
]
ROOTS = (
    "pinch_ed25519_verify",
    *(f"pinch_i_scalar_{name}" for name in ("reduce", "mul_add", "is_reduced", "fraction_vartime")),
    *(f"pinch_i_edwards_{name}_vartime" for name in ("decode_pair", "equation_holds")),
    "pinch_i_edwards_encode_mul_base",
)


def verify(m, signature, message, public):
    return m.call("pinch_ed25519_verify", signature, message, len(message), public).value, ()


def equation(m, public, commitment, s, k):
    places = [m.place(encoding) for encoding in (public, commitment)]
    pointers = b"".join(m.pointer(place).to_bytes(4, "little") for place in places)
    points = bytearray(2 * POINT_LEN)
    if m.call("pinch_i_edwards_decode_pair_vartime", points, pointers).value != 3:
        return Status.PUBLIC_KEY, ()
    holds = m.call("pinch_i_edwards_equation_holds_vartime", points, s, k).value
    return Status.OK if holds else Status.SIGNATURE, ()


def fraction(m, k):
    parts = bytearray(32), bytearray(32)
    sign = (-1) ** m.call("pinch_i_scalar_fraction_vartime", *parts, k).value
    u, v, challenge = (int.from_bytes(data, "little") for data in (*parts, k))
    holds = u < 2**127 and 0 < v < 2**127 and (challenge * v - sign * u) % L == 0
    return Status.OK if holds else Status.ARGUMENT, ()


def is_reduced(m, s):
    return Status.OK, (bytes([m.call("pinch_i_scalar_is_reduced", s).value]),)


def writing(function):
    def run(m, *inputs):
        out = bytearray(32)
        m.call(function, out, *inputs)
        return Status.OK, (out,)

    return run


CALLS = {
    "ed25519_verify": verify,
    "edwards_equation": equation,
    "edwards_mul_base": writing("pinch_i_edwards_encode_mul_base"),
    "scalar_reduce": writing("pinch_i_scalar_reduce"),
    "scalar_mul_add": writing("pinch_i_scalar_mul_add"),
    "scalar_is_reduced": is_reduced,
    "scalar_fraction": fraction,
}


@cache
def cases():
    rng = Random(suite.SEED)
    return [
        *curve25519.refused_encoding_cases(rng),
        *curve25519.mixed_order_cases(rng),
        *arithmetic.points(rng, 8),
        *arithmetic.scalars(rng, 300),
    ]


def failures(target, size, *replacements):
    sources = {path.name: path for path in (*SOURCES, *replacements)}.values()
    configuration = config(target, flags=flags(size))
    objects = build.compile_files(configuration, sources)
    m = Machine(build.link(configuration, ROOTS, objects), target)
    return (c for c in cases() if CALLS[c.name](m, *c.inputs) != (c.status, tuple(c.outputs)))


@pytest.mark.parametrize(
    ("target", "size"),
    [
        pytest.param(t, size, marks=[pytest.mark.long] * (t != "cortex-m4" and size != "default"))
        for t in TARGETS
        for size in SHAPES
    ],
)
def test_the_acceptance_rule_the_comb_and_the_scalars_hold(target, size):
    assert next(failures(target, size), None) is None, f"seed {suite.SEED}"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("edwards_decode.c", " || pinch_i_fe_is_zero(&xx)", ""),
        ("edwards_decode.c", "at == 32", "1"),
        ("scalar.c", "*rest_of_q = from_low_half", "*rest_of_q = from_low_half & 0"),
    ],
    ids=("order 8", "non-canonical", "quotient"),
)
def test_a_planted_fault_is_caught(file, old, new, tmp_path):
    (tmp_path / file).write_text((ROOT / "src/curve25519" / file).read_text().replace(old, new))
    assert any(failures("cortex-m4", "default", tmp_path / file))
