"""The text of a bundle's three files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from pinch.bundle import assembly, joining
from pinch.bundle.assembly import Function
from pinch.bundle.conditions import Condition, any_of, negated
from pinch.bundle.joining import Piece
from pinch.bundle.sources import TARGET_H, Tree
from pinch.bundle.targets import Target
from pinch.bundle.units import Item, Unit

HEADER, SOURCE, ASSEMBLY = "pinch.h", "pinch.c", "pinch_asm.S"

_HEADER = """\
#ifndef PINCH_H
#define PINCH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {{
#endif

{}
#ifdef __cplusplus
}}
#endif

#endif
"""

_JOINED = f"""\
/* Calls between the library's files stay calls: the wiping of the stack counts on that. */
#if PINCH_GNUC && !PINCH_CLANG && __GNUC__ >= 8
#define {joining.APART} __attribute__((noipa))
#elif PINCH_GNUC && !PINCH_CLANG
#define {joining.APART} __attribute__((noinline, noclone))
#else
#define {joining.APART} PINCH_NOINLINE
#endif

/* Each file's copy of a function is optimised for that file's callers. */
#if PINCH_GNUC && !PINCH_CLANG && __GNUC__ >= 5
#define {joining.COPY} __attribute__((no_icf))
#else
#define {joining.COPY}
#endif

/* Some helpers serve only under other build options. */
#if PINCH_GNUC
#pragma GCC diagnostic ignored "-Wunused-function"
#if PINCH_CLANG || __GNUC__ >= 6
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#endif
#endif
"""


def _laid_out(pieces: Iterable[Piece], *, name_files: bool = True) -> str:
    paragraphs = []
    for path, of_file in groupby(pieces, lambda piece: piece.path):
        paragraphs += [f"/* ---- {path} ---- */"] * name_files
        last = ""
        for condition, run in groupby(of_file, lambda piece: any_of(piece.wherever)):
            texts = [piece.text for piece in run]
            text = texts[0] + "".join(
                ("\n\n" if "\n" in before + after else "\n") + after
                for before, after in pairwise(texts)
            )
            if condition and last == negated(condition) and " " not in condition:
                paragraphs[-1] = paragraphs[-1].removesuffix("#endif") + f"#else\n{text}\n#endif"
                last = ""
            else:
                paragraphs.append(f"#if {condition}\n{text}\n#endif" if condition else text)
                last = condition
    return "\n\n".join(paragraphs) + "\n"


def _opening(tree: Tree, target: Target, facts: Mapping[str, int]) -> str:
    """target.h, and a stop unless it agrees with what the bundle took for granted."""
    options = "".join(f"#ifndef {name}\n#define {name}\n#endif\n\n" for name in target.options)
    wrong = " || \\\n    ".join(f"{name} != {_number(value)}" for name, value in facts.items())
    flags = f" (such as {' '.join(target.flags)})" if target.flags else ""
    return (
        f"{options}{tree.text(TARGET_H)}\n#if {wrong}\n"
        f'#error "This bundle is for {target.name}. Give its C and assembly files the flags of'
        f' that CPU{flags}, or run pinch bundle with another --target."\n#endif\n'
    )


def _number(value: int) -> str:
    return f"{value:#x}U" if value > 255 else str(value)


def _with_notes(unit: Unit, kept: set[Item]) -> Iterator[Piece]:
    """A file's opening comment comes with the first item of it that is kept, and so does the last
    loose comment above each item."""
    opening: dict[str, str] = {}
    latest: dict[str, str] = {}
    said: set[str | None] = set()
    for item in unit.items:
        for path, note in item.notes:
            opening.setdefault(path, note)
            latest[path] = note
        if item in kept:
            notes = dict.fromkeys((opening[HEADER], opening.get(item.path), latest.get(item.path)))
            texts = [*(note for note in notes if note and note not in said), "".join(item.tokens)]
            said.update(notes)
            yield Piece("\n\n".join(texts), item.path, frozenset([item.where]))


def header(tree: Tree, public: Unit, kept: set[Item]) -> str:
    declarations = _laid_out(_with_notes(public, kept), name_files=False)
    return f"{_HEADER.format(declarations)}\n/*\n{tree.licence}*/\n"


def source(tree: Tree, target: Target, items: Sequence[Item]) -> str:
    system: dict[str, set[Condition]] = {}
    for unit in dict.fromkeys(item.unit for item in items):
        for name, where in unit.system_headers:
            system.setdefault(name, set()).add(where)
    includes = (Piece(f"#include {name}", "", frozenset(where)) for name, where in system.items())
    parts = [f'#include "{HEADER}"\n', _opening(tree, target, target.facts)]
    parts += [_laid_out(includes, name_files=False), _JOINED, _laid_out(joining.join(items))]
    return "\n".join(parts)


def kernels(tree: Tree, target: Target, functions: Sequence[Function]) -> str:
    """Even with no functions it has the notes, or a linker would make the stack executable."""
    notes = {"core/notes.inc": assembly.without_includes(tree, "core/notes.inc")}
    openings = notes | assembly.openings(tree, list(dict.fromkeys(f.path for f in functions)))
    pieces = (Piece(each.text, each.path, frozenset([each.where])) for each in functions)
    parts = [_opening(tree, target, target.kernels), *openings.values(), _laid_out(pieces)]
    return "\n".join(parts)
