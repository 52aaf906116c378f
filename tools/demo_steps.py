"""What the demos share: their input, showing commands, and how they end."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from pinch.cli import interrupts
from pinch.cli.messages import printable
from pinch.errors import PinchError

ROOT = Path(__file__).resolve().parents[1]


class DemoError(Exception):
    pass


def choose_file(argument: str | None) -> Path:
    if not argument:
        library = ROOT / "build" / "libpinch.a"
        return library if library.is_file() else ROOT / "README.md"
    # A shell leaves the ~ of `make run FILE=~/name` alone.
    path = Path(os.path.expanduser(argument)).absolute()  # noqa: PTH111 (Path raises on ~nobody)
    try:
        path.stat()
        if not path.is_file():
            raise DemoError(f"{argument} is not a regular file")
        path.open("rb").close()
    except OSError as error:
        raise DemoError(f"cannot read {argument}: {error.strerror}") from None
    return path


def quoted(word: str) -> str:
    """`word` as it could be typed in a shell, with control characters spelled out."""
    if word.isprintable():
        return shlex.quote(word)
    spelled = (
        chr(b) if 32 <= b < 127 and b not in b"\\'" else f"\\x{b:02x}" for b in os.fsencode(word)
    )
    return "$'" + "".join(spelled) + "'"


def run(folder: Path, *words: str, capture: bool = False) -> str:
    """Shows a command and runs it. With `capture`, returns its output as well as showing it."""
    shown = " ".join(map(quoted, words))
    print(f"$ {shown}", flush=True)
    program = [sys.executable, "-m", "pinch"] if words[0] == "pinch" else [words[0]]
    try:
        done = subprocess.run(
            [*program, *words[1:]],
            cwd=folder,
            stdout=subprocess.PIPE if capture else None,
            text=True,
            check=False,
        )
    except OSError as error:
        raise DemoError(f"cannot run {words[0]}: {error.strerror}") from None
    if done.returncode != 0:
        raise DemoError(f"{shown} failed with status {done.returncode}")
    print(done.stdout or "", end="", flush=True)
    return done.stdout or ""


def lines_of(file: Path, most: int, longest: int) -> list[bytes]:
    """Its first lines, with long ones cut into pieces. An empty file has one empty line."""
    with file.open("rb") as stream:
        return list(islice(iter(partial(stream.readline, longest), b""), most)) or [b""]


def perform(demonstrate: Callable[[Path, Path], None], argument: str | None) -> NoReturn:
    """Calls it with the input and a temporary folder, and ends the process."""
    with interrupts.handled():
        try:
            file = choose_file(argument)
            with tempfile.TemporaryDirectory(prefix="pinch-demo-") as folder:
                demonstrate(file, Path(folder))
        except (DemoError, PinchError, OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"demo: {printable(str(error))}")
    sys.exit(0)
