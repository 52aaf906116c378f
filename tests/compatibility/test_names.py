"""What was public in a release stays as it was."""

from types import ModuleType

import click
import pytest

from tests.compatibility import names
from tests.compatibility.names import c, command, python


@pytest.mark.parametrize("kind", names.FINDERS)
def test_the_public_names_are_those_of_the_list(kind):
    path = names.path_of(kind)
    changes = names.compare(names.read(path), names.FINDERS[kind]())
    if changes.broken:
        pytest.fail(names.explain(path, changes.broken), pytrace=False)
    if changes.added:
        advice = f"If these are meant to stay public, run `{names.REWRITE}`:"
        pytest.fail("\n  ".join([advice, *changes.added]), pytrace=False)


HEADER = """
#define PINCH_ERR_ODD 3
#define PINCH_A_LEN PINCH_ERR_ODD
typedef struct { int secret; } pinch_a_key;
typedef struct { char *out; unsigned len; } pinch_a_job;
extern const int pinch_one, pinch_two;
int pinch_a_seal(const pinch_a_key *key, char tag[PINCH_A_LEN], unsigned len);
"""

MODULE = """
TAG_LEN = 16
def seal(msg, key, *, ad=b""): pass
class Failure(ValueError): pass
class Box:
    def __init__(self, key): self.count = 0
    def open(self, box, out=None): pass
"""

COMMAND = """
@click.command()
@click.argument("path")
@click.option("-o", "--output", default="-")
@click.option("--suite", type=click.Choice(["aes", "led"]))
def seal(**_): pass
"""


def header_facts(text, folder):
    (folder / "a.h").write_text(text)
    return c.header_facts([folder])


def module_facts(text, _):
    module = ModuleType("a")
    exec(text, vars(module))
    module.__all__ = [name for name in vars(module) if name[0] != "_"]
    return dict(python.module_facts(module))


def command_facts(text, _):
    scope = {"click": click}
    exec(text, scope)
    return dict(command.command_facts("seal", scope["seal"]))


def changed(text, old, new, folder):
    facts = {HEADER: header_facts, MODULE: module_facts, COMMAND: command_facts}[text]
    assert old in text
    return names.compare(facts(text, folder), facts(text.replace(old, new), folder))


def short(value):
    return {HEADER: "c", MODULE: "python", COMMAND: "command"}.get(str(value))


@pytest.mark.parametrize(
    ("text", "old", "new", "report"),
    [
        (HEADER, "ODD 3", "ODD 4", "PINCH_A_LEN was `macro = 3`, and is now `macro = 4`"),
        (HEADER, "pinch_a_seal", "pinch_a_lock", "pinch_a_seal was `int (const pinch_a_key*,"),
        (HEADER, "unsigned len)", "long len)", "is now `int (const pinch_a_key*, char[3], long)`"),
        (HEADER, "char *out; unsigned len;", "unsigned len; char *out;", "pinch_a_job was"),
        (HEADER, ", pinch_two", "", "pinch_two was `extern const int`, and is gone"),
        (MODULE, "= 16", "= 8", "a.TAG_LEN was `16`, and is now `8`"),
        (MODULE, "msg, key", "key, msg", "is now `function (key, msg)`"),
        (MODULE, "*, ", "*, nonce, ", "is now `function (msg, key, nonce=)`"),
        (MODULE, 'ad=b""', 'ad=b"a"', "a.seal(ad=) was"),
        (MODULE, "box, out", "box, ad=None, out", "is now `argument 3, default None`"),
        (MODULE, "ValueError", "Exception", "a.Failure derives from ValueError was"),
        (MODULE, "self.count", "self._count", "a.Box.count was"),
        (COMMAND, '"-o", ', "", "seal -o was `goes with --output`, and is gone"),
        (COMMAND, 'default="-"', "is_flag=True", "is now `flag`"),
        (COMMAND, ', "led"', "", "seal --suite=led was"),
        (COMMAND, "def ", '@click.option("-k", required=True)\ndef ', "needs #1 -k"),
    ],
    ids=short,
)
def test_a_planted_break_is_named(text, old, new, report, tmp_path):
    assert report in "\n".join(changed(text, old, new, tmp_path).broken)


@pytest.mark.parametrize(
    ("text", "old", "new", "added"),
    [
        (HEADER, "unsigned len)", "unsigned\n count)", []),
        (HEADER, "int secret", "long other", []),
        (HEADER, "extern", "void pinch_b(void);\nextern", ["a.h pinch_b"]),
        (MODULE, "*, ", "*, out=None, ", ["a.seal(out=)"]),
        (COMMAND, '"led"', '"led", "ascon"', ["seal --suite=ascon"]),
    ],
    ids=short,
)
def test_a_compatible_change_breaks_nothing(text, old, new, added, tmp_path):
    assert changed(text, old, new, tmp_path) == names.Changes([], added)


def test_rewriting_adds_and_never_drops_or_changes(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("b: 2\n")
    assert names.rewrite(path, {"a": "x: 1", "b": "2"}) == ["a"]
    for found in ({"a": "x: 1", "c": "3"}, {"a": "x: 1", "b": "3"}):
        with pytest.raises(SystemExit, match="b was `2`"):
            names.rewrite(path, found)
    assert names.read(path) == {"a": "x: 1", "b": "2"}
