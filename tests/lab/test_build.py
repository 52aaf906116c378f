"""Cross builds, on a small library of the same shape as the real one."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from pinch.lab import build, toolchain
from tests.harness import cross
from tests.harness.objects import symbols

FILES = {
    "src/core/target.h": "#define HERE 1\n#define ELSEWHERE 0\n",
    "include/the step.h": "#define STEP 1\n",
    "src/up.c": '#include "the step.h"\nint up(int x) { return x + STEP; }\nint spare(void) {}\n',
    "src/down.c": '#include "core/target.h"\n#if HERE\nint down(int x) { return x - 1; }\n#endif\n',
    "src/other.c": '/* Why. */\n#include "core/target.h"\n#if ELSEWHERE\n#error no\n#endif\n',
    "src/data.S": '#include "the step.h"\n.section .rodata.step\n.global step\nstep: .byte STEP\n',
}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("PINCH_CACHE", str(tmp_path / "the cache"))
    root = tmp_path / "a checkout"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.fixture
def compiled(monkeypatch):
    """The names of the files that reach a compiler."""
    names, run = [], toolchain.run

    def spy(command, folder=None):
        if "-c" in command:
            names.append(os.path.split(command[command.index("-c") + 1])[1])
        return run(command, folder)

    monkeypatch.setattr(toolchain, "run", spy)
    return names


@pytest.mark.parametrize(
    ("target", "compiler"), [("cortex-m0plus", "gcc"), ("cortex-m4", "clang"), ("avr", "gcc")]
)
def test_a_link_keeps_only_its_roots_and_their_lines(root, target, compiler):
    config = cross.config(target, compiler)
    elf = build.link(config, ["up", "step"], [build.library(config, root)])
    assert {s.name for s in symbols(elf)} & {"up", "step", "spare", "down"} == {"up", "step"}
    assert b".debug_line" in elf.read_bytes()


def test_a_change_rebuilds_only_the_files_that_it_reaches(root, compiled):
    config = cross.config("cortex-m4")
    first = build.library(config, root)
    assert sorted(compiled) == ["data.S", "down.c", "up.c"]
    compiled.clear()
    (root / "include/the step.h").write_text("#define STEP 2\n")
    assert build.library(config, root) != first
    assert sorted(compiled) == ["data.S", "up.c"]
    compiled.clear()
    (root / "include/the step.h").write_text(FILES["include/the step.h"])
    assert build.library(config, root) == first
    assert not compiled


def test_flags_and_levels_get_objects_of_their_own(root):
    configs = [("gcc", "-O2"), ("gcc", "-O0"), ("clang", "-O2"), ("gcc", "-O2", ["-ffixed-r9"])]
    assert len({build.library(cross.config("cortex-m4", *c), root) for c in configs}) == 4


def test_a_macro_rebuilds_only_the_files_that_it_changes(root, compiled):
    (root / "src/option.c").write_text("#ifdef WIDE\nint wide(void) { return 1; }\n#endif\n")
    plain = build.objects(cross.config("cortex-m4"), root)
    compiled.clear()
    wide = build.objects(cross.config("cortex-m4", flags=["-DWIDE"]), root)
    assert compiled == [source.name for source in plain if plain[source] != wide[source]]
    assert compiled == ["option.c"]
    assert "wide" in {s.name for s in symbols(*wide.values())}


def test_a_source_may_insist_on_a_macro(root):
    (root / "src/option.c").write_text("#ifndef WIDE\n#error no\n#endif\n")
    assert build.library(cross.config("cortex-m4", flags=["-DWIDE"]), root).exists()


def test_parallel_builds_compile_each_file_once(root, compiled):
    config = cross.config("cortex-m3")
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(lambda _: build.library(config, root), range(6)))) == 1
    assert sorted(compiled) == ["data.S", "down.c", "up.c"]


@pytest.mark.parametrize(
    ("body", "condition"),
    [
        ("#if A && B\n#ifdef C\n#else\n#endif\n#endif /* A */\n", "A && B"),
        ("#if A\n#else\nint x;\n#endif\n", None),
        ("#if A\n#endif\nint x;\n#if B\n#endif\n", None),
        ("#if A\n#endif\nint x;\n", None),
    ],
)
def test_only_a_guard_around_everything_excuses_a_file(body, condition):
    assert build.guard('#include "core/target.h"\n\n' + body) == condition


def test_failures_carry_the_tools_words(root):
    config = cross.config("cortex-m4")
    with pytest.raises(toolchain.BuildError, match="sideways"):
        build.link(config, ["sideways"], [build.library(config, root)])
    (root / "src/up.c").write_text("#error planted\n")
    with pytest.raises(toolchain.BuildError, match=r"src/up\.c:1.*planted"):
        build.library(config, root)


@pytest.mark.parametrize(
    ("target", "compiler", "package"),
    [
        ("cortex-m4", "gcc", "gcc-arm-none-eabi"),
        ("cortex-m4", "clang", "clang-15"),
        ("avr", "gcc", "gcc-avr"),
    ],
)
def test_a_missing_toolchain_names_its_package(root, monkeypatch, target, compiler, package):
    monkeypatch.setenv("PATH", str(root))
    with pytest.raises(toolchain.MissingToolchainError, match=f"sudo apt-get install {package}"):
        build.library(build.Config(target, compiler), root)


def test_a_cache_that_cannot_be_written_is_named(root, monkeypatch):
    monkeypatch.setenv("PINCH_CACHE", str(root / "src/up.c"))
    with pytest.raises(toolchain.BuildError, match="Set PINCH_CACHE"):
        build.library(cross.config("cortex-m4"), root)
