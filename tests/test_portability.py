"""The sources drop into any build, and take nothing from it: no names, no memory, no library."""

import re
from functools import cache

import pytest

from tests.cases import FAMILIES
from tests.harness import suite
from tests.harness.boards import BOARDS, members
from tests.harness.builds import ROOT, built, run_checked, tool
from tests.harness.objects import (
    FIRMWARE,
    TARGETS,
    compile_all,
    complaints,
    sources_under,
    symbols,
)

HEADERS = sources_under("include", ".h")
TEXTS = sources_under("include", ".h", ".inc") + sources_under("src", ".c", ".h", ".inc", ".S")

# What a compiler may call by itself, in a time that depends on no secret. 64-bit products and
# divisions are not here: their routines branch on their operands.
HARMLESS = re.compile(
    r"mem(cpy|move|set)|__aeabi_mem(cpy|move|set|clr)[48]?"
    r"|__mspabi_mpy[il]_f5hw"  # the multiplier is a peripheral
    r"|__mspabi_s(ll|rl|ra)l{1,2}|__aeabi_llsl"  # their time depends on the count alone
)

# The compiler's other routines for arithmetic and jump tables.
RUNTIME = re.compile(
    r"__aeabi_\w+|__gnu_thumb1_case_\w+|__\w+[qhsd]i[234]\w*|__tablejump2__"
    r"|__do_copy_data"  # an AVR's start-up code, for names and messages: see test_avr.py
)

STANDARD = ("defined", "SIZE_MAX", "UINT32_MAX", "UINTPTR_MAX")

# The calls of a program, and the primitives that it may then contain.
PROGRAMS = {
    "pinch_sha256": {"sha256"},
    "pinch_sha512": {"sha512"},
    "pinch_blake2b": {"blake2b"},
    "pinch_sha3_256": {"keccak"},
    "pinch_ascon_aead128_seal": {"ascon"},
    "pinch_hmac_sha256": {"hmac", "sha256"},
    "pinch_hkdf_sha512": {"hkdf", "hmac", "sha512"},
    "pinch_salsa20_xor": {"salsa20"},
    "pinch_chacha20_xor": {"chacha20"},
    "pinch_poly1305": {"poly1305"},
    "pinch_secretbox_seal": {"salsa20", "poly1305"},
    "pinch_x25519": {"x25519"},
    "pinch_ed25519_verify": {"ed25519", "sha512"},
    "pinch_ed25519_sign": {"ed25519", "sha512", "_sign"},
}
PARTS = {"random", "rng"}.union(*PROGRAMS.values())

LANGUAGES = [
    "gcc -xc -std=c99",
    "clang -xc -std=c99",
    "g++ -xc++ -std=c++11",
    "clang -xc++ -std=c++20",
    "arm-none-eabi-g++ -xc++ -std=c++11 -mcpu=cortex-m0",
]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """Gives the objects of all of src/ for a target."""
    sources = sources_under("src", ".c", ".S")
    return cache(lambda target: compile_all(target, sources, tmp_path_factory.mktemp(target)))


@pytest.fixture
def planted(tmp_path):
    def write(text, name="planted.c"):
        (tmp_path / name).write_text(text + "\n")
        return tmp_path / name

    return write


def foreign_globals(objects):
    return {s.name for s in symbols(*objects) if s.is_global and not s.name.startswith("pinch_")}


def writable_statics(objects):
    return {s.name for s in symbols(*objects) if s.is_writable}


def outside_calls(objects):
    found = symbols(*objects)
    needed = {s.name for s in found if s.is_undefined} - {s.name for s in found if s.is_global}
    return {name for name in needed if not HARMLESS.fullmatch(name)}


def directives(path, keywords):
    """The rest of each preprocessor line that starts with one of the keywords."""
    text = re.sub(r"/\*.*?\*/|//[^\n]*|\\\n", " ", path.read_text(), flags=re.DOTALL)
    return re.findall(rf"^\s*#\s*(?:{keywords})\b(.*)", text, re.MULTILINE)


def foreign_macros(path):
    names = (re.search(r"\w+", line)[0] for line in directives(path, "define"))
    return {name for name in names if not name.startswith("PINCH_")}


def compiler_macros_read(path):
    names = re.findall(r"\b[A-Za-z_]\w*", " ".join(directives(path, "if|ifdef|ifndef|elif")))
    return {name for name in names if name not in STANDARD and not name.startswith("PINCH_")}


def header_complaints(language, header, planted):
    user = planted(f'#include "{header}"\n#include "{header}"\nextern int user;', "user.c")
    return complaints(language, "-Wextra", "-pedantic", "-fsyntax-only", user)


def linked_parts(build, call, planted):
    main = planted("int main(void) { return 0; }", "main.c")
    program, archive = main.with_name("program"), built(build) / "libpinch.a"
    flags = ("-Wl,--gc-sections", f"-Wl,--require-defined={call}")
    run_checked(tool("gcc"), main, archive, *flags, "-o", program)
    names = [s.name for s in symbols(program) if s.name.startswith("pinch_")]
    return {part for part in PARTS if any(part in name for name in names)}


