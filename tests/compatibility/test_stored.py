"""What a release stored opens whole today."""

import hashlib
import io
import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from pinch import ReplayError, link
from pinch.bundle import stamps
from pinch.forge import equations, store
from pinch.formats import age, device_lists, signature, signing_keys
from pinch.gateway import Gateway
from pinch.hazmat import bike, x25519
from pinch.lab.campaign import state
from pinch.link import End, Link, Suite, Verdict
from tests.cli.support import run
from tests.compatibility import samples
from tests.compatibility.samples import LINK_SECRET, MESSAGE, read_json
from tests.examples import secure_boot
from tests.harness.builds import ROOT, built, run_checked, tool
from tests.link.support import started

pytestmark = pytest.mark.usefixtures("release")

SUITES = {suite.label: suite for suite in Suite}


def read(path):
    return Path(path).read_bytes()


def hex_lines(path):
    return list(map(bytes.fromhex, Path(path).read_text().split()))


def links():
    """The keys of each suite, with frames from the device and frames to it."""
    for row in read_json("link/frames.json"):
        enrolment = link.Enrolment(row["device"], SUITES[row["suite"]], bytes.fromhex(row["salt"]))
        frames = (list(map(bytes.fromhex, row[way])) for way in ("up", "down"))
        yield enrolment.derive(LINK_SECRET), *frames


def test_frames_of_each_suite_open_and_are_still_written_so():
    assert len(list(links())) >= 8
    for keys, up, down in links():
        for sender, receiver, frames in (
            (End.DEVICE, End.GATEWAY, up),
            (End.GATEWAY, End.DEVICE, down),
        ):
            assert list(map(started(keys, receiver).open, frames)) == [MESSAGE] * 2
            assert started(keys, sender).seal(MESSAGE) == frames[0]
        assert link.Fleet([keys]).open(up).messages == [MESSAGE] * 2


def test_an_end_resumes_from_its_slots_and_from_its_file():
    keys, _, (heard, unheard) = next(links())
    with link.FileStorage("link/device.state") as file:
        for storage in (file, link.MemoryStorage(read("link/device.slots"))):
            device = Link(keys, End.DEVICE, storage)
            assert link.peek(device.seal(b"")).counter == 100
            with pytest.raises(ReplayError):
                device.open(heard)
            assert device.open(unheard) == MESSAGE


def test_a_fleet_resumes_from_its_windows():
    fleet = link.Fleet(keys for keys, _, _ in links())
    fleet.restore(read("link/windows.bin"))
    for _, up, _ in links():
        assert list(fleet.open(up).verdicts) == [Verdict.REPLAYED, Verdict.ACCEPTED]


def test_a_store_keeps_its_keys_windows_counters_and_revocations():
    with Gateway("gateway/test-only.db") as gateway:
        *shared, agreed = gateway.devices()
        for number, device in enumerate(shared, 1):
            assert (device.keys.enrolment.device, device.keys.enrolment.suite) == (number, number)
            assert device.keys == device.keys.enrolment.derive(LINK_SECRET)
        own, peer = samples.DEVICE_SECRET_KEY, gateway.public_key
        assert agreed.keys == agreed.keys.enrolment.derive_x25519(End.DEVICE, own, peer)
        assert device_lists.public_keys(read("gateway/devices.csv")) == {9: agreed.public_key}
        assert agreed.public_key == x25519.public_key(own)
        verdicts = gateway.open(hex_lines("gateway/seen.hex")).verdicts
        assert list(verdicts) == [*[Verdict.REPLAYED] * 9, Verdict.UNKNOWN_DEVICE]
        assert gateway.open(hex_lines("gateway/fresh.hex")).messages == [*[MESSAGE] * 9, None]
        assert link.peek(gateway.seal(1, b"")).counter == 1024


def test_a_gateway_adds_lines_of_the_same_form_to_its_output():
    before = list(map(json.loads, read("gateway/fresh.jsonl").splitlines()))
    words = "gateway open gateway/test-only.db gateway/fresh.hex --text -o gateway/fresh.jsonl"
    assert run(*words.split()).returncode == 0
    lines = list(map(json.loads, read("gateway/fresh.jsonl").splitlines()))
    assert lines[:9] == before
    assert all(old.items() <= new.items() for old, new in zip(before, lines[9:], strict=True))


FIRMWARE = """
#include <stdio.h>
#include <string.h>
static uint8_t slots[PINCH_LINK_SLOTS][PINCH_LINK_SLOT_LEN];
static int get(void *c, unsigned n, uint8_t *b) { return !memcpy(b, slots[n], sizeof *slots); }
static int put(void *c, unsigned n, const uint8_t *b)
{ return !memcpy(slots[n], b, sizeof *slots); }
int main(int argc, char **argv)
{
    const pinch_link_storage storage = {get, put, NULL};
    pinch_link_keys keys = PINCH_ENROLMENT_KEYS;
    pinch_link link;
    uint8_t frame[100];
    size_t len = 0;
#ifdef PINCH_ENROLMENT_GATEWAY_KEY
    const uint8_t peer[32] = PINCH_ENROLMENT_GATEWAY_KEY;
    if (pinch_link_derive_x25519(&keys, PINCH_LINK_DEVICE, (uint8_t *)argv[2], peer)) return 1;
#endif
    if (pinch_link_provision(&keys, PINCH_LINK_DEVICE, &storage) ||
        pinch_link_start(&link, PINCH_ENROLMENT_SUITE, &keys, PINCH_LINK_DEVICE, &storage, 1) ||
        pinch_link_seal(&link, frame, &len, (uint8_t *)argv[1], strlen(argv[1]))) return 1;
    for (size_t i = 0; i < len; i++) printf("%02x", frame[i]);
}
"""


