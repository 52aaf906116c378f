"""Small libraries whose files clash when they are joined. Each must compute what it did apart."""

import pytest

from pinch.bundle import conditions, targets, tokens
from pinch.bundle.bundler import Bundler
from pinch.bundle.errors import BundleError
from pinch.bundle.sources import Tree
from tests.bundle.support import WARNINGS, written
from tests.harness.builds import ROOT, run_checked, tool
from tests.harness.objects import complaints

SHARED = ("LICENSE", "include/pinch/core.h", "src/core/target.h", "src/core/notes.inc")
OPENING = '#include "pinch/toy.h"\n#include "core/target.h"\n'
MAIN = """#include <stdio.h>
#include "pinch.h"
int main(void) { printf("%d %d", pinch_toy_a(), pinch_toy_b()); return 0; }
"""


def bundled(root, sources):
    files = {f"src/{name}": OPENING * name.endswith(".c") + text for name, text in sources.items()}
    files["include/pinch.h"] = '/* A toy. */\n#include "pinch/core.h"\n'
    files["include/pinch/toy.h"] = "int pinch_toy_a(void);\nint pinch_toy_b(void);\n"
    for name in (*SHARED, *files):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(files[name] + "\n" if name in files else (ROOT / name).read_text())
    return Bundler(Tree(root), targets.find("portable")).bundle(["toy"]).files


def toy(a, b, **others):
    """Each of `a` and `b` is what stands before a function, and what that returns."""
    return {
        "a.c": f"{a[0]}\nint pinch_toy_a(void) {{ return {a[1]}; }}",
        "b.c": f"{b[0]}\nint pinch_toy_b(void) {{ return {b[1]}; }}",
        **{name.replace("_", "."): text for name, text in others.items()},
    }


CASES = {
    "statics, types and constants of one name": toy(
        ("typedef char t; enum { N = 1 }; static t f(void) { return N; }", "f()"),
        ("typedef int t; enum { N = 2 }; static const t f[] = {N};", "f[0]"),
    ),
    "a macro with two meanings": toy(
        ("#define PINCH_N 1", "PINCH_N"), ("#define PINCH_N(x) (x + 1)", "PINCH_N(1)")
    ),
    "a static with the name of a member and of a parameter": toy(
        ("static int n(void) { return 1; }", "n()"),
        (
            "typedef struct { int (*n)(int); } s;\nstatic int g(int n) { return n; }\n"
            "static const s n = {.n = g};",
            "n.n(2)",
        ),
    ),
    "a header over another type in each file": toy(
        ('typedef char word;\n#include "w.h"', "size()"),
        ('typedef short word;\n#include "w.h"', "size()"),
        w_h="#define PINCH_LEN sizeof(word)\nPINCH_INLINE int size(void) { return PINCH_LEN; }",
    ),
    "one prototype for two static functions": toy(
        ('#include "p.h"\nint f(void) { return 1; }', "f()"),
        ('#include "p.h"\nint f(void) { return 2; }', "f()"),
        p_h="static int f(void);",
    ),
    "a dependency by a pasted name, through a shared type": toy(
        ('#include "s.h"\n#define PINCH_F(n) pinch_i_##n', "PINCH_F(one)().n"),
        ("", "2"),
        s_h="typedef struct { int n; } s;\ns pinch_i_one(void);",
        c_c='#include "s.h"\ns pinch_i_one(void) { return (s){1}; }',
    ),
    "a file that ends in a macro": toy(
        ("int pinch_i_one(void);", "pinch_i_one()"),
        ("", "2"),
        c_c="#define PINCH_F(f) int f(void); int f(void) { return 1; }\nPINCH_F(pinch_i_one)",
    ),
    "a macro that an option decides": toy(
        ("", "1"),
        (
            "#if PINCH_SMALL\n#define PINCH_F(n) small_##n\n#else\n#define PINCH_F(n) n\n#endif\n"
            "static const int small_t[] = {3}, t[] = {\n#if PINCH_LARGE\n4,\n#endif\n2};",
            "PINCH_F(t)[0] + 0 * small_t[0] * t[0]",
        ),
    ),
}


def printed(files, folder, *flags):
    source = written(files | {"main.c": MAIN})
    compiler = [tool("gcc"), *WARNINGS, *flags]
    run_checked(*compiler, source / "pinch.c", source / "main.c", "-o", folder / "toy")
    return run_checked(folder / "toy")


@pytest.mark.parametrize("name", CASES)
def test_each_file_keeps_its_meaning(name, tmp_path):
    files = bundled(tmp_path, CASES[name])
    assert printed(files, tmp_path) == "1 2"
    if "option" in name:
        assert printed(files, tmp_path, "-DPINCH_SIZE=small") == "1 3"
        assert printed(files, tmp_path, "-DPINCH_SIZE=large") == "1 4"


def test_plain_concatenation_fails(tmp_path):
    (tmp_path / "all.c").write_text("\n".join(next(iter(CASES.values())).values()))
    assert "conflicting types" in complaints("gcc", "-fsyntax-only", tmp_path / "all.c")


def test_only_a_function_that_another_file_calls_is_kept_from_inlining(tmp_path):
    source = bundled(tmp_path, toy(("", "1"), ("", "pinch_toy_a() + 1")))["pinch.c"]
    assert "PINCH_CALLED_FROM_AFAR\nint pinch_toy_a" in source
    assert "PINCH_CALLED_FROM_AFAR\nint pinch_toy_b" not in source


@pytest.mark.parametrize(
    ("sources", "cause"),
    [
        ({"a.c": '#include "gone.h"'}, "gone.h, which is missing"),
        ({"a.c": "#if 1"}, "a.c: an #if has no #endif"),
        ({"a.c": "#if 1 +\n#endif"}, "cannot read the condition 1 +"),
        ({"a.c": "#pragma once"}, "a.c: cannot bundle #pragma once"),
        ({"a.S": "nop"}, "a.S: cannot bundle code outside"),
    ],
)
def test_what_cannot_be_bundled_is_named(sources, cause, tmp_path):
    with pytest.raises(BundleError, match=cause):
        bundled(tmp_path, sources)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 == 7 && !(0x10U >> 5)", 1),
        ("0 && X", 0),
        ("X || 2 > 1", 1),
        ("1 && !X", "!X"),
        ("X ? 0 : 1", "!X"),
        ("0 || X < 3 - 1", "(X < 2)"),
    ],
)
def test_a_condition_is_settled_as_far_as_it_can_be(text, value):
    assert conditions.evaluate(tuple(tokens.significant(tokens.lex(text)))) == value
