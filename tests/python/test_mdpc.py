"""BIKE and the QC-MDPC schemes at every size: against vectors, published digests and the model."""

import hashlib
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import pinch
from pinch.hazmat import bike
from pinch.model import bike as bike_model
from pinch.model import mdpc as model
from pinch.research import mdpc
from tests.cases import vector_files
from tests.cases.inputs import flip_bit
from tests.cases.nist_drbg import Drbg

each_level = pytest.mark.parametrize("n", bike_model.LEVELS)
each_size = pytest.mark.parametrize("r", model.SETS)

# SHA-256 of the 100 entries of each level, from liboqs's tests/KATs/kem/kats.json.
DIGESTS = {
    1: "c1021bcf36875170f5102b3d3e31282ef2176c9306d4992ffd43bb1b09de48d1",
    3: "2b331fa24654efcd91b58df082e91f62835a378bd5fd92af5e0811445abbb8ca",
    5: "a94692ee958a57c0de7f098a5b7d982abb590a9e613d221836558df0e9e36e2a",
}


def giving(data):
    def source(length):
        assert length == len(data)
        return data

    return source


def entry(n, seed):
    drbg = Drbg(seed)
    pk, sk = bike.keygen(level=n, rng=drbg)
    ct, ss = bike.encaps(pk, level=n, rng=drbg)
    assert bike.decaps(ct, sk, level=n) == ss
    fields = {"seed": seed, "pk": pk, "sk": sk, "ct": ct, "ss": ss}
    return {name: value.hex().upper() for name, value in fields.items()}


@pytest.mark.parametrize("n", [1, *(pytest.param(n, marks=pytest.mark.long) for n in (3, 5))])
def test_a_hundred_entries_have_the_published_digest(n):
    seeds = Drbg(bytes(range(48)))
    entries = ({"count": count} | entry(n, seeds(48)) for count in range(100))
    text = "\n".join("".join(f"{k} = {v}\n" for k, v in each.items()) for each in entries)
    assert hashlib.sha256(text.encode()).hexdigest() == DIGESTS[n]


@each_level
def test_the_vectors_and_their_rejections(n):
    records = list(vector_files.records(f"bike/BIKE_L{n}.kat"))
    forgeries = list(vector_files.records(f"bike/BIKE_L{n}_reject.kat"))
    assert records
    assert forgeries
    for record in records:
        assert entry(n, bytes.fromhex(record["seed"])).items() <= record.items()
    for record in forgeries:
        shared = bike.decaps(bytes.fromhex(record["ct"]), bytes.fromhex(records[0]["sk"]), level=n)
        assert shared == bytes.fromhex(record["ss"])


@each_level
def test_every_call_of_bike_equals_the_model(n, level):
    rng, p = random.Random(n), bike_model.LEVELS[n]
    z, drawn = rng.randbytes(96), rng.randbytes(96)
    key = model.key_from(p, z)
    public, secret = bike.keygen(level=n, rng=giving(z[:64]))
    compact = model.compact_key(p, key)
    assert (public, secret) == (model.public_key(p, key), bike_model.secret_key(p, key))
    assert bike.keygen(level=n, compact=True, rng=giving(z[:64])) == (public, compact)
    assert bike.compact_key(secret, level=n) == compact
    assert bike.expand_key(compact, level=n) == secret
    sent, shared = bike.encaps(public, level=n, rng=giving(drawn[:64]))
    assert (sent, shared) == bike_model.encaps(p, public, drawn)
    assert bike.decaps(sent, compact, level=n) == shared
    rejected = hashlib.sha3_384(key.sigma + flip_bit(sent, 9)).digest()[:32]
    assert bike.decaps(flip_bit(sent, 9), secret, level=n) == rejected

    both = bike.hybrid_keygen(level=n, rng=giving(z))
    assert both == bike_model.hybrid_keygen(p, z)
    carried, shared = bike.hybrid_encaps(both[0], level=n, rng=giving(drawn))
    assert (carried, shared) == bike_model.hybrid_encaps(p, both[0], drawn)
    assert bike.hybrid_decaps(carried, both[1], level=n) == shared
    parts = (public, secret, compact, sent, *both, carried)
    assert list(bike.lengths(level=n).values()) == [len(part) for part in parts]


