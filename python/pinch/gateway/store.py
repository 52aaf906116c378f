"""The devices of a gateway: enrolling them, revoking them, and sealing frames for them."""

import operator
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

import pinch
from pinch import link
from pinch.errors import ArgumentError, PublicKeyError
from pinch.gateway.database import Database
from pinch.hazmat import x25519
from pinch.link import End, Enrolment, Keys, Link, MemoryStorage, Suite
from pinch.link.keys import check_device

if TYPE_CHECKING:
    from typing_extensions import Buffer

MAX_DEVICES_AT_ONCE = 10_000_000
_PART = 4096
_KEPT_LINKS = 4096
_COLUMNS = "id, suite, salt, up, down, public_key"
_Self = TypeVar("_Self", bound="Store")
_Row = tuple[int, int, bytes, bytes, bytes, bytes | None]


@dataclass(frozen=True)
class Device:
    keys: Keys
    public_key: bytes | None
    """Its static X25519 key, if it was enrolled with one."""


def _blob(value: object, length: int) -> bytes:
    if not isinstance(value, bytes) or len(value) != length:
        raise ValueError(f"a value is not {length} bytes")
    return value


def _device(row: _Row) -> Device:
    device, suite, salt, up, down, public_key = row
    keys = Keys(Enrolment(device, Suite(suite), _blob(salt, 16)), _blob(up, 32), _blob(down, 32))
    return Device(keys, None if public_key is None else _blob(public_key, 32))


def _new_row(keys: Keys, public_key: bytes | None) -> tuple[object, ...]:
    e, storage = keys.enrolment, MemoryStorage()
    link.provision(e, End.GATEWAY, storage)
    return e.device, e.suite.value, e.salt, keys.up, keys.down, public_key, bytes(storage.data)


