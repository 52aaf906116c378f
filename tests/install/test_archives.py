"""The source archive and the wheel hold what they should, when built from a checkout in use.

This wheel is made without CMake, so it lacks the extensions: test_pip.py builds whole ones.
"""

import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from email import message_from_bytes

import pytest

import pinch
from pinch import extras
from tests.harness.builds import ROOT, run_checked, tool
from tests.install.support import REPORT, build_project, tracked_files

JUNK = (
    "key.txt",
    "signing.pem",
    "examples/secure-boot/key.pem",
    "examples/sensor/enrolment.h",
    "examples/sensor/fleet.db",
    "notes/a.txt",
    ".venv/a.py",
    "build/libpinch.a",
    "dist/a.whl",
    "bench/crates/liboqs/target/a.rlib",
    "python/pinch/_native.so",
    "python/pinch/__pycache__/a.pyc",
    "src/core/wipe.o",
    "src/core/wipe.c.orig",
    "src/core/.wipe.c.swp",
    "tests/.hypothesis/a",
)
BUILD = """
from scikit_build_core import build
build.build_sdist("..")
build.build_wheel("..", {"wheel.cmake": "false"})
"""


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    for name in (*tracked_files(), *JUNK):
        copy = folder / "checkout" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(b"junk" if name in JUNK else (ROOT / name).read_bytes())
    subprocess.run([sys.executable, "-c", BUILD], cwd=folder / "checkout", check=True)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def test_the_source_archive_holds_the_tracked_files_alone(archives):
    with tarfile.open(archives[0]) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names == {*tracked_files(), "PKG-INFO"}, "see sdist.include in pyproject.toml"


def test_the_wheel_holds_the_package_and_the_c_sources_alone(archives):
    with zipfile.ZipFile(archives[1]) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    package = {n.removeprefix("python/") for n in tracked_files() if n.startswith("python/pinch/")}
    sources = {n for n in tracked_files() if n.startswith(("include/", "src/", "LICENSE"))}
    assert names == package | {f"pinch/_sources/{name}" for name in sources}
    assert names >= {"pinch/py.typed", "pinch/_native/core.pyi", "pinch/forge/winners.json"}


def test_the_unpacked_wheel_finds_its_own_sources(archives, tmp_path):
    shutil.unpack_archive(archives[1], tmp_path, "zip")
    code = "from pinch.lab import build; print(build.source_root())"
    command = (sys.executable, "-S", "-E", "-c", code)  # blind to the pinch that runs the tests

    def run():
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert run().stdout == f"{tmp_path}/pinch/_sources\n"
    shutil.rmtree(tmp_path / "pinch/_sources")
    assert "the C sources are missing" in run().stderr


def test_the_advice_on_extras_is_what_the_metadata_requires(archives):
    with zipfile.ZipFile(archives[1]) as wheel:
        name = f"pinch_crypto-{pinch.__version__}.dist-info/METADATA"
        metadata = message_from_bytes(wheel.read(name))
    lines = "\n".join(metadata.get_all("Requires-Dist"))

    def parts(requirement):
        return frozenset(re.findall(r"[<>=]*[\w.]+", requirement))

    required = re.findall(r'^(.*); extra == "(lab|cluster)"', lines, re.MULTILINE)
    advised = {(parts(requirement), extra) for extra, requirement in extras.OPTIONAL.values()}
    assert advised == {(parts(requirement), extra) for requirement, extra in required}


def test_fetch_content_builds_the_source_archive_with_tcc(archives, tmp_path):
    variables = {"PINCH_ARCHIVE": archives[0], "CMAKE_C_COMPILER": tool("tcc")}
    variables |= {"CMAKE_UNITY_BUILD": "ON", "CMAKE_C_COMPILER_LAUNCHER": ""}
    assert run_checked(build_project("fetch_content", tmp_path, **variables)) == REPORT
