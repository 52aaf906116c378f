"""`pinch lab cycles` and `pinch lab timing` on a user's ELF file."""

import json
import signal
import sys
from pathlib import Path

import pytest

from pinch.lab.machine import Machine
from tests.cli.support import fails, patched, run, succeeds
from tests.lab.programs import assembled, firmware, marked_line, user


def lab(command, *words, target="cortex-m4", elf=None):
    return "lab", command, "--target", target, "--elf", elf or user(target).name, *words


def report(*arguments, **options):
    return json.loads(succeeds(*lab(*arguments, **options), "--json"))


@pytest.mark.parametrize(("target", "label"), [("cortex-m3", "modelled"), ("avr", "simulated")])
def test_cycles_reports_the_machines_counts(target, label):
    words = ("mask", "out:2", "hex:0102", "hex:F0:F0", "2", "--profile")
    found = report("cycles", *words, target=target)
    expected = Machine(user(target), target).call("mask", bytes(2), bytes(2), bytes(2), 2)
    assert (found["format"], found["format_version"], found["label"]) == (
        "pinch-lab-cycles",
        1,
        label,
    )
    for name in ("cycles", "instructions", "stack", "variable_time"):
        assert found[name] == getattr(expected, name)
    assert found["buffers"] == ["f1f2", "0102", "f0f0"]
    assert (found["flash"], found["ram"]) == (user(target).symbol("mask").size, 0)
    assert sum(found["profile"]["causes"].values()) == expected.cycles
    text = succeeds(*lab("cycles", *words, target=target)).decode()
    assert f"{expected.cycles} {label}" in text
    assert "100.0%" in text


def test_arguments_take_every_form():
    words = ("weigh", "0x10", "u64:0x100000001", "-3", "u64:-1", "0b1")
    assert report("cycles", *words)["value"] == 16 + 3 - 15 - 7 + 11
    assert report("cycles", "same", "sym:stored_key", "hex:0x010203", "3")["value"] == 1
    before = ("--before", "mask key=out:1 hex:03 hex:01 1")
    assert report("cycles", *before, "look_up", "@key")["value"] == 9 ^ 1


def test_wait_states_are_an_estimate_beside_the_count():
    words = ("dispatch", "0", "3")
    elf = firmware("cortex-m4").name
    plain, slow = (report("cycles", *words, *more, elf=elf) for more in ((), ("--mhz", "168")))
    estimate = slow.pop("flash_estimate")
    assert slow == plain
    assert (estimate["label"], estimate["wait_states"]) == ("uncalibrated", 5)
    assert plain["cycles"] < estimate["cycles_cached"] <= estimate["cycles_uncached"]
    assert b"uncalibrated" in succeeds(*lab("cycles", *words, "--wait-states", "2", elf=elf))


@pytest.mark.parametrize("target", ["cortex-m0plus", "avr"])
def test_timing_passes_constant_time_code(target):
    words = ("mask", "out:8", "secret:8", "secret:sym:stored_key", "8", "--trials", "9")
    found = report("timing", *words, target=target)
    assert (found["format"], found["format_version"]) == ("pinch-lab-timing", 1)
    assert found["constant_time"] is True
    assert (found["results"][0]["trials"], found["results"][0]["difference"]) == (9, None)


@pytest.mark.parametrize(
    ("target", "words", "cause"),
    [
        ("cortex-m4", ["look_up", "secret:1"], "an address"),
        ("cortex-m4", ["look_up_stored", "--secret", "stored_key"], "an address"),
        (
            "cortex-m4",
            ["--before", "mask k=out:1 hex:00 secret:1 1", "look_up", "@k"],
            "an address",
        ),
        ("cortex-m4", ["same", "secret:hex:5ec2e7", "hex:5ec2e7", "3"], "a branch"),
        ("avr", ["same", "secret:3", "sym:stored_key", "3"], "a branch"),
        ("cortex-m4", ["same_word", "secret:4", "hex:5ec2e700"], "a branch"),
        ("cortex-m3", ["product", "secret:u64", "u64:3"], "the operands"),
        ("cortex-m3", ["product", "secret:u1", "0", "u64:3"], "the operands"),
        ("avr", ["branch", "secret:6"], "a branch"),
    ],
)
def test_timing_names_the_leak_and_exits_with_1(target, words, cause):
    function = next(word for word in words if word in user(target))
    line = fails(*lab("timing", *words, target=target))
    assert f"{function} is not constant time: {cause}" in line
    assert f"user.c:{marked_line('user.c', f'leak: {function}')})" in line


