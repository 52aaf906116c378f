"""What a catalogued call takes and links in, on small machines."""

import pytest

from bench.firmware import figures
from pinch.lab import build, calls, costs
from pinch.lab.errors import LabError
from pinch.lab.runner import WrongAnswerError
from pinch.lab.script import Role, probe
from tests.harness import cortex_a, firmware

M4 = figures.BUILDS["cortex-m4"]


def test_a_wrong_kernel_gets_no_figure():
    with pytest.raises(WrongAnswerError, match=r"pinch_poly1305, .* at byte 15 of a 16-byte"):
        costs.measure(firmware.poly1305_with(M4, "tag[15] ^= 1;"), calls.find("poly1305"), 32)


def test_key_set_up_is_linked_but_not_counted():
    library = firmware.library("cortex-m4")
    ctr = costs.measure(library, calls.find("aes128-ctr"), 16)
    assert [name for name, _ in ctr.set_up] == ["pinch_aes128_init"]
    assert [(name, run.cycles) for name, run in ctr.counted] == [
        ("pinch_aes128_ctr_xor", ctr.cycles)
    ]
    assert "pinch_aes128_init" in ctr.linked


def test_ram_counts_variables_and_no_padding():
    planted = firmware.poly1305_with(M4, "static volatile uint8_t kept[5]; kept[0] = 1;")
    assert costs.measure(planted, calls.find("poly1305"), 16).ram == 5
    assert costs.measure(firmware.library("cortex-m4"), calls.find("aes128-ctr"), 16).ram == 0


def test_a_check_is_neither_linked_nor_counted():
    init = costs.measure(firmware.library("cortex-m4"), calls.find("aes128-init"))
    assert [name for name, _ in init.counted] == ["pinch_aes128_init"]
    assert "pinch_aes128_encrypt" not in init.linked


@pytest.mark.parametrize(
    ("name", "length", "message"),
    [
        ("x25519", 32, "takes no message"),
        ("aes128-cbc-encrypt", 17, "whole blocks of 16"),
        ("sha256", -1, "0 to 4,194,304"),
        ("sha256", 1 << 40, "0 to 4,194,304"),
    ],
)
def test_a_wrong_length_is_refused(name, length, message):
    with pytest.raises(LabError, match=message):
        costs.checked_len(calls.find(name), length, "cortex-m4")


def growing(library, members, blocks):
    """The calls that take more stack for a message of `blocks` more blocks than for any probe."""
    sized = [call for call in members if call.lengths]
    if not sized:
        return []
    bounds, image = costs.stack_bounds(library, sized), library.link_calls(sized)

    def longer(call):
        return probe(call, min(call.lengths.most, call.lengths.bulk + blocks * call.lengths.block))

    return [c.name for c in sized if costs.peak_stack(library, image, longer(c)) > bounds[c.name]]


@pytest.mark.parametrize("primitive", calls.primitives())
@pytest.mark.parametrize(
    ("target", "blocks"),
    [("cortex-m4", 8), *(pytest.param(t, 32, marks=pytest.mark.long) for t in figures.BUILDS)],
)
def test_the_stack_does_not_grow_with_the_message(target, blocks, primitive):
    library = firmware.library(target, "gcc", figures.BUILDS[target].level)
    assert not growing(library, calls.primitives()[primitive], blocks)


def test_a_planted_growing_stack_is_caught():
    library = firmware.poly1305_with(M4, "volatile uint8_t copy[2 * len + 1]; copy[0] = 0;")
    assert growing(library, [calls.find("poly1305")], 8) == ["poly1305"]


# The words by which symbols tell their primitive.
PARTS = {
    *("aes", "present", "led", "piccolo", "fantomas", "robin", "scream", "study", "tables"),
    *("salsa20", "chacha20", "poly1305", "sha256", "sha512", "blake2b", "hmac", "hkdf"),
    *("x25519", "ed25519", "edwards", "ghash", "gcm", "ccm", "eax", "cmac", "cbc", "ctr"),
    *("decrypt", "random", "sign", "verify", "ascon", "keccak"),
}

LINKED = {
    **{f"aes{bits}-ctr": "aes ctr" for bits in (128, 192, 256)},
    **{f"aes{bits}-ctr-vartime": "aes ctr" for bits in (128, 192, 256)},
    "aes128-encrypt": "aes",
    "aes128-encrypt-vartime": "aes",
    "aes128-cmac": "aes cmac",
    "aes128-ccm-seal": "aes ccm",
    "aes128-gcm-seal": "aes gcm ghash ctr",
    "present80-ctr": "present ctr",
    "present80-eax-seal": "present eax cmac ctr",
    "led128-ctr": "led ctr",
    "piccolo80-ctr": "piccolo ctr",
    "fantomas-ctr": "fantomas ctr",
    "fantomas-ctr-vartime": "fantomas ctr",
    "robin-ctr": "robin ctr",
    "scream10-seal": "scream",
    **{name: name for name in ("salsa20", "chacha20", "poly1305", "sha256", "sha512", "blake2b")},
    "hmac-sha256": "hmac sha256",
    "hkdf-sha512": "hkdf hmac sha512",
    "secretbox-seal": "salsa20 poly1305",
    "chacha20poly1305-seal": "chacha20 poly1305",
    "ascon-aead128-seal": "ascon",
    "ascon-hash256": "ascon",
    "sha3-256": "keccak",
    "x25519": "x25519",
    "aes128-masked-ctr": "aes ctr random",
    "present80-masked-ctr": "present ctr random",
    "fantomas-masked-ctr": "fantomas ctr random",
    "link-xsalsa20poly1305-seal": "salsa20 poly1305 decrypt verify",
    "link-chacha20poly1305-seal": "chacha20 poly1305 decrypt verify",
    "link-aes128-ccm-seal": "aes ccm",
    "link-ascon-aead128-seal": "ascon decrypt",
    "link-fantomas-eax-seal": "fantomas eax cmac ctr",
    **{
        f"link-{name}128-eax-seal": f"{name} eax cmac ctr hmac sha256"
        for name in ("present", "led", "piccolo")
    },
    "ed25519-sign": "ed25519 edwards sha512 sign",
    "ed25519-verify": "ed25519 edwards sha512 verify",
}


def linked_parts(library, name):
    image = library.link_steps(
        s for s in calls.find(name).script().steps if s.role is not Role.CHECK
    )
    names = [s.name for s in image.symbols if s.name.startswith("pinch_") and s.size]
    return {part for part in PARTS if any(f"_{part}" in name for name in names)}


@pytest.mark.parametrize("target", figures.BUILDS)
def test_a_call_links_only_its_own_primitives(target):
    library = firmware.library(target, "gcc", figures.BUILDS[target].level)
    found = {name: linked_parts(library, name) for name in LINKED}
    strangers = {name: found[name] - set(parts.split()) for name, parts in LINKED.items()}
    assert all(found.values())
    assert not {name: parts for name, parts in strangers.items() if parts}


def test_a_planted_stranger_is_caught():
    fault = "void pinch_sha256(uint8_t *, const uint8_t *, size_t); pinch_sha256(tag, msg, len);"
    assert linked_parts(firmware.poly1305_with(M4, fault), "poly1305") == {"poly1305", "sha256"}


@pytest.mark.parametrize("target", [*figures.BUILDS, *cortex_a.TARGETS])
def test_a_count_repeats_exactly(target):
    library = firmware.library(target, "gcc", build.usual_level(target))
    one, other = (costs.measure(library, calls.find("poly1305"), 100) for _ in range(2))
    assert one.counted == other.counted
    assert one.instructions > 100
