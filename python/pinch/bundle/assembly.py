"""The assembly files, as functions that can be kept or left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pinch.bundle import macros, tokens
from pinch.bundle.conditions import Condition
from pinch.bundle.errors import BundleError
from pinch.bundle.sources import TARGET_H, Tree, View
from pinch.bundle.tokens import Node, Note

_DIRECTIVE = re.compile(r"^(#.*)$", re.MULTILINE)
_INCLUDE = re.compile(r'^#include "(.*)"\n', re.MULTILINE)
_END = re.compile(r"^(pinch_end \w+)$", re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_DEFINED = re.compile(r"^pinch_function (\w+)|^(pinch_\w+):", re.MULTILINE)
_SYMBOL = re.compile(r"\b(?:pinch|PINCH)_\w+")


@dataclass(frozen=True, eq=False)
class Function:
    text: str
    path: str
    where: Condition

    @property
    def names(self) -> list[str]:
        return [name or label for name, label in _DEFINED.findall(self.text)]


def without_includes(tree: Tree, path: str) -> str:
    return _INCLUDE.sub("", tree.text(path))


def openings(tree: Tree, paths: list[str]) -> dict[str, str]:
    """What these files include, each once and after its own includes. They guard themselves."""
    found: dict[str, str] = {}
    for path in paths:
        for name in _INCLUDE.findall(tree.text(path)):
            if name != TARGET_H and name not in found:
                found |= openings(tree, [name]) | {name: without_includes(tree, name)}
    return found


def symbols(view: View, function: Function) -> set[str]:
    """All that it may need from elsewhere, with what its file's opening needs."""
    text = "".join([function.text, *openings(view.tree, [function.path]).values()])
    names = sorted(set(_SYMBOL.findall(_COMMENT.sub("", text))))
    return set(macros.expand(names, view.flags.latest))


def functions(view: View) -> Iterator[Function]:
    def read(path: str) -> Iterator[Node]:
        for at, part in enumerate(_DIRECTIVE.split(without_includes(view.tree, path))):
            yield tokens.directive(part) if at % 2 else Note(part)

    for path in view.tree.names(".S"):
        for line in view.preprocessor(read).lines(path):
            if not isinstance(line.node, Note):
                raise BundleError(f"{path}: cannot bundle a directive other than a conditional")
            *parts, rest = _END.split(line.node.text)
            if _COMMENT.sub("", rest).strip():
                raise BundleError(f"{path}: cannot bundle code outside a whole pinch_function")
            for body, end in zip(parts[::2], parts[1::2], strict=True):
                yield Function(body.lstrip("\n") + end, path, line.where)
