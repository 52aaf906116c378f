"""With -DPINCH_WATCHDOG the curve calls feed a hook often, and at times that no secret moves."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from unittest import mock

import pytest

from pinch.lab import build, calls, running
from pinch.lab.runner import Library, Session
from pinch.lab.script import Role, Timing, probe
from tests.harness import cross
from tests.harness.builds import ROOT
from tests.harness.objects import sources_under

TARGETS = (
    "cortex-m0plus",
    "cortex-m4",
    *(pytest.param(target, marks=pytest.mark.long) for target in ("cortex-m3", "avr")),
)
LONG_CALLS = [c for c in calls.select(["x25519", "ed25519"]) if c.name != "ed25519-export"]
MESSAGE_LEN = 1107  # Eight blocks, and an end at which the nonce's padding takes two.
TRIALS = range(3)  # Secrets of zeros, of random bytes and of ones.
R0, SP, Z_HIGH = 0, 13, 31

# It saves registers, as any hook may. Its load from nowhere stops the model until r0 is mended.
HOOK = """__attribute__((naked)) void pinch_watchdog_hook(void)
{
    __asm__(".syntax unified; push {r4-r7, lr}; movs r0, #1; lsls r0, #31; ldr r0, [r0];"
            "pop {r4-r7, pc}");
}"""

# The same for an AVR, which reads past its flash until the address is mended.
AVR_HOOK = """void pinch_watchdog_hook(void)
{
    __asm__ volatile("ldi r30, 0xff\\n ldi r31, 0xff\\n lpm" : : : "r30", "r31");
}"""


@cache
def library(target, x25519='#include "curve25519/x25519.c"'):
    """Only the curve's files know the option, so the rest comes from the usual build."""
    src = ROOT / "src"
    others = [path for path in sources_under("src/curve25519", ".c") if path.name != "x25519.c"]
    texts = [
        AVR_HOOK if target == "avr" else HOOK,
        x25519,
        *(f'#include "{path.relative_to(src)}"' for path in others),
    ]
    sources = [build.generated(f"#define PINCH_WATCHDOG\n{text}\n") for text in texts]
    return Library(cross.config(target, level=build.usual_level(target)), sources)


@dataclass(frozen=True)
class Timeline:
    """Of one C call."""

    cycles: tuple[int, ...]  # at its start, at each call of the hook and at its end
    residue: bytes


def timelines(built, call, trial):
    script, found, feeds, run = probe(call, MESSAGE_LEN, trial=trial), [], [], running.run
    session = Session(built, built.link_steps(script.steps))

    def resuming(core, limit, observer):
        while (stop := run(core, limit, observer)) == "bad_read":
            assert session.machine.image.symbol_at(core.pc).name == "pinch_watchdog_hook"
            feeds.append(core.cycles)
            core.set(*((Z_HIGH, 0) if built.config.target == "avr" else (R0, core.get(SP))))
        return stop

    with mock.patch.object(running, "run", resuming):
        for step in script.steps:
            feeds.clear()
            end = session.run(step).cycles
            if step.role is Role.COUNTED:
                found.append(Timeline((0, *feeds, end), session.machine.stack_residue()))
    return found


def longest_gap(found):
    return max(b - a for timeline in found for a, b in pairwise(timeline.cycles))


def moves(trials):
    return len({tuple(timeline.cycles for timeline in found) for found in trials}) > 1


def stated_gap(target):
    manual = (ROOT / "docs/firmware.md").read_text()
    return int(re.search(rf"^\| `{target}` \| ([\d,]+) \|", manual, re.M)[1].replace(",", ""))


@cache
def tried(target, call):
    return [timelines(library(target), call, trial) for trial in TRIALS]


@pytest.mark.parametrize("target", TARGETS)
def test_the_longest_gap_is_the_stated_one(target):
    gaps = {call.name: max(map(longest_gap, tried(target, call))) for call in LONG_CALLS}
    assert stated_gap(target) / 2 < max(gaps.values()) <= stated_gap(target), gaps


@pytest.mark.parametrize("target", TARGETS)
def test_no_secret_moves_a_call_of_the_hook_or_stays_in_its_frame(target):
    for call in LONG_CALLS:
        if call.timing is Timing.CONSTANT:
            trials = tried(target, call)
            assert not moves(trials), call.name
            assert trials[0] == trials[1] == trials[2], call.name


def x25519_after(statements):
    text = f"""
        #define pinch_x25519 real
        #include "curve25519/x25519.c"
        #undef pinch_x25519
        int pinch_x25519(uint8_t *shared, const uint8_t *secret, const uint8_t *peer)
        {{ {statements} return real(shared, secret, peer); }}"""
    built = library("cortex-m4", text)
    return [timelines(built, calls.find("x25519"), trial) for trial in TRIALS]


def test_a_planted_wait_and_a_planted_secret_feed_are_caught():
    waiting = x25519_after("for (volatile int n = 0; n < 20000; n++) {}")
    assert longest_gap(waiting[0]) > stated_gap("cortex-m4")
    assert not moves(waiting)
    assert moves(x25519_after("if (secret[9] & 1) PINCH_FEED_WATCHDOG();"))


@pytest.mark.parametrize("target", TARGETS)
def test_a_build_without_the_option_has_no_trace_of_the_hook(target):
    def mentions(objects):
        return any(b"pinch_watchdog_hook" in path.read_bytes() for path in objects)

    assert not mentions(
        build.objects(cross.config(target, level=build.usual_level(target))).values()
    )
    with_option = cross.config(target, flags=["-DPINCH_WATCHDOG"])
    assert mentions(build.compile_files(with_option, [ROOT / "src/curve25519/x25519.c"]))
