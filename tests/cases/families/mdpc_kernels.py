"""The kernels of the QC-MDPC schemes at every size, and their decoder."""

from pinch.model import bike, mdpc
from tests.cases.case import Case, Effort
from tests.cases.families.mdpc import L1, PRIMITIVES, PROFILES, SMALL

__all__ = ["PRIMITIVES", "PROFILES"]


def numbers(*values):
    return b"".join(value.to_bytes(4, "little") for value in values)


def case(name, p, inputs, output):
    return Case(f"mdpc_{name}", (p.r.to_bytes(2, "little"), *inputs), (output,), effort=Effort.ONCE)


def awkward_exponents(rng, count, r, blocks=1):
    """With both ends of each block, and the edges of limbs and vectors."""
    edges = {0, 1, 31, 32, 63, 64, 255, 256, 511, 512, 4095, 4096, r // 64 * 64, r - 33, r - 1}
    chosen = {edge + r * block for edge in edges for block in range(blocks)}
    while len(chosen) < count:
        chosen.add(rng.randrange(blocks * r))
    return rng.sample(sorted(chosen), count)


def product(p, a, b):
    expected = mdpc.multiply(p.r, a, mdpc.exponents_of(b))
    return case("multiply", p, (p.encode(a), p.encode(b)), p.encode(expected))


def power(p, a, k):
    factor = pow(2, k, p.r)
    expected = mdpc.dense(i * factor % p.r for i in mdpc.exponents_of(a))
    return case("power", p, (p.encode(a), numbers(k, pow(2, -k, p.r))), p.encode(expected))


def sparse_product(p, a, exponents, first):
    inside = [n - first for n in exponents if 0 <= n - first < p.r]
    expected = p.encode(mdpc.dense(inside), a ^ mdpc.multiply(p.r, a, inside))
    return case("add_product", p, (p.encode(a), numbers(*exponents), numbers(first)), expected)


def count(p, s, exponents, threshold, *, near=True):
    counted = mdpc.counts(p.r, s, exponents)
    marks = [mdpc.at_least(counted, threshold - margin) for margin in (0, 3)[: 1 + near]]
    return case(
        "count", p, (p.encode(s), numbers(*exponents), bytes([threshold])), p.encode(*marks)
    )


def distinct(p, rng, length, spread):
    """Candidates from a narrow range collide with each other, and with their replacements."""
    candidates = [i + rng.randrange(spread) for i in range(length)]
    chosen = list(candidates)
    for i in reversed(range(length)):
        chosen[i] = i if chosen[i] in chosen[i + 1 :] else chosen[i]
    return case("distinct", p, (numbers(*candidates),), numbers(*chosen))


def decoding(p, rng, weight):
    key = mdpc.key_from(p, rng.randbytes(64))
    error = divmod(mdpc.dense(rng.sample(range(2 * p.r), weight)), 1 << p.r)
    s = mdpc.syndrome(p, key, error)
    e, rest = mdpc.decode(p, key, s)
    return case("decode", p, (p.encode(s), mdpc.compact_key(p, key)), p.encode(*e, rest))


def each_kernel(p, rng):
    a, exponents = rng.getrandbits(p.r) | 1 << p.r - 1, awkward_exponents(rng, p.d, p.r)
    yield product(p, a, rng.getrandbits(p.r) | 1 << p.r - 1)
    yield power(p, a, 1)
    yield power(p, a, p.r // 2 - 1)
    yield power(p, a, rng.randrange(20, 1000))
    yield sparse_product(p, a, exponents, 0)
    yield sparse_product(p, a, awkward_exponents(rng, p.t, p.r, 2), p.r)
    yield count(p, a, exponents, p.d // 2 + 2)
    yield distinct(p, rng, p.t, 40)


def extremes(p, rng):
    ones, a = (1 << p.r) - 1, rng.getrandbits(p.r)
    exponents = awkward_exponents(rng, p.d, p.r)
    nearly_full = ones ^ a & rng.getrandbits(p.r) & rng.getrandbits(p.r) & rng.getrandbits(p.r)
    yield product(p, ones, ones)
    yield from (power(p, a, k) for k in (2, 3, 4, 6, 9, 12, 18))
    yield sparse_product(p, ones, awkward_exponents(rng, p.t, p.r, 2), 0)
    yield sparse_product(p, a, [p.r - 1] * p.d, 0)  # a key may repeat an exponent
    yield from (count(p, nearly_full, exponents, p.d + more) for more in (0, 3, 4))
    yield count(p, nearly_full ^ ones, exponents, 4, near=False)
    yield from (distinct(p, rng, p.d, spread) for spread in (2, p.r - p.d))


def edges(rng):
    """Counts that need the eighth plane."""
    p = bike.LEVELS[5]
    nearly_full = (1 << p.r) - 1 ^ rng.getrandbits(p.r) & mdpc.dense(range(0, p.r, 8))
    yield count(p, nearly_full, awkward_exponents(rng, p.d, p.r), 130)


def taint(rng):
    return each_kernel(SMALL, rng)


def model(rng):
    for p in (*mdpc.SETS.values(), *bike.LEVELS.values()):
        yield from each_kernel(p, rng)
    for p in (SMALL, L1):
        yield from extremes(p, rng)
        yield decoding(p, rng, p.t * 5 // 4)  # too heavy to decode, so that every pass shows
