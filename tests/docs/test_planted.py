"""The checks of the pages catch planted faults."""

import pytest

from tests.docs import reading, running
from tests.docs.pages import Page


def fenced(language, text, mark=""):
    return (f"<!-- test: {mark} -->\n" if mark else "") + f"```{language}\n{text}\n```\n"


def page_of(folder, text):
    (folder / "planted.md").write_text(text)
    return Page(folder / "planted.md")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (fenced("sh", "pinch pubkey missing.txt\ntrue"), "ends with 1"),
        (fenced("sh", "false && true  # and so on\ntrue"), "ends with 1"),
        (fenced("sh", "false | cat"), "ends with 1"),
        (fenced("sh", "true  # exits with 1"), "ends with 1"),
        (fenced("sh", "(exit 2)  # exits with 1"), "ends with 1"),
        (fenced("sh", "true && make --version"), "never run"),
        (fenced("sh", "python3 -m pip --version"), "never run"),
        (fenced("console", "$ echo 1\n1") + fenced("console", "$ echo 2\n1"), "does not print"),
        (fenced("python", "x = 1") + fenced("python", "assert x == 2"), "AssertionError"),
        (fenced("pycon", ">>> x = 1") + fenced("pycon", ">>> x\n2"), "Expected"),
        (fenced("c", "#include <pinch.h>\nvoid f(void) { pinch_wipe(0); }"), "too few"),
        (fenced("c", "int main(void) { return 3; }"), "ends with 3"),
    ],
)
def test_a_block_that_fails_is_caught(tmp_path, text, fault):
    with pytest.raises(AssertionError, match=fault):
        running.run(page_of(tmp_path, text).blocks, tmp_path)


def test_blocks_share_their_shell_and_their_files(tmp_path):
    text = fenced("text", "first", "file a.txt") + fenced("sh", "w=second\nfalse  # exits with 1")
    text += fenced("console", "$ echo $w | cat a.txt - | tee b.txt\nsec...d")
    running.run(page_of(tmp_path, text).blocks, tmp_path)
    assert (tmp_path / "b.txt").read_text() == "first\nsecond\n"


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("pinch encipher", "no command encipher"),
        ("nice -n 5 pinch lab decoders --trails 5", "no option --trails"),
        ("pinch lab cycles --target avr x25519 --profiles", "no option --profiles"),
        ("pinch lab cycles --target avr x25519 --level O9", "O9"),
        ("pinch sign -k key.pem > log", "Missing"),
        ('echo "$(pinch pubkey --raw key.txt)"', "no option --raw"),
        ("make build && make tests", "no tests"),
        ("make run FILES=a", "no FILES"),
        ("make bench PAGES=salt", "no page salt"),
        ("pip install 'pinch-crypto[lab]'", "no registry"),
        ("python3 -m pip install '.[labs]'", "no extra labs"),
        ("cmake -B build -DPINCH_BUILD_ALL=ON", "no option PINCH_BUILD_ALL"),
        (".venv/bin/pytest tests/test_nothing.py", "no tests/test_nothing.py"),
        ("python tools/lint.py --only spelling", "invalid choice"),
        ("python -m bench.nothing", "no bench/nothing.py"),
        ("if true", "syntax error"),
    ],
)
def test_a_wrong_command_is_caught_without_running(tmp_path, command, fault):
    page = page_of(tmp_path, fenced("sh", command, "not run, planted"))
    assert fault in "".join(reading.block_faults(page))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a](gone.md)", "leads nowhere"),
        ("![a](gone.png)", "leads nowhere"),
        ("# The `lab`\n[a](#the-lab) [b](planted.md#the-labs)", "#the-labs names no heading"),
        ("| a |\n|---|\n| [b](#c) |", "names no heading"),
        ("Run `pinch info --yaml`.", "no option --yaml"),
        ("See `src/core/gone.h`.", "no src/core/gone.h"),
        ("Call `pinch_secretbox_close()`.", "no pinch_secretbox_close"),
        (fenced("", "pinch info"), "nothing runs"),
        (fenced("cmake", "project(a)"), "nothing runs"),
        (fenced("json", "{'v': 1}"), "double quotes"),
        (fenced("python", "print(", "not run, planted"), "never closed"),
        (fenced("sh", "true", "not run"), "is no mark"),
        ("<!-- test: long -->\nText.\n\n" + fenced("sh", "true"), "before no block"),
        (fenced("sh", "true", "by tests/test_suite.py"), "no test that reads this page"),
        (fenced("c", "int x;", "file unused.c"), "uses unused.c"),
    ],
)
def test_a_wrong_link_name_or_mark_is_caught(tmp_path, text, fault):
    page = page_of(tmp_path, text)
    checks = (reading.link_faults, reading.span_faults, reading.block_faults)
    (found,) = (finding for check in checks for finding in check(page))
    assert fault in found
