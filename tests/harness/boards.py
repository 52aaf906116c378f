"""The emulated machines on which the suite runs, and how a program is built for each.

To add one, subclass Board and list it in BOARDS. It is judged by what it prints alone.
"""

import re
import subprocess
import tempfile
from abc import ABC, abstractmethod
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import pytest

from pinch.lab import build, build_cache, toolchain
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.objects import FREESTANDING, sources_under
from tests.harness.simavr import built_with_simavr

SUITE_FLAGS = ("-Itests/c", "-Wall", "-Wextra", "-Werror")
HOST_ONLY = ("host.c", "families.c")
OVERFLOW = re.compile(r"region .* overflowed|will not fit in region|is not within region")


class TooLargeError(Exception):
    """A program does not fit the board's flash or RAM."""


@dataclass(frozen=True, eq=False)
class Board(ABC):
    config: build.Config
    files: tuple[str, ...]  # under boards/: sources and linker scripts
    longest: int = 66000  # the longest field of a case that its RAM holds; see static_slots.c
    # By family of cases, what cannot run here: a program (a name in tests/c/families.c), a name of
    # cases of which none fits, or what an op gives to test_too_large().
    too_large: dict[str, set[str]] = field(default_factory=dict)
    share: float = 1  # of the cases that a quick run takes, beside the standards' examples
    scratch: int | None = None  # bytes for an op, if not those that static_slots.c derives

    @abstractmethod
    def link(self, inputs, flags):
        """The ELF file of a program, given its objects and linker scripts."""

    @abstractmethod
    def command(self, program):
        """Runs in a folder whose file `input` is the program's input, as is standard input."""

    def holds(self, case):
        lengths = [len(part) for part in (*case.inputs, *case.outputs)]
        total = sum(lengths) + len(case.name) + 1
        if case.name.startswith("mdpc") and self.longest < 8192:  # its work area takes that
            return False
        return max(lengths, default=0) <= self.longest and total <= 4 * self.longest

    def run(self, program, given=b""):
        """What the program prints."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "input")
            path.write_bytes(given)
            with path.open("rb") as stdin:
                result = subprocess.run(
                    self.command(program),
                    cwd=folder,
                    stdin=stdin,
                    capture_output=True,
                    check=False,
                    timeout=1800,
                )
        return (result.stdout + result.stderr).decode(errors="replace")


@dataclass(frozen=True, eq=False)
class CortexM(Board):
    machine: str = ""  # QEMU's name of it, and further options

    def link(self, inputs, flags):
        inputs = [*inputs, library(self.config)]
        return build.link(self.config, ["board_reset"], inputs, flags)

    def command(self, program):
        quiet = ("-nodefaults", "-display", "none", "-nic", "none", "-semihosting")
        return [tool("qemu-system-arm"), "-M", *self.machine.split(), *quiet, "-kernel", program]

    def run(self, program, given=b""):
        """Names the function in which a fault happened."""

        def place(match):
            where = run_checked(tool("arm-none-eabi-addr2line"), "-fpe", program, match[1])
            return f"FAULT in {where.strip()}"

        return re.sub(r"FAULT at (0x\w+)", place, super().run(program, given))


class BigEndianConfig(build.Config):
    @property
    def program(self):
        command = (tool("clang"), f"--target={self.target}", "-fno-pic", *FREESTANDING.split())
        return toolchain.Program(command, "clang", version_of(command[0]))


class BigEndian(Board):
    def link(self, inputs, flags):
        program = ROOT / "build/boards" / build_cache.digest(*map(str, (*inputs, *flags)))
        program.parent.mkdir(parents=True, exist_ok=True)
        linking = ("-fuse-ld=lld", "-nostdlib", "-static", "-Wl,--gc-sections", *flags)
        linker = (self.config.program.command[0], f"--target={self.config.target}")
        run_checked(*linker, *linking, *inputs, *members(self.config), "-o", program)
        return program

    def command(self, program):
        return [tool("qemu-aarch64_be"), program]


class Avr(Board):
    def link(self, inputs, flags):
        return build.link(self.config, ["board_reset"], [*inputs, library(self.config)], flags)

    def command(self, program):
        return [built_with_simavr("simavr_board"), program]


@contextmanager
def skipping_without_toolchain():
    try:
        yield
    except toolchain.MissingToolchainError as error:
        pytest.skip(str(error))


@cache
def version_of(compiler):
    return run_checked(compiler, "--version")


@cache
def members(config):
    with skipping_without_toolchain():
        return list(build.objects(config).values())


library = cache(build.library)


@cache
def suite_objects(config):
    sources = [path for path in sources_under("tests/c", ".c") if path.name not in HOST_ONLY]
    return build.compile_files(replace(config, flags=(*config.flags, *SUITE_FLAGS)), sources)


@cache
def board_inputs(board):
    """The board's own objects and linker scripts."""
    paths = [ROOT / "boards" / name for name in board.files]
    flags = (*board.config.flags, *SUITE_FLAGS, f"-DTEST_LONGEST={board.longest}")
    flags += (f"-DTEST_SCRATCH_LEN={board.scratch}",) * (board.scratch is not None)
    sources = [path for path in paths if path.suffix != ".ld"]
    with skipping_without_toolchain():
        objects = build.compile_files(replace(board.config, flags=flags), sources)
    return [*(path for path in paths if path.suffix == ".ld"), *objects]


