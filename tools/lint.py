"""Runs the formatters and linters on the checkout in the current folder."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nanobind  # type: ignore[import-untyped]

Command = list[str]

# Other versions lay code out differently and have other checks, so outside CI they only advise.
LLVM_VERSION = 22
C_FOLDERS = ("include", "src", "tests", "boards", "bench", "python", "examples", "rtl")
C_FLAGS = ("-std=c99", "-Iinclude", "-Isrc", "-Itests/c", "-Ibench", '-DPINCH_BENCH_COMPILER=""')
CPP_FLAGS = ("-std=c++20", "-Iinclude", "-Ipython/native", "-Ipython/engine", "-Ibench", "-Isrc")
# Steps that the static analyser may take in each function, unless --deep gives it its own 225,000.
QUICK_NODES = 15_000
PARSE_ONCE = ("-fmodules", "-fmodules-cache-path=build/modules")  # <immintrin.h> is large
SMALL_MACHINE = ("-DPINCH_WORD_BITS=32", "-DPINCH_NARROW_MUL=1", "-DPINCH_PORTABLE")
# Between them these files include the AVR's forms, which are for avr-gcc alone.
AVR_FILES = (
    "src/core/wipe.c",
    "src/curve25519/scalar.c",
    "src/block/ls/robin.c",
    "src/mdpc/avr_dense.c",
    "src/mdpc/avr_sparse.c",
)
AVR = ("--target=avr", "-mmcu=atmega1284p", "-ffreestanding", "-U__clang__", "-Wno-attributes")
# The first entry that a file's path contains gives the machine that the file is written for.
CORTEX_M = ("--target=thumbv7em-none-eabi", "-ffreestanding")
CORTEX_A = (("--target=arm-linux-gnueabihf",), ("--target=aarch64-linux-gnu",))
FOR_CORTEX_A = ("PINCH_HAS_NEON", "PINCH_HAS_ARM_")  # such a file is read for both as well
MACHINES = {
    "tests/programs/neon": CORTEX_A[1],
    "tests/programs/lab/neon": CORTEX_A[1],
    "boards/pc/": (),
    "boards/": CORTEX_M,
    "examples/sensor/": (*CORTEX_M, "-Iboards", "-Iexamples/sensor/placeholder"),
    "examples/sealing/": (*CORTEX_M, "-Iboards"),
    "examples/secure-boot/": (*CORTEX_M, "-Iboards"),
    "src/curve25519/field_full": CORTEX_M,
    "src/mdpc/m4_": CORTEX_M,
}


def program(name: str) -> str:
    versions = range(LLVM_VERSION, 14, -1) if name.startswith("clang") else ()
    for candidate in (*(f"{name}-{version}" for version in versions), name):
        if shutil.which(candidate):
            return candidate
    sys.exit(f"{name} is not installed; `make lint` installs it")


def files(folders: tuple[str, ...], *suffixes: str) -> list[str]:
    paths = (path for folder in folders for path in Path(folder).rglob("*"))
    return sorted(str(p) for p in paths if p.suffix in suffixes and ".gen." not in p.name)


def module(*arguments: str) -> Command:
    return [sys.executable, "-m", *arguments]


def clang_format(*options: str) -> Command:
    return [program("clang-format"), *options, *files(C_FOLDERS, ".c", ".h", ".inc", ".cpp")]


def clang_tidy(deep: bool = False) -> Iterator[Command]:
    budget = () if deep else ("-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={QUICK_NODES}")
    tidy = [program("clang-tidy"), "--quiet", *(f"--extra-arg={word}" for word in budget)]
    headers = (f"-isystem{nanobind.include_dir()}", f"-isystem{sysconfig.get_path('include')}")
    for path in files(C_FOLDERS, ".cpp"):
        yield [*tidy, path, "--", *CPP_FLAGS, "-Irtl/driver", *headers]
    for path in files(C_FOLDERS, ".c"):
        machine = next((flags for folder, flags in MACHINES.items() if folder in path), ())
        yield [*tidy, path, "--", *C_FLAGS, *(machine or PARSE_ONCE * path.startswith("src/"))]
    for path in files(("src",), ".c"):
        yield [*tidy, path, "--", *C_FLAGS, *SMALL_MACHINE]
        if any(flag in Path(path).read_text() for flag in FOR_CORTEX_A):
            yield from ([*tidy, path, "--", *C_FLAGS, *machine] for machine in CORTEX_A)
        if path in AVR_FILES:
            yield [*tidy, path, "--", *C_FLAGS, *AVR]


def verilator() -> Iterator[Command]:
    """Each module that no other instantiates, and with it all below. The wide cores are read at a
    small size, which has the same code; building a bench lints the size that it builds."""
    sources = {path: Path(path).read_text() for path in files(("rtl",), ".sv")}
    for path, text in sources.items():
        if not any(f"  {Path(path).stem} #" in other for other in sources.values()):
            lint = [program("verilator"), "--lint-only", "-Wall", "-y", "rtl", path]
            yield [*lint, "-GR=587"] if "_fast_" in path else lint
            if "bit Parallel" in text:
                yield [*lint, "-GR=587", "-GParallel=1'b0"]


CHECKS: dict[str, Callable[[], list[Command]]] = {
    "clang-format": lambda: [clang_format("--dry-run", "--Werror")],
    "ruff-format": lambda: [module("ruff", "format", "--check")],
    "ruff": lambda: [module("ruff", "check")],
    "mypy": lambda: [module("mypy")],
    "shellcheck": lambda: [[program("shellcheck"), ".ci/run", *files(("tools",), ".sh")]],
    "verilator": lambda: list(verilator()),
    "clang-tidy": lambda: list(clang_tidy()),
}


def findings(command: Command) -> str:
    """What the command says if it fails."""
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
    if result.returncode == 0:
        return ""
    return result.stdout + result.stderr or f"{command[0]} ended with {result.returncode}\n"


def only_advises(check: str) -> bool:
    other_version = check.startswith("clang") and program(check) != f"{check}-{LLVM_VERSION}"
    return other_version and os.environ.get("CI") != "true"


def passes(check: str, results: Iterable[str]) -> bool:
    found = "".join(dict.fromkeys(results))
    excused = bool(found) and only_advises(check)
    verdict = f"skipped, since it needs version {LLVM_VERSION}" if excused else "FAILED"
    print(f"{found}{check}: {verdict if found else 'passed'}", flush=True)
    return excused or not found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="rewrite the files' layout instead")
    parser.add_argument("--only", action="append", choices=CHECKS, help="run just this check")
    parser.add_argument("--deep", action="store_true", help="let the analyser follow more paths")
    options = parser.parse_args()
    if options.format:
        sort_imports = module("ruff", "check", "--select=I", "--fix")
        commands = (clang_format("-i"), sort_imports, module("ruff", "format"))
        return max(abs(subprocess.call(command)) for command in commands)
    checks = CHECKS | {"clang-tidy": lambda: list(clang_tidy(options.deep))}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        started = {check: pool.map(findings, checks[check]()) for check in options.only or checks}
        failed = [check for check, results in started.items() if not passes(check, results)]
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
