import os
import resource
import stat
from pathlib import Path

import pytest

from pinch.gateway import Store
from tests.cli.support import (
    DATA,
    DECRYPT,
    ENCRYPT,
    SIGN,
    fails,
    started,
    succeeds,
    temporary_files,
    wait_for,
)
from tests.formats.support import EDITED, RECIPIENT_TEXT

WRITERS = {
    "encrypt": [*ENCRYPT, "data"],
    "decrypt": [*DECRYPT, "data.age"],
    "sign": [*SIGN, "data"],
    "cipher": ["cipher", "aes128-ctr", "-K", "00" * 16, "--iv", "00" * 16, "data"],
}
each_writer = pytest.mark.parametrize("command", WRITERS.values(), ids=WRITERS)


def mode(name):
    return stat.S_IMODE(Path(name).stat().st_mode)


@each_writer
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_the_input_is_refused_as_output(command, link):
    output = "link" if link else f"./{command[-1]}"
    if link:
        link(command[-1], output)
    assert "is also the input" in fails(*command, "-o", output)


def test_the_input_is_refused_through_redirection():
    with Path("data").open("rb") as source, Path("data").open("ab") as sink:
        assert "is also the input" in fails(*ENCRYPT, "-o", "data", stdin=source)
        assert "is also the input" in fails(*ENCRYPT, "data", stdout=sink)
        assert "is also the input" in fails(*ENCRYPT, "-o", "/dev/stdout", "data", stdout=sink)


def test_a_key_in_use_is_refused_as_output():
    Path("team").write_text(RECIPIENT_TEXT)
    assert "also a recipients file" in fails("encrypt", "-R", "team", "-o", "team", "data")
    assert "also the key file" in fails(*SIGN, "-o", "key.pem", "data")
    with Path("key").open("ab") as sink:
        assert "also a key file" in fails(*DECRYPT, "data.age", stdout=sink)
        assert "also the key file" in fails("pubkey", "key", stdout=sink)


@pytest.mark.parametrize("name", ["key", "key.pem"])
@pytest.mark.parametrize("form", ["plain", "utf-16-le-bom"])
def test_no_secret_key_is_overwritten(name, form):
    Path("other").write_bytes(EDITED[form](Path(name).read_text()))
    Path("link").symlink_to("other")
    assert "never overwrites a secret key" in fails(*ENCRYPT, "-o", "link", "data")


def test_no_link_key_is_overwritten():
    with Store("fleet.db", create=True) as store:
        store.enrol([7])
    succeeds("gateway", "export", "fleet.db", "7", "-o", "device.h")
    assert mode("fleet.db") == mode("device.h") == 0o600
    assert "already exists" in fails("gateway", "export", "fleet.db", "7", "-o", "old")
    for name in ("fleet.db", "device.h"):
        assert "never overwrites a secret key" in fails(*ENCRYPT, "-o", name, "data")


@pytest.mark.parametrize(
    ("words", "output"),
    [
        ("forge data -o", "link"),
        ("lab leak --elf data f --export", "link.npz"),
        ("lab leak --elf data f --plot", "link.png"),
    ],
    ids=["forge", "export", "plot"],
)
def test_the_tools_refuse_their_input_as_output(words, output):
    Path("data").write_text("y = a + b\n")
    Path(output).symlink_to("data")
    assert "is also the input" in fails(*words.split(), output)


def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode():
    Path("old").chmod(0o604)
    for name in ("new", "old"):
        succeeds(*DECRYPT, "-o", name, "data.age", umask=0o027)
        assert Path(name).read_bytes() == DATA
    assert (mode("new"), mode("old")) == (0o640, 0o604)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write any file")
def test_a_read_only_file_is_not_replaced():
    Path("old").chmod(0o444)
    assert "permission denied" in fails(*ENCRYPT, "-o", "old", "data")


@pytest.mark.parametrize("target", ["old", "absent", "n" * 255], ids=lambda name: name[:6])
def test_a_symbolic_link_is_followed(target):
    Path("links").mkdir()
    Path("links/out").symlink_to(f"../{target}")
    succeeds(*DECRYPT, "-o", "links/out", "data.age")
    assert Path("links/out").is_symlink()
    assert Path(target).read_bytes() == DATA


def test_unfinished_output_is_private_and_under_another_name():
    with started(*DECRYPT, "-o", "old", umask=0) as process:
        process.stdin.write(Path("data.age").read_bytes())
        [temporary] = wait_for(temporary_files)
        assert mode(temporary) == 0o600
        assert Path("old").read_text() == "older output"
        assert process.communicate() == (b"", b"")
    assert Path("old").read_bytes() == DATA
    assert not temporary_files()


def test_a_fifo_is_written_directly():
    os.mkfifo("fifo")
    with started(*DECRYPT, "-o", "fifo", "data.age") as process:
        assert Path("fifo").read_bytes() == DATA
        assert process.wait() == 0
    assert Path("fifo").is_fifo()


def test_dev_null_serves_as_input_and_output():
    succeeds(*ENCRYPT, "-o", os.devnull, os.devnull)
    assert Path(os.devnull).is_char_device()


def test_dev_stdout_appends_where_the_shell_would():
    with Path("old").open("ab") as sink:
        succeeds(*DECRYPT, "-o", "/dev/stdout", "data.age", stdout=sink)
    assert Path("old").read_bytes() == b"older output" + DATA


@each_writer
def test_a_full_disk_leaves_the_old_output(command):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    assert "cannot write old: file too large" in fails(*command, "-o", "old", preexec_fn=limit)


def test_a_full_spool_is_named():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "TMPDIR" in fails(*SIGN, "-o", "old", "-", data=DATA, preexec_fn=limit)


PRINTERS = [[*ENCRYPT, "data"], [*DECRYPT, "data.age"], ["pubkey", "key"], ["info"]]


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="needs /dev/full")
@pytest.mark.parametrize("command", [*PRINTERS, ["--help"]], ids=lambda words: words[0])
def test_a_full_device_gives_one_line(command):
    with Path("/dev/full").open("wb") as full:
        assert "no space left on device" in fails(*command, stdout=full)


@pytest.mark.parametrize("command", PRINTERS, ids=lambda words: words[0])
def test_a_closed_pipe_gives_one_line(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert "the reader closed the pipe" in fails(*command, stdout=pipe)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "old", "missing"], "cannot read missing: no such file"),
        (["-o", "old", "."], "cannot read .: it is a directory"),
        (["-o", "old", "-R", "missing", "data"], "cannot read missing: no such file"),
        (["-o", ".", "data"], "cannot write .: it is a directory"),
        (["-o", "missing/out", "data"], "cannot write missing/out: no such file"),
        (["-o", "missing/", "data"], "cannot write missing/: no such file"),
        (["-o", "missing/../key", "data"], "cannot write missing/../key: no such file"),
        (["-o", "old/", "data"], "cannot write old/: not a directory"),
        (["-o", "", "data"], "cannot write '': no such file"),
        (["[red]a\x1b[2J\n\u202e\udcff"], r"cannot read [red]a\x1b[2J\n\u202e\udcff: no such"),
    ],
)
def test_a_bad_path_is_named(arguments, message):
    assert message in fails(*ENCRYPT, *arguments)


@pytest.mark.parametrize(("number", "name"), [(0, "standard input"), (1, "standard output")])
def test_a_closed_standard_stream_is_named(number, name):
    assert name in fails(*ENCRYPT, preexec_fn=lambda: os.close(number))
