"""Finds what some public calls need, as a linker would, but from the sources."""

from collections.abc import Iterable
from dataclasses import dataclass

from pinch.bundle import assembly
from pinch.bundle.assembly import Function
from pinch.bundle.sources import View
from pinch.bundle.units import Item, Unit, closure


@dataclass(frozen=True)
class Reached:
    """In the order of the sources."""

    items: list[Item]
    functions: list[Function]


class Index:
    """Where each global symbol is defined. It may be so under several conditions."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._units = [Unit(view, path) for path in view.tree.names(".c")]
        self._functions = list(assembly.functions(view))
        self._definitions: dict[str, list[Item | Function]] = {}
        for item in (item for unit in self._units for item in unit.items if item.may_define):
            for name in item.declared.names:
                self._definitions.setdefault(name, []).append(item)
        for function in self._functions:
            for name in function.names:
                self._definitions.setdefault(name, []).append(function)

    def _defining(self, name: str) -> list[Item | Function]:
        found = self._definitions.get(name, ())
        return [each for each in found if isinstance(each, Function) or each.is_external]

    def reach(self, symbols: Iterable[str]) -> Reached:
        pending = set(symbols)
        asked: set[str] = set()
        found: set[Item | Function] = set()
        while pending:
            asked |= pending
            new = {each for name in pending for each in self._defining(name)} - found
            items = set(closure(each for each in new if isinstance(each, Item)))
            found |= new | items
            pending = {name for item in items for name in item.uses if not item.unit.is_local(name)}
            for function in (each for each in new if isinstance(each, Function)):
                pending |= assembly.symbols(self._view, function)
            pending -= asked
        return Reached(
            [item for unit in self._units for item in unit.items if item in found],
            [function for function in self._functions if function in found],
        )
