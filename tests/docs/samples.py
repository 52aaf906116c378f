"""What a page takes its reader to have. Each is made only for a page that names it."""

import re
import shutil
import sys
from pathlib import Path

from tests.docs.pages import FOLDERS
from tests.formats.test_captures import FRAMES, packet, pcap
from tests.harness.builds import ROOT, built, run_checked, tool

FIRMWARE = ROOT / "tests/programs/lab/manual.c"


def document(path):
    path.write_bytes(b"21.5 C\n" * 20_000)


def capture(path):
    path.write_bytes(pcap("<", 1, [packet(1, frame) for frame in FRAMES]))


def cortex_m_firmware(path):
    flags = ("-mcpu=cortex-m3", "-mthumb", "-O2", "-g", "-nostdlib", "-Wl,-e,encrypt")
    run_checked(tool("arm-none-eabi-gcc"), *flags, f"-I{ROOT}/include", FIRMWARE, "-o", path)


def avr_firmware(path):
    flags = ("-mmcu=atmega328p", "-std=c99", "-Os", "-g")
    run_checked(tool("avr-gcc"), *flags, f"-I{ROOT}/include", FIRMWARE, "-o", path)


def program(path):
    path.write_text("#include <pinch.h>\nint main(void) { return *pinch_version() == 0; }\n")


def library(path):
    shutil.copy(built("gcc") / "libpinch.a", path)


def tools_folder(path):
    """Scripts, since an interpreter finds its packages by the path that it was started with."""
    path.mkdir()
    for name in ("python", "pinch", "pytest"):
        (path / name).write_text(f'#!/bin/sh\nexec "{Path(sys.executable).parent / name}" "$@"\n')
        (path / name).chmod(0o755)


def part_of_the_checkout(path):
    """A copy, so that no example can change the original."""
    shutil.copytree(ROOT / path.name, path, ignore=shutil.ignore_patterns("__pycache__", "*.so"))


SAMPLES = {
    "README.md": document,
    "notes.txt": document,
    "capture.pcap": capture,
    "firmware.elf": cortex_m_firmware,
    "sketch.elf": avr_firmware,
    "main.c": program,
    "build/libpinch.a": library,
    ".venv/bin": tools_folder,
}


def provide(folder, text):
    wanted = {name: make for name, make in SAMPLES.items() if name in text}
    named = re.findall(r"(?:^|[\s'\"=]|-I)(\w+)/|-I(\w+)", text)
    wanted |= {a or b: part_of_the_checkout for a, b in named if (a or b) in FOLDERS}
    for name, make in wanted.items():
        if not (folder / name).exists():
            (folder / name).parent.mkdir(exist_ok=True)
            make(folder / name)
