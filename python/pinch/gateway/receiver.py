"""Opening frames, with the replay windows on the disk before any message is handed out."""

import fcntl
import os
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pinch._native.link import WINDOW_LEN, PeerTable
from pinch.errors import StorageError
from pinch.gateway.store import Store
from pinch.link import Opened, Verdict
from pinch.link.fleet import open_with

if TYPE_CHECKING:
    from typing_extensions import Buffer

_ROW_LEN = 65_536 * WINDOW_LEN
_SLACK_LEN = 4 * _ROW_LEN


class Gateway(Store):
    """Holds the file against other gateways until it is closed."""

    def __init__(
        self, path: str | os.PathLike[str], *, create: bool = False, reserve_frames: int = 1024
    ) -> None:
        super().__init__(path, create=create, reserve_frames=reserve_frames)
        self.counts: Counter[Verdict] = Counter()
        """Of all the frames that this object was given."""
        self._revision = self._last_row = self._journal_len = 0
        self._table: PeerTable | None = None
        self._claim: int | None = None
        try:
            with self._database.reading():
                self._lock_out_others()
            with self._database.writing() as sql:
                self._table = self._load(sql)
        except BaseException:
            self.close()
            raise

    def _taken(self) -> StorageError:
        return StorageError(f"another gateway is running on {self._database.name}")

    def _lock_out_others(self) -> None:
        # Closing any descriptor of the store itself would drop SQLite's own locks.
        self._claim = os.open(f"{self._database.path}-lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise self._taken() from None

    def _load(self, sql: sqlite3.Connection) -> PeerTable:
        table = PeerTable(sql.execute("SELECT count(*) FROM devices").fetchone()[0])
        self._revision = self._last_row = self._journal_len = 0
        self._follow_changes(sql, table)
        rows = sql.execute(
            "SELECT number, revision, checksum, records FROM windows ORDER BY number"
        )
        with self._database.decoding():
            for number, revision, checksum, records in rows:
                if zlib.crc32(records, revision) != checksum:
                    raise StorageError(f"the replay windows in {self._database.name} are damaged")
                table.restore(records, revision)
                self._last_row, self._journal_len = number, self._journal_len + len(records)
        return table

    def _follow_changes(self, sql: sqlite3.Connection, table: PeerTable) -> None:
        latest = self._latest_revision(sql)
        if latest != self._revision:
            query = "SELECT id, suite, up, revision FROM devices"
            query += f" WHERE revision > {self._revision}" if self._revision else ""
            with self._database.decoding():
                for device, suite, key, revision in sql.execute(query):
                    if suite is None:
                        table.remove(device)
                    else:
                        table.put(device, suite, key, revision)
            self._revision = latest

    def _append(self, sql: sqlite3.Connection, windows: bytes) -> None:
        for at in range(0, len(windows), _ROW_LEN):
            records = memoryview(windows)[at : at + _ROW_LEN]
            self._last_row += 1
            row = (self._last_row, self._revision, zlib.crc32(records, self._revision), records)
            sql.execute("INSERT INTO windows VALUES (?, ?, ?, ?)", row)
        self._journal_len += len(windows)

    def _store(self, sql: sqlite3.Connection, table: PeerTable, moved: bytes) -> None:
        if moved and self._journal_len > 2 * WINDOW_LEN * len(table) + _SLACK_LEN:
            sql.execute("DELETE FROM windows")
            self._journal_len, moved = 0, table.windows()
        self._append(sql, moved)

    def open(self, frames: "Iterable[Buffer]") -> Opened:
        """Opens a batch, and commits its windows with fsync before it returns.

        A bad frame fails alone. If the call raises, it has delivered nothing.
        """
        frames = frames if isinstance(frames, list | bytes | str) else list(frames)
        with self._database.reading():
            # Until the commit, memory is ahead of the file; after a failure it is loaded afresh.
            table, self._table = self._table, None
            with self._database.writing() as sql:
                table = self._load(sql) if table is None else table
                (last_row,) = sql.execute("SELECT ifnull(max(number), 0) FROM windows").fetchone()
                if last_row != self._last_row:  # The lock file was deleted.
                    self._table = table
                    raise self._taken()
                self._follow_changes(sql, table)
                opened = open_with(table, frames)
                self._store(sql, table, opened.windows)
            self._table = table
            self.counts += Counter({verdict: opened.verdicts.count(verdict) for verdict in Verdict})
        return opened

    def close(self) -> None:
        super().close()
        self._table = None
        if self._claim is not None:
            os.close(self._claim)
            self._claim = None
