"""The store's file: its schema, its transactions and its errors."""

import os
import sqlite3
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pinch
from pinch.errors import StateError, StorageError
from pinch.link.storage import sync_folder

APPLICATION_ID = int.from_bytes(b"pnch", "big")
SCHEMA_VERSION = 1
BUSY_SECONDS = 60

# Each enrolment or revocation takes the next revision. A revoked device keeps a row without keys,
# by which a running gateway learns of it. A row of `windows` holds those that one batch moved, and
# is for the enrolments up to its revision.
SCHEMA = (
    "CREATE TABLE gateway (secret_key BLOB NOT NULL, revision INTEGER NOT NULL)",
    """CREATE TABLE devices (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL, suite INTEGER,
        up BLOB, down BLOB, salt BLOB, public_key BLOB, slots BLOB)""",
    "CREATE INDEX devices_by_revision ON devices (revision)",
    """CREATE TABLE windows (number INTEGER PRIMARY KEY, revision INTEGER NOT NULL,
        checksum INTEGER NOT NULL, records BLOB NOT NULL)""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class Database:
    def __init__(self, path: str | os.PathLike[str], *, create: bool) -> None:
        self.name, self.path = os.fspath(path), Path(os.path.realpath(path))
        self._lock, self._process = threading.RLock(), os.getpid()
        self._connection: sqlite3.Connection | None = None
        with self._explained():
            if create and not self.path.exists():
                with suppress(FileExistsError):
                    os.close(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
                sync_folder(self.path)
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise StorageError(f"{self.name} is not a regular file")
            self._connection = sqlite3.connect(
                f"{self.path.as_uri()}?mode=rw",
                uri=True,
                timeout=BUSY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        try:
            with self.decoding():  # SQLite's error may quote a schema that is not text.
                self._prepare(create)
        except BaseException:
            self.close()
            raise

    def _prepare(self, create: bool) -> None:
        with self.reading() as sql:
            # One statement, so that a store which another process is creating is seen whole.
            application, version, tables = sql.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            is_new = create and (application, version, tables) == (0, 0, 0)
            if not is_new and application != APPLICATION_ID:
                raise StorageError(f"{self.name} is not a gateway's store")
            if not is_new and version != SCHEMA_VERSION:
                raise StorageError(
                    f"{self.name} has schema version {version}, and this release reads "
                    f"version {SCHEMA_VERSION}: upgrade pinch"
                )
            with suppress(OSError):  # Some file systems have no modes.
                self.path.chmod(0o600)
            for setting in ("synchronous = FULL", "fullfsync = ON", "secure_delete = OFF"):
                sql.execute(f"PRAGMA {setting}")
            sql.execute("PRAGMA journal_mode = WAL")
        if is_new:
            with self.writing() as sql:
                if sql.execute("PRAGMA user_version").fetchone() == (0,):
                    for statement in SCHEMA:
                        sql.execute(statement)
                    sql.execute("INSERT INTO gateway VALUES (?, 0)", (pinch.random_bytes(32),))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(
                f"cannot use {self.name}: {(error.strerror or '').lower()}"
            ) from error
        except sqlite3.Error as error:
            if "not a database" in str(error):
                raise StorageError(f"{self.name} is not a gateway's store") from None
            raise StorageError(f"cannot use {self.name}: {error}") from error

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """For code that reads stored values alone. SQLite does not check their types."""
        try:
            yield
        except (TypeError, ValueError) as error:
            raise StorageError(f"{self.name} is damaged: it holds an impossible value") from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if os.getpid() != self._process:
            raise StateError("a store cannot be used after a fork; open it again")
        with self._lock, self._explained():
            if self._connection is None:
                raise StateError("this store is closed")
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk once the block has ended without an error."""
        with self.reading() as sql:
            try:
                sql.execute("BEGIN IMMEDIATE")
                yield sql
                sql.execute("COMMIT")
            finally:
                if sql.in_transaction:
                    sql.rollback()

    @contextmanager
    def erasing(self) -> Iterator[sqlite3.Connection]:
        """As `writing`, but what it replaces is also overwritten in the file and its log."""
        with self.reading() as sql:
            sql.execute("PRAGMA secure_delete = ON")
            try:
                with self.writing():
                    yield sql
            finally:
                sql.execute("PRAGMA secure_delete = OFF")
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None
