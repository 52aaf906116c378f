"""The lab's Cortex-A on users' programs, and its counts against QEMU's."""

import json
import re
import sys
from functools import cache

import pytest

from pinch.lab import build, timing
from pinch.lab.elf import Image
from pinch.lab.errors import FaultError, LabError
from pinch.lab.machine import Machine, u64
from tests.cli.support import fails, succeeds
from tests.harness import cortex_a, cross
from tests.harness.builds import ROOT, run_checked, tool

SOURCE = ROOT / "tests/programs/lab/neon_user.c"
every_target = pytest.mark.parametrize("target", cortex_a.TARGETS)


@cache
def program(target, *flags):
    config = cross.config(target, flags=flags)
    return cortex_a.link(config, build.compile_files(config, [SOURCE]), "-static")


def vector_addresses(target, path, symbol):
    """As the disassembler sees them."""
    span = f"--start-address={symbol.address}", f"--stop-address={symbol.address + symbol.size}"
    triple = "aarch64-linux-gnu" if target == "aarch64" else "arm-linux-gnueabihf"
    listing = run_checked(tool(f"{triple}-objdump"), "-d", "--no-show-raw-insn", *span, path)
    lines = re.findall(r"^ +(\w+):\t\S+\t([^<@/\n]*)", listing, re.MULTILINE)
    return {int(at, 16) for at, operands in lines if re.search(r"\b[vqds]\d\d?\b", operands)}


@pytest.mark.parametrize(
    ("target", "flags"), [("armv7-neon", ()), ("armv7-neon", ("-marm",)), ("aarch64", ())]
)
def test_counts_and_result_equal_those_of_qemu(target, flags, tmp_path):
    """In Thumb code the function also loads and stores within IT blocks."""
    path, cpu = program(target, *flags), cortex_a.BEST[target]
    machine = Machine(path, target)
    run, symbol = machine.call("medley"), machine.image.function("medley")
    logging = ("QEMU_SINGLESTEP=1", "QEMU_ONE_INSN_PER_TB=1", "QEMU_LOG=exec,nochain")
    logging += (
        f"QEMU_DFILTER={symbol.address:#x}+{symbol.size:#x}",
        f"QEMU_LOG_FILENAME={tmp_path}/log",
    )
    status, _ = cortex_a.run(cpu, path, wrapper=("env", *logging))
    trace = [int(pc, 16) for pc in re.findall(r"\[\w+/(\w+)/", (tmp_path / "log").read_text())]
    vector = vector_addresses(target, path, symbol)
    assert (run.value & 0xFF, run.instructions) == (status, len(trace))
    assert run.vector == sum(pc in vector for pc in trace) > 0


@every_target
def test_arguments_go_in_registers_and_on_the_stack(target):
    run = Machine(program(target), target).call("weigh", *range(1, 10), u64(1 << 40), returns=8)
    assert run.value == sum(n * n for n in range(1, 10)) + (1 << 40)


@every_target
def test_the_c_library_has_started(target):
    assert Machine(program(target), target).call("allocate", 1 << 20).value == len("1048576")


@every_target
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (("look_up", 0, 0), r"`ldrb.* reads 0x0, through a null pointer"),
        (("leave",), "ends the program"),
    ],
)
def test_a_fault_names_its_cause(target, call, message):
    with pytest.raises(FaultError, match=message):
        Machine(program(target), target).call(*call)


@pytest.mark.parametrize(
    ("target", "flags"), [("armv7-neon", ("-march=armv7ve",)), ("aarch64", ())]
)
def test_a_division_of_a_secret_is_flagged(target, flags):
    def prepare(_, secrets):
        return secrets.integer(31), 7

    verdict = timing.check(Image(program(target, *flags)), target, "divide", prepare, trials=3)
    assert verdict.difference.kind == "operands"
    assert verdict.difference.instruction.startswith("udiv")


def test_a_file_for_another_target_is_refused():
    with pytest.raises(LabError, match="is not built for aarch64: its target is armv7-neon"):
        Machine(program("armv7-neon"), "aarch64")


def test_without_unicorn_the_message_names_the_extra(monkeypatch):
    from pinch.lab import cortex_a as board

    monkeypatch.setitem(sys.modules, "unicorn", None)
    with pytest.raises(LabError, match=r"\[lab\] extra, or pip install 'unicorn"):
        board.unicorn_library.__wrapped__()


def test_the_command_reports_instructions_and_no_cycles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = ("lab", "cycles", "--target", "aarch64", "--elf", program("aarch64"), "medley")
    report = json.loads(succeeds(*words, "--profile", "--json"))
    assert "cycles" not in report
    assert report["profile"]["functions"] == [
        {"function": "medley", "instructions": report["instructions"], "vector": report["vector"]}
    ]
    assert f"{report['instructions']:,} simulated; cycles are not" in succeeds(*words).decode()
    assert "no model of time" in fails(*words, "--wait-states", "2", status=2)
