"""Measures NaCl, the hashes and the command, and fills in docs/performance.md."""

import platform
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from bench import cycles, markdown, verdicts
from bench.nacl import calls, files

AGE_GOAL = 1.5


@dataclass(frozen=True)
class Goal:
    title: str
    task: str
    length: int
    peer: str
    ratio: float
    ours: str = "pinch"


GOALS = (
    Goal("Salsa20, 16 KiB", "salsa20", 16384, "libsodium", 4),
    Goal("Poly1305, 16 KiB", "poly1305", 16384, "ipsec-mb", 1.25),
    Goal("secretbox, 16 KiB", "secretbox-seal", 16384, "libsodium", 4.5),
    Goal("secretbox, 1 KiB", "secretbox-seal", 1024, "libsodium", 3.5),
    Goal("secretbox, 64 B", "secretbox-seal", 64, "libsodium", 1.7),
    Goal("ChaCha20-Poly1305, 16 KiB", "chacha20-poly1305", 16384, "ipsec-mb", 1.3),
    Goal(
        "secretbox, 16 KiB, capped at AVX2", "secretbox-seal", 16384, "libsodium", 1.5, "pinch avx2"
    ),
)


def goal_rows(results: cycles.Results) -> Iterator[list[str]]:
    for goal in GOALS:
        ours, theirs = (
            results.cycles[goal.task, goal.length, who] for who in (goal.ours, goal.peer)
        )
        yield [goal.title, goal.peer, *verdicts.faster_by(theirs / ours, goal.ratio)]


def setting(results: cycles.Results) -> str:
    s = results.setting
    age = subprocess.check_output(["age", "--version"], text=True).strip()
    peers = ", ".join(f"{name} {s[name]}" for name in ("libsodium", "OpenSSL", "ipsec-mb"))
    return (
        f"{cycles.setting(results)}; Python {platform.python_version()}.\n"
        f"- Peers: {peers}, age {age}, PyNaCl {version('pynacl')}."
    )


def write(root: Path) -> str:
    """Returns the summary."""
    results, times = cycles.measure(root / "build/bench/pinch-bench"), files.measure()
    rows = list(goal_rows(results))
    for sink in files.SINKS:
        ours, theirs = times["encrypt", sink]
        title = f"`pinch encrypt`, {markdown.size(files.FILE_LEN)} to {sink}"
        rows.append([title, "age", *verdicts.faster_by(theirs / ours, AGE_GOAL)])
    headings = ["Case", "Peer", "pinch is faster by", "Goal"]
    file_rows = ([*case, *(f"{t:.3f}" for t in pair)] for case, pair in times.items())
    parts = {
        "setting": setting(results),
        "summary": markdown.table(headings, rows, text_columns=2),
        "symmetric": cycles.by_length(results, (64, 1024, 16384, 1 << 20)),
        "files": markdown.table(["Action", "To", "pinch, s", "age, s"], file_rows, text_columns=2),
        "calls": calls.measure(),
    }
    markdown.fill_all(root / "docs/performance.md", parts)
    return parts["summary"]
