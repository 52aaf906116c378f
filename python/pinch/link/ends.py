"""One end of one link."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakValueDictionary

from pinch._native import link as native
from pinch.errors import FrameError, StateError, StorageError
from pinch.link.keys import End, Enrolment, Keys
from pinch.link.storage import Storage

if TYPE_CHECKING:
    from typing_extensions import Buffer


class Header(NamedTuple):
    device: int
    suite: int
    counter: int


def peek(frame: "Buffer") -> Header:
    """Not authentic until the frame has opened. Raises TruncatedError or FrameError."""
    return Header(*native.peek(frame))


@contextmanager
def _reading_slots() -> Iterator[None]:
    """The library has one status for an unknown version, of a frame or of a slot."""
    try:
        yield
    except FrameError:
        cause = "the link's storage is of a version that this release does not read: upgrade pinch"
        raise StorageError(cause) from None


def provision(enrolment: Enrolment, end: End, storage: Storage) -> None:
    """Writes an end's first state. Call it once, and never because a Link would not start: that
    repeats nonces. Raises StateError if the storage holds this enrolment already."""
    with _reading_slots():
        native.provision(bytes(enrolment), end, storage)


class _Claim:
    """Which Link may use a storage. Two that both counted from it would repeat nonces."""

    def __init__(self) -> None:
        self._lock, self._process = threading.RLock(), os.getpid()
        self.holder: native.LinkEnd | None = None

    def lock(self) -> "threading.RLock":
        if os.getpid() != self._process:
            raise StateError("a Link cannot be used after a fork, which would repeat nonces")
        return self._lock


# By the storage's id. Only Links keep a claim alive, and they keep its storage alive too.
_claims: WeakValueDictionary[int, _Claim] = WeakValueDictionary()
_claims_lock = threading.Lock()


class Link:
    """Resumes an end. Raises StorageError if its storage is blank, corrupt or another's.

    It writes the counter once in `reserve_frames` frames. One storage serves one Link at a time:
    an earlier Link on the same object raises StateError from now on.
    """

    def __init__(
        self, keys: Keys, end: End, storage: Storage, *, reserve_frames: int = 1024
    ) -> None:
        with _claims_lock:
            self._claim = _claims.setdefault(id(storage), _Claim())
        self._storage, self._end = storage, native.LinkEnd()
        with self._claim.lock(), _reading_slots():
            self._end.start(
                bytes(keys.enrolment), keys.up + keys.down, end, storage, reserve_frames
            )
            self._claim.holder = self._end

    def _held(self) -> native.LinkEnd:
        if self._claim.holder is not self._end:
            raise StateError("a later Link has taken over this storage")
        return self._end

    def seal(self, msg: "Buffer") -> bytes:
        """The next frame. Raises LimitError or StorageError."""
        with self._claim.lock():
            return self._held().seal(msg, self._storage)

    def open(self, frame: "Buffer") -> bytes:
        """The message, once the moved window is stored. Raises AuthenticationError (of which
        FrameError and ReplayError are kinds), LimitError or StorageError."""
        with self._claim.lock():
            return self._held().open(frame, self._storage)
