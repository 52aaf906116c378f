"""The time of one call from Python, for pinch and for PyNaCl."""

from timeit import Timer

from bench import markdown

ROUNDS = 15
SECONDS_PER_ROUND = 0.01

SETUP = """
from pinch import chacha20poly1305, ed25519, equal, secretbox
from pinch.hazmat import x25519
from nacl import bindings as nacl
msg, key, nonce, short_nonce = bytes({length}), bytes(range(32)), bytes(24), bytes(12)
out, box = bytearray({length} + 16), secretbox.seal(msg, nonce, key)
signer = ed25519.SigningKey(key)
pair, public, sig = signer.key_pair, signer.public_key, signer.sign(msg)
signed = sig + msg
"""

# Message lengths, our statement, and the same work in PyNaCl's lowest and fastest layer.
CASES = (
    ((32,), "equal(msg, key)", "nacl.sodium_memcmp(msg, key)"),
    (
        (64, 1024, 16384),
        "secretbox.seal(msg, nonce, key)",
        "nacl.crypto_secretbox_easy(msg, nonce, key)",
    ),
    (
        (64,),
        "secretbox.seal(msg, nonce, key, out=out)",
        "nacl.crypto_secretbox_easy(msg, nonce, key)",
    ),
    ((64,), "secretbox.open(box, nonce, key)", "nacl.crypto_secretbox_open_easy(box, nonce, key)"),
    (
        (64, 16384),
        "chacha20poly1305.seal(msg, short_nonce, key)",
        "nacl.crypto_aead_chacha20poly1305_ietf_encrypt(msg, None, short_nonce, key)",
    ),
    ((32,), "x25519.shared_secret(key, public)", "nacl.crypto_scalarmult(key, public)"),
    ((64,), "signer.sign(msg)", "nacl.crypto_sign(msg, pair)"),
    ((64,), "ed25519.verify(sig, msg, public)", "nacl.crypto_sign_open(signed, public)"),
)


def nanoseconds(statements: list[str], length: int) -> list[float]:
    """The best time of each statement, over rounds in which they take turns."""
    timers = [Timer(statement, SETUP.format(length=length)) for statement in statements]
    counts = [int(SECONDS_PER_ROUND * 20 / timer.timeit(20)) + 1 for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [1e9 * min(times) for times in zip(*rounds, strict=True)]


def measure() -> str:
    rows = [
        [f"`{statements[0]}`", f"{n:,}", *(f"{t:,.0f}" for t in nanoseconds(statements, n))]
        for lengths, *statements in CASES
        for n in lengths
    ]
    return markdown.table(["Call", "Bytes", "pinch, ns", "PyNaCl, ns"], rows)
