"""Curve25519 on x86-64, beside libsodium."""

from collections.abc import Iterator
from pathlib import Path

from bench import cycles, markdown, verdicts
from pinch import cpu

BATCH = 64

# A task's title, libsodium's task, and its goals with IFMA and with MULX.
TASKS = {
    "x25519": ("X25519", "x25519", 2.35, 1.6),
    "x25519-batch": ("X25519, in a batch", "x25519-batch", 9, None),
    "x25519-public-key": ("X25519 public key", "x25519-public-key", None, None),
    "ed25519-sign": ("Ed25519 sign", "ed25519-sign", 2.9, 2.1),
    "ed25519-verify": ("Ed25519 verify", "ed25519-verify", 2.4, 1.4),
    "ed25519-batch": ("Ed25519 verify, in a batch", "ed25519-verify", 10, None),
    "ed25519-bad-batch": ("Ed25519 verify, in a batch that fails", "ed25519-verify", None, None),
}


def rows(results: cycles.Results, has_ifma: bool) -> Iterator[list[str]]:
    def each(task: str, who: str) -> float:
        return results.cycles[task, 0, who] / (BATCH if task.endswith("batch") else 1)

    for task, (title, their_task, *goals) in TASKS.items():
        theirs = each(their_task, "libsodium")
        row = [title, f"{theirs:,.0f}", f"{each(task, 'pinch portable'):,.0f}"]
        for who, goal in (("pinch avx2", goals[1]), ("pinch", goals[0])):
            if who == "pinch" and not has_ifma:
                row += ["not run", "", f"{goal:g}x" if goal else ""]
            else:
                ours = each(task, who)
                row += [f"{ours:,.0f}", *verdicts.faster_by(theirs / ours, goal)]
        yield row


def table(program: Path) -> str:
    parts = cycles.measure_in_turns(program, [[task] for task in TASKS], cycles.RUNS)
    results = cycles.Results({}, {key: n for part in parts for key, n in part.cycles.items()})
    headings = ["Task", "libsodium", "Portable"]
    headings += (word for name in ("MULX", "IFMA") for word in (name, "Faster by", "Goal"))
    return markdown.table(headings, rows(results, cpu.backends()["x25519"] == "ifma"))