@pytest.mark.parametrize(("header", "device"), [("test-only-secret", 5), ("x25519", 9)])
def test_an_exported_header_builds_firmware_that_sends_the_same_frame(header, device):
    Path("main.c").write_text(f'#include "gateway/{header}.h.txt"{FIRMWARE}')
    library = built("gcc") / "libpinch.a"
    run_checked(tool("gcc"), "-Werror", f"-I{ROOT / 'include'}", "main.c", library, "-o", "main")
    frame = run_checked("./main", MESSAGE, samples.DEVICE_SECRET_KEY)
    assert bytes.fromhex(frame) == hex_lines("gateway/seen.hex")[device - 1]


def test_each_compact_key_opens_its_ciphertext():
    answers = read_json("mdpc/sha256-of-answers.json")
    assert answers.keys() == samples.DECRYPTING.keys()
    for name, decrypt in samples.DECRYPTING.items():
        key = bytearray(read(f"mdpc/test-only-{name}.key"))
        found = decrypt(read(f"mdpc/{name}.ciphertext"), key)
        assert hashlib.sha256(found).hexdigest() == answers[name], name


def test_a_hybrid_public_key_still_reaches_its_owner():
    sent, shared = bike.hybrid_encaps(read("mdpc/hybrid-l1.public"))
    assert bike.hybrid_decaps(sent, bytearray(read("mdpc/test-only-hybrid-l1.key"))) == shared


def test_age_files_and_keys_open():
    identities = age.load_identities(read("age/test-only.key"))
    (recipient,) = age.load_recipients(read("age/recipient.txt"))
    assert [str(identity.recipient) for identity in identities] == [str(recipient)]
    for name in ("binary", "armored"):
        sink = io.BytesIO()
        age.decrypt(io.BytesIO(read(f"age/{name}.age")), sink, identities)
        assert sink.getvalue() == MESSAGE


def test_signing_keys_and_signatures_open():
    key = signing_keys.load_private(read("sign/test-only.pem"))
    assert key.public_key == signing_keys.load_public(read("sign/public.pem"))
    assert key.sign(read("sign/image.bin")) == signature.load(read("sign/image.sig"))


def test_the_loader_accepts_both_kinds_of_image(tmp_path):
    prefix = secure_boot.PUBLIC_DER[:-32]
    for key, *files in (
        (
            prefix + signing_keys.load_public(read("sign/public.pem")),
            "sign/image.bin",
            "sign/image.sig",
        ),
        (read("boot/public.der"), "boot/mcuboot.bin"),
    ):
        device = secure_boot.Device(secure_boot.firmware(key), tmp_path)
        assert device.boot(*map(read, files)) == "accepted"


def test_a_circuit_means_what_it_did():
    circuit = equations.parse(read("forge/chi.txt").decode())
    for x in product((0, -1), repeat=5):
        assert circuit(x) == [x[i] ^ ~x[(i + 1) % 5] & x[(i + 2) % 5] for i in range(5)]


def test_stored_winners_are_read_whole():
    text = read("forge/winners.json").decode()
    assert json.loads(store.dumps(store.loads(text)))["blocks"] == json.loads(text)["blocks"] != {}


def test_a_bundle_is_known_as_ours_and_so_may_be_replaced():
    assert stamps.objection(read("bundle/pinch.h.txt")) is None


def totals(folder):
    found = [state.read(path)[1] for path in sorted(Path(folder).rglob("total.npz"))]
    return [
        (t.shards, {n: a.tolist() for n, a in t.arrays.items() if n != "seconds"}) for t in found
    ]


@pytest.mark.parametrize(
    ("words", "folder", "shards"),
    [
        (f"{samples.DECODERS} --trials 30", "lab/decoders", 3),
        (f"{samples.LEAK} --traces 50000", "lab/leak", 2),
    ],
    ids=["decoders", "leak"],
)
def test_a_campaign_goes_on_from_its_state_as_if_never_stopped(words, folder, shards):
    assert {count for count, _ in totals(folder)} == {shards - 1}
    resumed, fresh = (run(*words.split(), "--state", name) for name in (folder, "fresh"))
    assert resumed.stderr == fresh.stderr
    assert {count for count, _ in totals(folder)} == {shards}
    assert totals(folder) == totals("fresh")


def test_exported_traces_keep_their_arrays():
    run(*samples.EXPORT.split(), "today.npz")
    with np.load("lab/traces.npz") as old, np.load("today.npz") as new:
        assert old["format_version"] == new["format_version"]
        for name in old.files:
            assert (old[name].dtype.kind, old[name].ndim) == (new[name].dtype.kind, new[name].ndim)
