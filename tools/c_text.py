"""The C that the generators have in common: banners, guards and arrays."""

import re
from collections.abc import Iterable, Sequence


def banner(command: str, path: str, source: str = "") -> str:
    """`command` is a script of tools/ with its arguments. tests/test_generated.py runs it."""
    source = source or f"tools/{command.split()[0]}"
    return (
        f"/* Generated from {source}. Do not edit.\n"
        f" * Command: python3 tools/{command} > {path} */\n"
    )


def header(command: str, path: str, parts: Iterable[str]) -> str:
    guard = "PINCH_" + re.sub(r"\W", "_", path.removeprefix("src/")).upper()
    opening = f"{banner(command, path)}#ifndef {guard}\n#define {guard}"
    return "\n\n".join([opening, *parts, "#endif"])


def in_hex(values: Iterable[int], bits: int) -> list[str]:
    return [f"0x{value:0{bits // 4}x}" for value in values]


def rows(cells: Sequence[object], per_line: int, indent: int = 4) -> str:
    lines = (cells[at : at + per_line] for at in range(0, len(cells), per_line))
    return "\n".join(" " * indent + " ".join(f"{cell}," for cell in line) for line in lines)


def array(kind: str, name: str, cells: Sequence[object], per_line: int, *, in_flash: bool) -> str:
    """It is static, unless its name is one of the library's."""
    scope, place = "static " * (not name.startswith("pinch_")), " PINCH_FLASH" * in_flash
    return f"{scope}const {kind} {name}[{len(cells)}]{place} = {{\n{rows(cells, per_line)}\n}};"
