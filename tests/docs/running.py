"""Runs a page's blocks in a folder: the shell's in one shell, then Python's, then C's."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.docs import commands, samples
from tests.docs.pages import PYTHON, SHELL, C
from tests.harness.builds import ROOT, built, tool

# These change the machine, reach the network, or start the tests again.
NEVER_RUN = {"apt", "apt-get", "curl", "git", "make", "pip", "pipx", "pytest", "sudo", "wget"}
INSTALLED_BY_MAKE = re.compile(r".*gcc|clang|cmake|qemu-.*|age|openssl")
LINE = re.compile(rf".*{commands.HERE_DOCUMENT.pattern}|.*\n")
TIME_LIMIT_S = 1800

# Reads blocks from standard input, and runs them in one namespace.
PYTHON_SESSION = """
import doctest, json, sys
names = {"__name__": "__main__"}
for page, line, text in json.load(sys.stdin):
    if text.startswith(">>>"):
        test = doctest.DocTestParser().get_doctest(text, names, page, page, line)
        if doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed:
            sys.exit(1)
        names = test.globs
    else:
        exec(compile("\\n" * line + text, page, "exec"), names)
"""


def execute(what, command, folder, text=""):
    """Gives all that the command printed. Whatever it leaves running is ended."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "PINCH": str(ROOT), "COLUMNS": "120"}
    log = folder / ".output"
    with log.open("w") as sink:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=sink,
            stderr=sink,
            start_new_session=True,
        )
        try:
            process.communicate(text.encode(), timeout=TIME_LIMIT_S)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    output = log.read_text(errors="replace")
    assert process.returncode == 0, f"{what} ends with {process.returncode}:\n{output[-4000:]}"
    return output


def check_programs(block):
    for words in commands.split(block.script):
        name = words[2] if words[1:2] == ["-m"] and words[2:] else Path(words[0]).name
        assert name not in NEVER_RUN, f"{block}: `{name}` is never run here, so mark the block"
        if INSTALLED_BY_MAKE.fullmatch(words[0]) and not shutil.which(words[0]):
            pytest.skip(f"{name} is not installed")


def strict(line):
    """The shell itself lets a command fail before `&&`, and knows no expected status."""
    command, _, comment = line[0].rstrip("\n").partition(" # ")
    if "<<" in command:
        return line[0]
    if status := re.search(r"\bexits with (\d+)$", comment):
        return f'got=0; {command} || got=$?; test "$got" = {status[1]}\n'
    return f"{command} || exit\n" if re.search(r" && .*[^\s&|;{(]\s*$", command) else line[0]


def run_shell(blocks, folder):
    script = ""
    for block in blocks:
        check_programs(block)
        script += f"echo '=== {block}'\n"
        script += LINE.sub(strict, block.script)
    output = execute("the shell", [tool("bash"), "-eo", "pipefail", "-c", script], folder)
    for block, printed in zip(blocks, re.split(r"=== \S+:\d+\n", output)[1:], strict=True):
        for line in block.shown_output:
            pattern = ".*".join(map(re.escape, line.strip().split("...")))
            assert re.search(pattern, printed), f"{block} does not print {line!r}:\n{printed}"


def run_python(blocks, folder):
    sources = json.dumps([(block.page.name, block.line, block.text) for block in blocks])
    execute("Python", [sys.executable, "-c", PYTHON_SESSION], folder, sources)


def run_c(block, folder):
    """Compiles the block, and if it has a `main` links and runs it."""
    source = folder / f"line{block.line}.{block.language}"
    source.write_text(block.text)
    compiler = [tool("gcc"), "-std=c99"] if block.language == "c" else [tool("g++")]
    compiler += ["-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", f"-I{ROOT}/rtl/driver", source]
    if re.search(r"\bmain\(", block.text):
        execute(block, [*compiler, built("gcc") / "libpinch.a", "-o", source.stem], folder)
        execute(block, [folder / source.stem], folder)
    else:
        execute(block, [*compiler, "-c"], folder)


def run(blocks, folder):
    for block in blocks:
        if block.mark == "file":
            (folder / block.detail).write_text(block.text)
    shell, python, c = ([b for b in blocks if b.language in kind] for kind in (SHELL, PYTHON, C))
    samples.provide(folder, "\n".join(block.text for block in shell + python))
    if shell:
        run_shell(shell, folder)
    if python:
        run_python(python, folder)
    for block in c:
        if block.mark != "file":
            run_c(block, folder)