def test_without_the_extra_a_finding_says_what_would_show_more():
    bare = patched("import sys; sys.modules.update(capstone=None, elftools=None, numpy=None)")
    assert b"modelled" in succeeds(*lab("cycles", "look_up", "out:1", "--profile"), program=bare)
    for words in (lab("timing", "look_up", "secret:1"), lab("cycles", "look_up")):
        assert "(look_up+" in (line := fails(*words, program=bare))
        assert "[lab] extra, or pip install 'capstone" in line
        assert "[lab]" not in fails(*words)


def test_a_leak_is_in_the_json_too():
    done = run(*lab("timing", "look_up", "secret:2", "--json"))
    found = json.loads(done.stdout)
    difference = found["results"][0]["difference"]
    assert (done.returncode, found["constant_time"]) == (1, False)
    assert (difference["kind"], difference["function"]) == ("address", "look_up")
    assert difference["sides"][0]["secrets"] == ["0000"]


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["cycles", "lookup"], 1, "did you mean 'look_up'"),
        (["cycles", "spin"], 1, "never returns"),
        (["cycles", "never_ends", "--limit", "1000"], 1, "within the limit of 1,000 instructions"),
        (["cycles", "look_up"], 1, "through a null pointer"),
        (["cycles", "look_up", "hex:123"], 2, "pairs of hexadecimal digits"),
        (["cycles", "look_up", "00ff"], 2, "hex: before bytes"),
        (["cycles", "look_up", "out:99999999999"], 2, "a buffer has from 0 to"),
        (["cycles", "look_up", "key"], 2, "'key' is not an argument"),
        (["cycles", "look_up", "@key"], 1, "no buffer is named 'key'"),
        (["cycles", "quotient", "0x100000000", "1"], 1, "u64:VALUE"),
        (["cycles", "quotient", "--profil"], 2, "--profil"),
        (["cycles", "quotient", "--mhz", "nan"], 2, "at most 180 MHz"),
        (["cycles", "quotient", "--volts", "3"], 2, "--volts goes with --mhz"),
        (["timing", "look_up", "hex:00"], 2, "nothing is secret"),
        (["timing", "look_up", "secret:sym:mask"], 1, "'mask' cannot be secret"),
        (["timing", "spin", "secret:1"], 1, "never returns"),
    ],
)
def test_bad_input_gets_one_line(words, status, cause):
    assert cause in fails(*lab(*words), status=status)


def test_a_wrong_file_or_core_gets_one_line():
    assert "data is not an ELF file" in fails(*lab("cycles", "f", elf="data"))
    assert "the lab runs Cortex-M and AVR" in fails(*lab("cycles", "main", elf=sys.executable))
    m4_code = lab("cycles", "quotient", target="cortex-m0", elf=user("cortex-m4").name)
    assert "`udiv r0, r0, r1`" in (line := fails(*m4_code))
    assert "cortex-m0 lacks" in line


def test_a_hostile_name_stays_text():
    placeholder, name = "x" * 24, b"\x1b]0;t\x07[bold]{0}%s\n\xff".ljust(24, b"!")
    body = {"f": f'b "{placeholder}"', placeholder: "cbz r0, 1f; nop; 1: ldr r0, [r1]; bx lr"}
    data = Path(assembled(body).name).read_bytes()
    Path("a.elf").write_bytes(data.replace(placeholder.encode(), name))
    outputs = [
        succeeds(*lab("cycles", "f", "0", "out:4", "--profile", elf="a.elf")).decode(),
        run(*lab("timing", "f", "secret:u32", "out:4", elf="a.elf")).stdout.decode(),
        fails(*lab("cycles", "f", elf="a.elf")),
        fails(*lab("cycles", "[bold]", elf="a.elf")),
    ]
    for text in outputs:
        assert r"\x1b]0;t\x07[bold]{0}%s\n" in text
        assert text.replace("\n", "").isprintable()


def test_an_interrupt_ends_a_long_call():
    script = (
        "import os, threading; from pinch.cli import main; from pinch.lab.machine import Machine;"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"  # if ignored
        f"timer = threading.Timer(0.05, os.kill, (os.getpid(), {signal.SIGINT.value}));"
        "call = Machine.call; Machine.call = lambda *a, **k: timer.start() or call(*a, **k); main()"
    )
    words = lab("cycles", "never_ends", "--limit", "100000000000")
    assert run(*words, program=[sys.executable, "-c", script]).stderr == b"pinch: interrupted\n"
