"""What generated assembly looks like for every instruction set."""

import re
import textwrap
from collections.abc import Iterable

from pinch.forge.program import ForgeError


def comment(text: str, columns: int = 96) -> list[str]:
    """The lines of a C comment."""
    text = textwrap.dedent(text).strip().replace("*/", "* /").replace("/*", "/ *")
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, columns) or [""]]
    return [f"{' *' if n else '/*'} {line}".rstrip() for n, line in enumerate(lines)] + [" */"]


def name_in(prototype: str) -> str:
    found = re.search(r"([A-Za-z_]\w*)\s*\(", prototype)
    if not found:
        raise ForgeError(f"{prototype!r} is not a C prototype")
    return found[1]


def function(name: str, banner: str, code: Iterable[str]) -> str:
    """Labels and the preprocessor's lines are not indented."""
    lines = (line if line.endswith(":") or line[0] == "#" else f"    {line}" for line in code)
    return "\n".join([*comment(banner), f"pinch_function {name}", *lines, f"pinch_end {name}", ""])


def guarded(condition: str, text: str) -> str:
    return f"#if {condition}\n{text}#endif\n"


def file(banner: str, macros: str, parts: Iterable[str]) -> str:
    """`macros` is the file of src/ that defines `pinch_function` for these parts."""
    return "\n".join([*comment(banner, len(banner)), f'#include "{macros}"', "", *parts])
