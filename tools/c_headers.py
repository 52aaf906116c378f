"""Reads a public header as comments and the declarations that each describes.

A `/** */` comment describes all that follows it, up to the next blank line. A call without one is
refused, and so is anything that this reader does not know.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<blank>\n)
      | (?P<comment>/\*.*?\*/)\ *\n
      | (?P<directive>\#(?:\\\n|[^\n])*)\n
      | PINCH_(?:BEGIN|END)_DECLS\n
      | (?P<type>typedef\ (?:struct|union)\ \{.*?\n\}\ \w+;)\n
      | (?P<declaration>\w[^;{}\#]*;)\n""",
    re.VERBOSE | re.DOTALL,
)
TEMPLATE = re.compile(r"#define (\w+)\(name\) (\w+)##name(?:##(\w+))?")
PLUMBING = re.compile(r"PINCH_(H|\w+_H|MUST_CHECK|BEGIN_DECLS|END_DECLS|MDPC_WORK|I_\w+)")
OPAQUE = re.compile(r"\w+_(state|key|work|signer|verifier)")


class HeaderError(Exception):
    pass


@dataclass
class Prose:
    """A comment that stands alone: the header's first, or one that opens a section."""

    lines: list[str]
    title: str = ""


@dataclass
class Group:
    lines: list[str] = field(default_factory=list)
    declarations: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Instance:
    """One inclusion of a file of calls. Each macro has the text before and after its argument."""

    calls: str
    macros: dict[str, tuple[str, str]]

    @property
    def prefix(self) -> str:
        return next(iter(self.macros.values()))[0]

    def expand(self, text: str) -> str:
        for macro, (before, after) in self.macros.items():
            text = re.sub(rf"\b{macro}\((\w+)\)", rf"{before}\1{after}", text)
        return text


@dataclass
class Header:
    name: str
    items: list[Prose | Group] = field(default_factory=list)
    instances: list[Instance] = field(default_factory=list)

    def place(self, group: Group) -> Group:
        """Where its declarations go: those without comments gather in one group."""
        last = self.items[-1] if self.items else None
        if isinstance(last, Group) and not (last.lines or group.lines):
            return last
        self.items.append(group)
        return group


def comment_lines(comment: str) -> list[str]:
    text = re.sub(r"^/\*+ ?|\s*\*/$", "", comment)
    return [re.sub(r"^ \*( |$)", "", line) for line in text.splitlines()]


def prose(comment: str) -> Prose:
    first, *rest = comment_lines(comment)
    title = re.fullmatch(r"---- (.*) ----", first)
    return Prose(rest, title[1]) if title else Prose([first, *rest])


def public_type(text: str) -> str | None:
    """The type as a user may rely on it."""
    name = text.rpartition(" ")[2].rstrip(";")
    if name.startswith("pinch_i_"):
        return None
    if OPAQUE.fullmatch(name) or "pinch_i_" in text:
        return f"{text.partition('{')[0]}{{ /* private */ }} {name};"
    return text


def is_call(declaration: str) -> bool:
    return "(" in declaration and not declaration.startswith(("typedef", "#"))


def tokens(name: str, text: str) -> Iterator[tuple[str, str, int]]:
    at = 0
    while at < len(text):
        found, line = TOKEN.match(text, at), text.count("\n", 0, at) + 1
        if found is None:
            raise HeaderError(f"{name}:{line}: this is no comment, directive or declaration")
        if found.lastgroup:
            yield found.lastgroup, found[found.lastgroup], line
        at = found.end()


def public_declaration(kind: str, text: str) -> str | None:
    if kind == "directive":
        macro = re.match(r"#define (\w+)", text)
        return text if macro and not PLUMBING.fullmatch(macro[1]) else None
    if kind == "type":
        return public_type(text)
    return None if re.search(r"^typedef .*\bpinch_i_\w+(\[\d+\])?;", text) else text


def read(include: Path, name: str) -> Header:
    header, group = Header(name), Group()
    macros: dict[str, tuple[str, str]] = {}
    for kind, text, line in tokens(name, (include / name).read_text(encoding="utf-8")):
        if kind == "blank":
            group = Group()
        elif kind == "comment" and text.startswith("/**"):
            group = Group(comment_lines(text))
        elif kind == "comment":
            group = Group()
            if line == 1 or text.startswith("/* ----"):  # the others are notes on private parts
                header.items.append(prose(text))
        elif template := TEMPLATE.fullmatch(text):
            macros[template[1]] = template[2], template[3] or ""
        elif calls := re.fullmatch(r'#include "(.*\.inc)"', text):
            header.instances.append(Instance(calls[1], dict(macros)))
        elif declaration := public_declaration(kind, text):
            if is_call(declaration) and not any(group.lines):
                call = " ".join(declaration.split())
                raise HeaderError(f"{name}:{line}: no /** */ comment describes {call}")
            if not group.declarations:
                group = header.place(group)
            group.declarations.append(declaration)
    if not (header.items and isinstance(header.items[0], Prose)):
        raise HeaderError(f"{name}:1: a header starts with a comment that says what it is for")
    return header
