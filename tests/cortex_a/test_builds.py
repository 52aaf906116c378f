"""What test_calls.py and the lab's tests of small cores leave open: other compilers and levels,
the depth of the stack, what a call links in, and unaligned buffers."""

import signal

import pytest

from pinch.lab import build, calls, costs, toolchain
from pinch.lab.call_timing import Check, with_secrets
from pinch.lab.script import probe
from tests.harness import cortex_a, cross, firmware
from tests.lab.test_call_timing import faults
from tests.lab.test_costs import LINKED, linked_parts
from tests.test_residue import HOST_STACK_LEN, OWN_BOUND

every_target = pytest.mark.parametrize("target", cortex_a.TARGETS)
OTHER_BUILDS = [
    (compiler, level)
    for compiler in toolchain.COMPILERS
    for level in toolchain.LEVELS
    if (compiler, level) != ("gcc", "-O2")
]


@pytest.mark.long
@every_target
@pytest.mark.parametrize(("compiler", "level"), OTHER_BUILDS)
def test_every_call_is_constant_time_in_every_build(target, compiler, level):
    check = Check(firmware.library(target, compiler, level), trials=3, offsets=[1], limit=10**10)
    assert not faults(check.verdicts(with_secrets(["all"])))


def stacks(library, call):
    """For a message long enough for every kernel, and for a much longer one. The kernel for a tail
    may go deepest, so they differ by a multiple of every pass."""
    image, bulk = library.link_calls([call]), call.lengths.bulk if call.lengths else 0
    both = (16 * bulk, 16 * bulk + 45 * 1024)
    lengths = sorted({min(n, call.lengths.most) if bulk else 0 for n in both})
    return [costs.peak_stack(library, image, probe(call, length)) for length in lengths]


@pytest.mark.long
@every_target
@pytest.mark.parametrize("primitive", calls.primitives())
def test_the_stack_is_bounded_and_does_not_grow(target, primitive):
    for call in calls.primitives()[primitive]:
        if not any(OWN_BOUND.fullmatch(step.function) for step in call.script().steps):
            found = stacks(firmware.library(target), call)
            assert found[-1] <= found[0] <= HOST_STACK_LEN, call.name


@pytest.mark.long
def test_a_planted_growing_stack_is_caught():
    fault = "volatile uint8_t copy[len + 1]; copy[0] = 0;"
    library = firmware.poly1305_with(cross.config("aarch64"), fault)
    shorter, longer = stacks(library, calls.find("poly1305"))
    assert shorter < longer


@pytest.mark.long
@every_target
def test_a_call_links_no_other_primitive(target):
    """Dispatch brings in every technique of a cipher, and with those its other modes."""
    modes = {"ctr", "cbc", "decrypt", "ghash", "gcm"}
    found = {name: linked_parts(firmware.library(target), name) for name in LINKED}
    strangers = {name: found[name] - set(parts.split()) - modes for name, parts in LINKED.items()}
    assert not {name: parts for name, parts in strangers.items() if parts}


@pytest.mark.parametrize(
    "access", ["vld1.8 {d0}, [%0:64]", "ldm %0, {r2, r3}", "ldrd r2, r3, [%0]"]
)
def test_an_access_that_needs_alignment_traps_in_32_bit_code(access):
    """So the suite would show one in the library. AArch64 has none."""
    statement = f'__asm__(".fpu neon\\n {access}" : : "r"((char *)room + argc - 1) : "r2", "r3");'
    source = build.generated(f"double room[2]; int main(int argc, char **argv) {{ {statement} }}")
    config, cpu = cross.config("armv7-neon"), cortex_a.CPUS["cortex-a8"]
    program = cortex_a.link(config, build.compile_files(config, [source]), "-static")
    assert cortex_a.run(cpu, program)[0] == 0
    assert cortex_a.run(cpu, program, "odd", wrapper=cortex_a.NO_CORE)[0] == -signal.SIGBUS