# Of the public key, the McEliece ciphertext, the KEM's public key and its secret. They come from a
# second model, which was written apart from pinch.model; no outside vectors exist.
CHECK_VALUES = {
    4801: "dc3626a8272f105d 4d1c617f7cfa26a3 c432233a632bef35 8f1027ff3ea8a88188e03840b5957efa",
    9857: "2455e8ff3a7fc551 b8b2f0d87599ab1f a60501aaa8f20ceb 8251e2d39063ef46fcbbfeb34a63d4a0",
    32771: "b1a3ff87ea1edaf6 dcf2ecd02759ba5d 680be9aaf631c2b4 60794dd53b46059e2419862377e23576",
}
Z, U = bytes(range(64)), bytes(range(64, 96))


@each_size
def test_every_research_call_has_its_check_value(r, level):
    p = model.SETS[r]
    msg = p.encode(p.block(hashlib.shake_256().digest(p.len)) % 2**r)
    q, secret = mdpc.mceliece_raw_keygen(r=r, rng=giving(Z))
    word = mdpc.mceliece_raw_encrypt(msg, q, r=r, rng=giving(U))
    assert mdpc.mceliece_raw_decrypt(word, secret, r=r) == msg

    h, secret = mdpc.kem_keygen(r=r, rng=giving(Z))
    sent, shared = mdpc.kem_encaps(h, r=r, rng=giving(U + bytes(32)))
    assert mdpc.kem_decaps(sent, secret, r=r) == shared
    found = [hashlib.sha256(part).hexdigest()[:16] for part in (q, word, h)] + [shared[:16].hex()]
    assert found == CHECK_VALUES[r].split()

    public, secret = mdpc.niederreiter_raw_keygen(r=r, rng=giving(Z))
    error = mdpc.niederreiter_raw_error(r=r, rng=giving(U))
    syndrome = mdpc.niederreiter_raw_encrypt(error, public, r=r)
    assert (public, error, syndrome) == (h, p.encode(*model.error_from(p, U)), sent[:-32])
    assert mdpc.niederreiter_raw_decrypt(syndrome, secret, r=r) == error
    parts = (public, secret, msg, word, error, syndrome, sent)
    assert list(mdpc.lengths(r=r).values()) == [len(part) for part in parts]


def weights(p, z, seed):
    key = model.key_from(p, z)
    s = model.syndrome(p, key, model.error_from(p, seed))
    return [s.bit_count(), *(rest.bit_count() for _, rest in model.passes(p, key, s))]


def test_the_models_decoders_take_the_second_models_steps():
    """Any working decoder finds the same error, so only the syndrome's weights pin one down."""
    assert weights(model.SETS[4801], Z, U)[:4] == [1898, 1462, 552, 0]
    assert weights(model.SETS[9857], Z, U)[:5] == [4252, 3983, 3631, 2369, 0]
    assert weights(model.SETS[32771], Z, U)[:5] == [14640, 13261, 11124, 536, 0]
    drbg = Drbg(Drbg(bytes(range(48)))(48))
    z, m = drbg(64), drbg(64)[:32]
    assert [weights(p, z, m)[:6] for p in bike_model.LEVELS.values()] == [
        [4804, 4281, 4281, 3306, 0, 0],
        [9943, 8809, 8809, 8057, 497, 0],
        [17010, 15184, 15184, 13278, 0, 0],
    ]


def test_raw_mceliece_shows_the_message():
    msg = b"attack at dawn ".ljust(601, b"\0")
    word = mdpc.mceliece_raw_encrypt(msg, mdpc.mceliece_raw_keygen()[0])
    assert (
        int.from_bytes(bytes(a ^ b for a, b in zip(msg, word, strict=False)), "big").bit_count()
        <= 84
    )


