"""Seeded changes to sample inputs. The same seed gives the same inputs on every machine."""

import os

SECONDS = int(os.environ.get("PINCH_FUZZ_SECONDS", "60"))  # for each coverage-guided fuzzer

_BYTES = b"\x00\x01\x7f\x80\x81\xfe\xff \t\r\n#-=,01"


def _span(rng, data):
    start = rng.randint(0, len(data))
    return start, min(len(data), start + rng.choice((1, 1, 2, 4, 16, 70)))


def _alter(rng, data):
    """Keeps the length."""
    at, kind = rng.randrange(len(data)), rng.randrange(5)
    if kind == 0:
        data[at] ^= 1 << rng.randrange(8)
    elif kind == 1:
        data[at] = (data[at] + rng.choice((-4, -2, -1, 1, 2, 4))) % 256
    elif kind == 2:
        data[at] = rng.choice((rng.choice(_BYTES), rng.choice(data), rng.randrange(256)))
    else:
        width = min(len(data) - at, rng.choice((2, 4, 8, 16, 32)))
        data[at : at + width] = (
            rng.randbytes(width) if kind == 3 else rng.choice((b"\0", b"\xff")) * width
        )


def _resize(rng, data, samples, words):
    (start, end), kind = _span(rng, data), rng.randrange(7)
    if kind == 0:
        del data[start:end]
    elif kind == 1:
        del data[start:]
    elif kind == 2:
        data[start:start] = data[start:end] * rng.choice((1, 1, 3, 40))
    elif kind == 3:
        other = rng.choice(samples)
        data[start : rng.choice((start, end))] = other[slice(*_span(rng, other))]
    elif kind == 4:
        lines = data.splitlines(keepends=True) or [b""]
        at = rng.randrange(len(lines))
        lines[at : at + rng.randrange(2)] = rng.choices(lines, k=rng.randrange(2))
        data[:] = b"".join(lines)
    else:
        start = rng.choice((start, start, max(0, data.find(b"\n", start)), len(data)))
        word = rng.choice(words) if words and kind == 5 else bytes([rng.choice(_BYTES)])
        data[start : start + rng.randrange(2)] = word


def altered(rng, sample):
    """With a few bytes changed, and none moved."""
    data = bytearray(sample)
    for _ in range(rng.choice((1, 1, 1, 2, 4, 12)) if data else 0):
        _alter(rng, data)
    return bytes(data)


def mutants(rng, samples, count, words=()):
    """Each is a sample with a few changes, of which some put in one of the `words`."""
    for _ in range(count):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
            if data and rng.random() < 0.55:
                _alter(rng, data)
            else:
                _resize(rng, data, samples, words)
        yield bytes(data)
