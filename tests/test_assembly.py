"""What every assembly file for Cortex-M must do, whoever wrote it."""

import io
import re
from functools import cache

import capstone
import pytest
from elftools.elf.elffile import ELFFile

from tests.forge.support import ASSEMBLERS, compiled, link
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.cortex_a import ASSEMBLY

EXAMPLE = ROOT / "tests/forge/example.gen.S"
FOR_OTHERS = [*ASSEMBLY, ROOT / "src/mdpc/avr.gen.S"]
SOURCES = [*(s for s in sorted((ROOT / "src").rglob("*.S")) if s not in FOR_OTHERS), EXAMPLE]
every_source = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.name)

WITH_KERNELS = [
    "cortex-m3",
    "cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -O0 -g -fno-omit-frame-pointer",
    "cortex-m4 -mno-unaligned-access",
    "cortex-m7 -fPIC",
    "cortex-m33 -mpure-code",
]
THUMB1 = ["cortex-m0", "cortex-m0plus -fPIC -O0 -g -fno-omit-frame-pointer", "cortex-m23"]
LIKE_OTHERS = ("cortex-m3", "cortex-m33 -mpure-code", "cortex-m23")  # and so not in CI
WITHOUT = [
    "cortex-m0 -DPINCH_PORTABLE",
    "cortex-m0 -ffixed-r9 -DPINCH_RESERVE_R9",
    "cortex-a7",
    "cortex-m4 -mbig-endian",
    "cortex-m4 -DPINCH_PORTABLE",
    "cortex-m4 -ffixed-r9 -DPINCH_RESERVE_R9",
]
ROUTINE = "/* r(), which is not for C */\npinch_function r\nbx lr\npinch_end r"
EXECUTABLE, PURE_CODE = 0x4, 0x2000_0000
THUMB1_PADDING = b"\xc0\x46"  # mov r8, r8
PRESERVED = {f"r{n}" for n in range(4, 12)}
RELOCATIONS = {0, 10, 30, 47, 48, 49, 50}  # none, bl, b.w, and the halves of an address


def elf(path):
    return ELFFile(io.BytesIO(path.read_bytes()))


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    @cache
    def object_of(source, compiler, machine):
        cpu, *flags = machine.split()
        if "-mno-unaligned-access" not in flags and machine in WITH_KERNELS:
            flags.append("-munaligned-access")
        return compiled(compiler, source, tmp_path_factory.mktemp("o") / "a.o", *flags, cpu=cpu)

    return object_of


def code_sections(file):
    return [s for s in file.iter_sections() if s["sh_flags"] & EXECUTABLE and s["sh_size"]]


def listing(section):
    decoder = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
    decoder.syntax, decoder.detail = capstone.CS_OPT_SYNTAX_NOREGNAME, True
    return list(decoder.disasm(section.data(), 0))


def saved_by(lines):
    """Thumb-1 cannot push r8 to r11, so it pushes copies."""
    saved, copies = set(), {}
    for line in lines:
        if re.match(r"push|str r\d+, \[sp, #-0x4\]!", line):
            saved.update(copies.get(r, r) for r in re.findall(r"r\d+", line))
        elif found := re.fullmatch(r"mov (r[4-7]), (r\d+)", line):
            copies[found[1]] = found[2]
        else:
            copies = {}
    return saved


def instruction_faults(section, is_routine, calls_routines):
    instructions = listing(section)
    lines = [f"{i.mnemonic.removesuffix('.w')} {i.op_str}" for i in instructions]
    lines = [line.replace("r13", "sp").replace("r15", "pc") for line in lines]
    acting = [i for i in instructions if i.bytes != THUMB1_PADDING]
    written = {i.reg_name(r) for i in acting for r in i.regs_access()[1]}
    if sum(i.size for i in instructions) != section["sh_size"]:
        yield "is not all instructions"
    changed = PRESERVED if calls_routines else PRESERVED & written
    if not is_routine and changed - saved_by(lines):
        yield "changes a register that it has not saved"
    for line in lines:
        moves_sp = re.match(r"(?!stm|ldm)\w+ sp,|.*(sp!|\[sp[^]]*\][!,])", line)
        if re.match(r"adr|tb[bh]|.*\[pc", line):
            yield "reads data among its instructions"
        if re.match(r".*\[sp, #-\w+\]$|(ldm|stm)db sp,|subw? r\d+, sp", line):
            yield "reaches below sp"
        plain = r"push|pop|(add|sub)w? sp, (sp, )?#|ldr \w+, \[sp\], #4$|str \w+, \[sp, #-0x4\]!"
        if moves_sp and not re.match(plain, line):
            yield "borrows sp"
        if line.startswith("v"):
            yield "uses the FPU"


