"""Checks a shell command against the real program's options, without running it."""

import argparse
import contextlib
import io
import re
import runpy
import shlex
import sys
from pathlib import Path
from unittest import mock

import click

from pinch.cli import app
from tests.harness.builds import ROOT

HERE_DOCUMENT = re.compile(r"<<-?\s*['\"]?(\w+)['\"]?(.*\n)(?:.*\n)*?\s*\1\n")
SUBSTITUTION = re.compile(r"\$\(([^()]*)\)")
PREFIX = re.compile(r"\w+=.*|if|then|else|do|while|!|\{|time|env|exec")


def split(script):
    """The simple commands of a script, each as its words."""
    script = HERE_DOCUMENT.sub(r"\2", script.replace("\\\n", " "))
    lines = SUBSTITUTION.findall(script) + SUBSTITUTION.sub("1", script).splitlines()
    commands = []
    for line in lines:
        lexer = shlex.shlex(re.sub(r"\s\d>", " >", line), posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words = iter(lexer)
        commands.append([])
        for word in words:
            if re.fullmatch(r"[<>]+&?", word):
                next(words, None)
            elif re.fullmatch(r"[;&|()]+", word):
                commands.append([])
            elif commands[-1] or not PREFIX.fullmatch(word):
                commands[-1].append(word)
    return [words[3:] if words[:2] == ["nice", "-n"] else words for words in commands if words]


def pinch_fault(arguments, *, whole):
    """Unless `whole`, the command is named in a sentence, and may lack arguments and values."""
    command, context, rest = app.group, click.Context(app.group), list(arguments)
    while isinstance(command, click.Group) and rest and re.match("[a-z]", rest[0]):
        name = rest.pop(0)
        command = command.get_command(context, name)
        if command is None:
            return f"there is no command {name}"
    known = {"--help", *(name for p in command.params for name in p.opts + p.secondary_opts)}
    for word in rest:
        option = re.match(r"\[?(--?[A-Za-z][\w-]*)", word)
        if option and option[1] not in known:
            return f"there is no option {option[1]}"
    if whole and not isinstance(command, click.Group) and "--help" not in rest:
        try:
            command.make_context(command.name, rest, parent=context)
        except click.UsageError as error:
            return error.format_message()
    return None


def bench_fault(pages):
    from bench.__main__ import PAGES

    return next((f"the benchmark has no page {p}" for p in pages if p not in PAGES), None)


def make_fault(arguments):
    makefile = (ROOT / "Makefile").read_text()
    for word in arguments:
        name, assigns, value = word.strip("[]").partition("=")
        pattern = rf"\$\((value )?{name}\)" if assigns else rf"^{re.escape(name)}:"
        if not name.startswith("-") and not re.search(pattern, makefile, re.MULTILINE):
            return f"the Makefile has no {name}"
        if name == "PAGES" and (fault := bench_fault(value.split())):
            return fault
    return None


def pip_fault(arguments):
    project = (ROOT / "pyproject.toml").read_text()
    for word in arguments:
        if re.fullmatch(r"pinch-crypto(\[.*\])?([=<>~].*)?", word) and arguments[0] == "install":
            return "the package is in no registry: install a clone or a built file"
        for extra in re.findall(r"\w+", "".join(re.findall(r"\[(.*?)\]", word))):
            if not re.search(rf"^{extra} = \[", project, re.MULTILINE):
                return f"there is no extra {extra}"
    return None


def cmake_fault(arguments):
    files = [ROOT / "CMakeLists.txt", *ROOT.glob("cmake/*.*")]
    known = set(re.findall(r"\w+", "".join(path.read_text() for path in files)))
    options = re.findall(r"(?:^| )-D(PINCH_\w+)=", " ".join(arguments))
    return next((f"CMake has no option {o}" for o in options if o not in known), None)


def pytest_fault(arguments):
    paths = (word.partition("::")[0] for word in arguments if word.startswith("tests/"))
    return next((f"there is no {path}" for path in paths if not (ROOT / path).exists()), None)


class _ParsedError(Exception):
    """Ends a script once it has accepted its arguments."""


def argparse_fault(script, arguments):
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, *_):
        parse(parser, arguments)
        raise _ParsedError

    with (
        mock.patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop),
        mock.patch.object(sys, "path", [str(ROOT / "tools"), *sys.path]),
        contextlib.redirect_stderr(io.StringIO()) as complaint,
    ):
        try:
            runpy.run_path(str(script), run_name="__main__")
        except _ParsedError:
            return None
        except SystemExit:
            return complaint.getvalue().splitlines()[-1]
    return f"{script.name} never parsed its arguments"


def python_fault(arguments, *, whole):
    match arguments:
        case ["-m", "pip" | "pytest" | "pinch", *_]:
            return fault(arguments[1:], whole=whole)
        case ["-m", "bench", *pages]:
            return bench_fault(page for page in pages if page.islower())
        case ["-m", module, *rest] if (ROOT / module.partition(".")[0]).is_dir():
            stem = ROOT / module.replace(".", "/")
            script = stem / "__main__.py" if stem.is_dir() else stem.with_suffix(".py")
        case [path, *rest] if "/" in path and (ROOT / path.partition("/")[0]).is_dir():
            script = ROOT / path
        case _:
            return None
    if not script.exists():
        return f"there is no {script.relative_to(ROOT)}"
    if whole and ".parse_args(" in script.read_text():
        return argparse_fault(script, rest)
    return None


def fault(words, *, whole=True):
    """What is wrong with a command, or None. Others' programs pass, as far as they are not ours
    to know."""
    arguments = words[1:]
    match Path(words[0]).name:
        case "pinch":
            return pinch_fault(arguments, whole=whole)
        case "python" | "python3":
            return python_fault(arguments, whole=whole)
        case "make":
            return make_fault(arguments)
        case "pip":
            return pip_fault(arguments)
        case "cmake":
            return cmake_fault(arguments)
        case "pytest":
            return pytest_fault(arguments)
    return None
