"""The library's files, as one target sees them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from pinch.bundle import macros, tokens
from pinch.bundle.errors import BundleError
from pinch.bundle.preprocessor import Preprocessor
from pinch.bundle.targets import Target
from pinch.bundle.tokens import Directive, Node

TARGET_H = "core/target.h"

_GUARD = re.compile(r"^#ifndef (\w+)\n#define \1\n(.*)^#endif\s*\Z", re.DOTALL | re.MULTILINE)
_LINKAGE = re.compile(r"^PINCH_(?:BEGIN|END)_DECLS$", re.MULTILINE)
_MACRO = re.compile(r"^[ \t]*#[ \t]*(?:define|undef)\b(?:\\\n|/\*.*?\*/|[^\n])*", re.S | re.M)


def unguarded(text: str) -> str:
    return _GUARD.sub(lambda match: "\n" + match[2], text)


class Tree:
    """Files go by the names that `#include` gives them."""

    def __init__(self, root: Path) -> None:
        self._paths = {
            path.relative_to(root / folder).as_posix(): path
            for folder in ("include", "src")
            for path in sorted((root / folder).rglob("*"))
            if path.suffix in (".c", ".h", ".inc", ".S")
        }
        self.licence = (root / "LICENSE").read_text(encoding="utf-8")
        self.text = cache(self._text)
        self.nodes = cache(self._nodes)
        self.expansions = macros.Expansions()

    def names(self, *suffixes: str) -> list[str]:
        return [name for name in self._paths if name.endswith(suffixes)]

    @staticmethod
    def is_public(name: str) -> bool:
        return name.startswith(("pinch/", "pinch.h"))

    def _text(self, name: str) -> str:
        if name not in self._paths:
            raise BundleError(f"the sources include {name}, which is missing")
        return self._paths[name].read_text(encoding="utf-8")

    def _nodes(self, name: str) -> list[Node]:
        text = _LINKAGE.sub("", self.text(name))
        return tokens.parse(unguarded(text) if name.endswith(".h") else text)

    def _definitions(self) -> Iterator[tuple[str, Directive]]:
        for name in self.names(".c", ".h", ".inc"):
            if name != TARGET_H:
                yield from ((name, tokens.directive(m)) for m in _MACRO.findall(self.text(name)))

    @cached_property
    def templates(self) -> frozenset[str]:
        """The macros that a bundle has expanded: those that make names or belong to one file, and
        those that use such a macro."""
        found, bodies = set(), []
        for path, line in self._definitions():
            macro = macros.defined_by(line)
            bodies.append((macro.name, set(macro.body)))
            if line.word == "undef" or not path.endswith(".h") or macro.makes_names:
                found.add(macro.name)
        while more := {name for name, body in bodies if body & found} - found:
            found |= more
        return frozenset(found)


class View:
    """A bundle carries target.h as it is, so its macros are never expanded. Those whose values
    follow from the target's facts settle conditionals."""

    def __init__(self, tree: Tree, target: Target) -> None:
        self.tree, self.target = tree, target
        facts = {**target.facts, "UINT32_MAX": 2**32 - 1}
        reader = Preprocessor(tree.nodes, facts, lambda name: name != "__ASSEMBLER__")
        for _ in reader.lines(TARGET_H):
            pass
        self.flags = reader.macros
        numbers = (name for name in self.flags if self._is_number(name))
        values = {name: reader.value([name]) for name in numbers}
        self._values = {name: v for name, v in values.items() if isinstance(v, int)} | facts

    def _is_number(self, name: str) -> bool:
        """Whether each of its definitions is an expression over digits and flags."""
        for _, macro in self.flags[name]:
            if not macro or macro.parameters is not None or not macro.body:
                return False
            names = set(filter(tokens.is_name, macro.body))
            if not all(other in self.flags and self._is_number(other) for other in names):
                return False
        return True

    def _is_open(self, name: str) -> bool:
        return name in self.flags or not name.startswith(("PINCH_", "__cplusplus"))

    def preprocessor(self, read: Callable[[str], Iterable[Node]] | None = None) -> Preprocessor:
        read = read or self.tree.nodes
        return Preprocessor(
            lambda name: () if name == TARGET_H else read(name), self._values, self._is_open
        )
