"""Reading and writing binary streams that may move fewer bytes than asked."""

import errno
from collections.abc import Iterator
from typing import Protocol

# Two buffers of this size stay in a level-2 cache, and a call on one dwarfs its overhead.
BLOCK_LEN = 256 * 1024


class Source(Protocol):
    """A blocking binary stream, such as `open(path, "rb")` or `io.BytesIO`."""

    def readinto(self, buffer: memoryview, /) -> int | None: ...


class Sink(Protocol):
    """A blocking binary stream. It must not keep the buffer, which the caller reuses."""

    def write(self, data: memoryview, /) -> int | None: ...


def read_some(source: Source, buffer: memoryview) -> int:
    """Reads once. Returns 0 only at the end of the stream."""
    count = source.readinto(buffer)
    if count is None:
        raise BlockingIOError(errno.EAGAIN, "the input stream is non-blocking")
    return count


def write_all(sink: Sink, data: bytes | memoryview) -> None:
    rest = memoryview(data)
    while rest:
        count = sink.write(rest)
        if count is None:
            raise BlockingIOError(errno.EAGAIN, "the output stream is non-blocking")
        rest = rest[count:]


def blocks(source: Source, block_len: int = BLOCK_LEN) -> Iterator[memoryview]:
    """Yields the rest of the stream in pieces, each valid until the next is asked for."""
    buffer = memoryview(bytearray(block_len))
    while count := read_some(source, buffer):
        yield buffer[:count]


def read_at_most(source: Source, length: int) -> bytearray:
    """The rest of the stream, cut to `length` bytes. It is held in memory only once."""
    data = bytearray()
    for block in blocks(source):
        data += block[: length - len(data)]
        if len(data) == length:
            break
    return data


class Lookahead:
    """Adds peeking and lines to a source. Bulk reads go straight to the source, with no copy."""

    _STEP = 4096

    def __init__(self, source: Source) -> None:
        self._source = source
        self._ahead = bytearray()
        self._step = memoryview(bytearray(self._STEP))
        self._ended = False

    def _read_ahead(self) -> bool:
        # A terminal reports its end only once, so the end is remembered.
        if not self._ended:
            count = read_some(self._source, self._step)
            self._ahead += self._step[:count]
            self._ended = count == 0
        return not self._ended

    def peek(self, length: int) -> bytes:
        """The next `length` bytes, or fewer at the end of the stream, without consuming them."""
        while len(self._ahead) < length and self._read_ahead():
            pass
        return bytes(self._ahead[:length])

    def read(self, length: int) -> bytes:
        """The next `length` bytes, or fewer at the end of the stream."""
        data = self.peek(length)
        del self._ahead[:length]
        return data

    def readline(self, limit: int) -> bytes:
        """The next line with its line feed, which is missing at `limit` bytes or at the end."""
        searched = 0
        while (end := self._ahead.find(b"\n", searched, limit)) < 0:
            searched = len(self._ahead)
            if searched >= limit or not self._read_ahead():
                return self.read(limit)
        return self.read(end + 1)

    def readinto(self, buffer: memoryview, /) -> int:
        if self._ahead or self._ended:
            count = min(len(buffer), len(self._ahead))
            buffer[:count] = self.read(count)
            return count
        return read_some(self._source, buffer)
