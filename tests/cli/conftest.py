from contextlib import closing
from pathlib import Path

import pytest

from pinch.ed25519 import SigningKey
from pinch.formats import signing_keys
from tests.cli.support import DATA, Terminal
from tests.formats.support import IDENTITY_TEXT, encrypted


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with keys, a file and an older output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("TERM", "xterm")
    key = SigningKey(bytes(range(32)))
    Path("key").write_text(IDENTITY_TEXT + "\n")
    Path("key.pem").write_text(signing_keys.dump_private(key))
    Path("public.pem").write_text(signing_keys.dump_public(key.public_key))
    Path("data").write_bytes(DATA)
    Path("data.age").write_bytes(encrypted(DATA))
    Path("sig").write_bytes(key.sign(DATA))
    Path("old").write_text("older output")


@pytest.fixture
def terminal():
    with closing(Terminal()) as opened:
        yield opened
