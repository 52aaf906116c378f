"""The parsers that are written in C, under the sanitizers: frames, and the boot loader's images."""

import hashlib
import random
from dataclasses import dataclass

import pytest

from pinch.model import link
from tests.examples import secure_boot as boot
from tests.fuzz import libfuzzer, programs
from tests.fuzz.mutation import mutants
from tests.harness.builds import ROOT
from tests.harness.suite import SEED


@dataclass(frozen=True)
class Target:
    sources: list
    samples: list
    data: bytes  # for standard input
    runs: int
    least_outcomes: int  # how many kinds the changed samples must reach
    fault: tuple  # a file, some text in it, and what replaces that

    def build(self, name, folder, *, planted=False):
        sources = [path for path in self.sources if not planted or path != self.fault[0]]
        sources += [programs.with_fault(folder, *self.fault)] if planted else []
        return programs.build(name, folder, *sources)

    def replay(self, program, seed):
        changed = mutants(random.Random(seed), self.samples, self.runs)
        return programs.replay(program, [*self.samples, *changed], self.data)


def frames():
    def record(head, body):
        return bytes([head, len(body)]) + body

    def sealed(device, counter, length):
        return record(0x80 | device, counter.to_bytes(2, "big") + bytes(range(length)))

    samples = [
        b"".join(sealed(device, counter, counter % 37) for counter in (8191, 8192, 8140))
        + record(device, link.header(device + 1, device, 8193) + bytes(20))
        for device in range(8)
    ]
    samples.append(b"".join(sealed(n % 2, n, n) for n in range(20)))
    fault = (ROOT / "src/link/end.c", "window_accept(&window, counter);", "")
    return Target([programs.FOLDER / "frames.c"], samples, b"", 400, 7, fault)


def images():
    protected = boot.area(boot.PROTECTED, boot.tlv(0x50, bytes(4)) + boot.tlv(0x40, bytes(12)))
    plain, body = boot.image(), bytes(range(100))
    parts = [plain[:72], boot.image(protected)[: 72 + len(protected)], body]
    pure = {
        "digest": boot.tlv(boot.SHA512, hashlib.sha512(parts[0]).digest()),
        "key": boot.tlv(boot.KEY, boot.PUBLIC_DER),
        "signature": boot.tlv(boot.ED25519, boot.SIGNER.sign(parts[0]).signature),
        "pure": boot.tlv(boot.PURE, b"\1"),
    }
    detached = b"\0" + boot.SIGNER.sign(body).signature + body
    samples = [plain, boot.image(protected), boot.image(tlvs=pure)] * 3 + [detached]
    data = boot.PUBLIC_DER + b"".join(hashlib.sha256(part).digest() for part in parts)
    names = ("common.c", "detached.c", "mcuboot.c", "mcuboot_parse.c")
    sources = [programs.FOLDER / "boot.c", *(boot.EXAMPLE / name for name in names)]
    fault = (sources[-1], " || area.len > image->len - *at", "")
    return Target(sources, samples, data, 3000, 20, fault)


TARGETS = {"frames": frames(), "images": images()}
each_target = pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)


@pytest.mark.seeded
@each_target
def test_damaged_input_is_refused_or_read_rightly(target, tmp_path):
    found = target.replay(target.build("sanitized", tmp_path), SEED)
    assert found.failure is None, found.failure
    assert len(found.outcomes) >= target.least_outcomes, found


@each_target
def test_a_planted_fault_is_found(target, tmp_path):
    found = target.replay(target.build("sanitized", tmp_path, planted=True), 1)
    assert "broken" in found.failure
    assert found.outcomes.total() >= len(target.samples), "a sample shows it"


@pytest.mark.long
@each_target
def test_coverage_guided_fuzzing_finds_nothing(target, tmp_path):
    program = target.build("fuzzer", tmp_path)
    failure = libfuzzer.explore([program], tmp_path, target.samples, data=target.data)
    assert failure is None, failure
