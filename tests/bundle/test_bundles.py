"""Bundles compile alone, give the models' answers, and cost what the library does."""

import re
from dataclasses import dataclass, fields

import pytest

from bench.firmware import figures
from pinch.bundle.errors import ChoiceError
from pinch.bundle.targets import TARGETS
from pinch.lab import calls, costs, targets, toolchain
from pinch.lab.runner import WrongAnswerError
from pinch.lab.toolchain import BuildError
from tests.bundle import support
from tests.bundle.support import A_FEW, Bundled, bundle, bundler, compiled
from tests.cases import FAMILIES
from tests.harness import boards, residue
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.cross import config
from tests.harness.objects import sources_under, symbols

FEW_CALLS = ("aes128-ctr", "x25519", "sealedbox-seal")
HEADERS = [path.stem.replace("_", "-") for path in sources_under("include/pinch", ".h")]
HEADERS = [name for name in HEADERS if name not in ("block", "stream", "mdpc-sizes")]  # types only


def few():
    return bundle("cortex-m4", *A_FEW)


def dearer(library, chosen, most=1.02):
    """The calls whose cycles or flash are over `most` times those in the library's own build."""
    found = {}
    for call in chosen:
        ours, theirs = costs.measure(library, call), figures.cost(library.config, call.name)
        if ours.cycles > most * theirs.cycles or ours.flash > most * theirs.flash:
            found[call.name] = (ours.cycles, theirs.cycles, ours.flash, theirs.flash)
    return found


def test_a_few_primitives_give_right_answers_at_the_librarys_cost():
    library = Bundled(config("cortex-m4"), few().files)
    assert not support.missing(library.objects)
    assert not dearer(library, map(calls.find, FEW_CALLS))
    assembly = {symbol.name for symbol in symbols(library.objects[1]) if symbol.is_global}
    assert "pinch_i_aes_thumb2_ctr" in assembly
    assert assembly == set(few().kernels)


def planted(files, pattern, replacement):
    text, count = re.subn(pattern, replacement, files["pinch_asm.S"])
    assert count
    return Bundled(config("cortex-m4"), files | {"pinch_asm.S": text})


def test_a_wrong_kernel_a_slow_one_and_a_missing_one_are_caught():
    aes = [calls.find("aes128-ctr")]
    with pytest.raises(WrongAnswerError):
        support.check_answers(planted(few().files, r"eors +r7, r4", "orrs r7, r4"), aes)
    slow = planted(few().files, r"(pinch_function \w+_add_and_sub\n)", r"\1" + "nop\n" * 20)
    assert list(dearer(slow, aes)) == ["aes128-ctr"]
    lacking = planted(few().files, r"(pinch_(?:function|end) pinch_i_aes_thumb2_ctr)\n", r"\1_x\n")
    assert support.missing(lacking.objects) == {"pinch_i_aes_thumb2_ctr"}


def test_it_holds_nothing_else():
    text = re.sub(r"(?s)/\*.*?\*/", "", "".join(few().files.values()))
    for absent in (
        "pinch_aes128_decrypt",
        "pinch_aes256",
        "pinch_sha512",
        "_mm_",
        "vld1",
        "ed25519_sign",
    ):
        assert absent not in text
    assert {"pinch_aes128_init", "pinch_blake2b_init", "pinch_wipe"} <= set(few().symbols)


def test_clang_takes_it_and_cplusplus_takes_the_header():
    folder = support.written(few().files)
    clang = [*config("cortex-m4", "clang").program.command, *support.WARNINGS]
    assert run_checked(*clang, "-std=c99", "-fsyntax-only", folder / "pinch.c") == ""
    assert run_checked(*clang, "-xc++", "-fsyntax-only", folder / "pinch.h") == ""
    assert run_checked(*clang, "-c", folder / "pinch_asm.S", "-o", "/dev/null") == ""


@pytest.mark.parametrize("name", ["pinch.c", "pinch_asm.S"])
def test_flags_for_another_cpu_fail_and_say_why(name):
    command = [*config("cortex-m3").program.command, "-E", support.written(few().files) / name]
    with pytest.raises(BuildError, match="This bundle is for cortex-m4"):
        toolchain.run(command)


@pytest.mark.parametrize(
    ("name", "has", "lacks"),
    [
        ("aes", "pinch_aes256_gcm_open", "pinch_aes128_masked_init"),
        ("AES128", "pinch_aes128_cmac", "pinch_aes128_encrypt_vartime"),
        ("aes128_ccm", "pinch_aes128_init", "pinch_aes128_gcm_seal"),
        ("aes128-masked", "pinch_aes128_masked_init", "pinch_aes128_cmac"),
        ("ed25519-verify", "pinch_ed25519_verify_final", "pinch_ed25519_init"),
        ("pinch_ed25519_sign", "pinch_ed25519_init", "pinch_ed25519_sign_init"),
        ("link-ascon-aead128", "pinch_link_seal", "pinch_link_open_many"),
        ("sha256", "pinch_sha256_update", "pinch_sha512"),
    ],
)
def test_a_name_chooses_its_calls(name, has, lacks):
    catalogue = bundler("cortex-m4").catalogue
    assert {has, lacks} <= set(catalogue.select("all"))
    assert {has, lacks} & set(catalogue.select(name)) == {has}


