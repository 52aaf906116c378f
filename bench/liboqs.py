"""liboqs as a peer, with BIKE alone: cargo installs the crate oqs-sys into the lab's cache.

`python -m bench.liboqs` prints the folder, which has include/oqs/ and lib/liboqs.a.
"""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from pinch.lab import build_cache
from pinch.lab.errors import LabError

CRATE = Path(__file__).parent / "crates/liboqs"

ENVIRONMENT = {
    # The crate's bindgen misreads the signature headers under libclang 22, and its Rust bindings
    # then do not compile. No signature is enabled, so bindgen is told that it has seen them.
    "BINDGEN_EXTRA_CLANG_ARGS": "-DOQS_SIG_H -DOQS_SIG_STATEFUL_H",
    # Of the crates that build it, take versions that the installed compiler accepts.
    "CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS": "fallback",
}


@cache
def prefix() -> Path:
    """Takes about two CPU minutes the first time, and needs cargo, CMake and libclang."""
    if shutil.which("cargo") is None:
        raise LabError("cargo is not installed, and liboqs comes from its crate oqs-sys")
    # Cargo writes its lock file beside the manifest, so it works on a copy.
    folder = build_cache.folder() / "crates/liboqs"
    with build_cache.locked(folder):
        shutil.copytree(CRATE, folder, dirs_exist_ok=True)
        done = subprocess.run(
            ["cargo", "build", "--release", "--message-format=json-render-diagnostics"],
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            capture_output=True,
            text=True,
            check=False,
        )
    if done.returncode != 0:
        raise LabError(f"cargo could not install oqs-sys:\n{done.stderr[-2000:]}")
    for message in map(json.loads, done.stdout.splitlines()):
        if message["reason"] == "build-script-executed" and "oqs-sys" in message["package_id"]:
            return Path(message["out_dir"])
    raise LabError("cargo did not say where it installed oqs-sys")


def archive() -> Path:
    return next(prefix().glob("lib*/liboqs.a"))


if __name__ == "__main__":
    try:
        print(prefix())
    except LabError as error:
        sys.exit(str(error))
