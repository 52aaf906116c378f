"""A test case, and the stream that carries cases to the C suite.

A record is: format version (1 byte, now 1), number (4), effort, status, input count and output
count (1 each), then the name with a closing zero, the inputs and the outputs, each after its
length (4). Numbers are little-endian.
"""

import struct
from dataclasses import dataclass
from enum import IntEnum


class Status(IntEnum):
    """The codes of <pinch/core.h>."""

    OK = 0
    AUTH = 1
    SIGNATURE = 2
    TRUNCATED = 3
    LIMIT = 4
    PUBLIC_KEY = 5
    KEY_PAIR = 6
    RANDOM = 7
    CHANGED = 8
    ARGUMENT = 9
    STATE = 10
    OVERLAP = 11
    PARTIAL_BLOCK = 12
    UNAVAILABLE = 13
    DECODE = 14
    PADDING_BITS = 15
    KEY_INDEX = 16
    WEIGHT = 17
    KEY_FORMAT = 18
    VERSION = 19
    DEVICE = 20
    SUITE = 21
    REPLAY = 22
    STORAGE = 23


class Effort(IntEnum):
    """In how many ways the suite places a case's buffers."""

    ONCE = 0  # misaligned
    USUAL = 1  # also against a fence, in place and overlapping
    SWEEP = 2  # also at all 64 alignments, and with 64 overlaps


@dataclass(frozen=True)
class Case:
    """An operation's inputs and results. Of a failing one's outputs only the lengths count."""

    name: str
    inputs: tuple[bytes, ...]
    outputs: tuple[bytes, ...] = ()
    status: Status = Status.OK
    effort: Effort = Effort.USUAL

    def encode(self, number):
        fields = (self.name.encode() + b"\0", *self.inputs, *self.outputs)
        counts = (len(self.inputs), len(self.outputs))
        header = struct.pack("<BI4B", 1, number, self.effort, self.status, *counts)
        return header + b"".join(struct.pack("<I", len(field)) + field for field in fields)


def decode(stream):
    """The cases of a stream."""
    at = 0
    while at < len(stream):
        effort, status, inputs, outputs = stream[at + 5 : at + 9]
        at, fields = at + 9, []
        for _ in range(1 + inputs + outputs):
            start = at + 4
            at = start + int.from_bytes(stream[at:start], "little")
            fields.append(stream[start:at])
        name, *rest = fields
        parts = tuple(rest[:inputs]), tuple(rest[inputs:])
        yield Case(name[:-1].decode(), *parts, Status(status), Effort(effort))


def number(value):
    """An integer as an input."""
    return value.to_bytes(8, "little")
