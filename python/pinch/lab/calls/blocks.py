"""The calls that every block cipher has, and FELICS's two scenarios."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from types import ModuleType

from pinch.lab.script import OK, Argument, Buffer, Call, Lengths, Object, Script, Words
from pinch.lab.shapes import Answer, digesting, sealing
from pinch.model import aes, fantomas, led, modes, piccolo, present, robin

JOBS = 2  # of a batch, each with a key of its own and a message of the whole length

# Gives the sealed form, from the raw key, the message, the associated data and a nonce.
Seal = Callable[[bytes, bytes, bytes, bytes], bytes]


@dataclass(frozen=True)
class Cipher:
    name: str
    model: ModuleType
    block_len: int
    key_len: int

    def __getitem__(self, verb: str) -> str:
        return f"pinch_{self.name}_{verb}"

    def under(self, raw: bytes) -> modes.Cipher:
        return partial(self.model.encrypt, raw)

    def blocks(self, raw: bytes, data: bytes) -> bytes:
        return b"".join(map(self.under(raw), modes.split(data, self.block_len)))

    def prepared(self, s: Script) -> tuple[Object, bytes]:
        """A key that is set up, and its raw bytes."""
        key, raw = Object(self["key"]), s.secret(self.key_len)
        s.set_up(self["init"], key, raw)
        return key, raw

    def counter(self, s: Script) -> bytes:
        """A nonce and then 32 bits, which start at zero or just short of a long carry."""
        return s.public(self.block_len - 4) + (b"\xff\xff\xff\xfd" if s.probing else bytes(4))

    def eax(self, raw: bytes, msg: bytes, ad: bytes, nonce: bytes) -> bytes:
        return modes.eax_seal(self.under(raw), self.block_len, msg, ad, nonce)


CIPHERS = {
    cipher.name: cipher
    for cipher in (
        Cipher("aes128", aes, 16, 16),
        Cipher("aes192", aes, 16, 24),
        Cipher("aes256", aes, 16, 32),
        Cipher("present80", present, 8, 10),
        Cipher("present128", present, 8, 16),
        Cipher("led64", led, 8, 8),
        Cipher("led128", led, 8, 16),
        Cipher("piccolo80", piccolo, 8, 10),
        Cipher("piccolo128", piccolo, 8, 16),
        Cipher("fantomas", fantomas, 16, 16),
        Cipher("robin", robin, 16, 16),
    )
}


def init(c: Cipher, s: Script) -> None:
    key, raw, block = Object(c["key"]), s.secret(c.key_len), s.public(c.block_len)
    s.call(c["init"], key, raw)
    s.check(c["encrypt"], key, s.out(c.blocks(raw, block)), block, 1)


def encrypt(c: Cipher, s: Script) -> None:
    (key, raw), msg = c.prepared(s), s.secret(s.len)
    s.call(c["encrypt"], key, s.out(c.blocks(raw, msg)), msg, s.len // c.block_len)


def decrypt(c: Cipher, s: Script) -> None:
    (key, raw), msg = c.prepared(s), s.secret(s.len)
    s.call(c["decrypt"], key, s.out(msg), c.blocks(raw, msg), s.len // c.block_len)


def ctr(c: Cipher, s: Script, length: int | None = None) -> None:
    (key, raw), counter, msg = c.prepared(s), c.counter(s), s.secret(length or s.len)
    out = s.out(modes.ctr(c.under(raw), counter, msg))
    advanced = Buffer(counter, modes.add(counter, -(-len(msg) // c.block_len)))
    s.call(c["ctr_xor"], key, advanced, out, msg, len(msg), returns=OK)


def ctr_pieces(c: Cipher, s: Script) -> None:
    (key, raw), counter, msg = c.prepared(s), c.counter(s), s.secret(s.len)
    state, expected = Object("pinch_ctr_state"), modes.ctr(c.under(raw), counter, msg)
    s.call(c["ctr_init"], state, counter)
    for piece, out in zip(s.halves(msg), s.halves(expected), strict=True):
        s.call(c["ctr_update"], key, state, s.out(out), piece, len(piece), returns=OK)


def cbc_encrypt(c: Cipher, s: Script) -> None:
    (key, raw), iv, msg = c.prepared(s), s.secret(c.block_len), s.secret(s.len)
    out = s.out(modes.cbc_encrypt(c.under(raw), iv, msg))
    s.call(c["cbc_encrypt"], key, iv, out, msg, s.len, returns=OK)


def cbc_decrypt(c: Cipher, s: Script) -> None:
    (key, raw), iv, msg = c.prepared(s), s.secret(c.block_len), s.secret(s.len)
    cipher = modes.cbc_encrypt(c.under(raw), iv, msg)
    s.call(c["cbc_decrypt"], key, iv, s.out(msg), cipher, s.len, returns=OK)


def felics_cbc(c: Cipher, s: Script) -> None:
    """Scenario 1: the key schedule, then encryption and decryption of 128 bytes in CBC."""
    key, raw, iv, msg = Object(c["key"]), s.secret(c.key_len), s.secret(c.block_len), s.secret(128)
    cipher = s.out(modes.cbc_encrypt(c.under(raw), iv, msg))
    s.call(c["init"], key, raw)
    s.call(c["cbc_encrypt"], key, iv, cipher, msg, 128, returns=OK)
    s.call(c["cbc_decrypt"], key, iv, s.out(msg), cipher, 128, returns=OK)


def felics_ctr(c: Cipher, s: Script) -> None:
    """Scenario 2: 16 bytes in CTR, with the key schedule done before."""
    ctr(c, s, 16)


def cmac(c: Cipher, s: Script, msg: bytes) -> Answer:
    key, raw = c.prepared(s)
    return Answer(modes.cmac(c.under(raw), c.block_len, msg), before=(key,))


def eax(c: Cipher, s: Script, msg: bytes) -> Answer:
    (key, raw), ad, nonce = c.prepared(s), s.ad(), s.public(c.block_len)
    return Answer(c.eax(raw, msg, ad, nonce), (key,), (ad, len(ad), nonce, len(nonce)))


def each_arguments(c: Cipher, s: Script) -> tuple[Argument, ...]:
    blocks = modes.split(s.secret(s.len), c.block_len)
    keys = [s.secret(c.key_len) for _ in blocks]
    out = s.out(b"".join(map(c.blocks, keys, blocks)))
    return out, b"".join(blocks), b"".join(keys), len(blocks)


def cipher_jobs(c: Cipher, s: Script, *, chained: bool) -> Words:
    fields: list[Argument] = []
    for _ in range(JOBS):
        raw, msg = s.secret(c.key_len), s.secret(s.len)
        iv, mode = (
            (s.secret(c.block_len), modes.cbc_encrypt) if chained else (c.counter(s), modes.ctr)
        )
        fields += [raw, iv, s.out(mode(c.under(raw), iv, msg)), msg, s.len]
    return Words(fields)


def encrypt_each(c: Cipher, s: Script) -> None:
    s.call(c["encrypt_each"], *each_arguments(c, s))


def ctr_many(c: Cipher, s: Script) -> None:
    s.call(c["ctr_many"], cipher_jobs(c, s, chained=False), JOBS, returns=OK)


def cbc_encrypt_many(c: Cipher, s: Script) -> None:
    s.call(c["cbc_encrypt_many"], cipher_jobs(c, s, chained=True), JOBS, returns=OK)


def cmac_many(c: Cipher, s: Script) -> None:
    fields: list[Argument] = []
    for _ in range(JOBS):
        raw, msg = s.secret(c.key_len), s.secret(s.len)
        fields += [raw, s.out(modes.cmac(c.under(raw), c.block_len, msg)), msg, s.len]
    s.call(c["cmac_many"], Words(fields), JOBS)


def open_many(c: Cipher, s: Script, verb: str, seal: Seal, *last: Argument) -> None:
    fields: list[Argument] = []
    for _ in range(JOBS):
        raw, msg, ad, nonce = s.secret(c.key_len), s.secret(s.len), s.ad(), s.public(12)
        sealed = seal(raw, msg, ad, nonce)
        sealed = sealed[: s.len] + s.received(sealed[s.len :])
        fields += [raw, s.out(msg), sealed, len(sealed), ad, len(ad), nonce, len(nonce)]
    verdicts = Words([99] * JOBS, expected=[s.verdict] * JOBS, ints=True)
    s.call(c[verb], verdicts, Words(fields), JOBS, *last, returns=s.verdict)


def eax_open_many(c: Cipher, s: Script) -> None:
    open_many(c, s, "eax_open_many", c.eax)


def calls_of(c: Cipher) -> list[Call]:
    any_length = Lengths(c.block_len)
    whole = replace(any_length, whole=True)
    recipes: dict[str, tuple[Callable[[Cipher, Script], None], Lengths | None]] = {
        "init": (init, None),
        "encrypt": (encrypt, replace(whole, usual=c.block_len, long_probe=35 * c.block_len)),
        "decrypt": (decrypt, replace(whole, usual=c.block_len, long_probe=35 * c.block_len)),
        "ctr": (ctr, replace(any_length, usual=4096, long_probe=35 * c.block_len)),
        "ctr-pieces": (ctr_pieces, replace(any_length, long_probe=53 * c.block_len)),
        "cbc-encrypt": (cbc_encrypt, whole),
        "cbc-decrypt": (cbc_decrypt, whole),
        "encrypt-each": (encrypt_each, whole),
        "ctr-many": (ctr_many, any_length),
        "cbc-encrypt-many": (cbc_encrypt_many, whole),
        "cmac-many": (cmac_many, any_length),
        "eax-open-many": (eax_open_many, any_length),
        "felics-cbc": (felics_cbc, None),
        "felics-ctr": (felics_ctr, None),
    }
    state = "pinch_cmac_state"
    return [
        *(Call(f"{c.name}-{verb}", c.name, partial(r, c), n) for verb, (r, n) in recipes.items()),
        *digesting(
            c["cmac"], c.name, partial(cmac, c), any_length, state_type=state, verifies=True
        ),
        *sealing(c["eax"], c.name, partial(eax, c), any_length, seal_returns=None),
    ]


CALLS = [call for cipher in CIPHERS.values() for call in calls_of(cipher)]
