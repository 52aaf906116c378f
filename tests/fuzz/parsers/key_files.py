"""Bech32, DER, PEM, and the files of keys and signatures that are made of them."""

import base64
from contextlib import suppress

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization

from pinch.ed25519 import SigningKey
from pinch.formats import age, bech32, der, kinds, pem, pkcs8, signature, signing_keys, text
from pinch.formats.errors import FormatError
from tests.formats.support import EDITED, IDENTITY_TEXT, RECIPIENT_TEXT, sample
from tests.fuzz.parser import Fault, parser

KEY = SigningKey(sample(32))
SIGNATURE = KEY.sign(b"")
PRIVATE, PUBLIC = (
    pkcs8.encode_ed25519_private(KEY.seed),
    pkcs8.encode_ed25519_public(KEY.public_key),
)
WITH_PUBLIC = der.encode(
    der.SEQUENCE, b"\2\1\1", PRIVATE[5:], der.encode(0xA0), der.encode(0x81, b"\0", KEY.public_key)
)
ALPHABET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"


def as_saved(content):
    return [content.encode()] * 8 + [form(content) for form in EDITED.values()]


def with_checksum(spelling):
    """Changes would otherwise never get past it. The generator is that of BIP 173."""
    prefix, _, rest = spelling.lower().rpartition("1")
    codes, value = prefix.encode(), 1
    symbols = [ALPHABET.find(character) % 32 for character in rest]
    for symbol in (*(c >> 5 for c in codes), 0, *(c & 31 for c in codes), *symbols, *[0] * 6):
        top, value = value >> 25, (value & 0x1FFFFFF) << 5 ^ symbol
        for bit, term in enumerate((0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3)):
            value ^= term if top >> bit & 1 else 0
    return spelling + "".join(ALPHABET[(value ^ 1) >> at & 31] for at in range(25, -1, -5))


@parser(
    lambda: [bech32.encode("age", sample(n))[:-6].encode() for n in (0, 1, 2, 3, 4, 5, 32)],
    Fault(bech32.decode, "padding_bits >= 5 or ", ""),
    words=(b"q", b"qq", b"l"),
    runs=400,
)
def bech32_text(data):
    spelling = with_checksum(data.decode(errors="replace"))
    assert bech32.encode(*bech32.decode(spelling)) == spelling.lower()


def keeps_secrets(load, data):
    try:
        return load(data)
    except FormatError as error:
        message = str(error)
        assert message.isprintable()
        for secret in (IDENTITY_TEXT[24:], base64.b64encode(PRIVATE)[24:].decode()):
            assert not any(secret[at : at + 12] in message for at in range(len(secret) - 11))
        raise


def key_lines(data):
    return [line.upper() for _, line in text.lines(data)]


@parser(
    lambda: as_saved(f"# public key: {RECIPIENT_TEXT}\n{IDENTITY_TEXT}\nAGE-PLUGIN-A-1QQ\n"),
    Fault(bech32.decode, "_residue(prefix, symbols) != 1", "False"),
    words=(b"AGE-SECRET-KEY-PQ-1", b"ssh-ed25519 AAAA", b"-----BEGIN PRIVATE KEY-----"),
    runs=300,
)
def age_identities(data):
    for identity in keeps_secrets(age.load_identities, data):
        assert identity.reveal() in key_lines(data)


@parser(
    lambda: as_saved(f"Public key: {RECIPIENT_TEXT}\n{age.Recipient(sample(32))} # a note\n"),
    Fault(
        age.key_files._load, 'raise FormatError(f"line {number}: {error}") from None', "continue"
    ),
    words=(b"age1pq1", b"age1tag1", b"\n" + IDENTITY_TEXT.encode()),
    runs=300,
)
def age_recipients(data):
    """Nobody is left out."""
    found = [str(each).upper() for each in keeps_secrets(age.load_recipients, data)]
    assert found == [line.split()[-1] for line in key_lines(data)]


@parser(
    lambda: [
        PRIVATE[2:],
        PUBLIC,
        WITH_PUBLIC,
        der.encode(4, bytes(128)),
        der.encode(4, bytes(256)),
    ],
    Fault(der.split, "data[1:start] != _encode_length(length)", "False"),
    words=(b"\x81", b"\x82\x00", b"\x30\x00"),
)
def der_elements(data):
    assert b"".join(der.encode(*element) for element in der.split(data)) == data


def peers_key(data, load_der, load_pem):
    """What the `cryptography` package reads, or None."""
    for load in (load_der, load_pem):
        with suppress(ValueError, TypeError, UnsupportedAlgorithm):
            return load(data)
    return None


def holds(data, key):
    """Whether the bytes are in the file, or in one of its blocks."""
    found = key in data
    for block in () if found else pem.blocks(data):
        with suppress(FormatError):
            found = found or key in block.decode()
    return found


PEM_WORDS = (b"-----BEGIN ", b"-----END ", b"ENCRYPTED ", b"OPENSSH ", b"\xa1", b"\x05\x00")


@parser(
    lambda: [*[PRIVATE, WITH_PUBLIC] * 6, *as_saved(pem.encode("PRIVATE KEY", WITH_PUBLIC))],
    Fault(pem.Block.decode, "except ValueError:", "except KeyError:"),
    words=PEM_WORDS,
    runs=500,
)
def private_key(data):
    """The peer finds no other key in the file, and pinch would not overwrite it."""
    key = keeps_secrets(signing_keys.load_private, data)
    assert holds(data, key.seed)
    assert kinds.of_file(data).secret
    theirs = peers_key(
        data,
        lambda data: serialization.load_der_private_key(data, None),
        lambda data: serialization.load_pem_private_key(data, None),
    )
    assert theirs is None or theirs.private_bytes_raw() == key.seed


@parser(
    lambda: [*[PUBLIC] * 12, *as_saved(pem.encode("PUBLIC KEY", PUBLIC))],
    Fault(pkcs8._whole_bytes, 'bit_string[:1] != b"\\0"', "False"),
    words=PEM_WORDS,
    runs=500,
)
def public_key(data):
    """A key has one encoding, in which the peer reads the same."""
    key = signing_keys.load_public(data)
    encoding = pkcs8.encode_ed25519_public(key)
    assert holds(data, encoding)
    assert serialization.load_der_public_key(encoding).public_bytes_raw() == key


def signatures():
    spellings = (SIGNATURE.hex(":"), base64.encodebytes(SIGNATURE).decode())
    return [SIGNATURE, *as_saved(spellings[0] + "\n"), *as_saved(spellings[1])]


@parser(signatures, Fault(signature.load, "[AQgw]", r"\w"), runs=1200)
def signature_file(data):
    found = signature.load(data)
    if found != data:
        digits = text.content(data).translate(bytes.maketrans(b"-_", b"+/"), b" \t\n:=")
        assert digits.lower() == found.hex().encode() or digits == base64.b64encode(found)[:-2]
