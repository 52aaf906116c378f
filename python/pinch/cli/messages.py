"""Failures, and the one way that messages reach standard error."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from pinch.errors import PinchError

# A secret key that was pasted where a file name, an option or a recipient belongs.
_SECRET = re.compile(
    r"(?i:AGE-(?:SECRET-KEY|PLUGIN)-[\w.+-]{20,})"
    r"|-*BEGIN [A-Z0-9 ]*PRIVATE KEY.*?(?:END [A-Z0-9 ]*PRIVATE KEY-*|\Z)"
    r"|M[A-Za-z0-9+/]{2}CAQ[AE]wBQYDK2V[A-Za-z0-9+/=]+",  # the base64 of an RFC 8410 private key
    re.DOTALL,
)


class Failure(click.ClickException):
    """The input was refused or a check failed: one line on standard error, and exit status 1."""


def printable(text: str) -> str:
    """`text` on one line, without secret keys, and with nothing that a terminal would obey."""
    text = _SECRET.sub("[secret key]", text)
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def note(text: str) -> None:
    """Writes text of our own to standard error, if there is still one."""
    if sys.stderr is not None:
        with suppress(OSError):
            os.write(sys.stderr.fileno(), text.encode(sys.stderr.encoding, "backslashreplace"))


def complain(message: str) -> None:
    note(f"pinch: {printable(message)}\n")


def os_failure(action: str, error: OSError) -> Failure:
    reason = error.strerror or str(error)
    if isinstance(error, BrokenPipeError):
        reason = "the reader closed the pipe"
    return Failure(f"{action}: {reason[:1].lower()}{reason[1:]}")


@contextmanager
def attempt(action: str) -> Iterator[None]:
    """Reports a system error as "`action`: reason"."""
    try:
        yield
    except OSError as error:
        raise os_failure(action, error) from None


@contextmanager
def about(subject: str) -> Iterator[None]:
    """Reports a library error as "`subject`: cause"."""
    try:
        yield
    except PinchError as error:
        raise Failure(f"{subject}: {error}") from None


@contextmanager
def as_usage(kind: type[PinchError]) -> Iterator[None]:
    """Reports this kind of library error as wrong usage."""
    try:
        yield
    except kind as error:
        raise click.UsageError(str(error)) from None


def require(module: str, why: str) -> None:
    """Fails, saying how to install it, unless this optional module is there."""
    from pinch import extras

    if extras.missing(module):
        raise Failure(f"{why}: {extras.advice(module)}")
