"""AES-CCM and AES-GCM, and AES in the common modes against OpenSSL and conformance files."""

import ctypes
from dataclasses import replace
from itertools import product

from pinch.model import aes, modes
from tests.cases import aes_aead, aes_tables, vector_files
from tests.cases.aes_aead import KEY_LENS, MODES, Message, by_model, drawn
from tests.cases.case import Effort, Status, number
from tests.cases.families.block_aes import CIPHERS
from tests.cases.inputs import around, awkward, flip_any_bit, flip_bit
from tests.cases.peers import openssl, openssl_encrypt, openssl_object, out

PRIMITIVES = ("ghash",)
PROFILES = ("portable", "aes_ni", "vaes", "vaes512")

BY_KEY_LEN = {cipher.key_len: cipher for cipher in CIPHERS}
PASS_LEN = 512  # the widest
FUSED_FROM_LEN = 1024  # of src/modes/gcm.c
PIECE_LEN = 65536  # of src/modes/ccm.c


def standards(_):
    # NIST SP 800-38C, appendix C.
    for nonce_len, ad, length, sealed in (
        (7, bytes(range(8)), 4, "7162015b 4dac255d"),
        (8, bytes(range(16)), 16, "d2a1f0e051ea5f62081a7792073d593d 1fc64fbfaccd"),
        (
            12,
            bytes(range(20)),
            24,
            "e3b201a9f5b71a7a9b1ceaeccd97e70b6176aad9a4428aa5 484392fbc1b09951",
        ),
    ):
        key, nonce, msg = (
            bytes(range(a, a + n)) for a, n in ((64, 16), (16, nonce_len), (32, length))
        )
        tag_len = len(sealed.split()[1]) // 2
        yield from Message("ccm", key, nonce, ad, msg, tag_len, bytes.fromhex(sealed)).cases()
    # McGrew and Viega, "The Galois/Counter Mode of Operation", test cases 1, 2, 8 and 14.
    for key_len, length, sealed in (
        (16, 0, "58e2fccefa7e3061367f1d57a4e7455a"),
        (16, 16, "0388dace60b6a392f328c2b971b2fe78 ab6e47d42cec13bdf53a67b21257bddf"),
        (24, 16, "98e7247c07f0fe411c267e4384b0f600 2ff58d80033927ab8ef4d4587514f0fb"),
        (32, 16, "cea7403d4d606b6e074ec5d3baf39d18 d0d1c8a799996bf0265b98b5d48ab919"),
    ):
        fields = (bytes(key_len), bytes(12), b"", bytes(length))
        yield from Message("gcm", *fields, sealed=bytes.fromhex(sealed)).cases()


