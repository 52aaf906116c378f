"""A hard-float build leaves the FPU alone, unless PINCH_ALLOW_FPU says otherwise."""

import re

import pytest

from pinch.lab import build
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.cross import config

HARD_FLOAT = ("-mfloat-abi=hard", "-mfpu=fpv4-sp-d16")


def fpu_instructions(objects):
    listing = run_checked(tool("arm-none-eabi-objdump"), "-d", "--no-show-raw-insn", *objects)
    return re.findall(r":\t(v[a-z].*)", listing)


def test_the_hashes_and_the_assembly_have_no_fpu_instruction():
    sources = [*ROOT.glob("src/hash/*.c"), *ROOT.glob("src/**/*.S")]
    objects = build.compile_files(config("cortex-m4", flags=HARD_FLOAT), sources)
    assert fpu_instructions(objects) == []


@pytest.mark.long
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_library_has_no_fpu_instruction(compiler):
    objects = build.objects(config("cortex-m4", compiler, flags=HARD_FLOAT))
    assert fpu_instructions(objects.values()) == []


def test_gcc_uses_the_fpu_where_it_is_allowed():
    allowed = config("cortex-m4", flags=(*HARD_FLOAT, "-DPINCH_ALLOW_FPU"))
    assert fpu_instructions(build.compile_files(allowed, [ROOT / "src/hash/sha512.c"]))