def choosing(name):
    return f"-Wl,--defsym=test_chosen=test_{name}"


def suite_program(board, name):
    """The suite with the one family that tests/c/families.c calls test_<name>."""
    inputs = [*board_inputs(board), *suite_objects(board.config)]
    try:
        return board.link(inputs, [choosing(name)])
    except toolchain.BuildError as error:
        if OVERFLOW.search(str(error)):
            raise TooLargeError(name) from error
        raise


def cortex_m(memory, slots):
    start = ("cortex-m/sections.ld", "cortex-m/start.c", "cortex-m/semihosting.c")
    return (memory, *start, "common/suite_io.c", slots, "common/suite_main.c")


MPS2 = cortex_m("mps2/memory.ld", "mps2/fenced_slots.c")
ATMEGA = tuple(
    f"atmega1284p/{name}" for name in ("memory.ld", "sections.ld", "start.S", "console.c")
)
STATIC = "common/static_slots.c"
BYTEWISE = "common/bytewise.c"


def tables_of(*ciphers):
    """Ciphers with a research table that is too large. Those of their tables that fit still run."""
    return {f"block_{name}": {"tables"} for name in ciphers}


TABLES = tables_of("led", "present")
ALL_TABLES = tables_of("led", "ls", "piccolo", "present")
KERNELS = ("multiply", "power", "add_product", "count", "decode")
NO_POLYNOMIALS = {
    "mdpc": {f"mdpc_{verb}" for verb in ("keygen", "encrypt", "decrypt", "convert")},
    "mdpc_kernels": {f"mdpc_{kernel}" for kernel in (*KERNELS, "distinct")},
}

M4 = CortexM(build.Config("cortex-m4"), MPS2, too_large=TABLES, machine="mps2-an386")
M0 = CortexM(
    build.Config("cortex-m0plus", level="-Os"),
    cortex_m("microbit/roomy.ld", STATIC),
    too_large=ALL_TABLES,
    share=0.25,
    machine=f"microbit -global nrf51-soc.sram-size={4 << 20}",
)
FRAME_POINTER = ("-fno-omit-frame-pointer",)
WITHOUT_R9 = ("-ffixed-r9", "-DPINCH_RESERVE_R9")

# Any test that takes one of these as a parameter is a long test.
LONG_BOARDS = ("framed", "reserved")

BOARDS = {
    "m0": M0,
    "microbit": replace(
        M0,
        files=cortex_m("microbit/memory.ld", STATIC),
        longest=320,
        too_large=ALL_TABLES | NO_POLYNOMIALS,
        machine="microbit",
    ),
    "m3": replace(
        M4, config=build.Config("cortex-m3", level="-Os"), share=0.25, machine="mps2-an385"
    ),
    "m4": M4,
    "clang": replace(M4, config=build.Config("cortex-m4", "clang"), share=0.25),
    "framed": replace(
        M4, config=build.Config("cortex-m4", "clang", flags=FRAME_POINTER), share=0.25
    ),
    "reserved": replace(
        M4, config=build.Config("cortex-m4", flags=FRAME_POINTER + WITHOUT_R9), share=0.25
    ),
    "harsh": replace(
        M4,
        config=build.Config("cortex-m4", flags=("-mno-unaligned-access",)),
        # Newlib's memcpy would trap.
        files=(*cortex_m("mps2/memory.ld", STATIC), "cortex-m/harsh.c", BYTEWISE),
        machine="mps2-an386 -icount shift=3",  # an interrupt every 2,500 instructions, anywhere
        too_large=ALL_TABLES,
        share=0.5,
    ),
    "big_endian": BigEndian(
        BigEndianConfig("aarch64_be-linux-gnu", "clang", "-Os"),
        ("big-endian/start.S", "big-endian/system.c", BYTEWISE, STATIC, "common/suite_main.c"),
        too_large=tables_of("led", "piccolo", "present"),
        share=0.25,
    ),
    "avr": Avr(
        build.Config("avr", level="-Os"),
        (*ATMEGA, "common/suite_io.c", STATIC, "common/suite_main.c"),
        longest=256,
        too_large=ALL_TABLES | NO_POLYNOMIALS,
        share=0.1,
    ),
}
