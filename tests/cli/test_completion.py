"""Shell completion, as Click answers it and as real shells show it."""

import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from pinch.cli.app import COMMANDS, group
from tests.cli.support import fails, succeeds, wait_for
from tests.harness.builds import tool

# What is typed before the tab key, and what the shell adds. conftest.py makes the files.
KEYS = {
    "enc": "rypt",
    "lab cy": "cles",
    "sign --ou": "tput",
    "verify -p pub": "lic.pem",
    "decrypt data.": "age",
    "gateway list ol": "d",
    "cipher fantomas-ct": "r",
    "bundle --target port": "able",
    "lab timing --target cortex-m0p": "lus",
    "lab cycles secretbox-s": "eal",
}
START = {
    "bash": ("--norc", 'eval "$(pinch completion bash)"'),
    "zsh": ("-f", 'autoload compinit; compinit -D -u; eval "$(pinch completion zsh)"'),
    "fish": ("--no-config", "pinch completion fish | source"),
}


@pytest.fixture(autouse=True)
def _shell_environment(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(Path.cwd()))


def offered(line):
    words = {"COMP_WORDS": f"pinch {line}", "COMP_CWORD": str(len(line.split(" ")))}
    return succeeds(env=os.environ | words | {"_PINCH_COMPLETE": "bash_complete"}).decode().split()


def test_every_command_is_offered():
    assert offered("") == [f"plain,{name}" for name in COMMANDS]


def test_words_files_and_choices_are_told_apart():
    assert offered("cipher robin") == ["plain,robin-ctr", "plain,robin-cbc"]
    assert offered("gateway list a") == ["file,a"]
    assert offered("forge --target x") == []


def test_a_bundles_primitives_are_offered():
    assert offered("bundle aes ed2") == ["plain,ed25519"]


def test_a_real_run_takes_paths_as_text():
    command = group.get_command(click.Context(group), "sign")
    assert {parameter.type for parameter in command.params} == {click.STRING}


def test_another_shell_is_refused():
    assert "'bash', 'zsh', 'fish'" in fails("completion", "csh", status=2)


def test_a_missing_choice_lists_the_choices_on_one_line():
    assert "Choose from: bash, zsh, fish (see" in fails("completion", status=2)


@pytest.mark.parametrize(
    ("shell", "lines"),
    [("bash", ["verify -p pub"]), *(pytest.param(s, KEYS, marks=pytest.mark.long) for s in START)],
)
def test_the_tab_key(shell, lines, terminal):
    """Ctrl-A and Ctrl-E then make each completed line the arguments of echo."""
    option, start = START[shell]
    command = (tool("setsid"), "--ctty", tool(shell), option, "-i")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.device)

    def enter(keys, name):
        terminal.type(f"{keys} >{name}\r".encode())
        wait_for(lambda: terminal.seen() and Path(name).exists() and Path(name).read_text())
        return Path(name).read_text().strip()

    with subprocess.Popen(command, **streams) as process:
        try:
            enter(f"{start}; echo ready", "started")
            for n, line in enumerate(lines):
                assert enter(f"pinch {line}\t\x01echo \x05", f"{n}") == f"pinch {line}{KEYS[line]}"
        finally:
            process.kill()
