"""The masked ciphers give the plain ciphers' answers, whatever their masks.

The last input seeds the op's random source, and the one before says which of its draws fails.
"""

from pinch.lab.calls.masked import MASKED
from pinch.model import modes
from tests.cases.case import Case, Effort, Status, number
from tests.cases.inputs import awkward

PRIMITIVES = ()
PROFILES = ("portable",)

NEVER = 1000

# FIPS 197, appendix C.1, and PRESENT's paper. Fantomas's is from the FELICS benchmark.
EXAMPLES = {
    "aes128": (
        "000102030405060708090a0b0c0d0e0f",
        "00112233445566778899aabbccddeeff",
        "69c4e0d86a7b0430d8cdb78070b4c55a",
    ),
    "present80": ("ff" * 10, "00" * 8, "e72c46c0f5945049"),
    "fantomas": (
        "00112233445566778899aabbccddeeff",
        "000102030405060708090a0b0c0d0e0f",
        "10219a0486518afe60d262b883491356",
    ),
}


def case(rng, m, verb, inputs, outputs, *, failing=NEVER, status=Status.OK, effort=Effort.ONCE):
    name = f"masked{m.order}_{m.plain.name}_{verb}"
    return Case(name, (*inputs, number(failing), rng.randbytes(4)), outputs, status, effort)


def encrypting(rng, m, blocks, **how):
    key, msg = awkward(rng, m.plain.key_len), awkward(rng, blocks * m.plain.block_len)
    return case(rng, m, "encrypt", (msg, key), (m.plain.blocks(key, msg),), **how)


def counting(rng, m, length, ending=b"", **how):
    """The counter ends in `ending`."""
    c = m.plain
    key, msg = rng.randbytes(c.key_len), rng.randbytes(length)
    counter = (b"\x7f" + rng.randbytes(c.block_len - 1) + ending)[-c.block_len :]
    outputs = msg, counter
    if how.get("status", Status.OK) is Status.OK:
        after = modes.add(counter, -(-length // c.block_len))
        outputs = modes.ctr(c.under(key), counter, msg), after
    return case(rng, m, "ctr", (msg, key, counter), outputs, **how)


def standards(rng):
    for m in MASKED.values():
        key, block, answer = map(bytes.fromhex, EXAMPLES[m.plain.name])
        yield case(rng, m, "encrypt", (block, key), (answer,))


def model(rng):
    for m in MASKED.values():
        block = m.plain.block_len
        yield encrypting(rng, m, 3, effort=Effort.USUAL)
        yield counting(rng, m, 2 * block + 3, b"\xff" * (block - 2) + b"\xfe", effort=Effort.USUAL)
        last = b"\xff" * (block - 1) + b"\xfd"
        yield counting(rng, m, 2 * block + 1, last, status=Status.LIMIT)
        if m.order > 1:
            yield encrypting(rng, m, 3, failing=10 if block == 16 else 40, status=Status.RANDOM)
            continue
        yield from (make(rng, m, 0, effort=Effort.USUAL) for make in (encrypting, counting))
        yield encrypting(rng, m, 2)
        yield from (counting(rng, m, n) for n in (1, 6, block, block + 4, 2 * block - 1))
        yield counting(rng, m, 2 * block, b"\xff" * 4)
        yield counting(rng, m, 2 * block, last)
        # The draws: the key's split, its refresh by itself and in the call, and two a pass.
        for failing in range(7):
            yield counting(rng, m, 3 * block, failing=failing, status=Status.RANDOM)
        yield encrypting(rng, m, 3, failing=6, status=Status.RANDOM)


def taint(rng):
    for m in MASKED.values():
        yield encrypting(rng, m, 1)
        yield counting(rng, m, 2 * m.plain.block_len + 3)
    yield counting(rng, m, 3 * m.plain.block_len, failing=4, status=Status.RANDOM)
