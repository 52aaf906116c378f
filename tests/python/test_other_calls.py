"""Buffers, `out` and threads for the calls that calls.py leaves out, whose sizes are fixed or whose
arguments are lists. Their answers are checked elsewhere; here plain `bytes` give the reference."""

import random
from unittest import mock

import pytest

import pinch
from pinch import ed25519, link
from pinch.hazmat import bike, x25519
from pinch.research import mdpc, scream
from tests.cases.case import Status
from tests.cases.families import curve_batches
from tests.link.support import keys_for, started
from tests.python.test_buffers import FILLER, WRITABLE
from tests.python.test_threads import releases

KEY = bytes(range(32))
KINDS = [WRITABLE[kind] for kind in ("bytearray", "misaligned", "mmap")]  # These take odd lengths.


def rng(length):
    return random.Random(length).randbytes(length)


def kem_calls():
    public, secret = bike.keygen(rng=rng)
    yield bike.encaps, (public,), {"rng": rng}
    yield bike.decaps, (bike.encaps(public)[0], secret), {}
    yield bike.compact_key, (secret,), {}
    yield bike.expand_key, (bike.compact_key(secret),), {}
    yield bike.hybrid_encaps, (bike.hybrid_keygen()[0],), {"rng": rng}
    public, secret = mdpc.kem_keygen(rng=rng)
    yield mdpc.kem_encaps, (public,), {"rng": rng}
    yield mdpc.kem_decaps, (mdpc.kem_encaps(public, rng=rng)[0], secret), {}
    (public, secret), msg = mdpc.mceliece_raw_keygen(rng=rng), rng(600) + b"\0"
    yield mdpc.mceliece_raw_encrypt, (msg, public), {"rng": rng}
    yield mdpc.mceliece_raw_decrypt, (mdpc.mceliece_raw_encrypt(msg, public, rng=rng), secret), {}
    (public, secret), error = (
        mdpc.niederreiter_raw_keygen(rng=rng),
        mdpc.niederreiter_raw_error(rng=rng),
    )
    yield mdpc.niederreiter_raw_encrypt, (error, public), {}
    yield mdpc.niederreiter_raw_decrypt, (mdpc.niederreiter_raw_encrypt(error, public), secret), {}


def short_calls():
    keys, nonce, key = keys_for(), rng(scream.NONCE_LEN), KEY[:16]
    frame = started(keys).seal(KEY)
    yield scream.encrypt, (key, key, key), {}
    yield scream.seal, (KEY, nonce, key), {}
    yield scream.open, (scream.seal(KEY, nonce, key), nonce, key), {}
    yield keys.enrolment.derive, (KEY,), {}
    yield lambda *pair: keys.enrolment.derive_x25519(link.End.DEVICE, *pair), (KEY, KEY), {}
    yield link.peek, (frame,), {}
    yield lambda msg: started(keys).seal(msg), (KEY,), {}
    yield lambda given: started(keys, link.End.GATEWAY).open(given), (frame,), {}
    yield lambda given: link.Fleet([keys]).open([given]).messages, (frame,), {}
    yield lambda *pair: x25519.shared_secret_many(*zip(pair)), (KEY, KEY), {}
    signer = ed25519.SigningKey(KEY)
    yield (
        lambda *job: ed25519.verify_many(*zip(job)),
        (signer.sign(KEY), KEY, signer.public_key),
        {},
    )


def test_every_argument_takes_other_buffers():
    for function, buffers, options in (*kem_calls(), *short_calls()):
        expected = function(*buffers, **options)
        for kind in KINDS:
            assert function(*map(kind, buffers), **options) == expected, function


def test_out_gets_the_result_even_over_an_input():
    for function, buffers, options in (*kem_calls(), *short_calls()):
        if "out: " not in (function.__doc__ or ""):
            continue
        expected = function(*buffers, **options)
        out = bytearray(FILLER * (len(expected) + 1))
        assert function(*buffers, **options, out=out) == expected
        assert out == expected + FILLER
        for n, data in enumerate(buffers):
            memory = memoryview(bytearray(data + bytes(len(expected))))
            shared = (*buffers[:n], memory[: len(data)], *buffers[n + 1 :])
            assert function(*shared, **options, out=memory) == expected, function


def test_key_encapsulation_and_batches_let_other_threads_run():
    for function, buffers, options in kem_calls():
        assert releases(lambda f=function, b=buffers, o=options: f(*b, **o)), function
    keys, keyed = keys_for(), [KEY] * 4
    fleet, frames = link.Fleet([keys]), [started(keys).seal(KEY)] * 256
    assert releases(lambda: fleet.open(frames))
    assert releases(lambda: link.derive_many([keys.enrolment] * 4, KEY, keyed))
    assert releases(lambda: x25519.shared_secret_many(keyed, keyed))
    assert releases(lambda: ed25519.verify_many([2 * KEY] * 4, keyed, keyed))


def test_the_batches_that_python_wraps_cross_into_c_once():
    keys = keys_for()
    fleet, sender = link.Fleet([keys]), started(keys)
    with mock.patch.object(fleet, "_table", wraps=fleet._table) as table:
        assert fleet.open([sender.seal(KEY) for _ in range(600)]).messages == [KEY] * 600
    with mock.patch.object(link.keys, "native", wraps=link.keys.native) as native:
        assert all(link.derive_many([keys.enrolment] * 20, KEY, [KEY] * 20))
    assert len(table.mock_calls) == len(native.mock_calls) == 1


ERRORS = {Status.PUBLIC_KEY: pinch.PublicKeyError, Status.SIGNATURE: pinch.SignatureError}


def raised(call, *arguments):
    try:
        return call(*arguments)
    except pinch.PinchError as error:
        return error


def in_pieces(sig, msg, public_key):
    verifier = ed25519.Verifier(sig, public_key)
    verifier.update(msg[:3])
    verifier.update(msg[3:])
    verifier.final()


@pytest.mark.long
def test_every_way_to_verify_applies_one_rule():
    *jobs, statuses = zip(*curve_batches.by_the_rule(random.Random(1)), strict=True)
    expected = [ERRORS.get(status, type(None)) for status in statuses]
    assert len(set(expected)) == 3
    assert list(map(type, ed25519.verify_many(*jobs))) == expected
    for verify in (ed25519.verify, in_pieces):
        assert [type(raised(verify, *job)) for job in zip(*jobs, strict=True)] == expected
