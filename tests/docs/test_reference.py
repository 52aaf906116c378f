"""The C reference declares what the headers do. test_generated.py checks that it is up to date."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.docs.pages import PAGES
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.objects import sources_under

TEXT = "".join(page.path.read_text() for page in PAGES if page.name.startswith("docs/c-"))
CALL = re.compile(r"\b(pinch_\w+)\s*\((?!\*)")
PROTOTYPE = re.compile(r"^(?!typedef)\w[^;{\n]*\([^;]*\);", re.MULTILINE)


def prototypes(text):
    return PROTOTYPE.findall("".join(re.findall(r"^```c\n(.*?)^```", text, re.M | re.S)))


def calls_described(text):
    """A section of calls that several prefixes share shows them under the first."""
    names = set()
    for section in text.split("\n## "):
        shown = CALL.findall("\n".join(prototypes(section)))
        prefixes = re.findall(r"`(\w+)`", "".join(re.findall(r"^Shown for .*", section, re.M)))
        names |= {name.replace(prefixes[0], other) for name in shown for other in prefixes}
        names |= set(shown)
    return names


def compiler_on(folder, text, *flags):
    source = folder / "all.c"
    source.write_text("".join(f'#include "{h}"\n' for h in sources_under("include", ".h")) + text)
    return run_checked(tool("gcc"), f"-I{ROOT / 'include'}", "-Werror", *flags, source)


def test_every_call_that_the_compiler_sees_is_described(tmp_path):
    declared = set(CALL.findall(compiler_on(tmp_path, "", "-E", "-P")))
    assert calls_described(TEXT) == declared
    planted = TEXT.replace(" `pinch_led128_`,", "")
    assert "pinch_led128_ctr_xor" in declared - calls_described(planted)


def test_the_prototypes_agree_with_the_headers(tmp_path):
    code = "\n".join(prototypes(TEXT))
    compiler_on(tmp_path, code, "-fsyntax-only")
    with pytest.raises(AssertionError, match="conflicting types"):
        compiler_on(tmp_path, code.replace("size_t len", "int len"), "-fsyntax-only")


def generate_with(folder, header, addition):
    shutil.copytree(ROOT / "include", folder / "include")
    with (folder / "include/pinch" / header).open("a") as file:
        file.write(addition)
    command = [sys.executable, ROOT / "tools/c_reference.py", "tasks", "--include", "include"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("header", "addition", "fault"),
    [
        ("box.h", "\nvoid pinch_new(void);\n", "describes void pinch_new(void)"),
        ("box.h", "/** Too far above. */\n\nvoid pinch_new(void);\n", "describes"),
        ("box.h", "/* A note. */\nvoid pinch_new(void);\n", "describes"),
        ("hazmat/bike_calls.inc", "\nvoid PINCH_BIKE(new)(void);\n", "describes"),
        ("box.h", "/** A body. */\nstatic int f(void) { return 1; }\n", "is no comment"),
        ("new.h", "/** New. */\nvoid pinch_new(void);\n", "starts with a comment"),
    ],
)
def test_an_undocumented_call_is_refused(tmp_path, header, addition, fault):
    done = generate_with(tmp_path, header, addition)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.match(rf"pinch/{header}:\d+: .*{re.escape(fault)}", done.stderr)


def test_a_comment_stays_text(tmp_path):
    done = generate_with(tmp_path, "box.h", "\n/** a*b*c <i> [8] `x*y` */\nvoid pinch_new(void);\n")
    assert (
        "#### `pinch_new`\n\na\\*b\\*c \\<i> \\[8\\] `x*y`\n\n```c\nvoid pinch_new(void);"
        in done.stdout
    )
