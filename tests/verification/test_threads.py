"""ThreadSanitizer finds no race in the first use of the library from many threads."""

import os
import platform
import subprocess

import pytest

from tests.harness.builds import ROOT, built, run_checked, tool
from tests.verification.edits import Edit, Overlay

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="this is no x86-64 machine")

# Detection, the cap, and two files that dispatch. The kernels come from the plain build.
INSTRUMENTED = ("core/cpu.c", "core/cpu_x86.c", "hash/sha256.c", "mac/poly1305/poly1305.c")
ROUNDS = 5  # a process has one first use

RACES = {
    "detection": Edit("core/cpu.c", "__atomic_store_n(&cache, features,", "(cache = features,"),
    "dispatch": Edit(
        "core/cpu.h", "__atomic_load_n(&pinch_i_cpu_usable,", "(0, pinch_i_cpu_usable +"
    ),
    "cap": Edit("core/cpu.c", "__atomic_store_n(&pinch_i_cpu_usable,", "(pinch_i_cpu_usable ="),
}


def program(folder, *edits):
    overlay = Overlay(folder, edits)
    flags = ("-fsanitize=thread", "-g1", overlay.flag, f"-I{ROOT / 'include'}", f"-I{ROOT / 'src'}")
    sources = (ROOT / "tests/programs/first_use.c", *map(overlay.source, INSTRUMENTED))
    run_checked(tool("clang"), *flags, *sources, built("gcc") / "libpinch.a", "-o", folder / "a")
    return folder / "a"


def run(path, mode, level=""):
    settings = {"PINCH_CPU": level, "TSAN_OPTIONS": "halt_on_error=1:atexit_sleep_ms=0"}
    return subprocess.run(
        [path, mode], env=os.environ | settings, capture_output=True, text=True, check=False
    )


def test_first_use_is_clean_and_a_cap_stands(tmp_path):
    path = program(tmp_path)
    for mode, level in [("use", ""), ("use", "portable"), ("cap", "")] * ROUNDS:
        result = run(path, mode, level)
        assert (result.returncode, result.stderr) == (0, "")
        assert (result.stdout == "portable\n") == (mode == "cap" or level == "portable")


@pytest.mark.parametrize("race", RACES)
def test_a_planted_race_is_reported(race, tmp_path):
    path = program(tmp_path, RACES[race])
    assert any("ThreadSanitizer: data race" in run(path, "cap").stderr for _ in range(ROUNDS))
