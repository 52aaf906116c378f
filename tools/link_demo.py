"""Runs examples/sensor on an emulated Cortex-M4 and AVR, in front of a gateway: `make demo`."""

import argparse
import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from demo_steps import ROOT, DemoError, lines_of, perform, run

from pinch import link
from pinch.cli.messages import printable
from pinch.lab import build

MOST_LINES, LONGEST_LINE, LINES_SHOWN = 200, 255, 3
CUT_AFTER_BYTES = 10
ERR_STORAGE = 23


@dataclass(frozen=True)
class Chip:
    name: str
    config: build.Config
    files: tuple[str, ...]  # under boards/
    suite: link.Suite


CHIPS = (
    Chip(
        "Cortex-M4 on QEMU",
        build.Config("cortex-m4"),
        ("mps2/memory.ld", "cortex-m/sections.ld", "cortex-m/start.c", "cortex-m/semihosting.c"),
        link.Suite.CHACHA20POLY1305,
    ),
    Chip(
        "ATmega1284P on simavr",
        build.Config("avr", level="-Os"),
        (
            "atmega1284p/memory.ld",
            "atmega1284p/sections.ld",
            "atmega1284p/start.S",
            "atmega1284p/console.c",
        ),
        link.Suite.ASCON_AEAD128,
    ),
)


def firmware(chip: Chip, header_folder: Path) -> Path:
    """The header holds keys, so its object and the program stay out of the lab's cache."""
    files = [ROOT / "boards" / name for name in chip.files]
    objects = build.compile_files(chip.config, [path for path in files if path.suffix != ".ld"])
    program = header_folder / "sensor.elf"
    command: list[str | Path] = [*chip.config.program.command, chip.config.level, "-nostartfiles"]
    command += (f"-I{folder}" for folder in (ROOT / "include", ROOT / "boards", header_folder))
    command += (f"-T{path}" for path in files if path.suffix == ".ld")
    command += ["-Wl,--gc-sections,--entry=board_reset", ROOT / "examples/sensor/main.c", *objects]
    subprocess.run([*command, build.library(chip.config), "-o", program], check=True)
    return program


def emulator(chip: Chip, folder: Path) -> list[str | Path]:
    if chip.config.target != "avr":
        quiet = ("-nodefaults", "-display", "none", "-nic", "none", "-semihosting")
        return ["qemu-system-arm", "-M", "mps2-an386", *quiet, "-kernel"]
    source, runner = ROOT / "tests/programs/simavr_board.c", folder / "simavr"
    subprocess.run(["cc", "-O2", source, "-lsimavr", "-o", runner], check=True)
    return [runner]


class Sensor:
    """The emulated chip, and the EEPROM that outlasts each of its boots."""

    def __init__(self, chip: Chip, folder: Path) -> None:
        self._command, self._folder = [*emulator(chip, folder), firmware(chip, folder)], folder
        self._eeprom = bytearray(b"\xff" * link.SLOTS * link.SLOT_LEN)
        self.status: int | None = None

    def boot(
        self, order: bytes, lines: Sequence[bytes] = (), cut_after: int | None = None
    ) -> list[bytes]:
        """The frames that it sends. A cut comes after that many bytes have reached the EEPROM."""
        given = self._eeprom + order + b"".join(bytes([len(line)]) + line for line in lines)
        (self._folder / "input").write_bytes(given)
        done = subprocess.run(
            self._command, cwd=self._folder, input=given, capture_output=True, check=False
        )
        frames: list[bytes] = []
        written, self.status = 0, None
        for kind, _, digits in (
            line.partition(b" ") for line in (done.stdout + done.stderr).splitlines()
        ):
            if written == cut_after:
                return frames
            if kind == b"eeprom":
                place, byte = bytes.fromhex(digits.decode())
                self._eeprom[place] = byte
                written += 1
            elif kind == b"frame":
                frames.append(bytes.fromhex(digits.decode()))
            elif kind == b"status":
                self.status = int(digits, 16)
        return frames


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise DemoError(f"it is not so that {what}")
    print(f"So {what}.")


def deliver(folder: Path, frames: Sequence[bytes]) -> list[bytes]:
    """The messages that the gateway accepts."""
    (folder / "capture.hex").write_text("".join(frame.hex() + "\n" for frame in frames))
    output = folder / "opened.jsonl"
    output.unlink(missing_ok=True)
    run(folder, "pinch", "gateway", "open", "fleet.db", "capture.hex", "--text", "-o", output.name)
    rows = [json.loads(line) for line in output.read_text().splitlines()]
    for row in rows[:LINES_SHOWN]:
        print(f"  device {row['device']}, counter {row['counter']}: {printable(row['text'][:60])}")
    return [bytes.fromhex(row["hex"]) for row in rows]


def show_a_sensor(chip: Chip, device: int, lines: list[bytes], folder: Path) -> None:
    print(f"\n# {chip.name}, with {chip.suite.label}")
    (folder / "enrolment.h").unlink(missing_ok=True)
    run(folder, "pinch", "gateway", "enrol", "fleet.db", str(device), "--suite", chip.suite.label)
    run(folder, "pinch", "gateway", "export", "fleet.db", str(device), "-o", "enrolment.h")
    sensor = Sensor(chip, folder)
    sent = sensor.boot(b"R", lines)
    expect(not sent and sensor.status == ERR_STORAGE, "a blank EEPROM makes it refuse to send")

    print(f"\nIt is provisioned, and seals {len(lines):,} lines.")
    sensor.boot(b"P")
    frames = sensor.boot(b"R", lines)
    expect(deliver(folder, frames) == lines, "the gateway has every line")

    print("\nThe last frame is sent again.")
    expect(not deliver(folder, frames[-1:]), "a replay is refused")

    print("\nA new frame arrives with one bit flipped, and then as it was sent.")
    (frame,) = sensor.boot(b"R", lines[:1])
    altered = frame[:-1] + bytes([frame[-1] ^ 1])
    expect(deliver(folder, [altered, frame]) == lines[:1], "only the true frame is accepted")

    print(f"\nThe power fails after {CUT_AFTER_BYTES} bytes of a counter's slot, and comes back.")
    later = sensor.boot(b"R", lines[:1], CUT_AFTER_BYTES) + sensor.boot(b"R", lines[:1])
    counters = [link.peek(each).counter for each in (*frames, frame, *later)]
    is_fresh = len(set(counters)) == len(counters)
    expect(is_fresh and deliver(folder, later) == lines[:1], "it goes on, and no nonce repeats")


def demonstrate(file: Path, folder: Path) -> None:
    print(f"Input: the first lines of {printable(str(file))}")
    for device, chip in enumerate(CHIPS, start=1):
        show_a_sensor(chip, device, lines_of(file, MOST_LINES, LONGEST_LINE), folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="default: the README")
    perform(demonstrate, parser.parse_args().file or str(ROOT / "README.md"))
