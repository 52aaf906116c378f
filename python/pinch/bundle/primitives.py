"""The names by which a user chooses calls. They all come from the public headers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from pinch.bundle.declarations import Kind
from pinch.bundle.errors import ChoiceError, suggestion
from pinch.bundle.sources import Tree, View
from pinch.bundle.units import Unit
from pinch.lab.script import named

ALL = "all"
CORE = "core"  # is in every bundle


@dataclass(frozen=True)
class Primitive:
    """A public header."""

    name: str
    header: str
    symbols: dict[str, str]  # its calls and objects, by their plain names

    def starting_with(self, prefix: str) -> list[str]:
        return [s for name, s in self.symbols.items() if f"{name}-".startswith(f"{prefix}-")]


class Catalogue:
    def __init__(self, view: View) -> None:
        self._target = view.target.name
        headers = [name for name in view.tree.names(".h") if Tree.is_public(name)]
        self.unit = Unit(view, *sorted(headers, key=lambda name: (name.count("/"), name)))
        found: dict[str, dict[str, str]] = {}
        header = ""
        for item in self.unit.items:
            header = item.path if item.path.endswith(".h") else header
            if item.declared.kind is not Kind.LOCAL:
                found.setdefault(header, {}).update({named(s): s for s in item.declared.names})
        self.primitives = [
            Primitive(named(PurePosixPath(header).stem), header, symbols)
            for header, symbols in found.items()
        ]

    def _owner(self, prefix: str) -> Primitive | None:
        """The first, so that `aes128` is neither the masked cipher nor the one with tables."""
        return next((each for each in self.primitives if each.starting_with(prefix)), None)

    def _is_object(self, symbol: str) -> bool:
        return self.unit.by_name[symbol][0].declared.kind is Kind.EXTERN

    def parts(self, primitive: Primitive) -> list[str]:
        """The narrower names that are worth listing: variants, sizes and the link's suites."""
        found = []
        objects = {name for name, symbol in primitive.symbols.items() if self._is_object(symbol)}
        split = [[*name.split("-"), ""] for name in primitive.symbols]
        for name, (first, second, *_) in zip(primitive.symbols, split, strict=True):
            has_sizes = all(re.search(r"\d", words[1]) for words in split if words[0] == first)
            if name in objects:
                found.append(name)
            elif has_sizes or self._owner(first) is not primitive:
                found.append(f"{first}-{second}")
            else:
                found.append(first)
        mine = (part for part in dict.fromkeys(found) if self._owner(part) is primitive)
        some = (p for p in mine if p in objects or len(primitive.starting_with(p)) > 1)
        return [part for part in some if part != primitive.name]

    def names(self) -> list[str]:
        """Each primitive's, followed by those of its parts."""
        return [name for each in self.primitives for name in (each.name, *self.parts(each))]

    def _with_companions(self, owner: Primitive, symbols: list[str]) -> list[str]:
        """Calls are of no use without what makes their keys, nor a suite without the link."""
        if all(map(self._is_object, symbols)):
            calls = (s for s in owner.symbols.values() if not self._is_object(s))
            return [*symbols, *(s for s in calls if not s.endswith("_many"))]
        used = {name for s in symbols for item in self.unit.by_name[s] for name in item.uses}
        makers = (name.removesuffix("key") + "init" for name in used if name.endswith("_key"))
        return [*symbols, *sorted(name for name in makers if name in self.unit.by_name)]

    def select(self, name: str) -> list[str]:
        """The symbols of a header, those that start with some words, or one by its C name."""
        wanted = named(name.lower())
        if wanted == ALL:
            return [symbol for each in self.primitives for symbol in each.symbols.values()]
        for each in self.primitives:
            if name in each.symbols.values():
                return self._with_companions(each, [name])
            if wanted == each.name and not name.startswith("pinch_"):
                return list(each.symbols.values())
        if owner := self._owner(wanted):
            return self._with_companions(owner, owner.starting_with(wanted))
        advice = suggestion(wanted, self.names())
        raise ChoiceError(f"{self._target} has no primitive {name!r}; {advice}")

    def headers_of(self, symbols: Iterable[str]) -> set[str]:
        wanted = set(symbols)
        return {each.header for each in self.primitives if wanted & set(each.symbols.values())}
