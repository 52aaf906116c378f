"""The package as a whole: imports, exports, stubs and the manual."""

import importlib
import importlib.metadata
import inspect
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import pinch
import pinch._native
from pinch import research
from pinch.lab import caches
from pinch.lab.decoders import trials
from tests.python.calls import GROUPS, calls
from tests.python.test_objects import EVERY_CLASS

ROOT = Path(__file__).parents[2]
STUDIES = (research.mdpc_decoders, research.scream, research.study)


def python(*arguments):
    result = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def native_names():
    """Each public module, with each name that the extension defines for it and its value."""
    for _, native in inspect.getmembers(pinch._native, inspect.ismodule):
        if native.__name__.startswith("pinch._"):  # It stands behind classes written in Python.
            continue
        public = importlib.import_module(native.__name__)
        yield from ((public, name, value) for name, value in vars(native).items() if name[0] != "_")


def test_the_version_is_that_of_the_distribution():
    assert pinch.__version__ == importlib.metadata.version("pinch-crypto")


def test_importing_loads_nothing_but_the_errors():
    code = "import sys, pinch; print(*sorted(m for m in sys.modules if m.startswith('pinch')))"
    assert python("-c", code).split() == ["pinch", "pinch.errors"]


def test_the_models_need_no_extension():
    python("-c", "import sys; sys.modules['pinch._native'] = None; import pinch.model.sha2")


def test_every_name_loads_on_first_use():
    python(
        "-c", "import pinch; pinch.hazmat.x25519.public_key; from pinch import *; secretbox.seal"
    )
    assert set(pinch.__all__) <= set(dir(pinch))
    with pytest.raises(AttributeError, match="no attribute 'secret_box'"):
        _ = pinch.secret_box


def test_everything_native_is_exported_and_documented():
    for public, name, value in native_names():
        assert name in public.__all__
        assert public.__doc__
        if callable(value):
            assert value.__module__ == public.__name__
            assert value.__doc__.endswith("."), name


def test_the_shared_tests_reach_every_function_and_class():
    tested = [call.function for group in GROUPS for call in calls(group)] + EVERY_CLASS
    tested += [pinch.random_bytes, pinch.wipe]  # these two have tests of their own
    apart = (pinch.cpu, caches, trials, pinch.hazmat.bike, research.mdpc, *STUDIES)
    tested += [pinch.ed25519.verify_many, pinch.hazmat.x25519.shared_secret_many]
    for public, name, value in native_names():
        if callable(value) and public not in apart:
            assert getattr(public, name) in tested, f"{public.__name__}.{name}"


def test_the_stubs_are_those_of_the_extension():
    script = ROOT / "python" / "native" / "write_stubs.py"
    stored = {path: path.read_text() for path in (ROOT / "python/pinch").rglob("*.pyi")}
    assert runpy.run_path(script)["stubs"]() == stored, f"rebuild, and run {script}"


# In strict mode an ignore that is not needed is itself an error, so these lines must be caught.
TYPED = """
from typing_extensions import assert_type
import pinch

key = pinch.random_bytes(32)
assert_type(pinch.secretbox.seal(bytearray(), key, key), bytes)
assert_type(pinch.secretbox.seal(b"", key, key, out=bytearray()), memoryview)
assert_type(pinch.box.seal_detached(b"", key, key, key, out=bytearray()), tuple[memoryview, bytes])
assert_type(pinch.box.keygen(rng=bytes).secret_key, bytes)
assert_type(pinch.hazmat.chacha20.ChaCha20(key, key).update(key), bytes)
assert_type(pinch.hazmat.aes.Aes128(key).gcm_open(key, key), bytes)
opened = pinch.hazmat.led.Led128.eax_open_many([key], [key], [key])
assert_type(opened, list[bytes | pinch.PinchError])
assert_type(pinch.__version__, str)
pinch.hazmat.led.Led128(key).gcm_open(key, key)  # type: ignore[attr-defined]
pinch.hashes.sha256("text")  # type: ignore[call-overload]
pinch.secret_box  # type: ignore[attr-defined]
"""


def test_a_type_checker_follows_the_api(tmp_path):
    assert "Success" in python(
        "-m", "mypy", "--config-file=", "--strict", f"--cache-dir={tmp_path}", "-c", TYPED
    )
