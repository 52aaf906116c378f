"""Batches and streams of any shape give what single calls give. PINCH_SEED draws the shapes."""

import io
import random
from functools import partial

import pytest

import pinch
from pinch import ed25519
from pinch.formats import age
from pinch.hazmat import x25519
from pinch.hazmat.aes import Aes128, Aes256
from pinch.hazmat.block import Cmac, Ctr
from tests.cases.inputs import awkward, flip_any_bit
from tests.formats.support import CHUNK, RECIPIENT_TEXT, decrypted
from tests.harness.suite import SEED
from tests.python.test_blocks import CIPHERS, each_cipher
from tests.python.test_objects import STATEFUL, STREAMS, pieces, start

pytestmark = pytest.mark.seeded


@pytest.fixture
def rng(request):
    return random.Random(f"{request.node.name} {SEED}")


def near_a_power(rng, most_bits):
    return max(0, (1 << rng.randint(0, most_bits)) + rng.randint(-2, 2))


def lengths(rng, unit=1):
    """For a batch: all equal, all short, or short with a few that keep their lanes for long."""
    count, usual = near_a_power(rng, 8), rng.randrange(40)
    choices = rng.choice(([usual], range(40), [*range(20), *[0] * 10, 600]))
    return [length // unit * unit for length in rng.choices(choices, k=count)]


def some_keys(rng, length, count):
    """Of which some or all may be the same."""
    return rng.choices([awkward(rng, length) for _ in range(rng.choice((1, 3, 300)))], k=count)


def damaged(rng, items):
    """None of them, a few or all."""
    share = rng.choice((0, 0.02, 0.3, 1))
    changes = (partial(flip_any_bit, rng), lambda item: bytes(len(item)))
    return [rng.choice(changes)(item) if item and rng.random() < share else item for item in items]


def outcome(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except pinch.PinchError as error:
        return type(error)


def outcomes(results):
    return [type(result) if isinstance(result, Exception) else result for result in results]


@each_cipher
def test_a_batch_of_jobs_gives_what_single_calls_give(cipher, rng):
    for method, unit in (("ctr", 1), ("cbc_encrypt", cipher.BLOCK_LEN), ("cmac", 1)):
        data = [awkward(rng, length) for length in lengths(rng, unit)]
        keys = some_keys(rng, cipher.KEY_LEN, len(data))
        ivs = [b"\0" + awkward(rng, cipher.BLOCK_LEN - 1) for _ in data]
        columns = (data,) if method == "cmac" else (data, ivs)
        single = getattr(cipher, "ctr_xor" if method == "ctr" else method)
        expected = list(map(single, map(cipher, keys), *columns))
        assert getattr(cipher, f"{method}_many")(*columns, keys) == expected


@pytest.mark.parametrize(
    ("cipher", "mode"),
    [(cipher, "eax") for cipher in CIPHERS.values()]
    + [(cipher, mode) for cipher in (Aes128, Aes256) for mode in ("gcm", "ccm")],
)
def test_a_bad_message_anywhere_in_a_batch_fails_alone(cipher, mode, rng):
    msgs = [awkward(rng, length) for length in lengths(rng)]
    keys, nonces = (some_keys(rng, length, len(msgs)) for length in (cipher.KEY_LEN, 12))
    ads = [rng.randbytes(rng.choice((0, 0, 5, 33))) for _ in msgs]

    def singly(verb, data):
        rows = zip(map(cipher, keys), data, nonces, ads, strict=True)
        return [outcome(getattr(key, f"{mode}_{verb}"), *row, ad=ad) for key, *row, ad in rows]

    sealed = singly("seal", msgs)
    arrived = [item[: rng.choice((1000,) * 30 + (3,))] for item in damaged(rng, sealed)]
    results = outcomes(getattr(cipher, f"{mode}_open_many")(arrived, nonces, keys, ads=ads))
    assert results == singly("open", arrived)
    assert list(map(bytes.__eq__, sealed, arrived)) == [
        result == msg for result, msg in zip(results, msgs, strict=True)
    ]


@pytest.mark.parametrize("attempt", range(3))
def test_a_batch_on_the_curve_gives_what_single_calls_give(attempt, rng):
    secrets = some_keys(rng, 32, near_a_power(rng, 7))
    peers = damaged(rng, [awkward(rng, 32) for _ in secrets])
    expected = list(map(partial(outcome, x25519.shared_secret), secrets, peers))
    assert outcomes(x25519.shared_secret_many(secrets, peers)) == expected

    keys = list(map(ed25519.SigningKey, secrets))
    msgs = [rng.randbytes(rng.randrange(200)) for _ in keys]
    columns = [list(map(ed25519.SigningKey.sign, keys, msgs)), msgs, [k.public_key for k in keys]]
    columns[attempt] = damaged(rng, columns[attempt])
    expected = list(map(partial(outcome, ed25519.verify), *columns))
    assert outcomes(ed25519.verify_many(*columns)) == expected


def split(rng, data):
    places = [min(len(data), near_a_power(rng, 13)) for _ in range(rng.randrange(12))]
    return pieces(data, places)


@pytest.mark.parametrize("cls", STATEFUL)
def test_any_split_gives_what_one_call_gives(cls, rng):
    for _ in range(5):
        state, msg, expected = start(cls, 9000)
        results = list(map(state.update, split(rng, msg)))
        assert (b"".join(results) if cls in STREAMS else state.final()) == expected


@each_cipher
def test_any_split_of_a_mode_gives_what_one_call_gives(cipher, rng):
    for _ in range(3):
        key, data = cipher(awkward(rng, cipher.KEY_LEN)), awkward(rng, near_a_power(rng, 12))
        counter, mac = b"\0" + awkward(rng, cipher.BLOCK_LEN - 1), Cmac(key)
        assert b"".join(map(Ctr(key, counter).update, split(rng, data))) == key.ctr_xor(
            data, counter
        )
        for piece in split(rng, data):
            mac.update(piece)
        assert mac.final() == key.cmac(data)


class Uneven(io.BytesIO):
    """Moves another number of bytes at each call."""

    def __init__(self, rng, data=b""):
        super().__init__(data)
        self.rng = rng

    def readinto(self, buffer):
        return super().readinto(buffer[: 1 + near_a_power(self.rng, 18)])

    def write(self, data):
        return super().write(data[: 1 + near_a_power(self.rng, 18)])


@pytest.mark.parametrize("armor", [False, True])
def test_an_age_file_comes_back_through_uneven_streams(armor, rng):
    for _ in range(8):
        data = rng.randbytes(max(0, rng.randrange(7) * CHUNK + rng.randint(-50, 50)))
        sink = Uneven(rng)
        age.encrypt(Uneven(rng, data), sink, [age.Recipient.parse(RECIPIENT_TEXT)], armor=armor)
        assert decrypted(Uneven(rng, sink.getvalue()), sink=Uneven(rng)) == data
