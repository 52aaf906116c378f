"""After each public call, nothing below the stack pointer depends on a secret."""

import re
from dataclasses import replace

import pytest

from tests.cases import FAMILIES
from tests.cases.case import Effort
from tests.harness import residue
from tests.harness.boards import BOARDS

HOSTS = [
    (build, profile, name)
    for name, family in FAMILIES.items()
    for build in ("gcc", "clang", "small")
    for profile in (("portable",) if build == "small" else family.PROFILES)
]
CORTEX_M = {name: BOARDS[name] for name in ("m3", "m4", "clang", "framed", "reserved")}
CORTEX_M["m0"] = replace(BOARDS["m3"], config=BOARDS["m0"].config)  # The stubs need an M3.

# No call may take more, however many jobs a batch has: a device may have 16 KiB of RAM in all.
FIRMWARE_STACK_LEN = 2560

# As docs/guarantees.md says. Batches, and BIKE without a work area, have bounds in their headers.
HOST_STACK_LEN = 64 * 1024
OWN_BOUND = re.compile(r"pinch_(\w+_(many|each)\w*|bike_l\d_(keygen|encaps|decaps))")

# These hand another parameter set or form of key to a body that is watched, and take too long.
SAME_BODY = re.compile(
    r"pinch_(mdpc9857|mdpc32771|bike_l3|bike_l5)_\w+"
    r"|pinch_bike_l1_(keygen|encaps|decaps|\w+_compact|expand_key)"
)


def leaks(found):
    return "".join(f"\n{call}: {f}" for call, f in found.items() if f.differing_words)


def too_deep(found):
    deep = {call: f.used_len for call, f in found.items() if f.used_len > HOST_STACK_LEN}
    return {call: used_len for call, used_len in deep.items() if not OWN_BOUND.fullmatch(call)}


def unseen(calls, runs):
    return {call for call in set(calls).difference(*runs) if not SAME_BODY.fullmatch(call)}


@pytest.mark.parametrize(("build", "profile", "family"), HOSTS)
def test_no_secret_stays_on_a_host(build, profile, family):
    found = residue.on_host(build, profile, family)
    if leaks(found):
        pytest.fail(leaks(found), pytrace=False)
    assert not too_deep(found)


@pytest.mark.long
@pytest.mark.parametrize("family", ["stream", "aead", "poly1305", "hash", "aes_modes"])
def test_a_message_longer_than_the_bound_keeps_to_it(family):
    pool = residue.cases_of(family, "peers", Effort.ONCE)
    chosen = [case for case in pool if max(map(len, case.inputs)) > HOST_STACK_LEN]
    found = residue.left_on_host("gcc", "native", chosen)
    assert found
    assert not too_deep(found)


def test_a_deep_call_is_seen():
    batch = residue.on_host("gcc", "portable", "link")["pinch_link_open_many"]
    assert too_deep({"pinch_planted": batch, "pinch_planted_many": batch}).keys() == {
        "pinch_planted"
    }


@pytest.mark.long
@pytest.mark.parametrize(("build", "profile", "family"), HOSTS)
def test_no_secret_stays_after_any_case_of_the_model(build, profile, family):
    chosen = residue.cases_of(family, "model", Effort.ONCE)
    assert not leaks(residue.left_on_host(build, profile, chosen))


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("name", CORTEX_M)
def test_no_secret_stays_on_a_board(name, family):
    found = residue.on_board(CORTEX_M[name], family)
    if leaks(found):
        pytest.fail(leaks(found), pytrace=False)
    assert not {call: f.used_len for call, f in found.items() if f.used_len > FIRMWARE_STACK_LEN}


def test_every_public_call_is_watched_on_a_host():
    runs = {family: residue.on_host("gcc", "portable", family) for family in FAMILIES}
    assert not unseen(residue.host_calls("gcc"), runs.values())
    del runs["poly1305"]
    assert "pinch_poly1305_update" in unseen(residue.host_calls("gcc"), runs.values())


def test_every_public_call_is_watched_on_the_m4():
    runs = [residue.on_board(BOARDS["m4"], family) for family in FAMILIES]
    assert not sorted(unseen(residue.board_calls(BOARDS["m4"]), runs))


@pytest.mark.parametrize("machine", ["host", "m4"])
def test_a_stack_left_unwiped_is_caught(machine):
    fault = ("box", "pinch_i_wipe_stack")
    found = (
        residue.on_host("gcc", "portable", *fault)
        if machine == "host"
        else residue.on_board(BOARDS[machine], *fault)
    )
    assert "pinch_box_public_key:" in leaks(found)
    assert "pinch_box_precompute:" in leaks(found)


@pytest.mark.parametrize(
    ("machine", "bound"), [("host", 8192), *((name, 2048) for name in ("m0", "m3", "m4"))]
)
def test_calls_with_a_work_area_keep_to_the_stack_that_their_header_states(machine, bound):
    found = (
        residue.on_host("gcc", "portable", "mdpc")
        if machine == "host"
        else residue.on_board(CORTEX_M[machine], "mdpc")
    )
    used = [f.used_len for call, f in found.items() if not SAME_BODY.fullmatch(call)]
    assert bound / 4 < max(used) <= bound
