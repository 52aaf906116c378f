"""AES on the Cortex-M3 and M4, where its kernels cut a message: at lanes, caches and carries."""

import random
import sys
from functools import cache, partial

import pytest

from pinch.forge.equations import published
from pinch.lab import build
from pinch.lab.elf import Image
from pinch.lab.machine import Machine
from pinch.model import aes, ccm, modes
from tests.harness import suite
from tests.harness.builds import ROOT, run_checked, tool

CONFIGS = {
    "m4": build.Config("cortex-m4"),
    "m3-aligned": build.Config("cortex-m3", level="-Os", flags=("-mno-unaligned-access",)),
}
SIZES = (128, 192, 256)
SOURCES = ("block/aes/aes???.c", "block/aes/thumb2*.[cS]", "modes/c[bct]?.c", "core/*.c")
CALLS = ("init", "ctr_xor", "ccm_seal", "ccm_open")
GUARD = b"\xa5" * 19

everywhere = pytest.mark.parametrize(
    ("config", "bits"), [(config, bits) for config in CONFIGS for bits in SIZES]
)


@cache
def image(config):
    tool("arm-none-eabi-gcc")
    sources = [path for pattern in SOURCES for path in sorted((ROOT / "src").glob(pattern))]
    roots = [f"pinch_aes{bits}_{call}" for bits in SIZES for call in CALLS]
    return Image(build.link_sources(CONFIGS[config], roots, sources))


@cache
def model(bits):
    raw = random.Random(suite.SEED).randbytes(bits // 8)
    return raw, cache(partial(aes.encrypt, raw))


class Device:
    def __init__(self, config, bits):
        self.machine, self.bits = Machine(image(config), CONFIGS[config].target), bits
        self.rng = random.Random(suite.SEED)
        self.raw, self.encrypt = model(bits)
        self.key = self.machine.place(32 * (bits // 32 + 7))
        self.pool = [self.machine.place(10_000) for _ in range(4)]
        self.call("init", self.put(0, self.raw))

    def put(self, n, data):
        """At a random alignment, and before a guard."""
        place = self.pool[n].at(self.rng.randrange(4))
        self.machine.write(place, data + GUARD)
        return place

    def holds(self, place, data):
        return self.machine.read(place)[: len(data + GUARD)] == data + GUARD

    def call(self, verb, *arguments):
        return self.machine.call(f"pinch_aes{self.bits}_{verb}", self.key, *arguments)

    def ctr_is_right(self, start, length, call=None):
        counter, msg = start.to_bytes(16, "big"), self.rng.randbytes(length)
        place, source = self.put(0, counter), self.put(1, msg)
        out = self.rng.choice([source, self.put(2, bytes(length))])
        if call:
            call(place, out, source)
        else:
            assert self.call("ctr_xor", place, out, source, length).value == 0
            assert self.holds(place, modes.add(counter, -(-length // 16)))
        return self.holds(out, modes.ctr(self.encrypt, counter, msg))


@everywhere
def test_ctr_is_right_for_every_short_run_on_each_side_of_a_carry(config, bits):
    device = Device(config, bits)
    carry = device.rng.getrandbits(118) << 9 | 256
    for before in range(1, 20):
        for blocks in range(1, 29):
            length = 16 * blocks - device.rng.choice([0, 0, 5])
            assert device.ctr_is_right(carry - before, length), (before, length)


@everywhere
def test_ctr_is_right_across_a_carry_into_every_byte(config, bits):
    device = Device(config, bits)
    for low in range(8, 128, 8):
        carry = (device.rng.getrandbits(126) >> low | 1) << low
        for before in (1, 2, 9, 10):
            assert device.ctr_is_right(carry - before, 16 * (before + 9)), (low, before)
    assert device.ctr_is_right(2**64 - 267, 16 * 540)


def test_a_cache_kept_across_a_carry_is_caught():
    device = Device("m4", 128)
    cached = partial(device.machine.call, "pinch_i_aes_thumb2_cached_ctr", device.key)
    for start, right in ((246, True), (247, False)):
        assert device.ctr_is_right(start, 160, lambda *places: cached(*places, 10, 10)) == right


def test_caching_never_slows_a_call():
    device = Device("m4", 128)

    def cycles(blocks):
        counter, data = device.put(0, bytes(16)), device.pool[1]
        return device.call("ctr_xor", counter, data, data, 16 * blocks).cycles

    first, each = cycles(2), cycles(4) - cycles(2)
    for passes in range(3, 12):
        assert cycles(2 * passes) <= first + (passes - 1) * each + 20  # for misaligned counters


@everywhere
def test_ccm_keeps_its_lanes_in_step(config, bits):
    device = Device(config, bits)
    shapes = [(length, (0, 3, 14, 15, 30, 47)[length % 6]) for length in (0, 1, *range(15, 51))]
    for length, ad_len in [*shapes, *[(16 * 257 + 1, 0)] * (bits == 128)]:
        nonce_len = 13 - length % 7
        msg, ad, nonce = map(device.rng.randbytes, (length, ad_len, nonce_len))
        sealed = ccm.seal(device.raw, msg, ad, nonce, 8)
        rest = device.put(0, ad), ad_len, device.put(1, nonce), nonce_len, 8
        source, out = device.put(2, msg), device.put(3, bytes(length + 8))
        assert device.call("ccm_seal", out, source, length, *rest).value == 0
        assert device.holds(out, sealed), (length, ad_len)
        assert device.call("ccm_open", out, out, length + 8, *rest).value == 0
        assert device.holds(out, msg + sealed[length:]), (length, ad_len)


def test_the_inverse_sbox_undoes_the_sbox():
    inverse = published("aes_inverse_sbox")
    for x, y in enumerate(aes.SBOX):
        assert sum((bit & 1) << n for n, bit in enumerate(inverse([y >> n for n in range(8)]))) == x


@pytest.mark.long
def test_the_search_finds_the_inverse_sbox_again():
    stored = (ROOT / "python/pinch/forge/circuits/aes_inverse_sbox.txt").read_text()
    assert run_checked(sys.executable, ROOT / "tools/aes_inverse_sbox.py") == stored
