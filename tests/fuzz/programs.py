"""Builds and runs the fuzz targets in c/."""

import struct
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.harness.builds import BUILDS, ROOT, built, run_checked, tool
from tests.harness.suite import SEED

FOLDER = Path(__file__).parent / "c"
INCLUDES = [f"-I{ROOT / name}" for name in ("include", "src", "tests/c", "examples/secure-boot")]


def build(name, folder, *sources, with_ops=False):
    """Over the build of this name. A source that the library has too takes the place of its own."""
    program, flags = folder / "target", [*BUILDS[name].flags.split(), *INCLUDES, "-std=c99"]
    flags += ["-fsanitize=fuzzer", "-DPINCH_LIBFUZZER"] if name == "fuzzer" else ["-O0"]
    ops = [
        built(name) / f"CMakeFiles/suite.dir/{path.relative_to(ROOT)}.o"
        for path in sorted((ROOT / "tests/c").rglob("*.c"))
        if with_ops and path.name not in ("host.c", "cases.c")
    ]
    inputs = [FOLDER / "driver.c", *sources, *ops, built(name) / "libpinch.a"]
    run_checked(tool(BUILDS[name].compiler), *flags, *inputs, "-o", program)
    return program


def with_fault(folder, path, old, new):
    """A changed copy of a source file."""
    text = path.read_text()
    assert old in text, f"{path.name} has changed: plant another fault"
    (folder / path.name).write_text(text.replace(old, new))
    return folder / path.name


@dataclass(frozen=True)
class Replay:
    outcomes: Counter
    failure: str | None = field(repr=False)


def replay(program, inputs, data=b""):
    inputs, path = list(inputs), program.with_name("inputs")
    path.write_bytes(b"".join(struct.pack("<I", len(each)) + each for each in inputs))
    # Naming the frames of a report takes seconds, and most reports are of planted faults.
    options = {"ASAN_OPTIONS": "symbolize=0"}
    done = subprocess.run(
        [program, path], input=data, capture_output=True, env=options, check=False
    )
    lines = done.stdout.decode().splitlines()
    outcomes = [line for line in lines if not line.startswith("FAIL")]
    if done.returncode == 0 and len(outcomes) == len(inputs):
        return Replay(Counter(outcomes), None)
    culprit = b"".join(inputs[len(outcomes) :][:1])[:2000].hex()
    report = [*lines[len(outcomes) :], done.stderr.decode(), f"input {culprit} (PINCH_SEED={SEED})"]
    return Replay(Counter(outcomes), "\n".join(report))
