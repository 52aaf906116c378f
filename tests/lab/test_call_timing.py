"""Every public call that takes a secret runs alike under all secrets, as linked for small cores."""

import re
from itertools import product

import pytest

from pinch.lab import build, calls, toolchain
from pinch.lab.call_timing import Check, with_secrets
from tests.harness import cross, firmware, suite
from tests.harness.objects import symbols

CORTEX_M = ("cortex-m0plus", "cortex-m3", "cortex-m4")
LARGE = 5_000_000  # instructions; a larger call gets only the first build of each target in CI

# With the offset of the buffers.
IN_CI = {
    **dict.fromkeys(
        CORTEX_M, (("gcc", "-O2", 0), ("gcc", "-Os", 1), ("clang", "-O2", 1), ("clang", "-Os", 0))
    ),
    "avr": (("gcc", "-Os", 0),),
}
EVERY_BUILD = [
    (target, compiler, level)
    for target, builds in IN_CI.items()
    for compiler in dict.fromkeys(compiler for compiler, _, _ in builds)
    for level in toolchain.LEVELS
]


def faults(results):
    return [
        f"{r.call.name}: {r.verdict.difference or 'this control was not flagged'}"
        for r in results
        if not r.is_as_catalogued
    ]


# Large calls that only join others. CI checks their parts on AVR, and the whole on Cortex-M.
JOINED = set(product(["avr"], ["box", "sealedbox", "link-keys"]))


@pytest.mark.parametrize(
    ("target", "primitive"),
    [pair for pair in product(IN_CI, calls.primitives()) if pair not in JOINED],
)
def test_calls_are_constant_time_and_controls_are_flagged(target, primitive):
    members = [c for c in with_secrets([primitive]) if "-felics-" not in c.name]  # CBC, CTR again
    for compiler, level, offset in IN_CI[target]:
        library = firmware.library(target, compiler, level)
        results = list(Check(library, trials=3, offsets=[offset]).verdicts(members))
        assert not (found := faults(results)), "\n".join([str(library.config), *found])
        members = [r.call for r in results if r.verdict.instructions <= LARGE]


@pytest.mark.long
@pytest.mark.parametrize("primitive", calls.primitives())
@pytest.mark.parametrize(("target", "compiler", "level"), EVERY_BUILD)
def test_calls_are_constant_time_in_every_build(target, compiler, level, primitive):
    library = firmware.library(target, compiler, level)
    check = Check(library, trials=10, seed=suite.SEED, limit=10**10)
    assert not faults(check.verdicts(with_secrets([primitive])))


PRODUCT = "volatile uint64_t x = (uint64_t)*(volatile uint32_t *)key * ((uint32_t *)key)[1];"


@pytest.mark.parametrize(
    ("target", "fault", "kind", "where"),
    [
        ("cortex-m4", "if (key[0]) { pinch_wipe(tag, 0); }", "branch", "pinch_poly1305"),
        ("avr", "if (key[0]) { pinch_wipe(tag, 0); }", "branch", "pinch_poly1305"),
        ("cortex-m4", "((volatile uint8_t *)msg)[key[0] & 7];", "address", "pinch_poly1305"),
        ("cortex-m3", PRODUCT, "operands", "pinch_poly1305"),
        ("cortex-m0plus", PRODUCT, "branch", "__aeabi_lmul|__muldi3"),
    ],
)
def test_a_planted_leak_is_caught(target, fault, kind, where):
    library = firmware.poly1305_with(cross.config(target, *IN_CI[target][0][:2]), fault)
    (result,) = Check(library, trials=3, offsets=[0]).verdicts([calls.find("poly1305")])
    assert not result.is_as_catalogued
    assert result.verdict.difference.kind == kind
    assert re.fullmatch(where, result.verdict.difference.location.function)


def test_a_planted_comparison_that_ends_early_is_caught():
    """Only wrong tags show it."""
    text = """#include "pinch/core.h"
        pinch_status pinch_compare(const uint8_t *a, const uint8_t *b, size_t len)
        { while (len--) { if (*a++ != *b++) return PINCH_ERR_AUTH; } return PINCH_OK; }"""
    library = firmware.Library(cross.config("cortex-m4"), [build.generated(text)])
    (result,) = Check(library, trials=3).verdicts([calls.find("secretbox-open")])
    assert result.verdict.difference.location.function == "pinch_compare"


# Their time depends on lengths and alignments alone, or on the count of a shift.
HARMLESS = re.compile(
    r"pinch_\w+|mem(cpy|move|set)|__aeabi_(mem\w+|lls[lr]|lasr)|__gnu_thumb1_case_\w+"
)

# Routines that branch on their operands, in the files that give them only public counts.
ON_PUBLIC_COUNTS = {
    "__aeabi_uidiv": re.compile(r"block/tables/|modes/batch/eax_many\.c"),
    "__aeabi_uidivmod": re.compile(r"block/tables/|modes/batch/eax_many\.c"),
}


def runtime_calls(objects):
    def excused(name, source):
        return name in ON_PUBLIC_COUNTS and ON_PUBLIC_COUNTS[name].search(source.as_posix())

    names = {s.name for s in symbols(*objects.values()) if s.is_undefined}
    unknown = [name.encode() for name in names if not HARMLESS.fullmatch(name)]
    suspects = [s for s, path in objects.items() if any(n in path.read_bytes() for n in unknown)]
    return {
        (source.name, s.name)
        for source, path in objects.items()
        if source in suspects
        for s in symbols(path)
        if s.is_undefined and not HARMLESS.fullmatch(s.name) and not excused(s.name, source)
    }


@pytest.mark.parametrize(
    ("target", "compiler", "level"),
    [(target, *how[:2]) for target in CORTEX_M for how in IN_CI[target]],
)
def test_no_file_calls_a_runtime_routine_that_branches(target, compiler, level):
    assert not runtime_calls(build.objects(cross.config(target, compiler, level)))


def test_a_planted_runtime_call_is_caught():
    source = build.generated("long long pinch_f(int a, int b) { return (long long)a * b; }")
    (path,) = build.compile_files(cross.config("cortex-m0plus"), [source])
    assert runtime_calls({source: path}) == {(source.name, "__aeabi_lmul")}
