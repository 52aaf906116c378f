"""Devices' numbers and X25519 public keys, as people type them and spreadsheets save them."""

import codecs
import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from pinch.formats import text
from pinch.formats.errors import FormatError

MAX_FILE_LEN = 256 << 20
MAX_LINE_LEN = 100_000
MAX_TITLE_LINES = 1000
MAX_DEVICE = 2**32 - 1

_PIECE_LEN = 65_536
_NUMBER = re.compile(r"0[xX][0-9a-fA-F]{1,16}|[0-9]{1,20}")
_KEY = re.compile(r"(?:0[xX])?([0-9a-fA-F]{64})")
_FIELD = re.compile(r"""[^\s,;"'\u200b\ufeff\x1a]+""")
_PART_OF_A_KEY = re.compile(r"[0-9a-fA-F]{16}")
_CELL_ERROR = re.compile(r"\W*#(?:REF!|VALUE!|NUM!|NULL!|DIV/0!|NAME\?|N/A)")  # is no comment
_DEVICE_HEADING = re.compile(r"device(?:id|number)?|id")
_KEY_HEADING = re.compile(r"(?:x25519)?(?:public|pub)?key")


def number(word: str) -> int:
    """Decimal, or hexadecimal after 0x."""
    if (
        _NUMBER.fullmatch(word)
        and (value := int(word, 16 if word[1:2] in ("x", "X") else 10)) <= MAX_DEVICE
    ):
        return value
    raise FormatError(f"a device is a number from 0 to {MAX_DEVICE}")


def numbers(word: str) -> range:
    """One number, or FIRST-LAST."""
    first, dash, last = word.partition("-")
    span = range(number(first), number(last if dash else first) + 1)
    if not span:
        raise FormatError("a range must go from a lower number to a higher one")
    return span


def public_key(word: str) -> bytes:
    if match := _KEY.fullmatch(word):
        return bytes.fromhex(match[1])
    raise FormatError("an X25519 public key has 64 hexadecimal digits")


class _Columns(NamedTuple):
    delimiter: str
    width: int
    places: tuple[int, int]  # of the device and of its key


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FormatError(str(error)) from None


def _is_heading(line: str, fields: list[str]) -> bool:
    """Or a title. A damaged first entry must not pass for one."""
    return not (_NUMBER.fullmatch(fields[0]) or _PART_OF_A_KEY.search(line))


def _columns(headings: str) -> _Columns | None:
    """Of a table that has other columns too."""
    for delimiter in ",;\t":
        names = [re.sub(r"[\W_]", "", cell.lower()) for cell in _cells(headings, delimiter)]
        devices, keys = (
            [at for at, name in enumerate(names) if heading.fullmatch(name)]
            for heading in (_DEVICE_HEADING, _KEY_HEADING)
        )
        if len(names) > 2 and len(devices) == len(keys) == 1:
            return _Columns(delimiter, len(names), (devices[0], keys[0]))
    return None


def _entry(line: str, fields: list[str], columns: _Columns | None) -> tuple[int, bytes]:
    if columns is not None:
        cells = _cells(line, columns.delimiter)
        if not max(columns.places) < len(cells) <= columns.width:
            raise FormatError(f"it has {len(cells)} cells, under {columns.width} headings")
        device, key = (text.trim(cells[at]) for at in columns.places)
    elif len(fields) == 2:
        device, key = reversed(fields) if _KEY.fullmatch(fields[0]) else fields
    else:
        raise FormatError(
            "expected a device and its public key; if there is more, head them 'device' and 'key'"
        )
    return number(device), public_key(key)


def _lines(data: bytes | bytearray) -> Iterator[str]:
    """A list of them all could take 30 times the memory of the file."""
    pieces = (data[at : at + _PIECE_LEN] for at in range(0, len(data), _PIECE_LEN))
    rest = ""
    for piece in codecs.iterdecode(map(bytes, pieces), text.encoding_of(data), "replace"):
        whole = rest + piece
        rest = whole.splitlines(keepends=True)[-1]
        yield from whole[: -len(rest)].splitlines()
        if len(rest) > MAX_LINE_LEN + len("\r\n"):
            break
    yield from rest.splitlines()


def public_keys(data: bytes | bytearray) -> dict[int, bytes]:
    """A device and its key on each line, perhaps under a title and headings."""
    if len(data) > MAX_FILE_LEN:
        raise FormatError(f"too large for a list of devices (over {MAX_FILE_LEN >> 20} MiB)")
    found: dict[int, bytes] = {}
    columns, titles = None, 0
    for at, line in enumerate(_lines(data), 1):
        if len(line) > MAX_LINE_LEN:
            raise FormatError(f"line {at}: it has over {MAX_LINE_LEN:,} characters")
        fields = _FIELD.findall(line if _CELL_ERROR.match(line) else line.partition("#")[0])
        if not fields:
            continue
        try:
            if found or columns or not _is_heading(line, fields):
                device, key = _entry(line, fields, columns)
                if device in found:
                    raise FormatError(f"device {device} is listed twice")
                found[device] = key
            elif (titles := titles + 1) > MAX_TITLE_LINES:
                raise FormatError(f"over {MAX_TITLE_LINES:,} lines of text come before any device")
            else:
                columns = _columns(line)
        except FormatError as error:
            raise FormatError(f"line {at}: {error}") from None
    if not found:
        raise FormatError("it lists no device with a key of 64 hexadecimal digits")
    return found
