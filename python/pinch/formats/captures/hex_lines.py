"""A frame on each line, in hexadecimal, as loggers and editors save it."""

import codecs

from pinch.formats import text
from pinch.formats.captures.reader import Reader
from pinch.formats.errors import FormatError

_SEPARATORS = str.maketrans("", "", ":,;-\"'\0")
_CHARACTERS_PER_BYTE = 6  # as in "0x01, "
_COMPRESSED = (b"\x1f\x8b\x08", b"\x28\xb5\x2f\xfd", b"\xfd7zX", b"PK\x03\x04")


class HexLines(Reader):
    _decoder: codecs.IncrementalDecoder | None = None
    _rest = ""
    _is_dropping = False  # the rest of a line that was too long

    def feed(self, data: bytes, is_last: bool) -> list[bytes]:
        if self._decoder is None:
            if data.startswith(_COMPRESSED):
                raise FormatError("the capture is compressed; unpack it first")
            encoding = text.encoding_of_data(data[:64])  # A serial port may wake with zeros.
            self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        lines = (self._rest + self._decoder.decode(data, is_last)).replace("\r", "\n").split("\n")
        self._rest = "" if is_last else lines.pop()
        if self._is_dropping and lines:
            lines[0], self._is_dropping = "", False
        longest = _CHARACTERS_PER_BYTE * self.max_frame_len
        if self._is_dropping or len(self._rest) > longest:
            self.skipped.oversized += not self._is_dropping
            self._rest, self._is_dropping = "", True
        if max(map(len, lines), default=0) > longest:
            self.skipped.oversized += sum(len(line) > longest for line in lines)
            lines = [line for line in lines if len(line) <= longest]
        try:
            return list(filter(None, map(bytes.fromhex, lines)))
        except ValueError:
            return list(filter(None, map(self._leniently, lines)))

    def _leniently(self, line: str) -> bytes:
        digits = text.trim(line.partition("#")[0]).translate(_SEPARATORS).lower().replace("0x", "")
        try:
            return bytes.fromhex(digits)
        except ValueError:
            self.skipped.junk += 1
            return b""
