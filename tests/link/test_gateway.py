"""The Python gateway and its store."""

import sqlite3
from contextlib import closing

import pytest

import pinch
from pinch import link
from pinch.gateway import Gateway, Store, receiver
from pinch.hazmat import x25519
from pinch.link import End, Suite, Verdict
from tests.link.support import sensors, started


@pytest.fixture
def path(tmp_path):
    with Store(tmp_path / "a store?.db", create=True) as store:
        store.enrol(range(1, 6))
    return tmp_path / "a store?.db"


def change(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(statement).fetchall()


def test_each_bad_frame_fails_alone_and_is_counted(path):
    with Gateway(path) as gateway:
        good = sensors(gateway)[1].seal(b"good")
        cases = [
            (good[:-1] + bytes([good[-1] ^ 1]), Verdict.FORGED),
            (good[:27], Verdict.TRUNCATED),
            (good + bytes(16384), Verdict.OVERSIZED),
            (b"\2" + good[1:], Verdict.UNKNOWN_VERSION),
            (good[:2] + b"\7" + good[3:], Verdict.UNKNOWN_DEVICE),
            (b"\1\1" + good[2:], Verdict.WRONG_SUITE),
            (good, Verdict.ACCEPTED),
            (good, Verdict.REPLAYED),
        ]
        opened = gateway.open(frame for frame, _ in cases)
        assert list(opened.verdicts) == [verdict for _, verdict in cases]
        assert opened.messages == [None] * 6 + [b"good", None]
        assert gateway.counts == dict.fromkeys(Verdict, 1)


def test_files_are_private_and_versioned(path):
    with Gateway(path) as gateway:
        gateway.open([sensors(gateway)[1].seal(b"")])
        assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}
    assert change(path, "PRAGMA user_version") == [(1,)]
    change(path, "PRAGMA user_version = 2")
    with pytest.raises(pinch.StorageError, match="schema version 2"):
        Store(path)


def test_other_files_are_refused_and_left_alone(tmp_path):
    change(tmp_path / "other.db", "CREATE TABLE t (x)")
    (tmp_path / "text").write_text("some notes\n" * 100)
    for file in tmp_path.iterdir():
        before = file.read_bytes(), file.stat().st_mode
        with pytest.raises(pinch.StorageError, match="not a gateway's store"):
            Store(file, create=True)
        assert (file.read_bytes(), file.stat().st_mode) == before
    with pytest.raises(pinch.StorageError, match="no such file"):
        Gateway(tmp_path / "missing")


def test_replays_stay_refused_across_restarts_and_compaction(path, monkeypatch):
    monkeypatch.setattr(receiver, "_SLACK_LEN", 0)
    monkeypatch.setattr(receiver, "_ROW_LEN", 40)
    with Store(path) as store:
        fleet, sent = sensors(store), []
    for turn in range(30):
        with Gateway(path) as gateway:
            frames = [fleet[n].seal(b"x") for n in range(1, 2 + turn % 5)]
            assert gateway.open(sent + frames).messages == [None] * len(sent) + [b"x"] * len(frames)
            sent += frames
    assert change(path, "SELECT sum(length(records)) FROM windows")[0][0] <= 300


def test_damaged_windows_stop_the_gateway(path):
    with Gateway(path) as gateway:
        gateway.open([sensors(gateway)[1].seal(b"")])
    change(path, "UPDATE windows SET records = zeroblob(20)")
    with pytest.raises(pinch.StorageError, match="damaged"):
        Gateway(path)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE devices SET suite = 9",
        "UPDATE devices SET up = x'01'",
        "UPDATE devices SET salt = NULL",
        "UPDATE devices SET slots = 1 << 40",
        "UPDATE devices SET revision = 'one'",
        "UPDATE gateway SET revision = x'01'",
        "UPDATE gateway SET secret_key = 32",
        "DELETE FROM gateway",
        "INSERT INTO windows VALUES (1, 1, 0, 'text')",
    ],
)
def test_an_impossible_value_is_reported_as_damage(path, damage):
    change(path, damage)
    with pytest.raises(pinch.StorageError, match="is damaged"), Gateway(path) as gateway:
        gateway.seal(1, gateway.public_key)


def test_a_failed_commit_delivers_nothing_and_loses_nothing(path):
    with Gateway(path) as gateway:
        frames = [sensors(gateway)[1].seal(b"x")]
        change(
            path,
            "CREATE TRIGGER full BEFORE INSERT ON windows BEGIN SELECT raise(FAIL, 'full'); END",
        )
        with pytest.raises(pinch.StorageError, match="full"):
            gateway.open(frames)
        change(path, "DROP TRIGGER full")
        assert gateway.open(frames * 2).messages == [b"x", None]


def test_a_second_gateway_is_refused_even_without_the_lock_file(path):
    (path.parent / "alias").symlink_to(path)
    with Gateway(path) as first:
        frame = sensors(first)[1].seal(b"x")
        with pytest.raises(pinch.StorageError, match="another gateway"):
            Gateway(path.parent / "alias")
        path.with_name(path.name + "-lock").unlink()
        with Gateway(path) as second:
            assert second.open([frame]).messages == [b"x"]
            with pytest.raises(pinch.StorageError, match="another gateway"):
                first.open([frame])


def test_changes_reach_a_running_gateway(path):
    with Gateway(path) as gateway, Store(path) as store:
        old = sensors(store)
        assert all(gateway.open([old[n].seal(b"x") for n in old for _ in range(99)]).messages)
        key = store.device(1).keys.up
        store.revoke([1])
        assert not any(key in file.read_bytes() for file in path.parent.glob("*-wal"))
        store.enrol([2, 9], Suite.LED128_EAX, again=True)
        new = sensors(store)
        frames = [old[1].seal(b"1"), old[2].seal(b"2"), old[3].seal(b"3"), new[9].seal(b"9")]
        assert gateway.open(frames).messages == [None, None, b"3", b"9"]
    assert key not in path.read_bytes()
    with Gateway(path) as gateway:  # Device 2 starts from counter 0 again.
        assert gateway.open([new[2].seal(b"2"), *frames]).messages == [b"2", *[None] * 4]


def test_a_refused_change_changes_nothing(path):
    with Store(path) as store:
        before = list(store.devices())
        with pytest.raises(pinch.ArgumentError, match="device 5 is enrolled already"):
            store.enrol([6, 5])
        with pytest.raises(pinch.ArgumentError, match="device 6 is not enrolled"):
            store.revoke([5, 6])
        with pytest.raises(pinch.PublicKeyError, match="device 7"):
            store.enrol_x25519({6: x25519.public_key(bytes(32)), 7: bytes(32)})
        assert list(store.devices()) == before
    with pytest.raises(pinch.StateError, match="closed"):
        store.device(1)


def test_a_device_derives_the_keys_of_its_x25519_enrolment(path):
    secret = pinch.random_bytes(32)
    with Store(path) as store:
        store.enrol_x25519({6: x25519.public_key(secret)})
        keys = store.device(6).keys
        assert keys.enrolment.derive_x25519(End.DEVICE, secret, store.public_key) == keys


def test_stores_that_seal_in_turns_repeat_no_nonce(path):
    with Store(path) as one, Store(path) as other:
        device = started(one.device(1).keys)
        frames = [store.seal(1, b"down") for store in (one, one, other, one, other, other)]
        assert [link.peek(frame).counter for frame in frames] == [0, 1, 1024, 2048, 3072, 3073]
        assert [device.open(frame) for frame in frames] == [b"down"] * 6
        other.enrol([1], again=True)
        assert started(one.device(1).keys).open(one.seal(1, b"new")) == b"new"
