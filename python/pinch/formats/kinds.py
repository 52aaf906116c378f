"""Telling what a file holds: to name it in an error, and to keep secret keys from harm."""

import re
from dataclasses import dataclass
from itertools import islice

from pinch.formats import der, pem, pkcs8, text
from pinch.formats.errors import FormatError


@dataclass(frozen=True)
class Kind:
    name: str
    """A noun phrase that is safe to print."""
    secret: bool = False


AGE_IDENTITY = Kind("an age identity (a secret key)", secret=True)
AGE_RECIPIENT = Kind("an age recipient (a public key)")
_GATEWAY_STORE = Kind("a gateway's store, with the keys of its devices", secret=True)
_LINK_HEADER = Kind("a device's link keys, as a C header", secret=True)
_AGE_FILE = Kind("an encrypted age file")
_CERTIFICATE = Kind("an X.509 certificate")
_ENCRYPTED_PKCS8 = Kind("an encrypted PKCS#8 private key", secret=True)
_EC_PRIVATE = Kind("an EC private key", secret=True)
_RSA_PRIVATE = Kind("an RSA private key", secret=True)

# The first pattern that matches the start of a line decides. Bech32 data holds no "1", so an age
# recipient with a second one has a longer prefix, which names its type. One of the X25519 length
# more likely has a "1" typed for an "l".
_LINES = (
    (r"AGE-SECRET-KEY-1", AGE_IDENTITY),
    (r"AGE-SECRET-KEY-PQ-1", Kind("an mlkem768x25519 (post-quantum) age identity", secret=True)),
    (r"AGE-PLUGIN-([\w.+-]{1,32})-1", Kind("an identity for the age plugin {}", secret=True)),
    (r"age1.{58}$", AGE_RECIPIENT),
    (r"age1pq1", Kind("an mlkem768x25519 (post-quantum) age recipient")),
    (r"age1tag1", Kind("a p256tag age recipient")),
    (r"age1tagpq1", Kind("an mlkem768p256tag age recipient")),
    (r"age1([\w.+-]{1,24})1[^1]{32,}$", Kind("a recipient for the age plugin {}")),
    (r"age1", AGE_RECIPIENT),
    (r"age-encryption\.org/", _AGE_FILE),
    (r"((?:sk-)?(?:ssh|ecdsa)-[\w@.-]{1,48})\s+AAAA", Kind("an OpenSSH public key of type {}")),
    (r"/\* The enrolment of device .{1,60} IT HOLDS SECRET KEYS", _LINK_HEADER),
    (r"PuTTY-User-Key-File-", Kind("a PuTTY private key", secret=True)),
)
_LABELS = {
    "AGE ENCRYPTED FILE": _AGE_FILE,
    "CERTIFICATE": _CERTIFICATE,
    "CERTIFICATE REQUEST": Kind("a certificate request"),
    "DSA PRIVATE KEY": Kind("a DSA private key", secret=True),
    "EC PRIVATE KEY": _EC_PRIVATE,
    "ENCRYPTED PRIVATE KEY": _ENCRYPTED_PKCS8,
    "RSA PRIVATE KEY": _RSA_PRIVATE,
    "RSA PUBLIC KEY": Kind("an RSA public key"),
}
# DER structures other than those of pkcs8.py, by the tags of their first fields.
_SHAPES = (
    ([der.SEQUENCE, der.OCTET_STRING], _ENCRYPTED_PKCS8),
    ([der.SEQUENCE, der.SEQUENCE, der.BIT_STRING], _CERTIFICATE),
    ([der.INTEGER, der.OCTET_STRING, 0xA0], _EC_PRIVATE),
    ([der.INTEGER] * 9, _RSA_PRIVATE),
)
_MAX_BLOCKS = 64


def of_line(line: str) -> Kind | None:
    """The kind of a key that is spelled on one line, going by how it starts."""
    for pattern, kind in _LINES:
        if match := re.match(pattern, line, re.ASCII | re.IGNORECASE):
            return Kind(kind.name.format(*map(str.lower, match.groups())), kind.secret)
    return None


def _of_der(data: bytes) -> Kind | None:
    try:
        tags = [element.tag for element in der.split(der.unwrap(der.SEQUENCE, data))]
        for shape, kind in _SHAPES:
            if tags[: len(shape)] == shape:
                return kind
        key = pkcs8.parse(data)
    except FormatError:
        return None
    secret = key.private is not None
    half = "private key" if secret else "public key"
    if key.algorithm is None:
        return Kind(f"a {half} of an unknown algorithm", secret)
    article = "a" if key.algorithm == "DSA" else "an"
    return Kind(f"{article} {key.algorithm} {half}", secret)


def _of_block(block: pem.Block) -> Kind:
    if block.label in _LABELS:
        return _LABELS[block.label]
    try:
        body = block.decode()
    except FormatError:
        body = b""
    if block.label == "OPENSSH PRIVATE KEY":
        algorithm = re.search(rb"ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d{3}", body)
        detail = f" of type {algorithm[0].decode()}" if algorithm else ""
        return Kind(f"an OpenSSH private key{detail}", secret=True)
    other = Kind(f"a PEM block labelled {block.label}", secret="PRIVATE KEY" in block.label)
    return _of_der(body) or other


def of_file(data: bytes) -> Kind:
    """What `data` holds. Of several things, a secret key comes first."""
    if data.startswith(b"SQLite format 3\0") and data[68:72] == b"pnch":  # its application ID
        return _GATEWAY_STORE
    if kind := _of_der(data):
        return kind
    found = [_of_block(block) for block in islice(pem.blocks(data), _MAX_BLOCKS)]
    found += filter(None, (of_line(line) for _, line in text.lines(data)))
    if found:
        return max(found, key=lambda kind: kind.secret)
    if not data:
        return Kind("an empty file")
    if not any(text.lines(data)):
        return Kind("only blank lines and comments")
    return Kind("data of no known kind")