def in_ci_or_long(targets):
    """The suite's and the lab's builds come close to the others."""
    quick = ("tcc",)
    return [pytest.param(t, marks=() if t in quick else pytest.mark.long) for t in targets]


@pytest.mark.parametrize("target", in_ci_or_long(TARGETS))
def test_the_library_compiles_and_keeps_to_itself(library, target):
    objects = library(target)
    assert not foreign_globals(objects)
    if target in FIRMWARE:
        assert not writable_statics(objects)
        assert not outside_calls(objects)


@pytest.mark.parametrize("name", BOARDS)
def test_the_library_of_each_board_keeps_to_itself(name):
    """GCC's builds too, and the assembly. The lab checks which runtime routines secrets reach."""
    objects = members(BOARDS[name].config)
    assert not foreign_globals(objects)
    assert not writable_statics(objects)
    assert not {name for name in outside_calls(objects) if not RUNTIME.fullmatch(name)}


@pytest.mark.parametrize("target", in_ci_or_long(FIRMWARE))
def test_the_suite_compiles_without_a_system(target, tmp_path):
    sources = [path for path in sources_under("tests/c", ".c") if path.name != "host.c"]
    objects = compile_all(target, sources, tmp_path, f"-I{ROOT / 'tests/c'}")
    needed = {name for name in outside_calls(objects) if not name.startswith(("pinch_", "__"))}
    assert needed <= set(re.findall(r"test_\w+", (ROOT / "tests/c/platform.h").read_text()))


@pytest.mark.parametrize("family", FAMILIES)
def test_an_unknown_compiler_gets_working_code(case_stream, family):
    status, output = suite.run("tcc", "portable", "cases", case_stream(family, "taint"))
    assert status == 0, suite.explain(output, family, "taint")


def test_every_macro_has_our_prefix():
    assert not {path: names for path in TEXTS if (names := foreign_macros(path))}


def test_only_target_h_reads_compiler_macros():
    readers = {path: names for path in TEXTS if (names := compiler_macros_read(path))}
    del readers[ROOT / "src/core/target.h"]
    # A public header cannot include target.h.
    assert readers == {ROOT / "include/pinch/core.h": {"__GNUC__", "__cplusplus"}}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_public_header_compiles_alone(language, planted):
    assert not "".join(header_complaints(language, header, planted) for header in HEADERS)


@pytest.mark.parametrize("build", ["gcc", "small"])
@pytest.mark.parametrize("call", PROGRAMS)
def test_a_program_links_only_what_it_uses(build, call, planted):
    assert linked_parts(build, call, planted) == PROGRAMS[call]


@pytest.mark.parametrize(
    ("target", "text"),
    [
        ("cortex-m0", "#include <string.h>"),
        ("msp430", "long pinch_f(int x) { return x << 16; }"),
        ("msp430", "int pinch_f(void) { return 70000; }"),
        ("gcc-O2", "#include <tmmintrin.h>\n__m128i f(__m128i x) { return _mm_abs_epi8(x); }"),
        ("tcc", "unsigned __int128 pinch_x;"),
    ],
)
def test_planted_unportable_code_is_caught(target, text, planted, tmp_path):
    with pytest.raises(AssertionError, match="error"):
        compile_all(target, [planted(text)], tmp_path)


@pytest.mark.parametrize("target", FIRMWARE)
def test_planted_names_statics_and_calls_are_caught(target, planted, tmp_path):
    source = planted("""
        void *malloc(__SIZE_TYPE__);
        static unsigned calls, step = 3;
        void *crypto_new(void) { return malloc(calls += step++); }""")
    objects = compile_all(target, [source], tmp_path)
    assert foreign_globals(objects) == {"crypto_new"}
    assert writable_statics(objects) >= {"calls", "step"}
    assert outside_calls(objects) == {"malloc"}
    assert not RUNTIME.fullmatch("malloc")


def test_a_planted_long_product_is_caught(planted, tmp_path):
    source = planted("long long pinch_f(int a, int b) { return (long long)a * b; }")
    assert outside_calls(compile_all("cortex-m0", [source], tmp_path)) == {"__aeabi_lmul"}


def test_planted_macros_are_caught(planted):
    source = planted("#if PINCH_A && \\\n defined(__AVX2__)\n# define ROTL(x) /* y */ x\n#endif")
    assert foreign_macros(source) == {"ROTL"}
    assert compiler_macros_read(source) == {"__AVX2__"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_planted_faulty_header_is_caught(language, planted):
    assert "error" in header_complaints(language, planted("size_t f(void);", "a.h"), planted)
    keyword = header_complaints(language, planted("extern int class;", "b.h"), planted)
    assert bool(keyword) == ("c++" in language)


def test_a_call_that_links_every_primitive_is_caught(planted):
    assert linked_parts("gcc", "pinch_backend_name", planted) >= {"sha256", "salsa20", "poly1305"}
