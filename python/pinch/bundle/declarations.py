"""What a top-level declaration declares, and which names it mentions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

from pinch.bundle.tokens import Tokens, is_blank, is_name, nesting

_TAGGED = ("struct", "union", "enum")


class Kind(Enum):
    LOCAL = "a macro, a type, a constant of an enum, or something static"
    PROTOTYPE = "of a function that may be defined elsewhere"
    EXTERN = "an object that may be defined elsewhere"
    FUNCTION = "defined here, for all files"
    OBJECT = "defined here for all files, or a prototype by way of a typedef"


@dataclass(frozen=True)
class Declared:
    names: tuple[str, ...]
    kind: Kind


def _groups(tokens: Sequence[str]) -> Iterator[Sequence[str]]:
    """Single tokens, and whole brackets."""
    depth = start = 0
    for at, token in enumerate(tokens):
        depth += nesting(token)
        if depth == 0:
            yield tokens[start : at + 1]
            start = at + 1


@cache
def outline(tokens: Tokens) -> Tokens:
    """The significant tokens, with nothing left in braces but the constants of an enum."""
    out: list[str] = []
    for group in _groups([token for token in tokens if not is_blank(token)]):
        if group[0] == "{":
            inner = [g[0] for g in _groups(group[1:-1])] if "enum" in out[-2:] else []
            pairs = zip([",", *inner], inner, strict=False)
            out += ["{", *(name for before, name in pairs if before == ","), "}"]
        else:
            out += group
    return tuple(out)


@cache
def declared(tokens: Tokens) -> Declared:
    """Of an outline without macros."""
    groups = list(_groups(tokens))
    names: list[str] = []
    last, named, is_function = "", False, False
    for before, group in zip([[""], *groups], groups, strict=False):
        first = group[0]
        if "__attribute__" in (first, before[0]):
            continue
        if first == "{" and not named:
            names += [*group[1:-1], *([] if last in _TAGGED else [last])]
            last = ""
        elif first in ("(", "[", "=", ",", ";"):
            is_pointer = first == "(" and group[1] == "*"
            if not named:
                names += [[t for t in group if is_name(t)][-1] if is_pointer else last]
                is_function |= first == "(" and not is_pointer
            named = first != ","
        elif is_name(first):
            last = first
    outside = [group[0] for group in groups]
    if "static" in outside or "typedef" in outside or (outside[-2:] == ["{", ";"] and not last):
        kind = Kind.LOCAL
    elif is_function:
        kind = Kind.PROTOTYPE if outside[-1] == ";" else Kind.FUNCTION
    else:
        kind = Kind.EXTERN if "extern" in outside else Kind.OBJECT
    return Declared(tuple(filter(None, names)), kind)


@cache
def mentions(tokens: Tokens) -> tuple[int, ...]:
    """Where the names stand, but for members of structures and operands of inline assembly."""
    places = [at for at, token in enumerate(tokens) if not is_blank(token)]
    words = ["", "", *(tokens[at] for at in places), "", ""]
    found = []
    opened = [""]  # the brackets, with "struct" for the brace of one
    for n, at in enumerate(places):
        earlier, before, word, after, later = words[n : n + 5]
        if (step := nesting(word)) > 0:
            is_struct = word == "{" and bool({earlier, before} & {"struct", "union"})
            opened.append("struct" if is_struct else word)
        elif step:
            opened.pop()
        elif is_name(word) and not (
            before in (".", "->")
            or (opened[-1] == "struct" and after in (";", ",", "[", ":"))
            or (opened[-2:] == ["struct", "("] and (earlier, before) == ("(", "*"))
            or (before == "[" and after == "]" and later.startswith('"'))
        ):
            found.append(at)
    return tuple(found)
