"""The shared suite under qemu-user: one program for each architecture, on each CPU and back end."""

import random
import re
import signal
from collections import defaultdict
from dataclasses import replace

import pytest

from pinch.lab import build
from tests import cases
from tests.cases.block import ctr_cases
from tests.cases.case import Effort
from tests.cases.families.block_aes import CIPHERS as AES
from tests.harness import board_cases, cortex_a, cross, suite
from tests.harness.cortex_a import CPUS

RUNS = [(name, profile) for name, cpu in CPUS.items() for profile in cpu.profiles]
VECTOR_PRIMITIVES = ("salsa20", "chacha20", "poly1305")
OTHERS = {
    "portable": ("portable",) * 4,
    "neon": ("sliced_neon", "portable", "portable", "neon"),
    "armv8": ("armv8", "armv8", "pmull", "pmull"),
}
LONGEST = 3000  # bytes of input, in a quick run's case


def share(cpu, profile):
    """The names of cases are dealt out to the CPUs that run this build in this profile, so each
    name meets each back end once. Of a name, one case is drawn. The edges are dealt out too."""
    alike = [n for n, p in RUNS if (CPUS[n].target, p) == (CPUS[cpu].target, profile)]
    rng, by_name = random.Random(f"{suite.SEED} {CPUS[cpu].target} {profile}"), defaultdict(list)
    for family in cases.FAMILIES:
        for source in {"taint", "model"}.intersection(cases.sources_of(family)):
            for case in board_cases.eased(board_cases.generated(family, source)):
                by_name[case.name].append(case)
    chosen = []
    for name in sorted(by_name):
        short = [case for case in by_name[name] if sum(map(len, case.inputs)) <= LONGEST]
        chosen += [replace(rng.choice(short), effort=Effort.ONCE)] if short else []
    for family in cases.FAMILIES:
        if "edges" in cases.sources_of(family):
            chosen += board_cases.generated(family, "edges")
    return chosen[alike.index(cpu) :: len(alike)]


def assert_passes(cpu, profile, chosen, config=None):
    status, output = cortex_a.run_suite(CPUS[cpu], profile, "cases", suite.encode(chosen), config)
    assert status == 0, suite.explain_among(output, chosen)
    assert int(re.search(r"(\d+) passed, 0 failed", output)[1]) >= len(chosen) > 0


@pytest.mark.seeded
@pytest.mark.parametrize(("cpu", "profile"), RUNS)
def test_a_draw_of_cases_passes(cpu, profile):
    assert_passes(cpu, profile, share(cpu, profile))


@pytest.mark.parametrize("cpu", ["cortex-a8", "cortex-a53"])
def test_bitsliced_ctr_takes_its_cached_rounds_across_carries(cpu):
    """From a counter that is no multiple of a pass, through three of its last byte's periods."""
    chosen = ctr_cases(random.Random(0), AES[0], 2**100 + 2**24 - 301, [16 * 700 + 5])
    assert_passes(cpu, "neon", [replace(case, effort=Effort.ONCE) for case in chosen])


@pytest.mark.parametrize("cpu", CPUS)
def test_a_cpu_gets_its_best_back_ends(cpu):
    def picked(profile, *wrapper):
        program = cortex_a.suite_program(cross.config(CPUS[cpu].target))
        status, output = cortex_a.run(CPUS[cpu], program, profile, "backends", wrapper=wrapper)
        return dict(map(str.split, output.splitlines())) if status == 0 else status

    best, native = CPUS[cpu].profiles[-1], picked("native", "env", "-u", "PINCH_CPU")
    assert native == picked(best)
    assert {native[name] for name in VECTOR_PRIMITIVES} == {"neon" if best != "portable" else best}
    assert (native["x25519"] == native["ed25519"] == "neon") == (best != "portable")
    assert (native["sha512"] == "neon") == (best != "portable" and CPUS[cpu].target != "aarch64")
    assert (native["aes128"], native["sha256"], native["ghash"], native["mdpc"]) == OTHERS[best]
    assert picked("native", "env", "PINCH_CPU=portable") == picked("portable")
    for lacking in set(cortex_a.PROFILES) - set(CPUS[cpu].profiles):
        assert picked(lacking) == suite.SKIPPED


@pytest.mark.parametrize("target", cortex_a.TARGETS)
def test_checks_pass(target):
    status, output = cortex_a.run_suite(cortex_a.BEST[target], "native", "checks")
    assert status == 0, output


@pytest.mark.parametrize(
    ("cpu", "wider", "instruction"),
    [
        ("no-neon", "cortex-a8", "vadd.i32 d0, d0, d0"),
        ("cortex-a15", "armv8-in-32-bits", "aese.8 q0, q0"),
    ],
)
def test_a_planted_wider_instruction_is_caught(cpu, wider, instruction):
    text = f'int main(void) {{ __asm__(".fpu crypto-neon-fp-armv8\\n {instruction}"); }}'
    program = cortex_a.program(cross.config("armv7-neon"), build.generated(text))
    assert cortex_a.run(CPUS[cpu], program, wrapper=cortex_a.NO_CORE)[0] == -signal.SIGILL
    assert cortex_a.run(CPUS[wider], program)[0] == 0


@pytest.mark.parametrize("target", cortex_a.TARGETS)
def test_a_planted_wrong_rotation_is_caught_in_its_profile_alone(target, tmp_path):
    config, cpu = cross.config(target), cortex_a.BEST[target]
    text = (cortex_a.ROOT / "src/stream/salsa20/neon.gen.S").read_text()
    (tmp_path / "a.S").write_text(text.replace("ror #25", "ror #24"))
    program = cortex_a.suite_program(config, *build.compile_files(config, [tmp_path / "a.S"]))
    stream = suite.encode(c for c in board_cases.generated("stream", "taint") if "salsa" in c.name)
    assert cortex_a.run(cpu, program, "portable", "cases", stream=stream)[0] == 0
    assert "FAIL case" in cortex_a.run(cpu, program, "neon", "cases", stream=stream)[1]


@pytest.mark.long
@pytest.mark.seeded
@pytest.mark.parametrize("family", cases.FAMILIES)
@pytest.mark.parametrize(("cpu", "profile"), RUNS)
def test_every_case_passes(cpu, profile, family):
    for source in cases.sources_of(family):
        assert_passes(cpu, profile, list(board_cases.eased(board_cases.generated(family, source))))


@pytest.mark.long
@pytest.mark.parametrize(
    "how",
    [
        ("clang", "-O2"),
        ("gcc", "-O0", ("-DPINCH_DEBUG", "-fno-omit-frame-pointer")),
        ("gcc", "-Os"),
        ("gcc", "-O3"),
    ],
    ids=lambda how: "".join(how[:2]),
)
@pytest.mark.parametrize("cpu", ["no-neon", "armv8-in-32-bits", "cortex-a72"])
def test_other_builds_pass(cpu, how):
    config = cross.config(CPUS[cpu].target, *how)
    for family in cases.FAMILIES:
        chosen = list(board_cases.eased(board_cases.generated(family, "taint")))
        assert_passes(cpu, "native", chosen, config)
