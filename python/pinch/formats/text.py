"""Small text files, such as keys and signatures, as editors and shells really save them."""

import codecs
from collections.abc import Iterator

from pinch.formats.errors import FormatError

MAX_FILE_LEN = 4 * 1024 * 1024
MAX_LINES = 100_000

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SNIFF_LEN = 64
# Beside white space: a no-break space and a zero-width space from a web page, the byte-order mark
# of a file that was appended, and the end-of-file mark of DOS.
_BLANK = " \t\v\f\u00a0\u200b\ufeff\x1a"


def encoding_of(start: bytes | bytearray) -> str:
    """The codec for text that begins with `start` and is mostly ASCII. It drops any mark."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    start = start[:_SNIFF_LEN]
    even_zeros, odd_zeros = start[0::2].count(0), start[1::2].count(0)
    if even_zeros == odd_zeros:
        return "utf-8"
    return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"


def encoding_of_data(start: bytes | bytearray) -> str:
    """The same for what programs write, where a few zero bytes may be noise, and not UTF-16."""
    excess = start[0::2].count(0) - start[1::2].count(0)
    if start.startswith(tuple(mark for mark, _ in _MARKS)):
        return encoding_of(start)
    if 4 * abs(excess) <= len(start):
        return "utf-8"
    return "utf-16-be" if excess > 0 else "utf-16-le"


def decode(data: bytes) -> str:
    """Undecodable bytes become U+FFFD, so that a comment in any code page does no harm."""
    if len(data) > MAX_FILE_LEN:
        raise FormatError(f"too large for a key or signature file (over {MAX_FILE_LEN >> 20} MiB)")
    return data.decode(encoding_of(data), errors="replace")


def trim(line: str) -> str:
    return line.strip(_BLANK + "\r\n")


def lines(data: bytes) -> Iterator[tuple[int, str]]:
    """Yields each line's number and content, leaving out blank lines and `#` comments."""
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"too long for a key or signature file (over {MAX_LINES:,} lines)")
    for number, line in enumerate(text.split("\n"), start=1):
        if content := trim(line.partition("#")[0]):
            yield number, content


def content(data: bytes) -> bytes:
    """The lines that `lines` yields, in ASCII, with "?" for any other character."""
    return "\n".join(line for _, line in lines(data)).encode("ascii", errors="replace")
