"""The lists of public names, and how the code is held to them.

A list has a line `KEY: VALUE` for each fact that a program may rely on. The facts are cut so that a
compatible change, such as a new optional argument, adds keys and changes no value.
"""

from dataclasses import dataclass
from pathlib import Path

from tests.compatibility.names import c, command, python

FOLDER = Path(__file__).parent
FINDERS = {"c": c.facts, "python": python.facts, "command": command.facts}
REWRITE = "python -m tests.compatibility.names"
BANNER = f"# Public names: see docs/compatibility.md. `{REWRITE}` adds to them.\n"


@dataclass(frozen=True)
class Changes:
    broken: list[str]
    added: list[str]


def path_of(kind):
    return FOLDER / f"{kind}.txt"


def read(path):
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if line[:1] not in "#")
    return dict(line.split(": ", 1) for line in lines)


def compare(listed, found):
    broken = [
        f"{key} was `{value}`, and is " + (f"now `{found[key]}`" if key in found else "gone")
        for key, value in listed.items()
        if found.get(key) != value
    ]
    return Changes(broken, sorted(found.keys() - listed.keys()))


def explain(path, broken):
    advice = f"Released programs rely on these lines of {path.name}. Restore what they describe:"
    return "\n  ".join([advice, *broken])


def rewrite(path, found):
    """Only ever adds. If an entry is gone or changed, it leaves the file alone and raises."""
    changes = compare(read(path), found)
    if changes.broken:
        raise SystemExit(explain(path, changes.broken))
    lines = (f"{key}: {value}\n" for key, value in sorted(found.items()))
    path.write_text(BANNER + "".join(lines), encoding="utf-8")
    return changes.added
