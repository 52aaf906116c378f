"""age's header, armor and payload."""

import base64
import io
import random
import re
from unittest import mock

from pinch.errors import AuthenticationError, TruncatedError
from pinch.formats import age, text
from pinch.formats.age import armor, header, payload
from pinch.formats.errors import FormatError, NoMatchingIdentityError
from pinch.formats.streams import Lookahead, blocks
from tests.formats.support import CHUNK, ENCODED, IDENTITY_TEXT, Trickle, encrypted, sample
from tests.fuzz.parser import Fault, parser

IDENTITIES = [age.Identity.parse(IDENTITY_TEXT)]
BEGIN, END = "-----BEGIN AGE ENCRYPTED FILE-----\n", "-----END AGE ENCRYPTED FILE-----"
SPACE = " \t\r\n\v\f"


def headers():
    stanzas = [header.Stanza("X25519", "a b", sample(n)) for n in (32, 0, 47, 48, 100)]
    alone = header.Stanza("scrypt", "salt 18", sample(32))
    return [header.encode(each, bytes(16)) + b"rest" for each in (stanzas, stanzas[:1], [alone])]


@parser(
    headers,
    Fault(header.decode_base64, "encode_base64(data) == digits", "True"),
    errors=(FormatError, TruncatedError),
    words=(b"-> ", b"--- ", b"-> scrypt\n\n", b"\n\n"),
)
def age_header(data):
    """A header has one spelling, and the payload starts right after it."""
    stream = Lookahead(io.BytesIO(data))
    found = header.read(stream)
    assert header.encode(found.stanzas, bytes(16))[:-45] == found.covered
    mac = base64.b64encode(found.mac).rstrip(b"=")
    assert data == found.covered + b" " + mac + b"\n" + stream.read(len(data))


def armored(data):
    digits = base64.b64encode(data).decode()
    return BEGIN + "".join(line + "\n" for line in re.findall(".{1,64}", digits)) + END


def model_of_armor(data):
    """The bytes whose armor this is, or None."""
    content = data.decode(text.encoding_of(data[:4]), "replace").replace("\r\n", "\n")
    block = content.strip(SPACE)
    try:
        inside = base64.b64decode(block.removeprefix(BEGIN).removesuffix(END))
    except ValueError:
        return None
    margins = content.partition(block or " ")[::2]
    fits = max(map(len, margins)) <= armor.MAX_SPACE_LEN
    return inside if inside and fits and armored(inside) == block else None


def armors():
    texts = [armored(sample(n)) + "\n" for n in (1, 47, 48, 96, 200)]
    return [*map(str.encode, texts), *(form(texts[-1]) for form in ENCODED.values())]


@parser(
    armors,
    Fault(armor._decode_line, "binascii.b2a_base64(data, newline=False) != line", "not data"),
    errors=(FormatError, TruncatedError),
    words=(BEGIN.encode(), END.encode(), b"\r\n", b"==", b"\xef\xbb\xbf"),
)
def age_armor(data):
    """It takes just what a plain model takes, in reads of any size."""
    found = None
    try:
        source = Lookahead(Trickle(data, (7, 65, 10_000)[len(data) % 3]))
        found = b"".join(map(bytes, blocks(armor.Reader(source), 100)))
    finally:
        assert found == model_of_armor(data)


PLAINTEXT = sample(CHUNK + 5)


def files():
    recipients = [age.Identity(bytes(32)).recipient, IDENTITIES[0].recipient]
    with mock.patch("pinch.random_bytes", random.Random(1).randbytes):
        return [
            *(encrypted(PLAINTEXT[:n], recipients) for n in (0, 40, CHUNK, CHUNK + 5)),
            encrypted(PLAINTEXT[:40], armor=True),
        ]


def bare(data):
    return data if data.startswith(header.MAGIC) else model_of_armor(data)


@parser(
    files,
    Fault(payload.decrypt, "raise _diagnose(chunk, index, last, key) from None", "return 0"),
    errors=(FormatError, AuthenticationError, NoMatchingIdentityError),
    runs=600,
)
def age_file(data):
    """Only a file that was written opens, and no other gives a byte that is not its own."""
    sink = io.BytesIO()
    try:
        age.decrypt(io.BytesIO(data), sink, IDENTITIES)
    finally:
        assert PLAINTEXT.startswith(sink.getvalue())
    assert bare(data) in map(bare, age_file.samples())
