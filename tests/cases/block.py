"""What the families of the block ciphers share: cases for the calls under one key."""

from dataclasses import dataclass, replace
from functools import cache, partial

from pinch.model import modes
from tests.cases import vector_files
from tests.cases.case import Case, Effort, Status
from tests.cases.inputs import around, awkward, flip_any_bit

# The calls that tests/c/families/study.c can put to each technique.
STUDIED = (
    "encrypt",
    "decrypt",
    "ctr",
    "cbc_encrypt",
    "encrypt_each",
    "ctr_many",
    "cbc_encrypt_many",
)


@dataclass(frozen=True)
class Cipher:
    name: str
    model: object
    block_len: int
    key_len: int
    has_tables: bool = True  # in a study
    has_vartime_calls: bool = False

    @property
    def widest(self):
        """The most blocks in a pass, and the most lanes."""
        return 4096 // self.block_len

    @property
    def counts(self):
        """Every small count, and those around each number of lanes, alone and after a full pass."""
        powers = [2**n for n in range(3, 10) if 2**n <= self.widest]
        later = (self.widest + 3, self.widest + 70, 2 * self.widest + 1)
        return sorted({*range(10), 12, 24, 48, 100, *around(*powers), *later})

    def under(self, key):
        return cache(partial(self.model.encrypt, key))

    def case(self, call, inputs, outputs=(), status=Status.OK, effort=Effort.USUAL):
        return Case(f"{self.name}_{call}", inputs, outputs, status, effort)

    def studied(self, op, call, inputs, outputs, effort=Effort.ONCE):
        padded = (*inputs, b"", b"")[:4]
        names = f"{self.name}\0{call}\0".encode()
        return Case(op, (*padded, b"".join(outputs), names), effort=effort)

    def everywhere(self, call, inputs, outputs, effort=Effort.USUAL):
        """Through the public call, and through each technique."""
        yield self.case(call, inputs, outputs, effort=effort)
        if call in STUDIED and inputs[1]:
            op = "techniques_ctr" if call.startswith("ctr") else "techniques"
            yield self.studied(op, call, inputs, outputs, min(effort, Effort.USUAL))

    def known_answer(self, key, plain, cipher):
        yield from self.everywhere("encrypt", (plain, key), (cipher,))
        yield from self.everywhere("decrypt", (cipher, key), (plain,))


def known_answers(ciphers, lines):
    """From repeated `name key plaintext ciphertext`."""
    by_name = {cipher.name: cipher for cipher in ciphers}
    for name, *fields in modes.split(lines.split(), 4):
        yield from by_name[name].known_answer(*map(bytes.fromhex, fields))


def vector_cases(c):
    lines = vector_files.read(f"block/{c.name}.txt").splitlines()
    rows = [tuple(map(bytes.fromhex, line.split())) for line in lines if line[:1] not in "#"]
    for row in rows:
        yield from c.known_answer(*row)
    # Repeated, to fill the widest lanes.
    keys, plain, cipher = (b"".join(column) * 9 for column in zip(*rows, strict=True))
    yield from c.everywhere("encrypt_each", (plain, keys), (cipher,))


def bare_cases(rng, c, counts):
    key, data = rng.randbytes(c.key_len), rng.randbytes(max(counts) * c.block_len)
    cipher = b"".join(map(c.under(key), modes.split(data, c.block_len)))
    for n in (count * c.block_len for count in counts):
        yield from c.known_answer(key, data[:n], cipher[:n])
        yield c.studied("techniques", "repack", (data[:n], key), (data[:n],))
    yield c.case("encrypt", (data[:80], key), (cipher[:80],), effort=Effort.SWEEP)


def table_cases(rng, c):
    """Few and large, since each builds every table."""
    keys, data = (rng.randbytes(50 * n) for n in (c.key_len, c.block_len))
    pairs = zip(modes.split(keys, c.key_len), modes.split(data, c.block_len), strict=True)
    cipher = b"".join(c.model.encrypt(*pair) for pair in pairs)
    yield c.studied("tables", "encrypt_each", (data, keys), (cipher,))
    key, data = rng.randbytes(c.key_len), rng.randbytes(37 * c.block_len)
    cipher = b"".join(map(c.under(key), modes.split(data, c.block_len)))
    yield c.studied("tables", "encrypt", (data, key), (cipher,))
    yield c.studied("tables", "decrypt", (cipher, key), (data,))


