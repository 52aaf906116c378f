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


def _forked(call):
    if (child := os.fork()) == 0:
        try:
            _attempt(call)
            os._exit(0)
        finally:
            os._exit(1)
    return child


def instructions(call, folder):
    """Under Cachegrind, which leaves in `folder` a count for each process. A child's count includes
    its parent's so far, so an idle twin is forked just before it."""
    counts = []
    for child in (_forked(lambda: None), _forked(call)):
        assert os.waitpid(child, 0)[1] == 0
        counts.append(int(re.search(r"summary: (\d+)", Path(folder, str(child)).read_text())[1]))
    return counts[1] - counts[0]
