"""Cases for the block ciphers' batches, with a different random key and data in every lane."""

from dataclasses import dataclass

from pinch.model import modes
from tests.cases.case import Effort, Status
from tests.cases.inputs import around, flip_any_bit, flip_bit


@dataclass(frozen=True)
class Job:
    inputs: tuple[bytes, bytes, bytes, bytes]  # data, key, IV or nonce, lengths
    outputs: tuple[bytes, ...]


def lengths(*values):
    return b"".join(value.to_bytes(4, "little") for value in values)


def joined(jobs, output_count):
    inputs = tuple(b"".join(job.inputs[i] for job in jobs) for i in range(4))
    return inputs, tuple(b"".join(job.outputs[i] for job in jobs) for i in range(output_count))


def ctr_job(rng, c, length):
    key, data = rng.randbytes(c.key_len), rng.randbytes(length)
    ones = rng.choice((0, 0, 1, 4, c.block_len - 1))  # so that some counters carry
    counter = b"\x7f" + rng.randbytes(c.block_len - 1 - ones) + b"\xff" * ones
    after = modes.add(counter, -(-length // c.block_len))
    return Job(
        (data, key, counter, lengths(length)), (modes.ctr(c.under(key), counter, data), after)
    )


def cbc_job(rng, c, length):
    key, iv = rng.randbytes(c.key_len), rng.randbytes(c.block_len)
    data = rng.randbytes(-(-length // c.block_len) * c.block_len)
    cipher = modes.cbc_encrypt(c.under(key), iv, data)
    return Job((data, key, iv, lengths(len(data))), (cipher, (iv + cipher)[-c.block_len :]))


def cmac_job(rng, c, length):
    key, msg = rng.randbytes(c.key_len), rng.randbytes(length)
    return Job((msg, key, b"", lengths(length)), (modes.cmac(c.under(key), c.block_len, msg),))


def eax_job(rng, c, length):
    key, msg = rng.randbytes(c.key_len), rng.randbytes(length)
    nonce, ad = (rng.randbytes(rng.choice((0, 0, 8, 12, 16))) for _ in range(2))
    sealed = modes.eax_seal(c.under(key), c.block_len, msg, ad, nonce)
    verdict = rng.choice([Status.OK] * 6 + [Status.AUTH, Status.TRUNCATED])
    if verdict == Status.AUTH:
        sealed = flip_any_bit(rng, sealed)
    elif verdict == Status.TRUNCATED:
        sealed = sealed[: rng.randrange(c.block_len)]
    after = msg + sealed[length:] if verdict == Status.OK else sealed
    inputs = (sealed, key, nonce + ad, lengths(len(sealed), len(nonce), len(ad)))
    return Job(inputs, (after, bytes([verdict])))


CALLS = {
    "ctr_many": ctr_job,
    "cbc_encrypt_many": cbc_job,
    "cmac_many": cmac_job,
    "eax_open_many": eax_job,
}


def each_cases(rng, c, counts):
    keys, data = (rng.randbytes(max(counts) * n) for n in (c.key_len, c.block_len))
    pairs = zip(modes.split(keys, c.key_len), modes.split(data, c.block_len), strict=True)
    cipher = b"".join(c.model.encrypt(*pair) for pair in pairs)
    for count in counts:
        inputs = (data[: count * c.block_len], keys[: count * c.key_len])
        yield from c.everywhere("encrypt_each", inputs, (cipher[: count * c.block_len],))


def many_cases(rng, c, counts, distinct):
    """The model is slow, so batches draw on `distinct` jobs, of which a few are long."""
    for call, make in CALLS.items():
        sizes = [rng.randrange(3 * c.block_len + 1) for _ in range(distinct)]
        short = [make(rng, c, n) for n in sizes]
        long = [make(rng, c, blocks * c.block_len - 3) for blocks in (8, 9, 17, 33, 40, 75)]
        batches = [rng.choices(short, k=count) for count in counts]
        batches.append(rng.choices(short + long, k=max(counts)))  # lanes are refilled
        batches.append([*long, *short, *long])  # the long jobs finish alone
        batches.append(rng.choices(long[:3], k=c.widest + 5))  # tiles are full
        for jobs in batches:
            yield from c.everywhere(call, *joined(jobs, len(short[0].outputs)), Effort.ONCE)
        yield c.case(call, *joined(short + long, len(short[0].outputs)))


def forged_tag_cases(rng, c):
    """Each job has another byte of its tag changed."""
    key, nonce = rng.randbytes(c.key_len), rng.randbytes(8)
    tag = modes.eax_seal(c.under(key), c.block_len, b"", b"", nonce)
    forged = [flip_bit(tag, 8 * at + at % 8) for at in range(c.block_len)]
    sizes, verdict = lengths(c.block_len, len(nonce), 0), bytes([Status.AUTH])
    jobs = [Job((sealed, key, nonce, sizes), (sealed, verdict)) for sealed in forged]
    yield from c.everywhere("eax_open_many", *joined(jobs, 2), Effort.ONCE)


def refusal_cases(rng, c):
    """One bad job among good ones stops them all."""
    key, block = bytes(c.key_len), bytes(c.block_len)
    for call, bad, status in (
        ("ctr_many", (b"x", key, b"\xff" * c.block_len, lengths(1)), Status.LIMIT),
        ("cbc_encrypt_many", (b"x", key, block, lengths(1)), Status.PARTIAL_BLOCK),
    ):
        jobs = [*(CALLS[call](rng, c, 20) for _ in range(3)), Job(bad, (b"x", block))]
        yield c.case(call, *joined(jobs, 2), status)


def model_cases(rng, c):
    yield from each_cases(rng, c, c.counts)
    lanes = around(*(n for n in (8, 16, 32, 64, 128, 256, 512) if n <= c.widest))
    yield from many_cases(rng, c, (0, 1, 2, 3, *lanes, 2 * c.widest + 70), distinct=61)
    yield from refusal_cases(rng, c)
    yield from forged_tag_cases(rng, c)


def taint_cases(rng, c):
    yield from each_cases(rng, c, (1, 3, c.widest + 70))
    for call, make in CALLS.items():
        jobs = [make(rng, c, n) for n in (0, 5, 16, 16, 24, 31)]
        for batch in (jobs[3:], [*jobs * 20, make(rng, c, 20 * c.block_len)]):
            yield from c.everywhere(call, *joined(batch, len(jobs[0].outputs)), Effort.ONCE)
