"""A board that runs Debian, under qemu-user: its packages, and our CMake project built for it."""

import os
import shlex
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click
import nanobind
import pytest
import rich

from bench.neon import debian
from pinch.lab import targets
from tests.harness import cortex_a
from tests.harness.builds import ROOT, locked, run_checked, tool

PACKAGES = ("python3-minimal", "libpython3-dev", "libstdc++6", "libsodium-dev", "libssl-dev")
# The extensions set their own level, at which they take several times as long. The last one counts.
UNOPTIMISED = 'sh;-c;exec "$@" -O0;sh'


@dataclass(frozen=True)
class System:
    target: str
    root: Path
    folder: Path  # of the build

    @property
    def triple(self):
        return targets.find(self.target).linux

    def command(self, program, cpu=None):
        """Through the system's loader, since its absolute paths would lead into the host."""
        folders = [self.root / parent / self.triple for parent in ("lib", "usr/lib")]
        (loader,) = {path.resolve() for folder in folders for path in folder.glob("ld-linux*")}
        libraries = os.pathsep.join(map(str, folders))
        emulator = (cpu or cortex_a.BEST[self.target]).emulator
        return [*emulator, str(loader), "--library-path", libraries, str(program)]

    def python(self, cpu=None):
        """It finds what `install` leaves, and keeps its bytecode, which is slow to make here."""
        settings = (
            *("-u", "PYTHONDONTWRITEBYTECODE"),
            f"PYTHONPYCACHEPREFIX={self.folder / 'bytecode'}",
            f"PYTHONPATH={self.folder / 'site'}",
        )
        return ["env", *settings, *self.command(self.root / "usr/bin/python3", cpu)]

    def configure(self):
        python = self.folder / "python3"
        self.folder.mkdir(exist_ok=True)
        python.write_text(f'#!/bin/sh\nexec {shlex.join(self.python())} "$@"\n')
        python.chmod(0o755)
        run_checked(
            *("cmake", "-S", ROOT, "-B", self.folder, "-GNinja", "-DCMAKE_BUILD_TYPE=None"),
            *("-DPINCH_WERROR=ON", "-DPINCH_BUILD_BENCH=ON", "-DSKBUILD=2", "-DCMAKE_C_FLAGS=-O1"),
            *("-DCMAKE_SYSTEM_NAME=Linux", f"-DCMAKE_SYSROOT={self.root}"),
            f"-DCMAKE_SYSTEM_PROCESSOR={self.triple.partition('-')[0]}",
            f"-DCMAKE_C_COMPILER={tool(f'{self.triple}-gcc')}",
            f"-DCMAKE_CXX_COMPILER={tool(f'{self.triple}-g++')}",
            f"-DCMAKE_CXX_COMPILER_LAUNCHER={UNOPTIMISED}",
            "-DCMAKE_CROSSCOMPILING_EMULATOR=env",  # the script above emulates by itself
            f"-DPython_EXECUTABLE={python}",
            f"-Dnanobind_DIR={nanobind.cmake_dir()}",
        )

    def build(self, *names):
        with locked(self.folder):
            run_checked("cmake", "--build", self.folder, "--target", *names)

    def install(self):
        """The package with its three extensions, as in a wheel, and the host's Click and Rich."""
        self.build("_native", "_engine", "_anneal")
        site, foreign = self.folder / "site", shutil.ignore_patterns("*.so", "__pycache__")
        with locked(self.folder):
            for source in (
                ROOT / "python/pinch",
                *(Path(m.__file__).parent for m in (click, rich)),
            ):
                shutil.copytree(source, site / source.name, ignore=foreign, dirs_exist_ok=True)
            run_checked("cmake", "--install", self.folder, "--prefix", site)


@cache
def system(target):
    try:
        root = debian.system(PACKAGES, targets.find(target).linux)
    except debian.UnavailableError as error:
        pytest.skip(str(error))
    found = System(target, root, ROOT / "build/variants" / f"debian-{target}")
    with locked(found.folder):
        found.configure()
    return found
