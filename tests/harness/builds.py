"""The ways in which the library and the suite are built. Each is built when first asked for."""

import fcntl
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def tool(name):
    """The path of a program, for LLVM's the newest one. Skips the test if there is none."""
    versions = [f"{name}-{n}" for n in range(22, 14, -1)] if name[:4] in ("clan", "llvm") else []
    path = next(filter(None, map(shutil.which, [*versions, name])), None)
    if path is None:
        pytest.skip(f"{name} is not installed")
    return path


@contextmanager
def locked(path):
    """Keeps parallel test processes out of each other's way."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(path.name + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def run_checked(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@dataclass(frozen=True)
class Build:
    compiler: str
    flags: str
    base: str | None = (
        None  # a build with the same flags but for PINCH_TAINT, whose objects it uses
    )


SMALL = "-DPINCH_WORD_BITS=32 -DPINCH_NARROW_MUL=1 -DPINCH_PORTABLE"
# With forced inlining and unrolling, instrumenting one sliced kernel takes most of a minute.
UNFORCED = "-U__OPTIMIZE__"
SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all"
SANITIZE = f"-O1 -g1 {UNFORCED} -DPINCH_DEBUG {SANITIZERS}"
LINES = "-gdwarf-4 -g1"  # full debug information would quadruple the time
VALGRIND = f"-DPINCH_TAINT {LINES}"
MSAN = "-DPINCH_TAINT -g1 -fsanitize=memory -fno-sanitize-memory-param-retval"

BUILDS = {
    "gcc": Build("gcc", f"-O3 {LINES}"),
    "clang": Build("clang", f"-O3 {LINES}"),
    "small": Build("gcc", f"-Os {LINES} {SMALL}"),
    "sanitized": Build("clang", SANITIZE),
    "sanitized-small": Build("gcc", f"{SANITIZE} {SMALL}"),
    "fuzzer": Build("clang", f"{SANITIZE} -fsanitize=fuzzer-no-link"),
    "valgrind-gcc": Build("gcc", f"-O3 {VALGRIND}", "gcc"),
    "valgrind-clang": Build("clang", f"-O3 {VALGRIND}", "clang"),
    "valgrind-gcc-small": Build("gcc", f"-Os {VALGRIND} {SMALL}", "small"),
    "valgrind-clang-small": Build("clang", f"-Os {VALGRIND} {SMALL}"),
    "msan": Build("clang", f"-O2 {UNFORCED} {MSAN}"),
    "tcc": Build("tcc", ""),
}
# Any test that takes one of these as a parameter is a long test.
LONG_BUILDS = ("sanitized-small", "valgrind-clang-small")


def at_other_levels(name):
    """The build at each optimisation level but its own."""
    build = BUILDS[name]
    own, flags = build.flags.replace(UNFORCED, "").split(maxsplit=1)
    levels = [level for level in ("-O0", "-O1", "-O2", "-O3", "-Os") if level != own]
    return {f"{name}{level}": Build(build.compiler, f"{level} {flags}") for level in levels}


# For the long tests: a compiler may turn a mask into a branch at one level alone.
OTHER_LEVELS = {name: at_other_levels(name) for name in BUILDS if "TAINT" in BUILDS[name].flags}
for variants in OTHER_LEVELS.values():
    BUILDS.update(variants)


def changed_by_taint():
    """The C files that name one of the taint macros, or include a file that does."""
    paths = [path for folder in ("src", "tests/c") for path in (ROOT / folder).rglob("*.*")]
    texts = {p: p.read_text() for p in paths if p.parent.name != "core" or p.suffix == ".c"}
    found, marks = set(), ["PINCH_DECLASSIFY", "PINCH_TAINT"]
    while more := {p for p in texts.keys() - found if any(mark in texts[p] for mark in marks)}:
        found, marks = found | more, [f'{path.name}"' for path in more]
    return sorted(path for path in found if path.suffix == ".c")


def link_over_base(build, folder):
    """What is compiled here comes first, so the linker leaves the archive's twins alone."""
    base, sources, program = built(build.base), changed_by_taint(), folder / "suite"
    objects = [
        base / f"CMakeFiles/suite.dir/{path.relative_to(ROOT)}.o"
        for path in sorted((ROOT / "tests/c").rglob("*.c"))
        if path not in sources
    ]
    if not program.exists() or program.stat().st_mtime < (base / "suite").stat().st_mtime:
        folder.mkdir(exist_ok=True)
        flags = [*build.flags.split(), "-std=c99", "-fPIC"]
        flags += [f"-I{ROOT / name}" for name in ("include", "src", "tests/c")]
        run_checked(
            tool(build.compiler), *flags, *sources, *objects, base / "libpinch.a", "-o", program
        )


def parse_once(build, folder):
    """Clang otherwise spends half of its time on reading <immintrin.h> for each vector kernel."""
    flags = f" -fmodules -fmodules-cache-path={shlex.quote(str(folder / 'modules'))}"
    return flags if build.compiler == "clang" else ""


@cache
def built(name):
    """The folder that holds this build's `suite` and, unless it has a base, its `libpinch.a`."""
    build, folder = BUILDS[name], ROOT / "build" / "variants" / name
    with locked(folder):
        if build.base:
            link_over_base(build, folder)
            return folder
        run_checked(
            *("cmake", "-S", ROOT, "-B", folder, "-GNinja", "-DCMAKE_BUILD_TYPE=None"),
            *("-DPINCH_BUILD_TESTS=ON", "-DPINCH_WERROR=ON"),
            f"-DCMAKE_C_COMPILER={tool(build.compiler)}",
            f"-DCMAKE_C_FLAGS={build.flags}{parse_once(build, folder)}",
        )
        run_checked("cmake", "--build", folder)
    return folder
