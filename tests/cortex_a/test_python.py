"""The Python package, built for Debian's ARM Python, gives what the host's does."""

import json
import sys
from functools import cache, partial
from pathlib import Path

import pytest

from pinch import link
from pinch.gateway import Store
from pinch.lab import build
from tests.cli.support import DATA, fails, run, succeeds
from tests.harness import arm_system, cortex_a, cross
from tests.harness.builds import ROOT, run_checked

pytestmark = pytest.mark.long

MANUAL = """
import doctest, pathlib, sys
text = pathlib.Path(sys.argv[1]).read_text().replace("```", "")
examples = doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)
print(*doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples))
"""
PAST_32_BITS = """
from pinch import ArgumentError, hashes
from pinch.hazmat import salsa20
print(salsa20.xor(bytes(700), bytes(8), bytes(32), block=2**40 + 2**32 - 3).hex())
try:
    hashes.blake2b(b"", digest_len=2**32 + 32)
except ArgumentError:
    print("refused")
"""


@cache
def installed(target):
    system = arm_system.system(target)
    system.install()
    return system


@pytest.fixture(params=cortex_a.TARGETS)
def system(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PINCH_CPU", raising=False)
    return installed(request.param)


@pytest.fixture
def program(system):
    return [*system.python(), "-m", "pinch"]


@pytest.fixture
def on_arm(program):
    return partial(succeeds, program=program)


@pytest.mark.parametrize("name", cortex_a.CPUS)
def test_info_shows_what_each_cpu_can_run(name):
    cpu = cortex_a.CPUS[name]
    program = [*installed(cpu.target).python(cpu), "-m", "pinch"]
    report = json.loads(succeeds("info", "--json", program=program))
    level = "portable" if name == "no-neon" else "neon"
    assert report["architecture"].startswith("aarch64" if cpu.target == "aarch64" else "arm")
    assert (report["level"], report["backends"]["salsa20"]) == (level, level)
    assert (report["backends"]["aes128"] == "armv8") == ("armv8" in cpu.profiles)


def test_speed_measures_what_it_does_on_the_host(on_arm):
    words = ("speed", "--seconds", "0.01", "--json")
    ours, hosts = (json.loads(command(*words))["results"] for command in (on_arm, succeeds))
    assert [(r["name"], r["bytes"]) for r in ours] == [(r["name"], r["bytes"]) for r in hosts]
    assert all(result["calls_per_second"] > 0 for result in ours)


def test_the_native_clock_gives_nanoseconds(on_arm):
    page = on_arm("speed", "--use-cases", "--cipher", "aes128").decode()
    assert "in nanoseconds per byte" in page
    assert "\nsliced_neon " in page


def test_files_pass_both_ways_between_arm_and_the_host(program, on_arm):
    assert run("keygen", "-o", "key", program=program).returncode == 0
    recipient = succeeds("pubkey", "key").decode().strip()
    for sender, receiver in ((on_arm, succeeds), (succeeds, on_arm)):
        sealed = sender("encrypt", "-r", recipient, data=DATA)
        assert receiver("decrypt", "-i", "key", data=sealed) == DATA
    Path("forged").write_bytes(sealed[:-1] + bytes([sealed[-1] ^ 1]))
    fails("decrypt", "-i", "key", "-o", "opened", "forged", program=program)


def test_signatures_equal_the_hosts(program, on_arm):
    assert run("keygen", "--sign", "-o", "key", program=program).returncode == 0
    succeeds("pubkey", "-o", "public", "key")
    succeeds("sign", "-k", "key", "-o", "sig", "-", data=DATA)
    assert on_arm("sign", "-k", "key", "-o", "-", "-", data=DATA) == Path("sig").read_bytes()
    verify = ("verify", "-p", "public", "-s", "sig", "-")
    assert b"good signature" in on_arm(*verify, data=DATA)
    assert "bad signature" in fails(*verify, data=DATA + b"!", program=program)


def test_a_gateways_store_moves_between_the_host_and_arm(program):
    numbers, frames = [0, 2**31, 2**32 - 1], ""
    with Store("fleet.db", create=True) as store:
        store.enrol(numbers, link.Suite.CHACHA20POLY1305)
        for device in store.devices():
            storage = link.MemoryStorage()
            link.provision(device.keys.enrolment, link.End.DEVICE, storage)
            frames += link.Link(device.keys, link.End.DEVICE, storage).seal(b"21.5 C").hex() + "\n"
    first = run("gateway", "open", "fleet.db", data=frames.encode(), program=program)
    opened = [(row["device"], row["hex"]) for row in map(json.loads, first.stdout.splitlines())]
    assert opened == [(number, b"21.5 C".hex()) for number in numbers], first.stderr
    again = run("gateway", "open", "fleet.db", data=frames.encode())
    assert (again.returncode, again.stdout) == (0, b"")


def test_the_manuals_examples_run(system):
    manual = ROOT / "docs/python.md"
    count = manual.read_text().count(">>> ")
    assert run_checked(*system.python(), "-c", MANUAL, manual) == f"0 {count}\n"


def test_integers_are_not_cut_to_32_bits(system):
    ours = run_checked(*system.python(), "-c", PAST_32_BITS)
    assert ours == run_checked(sys.executable, "-c", PAST_32_BITS)
    assert ours.endswith("\nrefused\n")


@pytest.mark.parametrize("target", ["cortex-m4", "avr"])
def test_the_lab_counts_as_on_the_host(on_arm, target):
    elf = build.link(cross.config(target, level=build.usual_level(target)), ["pinch_poly1305"])
    words = ("lab", "cycles", "--json", "--target", target, "--elf", elf, "pinch_poly1305")
    words += ("out:16", f"hex:{DATA[:100].hex()}", "100", f"hex:{DATA[100:132].hex()}")
    assert on_arm(*words) == succeeds(*words)


def test_the_forge_finds_the_hosts_kernel(on_arm):
    Path("mix.txt").write_text("t = a x b\nu = t + c\nv = u x d\nw = v + a\ny = w + t\nz = u + b\n")
    words = ("forge", "mix.txt", "--registers", "4", "--effort", "0.01", "-o", "-")
    assert on_arm(*words) == succeeds(*words)
