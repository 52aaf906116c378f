"""A C file with all that it includes, as a list of declarations that can be kept or left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pinch.bundle import macros, tokens
from pinch.bundle.conditions import Condition, compatible
from pinch.bundle.declarations import Declared, Kind, declared, mentions, outline
from pinch.bundle.errors import BundleError
from pinch.bundle.macros import Macro, UndecidedError
from pinch.bundle.preprocessor import Line, each_way
from pinch.bundle.sources import View
from pinch.bundle.tokens import Chunk, Note, Tokens


@dataclass(frozen=True, eq=False)
class Item:
    """A declaration or a `#define`, with no conditional and no template macro left in it."""

    unit: "Unit"
    index: int
    tokens: Tokens
    path: str
    where: Condition
    in_header: bool
    macro: Macro | None = None
    notes: tuple[tuple[str, str], ...] = ()  # the loose comments before it, after their files

    @cached_property
    def declared(self) -> Declared:
        if self.macro:
            return Declared((self.macro.name,), Kind.LOCAL)
        words = macros.expand(outline(self.tokens), self.unit.any_macro)
        return declared(tuple(tokens.significant(words)))

    @cached_property
    def is_external(self) -> bool:
        """A function that was declared static stays so, unless that was under another condition."""
        others = (other for name in self.declared.names for other in self.unit.by_name[name])
        return not any(
            other.declared.kind is Kind.LOCAL and compatible(other.where, self.where)
            for other in others
        )

    @property
    def may_define(self) -> bool:
        """Something that other files can use. This is quick, since it looks at no other item."""
        return not self.in_header and self.declared.kind in (Kind.FUNCTION, Kind.OBJECT)

    @property
    def is_definition(self) -> bool:
        return self.may_define and self.is_external

    @cached_property
    def mentioned(self) -> list[str]:
        if self.macro:
            words, own = self.macro.body, self.macro.parameters or ()
        else:
            words, own = self.tokens, () if self.may_define else self.declared.names
        return sorted({words[at] for at in mentions(words)} - set(own))

    @cached_property
    def uses(self) -> list[str]:
        """The unit's names that are in scope here. A macro may use those that come later, and a
        typedef a structure that is completed later."""
        known = self.unit.by_name
        names = (name for name in self.mentioned if name in known)
        looks_ahead = self.macro or (
            "typedef" in self.tokens and {"{", "("}.isdisjoint(self.tokens)
        )
        return [name for name in names if looks_ahead or known[name][0].index <= self.index]


class Unit:
    def __init__(self, view: View, *paths: str) -> None:
        self.path = paths[0]
        self.items: list[Item] = []
        self.system_headers: list[tuple[str, Condition]] = []
        self._view, self._reader = view, view.preprocessor()
        self._notes: list[tuple[str, str]] = []
        self._take(line for path in paths for line in self._reader.lines(path))

    @cached_property
    def by_name(self) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {}
        for item in self.items:
            for name in item.declared.names:
                found.setdefault(name, []).append(item)
        return found

    def is_local(self, name: str) -> bool:
        return not any(item.is_external for item in self.by_name[name])

    def any_macro(self, name: str) -> Macro | None:
        """One definition of a macro that is no template. Any will do to tell what is declared."""
        if name in self._view.tree.templates:
            return None
        return self._reader.macros.latest(name) or self._view.flags.latest(name)

    def _take(self, lines: Iterable[Line]) -> None:
        parts: list[Line] = []
        for line in lines:
            node = line.node
            if isinstance(node, Note):
                self._notes.append((line.path, node.text))
            elif isinstance(node, Chunk):
                parts.append(line)
                if node.complete:
                    self._take_declaration(parts)
                    parts = []
            elif node.word == "include":
                self.system_headers.append(("".join(tokens.significant(node.rest)), line.where))
            elif node.word not in ("define", "undef") or (parts and node.word == "undef"):
                raise BundleError(f"{line.path}: cannot bundle {node.text}")
            elif (macro := macros.defined_by(node)).name not in self._view.tree.templates:
                self._add(tokens.lex(node.text), line, line.where, macro)
        if parts:  # Macros that define whole functions need no semicolon.
            self._take_declaration(parts)

    def _take_declaration(self, parts: Sequence[Line]) -> None:
        common = frozenset.intersection(*(part.where for part in parts))
        for where, declarations in each_way(partial(self._expanded, parts), common):
            for words in declarations:
                self._add(words, parts[0], where)

    def _expanded(self, parts: Sequence[Line], where: Condition) -> list[Tokens]:
        tree, words = self._view.tree, Tokens()
        for part in parts:
            if isinstance(part.node, Chunk) and compatible(part.where, where):
                if undecided := part.where - where:
                    raise UndecidedError(min(undecided))
                words += part.node.tokens
        find = partial(self._reader.macros.find, where=where, is_defined=True)
        return tree.expansions.declarations(words, tree.templates, find)

    def _add(self, words: Tokens, line: Line, where: Condition, macro: Macro | None = None) -> None:
        place = (line.path, where, line.in_header)
        self.items.append(Item(self, len(self.items), words, *place, macro, tuple(self._notes)))
        self._notes = []


def closure(items: Iterable[Item]) -> Iterator[Item]:
    """These, and all that they use within their units."""
    pending = list(items)
    seen = set(pending)
    while pending:
        item = pending.pop()
        yield item
        more = {used for name in item.uses for used in item.unit.by_name[name]} - seen
        seen |= more
        pending += more