def marks_the_stack(file):
    note = file.get_section_by_name(".note.GNU-stack")
    return note is not None and not note["sh_flags"] & EXECUTABLE


def faults(path, source):
    """A routine saves no register, and says so in its banner. Whoever calls one must save all."""
    file = elf(path)
    routines = {
        f".text.{n}" for n in re.findall(r"(\w+)\(\), which is not for C", source.read_text())
    }
    found = set() if marks_the_stack(file) else {"leaves the stack executable"}
    symbols = list(file.get_section_by_name(".symtab").iter_symbols())
    for section in code_sections(file):
        inside = [s for s in symbols if s["st_shndx"] == file.get_section_index(section.name)]
        functions = [s for s in inside if s["st_info"]["bind"] == "STB_GLOBAL"]
        if [f".text.{function.name}" for function in functions] != [section.name]:
            found.add("has no section to itself")
        if not section["sh_flags"] & PURE_CODE:
            found.add("is not marked execute-only")
        if any(s.name.startswith("$d") for s in inside):
            found.add("has data among its instructions")
        table = file.get_section_by_name(".rel" + section.name)
        relocations = list(table.iter_relocations()) if table else []
        kinds = {r["r_info_type"] for r in relocations}
        homes = (symbols[r["r_info_sym"]]["st_shndx"] for r in relocations)
        reached = {file.get_section(home).name for home in homes if isinstance(home, int)}
        if kinds - RELOCATIONS:
            found.add("has a text relocation")
        if 0 not in kinds:
            found.add("does not check the C files' flags")
        found.update(instruction_faults(section, section.name in routines, reached & routines))
    return found


def machines_for(source):
    return THUMB1 if "#if PINCH_HAS_THUMB1" in source.read_text() else WITH_KERNELS


@pytest.mark.parametrize(
    ("source", "machine"),
    [
        pytest.param(s, m, id=f"{m}-{s.name}", marks=[pytest.mark.long] * (m in LIKE_OTHERS))
        for s in SOURCES
        for m in machines_for(s)
    ],
)
def test_both_assemblers_take_it_and_it_keeps_the_rules(build, source, machine):
    objects = [build(source, compiler, machine) for compiler in ASSEMBLERS]
    assert [faults(path, source) for path in objects] == [set(), set()]
    tables = (elf(path).get_section_by_name(".symtab").iter_symbols() for path in objects)
    gnu, llvm = ({s.name: s["st_size"] for s in table if s["st_size"]} for table in tables)
    assert gnu == llvm


