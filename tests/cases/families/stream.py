"""Salsa20 and ChaCha20 in all their variants."""

import re
from dataclasses import dataclass
from functools import partial

from pinch.model import chacha20, salsa20
from tests.cases import vector_files
from tests.cases.case import Case, Effort, Status, number
from tests.cases.inputs import around, awkward
from tests.cases.peers import openssl_encrypt, sodium_bytes

PRIMITIVES = ("salsa20", "chacha20")
PROFILES = ("portable", "ssse3", "avx2", "avx512")

WIDEST_PASS = 2048
EVERY_LENGTH = range(WIDEST_PASS + 320)
# Where one pass gives way to another, at some width, alone and after a whole widest pass.
PASS_EDGES = around(*range(0, WIDEST_PASS + 1, 64), *range(WIDEST_PASS, 2 * WIDEST_PASS + 257, 256))


@dataclass(frozen=True)
class Variant:
    nonce_len: int
    counter_bits: int
    model: object
    sodium: str


VARIANTS = {
    "salsa20": Variant(8, 64, salsa20.xor, "salsa20_xor_ic"),
    "salsa20_12": Variant(8, 64, partial(salsa20.xor, rounds=12), "salsa2012_xor"),
    "salsa20_8": Variant(8, 64, partial(salsa20.xor, rounds=8), "salsa208_xor"),
    "xsalsa20": Variant(24, 64, salsa20.xsalsa20_xor, "xsalsa20_xor_ic"),
    "chacha20": Variant(12, 32, chacha20.xor, "chacha20_ietf_xor_ic"),
    "xchacha20": Variant(24, 64, chacha20.xchacha20_xor, "xchacha20_xor_ic"),
}


def case(name, data, block, nonce, key, expected, effort=Effort.USUAL):
    """Expects a refusal instead where the counter would run out."""
    fits = 64 * block + len(data) <= 64 << VARIANTS[name].counter_bits
    status = Status.OK if fits else Status.LIMIT
    return Case(name, (data, number(block), nonce, key), (expected,), status, effort)


def modelled(rng, name, block, lengths, effort=Effort.USUAL):
    """One run of the slow model serves every length."""
    variant = VARIANTS[name]
    data, nonce, key = (awkward(rng, n) for n in (max(lengths), variant.nonce_len, 32))
    room = 64 * ((1 << variant.counter_bits) - block)
    expected = variant.model(data[:room], nonce, key, block).ljust(len(data), b"\0")
    return [case(name, data[:n], block, nonce, key, expected[:n], effort) for n in lengths]


def standards(_):
    key = bytes(range(32))
    # Salsa20 specification, section 9. Its n is our nonce, then our counter.
    n = bytes(range(101, 117))
    yield case(
        *("salsa20", bytes(16), int.from_bytes(n[8:], "little"), n[:8]),
        bytes([*range(1, 17), *range(201, 217)]),
        bytes([69, 37, 68, 39, 41, 15, 107, 193, 255, 139, 122, 6, 170, 233, 217, 98]),
    )
    # "Cryptography in NaCl", section 8.
    shared = bytes.fromhex("4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742")
    first_key = bytes.fromhex("1b27556473e985d462cd51197a9a46c76009549eac6474f206c4ee0844f68389")
    yield Case("hsalsa20", (shared, bytes(16)), (first_key,))
    # RFC 8439, section 2.3.2.
    block = bytes.fromhex(
        "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
        "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e"
    )
    yield case("chacha20", bytes(64), 1, bytes.fromhex("000000090000004a00000000"), key, block)
    # draft-irtf-cfrg-xchacha, section 2.2.1.
    subkey = bytes.fromhex("82413b4227b27bfed30e42508a877d73a0f9e4d58a74a853c12ec41326d3ecdc")
    yield Case("hchacha20", (key, bytes.fromhex("000000090000004a0000000031415927")), (subkey,))


def edges(rng):
    """A carry out of the counter's low half, in a first pass. On NEON two whole passes and a short
    one follow."""
    for name in ("salsa20", "chacha20"):
        yield from modelled(rng, name, 2**16 - 2, (200, 15 * 64 - 7), Effort.ONCE)