def test_every_header_and_listed_part_has_a_name():
    catalogue = bundler("cortex-m4").catalogue
    assert sorted(each.name for each in catalogue.primitives) == sorted(HEADERS)
    for each in catalogue.primitives:
        for part in catalogue.parts(each):
            assert set(catalogue.select(part)) & set(each.symbols.values())
    with pytest.raises(ChoiceError, match="did you mean x25519"):
        catalogue.select("x2551")


@pytest.mark.long
@pytest.mark.parametrize("name", HEADERS)
def test_each_primitive_alone(name):
    made = bundle("cortex-m4", name)
    library = Bundled(config("cortex-m4", level="-O0"), made.files)
    assert not support.missing(library.objects)
    defined = {symbol.name for symbol in symbols(*library.objects) if symbol.is_global}
    assert defined >= set(bundler("cortex-m4").catalogue.select(name)) - {
        "pinch_system_rng",
        "pinch_watchdog_hook",
    }
    if chosen := support.calls_in(made):
        support.check_answers(library, chosen)


@pytest.mark.long
@pytest.mark.parametrize(
    ("target", "cpu"),
    [("cortex-m4", "cortex-m4"), ("microcontroller", "cortex-m0plus"), ("avr", "avr")],
)
def test_all_together_cost_what_the_library_does(target, cpu):
    config(cpu)
    library = Bundled(figures.BUILDS[cpu], bundle(target, "all").files)
    assert not support.missing(library.objects)
    found = dearer(library, figures.counted(), 1.04 if cpu == "cortex-m0plus" else 1.02)
    assert not found, str(found)


@pytest.mark.long
@pytest.mark.parametrize(
    ("target", "cpu", "compiler"),
    [
        ("cortex-m4", "cortex-m4", "gcc"),
        ("microcontroller", "cortex-m3", "clang"),
        ("armv7-neon", "armv7-neon", "clang"),
        ("aarch64", "aarch64", "gcc"),
    ],
)
def test_all_together_give_right_answers(target, cpu, compiler):
    made = bundle(target, "all")
    level = "-O2" if cpu == "cortex-m4" else "-O0"  # as the other tests have it, or else quickly
    library = Bundled(config(cpu, compiler, level), made.files)
    assert not support.missing(library.objects)
    support.check_answers(library, support.calls_in(made))


@pytest.mark.long
@pytest.mark.parametrize(
    "flags",
    [
        "-DPINCH_SIZE=small -mno-unaligned-access -fPIC",
        "-DPINCH_SIZE=large -DPINCH_WATCHDOG -mcpu=cortex-m7 -mfloat-abi=hard",
        "-DPINCH_MDPC_INDEXED -mcpu=cortex-m33",
    ],
)
def test_build_options_stay_open(flags):
    files = bundle("cortex-m4", "sign", "x25519", "mdpc4801").files
    objects = compiled(config("cortex-m4", level="-O0", flags=flags.split()), files)
    assert support.missing(objects) == ({"pinch_watchdog_hook"} if "WATCHDOG" in flags else set())


@pytest.mark.long
@pytest.mark.parametrize(
    ("target", "compiler"),
    [("portable", "tcc"), ("portable", "clang"), ("host", "gcc"), ("host", "clang")],
)
def test_on_this_machine_it_agrees_with_libsodium(target, compiler, tmp_path):
    folder = support.written(bundle(target, "all").files)
    sources = [folder / "pinch.c", *[folder / "pinch_asm.S"] * (target == "host")]
    example = ROOT / "examples/from-libsodium/main.c"
    command = [tool(compiler), *support.WARNINGS, f"-I{folder}", example, *sources, "-lsodium"]
    run_checked(*command, "-o", tmp_path / "example")
    assert run_checked(tmp_path / "example").count(": the same\n") == 4


def test_the_targets_have_the_labs_names():
    assert set(targets.TARGETS) < set(TARGETS)


@dataclass(frozen=True, eq=False)
class WithTheBundle(boards.CortexM):
    def link(self, inputs, flags):
        """The harness wraps pinch_compare(), which a linker does only between objects. The library
        comes last, for the inner functions that the suite calls and no public call does."""
        files = bundle("cortex-m4", "all").files
        calling = r"(?<!pinch_status )\bpinch_compare\("
        wrapper = '#include "pinch.h"\n__typeof__(pinch_compare) __wrap_pinch_compare;\n'
        source = wrapper + re.sub(calling, "__wrap_pinch_compare(", files["pinch.c"])
        inputs = [*inputs, *compiled(self.config, files | {"pinch.c": source})]
        return super().link(inputs, [*flags, "-Wl,--allow-multiple-definition"])


@pytest.mark.long
@pytest.mark.parametrize("family", FAMILIES)
def test_joining_leaves_no_secret_on_the_stack(family):
    m4 = boards.BOARDS["m4"]
    found = residue.on_board(WithTheBundle(*(getattr(m4, f.name) for f in fields(m4))), family)
    assert not {call: each for call, each in found.items() if each.differing_words}