@every_source
def test_it_is_empty_but_for_the_stack_note_on_other_machines(build, source, tmp_path):
    others = WITH_KERNELS[:2] if machines_for(source) is THUMB1 else THUMB1[::2]
    objects = [build(source, "gcc", machine) for machine in [*WITHOUT, *others]]
    objects.append(build(source, "clang", "cortex-m4 -frwpi"))
    run_checked(tool("gcc"), f"-I{ROOT / 'src'}", "-c", source, "-o", tmp_path / "host.o")
    for file in map(elf, [*objects, tmp_path / "host.o"]):
        assert marks_the_stack(file)
        assert not code_sections(file)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("adds    r1, #8", "mov r11, r1", "has not saved"),
        ("adds    r1, #8", "ldr r1, =0x12345679", "has data among"),
        ("adds    r1, #8", "ldr r1, [pc, #4]", "reads data among"),
        ("adds    r1, #8", ".word pinch_i_example", "text relocation"),
        ("adds    r1, #8", "str r1, [sp, #-8]", "below sp"),
        ("adds    r1, #8", "mov sp, r1", "borrows sp"),
        ("adds    r1, #8", "ldr r1, [sp], #8", "borrows sp"),
        ("adds    r1, #8", ".fpu fpv4-sp-d16\nvmov s0, r1", "FPU"),
        ("adds    r1, #8", ".global other\nother: nop", "no section to itself"),
        (
            "pinch_end",
            f"bl r\n{ROUTINE}\n.section .text.pinch_i_example\npinch_end",
            "has not saved",
        ),
        ("#endif", ".text\nnop\n#endif", "not marked execute-only"),
        ("#endif", ".text\nnop\n#endif", "does not check"),
        ('#include "core/thumb2.inc"', "", "stack executable"),
    ],
)
def test_a_planted_fault_is_caught(old, new, fault, tmp_path):
    text = EXAMPLE.read_text()
    assert old in text
    (tmp_path / "a.S").write_text(text.replace(old, new))
    found = faults(compiled("gcc", tmp_path / "a.S", tmp_path / "a.o"), tmp_path / "a.S")
    assert fault in " ".join(found)


def test_a_high_register_that_thumb1_code_does_not_save_is_caught(tmp_path):
    text = (ROOT / "src/curve25519/field_m0.gen.S").read_text()
    (tmp_path / "a.S").write_text(text.replace("mov     r5, r9", "mov     r5, r8", 1))
    path = compiled("gcc", tmp_path / "a.S", tmp_path / "a.o", cpu="cortex-m0")
    assert faults(path, tmp_path / "a.S") == {"changes a register that it has not saved"}


@pytest.mark.parametrize("compiler", ASSEMBLERS)
@pytest.mark.parametrize(
    ("c", "assembly", "missing"),
    [
        ("cortex-m3", "cortex-m3", None),
        ("cortex-m3", "cortex-m0", "pinch_i_example"),
        ("cortex-m3", "cortex-m7 -fPIC", "pinch_i_c_flags_as_asm_flags_m4"),
        ("cortex-m4 -mno-unaligned-access", "cortex-m7 -fPIC", "pinch_i_c_flags_as_asm_flags_m4"),
    ],
)
def test_files_built_for_different_cpus_do_not_link(
    build, compiler, c, assembly, missing, tmp_path
):
    main = tmp_path / "main.c"
    main.write_text("void pinch_i_example(void);\nvoid start(void) { pinch_i_example(); }\n")
    objects = [build(path, compiler, c) for path in (main, ROOT / "src/core/thumb2.c")]
    objects.append(build(EXAMPLE, compiler, assembly))
    result = link(objects, tmp_path / "a.elf", "-Wl,--gc-sections,-u,start")
    assert (result.returncode != 0) == bool(missing), result.stderr
    assert not missing or f"undefined reference to `{missing}'" in result.stderr


def test_cmake_gives_assembly_files_the_flags_of_the_c_files(tmp_path):
    core = ROOT / "src/core"
    (tmp_path / "src/core").mkdir(parents=True)
    for path in (*(core / n for n in ("target.h", "notes.inc", "thumb2.inc", "thumb2.c")), EXAMPLE):
        (tmp_path / "src/core" / path.name).symlink_to(path)
    for name in ("CMakeLists.txt", "cmake", "include"):
        (tmp_path / name).symlink_to(ROOT / name)
    run_checked(
        *("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-GNinja", "-DPINCH_WERROR=ON"),
        *("-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"),
        f"-DCMAKE_C_COMPILER={tool('arm-none-eabi-gcc')}",
        "-DCMAKE_C_FLAGS=-mcpu=cortex-m4 -mthumb",
    )
    run_checked("cmake", "--build", tmp_path / "build")
    archive = tmp_path / "build/libpinch.a"
    result = link([archive], tmp_path / "a.elf", "-Wl,--require-defined=pinch_i_example")
    assert result.returncode == 0, result.stderr
