"""From names to the text of a bundle.

files = Bundler(Tree(source_root()), targets.find("cortex-m4")).bundle(["aes"]).files
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pinch.bundle import primitives, writing
from pinch.bundle.reach import Index
from pinch.bundle.sources import Tree, View
from pinch.bundle.targets import Target
from pinch.bundle.units import closure

_USERS_OWN = "pinch_watchdog_hook"


@dataclass(frozen=True)
class Bundle:
    files: dict[str, str]
    symbols: list[str]  # the public ones: those that were chosen, and those that they call
    kernels: list[str]  # the functions in assembly


class Bundler:
    """Reads the sources once, for any number of bundles."""

    def __init__(self, tree: Tree, target: Target) -> None:
        self._tree, self._target, self._view = tree, target, View(tree, target)
        self.catalogue = primitives.Catalogue(self._view)

    @cached_property
    def _index(self) -> Index:
        return Index(self._view)

    def bundle(self, names: Sequence[str]) -> Bundle:
        chosen = [s for name in (*names, primitives.CORE) for s in self.catalogue.select(name)]
        reached = self._index.reach(chosen)
        public = self.catalogue.unit
        used = {name for item in reached.items for name in item.uses}
        defined = {name for i in reached.items if i.is_definition for name in i.declared.names}
        defined |= {name for function in reached.functions for name in function.names}
        symbols = sorted(defined & set(public.by_name))
        headers = self.catalogue.headers_of(chosen)
        roots = [item for item in public.items if item.macro and item.path in headers]
        roots += [i for name in (*used, *symbols, _USERS_OWN) for i in public.by_name.get(name, ())]
        files = {
            writing.HEADER: writing.header(self._tree, public, set(closure(roots))),
            writing.SOURCE: writing.source(self._tree, self._target, reached.items),
            writing.ASSEMBLY: writing.kernels(self._tree, self._target, reached.functions),
        }
        kernels = dict.fromkeys(function.names[0] for function in reached.functions)
        return Bundle(files, symbols, list(kernels))
