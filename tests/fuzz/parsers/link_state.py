"""Frames, storage slots and kept windows, through the bindings and against the model."""

import struct
import zlib

from pinch.errors import ArgumentError, AuthenticationError, FrameError, LimitError, StorageError
from pinch.link import End, Enrolment, Fleet, Keys, Link, MemoryStorage, Suite, fleet
from pinch.model import link as model
from tests.formats.support import sample
from tests.fuzz.parser import Fault, parser

KEYS = Keys(Enrolment(7, Suite.CHACHA20POLY1305, sample(16)), sample(32), sample(33)[1:])
MODEL = model.Enrolment(7, Suite.CHACHA20POLY1305, sample(16))
WINDOW = model.Window(100, 0b101)


def frame_at(counter, msg=b""):
    return model.seal(MODEL.suite, MODEL.device, counter, KEYS.up, msg)


@parser(
    lambda: [frame_at(counter, sample(5)) for counter in (36, 98, 100, 2**48 - 1)],
    Fault(Link.open, "open(frame,", "open(b'\\1' + frame[1:],"),
    errors=(AuthenticationError, LimitError),
)
def frame(data):
    """One end and a fleet agree, and take only what the model would seal."""
    storage, msg = MemoryStorage(MODEL.slots(End.GATEWAY, 0, WINDOW)), None
    gateway = Fleet([KEYS])
    gateway.restore(
        struct.pack(">BI", 1, 7) + (WINDOW.next << 64 | WINDOW.seen).to_bytes(15, "big")
    )
    try:
        msg = Link(KEYS, End.GATEWAY, storage).open(data)
    finally:
        assert gateway.open([data]).messages == [msg]
        counter = int.from_bytes(data[6:12], "big")
        after = WINDOW if msg is None else WINDOW.accept(counter)
        assert storage.data == MODEL.slots(End.GATEWAY, 0, after)
    assert data == frame_at(counter, msg)


def with_checksums(data):
    """A slot gets its right checksum, unless the input's is odd."""
    binding = bytes([End.DEVICE, MODEL.suite, 0, 0, 0, 7]) + MODEL.salt
    slots = [data.ljust(96, b"\0")[at : at + 24] for at in range(0, 96, 24)]
    sums = [zlib.crc32(binding + slot[:20]) ^ slot[23] & 1 for slot in slots]
    return [slot[:20] + value.to_bytes(4, "big") for slot, value in zip(slots, sums, strict=True)]


def saved_states():
    states = [MODEL.slots(End.DEVICE, reserved, WINDOW) for reserved in (0, 1024, 2**48 - 1)]
    return [bytes(0 if at % 24 > 19 else byte for at, byte in enumerate(s)) for s in states]


@parser(
    saved_states,
    Fault(MemoryStorage.read, "self.data[", "(self.data[:4] + self.data[28:44] + self.data[20:])["),
    errors=(StorageError, FrameError, LimitError),
)
def saved_state(data):
    """An end starts if each pair has a good slot and none is of another version, and counts on from
    the later one."""
    slots, counters, is_foreign = with_checksums(data), ([], []), False
    for number, slot in enumerate(slots):
        value = int.from_bytes(slot[4:12], "big")
        is_sound = not data.ljust(96, b"\0")[24 * number + 23] & 1
        is_foreign |= is_sound and slot[0] != 1
        if is_sound and slot[:2] == bytes([1, number]) and value <= 2**48:
            counters[number // 2].append(value)
    counter = None
    try:
        sealed = Link(KEYS, End.DEVICE, MemoryStorage(b"".join(slots))).seal(b"")
        counter = int.from_bytes(sealed[6:12], "big")
    finally:
        is_usable = not is_foreign and all(counters) and max(counters[0]) < 2**48
        assert counter == (max(counters[0]) if is_usable else None)


def windows():
    return [b"".join(struct.pack(">BI7sQ", 1, d, bytes(6) + b"d", 5) for d in (7, 8, 7, 7))]


@parser(
    windows,
    Fault(fleet.Fleet.restore, "restore(windows, 0)", "restore(windows[:-20], 0)"),
    errors=(ArgumentError,),
)
def kept_windows(data):
    """A device gets the latest of its windows."""
    gateway = Fleet([KEYS])
    blank = gateway.windows()
    gateway.restore(data)
    records = [data[at : at + 20] for at in range(0, len(data), 20)]
    assert {(record[0], len(record)) for record in records} <= {(1, 20)}
    ours = [record for record in records if record[1:5] == b"\0\0\0\7" and any(record[5:])]
    assert gateway.windows() == max(ours, default=blank)
