"""Eva raises no alarm on the portable field, Poly1305 and the link, but does on planted faults."""

import pytest

from tests.verification.edits import Edit, Overlay
from tests.verification.eva import analyse, library_files
from tests.verification.obligations import PROOFS

# fmt: off
# The proof, machine and entry point; the fault; and part of the alarm that it must raise.
PLANTED = {
    "a column past its stated bound": (
        "field 64-bit prove_products",
        Edit("curve25519/field64.h", ": 19 * b->limb", ": 76 * b->limb"), "split_column"),
    "a difference that goes below zero": (
        "field 64-bit prove_encodings",
        Edit("curve25519/field64.c", "carry += v.limb[i]", "carry = v.limb[i] - carry"),
        "unsigned_overflow"),
    "a bound that is not inductive": (
        "field 64-bit prove_ladder_step",
        Edit("curve25519/ladder_step.inc", "    fe_mul2(&l->x2, &a, &b, &l->z2, &c, &d);",
             "fe_mul2(&l->x2, &a, &b, &l->z2, &c, &d); fe_add(&l->x2, &l->x2, &a);"),
        "prove_weight"),
    "a product one limb too long": (
        "field 32-bit prove_products",
        Edit("curve25519/field_full.c", "a->limb[i], 7 - i)", "a->limb[i], 8 - i)"), "mem_access"),
    "a product in a 16-bit int": (
        "field 16-bit prove_products",
        Edit("core/mul.h", "low = a0 * b0", "low = (unsigned)a0 * (unsigned)b0"),
        "unsigned_overflow"),
    "a top limb that grows": (
        "poly1305 64-bit prove_ends",
        Edit("mac/poly1305/portable.c", "h2 = (d2 & 3)", "h2 = (d2 & 7)"), "prove_invariant"),
    "a carry that wraps": (
        "poly1305 32-bit prove_ends",
        Edit("mac/poly1305/portable.c", "+ (top >> 2)", "+ top"), "unsigned_overflow"),
    "a weaker clamp": (
        "poly1305 32-bit prove_init",
        Edit("mac/poly1305/poly1305.c", "0ffffffc0fffffff", "0ffffffc1fffffff"), "prove_invariant"),
    "a short frame let through": (
        "link 32-bit prove_first_suite",
        Edit("link/frame.h", "frame_len < link_overhead_len(suite)", "frame_len < 20"),
        "unsigned_overflow"),
    "a read past the frame": (
        "link 32-bit prove_first_suite",
        Edit("link/end.c", "frame_len - tag_at)", "frame_len - tag_at + 1)"), "memmove"),
    "a stored counter left unchecked": (
        "link 32-bit prove_start",
        Edit("link/slots.c", "!below64(PINCH_LINK_COUNTERS, record->next)", "1"),
        "prove_invariant"),
    "too few planes": (
        "lanes x86-64 prove_longest",
        Edit("link/batch_lanes.c", "text[MOST_QUADS + 1]", "text[MOST_QUADS]"), "avx2_each"),
}
# fmt: on


def test_every_edit_applies_to_the_sources(tmp_path):
    for number, (where, fault, _) in enumerate(PLANTED.values()):
        proof = PROOFS[where.split()[0]]
        assert list(library_files(proof))
        assert Overlay(tmp_path / str(number), (fault, *proof.edits)).source(fault.path).is_file()


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "machine"), [(name, m) for name, proof in PROOFS.items() for m in proof.machines]
)
def test_no_alarm_is_raised(name, machine, tmp_path):
    result = analyse(PROOFS[name], machine, tmp_path)
    assert result.alarms == []
    assert result.returns, result.output
    assert result.unreached == PROOFS[name].left_out


@pytest.mark.long
@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_fault_raises_an_alarm(name, tmp_path):
    where, fault, expected = PLANTED[name]
    proof, machine, entry = where.split()
    alarms = analyse(PROOFS[proof], machine, tmp_path, entry, [fault]).alarms
    assert any(expected in alarm for alarm in alarms), alarms
