"""On an AVR the library keeps no data in RAM, calls no runtime routine, and wipes its stack."""

import re
from functools import cache

import pytest

from pinch.lab import build, calls
from pinch.lab.avr import code
from pinch.lab.avr.chips import DATA
from pinch.lab.call_timing import with_secrets
from pinch.lab.elf import Image
from pinch.lab.machine import Machine
from pinch.lab.runner import Library, Session
from pinch.lab.script import Role, Timing, probe
from tests.harness.builds import tool
from tests.harness.objects import symbols

# At -O0 the tables of back ends are not folded into direct calls, and stay in RAM.
LEVELS = ["-Os", *(pytest.param(level, marks=pytest.mark.long) for level in ("-O1", "-O2", "-O3"))]

# These take or return names as plain strings, which an AVR can only keep in RAM. None handles a
# secret but the study, which is no part of the constant-time library.
NAMING = re.compile(r"pinch_(status_message|version|cpu_\w+|primitive_name|backend_name|study_\w+)")

# From the C library: their time depends on lengths and addresses alone.
COPYING = {"memcpy", "memmove", "memset"}


def config(level):
    tool("avr-gcc")
    return build.Config("avr", level=level)


def link(level, roots, objects):
    # At -O0 the link's calls outgrow the chip's flash. Such a program is read, and never run.
    flags = ["-Wl,--defsym=__TEXT_REGION_LENGTH__=1024K"] if level == "-O0" else []
    return Image(build.link(config(level), roots, objects, flags=flags))


@cache
def library(level):
    """The objects, and the public functions by the first word of their names."""
    objects = list(build.objects(config(level)).values())
    names = {s.name for s in symbols(*objects) if s.kind == "T" and s.name[:8] != "pinch_i_"}
    groups = {}
    for name in sorted(names):
        groups.setdefault(name.split("_")[1], []).append(name)
    return objects, groups


@cache
def programs(level):
    """Between them they hold every public function but the naming ones."""
    objects, groups = library(level)
    roots = ([name for name in group if not NAMING.fullmatch(name)] for group in groups.values())
    return [link(level, group, [build.library(config(level))]) for group in roots if group], objects


def data_in_ram(image):
    return sum(section.size for section in image.sections if section.address >= DATA)


def runtime_calls(image, objects):
    """Each function that calls, or jumps to, code that none of `objects` defines."""
    ours = own_names(tuple(objects))
    return {
        (caller.name, callee.name)
        for caller in image.extents
        if caller.is_function and caller.name in ours
        for instruction in code.instructions(image, caller)
        if instruction.target is not None
        and (callee := image.symbol_at(instruction.target)).name not in ours
    }


@cache
def own_names(objects):
    return {s.name for s in symbols(*objects) if not s.is_undefined} | COPYING


@pytest.mark.parametrize("level", LEVELS)
def test_no_data_is_in_ram(level):
    images, _ = programs(level)
    assert any("pinch_i_edwards_combs" in image for image in images)
    found = {s.name for image in images for s in image.extents if s.address >= DATA}
    assert not any(map(data_in_ram, images)), found


@pytest.mark.parametrize("level", [*LEVELS, pytest.param("-O0", marks=pytest.mark.long)])
def test_no_runtime_routine_is_called(level):
    images, objects = programs(level)
    assert not set().union(*(runtime_calls(image, objects) for image in images))


def test_names_are_plain_strings_and_cost_only_their_callers():
    image = link("-Os", ["pinch_version"], [build.library(config("-Os"))])
    assert image.read(Machine(image, "avr").call("pinch_version").value + DATA, 64).count(b".") == 2
    assert data_in_ram(image) < 16


def planted(text):
    objects = build.compile_files(config("-Os"), [build.generated("#include <stdint.h>\n" + text)])
    return link("-Os", ["f"], objects), objects


def test_a_planted_table_is_caught():
    image, _ = planted("static const uint8_t t[6] = {3, 1, 4}; int f(int i) { return t[i]; }")
    assert data_in_ram(image) == 6


@pytest.mark.parametrize(
    ("text", "routine"),
    [
        ("uint64_t f(uint64_t a) { return a >> 7; }", "__lshrdi3"),
        ("uint64_t f(uint64_t a, uint64_t b) { return a + b; }", "__adddi3"),
        ("uint32_t f(uint32_t a, uint32_t b) { return a * b; }", "__mulsi3"),
    ],
)
def test_a_planted_runtime_call_is_caught(text, routine):
    assert runtime_calls(*planted(text)) == {("f", routine)}


def left_on_the_stack(built, members):
    """The functions after which the stack differs between two sets of secrets."""
    image, found = built.link_calls(members), set()
    for call in members:
        sessions = [Session(built, image) for _ in range(2)]
        scripts = (probe(call, call.probe_lens[0], trial=trial).steps for trial in (1, 3))
        for steps in zip(*scripts, strict=True):
            if steps[0].role is not Role.CHECK:
                for session, step in zip(sessions, steps, strict=True):
                    session.run(step)
                if len({session.machine.stack_residue() for session in sessions}) > 1:
                    found.add(steps[0].function)
    return found


@pytest.mark.long
@pytest.mark.parametrize("primitive", calls.primitives())
def test_no_secret_stays_on_the_stack(primitive):
    members = [c for c in with_secrets([primitive]) if c.timing is not Timing.LEAKY]
    if not members:
        pytest.skip(f"{primitive} has no constant-time call")
    # Its inputs are public, but a script's signature changes with the secret message.
    excused = {"pinch_ed25519_verify_init"}
    assert not left_on_the_stack(Library(config("-Os")), members) - excused


def test_a_missing_wipe_is_caught():
    idle = "void pinch_wipe(void *data, unsigned len) {} void pinch_i_wipe_stack(unsigned len) {}"
    built = Library(config("-Os"), [build.generated(idle)])
    assert left_on_the_stack(built, [calls.find("poly1305")]) == {"pinch_poly1305"}
