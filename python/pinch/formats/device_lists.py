"""Devices' numbers and X25519 public keys, as people type them and spreadsheets save them."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from pinch.formats import text
from pinch.formats.errors import FormatError

MAX_FILE_LEN = 256 << 20
MAX_LINE_LEN = 100_000
MAX_TITLE_LINES = 1000
MAX_ROW_LINES = 100
MAX_DEVICE = 2**32 - 1

_PIECE_LEN = 65_536
_NUMBER = re.compile(r"0[xX][0-9a-fA-F]{1,16}|[0-9]{1,20}")
_KEY = re.compile(r"(?:0[xX])?([0-9a-fA-F]{64})")
_FIELD = re.compile(r"""[^\s,;"'\u200b\ufeff\x1a]+""")
_PART_OF_A_KEY = re.compile(r"[0-9a-fA-F]{16}")
_FORMATTED = re.compile(r"[0-9][0-9.,'\sEe+-]{0,24}")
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


def _cells(lines: Iterable[str], delimiter: str) -> list[str]:
    """Of one row, which takes more lines than the first only inside quotes."""
    try:
        return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FormatError(str(error)) from None


def _is_heading(line: str, fields: list[str]) -> bool:
    """Or a title. A damaged first entry must not pass for one."""
    return not (_NUMBER.fullmatch(fields[0]) or _PART_OF_A_KEY.search(line))


def _columns(headings: str) -> _Columns | None:
    """Of a table that has other columns too."""
    for delimiter in ",;\t":
        names = [re.sub(r"[\W_]", "", cell.lower()) for cell in _cells([headings], delimiter)]
        devices, keys = (
            [at for at, name in enumerate(names) if heading.fullmatch(name)]
            for heading in (_DEVICE_HEADING, _KEY_HEADING)
        )
        if len(names) > 2 and len(devices) == len(keys) == 1:
            return _Columns(delimiter, len(names), (devices[0], keys[0]))
    return None


def _entry(device: str, key: str) -> tuple[int, bytes]:
    """Spreadsheets write 7 as 7.0. Other forms may be rounded, or mean two things, like 7.000."""
    whole = device.removesuffix(".00").removesuffix(".0")
    if not whole.isdigit() and _FORMATTED.fullmatch(whole):
        raise FormatError(f"a device is a number in plain digits, not {device}: format it so")
    return number(whole), public_key(key)


def _pair(fields: list[str]) -> tuple[int, bytes]:
    if len(fields) != 2:
        raise FormatError(
            "expected a device and its public key; if there is more, head them 'device' and 'key'"
        )
    return _entry(*(reversed(fields) if _KEY.fullmatch(fields[0]) else fields))


def _is_row(line: str) -> bool:
    """And no comment, though a cell such as "#3, north" comes first."""
    return not text.trim(line).startswith("#") and bool(_KEY.search(line))


def _row(line: str, later: Iterator[tuple[int, str]], columns: _Columns) -> tuple[int, bytes]:
    more = ("\n" + each for _, each in islice(later, MAX_ROW_LINES - 1))
    cells = _cells(chain([line], more), columns.delimiter)
    if any("\n" in cell and _KEY.search(cell) for cell in cells):
        raise FormatError("a quote is not closed before the next device")
    if not max(columns.places) < len(cells) <= columns.width:
        count = f"{len(cells)} cell{'s' * (len(cells) != 1)}"
        raise FormatError(f"it has {count}, under {columns.width} headings")
    return _entry(*(text.trim(cells[at]) for at in columns.places))


def _split(data: bytes | bytearray) -> Iterator[str]:
    """A list of them all could take 30 times the memory of the file."""
    pieces = (data[at : at + _PIECE_LEN] for at in range(0, len(data), _PIECE_LEN))
    encoding, rest = text.encoding_of_data(data[:4096]), ""
    for piece in codecs.iterdecode(map(bytes, pieces), encoding, "replace"):
        whole = rest + piece
        rest = whole.splitlines(keepends=True)[-1]
        yield from whole[: -len(rest)].splitlines()
        if len(rest) > MAX_LINE_LEN + len("\r\n"):
            break
    yield from rest.splitlines()


def _lines(data: bytes | bytearray) -> Iterator[tuple[int, str]]:
    for at, line in enumerate(_split(data), 1):
        if len(line) > MAX_LINE_LEN:
            raise FormatError(f"line {at}: it has over {MAX_LINE_LEN:,} characters")
        yield at, line


def public_keys(data: bytes | bytearray) -> dict[int, bytes]:
    """A device and its key on each line, perhaps under a title and headings."""
    if len(data) > MAX_FILE_LEN:
        raise FormatError(f"too large for a list of devices (over {MAX_FILE_LEN >> 20} MiB)")
    found: dict[int, bytes] = {}
    columns, titles, lines = None, 0, _lines(data)
    for at, line in lines:
        fields = _FIELD.findall(line if _CELL_ERROR.match(line) else line.partition("#")[0])
        if not (fields or (columns and _is_row(line))):
            continue
        try:
            if found or columns or not _is_heading(line, fields):
                device, key = _row(line, lines, columns) if columns else _pair(fields)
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
