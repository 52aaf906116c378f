"""What a fuzzer needs to know of a parser."""

import inspect
import re
import tempfile
import textwrap
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from pinch.formats.errors import FormatError


@dataclass(frozen=True)
class Fault:
    """A change to one function's source. The samples must not show it, and fuzzing must."""

    function: Callable
    old: str
    new: str

    @contextmanager
    def planted(self):
        source, names, code = inspect.getsource(self.function), {}, self.function.__code__
        assert self.old in source, f"{code.co_name} has changed: plant another fault"
        exec(textwrap.dedent(source).replace(self.old, self.new), self.function.__globals__, names)
        self.function.__code__ = names[code.co_name].__code__
        try:
            yield
        finally:
            self.function.__code__ = code


@dataclass(frozen=True)
class Parser:
    check: Callable
    """Parses some bytes, and asserts what must hold of the result."""
    samples: Callable
    """Makes good inputs, the same ones each time."""
    fault: Fault
    errors: tuple = (FormatError,)
    """All that the parser may raise."""
    words: tuple = ()
    runs: int = 800

    def accepts(self, data):
        try:
            self.check(data)
        except self.errors as error:
            message = str(error)
        else:
            return True
        assert re.search("[a-z]{3}", message), "the error says nothing"
        assert len(message) < 500, "the error quotes too much"
        return False


def parser(samples, fault, **options):
    """Decorates a check."""
    return partial(Parser, samples=cache(samples), fault=fault, **options)


@cache
def _folder():
    return tempfile.TemporaryDirectory(prefix="pinch-fuzz-")


def saved(data):
    """The path of a file with this content, alone in its folder."""
    folder = Path(_folder().name)
    for path in folder.iterdir():
        path.unlink()
    (folder / "input").write_bytes(data)
    return folder / "input"
