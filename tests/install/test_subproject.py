"""pinch inside another project's CMake build. test_archives.py has FetchContent."""

import json
import re

import pytest

from tests.cli.support import succeeds
from tests.docs.pages import Page
from tests.harness.boards import M4
from tests.harness.builds import ROOT, tool
from tests.harness.objects import symbols
from tests.install.support import PROJECTS, REPORT, build_project, configure

TOOLCHAIN = PROJECTS / "add_subdirectory/cortex-m4.cmake"

# With the variables of a parent that scikit-build-core or ESP-IDF builds.
PARENT = """
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)
set(SKBUILD 2)
set(ESP_PLATFORM 1)
set(COMPONENT_DIR ${PROJECT_SOURCE_DIR})
set(BUILD_SHARED_LIBS ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_executable(app ${MAIN})
if(CHILD)
  add_subdirectory(${CHILD} child)
  target_link_libraries(app PRIVATE pinch::pinch)
  get_directory_property(targets DIRECTORY ${CHILD} BUILDSYSTEM_TARGETS)
  file(WRITE ${PROJECT_BINARY_DIR}/targets "${targets}")
endif()
"""

RUDE_CHILD = """
project(pinch VERSION 1 LANGUAGES C)
option(BUILD_TESTING "" ON)
set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
add_library(pinch STATIC ${MAIN})
add_library(pinch::pinch ALIAS pinch)
add_executable(suite ${MAIN})
target_compile_options(pinch PUBLIC -fwrapv PRIVATE -Wall)
install(TARGETS pinch)
"""


def settings(build):
    """The cache's entries, but for those under our name and CMake's own count of folders."""
    entries = re.findall(r"^(\w+):\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.MULTILINE)
    ours = ("PINCH_", "pinch_", "CHILD", "CMAKE_NUMBER_OF_MAKEFILES")
    return {(name, value) for name, value in entries if not name.startswith(ours)}


def flags(build, target):
    commands = json.loads((build / "compile_commands.json").read_text())
    return {w for c in commands if f"/{target}.dir/" in c["command"] for w in c["command"].split()}


def traces(child, folder):
    """What a parent gains by adding the child and linking it."""
    build = folder / "build"
    (folder / "CMakeLists.txt").write_text(PARENT)
    configure(folder, build, MAIN=PROJECTS / "host.c")
    before = settings(build), flags(build, "app")
    configure(folder, build, CHILD=child)
    return {
        "settings": {name for name, _ in settings(build) ^ before[0]},
        "flags": flags(build, "app") ^ before[1],
        "warnings": {flag for flag in flags(build, "pinch") if flag.startswith("-W")},
        "targets": set((build / "targets").read_text().split(";")) - {"pinch"},
        "installs": "file(INSTALL" in (build / "child/cmake_install.cmake").read_text(),
    }


def test_a_parent_gains_the_library_and_its_headers_alone(tmp_path):
    found = {kind: trace for kind, trace in traces(ROOT, tmp_path).items() if trace}
    assert found == {"flags": {f"-I{ROOT}/include"}}


def test_a_planted_rude_child_is_caught(tmp_path):
    (tmp_path / "rude").mkdir()
    (tmp_path / "rude/CMakeLists.txt").write_text(RUDE_CHILD)
    found = traces(tmp_path / "rude", tmp_path)
    assert found["settings"] >= {"BUILD_TESTING", "CMAKE_BUILD_TYPE", "CMAKE_PROJECT_VERSION"}
    assert "-fwrapv" in found["flags"]
    assert (found["warnings"], found["targets"], found["installs"]) == ({"-Wall"}, {"suite"}, True)


def assembly_that_runs(program):
    """The assembly files with a function that the lab sees executed."""
    words = ("lab", "cycles", "--target", "cortex-m4", "--elf", program, "report", "--profile")
    rows = json.loads(succeeds(*words, "--json"))["profile"]["functions"]
    executed = {row["function"] for row in rows}
    return {
        path.name.partition(".")[0]
        for path in program.parent.rglob("*.S.obj")
        if executed & {symbol.name for symbol in symbols(path) if symbol.is_global}
    }


@pytest.mark.long
@pytest.mark.parametrize("portable", [False, True])
def test_firmware_for_a_cortex_m4_runs_the_assembly(tmp_path, portable):
    """The portable build is the control: it gives the same answer, and must be told apart."""
    tool("arm-none-eabi-gcc")
    variables = {"CMAKE_TOOLCHAIN_FILE": TOOLCHAIN, "PINCH_DIR": ROOT, "CMAKE_BUILD_TYPE": "Debug"}
    variables["CMAKE_C_FLAGS_DEBUG"] = "-O0 -Werror" + " -DPINCH_PORTABLE" * portable
    program = build_project("add_subdirectory", tmp_path, **variables)
    assert REPORT in M4.run(program).split()
    kernels = set() if portable else {"sha256_thumb2", "field_m4", "edwards_thumb2"}
    assert assembly_that_runs(program) == kernels


def test_the_manuals_cmake_is_that_of_the_projects():
    shown = [b.text for b in Page(ROOT / "docs/install.md").blocks if b.language == "cmake"]
    names = ("find_package", "add_subdirectory", "fetch_content")
    for text, name in zip(shown, names, strict=True):
        assert text in (PROJECTS / name / "CMakeLists.txt").read_text()
