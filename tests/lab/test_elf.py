"""Files that the lab must refuse with their cause, and the symbols of those that it takes."""

import os
import random
import struct
from pathlib import Path

import pytest

from pinch.lab.elf import Image
from pinch.lab.errors import LabError
from pinch.lab.footprint import footprint
from pinch.lab.machine import Machine
from tests.harness.builds import run_checked, tool
from tests.harness.suite import SEED
from tests.lab.programs import FOLDER, assembled, firmware, marked_line, user

GCC = ("arm-none-eabi-gcc", "-mcpu=cortex-m4")
FIRST_SEGMENT = 52
# An AArch64 program with no segments, whose empty table of them lies at 2^63.
EMPTY_AND_FAR = struct.pack("<16s2HI3Q16x", b"\x7fELF\2\1\1", 2, 183, 1, 0, 1 << 63, 0)


def original():
    return Path(user("cortex-m4").name).read_bytes()


def patched(offset, layout, value):
    data = bytearray(original())
    struct.pack_into(layout, data, offset, value)
    return data


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"int main(void);\n", "is not an ELF file"),
        (lambda: b":020000040800F2\r\n", "is Intel HEX"),
        (lambda: b"!<arch>\n", "is a static library"),
        (lambda: original()[:20], "is truncated"),
        (lambda: original()[:3000], "is truncated"),
        (lambda: original()[:-1], "is truncated"),
        (lambda: patched(18, "<H", 62), "is built for x86-64"),
        (lambda: patched(18, "<H", 243), "is built for RISC-V"),
        (lambda: patched(16, "<H", 3), "is not a statically linked program"),
        (lambda: patched(44, "<H", 0), "has nothing to load"),
        (lambda: EMPTY_AND_FAR, "has nothing to load"),
        (lambda: patched(48, "<H", 0), "is stripped"),
        (lambda: patched(FIRST_SEGMENT + 20, "<I", 1 << 31), "takes over 256 MiB of memory"),
        (lambda: patched(FIRST_SEGMENT + 8, "<I", 0xFFFF_FFF0), "impossible size"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "a.elf").write_bytes(content())
    with pytest.raises(LabError, match=rf"a\.elf .*{cause}"):
        Image(tmp_path / "a.elf")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ((*GCC, "-c"), "is an object file; link it first"),
        ((*GCC, "-s", "-nostdlib", "-Wl,-e,mask"), "is stripped"),
        ((*GCC, "-mbig-endian", "-nostdlib", "-Wl,-e,mask"), "is big-endian"),
    ],
)
def test_what_a_toolchain_makes_on_the_way_is_explained(tmp_path, command, cause):
    run_checked(tool(command[0]), *command[1:], FOLDER / "user.c", "-o", tmp_path / "a")
    with pytest.raises(LabError, match=cause):
        Image(tmp_path / "a")


def test_what_is_no_file_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in {"pipe": "not a regular file", ".": "a folder", "x": "no such file"}.items():
        with pytest.raises(LabError, match=cause):
            Image(tmp_path / name)


def test_the_wrong_architecture_is_named():
    with pytest.raises(LabError, match="is not built for avr: its target is a Cortex-M"):
        Machine(user("cortex-m4"), "avr")
    with pytest.raises(LabError, match="is not built for cortex-m4: its target is avr"):
        Machine(user("avr"), "cortex-m4")


def test_code_for_arm_state_is_not_taken_for_thumb(tmp_path):
    flags = ("-mcpu=cortex-a7", "-marm", "-nostdlib", "-Wl,-e,mask")
    run_checked(tool(GCC[0]), *flags, FOLDER / "user.c", "-o", tmp_path / "a")
    with pytest.raises(LabError, match=r"'mask' in .* is ARM code, and a Cortex-M runs only Thumb"):
        Machine(tmp_path / "a", "cortex-m4").call("mask")


def test_the_size_of_what_is_not_loaded_does_not_matter(tmp_path):
    with (tmp_path / "a.elf").open("wb") as file:
        file.write(original())
        file.truncate(1 << 36)  # a hole
    assert Machine(tmp_path / "a.elf", "cortex-m4").call("quotient", 42, 6).value == 7


@pytest.mark.seeded
def test_damage_gives_a_lab_error_or_a_result(tmp_path):
    rng, data, outcomes = random.Random(SEED), original(), set()
    for _ in range(150):
        damaged = bytearray(data)
        for _ in range(rng.choice((1, 4, 30))):
            place = rng.choice((rng.randrange(16, 120), -rng.randrange(1, 2500)))
            damaged[place] = rng.choice((0, 0xFF, rng.randrange(256)))
        (tmp_path / "a.elf").write_bytes(damaged)
        try:
            machine = Machine(tmp_path / "a.elf", "cortex-m4")
            footprint(machine.image, "cortex-m4", "look_up")
            machine.call("look_up", b"\0", limit=1000)
            outcomes.add("ran")
        except LabError:
            outcomes.add("refused")
    assert outcomes == {"ran", "refused"}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lookup", "no symbol 'lookup'; did you mean 'look_up'"),
        ("MASK", "did you mean 'mask'"),
        ("stack", "did you mean .*'keep_on_stack'"),
        ("zzz", "may have been inlined"),
        ("sbox", "'sbox' in .* is not a function"),
    ],
)
def test_a_wrong_name_gets_near_ones(name, message):
    with pytest.raises(LabError, match=message):
        user("cortex-m4").function(name)


def test_static_functions_of_one_name_are_told_apart(tmp_path):
    for n in (1, 2):
        (tmp_path / f"{n}.c").write_text(
            f"__attribute__((used)) static int f(void) {{ return {n}; }}"
        )
    sources = sorted(tmp_path.glob("*.c"))
    run_checked(tool(GCC[0]), GCC[1], "-nostdlib", "-Wl,-e,0", *sources, "-o", tmp_path / "a")
    machine = Machine(tmp_path / "a", "cortex-m4")
    with pytest.raises(LabError, match="has 2 static symbols 'f': say ") as caught:
        machine.call("f")
    choices = str(caught.value).partition("say ")[2].split(", ")
    assert [machine.call(choice).value for choice in choices] == [1, 2]


def test_assembly_without_sizes_reaches_to_the_next_function():
    image = assembled({"f": "nop; again: nop; nop; bx lr", "g": "nop; bx lr"})
    assert [(symbol.name, symbol.size) for symbol in image.extents[:2]] == [("f", 8), ("g", 4)]


@pytest.mark.parametrize("flags", [("-gdwarf-5",), ("-gdwarf-2",), ("-g1", "-gz")])
def test_source_lines_come_from_each_kind_of_table(flags):
    image = firmware("cortex-m4", *flags)
    blink = image.function("blink")
    places = [image.locate(blink.address + offset) for offset in range(0, blink.size, 2)]
    assert {Path(place.file).name for place in places} == {"firmware.c"}
    assert marked_line("firmware.c", "the port") in {place.line for place in places}


def test_without_tables_a_place_is_a_function_and_an_offset():
    image = firmware("cortex-m4", "-g0")
    address = image.function("blink").address + 2
    assert str(image.locate(address)) == f"{address:#x} (blink+0x2)"
