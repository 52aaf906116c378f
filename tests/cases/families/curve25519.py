"""X25519 and Ed25519."""

import ctypes
import hashlib
from itertools import count, product

from pinch.model import ed25519, x25519
from pinch.model.ed25519 import NEUTRAL, B, L, P, Verdict
from tests.cases import curve25519_arithmetic as arithmetic
from tests.cases import peers as peer
from tests.cases import vector_files
from tests.cases.case import Case, Effort, Status, number
from tests.cases.curve25519_arithmetic import encode, once
from tests.cases.inputs import around, awkward, flip_any_bit, flip_bit

PRIMITIVES = ("x25519", "ed25519")
PROFILES = (
    "portable",
    "adx",
    "ifma",
)

STATUS_OF = {
    Verdict.VALID: Status.OK,
    Verdict.BAD_PUBLIC_KEY: Status.PUBLIC_KEY,
    Verdict.BAD_SIGNATURE: Status.SIGNATURE,
}

# RFC 7748 sections 5.2 and 6.1.
RFC_X25519 = (
    (
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
        "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ),
    (
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
        "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ),
)
RFC_ITERATIONS = {
    1: "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079",
    1000: "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51",
}
RFC_ALICE = (
    "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a",
    "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
)
RFC_BOB = (
    "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb",
    "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f",
)
RFC_SHARED = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742"

# RFC 8032 section 7.1, tests 1, 2, 3 and SHA(abc): seed, public key, message and signature.
RFC_ED25519 = (
    (
        "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
        "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
        "",
        "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
        "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
    ),
    (
        "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb",
        "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
        "72",
        "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
        "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00",
    ),
    (
        "c5aa8df43f9f837bedb7442f31dcb7b166d38535076f094b85ce3a2e0b4458f7",
        "fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025",
        "af82",
        "6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac"
        "18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a",
    ),
    (
        "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96dca3d42",
        "ec172b93ad5e563bf4932c70e1245034c35467ef2efd4d64ebf819683467e2bf",
        hashlib.sha512(b"abc").hexdigest(),
        "dc2a4459e7369633a52b1bf277839a00201009a3efbf3ecb69bea2186c26b589"
        "09351fc9ac90b3ecfdfbc7c66431e0303dca179c138ac17ad9bef1177331a704",
    ),
)


def agreement(secret, public, shared, effort=Effort.ONCE):
    status = Status.OK if any(shared) else Status.PUBLIC_KEY
    return Case("x25519", (secret, public), (shared,), status, effort)


def signing(seed, public, message, signature, effort=Effort.ONCE):
    yield Case("ed25519_key", (seed,), (seed + public,), effort=effort)
    yield Case("ed25519_sign", (seed, message), (signature,), effort=effort)
    yield Case("ed25519_verify", (signature, message, public), effort=effort)


def judged(signature, message, public, *expected):
    """A case with the model's verdict, which must be among those that the case was built for."""
    verdict = ed25519.verify(signature, message, public)
    assert verdict in expected
    return once("ed25519_verify", (signature, message, public), status=STATUS_OF[verdict])


def standards(rng):
    """The models must give these answers too."""
    exchanges = ((RFC_ALICE[0], RFC_BOB[1], RFC_SHARED), (RFC_BOB[0], RFC_ALICE[1], RFC_SHARED))
    for row in RFC_X25519 + exchanges:
        secret, public, shared = map(bytes.fromhex, row)
        assert x25519.x25519(secret, public) == shared
        yield agreement(secret, public, shared, Effort.USUAL)
    for row in (RFC_ALICE, RFC_BOB):
        secret, public = map(bytes.fromhex, row)
        assert x25519.public_key(secret) == public
        yield Case("x25519_public_key", (secret,), (public,))
    for times, result in RFC_ITERATIONS.items():
        yield once("x25519_iterate", (number(times),), (bytes.fromhex(result),))
    for row in RFC_ED25519:
        seed, public, message, signature = map(bytes.fromhex, row)
        assert (ed25519.public_key(seed), ed25519.sign(seed, message)) == (public, signature)
        assert ed25519.verify(signature, message, public) == Verdict.VALID
        yield from signing(seed, public, message, signature, Effort.USUAL)


def small_order_points():
    """All eight, as the multiples of one of order 8."""
    candidates = (L * point for y in count(2) if (point := ed25519.decode(encode(y))))
    generator = next(point for point in candidates if 4 * point != NEUTRAL)
    return [i * generator for i in range(8)]


def encodings_of(coordinate):
    """Every string that a lax decoder reads as this coordinate, whatever its top bit."""
    values = [value for value in (coordinate, coordinate + P) if value < 2**255]
    return [encode(value | top) for value in values for top in (0, 2**255)]


def small_order_u():
    """Those of the curve, and -1, which has order 4 on the twist."""
    values = {(1 + point.y) * pow(1 - point.y, P - 2, P) % P for point in small_order_points()}
    return [encoding for u in sorted(values | {P - 1}) for encoding in encodings_of(u)]


def x25519_inputs(rng, random_count):
    """Secrets and peers. About half of the peers lie on the twist."""
    values = [*range(2, 12), *range(P - 3, 2**255), *around(2**51, 2**204, 2**254, 2**255 + 9)]
    for public in [*small_order_u(), *map(encode, values), encode(2**256 - 1)]:
        yield awkward(rng, 32), public
    for _ in range(random_count):
        yield awkward(rng, 32), awkward(rng, 32)


def x25519_cases(rng):
    for public in small_order_u():
        assert not any(x25519.x25519(rng.randbytes(32), public))
    for secret, public in x25519_inputs(rng, 30):
        yield agreement(secret, public, x25519.x25519(secret, public))
    for secret in (bytes(32), b"\xff" * 32, encode(5 * L - 1), encode(3 * L + 1)):
        yield Case("x25519_public_key", (secret,), (x25519.public_key(secret),))


def key_cases(rng):
    seed = rng.randbytes(32)
    pair = seed + ed25519.public_key(seed)
    yield Case("ed25519_keygen", (seed,), (pair,))
    yield Case("ed25519_import", (pair,), (pair,))
    for entropy in (b"", seed[:31]):
        yield Case("ed25519_keygen", (entropy,), (pair,), Status.RANDOM)
    for bit in (0, 255, 256, 400, 511):
        yield once("ed25519_import", (flip_bit(pair, bit),), (pair,), Status.KEY_PAIR)


def signing_cases(rng, lengths, effort):
    for length in lengths:
        seed, message = awkward(rng, 32), awkward(rng, length)
        signature = ed25519.sign(seed, message)
        yield from signing(seed, ed25519.public_key(seed), message, signature, effort)


def changed_message_cases(rng, lengths):
    for length in lengths:
        seed, message = rng.randbytes(32), rng.randbytes(length)
        signature = ed25519.sign(seed, message)
        yield once("ed25519_two_passes", (seed, message, message), (signature,))
        flipped = [flip_bit(message, bit) for bit in (0, 8 * length - 1)]
        for second in (*flipped, message[:-1], message + b"\0"):
            yield once("ed25519_two_passes", (seed, message, second), (signature,), Status.CHANGED)


def craft(rng, a, public, r, commitment):
    """A signature, message and key for which [S]B = [r]B + [k][a]B, however A and R are written."""
    message = rng.randbytes(8)
    s = (r + ed25519.challenge(commitment, public, message) * a) % L
    return commitment + encode(s), message, public


def refused_encoding_cases(rng):
    """Rules 1 and 2. With a small-order point the equation holds, so only they stand in the way."""
    secret = rng.randrange(1, L)
    honest = (secret * B).encode()
    small = [e for y in sorted({p.y for p in small_order_points()}) for e in encodings_of(y)]
    unreduced = [encode(y + P | top) for y in range(2, 19) for top in (0, 2**255)]
    off_curve = [encode(y) for y in range(2, 20) if ed25519.decode(encode(y)) is None]
    for bad in small + unreduced + off_curve:
        yield judged(*craft(rng, 0, bad, secret, honest), Verdict.BAD_PUBLIC_KEY)
        yield judged(*craft(rng, secret, honest, 0, bad), Verdict.BAD_SIGNATURE)
        # No equation can be made to hold for an unreduced R, so ask the decoder itself.
        yield once("edwards_equation", (honest, bad, bytes(32), bytes(32)), (), Status.PUBLIC_KEY)
    for good in (encode(y) for y in (*range(2, 20), P - 3) if ed25519.decode(encode(y))):
        yield judged(*craft(rng, 0, good, secret, honest), Verdict.BAD_SIGNATURE)
    yield judged(b"\xff" * 64, b"", small[0], Verdict.BAD_PUBLIC_KEY)


def mixed_order_cases(rng):
    """Rule 4, with every small-order part in A and in R."""
    a, r = rng.randrange(1, L), rng.randrange(1, L)
    a_point, r_point, cofactorless_refusals = a * B, r * B, 0
    for a_part, r_part in product(small_order_points(), repeat=2):
        public, commitment = (a_point + a_part).encode(), (r_point + r_part).encode()
        signature, message, _ = craft(rng, a, public, r, commitment)
        k = ed25519.challenge(commitment, public, message)
        cofactorless_refusals += r_part + k % 8 * a_part != NEUTRAL
        yield judged(signature, message, public, Verdict.VALID)
        if a_part == r_part:
            yield judged(signature, message + b"\0", public, Verdict.BAD_SIGNATURE)
    assert cofactorless_refusals >= 7


def altered_signature_cases(rng):
    """Rule 3, and a flipped bit in each byte."""
    seed, message = rng.randbytes(32), rng.randbytes(3)
    signature, public = ed25519.sign(seed, message), ed25519.public_key(seed)
    s = int.from_bytes(signature[32:], "little")
    for other in (*range(s + L, 2**256, L), s | 2**255, L - s, 0, L - 1, L, 2**256 - 1):
        yield judged(signature[:32] + encode(other), message, public, Verdict.BAD_SIGNATURE)
    whole = signature + message + public
    for bit in (255, 8 * len(whole) - 1, *(8 * at + rng.randrange(8) for at in range(len(whole)))):
        altered = flip_bit(whole, bit)
        parts = altered[:64], altered[64:-32], altered[-32:]
        yield judged(*parts, Verdict.BAD_SIGNATURE, Verdict.BAD_PUBLIC_KEY)


def edges(_):
    return arithmetic.rippling()


def model(rng):
    yield from arithmetic.field(rng, 1000)
    yield from arithmetic.scalars(rng, 500)
    yield from arithmetic.points(rng, 30)
    yield from x25519_cases(rng)
    yield from key_cases(rng)
    # Where the nonce hash and the challenge hash pad into another block, or fill one.
    yield from signing_cases(rng, (1, 47, 48, 64, 79, 80, 96, 129), Effort.USUAL)
    yield from signing_cases(rng, (*around(4096), 8192, 20000), Effort.ONCE)
    yield from changed_message_cases(rng, (1, 128, 4097))
    yield from refused_encoding_cases(rng)
    yield from mixed_order_cases(rng)
    yield from altered_signature_cases(rng)


def sodium_x25519(secret, public):
    shared = peer.out(32)
    return shared.raw if peer.sodium("crypto_scalarmult", shared, secret, public) else bytes(32)


def sodium_ed25519(seed, message):
    public, pair = peer.out(32), peer.out(64)
    assert peer.sodium("crypto_sign_seed_keypair", public, pair, seed)
    signature = peer.sodium_bytes("crypto_sign_detached", 64, None, message, len(message), pair)
    return pair.raw, signature


def openssl_key(kind, algorithm, raw):
    return peer.openssl_object(f"EVP_PKEY_new_raw_{kind}_key_ex", None, algorithm, None, raw, 32)


def openssl_bytes(function, context, length, *arguments):
    """The output of a call that takes a buffer and its size, or zeros if the call fails."""
    buffer, size = peer.out(length), ctypes.c_size_t(length)
    succeeded = peer.openssl(function, context, buffer, ctypes.byref(size), *arguments) == 1
    return buffer.raw if succeeded else bytes(length)


def openssl_x25519(secret, public):
    keys = openssl_key("private", b"X25519", secret), openssl_key("public", b"X25519", public)
    context = peer.openssl_object("EVP_PKEY_CTX_new", keys[0], None)
    assert peer.openssl("EVP_PKEY_derive_init", context) == 1
    assert peer.openssl("EVP_PKEY_derive_set_peer", context, keys[1]) == 1
    shared = openssl_bytes("EVP_PKEY_derive", context, 32)
    peer.openssl("ERR_clear_error")
    peer.openssl("EVP_PKEY_CTX_free", context)
    for key in keys:
        peer.openssl("EVP_PKEY_free", key)
    return shared


def openssl_ed25519(seed, message):
    key, context = openssl_key("private", b"ED25519", seed), peer.openssl_object("EVP_MD_CTX_new")
    assert peer.openssl("EVP_DigestSignInit", context, None, None, None, key) == 1
    signature = openssl_bytes("EVP_DigestSign", context, 64, message, len(message))
    public = openssl_bytes("EVP_PKEY_get_raw_public_key", key, 32)
    peer.openssl("EVP_MD_CTX_free", context)
    peer.openssl("EVP_PKEY_free", key)
    return seed + public, signature


def peers(rng):
    """Each answer comes from both."""
    for secret, public in x25519_inputs(rng, 40):
        shared = sodium_x25519(secret, public)
        assert shared == openssl_x25519(secret, public)
        yield agreement(secret, public, shared)
        own = peer.sodium_bytes("crypto_scalarmult_base", 32, secret)
        assert own == openssl_x25519(secret, x25519.BASE_POINT)
        yield once("x25519_public_key", (secret,), (own,))
    for length in (*range(0, 260, 5), 100_000):
        seed, message = awkward(rng, 32), awkward(rng, length)
        pair, signature = sodium_ed25519(seed, message)
        assert (pair, signature) == openssl_ed25519(seed, message)
        public, altered = pair[32:], flip_any_bit(rng, signature)
        yield from signing(seed, public, message, signature)
        yield once("ed25519_import", (pair,), (pair,))
        assert not peer.sodium("crypto_sign_verify_detached", altered, message, length, public)
        yield once("ed25519_verify", (altered, message, public), status=Status.SIGNATURE)


def vectors(rng):
    for line in vector_files.read("ed25519/sign.input").split():
        pair, public, message, signed, _ = map(bytes.fromhex, line.split(":"))
        yield once("ed25519_sign", (pair[:32], message), (signed[:64],))
        yield once("ed25519_verify", (signed[:64], message, public))


def taint(rng):
    secret = rng.randbytes(32)
    for public in (rng.randbytes(32), bytes(32)):
        yield agreement(secret, public, x25519.x25519(secret, public))
    yield once("x25519_public_key", (secret,), (x25519.public_key(secret),))
    yield from key_cases(rng)
    yield from signing_cases(rng, (0, 5000), Effort.ONCE)
    yield from changed_message_cases(rng, (200,))
    inner = (*arithmetic.field(rng, 0), *arithmetic.scalars(rng, 0))
    yield from {case.name: case for case in inner}.values()
