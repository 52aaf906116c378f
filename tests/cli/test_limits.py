"""Input past a limit, or without an end, is refused under caps on memory and on CPU time."""

import resource
import sys
from pathlib import Path

import pytest

from pinch.cli.commands import forge
from pinch.formats import device_lists
from pinch.gateway import Store
from tests.cli.support import DECRYPT, fails, run, started
from tests.formats.test_captures import pcap, pcapng

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps an address space")

MIB = 1 << 20
ZERO = "/dev/zero"
ENROL = ("gateway", "enrol", "new.db", "--public-keys")
ENDLESS = 'cat start; exec yes -- "$0"'


def capped(memory=128 * MIB):
    """No refusal takes a second. The cap on time ends one that would take hours."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    return {"preexec_fn": cap}


def check_refusals(causes):
    """By command line. One process runs them all, since starting it is most of the work."""
    code = "import sys, pinch.cli.app as a; print(all(a.run(c.split()) for c in sys.argv[1:]))"
    done = run(*causes, program=[sys.executable, "-c", code], **capped())
    assert done.stdout == b"True\n", done
    for line, cause in zip(done.stderr.decode().splitlines(), causes.values(), strict=True):
        assert cause in line
        assert len(line) < 200


@pytest.fixture
def _store():
    with Store("fleet.db", create=True) as store:
        store.enrol([7])


def test_the_cap_stops_a_greedy_command_with_one_line():
    assert fails(*ENROL, ZERO, **capped()) == "pinch: out of memory\n"


ENDLESS_FILES = {
    f"pubkey {ZERO}": "over 4 MiB",
    f"encrypt -R {ZERO} data": "over 4 MiB",
    f"decrypt -i {ZERO} data.age": "over 4 MiB",
    f"decrypt -i key {ZERO}": "expected an age file",
    f"sign -k {ZERO} -o new data": "over 4 MiB",
    f"verify -p {ZERO} -s sig data": "over 4 MiB",
    f"verify -p public.pem -s {ZERO} data": "over 4 MiB",
    f"gateway enrol fleet.db 8 --secret {ZERO}": "over 4 MiB",
    f"gateway seal fleet.db 7 {ZERO}": "at most 16,384 bytes",
    f"gateway list {ZERO}": "not a regular file",
    "gateway enrol fleet.db 0-4294967295": "at most 10,000,000",
    f"forge {ZERO}": "over 1 MiB",
    f"lab cycles --target cortex-m4 --elf {ZERO} f": "not a regular file",
}


@pytest.mark.usefixtures("_store")
def test_an_endless_file_is_refused():
    check_refusals(ENDLESS_FILES)


@pytest.mark.long
def test_an_endless_list_of_devices_is_refused():
    assert "over 256 MiB" in fails(*ENROL, ZERO, **capped(device_lists.MAX_FILE_LEN + 128 * MIB))


@pytest.mark.parametrize(
    ("start", "line", "cause"),
    [
        ("age-encryption.org/v1\n", "-> a\n", "10,000 recipients"),
        pytest.param("age-encryption.org/v1\n-> a\n", "A" * 64, "8 MiB", marks=pytest.mark.long),
        pytest.param("", "", "expected an age file", marks=pytest.mark.long),
    ],
    ids=["stanzas", "body", "space"],
)
def test_an_endless_age_file_is_refused(start, line, cause):
    Path("start").write_text(start)
    with started(ENDLESS, line, program=["sh", "-c"]) as source:
        assert cause in fails(*DECRYPT, stdin=source.stdout, **capped())


@pytest.mark.usefixtures("_store")
@pytest.mark.parametrize("container", [pcap, pytest.param(pcapng, marks=pytest.mark.long)])
def test_an_endless_packet_is_refused(container):
    Path("start").write_bytes(container("<", 1, []))
    with started(ENDLESS, "y", program=["sh", "-c"]) as source:
        done = run("gateway", "open", "fleet.db", stdin=source.stdout, **capped())
    assert done.returncode == 1
    assert b"a record claims" in done.stderr


@pytest.mark.long
@pytest.mark.usefixtures("_store")
def test_a_line_larger_than_memory_is_passed_over():
    with started("-c", str(160 * MIB), ZERO, program=["head"]) as source:
        done = run("gateway", "open", "fleet.db", stdin=source.stdout, **capped())
    assert (done.returncode, done.stderr) == (0, b"Frames: 0 accepted, 1 oversized\n")


def test_large_files_of_one_thing_repeated_are_refused():
    """Each would take memory many times its size, or time that grows with its square."""
    n = forge.MAX_FILE_LEN // 6
    files = {
        "cells": "a," * 4 * MIB,
        "titles": "a\n" * 4 * MIB,
        "comments": f"inputs a\ny = a + b # {'c' * n}\n// " + "\u0301\u0316" * n,
        "gates": f"y = a # {'b' * n}!{'=a#b;' * (n // 4)}\n{'/* ' * n}",
        "spaces": "inputs" + " " * 5 * n + "=",
        "name": "inputs a\ny = " + "b" * n,
    }
    for name, content in files.items():
        Path(name).write_bytes(content.encode())
    enrol = " ".join(ENROL)
    causes = {f"{enrol} cells": "over 100,000 characters", f"{enrol} titles": "over 1,000 lines"}
    check_refusals(causes | {f"forge {name}": f"{name}: line " for name in [*files][2:]})
