"""What the library asks of an operating system, and what it does when the answer is no."""

import os
import platform
import re
import subprocess
import sys

import pytest

from pinch.lab import build
from tests.cli.support import ENCRYPT, fails
from tests.harness import cortex_a, cross
from tests.harness.builds import ROOT, built, run_checked, tool
from tests.harness.objects import symbols

on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="this is no x86-64 machine")

# No heap, and no routine of the compiler's but an atomic exchange and a distribution's hardening.
ALLOWED = re.compile(
    r"mem(cpy|move|set)|getenv|getentropy|getauxval|_GLOBAL_OFFSET_TABLE_|__aarch64_cas4_relax"
    r"|__stack_chk_\w+|__mem\w+_chk|__aeabi_unwind_cpp_pr\d"
)
# ARMv7 has no division. The planners divide counts of jobs and blocks, which are public.
DIVIDING = re.compile(r"modes/batch/(chains|choice|streams)\.c")
DIVISIONS = {"__aeabi_uidiv", "__aeabi_uidivmod", "__aeabi_uldivmod"}


def objects_of(name):
    """By their sources."""
    if name in cortex_a.TARGETS:
        return build.objects(cross.config(name))
    return {ROOT: built(name) / "libpinch.a"}


def faults(objects):
    found = symbols(*objects.values())
    own = {s.name for s in found if s.is_global}
    others = [path for source, path in objects.items() if not DIVIDING.search(source.as_posix())]
    needed = {s.name for s in found if s.is_undefined} - DIVISIONS
    needed |= {s.name for s in symbols(*others) if s.is_undefined}
    strays = {name for name in own if not name.startswith("pinch_")}
    return strays | {name for name in needed - own if not ALLOWED.fullmatch(name)}


def variables(objects):
    """Tables of pointers are not among them: the loader makes those read-only."""
    table = run_checked(tool("llvm-nm"), "--format=sysv", *objects.values())
    return re.findall(r"^(\w\S*) *\|.*\|\.(?:t?bss|t?data)(?!\.rel\.ro)", table, re.MULTILINE)


@pytest.mark.parametrize("name", ["gcc", "clang", *cortex_a.TARGETS])
def test_the_library_keeps_to_itself_and_remembers_only_the_cpu(name):
    objects = objects_of(name)
    assert not faults(objects)
    assert len(found := variables(objects)) == 2, found
    assert "pinch_i_cpu_usable" in found


def test_a_planted_name_heap_division_and_variable_are_caught():
    source = build.generated("""
        void *malloc(__SIZE_TYPE__);
        static unsigned calls;
        void *crypto_new(unsigned n) { return malloc(++calls / n); }""")
    objects = {source: build.compile_files(cross.config("armv7-neon"), [source])[0]}
    assert faults(objects) == {"crypto_new", "malloc", "__aeabi_uidiv"}
    assert variables(objects) == ["calls"]


@pytest.mark.parametrize("target", ["cortex-m0plus", "avr"])
def test_firmware_has_no_random_source_to_fall_back_on(target):
    (path,) = build.compile_files(cross.config(target), [ROOT / "src/core/random_system.c"])
    assert b"pinch_system_rng" not in path.read_bytes()


DRAWING = """
import pinch
from pinch import box, ed25519, gateway, link, sealedbox
from pinch.hazmat import bike
for draw in (
    lambda: pinch.random_bytes(1), box.keygen, ed25519.SigningKey.generate, bike.keygen,
    bike.hybrid_keygen, lambda: sealedbox.seal(b"", b"\\11" * 32), lambda: link.enrol(7),
    lambda: gateway.Store("fleet.db", create=True),
):
    try:
        print(draw())
    except pinch.RandomError:
        print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="LD_PRELOAD stands in for the system")
def test_no_key_is_made_when_the_system_has_no_randomness(tmp_path, monkeypatch):
    shim = tmp_path / "dry.so"
    source = build.generated("int getentropy(void *out, unsigned long len) { return -1; }\n")
    run_checked(tool("gcc"), "-shared", source, "-o", shim)
    monkeypatch.chdir(tmp_path)
    dry = {**os.environ, "LD_PRELOAD": str(shim)}
    for words in (["keygen"], ["keygen", "--sign"], ENCRYPT):
        assert "random source failed" in fails(*words, "-o", "out", env=dry)
    printed = subprocess.check_output([sys.executable, "-c", DRAWING], env=dry, text=True)
    assert printed.split() == ["refused"] * 8


# A CPU that claims every feature, under a system that saves the registers named in argv[1].
CPUID = """
#include <stdio.h>
#include <stdlib.h>
#include <cpuid.h>
static unsigned xcr0;
#define __get_cpuid(leaf, a, b, c, d) (*(a) = *(b) = *(c) = *(d) = ~0U)
#define __get_cpuid_count(leaf, part, ...) __get_cpuid(leaf, __VA_ARGS__)
"""
REPORT = """
int main(int argc, char **argv)
{
    xcr0 = strtoul(argv[1], NULL, 0);
    const unsigned found = pinch_i_cpu_detect();
    printf("%d %d", !!(found & (PINCH_CPU_AVX2 | PINCH_CPU_VAES)),
           !!(found & (PINCH_CPU_AVX512 | PINCH_CPU_IFMA | PINCH_CPU_GFNI)));
}
"""


@on_x86
def test_no_register_is_used_that_the_system_does_not_save(tmp_path):
    """No emulator here offers AVX-512 and lets the system decline it."""
    text = (ROOT / "src/core/cpu_x86.c").read_text()
    text, count = re.subn(r'__asm__ volatile\("xgetbv".*;', "low = xcr0;", text)
    assert count == 1
    folders = (f"-I{ROOT / name}" for name in ("include", "src"))
    source = build.generated(CPUID + text + REPORT)
    run_checked(tool("gcc"), *folders, source, "-o", tmp_path / "detect")
    expected = {0xE7: "1 1", 0x67: "1 0", 0xA7: "1 0", 0xC7: "1 0", 0x07: "1 0", 0xE3: "0 0"}
    assert {xcr0: run_checked(tmp_path / "detect", str(xcr0)) for xcr0 in expected} == expected
