"""Poly1305."""

from pinch.model import poly1305
from tests.cases import vector_files
from tests.cases.case import Case, Effort, Status
from tests.cases.inputs import awkward, flip_any_bit
from tests.cases.peers import openssl_mac, sodium_bytes

PRIMITIVES = ("poly1305",)
PROFILES = ("portable", "avx2", "avx512", "ifma")

# Past the first row, a partial step and two whole steps of the widest kernel.
EVERY_LENGTH = range(128 + 3 * 512 + 130)


def modelled(msg, key, effort=Effort.USUAL):
    return Case("poly1305", (msg, key), (poly1305.tag(msg, key),), effort=effort)


def ending_at(rng, h, blocks, key):
    """A message after which the accumulator is h."""
    r = poly1305.clamp(key)
    while True:
        start = rng.randbytes(16) + awkward(rng, 16 * (blocks - 2))
        last = (h * pow(r, -1, poly1305.P) - poly1305.accumulate(start, r)) % poly1305.P
        if last >> 128 == 1:
            return start + last.to_bytes(17, "little")[:16]


def standards(_):
    # RFC 8439, section 2.5.2, then the carry tests 5 to 9 of appendix A.3.
    key = bytes.fromhex("85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b")
    tag = bytes.fromhex("a8061dc1305136c6c22b8baf0c0127a9")
    yield Case("poly1305", (b"Cryptographic Forum Research Group", key), (tag,))
    ones = 2**128 - 1
    for r, s, blocks, total in (
        (2, 0, [ones], 3),
        (2, ones, [2], 3),
        (1, 0, [ones, ones - 15, 17], 5),
        (1, 0, [ones, ones // 255 * 254 - 3, ones // 255], 0),
        (2, 0, [ones - 2], ones - 5),
    ):
        key, msg, tag = (
            b"".join(n.to_bytes(16, "little") for n in part) for part in ((r, s), blocks, [total])
        )
        yield Case("poly1305", (msg, key), (tag,))


def edges(rng):
    """A small h is held as h + p. From h = 5 that has bit 130, after a carry through every limb."""
    key = rng.randbytes(32)
    for h, blocks in ((4, 2), (5, 2), (2**128 + 5, 2), (5, 32), (2**20, 32)):
        yield modelled(ending_at(rng, h, blocks, key), key, Effort.ONCE)
    # The same h goes on into one more block, and into the vector kernels.
    for blocks in (1, 52):
        yield modelled(ending_at(rng, 5, 2, key) + rng.randbytes(16 * blocks), key, Effort.ONCE)


def model(rng):
    for length in (1, 16, 100, 512, 1500):
        yield modelled(rng.randbytes(length), rng.randbytes(32), Effort.SWEEP)
    # Sums at the edges of the last reduction, and of the limbs of every radix.
    sums = [0, 2**128, *(2**bits for bits in (26, 32, 44, 52, 64, 78, 88, 96, 104, 129))]
    for h in (edge + step for edge in sums for step in range(-6, 7)):
        for blocks in (2, 3, 32, 43):
            key = rng.randbytes(16) + awkward(rng, 16)
            yield modelled(ending_at(rng, h, blocks, key), key)
    # Powers of two put single bits, and the largest r all the bits, into every limb.
    for r in (0, 2**128 - 1, *(2**bit for bit in range(124))):
        for length in (64, 656, 2048):
            yield modelled(b"\xff" * length, r.to_bytes(16, "little") + awkward(rng, 16))
    for length in range(0, 700, 9):
        msg, key = rng.randbytes(length), rng.randbytes(32)
        tag = poly1305.tag(msg, key)
        yield Case("poly1305_verify", (msg, key, tag))
        yield Case("poly1305_verify", (msg, key, flip_any_bit(rng, tag)), status=Status.AUTH)


def peers(rng):
    for length in (*EVERY_LENGTH, *EVERY_LENGTH, 16384, 65536 + 77):
        msg, key = awkward(rng, length), awkward(rng, 32)
        tag = sodium_bytes("crypto_onetimeauth_poly1305", 16, msg, length, key)
        assert openssl_mac("POLY1305", msg, key, 16) == tag
        yield Case("poly1305", (msg, key), (tag,))


def vectors(_):
    for fields in vector_files.cryptopp("poly1305/cryptopp-poly1305.txt"):
        inputs = tuple(vector_files.cryptopp_bytes(fields[n]) for n in ("Message", "Key", "MAC"))
        status = Status.OK if fields["Test"] == "Verify" else Status.AUTH
        yield Case("poly1305_verify", inputs, status=status)


def taint(rng):
    for length in EVERY_LENGTH[::47]:
        msg, key = rng.randbytes(length), rng.randbytes(32)
        yield modelled(msg, key, Effort.ONCE)
        yield Case("poly1305_verify", (msg, key, bytes(16)), (), Status.AUTH, Effort.ONCE)
