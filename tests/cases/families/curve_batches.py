"""X25519 and Ed25519 verification in batches, whose verdicts are those of the single calls."""

from itertools import product

from pinch.model import ed25519, x25519
from pinch.model.ed25519 import B, L, P
from tests.cases.case import Status
from tests.cases.curve25519_arithmetic import encode, once
from tests.cases.families import curve25519 as plain
from tests.cases.inputs import awkward, flip_bit

PRIMITIVES = plain.PRIMITIVES
PROFILES = plain.PROFILES

MSG_LEN = 8  # as plain.craft() makes them


def agreements(pairs, answer=x25519.x25519):
    shared = [answer(secret, peer) for secret, peer in pairs]
    verdicts = bytes(Status.OK if any(each) else Status.PUBLIC_KEY for each in shared)
    inputs = tuple(b"".join(pair[i] for pair in pairs) for i in range(2))
    return once("x25519_many", inputs, (b"".join(shared), verdicts))


def verification(items):
    """An item is a signature, a message, a key and the status."""
    inputs = tuple(b"".join(item[i] for item in items) for i in range(3))
    return once("ed25519_verify_many", inputs, (bytes(item[3] for item in items),))


def signed(rng, count, parts=()):
    """Valid items under distinct keys. The first get these small-order parts in A and R."""
    a, r = rng.randrange(L), rng.randrange(L)
    a_point, r_point, parts = a * B, r * B, list(parts)
    for n in range(count):
        a_part, r_part = parts[n] if n < len(parts) else (ed25519.NEUTRAL,) * 2
        public, commitment = (a_point + a_part).encode(), (r_point + r_part).encode()
        yield (*plain.craft(rng, a + n, public, r + n, commitment), Status.OK)
        a_point, r_point = a_point + B, r_point + B


def with_s_moved(item, by):
    s = (int.from_bytes(item[0][32:], "little") + by) % L
    return item[0][:32] + encode(s), item[1], item[2], Status.SIGNATURE


def cancelling(rng, count):
    """S + d and S - d leave the plain sum of the equations as it was."""
    items, d = list(signed(rng, count)), rng.randrange(1, L)
    items[1], items[-1] = with_s_moved(items[1], d), with_s_moved(items[-1], -d)
    return items


def refused(rng):
    """By rules 1 to 3. With a small-order point the equation itself holds."""
    secret = rng.randrange(1, L)
    honest = (secret * B).encode()
    for bad in (
        *(point.encode() for point in plain.small_order_points()),
        encode(P + 3),
        encode(2),
    ):
        yield *plain.craft(rng, 0, bad, secret, honest), Status.PUBLIC_KEY
        yield *plain.craft(rng, secret, honest, 0, bad), Status.SIGNATURE
    sig, msg, public = plain.craft(rng, secret, honest, secret, honest)
    yield sig[:32] + encode(int.from_bytes(sig[32:], "little") + L), msg, public, Status.SIGNATURE


def by_the_rule(rng):
    """The single call's cases of the acceptance rule, as items."""
    for case in (*plain.refused_encoding_cases(rng), *plain.mixed_order_cases(rng)):
        if case.name == "ed25519_verify" and len(case.inputs[1]) == MSG_LEN:
            yield *case.inputs, case.status


def model(rng):
    for count in (0, 1, 2, 3, 8, 11, 35):
        pairs = [(awkward(rng, 32), awkward(rng, 32)) for _ in range(count)]
        for at in rng.sample(range(count), count // 4):
            pairs[at] = pairs[at][0], encode(rng.choice((0, 1, P - 1, P, P + 1)))
        yield agreements(pairs)
    mixed = list(signed(rng, 130, product(plain.small_order_points(), repeat=2)))
    for count in (0, 1, 3, 8, 9, 31, 32, 64, 65, 130):
        yield verification(mixed[:count])
    yield from (verification(cancelling(rng, count)) for count in (4, 9, 64))
    yield verification([*mixed[:3], with_s_moved(mixed[3], 1), *mixed[4:40]])  # one that is apart
    forged = [(s, flip_bit(m, 0), a, Status.SIGNATURE) for s, m, a, _ in mixed[:30]]
    bad = list(refused(rng))
    for items in (
        forged,
        bad,
        bad + mixed[:40],
        forged[:1] + mixed[1:64],
        bad + forged + mixed[:20],
    ):
        yield verification(rng.sample(items, len(items)))
    yield verification(list(by_the_rule(rng)))
    for at in range(0, len(bad), 3):  # as many as the smallest machines hold
        yield verification([mixed[at], *bad[at : at + 3]])


def peers(rng):
    pairs = [(rng.randbytes(32), rng.randbytes(32)) for _ in range(100)]
    yield agreements(pairs, plain.sodium_x25519)


def taint(rng):
    yield agreements([(rng.randbytes(32), peer) for peer in (encode(9), bytes(32), encode(10))])
    yield verification(list(signed(rng, 2)))