def test_a_hybrid_key_serves_once_even_among_threads():
    public, secret = bike.hybrid_keygen()
    sent, shared = bike.hybrid_encaps(public)
    with ThreadPoolExecutor(4) as pool:
        tries = [pool.submit(bike.hybrid_decaps, sent, secret) for _ in range(4)]
    assert [t.result() for t in tries if not t.exception()] == [shared]
    assert sum("is wiped" in str(t.exception()) for t in tries) == 3
    assert not any(secret)


@pytest.mark.parametrize("bit", [0, 8 * 1541, 8 * 1573], ids=["c0", "c1", "X25519"])
def test_each_part_of_a_hybrid_ciphertext_changes_the_secret(bit):
    public, secret = bike.hybrid_keygen()
    sent, shared = bike.hybrid_encaps(public)
    assert bike.hybrid_decaps(flip_bit(sent, bit), secret) != shared
    assert not any(secret)


def test_a_refused_hybrid_call_keeps_the_key():
    public, secret = bike.hybrid_keygen()
    sent, shared = bike.hybrid_encaps(public)
    for spoiled in (sent[:-1], flip_bit(sent, 12323), sent[:-32] + bytes(32)):
        with pytest.raises((pinch.ArgumentError, pinch.PublicKeyError)):
            bike.hybrid_decaps(spoiled, secret)
    with pytest.raises(TypeError, match="secret_key must be a writable buffer"):
        bike.hybrid_decaps(sent, bytes(secret))
    out = bytearray(32)
    bike.hybrid_decaps(sent, secret, out=out)
    assert out == shared


def test_bad_input_is_refused_with_its_cause():
    public, secret = bike.keygen()
    sent, _ = bike.encaps(public)
    other_public, other_secret = mdpc.niederreiter_raw_keygen()
    for call, cause in (
        (lambda: bike.keygen(level=2), "level must be 1, 3 or 5, got 2"),
        (lambda: mdpc.kem_keygen(r=4800), "r must be 4801, 9857 or 32771, got 4800"),
        (lambda: bike.encaps(public, level=3), "public_key must be 3083 bytes, got 1541"),
        (lambda: bike.decaps(sent + b"\n", secret), "ciphertext must be 1573 bytes, got 1574"),
        (lambda: bike.decaps(sent, public), "must be 5223 bytes, or 320 if compact, got 1541"),
        (lambda: bike.encaps(flip_bit(public, 12323)), "unused bit"),
        (lambda: bike.decaps(flip_bit(sent, 12327), secret), "unused bit"),
        (lambda: bike.decaps(sent, flip_bit(secret, 14)), "outside its block"),
        (lambda: bike.decaps(sent, bytes(len(secret))), "is wiped"),
        (lambda: bike.decaps(sent, mdpc.kem_keygen(r=9857)[1]), "another format"),
        (lambda: mdpc.mceliece_raw_decrypt(bytes(1202), other_secret), "another format"),
        (lambda: mdpc.niederreiter_raw_encrypt(bytes(1202), other_public), "weight"),
    ):
        with pytest.raises(pinch.ArgumentError, match=cause):
            call()
    with pytest.raises(pinch.DecodingError):
        mdpc.niederreiter_raw_decrypt(b"\x55" * 600 + b"\0", other_secret)


def test_a_failing_source_fails_the_call():
    for call, arguments in (
        *((keygen, ()) for keygen in (bike.keygen, bike.hybrid_keygen, mdpc.kem_keygen)),
        (bike.encaps, (bytes(1541),)),
        (bike.hybrid_encaps, (bytes(1573),)),
        (mdpc.mceliece_raw_encrypt, (bytes(601), bytes(601))),
        (mdpc.niederreiter_raw_error, ()),
    ):
        with pytest.raises(pinch.RandomError):
            call(*arguments, rng=lambda _: b"short")
