"""A linked program, as its ELF file describes it."""

import difflib
import os
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from pinch.lab import elf_file
from pinch.lab.elf_file import Section, Segment, Symbol
from pinch.lab.errors import LabError

__all__ = ["Image", "Location", "Section", "Segment", "Symbol"]

_MOST_NAMES_COMPARED = 5000


@dataclass(frozen=True)
class Location:
    address: int
    function: str | None
    offset: int  # into the function
    file: str | None
    line: int | None

    def __str__(self) -> str:
        parts = [f"{self.function}+{self.offset:#x}"] if self.function else []
        parts += [f"{self.file}:{self.line}"] if self.file else []
        return f"{self.address:#x}" + (f" ({', '.join(parts)})" if parts else "")


class Image:
    """Raises `LabError` unless `path` is a linked ELF file for ARM or AVR, with symbols."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = os.fspath(path)
        contents = elf_file.read(self.name)
        self.architecture = contents.architecture
        self.flags = contents.flags  # e_flags
        self.start = contents.start
        self.segments = contents.segments
        self.sections = contents.sections  # those that take memory, by address
        self.symbols = contents.symbols  # by address
        self.mapping = contents.mapping  # ARM's marks: (address, "t" | "d" | "a" | "x"), in order
        self._named: dict[str, list[Symbol]] = {}
        for symbol in self.symbols:
            self._named.setdefault(symbol.name, []).append(symbol)

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def all_named(self, name: str) -> list[Symbol]:
        return self._named.get(name, [])

    def symbol(self, name: str) -> Symbol:
        """The global symbol of this name, or else the one local symbol. `NAME@ADDRESS` chooses
        among several."""
        found = self._named.get(name)
        if found is None:
            stem, _, address = name.rpartition("@")
            found = [s for s in self._named.get(stem, ()) if f"{s.address:#x}" == address.lower()]
        if not found:
            raise LabError(f"{self.name} has no symbol '{name}'{self._suggestion(name)}")
        found = [symbol for symbol in found if symbol.is_global] or found
        if len({symbol.address for symbol in found}) > 1:
            choices = ", ".join(f"{name}@{symbol.address:#x}" for symbol in found[:8])
            raise LabError(f"{self.name} has {len(found)} static symbols '{name}': say {choices}")
        return found[0]

    def function(self, name: str) -> Symbol:
        symbol = self.symbol(name)
        section = self.section_at(symbol.address)
        is_label = symbol.kind == "label" and section is not None and section.executable
        if section is None or not (symbol.is_function or is_label):
            raise LabError(f"'{name}' in {self.name} is not a function")
        if self.architecture == "cortex_m" and self.mark_at(symbol.address) == "a":
            raise LabError(f"'{name}' in {self.name} is ARM code, and a Cortex-M runs only Thumb")
        return symbol

    def mark_at(self, address: int) -> str:
        """The mark of `mapping` in force there, or "?" if there is none."""
        index = bisect_right(self.mapping, (address, "z"))
        return self.mapping[index - 1][1] if index else "?"

    def _suggestion(self, name: str) -> str:
        wanted = name.lower()[:200]
        pairs = {wanted[i : i + 2] for i in range(len(wanted) - 1)}
        names = [other for other in self._named if len(other) <= 200]
        if len(names) > _MOST_NAMES_COMPARED:
            names.sort(key=lambda other: -sum(pair in other.lower() for pair in pairs))
        lowered = {other.lower(): other for other in names[:_MOST_NAMES_COMPARED]}
        # The compiler's clones (f.constprop.0) and C++'s mangled names hold the name whole.
        near = sorted((other for other in lowered if wanted in other), key=len)[:3]
        near = list(dict.fromkeys(difflib.get_close_matches(wanted, lowered, 3, 0.7) + near))
        if near:
            return "; did you mean " + " or ".join(f"'{lowered[n]}'" for n in near[:3]) + "?"
        return "; it may have been inlined, or dropped by the linker"

    @property
    def stored_len(self) -> int:
        """The bytes of flash that the whole program takes."""
        return sum(section.size for section in self.sections if section.stored)

    def section_at(self, address: int) -> Section | None:
        return elf_file.section_at(self.sections, address)

    def read(self, address: int, size: int) -> bytes:
        """The initial bytes at `address`: fewer where the file has no more, as in .bss."""
        for segment in self.segments:
            if 0 <= (offset := address - segment.address) < len(segment.data):
                return segment.data[offset : offset + size]
        return b""

    @cached_property
    def extents(self) -> list[Symbol]:
        """The functions and objects, by address, none inside another. Assembly that states no size
        reaches to the next symbol."""
        return elf_file.extents(self.symbols, self.sections)

    @cached_property
    def _starts(self) -> list[int]:
        return [symbol.address for symbol in self.extents]

    def symbol_at(self, address: int) -> Symbol | None:
        """The one of `extents` that holds `address`."""
        index = bisect_right(self._starts, address) - 1
        if index >= 0 and address - self._starts[index] < self.extents[index].size:
            return self.extents[index]
        return None

    def symbol_after(self, address: int) -> Symbol | None:
        """The first of `extents` to start above `address`."""
        index = bisect_right(self._starts, address)
        return self.extents[index] if index < len(self.extents) else None

    def locate(self, address: int) -> Location:
        return self.locate_all([address])[address]

    def locate_all(self, addresses: Collection[int]) -> dict[int, Location]:
        """Reads the tables of lines once for all of them."""
        from pinch.lab.source_lines import source_lines

        lines, located = source_lines(self.name, addresses), {}
        for address in addresses:
            symbol = self.symbol_at(address)
            name, start = (symbol.name, symbol.address) if symbol else (None, address)
            file, line = lines.get(address, (None, None))
            located[address] = Location(address, name, address - start, file, line)
        return located
