"""Debian's packages for another architecture, unpacked in the lab's cache.

APT works there on lists of its own, so nothing is installed and it needs no root.
"""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pinch.errors import PinchError
from pinch.lab import build_cache

ARCHITECTURES = {"arm-linux-gnueabihf": "armhf", "aarch64-linux-gnu": "arm64"}


class UnavailableError(PinchError):
    """This system's package sources do not offer it."""


@dataclass(frozen=True)
class Package:
    root: Path
    version: str


def _run(folder: Path, *command: str | Path) -> str:
    if shutil.which(command[0]) is None:
        raise UnavailableError(f"packages for ARM come from Debian, and {command[0]} is missing")
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise UnavailableError(
            f"{command[0]} could not get a package for ARM: {done.stderr.strip()}"
        )
    return done.stdout


def _download(folder: Path, architecture: str, *words: str) -> None:
    state = folder.parent
    settings = {
        "APT::Architecture": architecture,
        "APT::Architectures": architecture,
        "Dir::State::Lists": state / "lists",
        "Dir::State::status": "/dev/null",
        "Dir::Cache": state,
        "Dir::Cache::Archives": folder,
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
    }
    apt_get = ("apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items()))
    for parent in (folder, state / "lists"):
        (parent / "partial").mkdir(parents=True, exist_ok=True)
    try:
        _run(folder, *apt_get, *words)
    except UnavailableError:  # There are no lists yet, or they are stale.
        _run(folder, *apt_get, "update")
        _run(folder, *apt_get, *words)


def _unpack(triple: str, name: str, *words: str) -> Path:
    """Whatever `apt-get WORDS` downloads. The file `version` has a line for each package."""
    architecture = ARCHITECTURES[triple]
    state = build_cache.folder() / "debian" / architecture
    root, draft = state / name, state / "draft"
    with build_cache.locked(state):
        if not root.exists():
            shutil.rmtree(draft, ignore_errors=True)
            _download(draft, architecture, *words)
            versions = ""
            for archive in sorted(draft.glob("*.deb")):
                _run(draft, "dpkg-deb", "--extract", archive, draft)
                versions += _run(draft, "dpkg-deb", "--field", archive, "Version")
                archive.unlink()
            (draft / "version").write_text(versions)
            draft.rename(root)
    return root


def unpacked(name: str, triple: str) -> Package:
    root = _unpack(triple, name, "download", name)
    return Package(root, (root / "version").read_text().strip())


def system(names: Sequence[str], triple: str) -> Path:
    """The root of these packages and all that they depend on. None of their scripts is run."""
    words = ("install", "--download-only", "--no-install-recommends", *names)
    return _unpack(triple, f"system-{build_cache.digest(*names)[:8]}", *words)