def edges(rng):
    # This key's H has every fourth bit of its low half set. With a block of ones, a column of an
    # integer product then sums 16 bits.
    key = number(40442) + bytes(8)
    low = int.from_bytes(aes.encrypt(key, bytes(16))[8:], "big")
    assert any(~low >> shift & 2**64 // 15 == 0 for shift in range(3))
    for m in (
        Message("gcm", key, bytes(12), b"\xff" * 16, b""),
        Message("gcm", rng.randbytes(16), bytes(12), b"", rng.randbytes(16 * 17)),  # whole passes
    ):
        yield replace(m, sealed=by_model(m)).sealing(effort=Effort.ONCE)


def forged_tags_in_a_batch(rng, mode, length):
    """Each job has another byte of its tag changed."""
    m = drawn(rng, by_model, mode, length, key_len=16, tag_len=16)
    forged = (flip_bit(m.sealed, 8 * (length + at) + at % 8) for at in range(16))
    return aes_aead.batch(mode, [replace(m, sealed=s).job(Status.AUTH) for s in forged], 16, 16)


def model(rng):
    for mode in MODES:
        for length in (*around(0, 16, 32, 64, 256, PASS_LEN, FUSED_FROM_LEN), 3000):
            m = drawn(rng, by_model, mode, length)
            yield from m.cases()
            yield from aes_aead.forgeries(rng, m)
        for length in (21, FUSED_FROM_LEN + 100):
            yield from drawn(rng, by_model, mode, length).cases(Effort.SWEEP)
        yield from aes_aead.tag_faults(drawn(rng, by_model, mode, 5, tag_len=16))
        for key_len in KEY_LENS:
            sizes = [(rng.randrange(200), rng.randrange(50)) for _ in range(10)]
            yield from aes_aead.batches(rng, by_model, mode, key_len, (0, 1, 3, 40), sizes)
    for tag_len in (4, 10):
        yield from aes_aead.tag_faults(drawn(rng, by_model, "ccm", 5, tag_len=tag_len))
    yield from aes_aead.ccm_refusals(rng)
    jobs = [drawn(rng, by_model, "ccm", 9, key_len=16).job(Status.ARGUMENT)] * 40
    yield aes_aead.batch("ccm", jobs, key_len=16, tag_len=5)
    yield from (forged_tags_in_a_batch(rng, mode, n) for mode in MODES for n in (5, 500))


def openssl_ccm(cipher, m):
    set_nonce_len, get_tag, set_tag = 0x09, 0x10, 0x11
    context, written = openssl_object("EVP_CIPHER_CTX_new"), ctypes.byref(ctypes.c_int())
    result, tag = out(len(m.msg)), out(m.tag_len)
    for call, *arguments in (
        ("EVP_EncryptInit_ex", openssl_object(cipher), None, None, None),
        ("EVP_CIPHER_CTX_ctrl", set_nonce_len, len(m.nonce), None),
        ("EVP_CIPHER_CTX_ctrl", set_tag, m.tag_len, None),
        ("EVP_EncryptInit_ex", None, None, m.key, m.nonce),
        ("EVP_EncryptUpdate", None, written, None, len(m.msg)),
        ("EVP_EncryptUpdate", None, written, m.ad, len(m.ad)),
        ("EVP_EncryptUpdate", result, written, m.msg, len(m.msg)),
        ("EVP_CIPHER_CTX_ctrl", get_tag, m.tag_len, tag),
    ):
        assert openssl(call, context, *arguments) == 1, call
    openssl("EVP_CIPHER_CTX_free", context)
    return result.raw + tag.raw


def openssl_cmac(key, msg):
    tag, cipher = out(16), f"AES-{8 * len(key)}-CBC".encode()
    data = (key, len(key), msg, len(msg), tag, 16, None)
    openssl_object("EVP_Q_mac", None, b"CMAC", None, cipher, None, *data)
    return tag.raw


def by_openssl(m):
    cipher = f"EVP_aes_{8 * len(m.key)}_{m.mode}"
    if m.mode == "ccm":
        return openssl_ccm(cipher, m)
    return openssl_encrypt(cipher, m.msg, m.nonce, m.key, m.ad)


def common_mode(mode, key, iv, plain, cipher):
    """The cases that one answer in ECB, CBC or CTR gives."""
    c = BY_KEY_LEN[len(key)]
    if mode == "ecb":
        yield from c.known_answer(key, plain, cipher)
    elif mode == "cbc":
        last = (iv + cipher)[-16:]
        yield c.case("cbc_encrypt", (plain, key, iv), (cipher, last))
        yield c.case("cbc_decrypt", (cipher, key, iv), (plain, last))
    else:
        after = modes.add(iv, -(-len(plain) // 16))
        yield from c.everywhere("ctr", (plain, key, iv), (cipher, after))


def common_modes_by_openssl(rng, key_len):
    def answered(mode, iv, length):
        key, plain = awkward(rng, key_len), rng.randbytes(length)
        cipher = openssl_encrypt(f"EVP_aes_{8 * key_len}_{mode}", plain, iv, key)
        return common_mode(mode, key, iv, plain, cipher)

    for mode, blocks in product(("ecb", "cbc"), (*range(1, 10), *around(16, 32, 64), 300)):
        yield from answered(mode, rng.randbytes(16), 16 * blocks)
    for bits, left in product(range(8, 128, 8), (1, rng.randrange(2, 70))):
        top = rng.getrandbits(126) >> bits + 1 << bits + 1
        counter = (top + 2**bits - left).to_bytes(16, "big")
        yield from answered("ctr", counter, 2 * PASS_LEN + rng.randrange(100, 200))
    for length in (*range(50), *around(PASS_LEN)):
        key, msg = awkward(rng, key_len), awkward(rng, length)
        yield BY_KEY_LEN[key_len].case("cmac", (msg, key), (openssl_cmac(key, msg),))


def peers(rng):
    def sealed(mode, length, effort=Effort.USUAL, **fixed):
        return drawn(rng, by_openssl, mode, length, **fixed).cases(effort)

    for length in (*range(FUSED_FROM_LEN + PASS_LEN + 40), *around(4096), 16384):
        yield rng.choice(sealed("gcm", length))
    for length in range(PASS_LEN + 20):
        yield rng.choice(sealed("ccm", length, Effort.ONCE if length > 100 else Effort.USUAL))
    for nonce_len, tag_len in product(aes_aead.NONCE_LENS, aes_aead.TAG_LENS):
        yield from sealed("ccm", rng.randrange(50), nonce_len=nonce_len, tag_len=tag_len)
    for mode, ad_len in product(
        MODES, (*range(80), *around(PASS_LEN, 3 * PASS_LEN, 0xFF00, 2**16))
    ):
        length = rng.choice((0, 7, 100, 600, FUSED_FROM_LEN + 9))
        yield rng.choice(sealed(mode, length, Effort.ONCE, ad_len=ad_len))
    yield from sealed("ccm", 2**16 - 1, Effort.ONCE, nonce_len=13)
    for mode, length in product(MODES, (PIECE_LEN - 16, PIECE_LEN, 2 * PIECE_LEN + 21)):
        yield from sealed(mode, length, Effort.ONCE)
    for key_len in KEY_LENS:
        yield from common_modes_by_openssl(rng, key_len)
        for mode, longest in product(MODES, (40, 400)):
            sizes = [(rng.randrange(longest), rng.randrange(longest // 2)) for _ in range(70)]
            counts = (*around(8, 16, 32), 270) if longest == 40 else (*around(32), 70)
            yield from aes_aead.batches(rng, by_openssl, mode, key_len, counts, sizes)
    for mode in MODES:
        sizes = [(300, 0xFF00), (5000, 3), *((300, n) for n in range(38))]
        yield from aes_aead.batches(rng, by_openssl, mode, 16, (len(sizes),), sizes)
    yield from aes_aead.batches(rng, by_openssl, "ccm", 16, (270,), [(200, 9), (210, 0), (7, 40)])


def cryptopp(name):
    """The algorithm, the kind of test, and the fields as bytes, of each test that we can run."""
    for fields in vector_files.cryptopp(f"aes/cryptopp-{name}.txt"):
        if "AES" in fields["Name"] and fields["Name"][-3:] not in ("CFB", "OFB", "XTS"):
            names = ("Key", "IV", "Header", "Plaintext", "Ciphertext", "Message", "MAC")
            values = {n: vector_files.cryptopp_bytes(fields.get(n, "")) for n in names}
            yield fields["Name"].removeprefix("AES/").lower(), fields["Test"], values


def verdict_of(test):
    return Status.AUTH if test == "NotVerify" else Status.OK


def vectors(_):
    for kind, bits in product(("GFSbox", "KeySbox", "MMT", "VarKey", "VarTxt"), (128, 192, 256)):
        for record in vector_files.records(f"aes/CBC{kind}{bits}.rsp"):
            fields = (record[name] for name in ("KEY", "IV", "PLAINTEXT", "CIPHERTEXT"))
            cases = list(common_mode("cbc", *map(bytes.fromhex, fields)))
            cases += list(aes_tables.renamed(cases))
            yield from (replace(case, effort=Effort.ONCE) for case in cases)
    for mode, _, v in cryptopp("aes"):
        yield from common_mode(mode, v["Key"], v["IV"], v["Plaintext"], v["Ciphertext"])
    for _, test, v in cryptopp("cmac"):
        inputs = (v["Message"], v["Key"], v["MAC"])
        yield BY_KEY_LEN[len(v["Key"])].case("cmac_verify", inputs, (), verdict_of(test))
    for _, test, v in cryptopp("eax"):
        c, rest = BY_KEY_LEN[len(v["Key"])], (v["Key"], v["IV"], v["Header"])
        yield c.case("eax_open", (v["Ciphertext"], *rest), (v["Plaintext"],), verdict_of(test))
        if test == "Encrypt":
            yield c.case("eax_seal", (v["Plaintext"], *rest), (v["Ciphertext"],))
    for mode, test, v in (*cryptopp("ccm"), *cryptopp("gcm")):
        fields = (v["Key"], v["IV"], v["Header"], v["Plaintext"], len(v["MAC"]))
        m = Message(mode, *fields, v["Ciphertext"] + v["MAC"])
        if mode == "ccm" or len(m.nonce) == 12:
            yield from m.cases() if test == "Encrypt" else [m.opening(Status.AUTH)]


def taint(rng):
    for mode in MODES:
        for key_len, length in zip(
            KEY_LENS * 2, (0, 3, 37, 250, 1010, FUSED_FROM_LEN + 43), strict=True
        ):
            m = drawn(rng, by_model, mode, length, key_len=key_len, ad_len=length % 64)
            yield from m.cases(Effort.ONCE)
            yield replace(m, sealed=flip_any_bit(rng, m.sealed)).opening(Status.AUTH)
        yield from drawn(rng, by_model, mode, 15, key_len=16, ad_len=91).cases(Effort.ONCE)
        yield from aes_aead.batches(rng, by_model, mode, 16, (2, 33), [(0, 0), (210, 35), (200, 5)])
        for key_len in KEY_LENS[1:]:
            yield from aes_aead.batches(rng, by_model, mode, key_len, (2,), [(40, 5)])