def ctr_cases(rng, c, start, lengths):
    """One run of the slow model serves every length."""
    key, data = rng.randbytes(c.key_len), awkward(rng, max(lengths))
    counter = start.to_bytes(c.block_len, "big")
    expected = modes.ctr(c.under(key), counter, data)
    for n in lengths:
        blocks = -(-n // c.block_len)
        inputs, outputs = (data[:n], key, counter), (expected[:n], modes.add(counter, blocks))
        if start + blocks < 256**c.block_len:
            yield from c.everywhere("ctr", inputs, outputs)
        else:
            yield c.case("ctr", inputs, outputs, Status.LIMIT)


def carry_cases(rng, c):
    """Across a carry out of each byte, and up to the counter's end."""
    for bits in range(8, 8 * c.block_len + 1, 8):
        top = rng.getrandbits(8 * c.block_len) >> bits << bits
        wide = bits in (16, 24, 64)
        left = rng.randrange(1, c.widest if wide else 20)
        length = (c.widest + 9 if wide else 30) * c.block_len
        yield from ctr_cases(rng, c, top + 2**bits - left, (length - 3,))
        if length > 256:  # and one that the smallest machines hold
            yield from ctr_cases(rng, c, top + 2**bits - rng.randrange(1, 4), (4 * c.block_len,))
    end = 256**c.block_len
    yield from ctr_cases(rng, c, end - 4, around(0, 3 * c.block_len, 4 * c.block_len))
    yield from ctr_cases(rng, c, end - 1, (0, 1))


def cbc_cases(rng, c, counts):
    key, iv = rng.randbytes(c.key_len), rng.randbytes(c.block_len)
    data = awkward(rng, max(counts) * c.block_len)
    cipher = modes.cbc_encrypt(c.under(key), iv, data)
    for n in (count * c.block_len for count in counts):
        last = (iv + cipher[:n])[-c.block_len :]
        yield c.case("cbc_decrypt", (cipher[:n], key, iv), (data[:n], last))
        # A wide technique spends a whole pass on each block of a chain.
        calls = c.everywhere("cbc_encrypt", (data[:n], key, iv), (cipher[:n], last))
        yield from list(calls)[: 2 if n <= 5 * c.block_len else 1]


def partial_block_cases(rng, c):
    for call in ("cbc_encrypt", "cbc_decrypt"):
        for n in (1, c.block_len - 1, 3 * c.block_len + 4):
            inputs = (bytes(n), rng.randbytes(c.key_len), bytes(range(c.block_len)))
            yield c.case(call, inputs, (bytes(n), inputs[2]), Status.PARTIAL_BLOCK)


def authenticated_cases(rng, c, lengths):
    for n in lengths:
        key, msg = awkward(rng, c.key_len), awkward(rng, n)
        tag = modes.cmac(c.under(key), c.block_len, msg)
        yield c.case("cmac", (msg, key), (tag,))
        yield c.case("cmac_verify", (msg, key, tag))
        yield c.case("cmac_verify", (msg, key, flip_any_bit(rng, tag)), (), Status.AUTH)

        nonce, ad = (awkward(rng, rng.choice((0, 1, 8, 12, 16, 33))) for _ in range(2))
        sealed = modes.eax_seal(c.under(key), c.block_len, msg, ad, nonce)
        yield c.case("eax_seal", (msg, key, nonce, ad), (sealed,))
        opening = c.case("eax_open", (sealed, key, nonce, ad), (msg,))
        yield opening
        for forged in (
            (flip_any_bit(rng, sealed), key, nonce, ad),
            (sealed, key, nonce + b"\0", ad),
            (sealed, key, nonce, ad + b"\0"),
        ):
            yield replace(opening, inputs=forged, status=Status.AUTH)
    yield c.case("eax_open", (sealed[: c.block_len - 1], key, nonce, ad), (msg,), Status.TRUNCATED)


def wrapping_eax_case(rng, c):
    """A nonce chosen so that EAX's counter starts just below its end."""
    key, msg, zero = rng.randbytes(c.key_len), rng.randbytes(70), bytes(c.block_len)
    encrypt, decrypt = c.under(key), partial(c.model.decrypt, key)
    start = b"\xff" * (c.block_len - 1) + b"\xfe"
    nonce = modes.xor(decrypt(start), decrypt(modes.cmac(encrypt, c.block_len, zero + zero)))
    assert modes.cmac(encrypt, c.block_len, zero + nonce) == start
    sealed = modes.eax_seal(encrypt, c.block_len, msg, b"", nonce)
    return c.case("eax_seal", (msg, key, nonce, b""), (sealed,))


def model_cases(rng, c):
    lengths = sorted({*range(40), *around(*(n * c.block_len for n in c.counts[10:]))})
    yield from bare_cases(rng, c, c.counts)
    for _ in range(12):
        key, block = awkward(rng, c.key_len), awkward(rng, c.block_len)
        yield from c.known_answer(key, block, c.model.encrypt(key, block))
    yield from ctr_cases(rng, c, rng.getrandbits(8 * c.block_len - 1), lengths)
    yield from ctr_cases(rng, c, 0, (c.widest * c.block_len,))
    yield from carry_cases(rng, c)
    yield from cbc_cases(rng, c, (0, 1, 2, 3, 5, 33, c.widest + 2))
    yield from partial_block_cases(rng, c)
    yield from authenticated_cases(rng, c, (*range(2 * c.block_len + 2), 100, 4096 + 21))
    yield wrapping_eax_case(rng, c)


def vartime_cases(rng, c):
    """For the table form that takes the ordinary key: see tests/c/families/block_vartime.c."""
    n = c.block_len
    cases = (
        *bare_cases(rng, c, (0, 1, 2, 5, 40)),
        *ctr_cases(rng, c, rng.getrandbits(8 * n - 1), (*around(0, n, 2 * n), 7 * n, 300 * n + 5)),
        *ctr_cases(rng, c, 2**64 - 2, around(2 * n, 5 * n)),
        *ctr_cases(rng, c, 256**n - 3, around(2 * n)),
        *cbc_cases(rng, c, (0, 1, 2, 5)),
        *partial_block_cases(rng, c),
    )
    return (replace(x, name=f"vartime_{x.name}") for x in cases if x.name.startswith(c.name))


def taint_cases(rng, c):
    yield from bare_cases(rng, c, (1, 3, 21, c.widest + 1))
    yield from ctr_cases(rng, c, 2**32 - 3, (5, 100, 4096 + 100))
    yield from cbc_cases(rng, c, (2,))
    yield from authenticated_cases(rng, c, (0, c.block_len, 37))
