"""The field, scalar and point routines inside Curve25519, against Python's integers.

Random operands almost never make a carry run far, so these are built from awkward limbs.
"""

from itertools import product

from pinch.model.ed25519 import B, L, P
from tests.cases.case import Case, Effort, Status, number
from tests.cases.inputs import around, awkward

FIELD_EDGES = [*around(0, 19, 38, P // 2, P, 2**255, 2**255 + 19, 2 * P), 2**256 - 2, 2**256 - 1]
SCALAR_EDGES = around(0, 2**64, 2**126, 2**127, 2**128, L >> 127, L // 2, 2**252, L)


def encode(value, length=32):
    return value.to_bytes(length, "little")


def awkward_integer(rng, length=32):
    return int.from_bytes(awkward(rng, length), "little")


def once(name, inputs, outputs=(), status=Status.OK):
    return Case(name, inputs, outputs, status, Effort.ONCE)


def operand(value, limbs=None):
    """A value below 2^256 as raw limbs for both back ends. `limbs` are those of radix 2^51."""
    limbs = limbs or [value >> 51 * i & 2**51 - 1 for i in range(4)] + [value >> 204]
    return value, b"".join(map(number, limbs)) + encode(value)


def operand_of_limbs(limbs):
    return operand(sum(limb << 51 * i for i, limb in enumerate(limbs)) % (2 * P), limbs)


def heaviest_limb(weight):
    return weight * (2**51 + 2**13) - 1


def any_operand(rng, weight):
    """Awkward in one radix or the other, and of at most this weight, which is 2 or more."""
    if rng.randrange(2):
        words = (0, 1, 2**31 - 1, 2**31, 2**32 - 38, 2**32 - 19, 2**32 - 1, 2**32 - 1)
        choices = [rng.choice((*words, rng.getrandbits(32))) for _ in range(8)]
        return operand(sum(word << 32 * i for i, word in enumerate(choices)))
    top = heaviest_limb(weight)
    limbs = (0, 1, 2**51 - 19, 2**51 - 1, 2**51 - 1, 2**51, top, top)
    return operand_of_limbs([rng.choice((*limbs, rng.randint(0, top))) for _ in range(5)])


def edge_operands(weight):
    return [*map(operand, FIELD_EDGES), operand_of_limbs([heaviest_limb(weight)] * 5)]


def operands(rng, weight, count):
    return edge_operands(weight) + [any_operand(rng, weight) for _ in range(count)]


def rippling():
    """Carries and borrows that run through every limb."""
    ends = [operand(value) for value in (0, 1, 2**256 - 1)]
    for name, operation in (("add", int.__add__), ("sub", int.__sub__), ("mul", int.__mul__)):
        for (a, a_limbs), (b, b_limbs) in product(ends, repeat=2):
            yield once(f"fe_{name}", (a_limbs, b_limbs), (encode(operation(a, b) % P),) * 3)
    for a, limbs in ends:
        yield once("fe_square", (limbs,), (encode(a * a % P),))


def field(rng, count):
    for name, weights, operation in (
        ("fe_add", (3, 4), int.__add__),
        ("fe_sub", (3, 3), int.__sub__),
        ("fe_mul", (7, 7), int.__mul__),
    ):
        pairs = [[any_operand(rng, weight) for weight in weights] for _ in range(count)]
        for (a, a_limbs), (b, b_limbs) in (*product(*map(edge_operands, weights)), *pairs):
            yield once(name, (a_limbs, b_limbs), (encode(operation(a, b) % P),) * 3)
    for a, limbs in operands(rng, 7, count):
        n = rng.choice((0, 1, 121665, 2**17 - 1))
        yield once("fe_square", (limbs,), (encode(a * a % P),))
        yield once("fe_mul_small", (limbs, number(n)), (encode(a * n % P),))
        yield once("fe_encode", (limbs,), (encode(a % P), bytes([a % P == 0, a % P % 2])))
        yield once("fe_decode", (encode(a),), (encode(a % 2**255 % P),))
        # A product that comes out at an edge.
        b = rng.choice(FIELD_EDGES) * pow(a % P or 1, -1, P) % P
        yield once("fe_mul", (limbs, operand(b)[1]), (encode(a * b % P),) * 3)
    powers_of_two = [operand(value) for i in range(0, 255, 17) for value in (2**i, P - 2**i)]
    for a, limbs in operands(rng, 7, count // 10) + powers_of_two:
        yield once("fe_invert", (limbs,), (encode(pow(a, P - 2, P)),))
    for a, limbs in operands(rng, 7, 0):
        b, b_limbs = any_operand(rng, 7)
        powers = tuple(encode(pow(x, (P - 5) // 8, P)) for x in (a, b))
        yield once("fe_pow_p58", (limbs, b_limbs), powers)


def awkward_challenges(rng, count):
    """Values of k below L, among them those at which Euclid's algorithm meets huge quotients."""
    yield from (k % L for k in SCALAR_EDGES)
    for _ in range(count):
        numerator, denominator = (rng.getrandbits(rng.randint(1, 135)) for _ in range(2))
        yield rng.choice((1, -1)) * numerator * pow(denominator or 1, -1, L) % L
        yield awkward_integer(rng) % L >> rng.choice((0, rng.randrange(253)))


def scalars(rng, count):
    multiples = [L * (awkward_integer(rng, 33) % (2**512 // L)) for _ in range(count // 4)]
    wide = around(*SCALAR_EDGES, 2**256, 2**512 - 2, 2**512 // L * L, *multiples)
    for x in wide + [awkward_integer(rng, 64) for _ in range(count)]:
        yield Case("scalar_reduce", (encode(x, 64),), (encode(x % L),))
    triples = [[awkward_integer(rng) for _ in range(3)] for _ in range(count)]
    for a, b, c in (*product((0, 1, L - 1, L, 2**256 - 1), repeat=3), *triples):
        yield Case("scalar_mul_add", tuple(map(encode, (a, b, c))), (encode((a * b + c) % L),))
    for s in (*SCALAR_EDGES, *(L ^ 1 << bit for bit in range(256)), 2**256 - 1):
        yield once("scalar_is_reduced", (encode(s),), (bytes([s < L]),))
    for k in awkward_challenges(rng, count):
        yield once("scalar_fraction", (encode(k),))


def points(rng, count):
    chosen = [awkward_integer(rng) >> 1 for _ in range(count)]
    for k in (*SCALAR_EDGES, 2 * L, 7 * L, 2**255 - 2, 2**255 - 1, *chosen):
        yield once("edwards_mul_base", (encode(k),), ((k * B).encode(),))
    a = rng.randrange(1, L)
    public = (a * B).encode()
    for k in awkward_challenges(rng, count // 2):
        s = awkward_integer(rng) % L
        s += (s - k * a) % L == 0  # R must not be neutral
        commitment = ((s - k * a) % L * B).encode()
        yield once("edwards_equation", (public, commitment, encode(s), encode(k)))
        wrong = (public, commitment, encode((s + 1) % L), encode(k))
        yield once("edwards_equation", wrong, status=Status.SIGNATURE)
