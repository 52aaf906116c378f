"""The checkout as git sees it, and building the outside projects in projects/."""

import hashlib
from functools import cache
from pathlib import Path

import pytest

from pinch.model import x25519
from tests.harness.builds import ROOT, run_checked, tool

PROJECTS = Path(__file__).with_name("projects")
REPORT = x25519.public_key(hashlib.sha256(b"abc").digest()).hex()  # see projects/report.h


@cache
def tracked_files():
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    names = run_checked(tool("git"), "-C", ROOT, "ls-files", "-z").split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def configure(source, folder, **variables):
    definitions = (f"-D{name}={value}" for name, value in variables.items())
    run_checked(tool("cmake"), "-S", source, "-B", folder, "-GNinja", *definitions)


def build_project(name, folder, **variables):
    """The project's program `app`."""
    configure(PROJECTS / name, folder, **variables)
    run_checked(tool("cmake"), "--build", folder)
    return folder / "app"
