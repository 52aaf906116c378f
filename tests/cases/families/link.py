"""The link. An enrolment's *names* are its device (4 bytes), suite, salt (16) and end."""

import struct
from dataclasses import replace

from pinch.model import link, modes, x25519
from pinch.model.link import DEVICE, GATEWAY, NARROW, Enrolment, Suite, Window
from pinch.model.salsa20 import xsalsa20_xor
from tests.cases.case import Case, Effort, Status, number
from tests.cases.families.poly1305 import ending_at
from tests.cases.inputs import awkward, flip_bit
from tests.cases.peers import sodium_bytes

PRIMITIVES = ()
PROFILES = ("portable", "avx2", "avx512", "ifma")

STREAMS = (Suite.XSALSA20POLY1305, Suite.CHACHA20POLY1305)
LAST = 2**48 - 1
COUNTERS = (0, 8191, 8192, 2**32 - 1, 2**32, LAST)


def names(enrolment, end=DEVICE):
    return struct.pack(">IB16sB", enrolment.device, enrolment.suite, enrolment.salt, end)


def enrolled(rng, suite):
    return Enrolment(rng.getrandbits(32), suite, rng.randbytes(16))


def enrolling(rng):
    e, secret = enrolled(rng, rng.choice(list(Suite))), awkward(rng, rng.choice((16, 32, 70)))
    unknown, blank = replace(e, suite=9), bytes(64)
    yield Case("link_enrol", (names(e), e.salt), (e.salt,))
    yield Case("link_enrol", (names(e), e.salt[:15]), (e.salt,), Status.RANDOM)
    yield Case("link_enrol", (names(unknown), e.salt), (e.salt,), Status.SUITE)
    yield Case("link_derive", (names(e), secret), (b"".join(e.derive(secret)),))
    yield Case("link_derive", (names(e), secret[:15]), (blank,), Status.ARGUMENT)
    yield Case("link_derive", (names(unknown), secret), (blank,), Status.SUITE)
    fresh = e.slots(DEVICE, 0, Window())
    for before in (bytes(96), b"\xff" * 96, e.slots(GATEWAY, 7, Window())):
        yield Case("link_provision", (names(e), before), (fresh,))
    yield Case("link_provision", (names(e), bytes(72) + fresh[72:]), (fresh,), Status.STATE)
    later = bytes(72) + e.slot(DEVICE, 3, Window(), version=2)
    yield Case("link_provision", (names(e), later), (fresh,), Status.VERSION)


def agreeing(rng):
    e, a, b = enrolled(rng, Suite.AES128_CCM), rng.randbytes(32), rng.randbytes(32)
    keys = b"".join(e.derive_x25519(DEVICE, a, x25519.public_key(b)))
    for end, secret, peer, status in (
        (DEVICE, a, x25519.public_key(b), Status.OK),
        (GATEWAY, b, flip_bit(x25519.public_key(a), 255), Status.OK),
        (GATEWAY, b, bytes(32), Status.PUBLIC_KEY),
        (2, b, a, Status.ARGUMENT),
    ):
        yield Case("link_x25519", (names(e, end), secret, peer), (keys,), status, Effort.ONCE)


def agreeing_with_many(rng, count):
    secret, fleet = (
        rng.randbytes(32),
        [enrolled(rng, rng.choice(list(Suite))) for _ in range(count)],
    )
    publics, verdicts = [rng.randbytes(32) for _ in fleet], [Status.OK] * count
    if count > 2:
        publics[1], verdicts[1] = (1).to_bytes(32, "little"), Status.PUBLIC_KEY
        fleet[-1], verdicts[-1] = replace(fleet[-1], suite=0), Status.SUITE
    keys = b"".join(
        bytes(64) if bad else b"".join(e.derive_x25519(GATEWAY, secret, public))
        for e, public, bad in zip(fleet, publics, verdicts, strict=True)
    )
    inputs = (b"".join(map(names, fleet)), secret, b"".join(publics))
    return Case("link_x25519_many", inputs, (keys, bytes(verdicts)), effort=Effort.ONCE)


def exchange(rng, suite, length, counter, seal=link.seal):
    """A frame sealed at one end and opened at the other."""
    e, keys, msg = enrolled(rng, suite), rng.randbytes(64), awkward(rng, length)
    end, reserve = rng.choice((DEVICE, GATEWAY)), rng.choice((1, 100, 2**32 - 1))
    frame = seal(suite, e.device, counter, keys[32 * end :][:32], msg)
    before, after = (e.slots(end, n, Window()) for n in (counter, min(counter + reserve, LAST + 1)))
    yield Case("link_seal", (msg, names(e, end), keys, before, number(reserve)), (frame, after))
    window = Window(max(0, min(LAST, counter + rng.randrange(-70, 64))), rng.getrandbits(64))
    window = window if window.is_fresh(counter) else Window()
    before, after = (e.slots(1 - end, 5, w) for w in (window, window.accept(counter)))
    yield Case("link_open", (frame, names(e, 1 - end), keys, before), (msg, after))
    forged = flip_bit(frame, rng.randrange(96, 8 * len(frame)))
    yield Case("link_open", (forged, names(e, 1 - end), keys, before), (msg, after), Status.AUTH)


