"""The rules of test_assembly.py, for the kernels of Cortex-A and AVR, and the options that take
assembly or a register away."""

import re

import pytest

from pinch.lab import build, toolchain
from tests.cortex_a.test_objects import code, object_faults
from tests.harness import boards, cortex_a, cross
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.objects import sources_under

AVR = ROOT / "src/mdpc/avr.gen.S"

# Each way in which a kernel may name sp: to move it by a constant, or to reach at or above it.
SAFE = re.compile(
    r"(add|sub) sp, sp, #\d+|add \w+, sp, #\d+"
    r"|\S+ [^[]*\[sp(, #\d+)?\]|st\w+ [^[]*\[sp, #-\d+\]!|ld\w+ [^[]*\[sp\], #\d+"
    r"|v(ld|st)mia sp, .*"
)


def instructions(text):
    lines = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).splitlines()
    return [" ".join(line.split()) for line in lines if line.startswith(" ")]


def stack_faults(text):
    naming = (line for line in instructions(text) if re.search(r"\b(w?sp|r13)\b", line))
    return [line for line in naming if not SAFE.fullmatch(line)]


def test_no_neon_kernel_reaches_below_sp_or_borrows_it():
    """A signal handler's frame would land there."""
    assert cortex_a.ASSEMBLY
    assert not [line for path in cortex_a.ASSEMBLY for line in stack_faults(path.read_text())]


@pytest.mark.parametrize(
    "line", ["str r0, [sp, #-4]", "sub x1, sp, #16", "mov sp, r1", "vld1.8 {d0}, [sp]!"]
)
def test_a_planted_misuse_of_sp_is_caught(line):
    assert stack_faults(f"    add     sp, sp, #16\n    {line}\n") == [line]


def avr_faults(text):
    """Only `in` and `out` reach sp and the interrupt flag, beside the two instructions for that."""
    return [line for line in instructions(text) if re.match(r"(in|out|cli|sei|\.\w+)\b", line)]


def test_the_avr_kernels_leave_sp_and_interrupts_alone_and_hold_no_data():
    (path,) = build.compile_files(cross.config("avr", level="-Os"), [AVR])
    assert code(path)
    assert not object_faults(path)
    assert not avr_faults(AVR.read_text())
    assert len(avr_faults("    out  0x3d, r28\n    .byte 7\n    inc  r0\n")) == 2


def test_clang_takes_the_avr_file(tmp_path):
    """It gets the portable code."""
    flags = ("--target=avr", "-mmcu=atmega1284p", f"-I{ROOT / 'src'}", "-c")
    run_checked(tool("clang"), *flags, AVR, "-o", tmp_path / "a.o")
    assert not code(tmp_path / "a.o")
    assert not object_faults(tmp_path / "a.o")


@pytest.mark.parametrize(
    ("target", "level", "call"),
    [
        ("armv7-neon", "-O2", "pinch_chacha20_xor"),
        ("aarch64", "-O2", "pinch_chacha20_xor"),
        ("avr", "-Os", "pinch_mdpc4801_kem_encaps"),
    ],
)
def test_kernels_that_were_built_away_are_missed_by_the_linker(target, level, call):
    """As when the assembly files get flags for a CPU without them."""
    config = cross.config(target, level=level)
    objects = [path for source, path in build.objects(config).items() if source.suffix == ".c"]
    with pytest.raises(
        toolchain.BuildError, match=r"undefined reference to `pinch_i_\w+_(neon|avr)"
    ):
        build.link(config, [call], objects)


def machine_specific(target, *flags):
    """What is left of assembly and intrinsics once the preprocessor has been over all of src/."""
    compiler = (tool("gcc"),) if target == "host" else cross.config(target).program.command
    found = []
    for suffix, language in ((".c", "c"), (".S", "assembler-with-cpp")):
        source = build.generated("".join(f'#include "{p}"\n' for p in sources_under("src", suffix)))
        options = ("-E", "-w", "-O2", f"-I{ROOT / 'include'}", f"-I{ROOT / 'src'}", f"-x{language}")
        parts = re.split(
            r'^# \d+ "(.*)".*', run_checked(*compiler, *options, *flags, source), flags=re.M
        )
        for file, text in zip(parts[1::2], parts[2::2], strict=True):
            is_ours = file.startswith(str(ROOT))
            pattern = (
                r'__asm__( volatile)?\("[^"]|pinch_function'
                if is_ours
                else r"__builtin_(ia32|neon|aarch64)"
            )
            found += [file] * bool(re.search(pattern, text))
    return found


@pytest.mark.parametrize("target", ["host", "cortex-m0", "cortex-m4", "avr", *cortex_a.TARGETS])
def test_one_option_leaves_plain_c(target):
    assert not machine_specific(target, "-DPINCH_PORTABLE")


def test_the_search_for_assembly_finds_it_without_the_option():
    found = " ".join(machine_specific("cortex-m4"))
    assert "core/wipe.c" in found
    assert ".gen.S" in found


def names_r9(config):
    listing = run_checked(
        tool("arm-none-eabi-objdump"), "-d", "-Mreg-names-raw", *boards.members(config)
    )
    return bool(re.search(r"\br9\b", listing))


@pytest.mark.long
def test_a_reserved_r9_is_never_named():
    assert not names_r9(boards.BOARDS["reserved"].config)
    assert names_r9(boards.BOARDS["m4"].config)
