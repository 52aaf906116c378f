"""Data of an unknown version is refused with that cause, and left as it is."""

import json
import sqlite3
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest

import pinch
from pinch import link
from pinch.bundle import stamps
from pinch.forge import equations, store
from pinch.forge.program import ForgeError
from pinch.link import End, Link, Verdict
from pinch.model import link as model
from tests.cli.support import fails
from tests.compatibility import samples
from tests.compatibility.test_stored import links, read
from tests.link.support import started

pytestmark = pytest.mark.usefixtures("release")

UNKNOWN = 200


def renumbered(data):
    return bytes([UNKNOWN]) + data[1:]


def test_a_frame_is_refused():
    for keys, (frame, _), _ in links():
        with pytest.raises(pinch.FrameError, match="version"):
            started(keys, End.GATEWAY).open(renumbered(frame))
        assert link.Fleet([keys]).open([renumbered(frame)]).verdicts[0] == Verdict.UNKNOWN_VERSION


@pytest.mark.parametrize("numbers", [[0], [3], range(4)], ids=["a counter", "a window", "all"])
def test_slots_are_refused(numbers):
    """Neither an older twin nor provisioning may take the place of a slot that was moved on."""
    keys, storage = next(links())[0], link.MemoryStorage(read("link/device.slots"))
    enrolment = model.Enrolment(*astuple(keys.enrolment))
    for number in numbers:
        storage.write(number, enrolment.slot(End.DEVICE, number, model.Window(999), UNKNOWN))
    before = bytes(storage.data)
    with pytest.raises(pinch.StorageError, match="version"):
        Link(keys, End.DEVICE, storage)
    with pytest.raises((pinch.StorageError, pinch.StateError)):
        link.provision(keys.enrolment, End.DEVICE, storage)
    assert storage.data == before


def test_windows_are_refused():
    with pytest.raises(pinch.ArgumentError, match=f"version 1, got {UNKNOWN}"):
        link.Fleet().restore(renumbered(read("link/windows.bin")))


def test_a_store_is_refused():
    with closing(sqlite3.connect("gateway/test-only.db")) as sql:
        sql.execute(f"PRAGMA user_version = {UNKNOWN}")
    assert f"schema version {UNKNOWN}" in fails("gateway", "enrol", "gateway/test-only.db", "11")


def test_compact_keys_are_refused():
    for name, decrypt in samples.DECRYPTING.items():
        key = bytearray(before := renumbered(read(f"mdpc/test-only-{name}.key")))
        with pytest.raises(pinch.ArgumentError, match="another format version"):
            decrypt(read(f"mdpc/{name}.ciphertext"), key)
        assert key == before


def test_an_age_file_is_refused():
    Path("new.age").write_bytes(read("age/binary.age").replace(b"/v1", b"/v9"))
    assert "version" in fails("decrypt", "-i", "age/test-only.key", "-o", "out", "new.age")


def test_a_campaign_is_refused():
    with np.load("lab/decoders/total.npz") as saved:
        arrays = dict(saved)
    header = json.loads(arrays[".header"].tobytes()) | {"format_version": UNKNOWN}
    arrays[".header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)
    np.savez("lab/decoders/total.npz", **arrays)
    line = fails(*samples.DECODERS.split(), "--state", "lab/decoders")
    assert f"has format pinch-campaign {UNKNOWN}" in line


def test_a_circuit_is_refused():
    text = read("forge/chi.txt").decode()
    assert equations.parse(f"Version 1  # as if it said nothing\n{text}") == equations.parse(text)
    assert equations.parse("version = a + b").outputs == ("version",)
    with pytest.raises(ForgeError, match=f"line 1: .* version {UNKNOWN}"):
        equations.parse(f"version {UNKNOWN}\nsyntax of the future\n{text}")


def test_winners_are_refused():
    with pytest.raises(ForgeError, match=f"version {UNKNOWN}"):
        store.loads(json.dumps(samples.read_json("forge/winners.json") | {"version": UNKNOWN}))


def test_a_bundle_is_not_replaced():
    later = read("bundle/pinch.h.txt").replace(b"format 1", b"format %d" % UNKNOWN)
    assert f"has format {UNKNOWN}" in stamps.objection(later)
