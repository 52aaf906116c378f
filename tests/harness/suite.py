"""Runs the C suite."""

import os
import re
import subprocess
from itertools import islice

import pytest

from tests import cases
from tests.harness.builds import built, tool

SEED = os.environ.get("PINCH_SEED", "1")
SKIPPED = 77


def encode(stream):
    return b"".join(case.encode(number) for number, case in enumerate(stream))


def wrapper_of(build):
    """The program under which this build is meant to run."""
    if build.startswith("valgrind"):
        stopping = ("--error-exitcode=9", "--exit-on-first-error=yes")
        return (tool("valgrind"), "--quiet", "--read-inline-info=no", "--leak-check=no", *stopping)
    return ()


def run(build, profile, mode, stream=b"", wrapper=()):
    """Skips the test if the profile cannot run here."""
    command = [*(wrapper or wrapper_of(build)), built(build) / "suite", profile, mode]
    result = subprocess.run(command, input=stream, capture_output=True, check=False, timeout=900)
    if result.returncode == SKIPPED:
        pytest.skip(f"the {profile} back ends cannot run on this CPU")
    return result.returncode, (result.stdout + result.stderr).decode(errors="replace")


def backends(build, profile, wrapper=()):
    status, output = run(build, profile, "backends", wrapper=wrapper)
    assert status == 0, output
    return dict(re.findall(r"^(\w+) (\w+)$", output, re.MULTILINE))


def explain(output, family, source):
    return explain_among(output, cases.generate(family, source, SEED))


def explain_among(output, stream):
    """Adds to the suite's output the first case that failed."""
    if found := re.search(r"FAIL case (\d+)", output):
        case = next(islice(stream, int(found[1]), None))
        fields = "".join(f"\n  {len(f):6} bytes {f[:96].hex()}" for f in case.inputs)
        output += f"\n{case.name}, expecting {case.status.name}, of{fields}"
    return f"{output}\n(PINCH_SEED={SEED})"
