"""Macros, which may have another definition under each condition, and their expansion."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from pinch.bundle.conditions import Condition, Term, compatible
from pinch.bundle.tokens import Chunk, Directive, Tokens, is_blank, nesting, significant, split

_END = "\0"  # and a macro's name: its expansion ends here


@dataclass(frozen=True)
class Macro:
    name: str
    parameters: Tokens | None
    body: Tokens

    @property
    def makes_names(self) -> bool:
        """Whether it pastes, quotes or calls its arguments, and so hides what it uses."""
        called = {word for word, after in pairwise(self.body) if after == "("}
        return bool({"#", "##"} & set(self.body) or called & set(self.parameters or ()))


class UndecidedError(Exception):
    """Which definition a macro has depends on `term`."""

    def __init__(self, term: Term) -> None:
        self.term = term


def _trimmed(tokens: Iterable[str]) -> list[str]:
    """With one space for each run of blanks, and none at the ends."""
    out: list[str] = []
    for token in tokens:
        if not is_blank(token):
            out.append(token)
        elif out and out[-1] != " ":
            out.append(" ")
    return out[:-1] if out[-1:] == [" "] else out


@cache
def defined_by(line: Directive) -> Macro:
    name, *rest = _trimmed(line.rest)
    if rest[:1] != ["("]:
        return Macro(name, None, tuple(_trimmed(rest)))
    end = rest.index(")")
    names = ("__VA_ARGS__" if t == "..." else t for t in significant(rest[1:end]) if t != ",")
    return Macro(name, tuple(names), tuple(_trimmed(rest[end + 1 :])))


class Table(dict[str, tuple[tuple[Condition, Macro | None], ...]]):
    """Each name's definitions, the latest first. None stands for `#undef`."""

    def set(self, name: str, macro: Macro | None, where: Condition) -> None:
        self[name] = ((where, macro), *self.get(name, ()))

    def _possible(self, name: str, where: Condition) -> list[tuple[Condition, Macro | None]]:
        found = []
        for condition, macro in self.get(name, ()):
            if compatible(condition, where):
                found.append((condition, macro))
                if condition <= where:
                    return found
        return [*found, (where, None)]

    def latest(self, name: str) -> Macro | None:
        return self[name][0][1] if name in self else None

    def find(self, name: str, where: Condition, *, is_defined: bool = False) -> Macro | None:
        """Raises `UndecidedError`. Code that uses a macro shows that it `is_defined`."""
        possible = [each for each in self._possible(name, where) if each[1] or not is_defined]
        if len({macro for _, macro in possible}) > 1:
            raise UndecidedError(min(possible[0][0] - where))
        return possible[0][1] if possible else None


Finder = Callable[[str], Macro | None]


def _take_arguments(ahead: list[str], count: int, active: set[str]) -> list[list[str]] | None:
    """From the end of `ahead`, if a bracket comes next."""
    if next((t for t in reversed(ahead) if not is_blank(t) and t[0] != _END), "") != "(":
        return None
    arguments: list[list[str]] = [[]]
    depth = 0
    while True:
        token = ahead.pop()
        step = nesting(token) if token in "()" else 0
        depth += step
        if token[0] == _END:
            active.discard(token[1:])
        elif step and depth == 0:
            return [_trimmed(argument) for argument in arguments]
        elif token == "," and depth == 1 and len(arguments) < count:
            arguments.append([])
        elif depth and (step, depth) != (1, 1):
            arguments[-1].append(token)


def _substituted(macro: Macro, arguments: Sequence[list[str]], find: Finder) -> list[str]:
    given = dict(zip(macro.parameters or (), arguments, strict=False))
    body = [
        token
        for at, token in enumerate(macro.body)
        if token != " " or (not {"##", "#"} & {macro.body[at - 1]} and macro.body[at + 1] != "##")
    ]
    out: list[str] = []
    for before, token, after in zip(["", *body], body, [*body[1:], ""], strict=False):
        if token in ("#", "##"):
            continue
        raw = given.get(token, [token]) or [""]
        if before == "#":
            out.append('"' + "".join(raw).replace("\\", "\\\\").replace('"', '\\"') + '"')
        elif before == "##":
            out[-1:] = [out[-1] + raw[0], *raw[1:]]
        else:
            out += expand(given[token], find) if token in given and after != "##" else raw
    return [token for token in out if token]


def expand(tokens: Sequence[str], find: Finder) -> list[str]:
    """Replaces the macros that `find` knows."""
    ahead, out = list(reversed(tokens)), list[str]()
    active: set[str] = set()
    while ahead:
        token = ahead.pop()
        if token[0] == _END:
            active.discard(token[1:])
            continue
        macro = None if token in active else find(token)
        arguments: list[list[str]] | None = []
        if macro and macro.parameters is not None:
            arguments = _take_arguments(ahead, len(macro.parameters), active)
        if macro is None or arguments is None:
            out += [" ", token] if token in "+-" and out[-1:] == [token] else [token]
        else:
            ahead += [_END + token, *reversed(_substituted(macro, arguments, find))]
            active.add(token)
    return out


class Expansions:
    """Most files meet a header's declarations under the same macros, so the results are kept."""

    def __init__(self) -> None:
        self._known: dict[Tokens, list[tuple[dict[str, Macro | None], list[Tokens]]]] = {}

    def declarations(self, tokens: Tokens, names: frozenset[str], find: Finder) -> list[Tokens]:
        """What `tokens` become once the macros in `names` are expanded."""
        if names.isdisjoint(tokens):
            return [tokens]
        known = self._known.setdefault(tokens, [])
        for earlier, result in known:
            if all(find(name) == macro for name, macro in earlier.items()):
                return result
        asked: dict[str, Macro | None] = {}
        words = expand(tokens, lambda n: asked.setdefault(n, find(n)) if n in names else None)
        result = [node.tokens for node in split(words) if isinstance(node, Chunk)]
        known.append((asked, result))
        return result
