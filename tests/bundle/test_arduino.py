"""The Arduino library's sketches run on a simulated Uno, and print the models' answers."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

import pinch
from pinch.bundle import arduino, targets
from pinch.hazmat import aes, x25519
from tests.bundle.support import bundle, written
from tests.cli.support import succeeds
from tests.harness.builds import run_checked, tool
from tests.harness.simavr import built_with_simavr

HARDWARE = Path("/usr/share/arduino/hardware")
KEY, NONCE, READING = bytes([1, 2, 3]).ljust(32, b"\0"), b"\1".ljust(32, b"\0"), b"21.5"
ANSWERS = {
    "AesCcm": lambda: aes.Aes128(KEY[:16]).ccm_seal(READING, NONCE[:13]).hex().upper(),
    "Ascon": lambda: pinch.ascon_aead128.seal(READING, NONCE[:16], KEY[:16]).hex().upper(),
    "KeyExchange": lambda: x25519.public_key(KEY).hex().upper(),
    "Secretbox": lambda: pinch.secretbox.seal(READING, NONCE[:24], KEY).hex().upper(),
    "Version": lambda: pinch.__version__,
}

# As much of Arduino's core as the sketches use, for machines that lack the real one.
STAND_IN = r"""
#include <avr/io.h>
enum { HEX };
struct Port {
    void begin(long) { UCSR0B = 1 << TXEN0; }
    void put(char c) { while (!(UCSR0A & 1 << UDRE0)) {} UDR0 = c; }
    void print(const char *text) { while (*text) put(*text++); }
    void print(int digit, int) { put("0123456789ABCDEF"[digit]); }
    void println(const char *text = "") { print(text); print("\r\n"); }
} Serial;
void setup();
int main() { setup(); for (;;) {} }
"""


def is_right(program, sketch, chip="atmega328p"):
    printed = run_checked(built_with_simavr("simavr_serial"), chip, program)
    return bool(re.search(rf"^\w+ {re.escape(ANSWERS[sketch]())}\r?\ndone$", printed.strip(), re.M))


def test_a_sketch_builds_as_arduino_would_and_runs(tmp_path):
    names = ["ascon-aead128"]
    files = arduino.library(
        bundle("microcontroller", *names), targets.find("microcontroller"), names
    )
    assert sorted(files) == [
        *("examples/Ascon/Ascon.ino", "examples/Version/Version.ino", "library.properties"),
        *("src/pinch.c", "src/pinch.h", "src/pinch_asm.S"),
    ]
    folder = written(files | {"core.h": STAND_IN})
    flags = [tool("avr-gcc"), "-mmcu=atmega328p", "-Os", "-flto", "-Wall", "-Wextra", "-Werror"]
    sketch = ["-xc++", "-include", folder / "core.h", folder / "examples/Ascon/Ascon.ino"]
    run_checked(*flags, f"-I{folder}/src", "-c", *sketch, "-o", tmp_path / "sketch.o")
    sources = sorted(folder.glob("src/*.[cS]"))
    run_checked(
        *flags, *sources, tmp_path / "sketch.o", "-Wl,--gc-sections", "-o", tmp_path / "elf"
    )
    assert is_right(tmp_path / "elf", "Ascon")
    assert not is_right(tmp_path / "elf", "Secretbox")


@pytest.fixture(scope="module")
def sketchbook(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sketchbook")
    names = ("aes128-ccm", "ascon", "pinch_x25519", "secretbox")
    succeeds("bundle", "--arduino", *names, "-o", folder / "libraries/pinch")
    assert sorted(path.name for path in folder.glob("libraries/pinch/examples/*")) == list(ANSWERS)
    for name in ("build", "sketch"):  # shared, so that the core and the library compile once
        (folder / name).mkdir()
    return folder


@pytest.mark.long
@pytest.mark.parametrize("sketch", ANSWERS)
def test_arduinos_own_builder_and_core(sketchbook, sketch):
    if not (HARDWARE / "arduino/avr").is_dir():
        pytest.skip("arduino-core-avr is not installed")
    source = sketchbook / f"libraries/pinch/examples/{sketch}/{sketch}.ino"
    copy = shutil.copy(source, sketchbook / "sketch/sketch.ino")
    command = [tool("arduino-builder"), "-fqbn", "arduino:avr:uno", "-warnings", "all"]
    command += [
        "-hardware",
        HARDWARE,
        "-hardware",
        "/usr/share/arduino-builder",
        "-tools",
        "/usr/bin",
    ]
    command += ["-libraries", sketchbook / "libraries", "-build-path", sketchbook / "build"]
    # Debian 12's core needs this macro for any sketch, and its avr-g++ does not define it.
    command += ["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"]
    done = subprocess.run([*command, copy], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not re.search(r"(pinch[\w.]*|\.ino):[\d:]+ warning", done.stdout + done.stderr)
    assert is_right(sketchbook / "build/sketch.ino.elf", sketch)