def refusals(rng, suite):
    e, keys, msg = enrolled(rng, suite), rng.randbytes(64), rng.randbytes(5)
    frame, slots = link.seal(suite, e.device, 70, keys[:32], msg), e.slots(GATEWAY, 0, Window())
    too_long = bytes(257 if suite in NARROW else 16385)
    for given, stored, status in (
        (frame[:11], slots, Status.TRUNCATED),
        (frame[: link.overhead_len(suite) - 1], slots, Status.TRUNCATED),
        (flip_bit(frame, 1), slots, Status.VERSION),
        (flip_bit(frame, 8), slots, Status.SUITE),
        (flip_bit(frame, 40), slots, Status.DEVICE),
        (flip_bit(frame, 88), slots, Status.AUTH),
        (link.seal(suite, e.device, 70, keys[32:], msg), slots, Status.AUTH),  # sent back
        (frame[: link.overhead_len(suite)] + too_long, slots, Status.LIMIT),
        (frame, e.slots(GATEWAY, 0, Window(71, 1)), Status.REPLAY),
        (frame, e.slots(GATEWAY, 0, Window(134, 1 << 63)), Status.REPLAY),
        (frame, e.slots(GATEWAY, 0, Window(135, 1)), Status.REPLAY),
    ):
        yield Case("link_open", (given, names(e, GATEWAY), keys, stored), (msg, slots), status)
    good = e.slots(DEVICE, 9, Window())
    for given, stored, status in (
        (too_long, good, Status.LIMIT),
        (msg, e.slots(DEVICE, LAST + 1, Window()), Status.LIMIT),
        (msg, bytes(96), Status.STORAGE),
        (msg, b"\xff" * 96, Status.STORAGE),
        (msg, slots, Status.STORAGE),
        (msg, replace(e, salt=bytes(16)).slots(DEVICE, 9, Window()), Status.STORAGE),
        (msg, flip_bit(flip_bit(good, 90), 280), Status.STORAGE),
        (msg, e.slot(DEVICE, 0, Window(99), version=2) + good[24:], Status.VERSION),
    ):
        yield Case("link_seal", (given, names(e), keys, stored, number(1)), (frame, good), status)
    yield Case("link_peek", (frame,), (frame[1:12] + bytes([link.overhead_len(suite)]),))
    yield Case("link_peek", (frame[:11],), (bytes(12),), Status.TRUNCATED)


def batch(rng, suites, lengths, devices, faults=0.3, seal=link.seal, nexts=(0, 8180, 2**40)):
    """A job is its peer's index and its frame's length (2 bytes each), and the frame."""
    fleet = [enrolled(rng, rng.choice(suites)) for _ in range(devices)]
    keys = [awkward(rng, 32) for _ in fleet]
    windows = [Window(rng.choice(nexts), rng.getrandbits(64)) for _ in fleet]

    def peers_now():
        rows = zip(fleet, windows, strict=True)
        return b"".join(struct.pack(">IB2Q", e.device, e.suite, w.next, w.seen) for e, w in rows)

    before, jobs, msgs, verdicts = peers_now(), b"", b"", []
    for length in lengths:
        index, msg = rng.randrange(devices), awkward(rng, length)
        e, window = fleet[index], windows[index]
        fault = rng.randrange(7) if rng.random() < faults else None
        counter = max(0, window.next + (rng.randrange(-70, 0) if fault == 0 else rng.randrange(9)))
        counter = max(0, window.next - 1) if fault == 1 else counter
        frame = seal(e.suite, e.device, counter, keys[index], msg)
        verdict = Status.OK if window.is_fresh(counter) else Status.REPLAY
        if fault == 2:
            frame, verdict = flip_bit(frame, rng.randrange(96, 8 * len(frame))), Status.AUTH
        elif fault == 3:
            index, verdict = 0xFFFF, Status.DEVICE
        elif fault == 4:
            frame, verdict = flip_bit(frame, 8), Status.SUITE
        elif fault == 5:
            frame, verdict = frame[: rng.randrange(20)], Status.TRUNCATED
        if verdict == Status.OK:
            windows[index] = window.accept(counter)
            msgs += msg
        jobs += struct.pack(">2H", index, len(frame)) + frame
        verdicts.append(verdict)
    return Case(
        "link_open_many", (jobs, before, b"".join(keys)), (msgs, bytes(verdicts), peers_now())
    )


