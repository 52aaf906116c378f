"""Cuts C text into directives and top-level declarations. Joining the tokens gives it back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

Tokens = tuple[str, ...]

_TOKEN = r"""\w+|\n|[ \t]+|/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\\n
             |->|\#\#|\.\.\.|&&|\|\||\+\+|--|<<|>>|[=!<>]=|."""
_IN_LINE = re.compile(_TOKEN, re.DOTALL | re.VERBOSE)
_DIRECTIVE = r"^[ \t]*\#(?:\\\n|/\*.*?\*/|[^\n])*"
_IN_FILE = re.compile(f"{_DIRECTIVE}|{_TOKEN}", re.DOTALL | re.VERBOSE | re.MULTILINE)
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


@dataclass(frozen=True)
class Directive:
    word: str  # such as "define"
    rest: Tokens
    text: str  # with the comment above it


@dataclass(frozen=True)
class Chunk:
    """A declaration with its comments, or the part of one that lies between directives."""

    tokens: Tokens
    complete: bool = True


@dataclass(frozen=True)
class Note:
    """Comments that belong to no one declaration."""

    text: str


Node = Directive | Chunk | Note


def lex(text: str) -> Tokens:
    return tuple(_IN_LINE.findall(text))


def is_name(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_"


@cache
def is_blank(token: str) -> bool:
    return token.isspace() or token.startswith(("/*", "//", "\\\n"))


def significant(tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if not is_blank(token)]


def nesting(token: str) -> int:
    return _DEPTH.get(token, 0)


def directive(line: str, comment: str = "") -> Directive:
    tokens = lex(line.strip().removeprefix("#").lstrip())
    return Directive(tokens[0], tokens[1:], comment + line)


def parse(text: str) -> list[Node]:
    return list(split(_IN_FILE.findall(text)))


def _comments(blanks: Iterable[str]) -> tuple[str, str]:
    """Those that stand apart, and those right above what follows."""
    apart, _, above = "".join(blanks).rpartition("\n\n")
    return apart.strip(), above.lstrip()


def split(tokens: Iterable[str]) -> Iterator[Node]:
    """Each branch of a conditional must close the brackets that it opens."""
    held: list[str] = []
    outside: list[str] = []  # the declaration's tokens that are in no bracket
    depth, ended = 0, False
    for token in tokens:
        if ended and (token == "\n" or not is_blank(token)):
            yield Chunk(tuple(held))
            held, outside, ended = [], [], False
        is_directive = token.lstrip().startswith("#")
        if not is_directive and is_blank(token):
            held.append(token)
            continue
        above = ""
        if not outside:
            apart, above = _comments(held)
            if is_directive and directive(token).word != "define":
                apart, above = "".join(held).strip(), ""
            if apart:
                yield Note(apart)
            held = [] if is_directive else list(lex(above))
        if is_directive:
            if held:
                yield Chunk(tuple(held), complete=False)
            yield directive(token, above)
            held = []
            continue
        held.append(token)
        step = nesting(token)
        if depth == 0 or depth + step == 0:
            outside.append(token)
            ended = token == ";" or (outside[-3:] == [")", "{", "}"] and "=" not in outside)
        depth += step
    if outside:
        yield Chunk(tuple(held), ended)
