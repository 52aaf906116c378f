"""The variable-time decoders A to D3. The outputs are the error, the iterations and the status."""

from pinch.model import mdpc_decoders as decoders
from tests.cases.case import Case, Effort, Status, number

PRIMITIVES = ("mdpc_vartime",)
PROFILES = ("portable", "avx2")

NAMES = list(decoders.DECODERS)
BY_MAX = [name for name in NAMES if decoders.DECODERS[name].threshold == "max"]


def packed(r, value):
    return value.to_bytes((r + 7) // 8, "little")


def case(decoder, r, key, syndrome, error=0, iterations=0, status=Status.ARGUMENT):
    lists = (b"".join(k.to_bytes(2, "little") for k in h) for h in key)
    inputs = (packed(r, syndrome), *lists, number(r), number(decoder))
    halves = packed(r, error % (1 << r)) + packed(r, error >> r)
    outputs = (halves, bytes([iterations, status]))
    if status not in (Status.OK, Status.DECODE):
        return Case("decode_vartime", inputs, outputs, status, Effort.ONCE)
    return Case("decode_vartime", inputs, outputs, effort=Effort.ONCE)


def key_of(rng, r, d, edges=False):
    """With `edges`, the lists have the exponents at which the window begins and ends."""
    if edges and d >= 2:
        return [[r - 1, *rng.sample(range(1, r - 1), d - 2), 0] for _ in range(2)]
    return [rng.sample(range(r), d) for _ in range(2)]


def modelled(names, r, key, positions):
    columns = decoders.columns_of(r, *key)
    syndrome = decoders.syndrome_of(columns, sum(1 << j for j in set(positions)))
    for name in names:
        error, iterations = decoders.decode(name, columns, syndrome)
        status = Status.DECODE if error is None else Status.OK
        yield case(NAMES.index(name), r, key, syndrome, error or 0, iterations, status)


def refused(rng):
    h0, h1 = key = key_of(rng, 101, 5)
    for name in sorted(set(NAMES) - set(BY_MAX)):
        yield case(NAMES.index(name), 101, key, 1)
    yield case(len(NAMES), 101, key, 1)
    yield case(0, 101, key, 1 << 101, status=Status.PADDING_BITS)
    yield case(0, 101, [[], []], 1)
    for first, status in ((101, Status.KEY_INDEX), (h0[4], Status.ARGUMENT)):
        yield case(0, 101, [[first, *h0[1:]], h1], 1, status=status)
        yield case(0, 101, [h1, [first, *h0[1:]]], 1, status=status)


def model(rng):
    yield from refused(rng)
    for r, d in ((1, 1), (7, 3), (63, 5), (64, 5), (127, 7), (128, 7), (129, 7), (257, 11)):
        for t in (0, 1, 3, 6):
            key = key_of(rng, r, d, edges=t % 2)
            positions = [r - 1, r, 0, *rng.choices(range(2 * r), k=3)][:t]
            yield from modelled(BY_MAX, r, key, positions)
    yield from modelled(BY_MAX, 521, key_of(rng, 521, 255), [700])  # the largest count
    for names, t in ((NAMES, 84), (["B", "D1", "D3"], 96)):
        yield from modelled(names, 4801, key_of(rng, 4801, 45, True), rng.sample(range(9602), t))


def taint(rng):
    """No input is marked secret, so the checkers look only for reads of unset memory."""
    yield from modelled(BY_MAX, 257, key_of(rng, 257, 11), [3, 300])
