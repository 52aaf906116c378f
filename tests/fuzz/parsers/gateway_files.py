"""Captures, lists of devices and the gateway's store."""

import random
import re
import sqlite3
from contextlib import closing
from unittest import mock

from pinch import link
from pinch.errors import StorageError
from pinch.formats import device_lists, text
from pinch.formats.captures import Capture, hex_lines, packets
from pinch.formats.errors import FormatError
from pinch.gateway import Gateway, c_header
from pinch.model.link import seal
from tests.formats.support import EDITED, sample
from tests.formats.test_captures import FRAMES, LINK_HEADERS, packet, pcap, pcapng
from tests.fuzz.parser import Fault, parser, saved


def capture_in_pieces(data, step):
    """The first piece is long enough to tell a text's encoding by."""
    capture, frames = Capture(40, port=9), []
    pieces = [data[:64], *(data[at : at + step] for at in range(64, len(data), step))]
    try:
        for piece in (*filter(None, pieces), b""):
            frames += capture.feed(piece)
    except FormatError as error:
        return frames, capture.skipped, str(error)
    return frames, capture.skipped, None


def check_capture(data):
    """How the bytes arrive changes nothing."""
    frames, _, error = whole = capture_in_pieces(data, len(data) + 1)
    assert capture_in_pieces(data, 5 + len(data) % 50) == whole
    if error:
        raise FormatError(error)
    return frames


def packet_captures():
    return [
        container(order, kind, [packet(kind, frame, v6=n == 1) for n, frame in enumerate(FRAMES)])
        for container, order in ((pcap, "<"), (pcap, ">"), (pcapng, "<"), (pcapng, ">"))
        for kind in LINK_HEADERS
    ]


@parser(
    packet_captures,
    Fault(packets.udp_payload, "if stop <= end else PARTIAL", ""),
    words=(b"\n\r\r\n", b"\x81\x00\0\0", b"\3\0\0\0"),
    runs=500,
)
def packet_capture(data):
    check_capture(data)


def hex_captures():
    lines = f"{FRAMES[0].hex()}\n{FRAMES[1].hex(':')} # a note\n0x{FRAMES[2].hex().upper()},\n"
    return [form(lines) for form in EDITED.values()]


@parser(
    hex_captures,
    Fault(hex_lines.HexLines.feed, "self.skipped.oversized += not self._is_dropping", "pass"),
    words=(b"00" * 120, b"\x1f\x8b\x08"),
    runs=300,
)
def hex_capture(data):
    check_capture(data)


def device_tables():
    a, b = sample(32).hex(), sample(33).hex()[2:]
    layouts = (
        f"7,{a}\n0x10,{b}\n",
        f"{a} 7 # a note\n{b}\t4294967295\n",
        f'Fleet\nPlace;Public key;Device ID\n"roof; left";{a};7\ncellar;0x{b};8\n',
    )
    return [form(layout) for layout in layouts for form in (*[str.encode] * 20, *EDITED.values())]


@parser(
    device_tables,
    Fault(device_lists.public_keys, "if device in found:", "if False:"),
    words=(b"#REF!", b'"', b";", b"device", b"key", b"\xe2\x80\xa8"),
)
def device_list(data):
    """Each line that holds a key gives a device, with a key of that line."""
    found = device_lists.public_keys(data)
    assert all(0 <= device < 2**32 for device in found)
    lines = data.decode(text.encoding_of_data(data[:4096]), "replace").lower().splitlines()
    assert all(any(key.hex() in line for line in lines) for key in found.values())
    if not any(line.count('"') % 2 for line in lines):
        assert len(found) >= sum(bool(re.match("[^#]*?[0-9a-f]{64}", line)) for line in lines)


def stores():
    """In small pages, so that most changes meet something."""
    path, rng = saved(b""), random.Random(1)
    with (
        mock.patch("pinch.random_bytes", rng.randbytes),
        mock.patch.object(link, "enrol", lambda n, s: link.Enrolment(n, s, rng.randbytes(16))),
        Gateway(path, create=True) as gateway,
    ):
        gateway.enrol([1, 2, 3])
        gateway.enrol_x25519({4: sample(32)}, link.Suite.LED128_EAX)
        gateway.revoke([3])
        gateway.open([seal(2, 1, 5, gateway.device(1).keys.up, b"")])
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM")
    return [path.read_bytes()]


def use_store(path):
    with Gateway(path) as gateway:
        for device in gateway.devices():
            c_header.text(device, gateway.public_key)
            assert len(device.keys.up) == len(device.keys.down) == 32
            if device.keys.enrolment.device == 4:
                gateway.seal(4, b"")
        gateway.open([bytes([1, 2, 0, 0, 0, 1]) + bytes(22)])
        gateway.enrol([9], again=True)


@parser(
    stores,
    Fault(Gateway._follow_changes, "self._database.decoding()", "self._database.reading()"),
    errors=(StorageError,),
    runs=100,
)
def store_file(data):
    use_store(saved(data))