def batch_ending_at(rng, sums):
    """Boxes, enough for lanes, after which Poly1305's accumulator has these values."""
    e, key = enrolled(rng, Suite.XSALSA20POLY1305), rng.randbytes(32)
    jobs, msgs = b"", b""
    for counter, h in enumerate(sums):
        stream = xsalsa20_xor(bytes(64), link.header(e.suite, e.device, counter) + bytes(12), key)
        msg = modes.xor(ending_at(rng, h, 2, stream[:32]), stream[32:])
        frame = link.seal(e.suite, e.device, counter, key, msg)
        jobs, msgs = jobs + struct.pack(">2H", 0, len(frame)) + frame, msgs + msg
    before, after = (struct.pack(">IB2Q", e.device, e.suite, n, 2**n - 1) for n in (0, len(sums)))
    return Case("link_open_many", (jobs, before, key), (msgs, bytes(len(sums)), after))


def edges(rng):
    e, keys = enrolled(rng, Suite.CHACHA20POLY1305), rng.randbytes(64)
    frame, slots = link.seal(e.suite, e.device, 0, keys[:32], b""), e.slots(DEVICE, 0, Window())
    for bit in (167, 184):  # the ends of the checksum, in both of the counter's slots
        inputs = (b"", names(e), keys, flip_bit(flip_bit(slots, bit), bit + 192), number(1))
        yield Case("link_seal", inputs, (frame, slots), Status.STORAGE, Effort.ONCE)
    # A window that moves by one, with a bit in each half that crosses or leaves.
    window = Window(7, 2**63 | 2**31 | 1)
    before, after = (e.slots(GATEWAY, 0, w) for w in (window, window.accept(7)))
    frame = link.seal(e.suite, e.device, 7, keys[:32], b"")
    yield Case("link_open", (frame, names(e, GATEWAY), keys, before), (b"", after))
    yield Case("link_open", (frame, names(e, GATEWAY), keys, after), (b"", after), Status.REPLAY)
    yield batch(rng, [Suite.PRESENT128_EAX], [1] * 3, 3, faults=0, nexts=(LAST - 99,))
    yield batch_ending_at(rng, (0, 4, 5, -1))


def model(rng):
    yield from enrolling(rng)
    yield from agreeing(rng)
    yield from (agreeing_with_many(rng, count) for count in (0, 1, 3, 19))
    for suite in Suite:
        for counter, length in zip(COUNTERS, rng.sample((0, 1, 16, 33, 100, 256), 6), strict=True):
            yield from exchange(rng, suite, length, counter)
        yield batch(rng, [suite], rng.choices(range(40), k=20), 9)
    for suite in (Suite.CHACHA20POLY1305, Suite.PICCOLO128_EAX):
        yield from refusals(rng, suite)
    for suite in STREAMS:
        yield batch(rng, [suite], rng.sample(range(130), 130), 40, faults=0.1)
        yield batch(rng, [suite], [0] * 5, 5, faults=0)
        yield batch(rng, [suite], [255, 256, 257, 0, 300, 256, 31], 2, faults=0)
    yield batch(rng, list(Suite), [], 1)
    yield batch(rng, list(Suite), [3, 0, 17, 8], 3)
    yield batch(rng, [*STREAMS * 9, *Suite], rng.choices(range(34), k=530), 60)


def sodium_seal(suite, device, counter, key, msg):
    nonce, n = link.header(suite, device, counter), len(msg)
    if suite == Suite.XSALSA20POLY1305:
        box = sodium_bytes("crypto_secretbox_easy", n + 16, msg, n, nonce + bytes(12), key)
        return nonce + box[16:] + box[:16]
    call = "crypto_aead_chacha20poly1305_ietf_encrypt"
    return nonce + sodium_bytes(call, n + 16, None, msg, n, None, 0, None, nonce, key)


def peers(rng):
    for suite in STREAMS:
        yield from exchange(rng, suite, 16384, 1, sodium_seal)
        yield batch(rng, [suite], rng.choices(range(270), k=1100), 300, 0.05, sodium_seal)


def taint(rng):
    chosen = [*enrolling(rng), next(agreeing(rng)), agreeing_with_many(rng, 3)]
    for suite in Suite:
        chosen += exchange(rng, suite, 21, 8192)
        chosen.append(batch(rng, [suite], [19, 0, 5, 16, 9], 2, faults=0))
    chosen += (batch(rng, [suite], rng.choices(range(70), k=20), 4) for suite in STREAMS)
    return [replace(case, effort=Effort.ONCE) for case in chosen]
