"""`pinch bundle`. Runs that write share one reading of the sources, and so this process."""

import json
import os
from pathlib import Path

import pytest

from pinch.cli import app
from tests.bundle import support
from tests.cli.support import fails, snapshot, succeeds

FILES = ["pinch/pinch.h", "pinch/pinch.c", "pinch/pinch_asm.S"]


@pytest.fixture
def bundle(monkeypatch, capfd):
    """Gives the exit status and all that was printed."""
    ready = support.bundler("cortex-m4")
    monkeypatch.setattr("pinch.bundle.bundler.Bundler", lambda *_: ready)
    monkeypatch.setenv("PATH", "")  # It needs no compiler.

    def run(*arguments):
        return app.run(["bundle", "--target", "cortex-m4", *arguments]), "".join(capfd.readouterr())

    return run


def test_it_writes_three_files_and_replaces_its_own(bundle):
    assert bundle("sha256") == (0, "".join(f"{name}\n" for name in FILES))
    first = snapshot()
    header = Path(FILES[0])
    header.write_bytes(b"\xef\xbb\xbf" + header.read_bytes().replace(b"\n", b"\r\n"))
    status, printed = bundle("poly1305,blake2b", "--json")
    report = json.loads(printed)
    assert (status, report["format"], report["format_version"]) == (0, "pinch-bundle", 1)
    assert (report["files"], report["primitives"]) == (FILES, ["poly1305", "blake2b"])
    assert "pinch_blake2b" in report["symbols"]
    assert report["kernels"]
    assert "pinch_sha256" not in header.read_text()
    assert "Permission is hereby granted" in header.read_text()
    assert bundle("sha256")[0] == 0
    assert snapshot() == first


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda path: path.write_text("int mine;\n"), "was not written by pinch bundle"),
        (lambda path: path.write_text(path.read_text() + "nop\n"), "was edited"),
        (lambda path: (path.unlink(), path.symlink_to("../old")), "was not written"),
        (lambda path: (path.unlink(), path.symlink_to("nowhere")), "is not a regular file"),
        (lambda path: (path.unlink(), os.mkfifo(path)), "is not a regular file"),
    ],
)
def test_a_users_file_stops_it_before_anything_is_written(bundle, change, cause):
    assert bundle("blake2b")[0] == 0
    change(Path(FILES[2]))
    before = snapshot()
    status, printed = bundle("poly1305")
    assert status == 1
    assert f"{FILES[2]} {cause}" in printed
    assert snapshot() == before


def test_a_folder_is_made_and_other_files_in_it_stay(bundle):
    before = snapshot()
    assert bundle("blake2b", "-o", ".")[0] == bundle("blake2b", "--arduino", "-o", "a b/c")[0] == 0
    assert before.items() < snapshot().items()
    assert "\nname=pinch\n" in Path("a b/c/library.properties").read_text()
    status, printed = bundle("blake2b", "-o", "old")
    assert (status, printed) == (1, "pinch: cannot make the folder old: file exists\n")


def test_an_unknown_primitive_gets_a_suggestion(bundle):
    status, printed = bundle("sha256", "asscon")
    assert status == 2
    assert "cortex-m4 has no primitive 'asscon'; did you mean ascon" in printed
    assert not Path("pinch").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("aes", "give a --target"),
        ("--target avr", "give either --list, or primitives"),
        ("--target m4 aes", "did you mean cortex-m4?"),
        ("--target avr aes -o -", "must name a folder"),
    ],
)
def test_wrong_usage_is_explained(arguments, cause):
    assert cause in fails("bundle", *arguments.split(), status=2)


def test_the_list_has_primitives_and_targets(bundle):
    report = json.loads(succeeds("bundle", "--list", "--json"))
    aes = {"name": "aes", "header": "pinch/hazmat/aes.h", "parts": ["aes128", "aes192", "aes256"]}
    assert aes in report["primitives"]
    assert {"cortex-m4", "avr", "host", "portable"} <= set(report["targets"])
    status, printed = bundle("--list")
    assert status == 0
    assert "aes128 aes192 aes256" in printed
