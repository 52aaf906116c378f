"""Puts the declarations of many files into one scope.

What several files take from a header stands once, unless it means something else in each, as code
over the type `word` does. Names that would clash or shadow another get a suffix.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from pinch.bundle.conditions import Condition
from pinch.bundle.declarations import mentions
from pinch.bundle.sources import Tree
from pinch.bundle.tokens import is_blank, significant
from pinch.bundle.units import Item, Unit

# Marks a function that another file calls. Inlining it there would move its secrets out of the
# stack that the caller wipes, and give other code than that which the library's tests checked.
APART = "PINCH_CALLED_FROM_AFAR"
# Marks a file's own copy of a function. GCC would merge the copies, and fit none to its callers.
COPY = "PINCH_OWN_COPY"

Name = tuple[Unit, str]


@dataclass(frozen=True)
class Piece:
    text: str
    path: str
    wherever: frozenset[Condition]  # any of them


def _is_private(unit: Unit, name: str) -> bool:
    return unit.is_local(name) and not Tree.is_public(unit.by_name[name][0].path)


def _private(item: Item, names: Sequence[str]) -> list[str]:
    return [name for name in names if _is_private(item.unit, name)]


def _stays_out_of_line(item: Item) -> bool:
    """Whether it is a function, and not one that is always inlined."""
    words = significant(item.tokens)
    return not item.macro and words[-1] == "}" and not any(w.endswith("_INLINE") for w in words)


def _meanings(items: Sequence[Item]) -> tuple[dict[Name, Hashable], dict[Item, int]]:
    """Equal values for the names that mean the same, and equal numbers for the items.

    At first all of a header's items are taken to be shared. Each round parts those that use names
    which the last round parted.
    """
    uses = {item: _private(item, item.uses) for item in items}
    declares = {item: _private(item, item.declared.names) for item in items}
    shared = {item for item in items if item.in_header and not _stays_out_of_line(item)}
    texts = {item: (item.path, "".join(item.tokens)) if item in shared else item for item in items}
    own = {(item.unit, name) for item in items if item not in shared for name in declares[item]}
    meanings: dict[Name, Hashable] = {}
    kinds = 0
    while True:
        keys: dict[Hashable, int] = {}
        numbers = {}
        for item in items:
            context = tuple(meanings.get((item.unit, name)) for name in uses[item] + declares[item])
            numbers[item] = keys.setdefault((texts[item], context), len(keys))
        # A name may have an item for each of several conditions, of which a unit sees only some.
        groups: dict[tuple[str, int], frozenset[int]] = {}
        first: dict[Name, int] = {}
        for item in items:
            for name in declares[item]:
                pair = (numbers[item], first.setdefault((item.unit, name), numbers[item]))
                group = frozenset(pair).union(*(groups.get((name, n), ()) for n in pair))
                groups.update(((name, n), group) for n in group)
        meanings = {
            name: name if name in own else (name[1], groups[name[1], n])
            for name, n in first.items()
        }
        if kinds == (kinds := len(keys) + len(set(meanings.values()))):
            return meanings, numbers


def _suffixes(unit: Unit, name: str) -> Iterator[str]:
    """The file that declares the name, and then ever longer ones."""
    first, path = unit.by_name[name][0], PurePosixPath(unit.path)
    yield PurePosixPath(first.path).stem if first.in_header else path.stem
    yield f"{path.parent.name}_{path.stem}"
    yield from (f"{path.parent.name}_{path.stem}_{n}" for n in count(2))


def _spellings(items: Sequence[Item], meanings: dict[Name, Hashable]) -> dict[Name, str]:
    owners: dict[Hashable, Name] = {}
    for owner, meaning in meanings.items():
        owners.setdefault(meaning, owner)
    senses = Counter(name for _, name in owners.values())
    for item in items:  # Local variables, parameters and global symbols count as senses too.
        words = {*item.mentioned, *item.declared.names}
        senses.update(words - set(_private(item, [*item.uses, *item.declared.names])))
    spelled = {}
    for meaning, (unit, name) in owners.items():
        spelled[meaning] = name
        if senses[name] > 1:
            options = (re.sub(r"\W", "_", f"{name}_{suffix}") for suffix in _suffixes(unit, name))
            spelled[meaning] = next(option for option in options if option not in senses)
            senses[spelled[meaning]] = 1
    return {name: spelled[meaning] for name, meaning in meanings.items()}


def _needed_first(item: Item) -> Iterator[Item]:
    """The earlier items that it uses, itself or through macros."""
    pending, seen = [] if item.macro else list(item.uses), set(item.uses)
    while pending:
        for used in item.unit.by_name[pending.pop(0)]:
            if used.index < item.index:
                yield used
                if used.macro:
                    pending += [name for name in used.uses if name not in seen]
                    seen.update(used.uses)


def _text(item: Item, spellings: dict[Name, str], called_from_afar: set[str]) -> str:
    words = list(item.tokens)
    names = {name: spellings[item.unit, name] for name in _private(item, item.uses)}
    names |= {name: spellings[item.unit, name] for name in _private(item, item.declared.names)}
    for at in mentions(item.tokens):
        words[at] = names.get(words[at], words[at])
    if _stays_out_of_line(item):
        start, name = (
            next(n for n, w in enumerate(words) if not is_blank(w)),
            item.declared.names[0],
        )
        if item.is_definition and name in called_from_afar:
            words.insert(start, f"{APART}\n")
        elif names.get(name, name) != name:
            words.insert(start, f"{COPY}\n")
    return "".join(words)


def join(items: Sequence[Item]) -> list[Piece]:
    """All but what comes from the public headers, each piece after those that it uses."""
    items = [item for item in items if not Tree.is_public(item.path)]
    meanings, numbers = _meanings(items)
    spellings = _spellings(items, meanings)
    afar = {
        name
        for item in items
        for name in item.uses
        if not any(other.may_define for other in item.unit.by_name[name])
    }
    copies: dict[int, list[Item]] = {}
    for item in items:
        copies.setdefault(numbers[item], []).append(item)
    pieces = []

    def place(number: int) -> None:
        same = copies.pop(number, [])
        for used in (used for item in same for used in _needed_first(item) if used in numbers):
            place(numbers[used])
        if same:
            wherever = frozenset(item.where for item in same)
            pieces.append(Piece(_text(same[0], spellings, afar), same[0].path, wherever))

    for item in items:
        place(numbers[item])
    return pieces
