"""Usual and awkward inputs of any size. Each load takes a scale, and gives the call to measure."""

import io
import json
import re
import sys
from functools import partial

from pinch.forge import equations
from pinch.formats import age, bech32, device_lists, kinds, pem, signature, signing_keys
from pinch.formats.age import header
from pinch.formats.captures import Capture
from pinch.link import Fleet
from tests.formats.support import CHUNK, IDENTITY_TEXT, RECIPIENT_TEXT, decrypted, encrypted
from tests.formats.test_captures import packet, pcap, pcapng
from tests.fuzz import work
from tests.link.support import keys_for, started

KEY = "ab" * 32


def text(parse, start, repeated, end="", count=100):
    """`repeated` may hold {n}, which counts up."""

    def load(scale):
        middle = "".join(repeated.replace("{n}", str(n + 1)) for n in range(count * scale))
        content = start + middle + end
        return partial(parse, content if parse is equations.parse else content.encode())

    return load


def feed(data, step=1024):
    capture = Capture(1000)
    for at in range(0, len(data), step):
        capture.feed(data[at : at + step])


def age_stanzas(scale, stanza):
    return partial(decrypted, header.encode([stanza] * 20 * scale, bytes(16)))


def frames(scale):
    fleet = [keys_for(device) for device in range(20 * scale)]
    sealed = [started(keys).seal(b"reading") for keys in fleet]
    return lambda: Fleet(fleet).open(sealed)


def encrypt(data):
    age.encrypt(io.BytesIO(data), io.BytesIO(), [age.Recipient.parse(RECIPIENT_TEXT)], armor=True)


STANZA = age.Recipient(bytes(range(32))).wrap(bytes(16))
circuit = partial(text, equations.parse, count=1000)

LOADS = {
    "age: encrypting": lambda n: partial(encrypt, bytes(n * CHUNK)),
    "age: payload": lambda n: partial(decrypted, encrypted(bytes(n * CHUNK))),
    "age: armor": lambda n: partial(decrypted, encrypted(bytes(n * CHUNK), armor=True)),
    "age: recipients": partial(age_stanzas, stanza=STANZA),
    "age: one long line": text(decrypted, "age-encryption.org/v1\n->", " a", count=20_000),
    "age: one long body": text(decrypted, "age-encryption.org/v1\n-> a\n", "A" * 64 + "\n"),
    "Bech32: encoding": lambda n: partial(bech32.encode, "a", b"\xff" * 500 * n),
    "Bech32: decoding": lambda n: partial(bech32.decode, bech32.encode("a", b"\xff" * 500 * n)),
    "keys: recipients": text(age.load_recipients, "", RECIPIENT_TEXT + "\n", count=10),
    "keys: identities": text(age.load_identities, "", IDENTITY_TEXT + "\n", count=10),
    "keys: other identities": text(age.load_identities, "", "AGE-PLUGIN-A-1\n"),
    "keys: one long line": text(kinds.of_file, "age1", "a1", count=5000),
    "keys: blocks": text(signing_keys.load_public, "", pem.encode("A", b"key")),
    "keys: blocks without an end": text(signing_keys.load_private, "", "-----BEGIN A-----"),
    "signature: spaces": text(signature.load, "a", " ", "a", count=5000),
    "capture: lines": text(feed, "", "00" * 30 + "\n0:1\n"),
    "capture: one long line": text(feed, "", "00" * 100),
    "capture: packets": lambda n: partial(feed, pcap("<", 1, [packet(1, bytes(30))] * 100 * n)),
    "capture: one long packet": lambda n: partial(feed, pcap("<", 1, [bytes(n * CHUNK)])),
    "capture: one long block": lambda n: partial(feed, pcapng("<", 1, [bytes(n * CHUNK)])),
    "devices: list": text(device_lists.public_keys, "", f"{{n}},{KEY}\n"),
    "devices: table": text(device_lists.public_keys, "site,id,key\n", f"a,{{n}},{KEY}\n"),
    "devices: an open quote": text(device_lists.public_keys, 'site,id,key\n"', "ab" * 30 + "\n"),
    "devices: punctuation": text(device_lists.public_keys, "", "-", count=5000),
    "frames": frames,
    "circuit: lines": circuit("t0 = a + b\n", "t{n} = t0 x a\n", count=50),
    "circuit: one line": circuit("", "t{n} = a # b; ", count=50),
    "circuit: open comments": circuit("", "/* "),
    "circuit: a long name": circuit("y = a # ", "b", "!"),
    "circuit: a long comment": circuit("y = a + b # ", "c"),
    "circuit: spaces": circuit("inputs", " ", "="),
    "circuit: accents": circuit("a", "\u0301\u0316"),
}

PLANTED = {
    "in Python": lambda n: lambda: [abs(a - b) for a in range(10 * n) for b in range(10 * n)],
    "in a pattern": lambda n: partial(re.compile("a*b").search, "a" * 300 * n),
}


def growth(measure, load):
    """How many times the work is at ten times the size. The first call fills the caches."""
    small, large = load(1), load(10)
    work.calls(small)
    return measure(large) / measure(small)


if __name__ == "__main__":
    count = partial(work.instructions, folder=sys.argv[1])
    print(json.dumps({name: growth(count, load) for name, load in (LOADS | PLANTED).items()}))
