"""The faults of a page that show without running anything. Each check yields its findings."""

import ast
import doctest
import json
import re
import shlex
import subprocess
from functools import cache
from urllib.parse import unquote, urlsplit

from tests.docs import commands
from tests.docs.pages import FOLDERS, MARK, PYTHON, SHELL, C, Page
from tests.harness.builds import ROOT

SOURCES = (".c", ".h", ".inc", ".S", ".sv", ".cpp", ".py", ".txt", ".cmake", ".in", ".sh", ".yml")


def link_faults(page):
    for link in page.links:
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = (page.path.parent / unquote(parts.path)).resolve() if parts.path else page.path
        if not target.exists():
            yield f"{link} leads nowhere"
        elif parts.fragment and unquote(parts.fragment) not in anchors_of(target):
            yield f"{link} names no heading"


@cache
def anchors_of(path):
    return Page(path).anchors


def syntax_faults(block):
    try:
        if block.language in SHELL:
            shell = subprocess.run(
                ["bash", "-n"], input=block.script, capture_output=True, text=True, check=False
            )
            yield from shell.stderr.splitlines()
            yield from filter(None, map(commands.fault, commands.split(block.script)))
        elif block.language in PYTHON:
            examples = doctest.DocTestParser().get_examples(block.text)
            ast.parse("".join(example.source for example in examples) or block.text)
        elif block.language == "json":
            json.loads(block.text)
    except (SyntaxError, ValueError) as error:
        yield str(error)


def mark_faults(block):
    if block.mark == "by":
        test = ROOT / block.detail
        if not test.is_file() or block.page.name not in test.read_text():
            yield f"{block.detail} is no test that reads this page"
    elif block.mark == "file":
        others = (b for b in Page(block.page).blocks if b.language in SHELL + PYTHON)
        if not any(block.detail in b.text and b.mark != "not run" for b in others):
            yield f"no block that runs uses {block.detail}"
    elif block.mark != "not run" and block.language not in (*SHELL, *PYTHON, *C, "json", "text"):
        yield f"nothing runs the language {block.language!r}: name another, or mark the block"


def block_faults(page):
    for comment, before_a_block in page.marks:
        if not MARK.fullmatch(comment) or not before_a_block:
            yield f"{comment} is no mark, or stands before no block"
    for block in page.blocks:
        for fault in (*mark_faults(block), *syntax_faults(block)):
            yield f"line {block.line}: {fault}"


@cache
def names_in_the_sources():
    folders = (folder for folder in FOLDERS if folder != "docs")
    paths = [p for folder in folders for p in (ROOT / folder).rglob("*") if p.suffix in SOURCES]
    paths = [path for path in paths if not path.is_relative_to(ROOT / "tests/docs")]
    paths += [ROOT / "Makefile", ROOT / "CMakeLists.txt"]
    text = "\n".join(path.read_text(errors="replace") for path in paths if path.is_file())
    return set(re.findall(r"(?:pinch|PINCH)_\w+", text))


def is_a_name(name):
    """Also the start of names, and a name that a macro pastes together from a prefix."""
    known = names_in_the_sources()
    pasted = (prefix for prefix in known if prefix.endswith("_") and prefix.count("_") > 1)
    return any(k.startswith(name) for k in known) or any(map(name.startswith, pasted))


def span_faults(page):
    """Commands, paths and C names in the running text."""
    for span in page.spans:
        if re.match(r"(\.venv/bin/)?(pinch|make|pip|python3?|pytest) ", span):
            if fault := commands.fault(shlex.split(span), whole=False):
                yield f"`{span}`: {fault}"
        elif re.fullmatch(r"[\w./*-]+", span) and span.partition("/")[0] in FOLDERS:
            pattern = span.rstrip("/")
            places = (ROOT, page.path.parent, ROOT / "tests", ROOT / "python/pinch")
            if "/" in pattern and not any(any(place.glob(pattern)) for place in places):
                yield f"there is no {span}"
        elif (name := re.fullmatch(r"(?:-D)?((?:pinch|PINCH)_\w+)(\(\)|=.*)?", span)) and (
            not is_a_name(name[1])
        ):
            yield f"the sources have no {name[1]}"
