"""Comparison, random sources and widening products."""

from tests.cases.case import Case, Status
from tests.cases.inputs import awkward, flip_bit

PRIMITIVES = ()
PROFILES = ("portable",)


def edges(rng):
    """The lowest and highest bit of each byte of a word, and of a byte after the words."""
    data = rng.randbytes(9)
    for bit in (8 * at + end for at in range(4, 9) for end in (0, 7)):
        yield Case("compare", (data, flip_bit(data, bit)), status=Status.AUTH)


def model(rng):
    for length in range(40):
        data = awkward(rng, length)
        yield Case("compare", (data, data))
        for bit in range(8 * length):
            yield Case("compare", (data, flip_bit(data, bit)), status=Status.AUTH)
        yield Case("random", (data,), (data,))
        yield Case("random", (data,), (bytes(length + 1),), Status.RANDOM)
    for _ in range(500):
        a, b = awkward(rng, 4), awkward(rng, 4)
        product = int.from_bytes(a, "little") * int.from_bytes(b, "little")
        yield Case("mul32", (a, b), (product.to_bytes(8, "little"),))


def taint(rng):
    data = rng.randbytes(37)
    return [*list(model(rng))[::23], Case("random", (data,), (data,))]