class Store:
    """Each call is one transaction: it takes full effect, on the disk, or none.

    With `create`, a file that does not exist is made. Trouble with the file raises StorageError.
    `seal` takes `reserve_frames` counters of a device at a time, and the unused ones are skipped.
    """

    def __init__(
        self, path: str | os.PathLike[str], *, create: bool = False, reserve_frames: int = 1024
    ) -> None:
        self._reserve_frames = reserve_frames
        self._database = Database(path, create=create)
        self._links: dict[int, tuple[Link, MemoryStorage, bytes]] = {}

    def _secret_key(self) -> bytes:
        with self._database.reading() as sql, self._database.decoding():
            return _blob(sql.execute("SELECT secret_key FROM gateway").fetchone()[0], 32)

    def _latest_revision(self, sql: sqlite3.Connection) -> int:
        with self._database.decoding():
            return operator.index(sql.execute("SELECT revision FROM gateway").fetchone()[0])

    def _next_revision(self, sql: sqlite3.Connection) -> int:
        sql.execute("UPDATE gateway SET revision = revision + 1")
        return self._latest_revision(sql)

    @property
    def public_key(self) -> bytes:
        """The gateway's static X25519 key, which was drawn when the store was made."""
        return x25519.public_key(self._secret_key())

    def enrol(
        self,
        devices: Iterable[int],
        suite: Suite = Suite.CHACHA20POLY1305,
        *,
        secret: "Buffer | None" = None,
        again: bool = False,
    ) -> None:
        """From a provisioned secret: by default a random one, so that a device must be given its
        keys. A device that is enrolled already is refused, or with `again` gets new keys."""
        numbers = list(islice(devices, MAX_DEVICES_AT_ONCE + 1))
        self._check_count(len(numbers))
        given = pinch.random_bytes(32) if secret is None else secret
        self._insert([_new_row(link.enrol(n, suite).derive(given), None) for n in numbers], again)

    def enrol_x25519(
        self,
        public_keys: Mapping[int, bytes],
        suite: Suite = Suite.CHACHA20POLY1305,
        *,
        again: bool = False,
    ) -> None:
        """From each device's static public key. Raises PublicKeyError for one of small order."""
        self._check_count(len(public_keys))
        enrolments = [link.enrol(device, suite) for device in public_keys]
        derived = link.derive_many(enrolments, self._secret_key(), list(public_keys.values()))
        rows = []
        for keys, (device, public_key) in zip(derived, public_keys.items(), strict=True):
            if keys is None:
                raise PublicKeyError(f"the public key of device {device} has small order")
            rows.append(_new_row(keys, public_key))
        self._insert(rows, again)

    @staticmethod
    def _check_count(count: int) -> None:
        if count > MAX_DEVICES_AT_ONCE:
            raise ArgumentError(f"enrol at most {MAX_DEVICES_AT_ONCE:,} devices at a time")

    def _insert(self, rows: list[tuple[object, ...]], again: bool) -> None:
        with self._database.erasing() as sql:
            revision = self._next_revision(sql)
            for row in () if again else rows:
                if sql.execute(
                    "SELECT suite FROM devices WHERE id = ? AND suite", row[:1]
                ).fetchone():
                    raise ArgumentError(f"device {row[0]} is enrolled already")
            columns, values = f"{_COLUMNS}, slots, revision", f"{'?, ' * 7}{revision}"
            sql.executemany(f"REPLACE INTO devices ({columns}) VALUES ({values})", rows)

    def revoke(self, devices: Iterable[int]) -> None:
        """Erases their keys. Once this returns, no batch that starts later accepts their frames."""
        with self._database.erasing() as sql:
            revision = self._next_revision(sql)
            for device in devices:
                found = sql.execute(
                    "SELECT suite, revision FROM devices WHERE id = ?", (check_device(device),)
                ).fetchone()
                if found is None or (found[0] is None and found[1] != revision):
                    raise ArgumentError(f"device {device} is not enrolled")
                sql.execute("REPLACE INTO devices (id, revision) VALUES (?, ?)", (device, revision))
                self._links.pop(device, None)

    def device(self, device: int) -> Device:
        with self._database.reading() as sql:
            query = f"SELECT {_COLUMNS} FROM devices WHERE id = ? AND suite"
            if row := sql.execute(query, (check_device(device),)).fetchone():
                with self._database.decoding():
                    return _device(row)
        raise ArgumentError(f"device {device} is not enrolled")

    def devices(self) -> Iterator[Device]:
        """In the order of their numbers."""
        query, last = (
            f"SELECT {_COLUMNS} FROM devices WHERE id > ? AND suite ORDER BY id LIMIT ?",
            -1,
        )
        while True:
            with self._database.reading() as sql, self._database.decoding():
                rows = sql.execute(query, (last, _PART)).fetchall()
                found = list(map(_device, rows))
                if rows and rows[-1][0] <= last:
                    raise ValueError("the devices are out of order")
            if not rows:
                return
            yield from found
            last = rows[-1][0]

    def seal(self, device: int, msg: "Buffer") -> bytes:
        """A frame for a device. Its counter is reserved on the disk before it is returned."""
        with self._database.writing() as sql:
            keys = self.device(device).keys
            with self._database.decoding():
                row = sql.execute("SELECT slots FROM devices WHERE id = ?", (device,)).fetchone()
                slots = _blob(row[0], link.SLOTS * link.SLOT_LEN)
            kept = self._links.pop(device, None)
            # Another process may have reserved counters since, or enrolled the device again.
            if kept is None or kept[1].data != slots or kept[2] != keys.enrolment.salt:
                storage = MemoryStorage(slots)
                sender = Link(keys, End.GATEWAY, storage, reserve_frames=self._reserve_frames)
                kept = sender, storage, keys.enrolment.salt
            frame = kept[0].seal(msg)
            if kept[1].data != slots:
                sql.execute("UPDATE devices SET slots = ? WHERE id = ?", (kept[1].data, device))
        with self._database.reading():
            # Only now is the reservation this link's own.
            self._links[device] = kept
            if len(self._links) > _KEPT_LINKS:
                del self._links[next(iter(self._links))]
        return frame

    def close(self) -> None:
        self._database.close()
        self._links.clear()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