def model(rng):
    for name, variant in VARIANTS.items():
        end = 1 << variant.counter_bits
        yield from modelled(rng, name, rng.randrange(end - 100), PASS_EDGES)
        yield from modelled(rng, name, 0, (1, 64, 200, 1000, WIDEST_PASS + 77), Effort.SWEEP)
        for left in (1, 2, 3, 5, 16, 17, 31, 32, 33, 40):
            lengths = (0, *around(64 * left), 64 * left + 1100)
            yield from modelled(rng, name, end - left, lengths)
            if variant.counter_bits == 64:
                yield from modelled(rng, name, rng.choice((1, 2**32 - 1)) * 2**32 - left, lengths)
    yield from subkey_cases(rng, 20)


def subkey_cases(rng, count):
    for _ in range(count):
        key, nonce = awkward(rng, 32), awkward(rng, 16)
        yield Case("hsalsa20", (key, nonce), (salsa20.hsalsa20(nonce, key),))
        yield Case("hchacha20", (key, nonce), (chacha20.hchacha20(nonce, key),))


def peers(rng):
    for name, variant in VARIANTS.items():
        # The other variants differ from these two only in their set-up and number of rounds.
        lengths = EVERY_LENGTH if name in ("salsa20", "chacha20") else EVERY_LENGTH[::7]
        for length in (*lengths, 16384, 65536 + 77):
            data, nonce, key = (awkward(rng, n) for n in (length, variant.nonce_len, 32))
            block = 0
            if seeks := variant.sodium.endswith("_ic"):
                crossing = 2**32 - rng.randrange(40) if variant.counter_bits == 64 else 0
                block = rng.choice((0, 1, rng.getrandbits(variant.counter_bits - 1), crossing))
            arguments = (data, length, nonce, *[block] * seeks, key)
            expected = sodium_bytes(f"crypto_stream_{variant.sodium}", length, *arguments)
            if name == "chacha20":
                iv = number(block)[:4] + nonce
                assert openssl_encrypt("EVP_chacha20", data, iv, key) == expected
            yield case(name, data, block, nonce, key, expected)


def estream_cases():
    for text in vector_files.read("salsa20/estream-salsa20-256.txt").split("vector#")[1:]:
        found = re.findall(r"(\S+) = ((?:[0-9A-F]{16,}\s+)+)", text + "\n")
        fields = {name: bytes.fromhex(digits) for name, digits in found}
        for name, stream in fields.items():
            if start := re.match(r"stream\[(\d+)", name):
                block = int(start[1]) // 64
                yield case("salsa20", bytes(64), block, fields["IV"], fields["key"], stream)


def cryptopp_cases(file):
    for fields in vector_files.cryptopp(file):
        names = ("Plaintext", "IV", "Key", "Ciphertext")
        data, nonce, key, expected = (vector_files.cryptopp_bytes(fields[n]) for n in names)
        if len(key) != 32 or fields["Test"] == "EncryptXorDigest":
            continue
        name = {8: "salsa20", 12: "chacha20", 24: "xsalsa20"}[len(nonce)]
        block = int(fields.get("Seek64", fields.get("Seek", "0")), 0) // 64
        yield name, data, int(fields.get("InitialBlock", str(block)), 0), nonce, key, expected


def vectors(_):
    yield from estream_cases()
    for rounds in (8, 12):
        for line in vector_files.read(f"salsa20/salsa20-{rounds}-key256.txt").splitlines()[1:]:
            key, nonce, stream = map(bytes.fromhex, line.split())
            yield case(f"salsa20_{rounds}", bytes(len(stream)), 0, nonce, key, stream)
    for file in ("salsa20/cryptopp-salsa.txt", "chacha20/cryptopp-chacha-ietf.txt"):
        for arguments in cryptopp_cases(file):
            yield case(*arguments)


def taint(rng):
    yield from subkey_cases(rng, 1)
    for name in ("salsa20", "chacha20"):
        yield from modelled(rng, name, 0, [n + 37 for n in PASS_EDGES[::3]], Effort.ONCE)
    for name in VARIANTS:
        yield from modelled(rng, name, 2**32 - 3, (0, 64, 130, 700))
