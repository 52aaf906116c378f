"""Every generated file is what the command in its banner writes.

A file named `*.gen.*` says in its first lines `Command: python3 ARGUMENTS > PATH`, to be run from
the top of the checkout.
"""

import re
import shlex
import subprocess
import sys

import pytest

from tests.harness.builds import ROOT

FOLDERS = ("bench", "boards", "docs", "examples", "include", "python", "rtl", "src", "tests")
GENERATED = sorted(
    path.relative_to(ROOT).as_posix()
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*.gen.*")
    if "__pycache__" not in path.parts
)


def fault_in(name, text):
    """What is wrong with `text` as the generated file `name`, or None."""
    banner = "\n".join(text.splitlines()[:10])
    found = re.search(r"Command: python3 (.+) > (\S+)", banner)
    if found is None:
        return "its banner has no line `Command: python3 ARGUMENTS > PATH`"
    if found[2] != name:
        return f"its command writes {found[2]}"
    command = [sys.executable, *shlex.split(found[1])]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return f"its command fails:\n{result.stderr}"
    return None if result.stdout == text else f"it is stale or was edited; run {found[0]}"


@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_file_is_what_its_command_writes(name):
    fault = fault_in(name, (ROOT / name).read_text())
    assert fault is None, f"{name}: {fault}"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{0x", "{0x1", "stale or was edited"),
        ("Command:", "Made by:", "no line"),
        ("> src/", "> elsewhere/", "writes elsewhere/"),
        (".py constants", ".py nothing", "fails"),
    ],
)
def test_a_planted_fault_is_caught(old, new, fault):
    name = "src/curve25519/constants.gen.c"
    assert name in GENERATED
    assert fault in fault_in(name, (ROOT / name).read_text().replace(old, new, 1))
