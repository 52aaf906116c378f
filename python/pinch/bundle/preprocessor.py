"""Follows includes and conditionals as far as a target settles them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from pinch.bundle import macros
from pinch.bundle.conditions import (
    ALWAYS,
    Condition,
    Value,
    either,
    evaluate,
    opposite,
    term,
)
from pinch.bundle.errors import BundleError
from pinch.bundle.macros import Macro, UndecidedError
from pinch.bundle.tokens import Directive, Node, is_name, significant

T = TypeVar("T")


@dataclass(frozen=True)
class Line:
    """Anything but a conditional or one of our own includes."""

    node: Node
    path: str
    where: Condition
    in_header: bool


def each_way(work: Callable[[Condition], T], where: Condition) -> Iterator[tuple[Condition, T]]:
    """The result of `work`, or one for each narrower condition if it raises `UndecidedError`."""
    try:
        result = work(where)
    except UndecidedError as undecided:
        for side in (undecided.term, opposite(undecided.term)):
            yield from each_way(work, where | {side})
    else:
        yield where, result


class Preprocessor:
    """For one translation unit. `values` are settled. Another name that it does not define is left
    to the compiler if it `is_open`, and is otherwise undefined."""

    def __init__(
        self,
        read: Callable[[str], Iterable[Node]],
        values: Mapping[str, int],
        is_open: Callable[[str], bool],
    ) -> None:
        self.macros = macros.Table()
        self._read, self._values, self._is_open = read, values, is_open
        self._included: dict[str, list[Condition]] = {}

    def value(self, expression: Iterable[str], where: Condition = ALWAYS) -> Value:
        words = significant(expression)
        try:
            return self._decided(words, where)
        except UndecidedError as undecided:
            test = undecided.term[0]
            return either(test, *(self.value(words, where | {(test, s)}) for s in (True, False)))

    def _decided(self, words: list[str], where: Condition) -> Value:
        def find(name: str) -> Macro | None:
            return None if name in self._values else self.macros.find(name, where)

        def defined(name: str) -> str:
            if name in self._values or find(name):
                return "1"
            return f"defined({name})" if self._is_open(name) else "0"

        def operand(word: str) -> str:
            if word in self._values:
                return str(self._values[word])
            return "0" if is_name(word) and "(" not in word and not self._is_open(word) else word

        words = list(words)
        while "defined" in words:
            at = words.index("defined")
            bracket = words[at + 1] == "("
            words[at : at + 2 + 2 * bracket] = [defined(words[at + 1 + bracket])]
        return evaluate(tuple(map(operand, significant(macros.expand(words, find)))))

    def _branch(
        self, line: Directive, rest: Condition | None
    ) -> tuple[Condition | None, Condition | None]:
        """Where this branch is taken, and where a later one may be. None is nowhere."""
        if rest is None or line.word == "else":
            return rest, None
        prefix = {"ifdef": ("defined",), "ifndef": ("!", "defined")}.get(line.word, ())
        value = self.value((*prefix, *line.rest), rest)
        if isinstance(value, int):
            return (rest, None) if value else (None, rest)
        sides = (term(value), opposite(term(value)))
        taken, passed = (None if opposite(side) in rest else rest | {side} for side in sides)
        return taken, passed

    def lines(
        self, path: str, start: Condition = ALWAYS, in_header: bool = False
    ) -> Iterator[Line]:
        if path.endswith(".h"):
            earlier = self._included.setdefault(path, [])
            if any(condition <= start for condition in earlier):
                return
            earlier.append(start)
            in_header = True
        where: Condition | None = start
        enclosing: list[tuple[Condition | None, Condition | None]] = []
        for node in self._read(path):
            line = node if isinstance(node, Directive) else None
            if line and line.word.startswith(("if", "el")):
                outer, rest = enclosing.pop() if line.word.startswith("el") else (where, where)
                where, rest = self._branch(line, rest)
                enclosing.append((outer, rest))
            elif line and line.word == "endif":
                where, _ = enclosing.pop()
            elif where is None:
                continue
            elif line and line.word == "include" and (name := significant(line.rest)[0]) != "<":
                yield from self.lines(name.strip('"'), where, in_header)
            else:
                if line and line.word in ("define", "undef"):
                    macro = macros.defined_by(line)
                    self.macros.set(macro.name, macro if line.word == "define" else None, where)
                yield Line(node, path, where, in_header)
        if enclosing:
            raise BundleError(f"{path}: an #if has no #endif")
