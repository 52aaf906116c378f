"""The first lines of each file, by which a later run knows that it may replace the file."""

import hashlib
import re

from pinch import __version__

FORMAT_VERSION = 1
LONGEST_FILE_LEN = 64 << 20  # the largest bundle has about 3 MiB

_STAMP = re.compile(
    rb"(?:/\*|#) Written by pinch bundle, format (\d{1,9}), checksum (\w+)\.[^\n]*\n"
)


def _checksum(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]


def stamped(name: str, text: str, command: str) -> str:
    form = "# {}\n" if name.endswith(".properties") else "/* {} */\n"
    lines = (f"pinch {__version__}. SPDX-License-Identifier: MIT", f"Command: {command}")
    body = "".join(map(form.format, lines)) + "\n" + text
    first = (
        f"Written by pinch bundle, format {FORMAT_VERSION}, checksum {_checksum(body.encode())}."
    )
    return form.format(first) + body


def objection(content: bytes) -> str | None:
    """To replacing a file. Editors and Git may change line ends or add a byte order mark."""
    content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    if (stamp := _STAMP.match(content)) is None:
        return "was not written by pinch bundle"
    if int(stamp[1]) > FORMAT_VERSION:
        return f"has format {int(stamp[1])}, from a later pinch bundle"
    if stamp[2].decode() != _checksum(content[stamp.end() :]):
        return "was edited after pinch bundle wrote it"
    return None
