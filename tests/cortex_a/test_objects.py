"""What the linker and the loader see of the library and of its assembly files."""

import io
import re

import pytest
from elftools.elf.elffile import ELFFile

from pinch.lab import build
from tests.harness import cortex_a, cross
from tests.harness.builds import ROOT

EXECUTABLE, PF_X, DF_TEXTREL = 4, 1, 4
every_target = pytest.mark.parametrize("target", cortex_a.TARGETS)


def elf(path):
    return ELFFile(io.BytesIO(path.read_bytes()))


def assembled(config, text, tmp_path):
    (tmp_path / "planted.S").write_text(text)
    return build.compile_files(config, [tmp_path / "planted.S"])


def shared_object_faults(config, *more):
    inputs = [*build.objects(config).values(), *more]
    file = elf(cortex_a.link(config, inputs, "-shared", "-Wl,-z,notext,--no-undefined"))
    tags = {
        tag.entry.d_tag: tag.entry.d_val for tag in file.get_section_by_name(".dynamic").iter_tags()
    }
    stacks = [segment["p_flags"] for segment in file.iter_segments("PT_GNU_STACK")]
    found = set()
    if "DT_TEXTREL" in tags or tags.get("DT_FLAGS", 0) & DF_TEXTREL:
        found.add("text relocation")
    if not stacks or stacks[0] & PF_X:
        found.add("executable stack")
    return found


@every_target
def test_a_shared_object_has_no_text_relocation_and_no_executable_stack(target):
    assert not shared_object_faults(cross.config(target))


@every_target
@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('#include "core/neon.inc"\n.text\n.dc.a pinch_wipe\n', "text relocation"),
        ('.section .note.GNU-stack, "x", %progbits\n.text\nnop\n', "executable stack"),
    ],
)
def test_a_planted_fault_in_a_shared_object_is_caught(target, text, fault, tmp_path):
    config = cross.config(target)
    assert shared_object_faults(config, *assembled(config, text, tmp_path)) == {fault}


def code(path):
    sections = (s for s in elf(path).iter_sections() if s["sh_flags"] & EXECUTABLE and s["sh_size"])
    return {section.name: section["sh_size"] for section in sections}


def object_faults(path):
    file, sections = elf(path), code(path)
    note, table = map(file.get_section_by_name, (".note.GNU-stack", ".symtab"))
    found = set() if note and not note["sh_flags"] & EXECUTABLE else {"no stack note"}
    symbols = [s for s in (table.iter_symbols() if table else ()) if isinstance(s["st_shndx"], int)]
    for symbol in symbols:
        if (home := file.get_section(symbol["st_shndx"]).name) in sections:
            if symbol.name.startswith("$d"):
                found.add("data among instructions")
            if symbol["st_info"]["bind"] == "STB_GLOBAL" and home != f".text.{symbol.name}":
                found.add("no section to itself")
    return found


@every_target
def test_both_assemblers_take_each_file_and_it_keeps_the_rules(target):
    gnu, llvm = (
        build.compile_files(cross.config(target, compiler), cortex_a.ASSEMBLY)
        for compiler in ("gcc", "clang")
    )
    assert not {fault for path in (*gnu, *llvm) for fault in object_faults(path)}
    assert list(map(code, gnu)) == list(map(code, llvm))
    assert any(map(code, gnu))


@pytest.mark.parametrize(
    ("target", "flags"),
    [("cortex-m4", ()), *(("armv7", (f"-DPINCH_{o}",)) for o in ("PORTABLE", "RESERVE_R9"))],
    ids=["m4", "portable", "without-r9"],
)
def test_elsewhere_each_file_is_empty_but_for_the_stack_note(target, flags):
    for path in build.compile_files(cross.config(target, flags=flags), cortex_a.ASSEMBLY):
        assert not code(path)
        assert not object_faults(path)


@pytest.mark.parametrize(
    ("body", "fault"),
    [(".word 1", "data among instructions"), (".global other\nother:", "no section to itself")],
)
def test_a_planted_fault_in_a_file_is_caught(body, fault, tmp_path):
    text = f'#include "core/neon.inc"\npinch_function f\nnop\n{body}\nret\npinch_end f\n'
    assert object_faults(*assembled(cross.config("aarch64"), text, tmp_path)) == {fault}


def test_a_planted_file_without_the_stack_note_is_caught(tmp_path):
    assert object_faults(*assembled(cross.config("aarch64"), "ret\n", tmp_path)) == {
        "no stack note"
    }


def test_no_assembly_file_turns_branch_protection_off(tmp_path):
    """The linker keeps the note only if every object has it, even the empty ones for Cortex-M."""
    config = cross.config("aarch64", flags=("-mbranch-protection=standard",))
    objects = build.compile_files(config, sorted((ROOT / "src").rglob("*.S")))

    def is_protected(*more):
        merged = elf(cortex_a.link(config, [*objects, *more], "-r", "-nostdlib"))
        return merged.get_section_by_name(".note.gnu.property") is not None

    assert is_protected()
    assert not is_protected(*assembled(config, "ret\n", tmp_path))


RESERVED = re.compile(r"\b[wx]18\b")


def test_no_kernel_touches_the_platform_register():
    assert not [path for path in cortex_a.ASSEMBLY if RESERVED.search(path.read_text())]
    assert RESERVED.search("mov w18, w0")
