"""Where finished shards wait for their turn to be merged: in memory, or in a folder.

The folder holds `total.npz`, and `shard-N.npz` for each shard that finished before an earlier one.
Each is a NumPy archive without pickles, with a JSON header under the name `.header`, and appears
whole or not at all. The total says how many shards it has, so none can be counted twice.
"""

import fcntl
import json
import os
import re
import stat
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from pinch.lab.campaign.study import Arrays, CampaignError, Total

FORMAT = "pinch-campaign"
FORMAT_VERSION = 1

_HEADER = ".header"
_TOTAL = "total.npz"
_DRAFT = "draft.part"
_SHARD = re.compile(r"shard-(0|[1-9][0-9]*)\.npz")


class State:
    """Keeps nothing past the run."""

    def __init__(self) -> None:
        self.total = Total()
        self.waiting: set[int] = set()
        self._parts: dict[int, Total] = {}

    def put(self, index: int, part: Total) -> None:
        self._parts[index] = part
        self.waiting.add(index)

    def get(self, index: int) -> Total:
        return self._parts[index]

    def advance(self, total: Total) -> None:
        """Takes a total that has one more shard."""
        self.total = total
        self.waiting.discard(total.shards - 1)
        self._parts.pop(total.shards - 1, None)


def _arrays(file: BinaryIO) -> Arrays:
    import numpy as np

    arrays = {}
    with zipfile.ZipFile(file) as archive:
        for entry in archive.infolist():
            with archive.open(entry) as member:
                array = np.lib.format.read_array(member, allow_pickle=False)
                # Only its end checks a member's CRC. A comment is later entries, swallowed.
                if member.read(1) or entry.comment:
                    raise ValueError(f"{entry.filename} holds more than an array")
            arrays[entry.filename.removesuffix(".npy")] = array
    return arrays


def read(path: Path) -> tuple[dict[str, object], Total]:
    """The identity and contents of one file. A folder means its total, also during a run."""
    path = path / _TOTAL if path.is_dir() else path
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise CampaignError(f"{path} is not a regular file")
        file = path.open("rb")
    except OSError as error:
        raise CampaignError(f"cannot read {path}: {error.strerror}") from error
    try:
        with file:
            arrays = _arrays(file)
        header = json.loads(arrays.pop(_HEADER).tobytes())
        found = header["format"], header["format_version"]
        if found == (FORMAT, FORMAT_VERSION):
            total = Total(int(header["shards"]), float(header["cpu_seconds"]), arrays)
            return dict(header["identity"]), total
    except MemoryError:
        raise CampaignError(f"{path} does not fit in memory, or is damaged") from None
    except Exception as error:  # zipfile and NumPy raise a dozen kinds.
        raise CampaignError(f"{path} is damaged, or is not the state of a campaign") from error
    raise CampaignError(
        f"{path} has format {found[0]} {found[1]}, and this pinch reads {FORMAT} {FORMAT_VERSION}"
    )


class _FolderState(State):
    def __init__(self, folder: Path, descriptor: int, identity: Mapping[str, object]) -> None:
        super().__init__()
        self._folder = folder
        self._descriptor = descriptor
        self._identity = json.loads(json.dumps(identity))
        names = {path.name for path in folder.iterdir()} - {_DRAFT}
        if _TOTAL in names:
            self.total = self._read(folder / _TOTAL)
        elif names:
            raise CampaignError(f"{folder} holds other files: name a new folder for the state")
        else:
            self._write(folder / _TOTAL, self.total)
        for index in (int(match[1]) for match in map(_SHARD.fullmatch, names) if match):
            if index < self.total.shards:
                self._shard_path(index).unlink()
            else:
                self.waiting.add(index)

    def put(self, index: int, part: Total) -> None:
        self._write(self._shard_path(index), part)
        self.waiting.add(index)

    def get(self, index: int) -> Total:
        return self._read(self._shard_path(index))

    def advance(self, total: Total) -> None:
        self._write(self._folder / _TOTAL, total)
        self._shard_path(total.shards - 1).unlink(missing_ok=True)
        super().advance(total)

    def _shard_path(self, index: int) -> Path:
        return self._folder / f"shard-{index}.npz"

    def _read(self, path: Path) -> Total:
        found, total = read(path)
        for name in self._identity | found:
            if found.get(name) != self._identity.get(name):
                raise CampaignError(
                    f"{self._folder} holds another campaign, whose {name} is {found.get(name)} "
                    f"and not {self._identity.get(name)}: repeat its options, or name a new folder"
                )
        return total

    def _write(self, path: Path, total: Total) -> None:
        import numpy as np

        header = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "identity": self._identity,
            "shards": total.shards,
            "cpu_seconds": total.cpu_seconds,
        }
        arrays = {_HEADER: np.frombuffer(json.dumps(header).encode(), np.uint8), **total.arrays}
        draft = self._folder / _DRAFT
        try:
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w") as archive:
                    for name, array in arrays.items():
                        with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                            np.save(member, array, allow_pickle=False)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
            os.fsync(self._descriptor)
        except OSError as error:
            raise CampaignError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def opened(folder: Path | None, identity: Mapping[str, object]) -> Iterator[State]:
    """Makes the folder if need be, and keeps other campaigns out of it."""
    if folder is None:
        yield State()
        return
    with ExitStack() as stack:
        try:
            if not folder.exists():
                folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CampaignError(f"another campaign is running in {folder}") from None
        except OSError as error:
            raise CampaignError(f"cannot keep the state in {folder}: {error.strerror}") from error
        yield _FolderState(folder, descriptor, identity)
