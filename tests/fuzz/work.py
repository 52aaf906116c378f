"""Measures of the work that a call does, which do not depend on the clock."""

import os
import re
import sys
import tracemalloc
from contextlib import suppress
from pathlib import Path

from pinch.errors import PinchError


def _attempt(call):
    with suppress(PinchError):
        call()


def calls(call):
    """Of Python's functions and of built-in ones. It does not see inside the latter."""
    count = 0

    def note(_frame, event, _argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(note)
    try:
        _attempt(call)
    finally:
        sys.setprofile(None)
    return count


def peak_memory(call):
    tracemalloc.start()
    try:
        _attempt(call)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _instructions_so_far(call, folder):
    if (child := os.fork()) == 0:
        try:
            _attempt(call)
            os._exit(0)
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    return int(re.search(r"summary: (\d+)", Path(folder, str(child)).read_text())[1])


def instructions(call, folder):
    """Under Cachegrind, which leaves in `folder` a count for each process, from the very start."""
    before = _instructions_so_far(lambda: None, folder)
    return _instructions_so_far(call, folder) - before
