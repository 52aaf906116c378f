"""Reads the tables of an ELF file, checking each against the file's length.

Only what is loaded is read, so debugging information of any size costs nothing.
"""

import os
import re
import stat
import struct
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pinch.lab.errors import LabError
from pinch.lab.units import size_text

MOST_MEMORY = 256 << 20  # bytes that the segments may take, and likewise each table
MOST_SEGMENTS = 1024
MOST_SYMBOLS = 1_000_000
LONGEST_NAME = 4096  # Longer ones are cut.

_ARCHITECTURES = {(40, 1): "cortex_m", (83, 1): "avr", (183, 2): "aarch64"}  # by machine and class
_OTHER_MACHINES = {
    3: "x86",
    8: "MIPS",
    20: "PowerPC",
    21: "PowerPC",
    62: "x86-64",
    94: "Xtensa",
    105: "MSP430",
    183: "AArch64 with 32-bit pointers",
    243: "RISC-V",
}
_OTHER_FORMATS = {
    b"!<arch>": "a static library; link it into a program first",
    b":": "Intel HEX, which has no symbols; use the .elf that it was made from",
    b"UF2\n": "a UF2 image, which has no symbols; use the .elf that it was made from",
}
_RELOCATABLE, _EXECUTABLE = 1, 2
_PT_LOAD, _PT_DYNAMIC = 1, 2
_SHT_SYMTAB, _SHT_NOBITS, _SHT_ARM_ATTRIBUTES = 2, 8, 0x7000_0003
_SHF_WRITE, _SHF_ALLOC, _SHF_EXECINSTR, _SHF_TLS = 1, 2, 4, 0x400
_KINDS = {0: "label", 1: "object", 2: "function"}


@dataclass(frozen=True)
class Segment:
    address: int  # while the program runs
    load_address: int  # in flash
    size: int  # in memory; zeros follow `data`
    data: bytes
    writable: bool


@dataclass(frozen=True)
class Section:
    name: str
    address: int
    size: int
    writable: bool
    executable: bool
    stored: bool  # has bytes in the file, unlike .bss


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int  # without the Thumb bit
    size: int
    kind: str  # function, object, label, or constant for one that is in no section
    is_global: bool

    @property
    def is_function(self) -> bool:
        return self.kind == "function"


@dataclass(frozen=True)
class Start:
    """What Linux needs to start a program."""

    entry: int
    program_headers: bytes
    header_size: int  # of each


@dataclass(frozen=True)
class Contents:
    architecture: str
    flags: int
    segments: list[Segment]
    sections: list[Section]
    symbols: list[Symbol]
    mapping: list[tuple[int, str]]
    start: Start


class _SectionHeader(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int


class _Reader:
    def __init__(self, name: str, file: BinaryIO) -> None:
        self.name, self._file = name, file
        self._size = os.fstat(file.fileno()).st_size
        self.wide = False  # ELF64

    def damaged(self, why: str) -> LabError:
        return LabError(f"{self.name} is damaged: {why}")

    def take(self, what: str, offset: int, size: int) -> bytes:
        if not size:
            return b""  # The offset of nothing may be any number, even one too large to seek to.
        if offset + size > self._size:
            raise LabError(f"{self.name} is truncated: it ends before the end of its {what}")
        if size > MOST_MEMORY:
            raise LabError(f"{self.name} has over {size_text(MOST_MEMORY)} of {what}")
        self._file.seek(offset)
        return self._file.read(size)

    def table(self, what: str, layout: str, offset: int, size: int) -> list[tuple[int, ...]]:
        if size % struct.calcsize(layout):
            raise self.damaged(f"its {what} ends inside an entry")
        return list(struct.iter_unpack(layout, self.take(what, offset, size)))


def _text(strings: bytes, offset: int) -> str:
    end = strings.find(0, offset, offset + LONGEST_NAME)
    return strings[offset : end if end >= 0 else offset + LONGEST_NAME].decode(errors="replace")


def _identify(reader: _Reader, start: bytes) -> str:
    name = reader.name
    if not start.startswith(b"\x7fELF"):
        known = (what for magic, what in _OTHER_FORMATS.items() if start.startswith(magic))
        what = next(known, "not an ELF file" if start else "empty")
        raise LabError(f"{name} is {what}")
    header = reader.take("header", 0, 52)
    big_endian = header[5] == 2
    kind, machine = struct.unpack_from(">HH" if big_endian else "<HH", header, 16)
    if (machine, header[4]) not in _ARCHITECTURES:
        other = _OTHER_MACHINES.get(machine, f"ELF machine {machine}")
        raise LabError(
            f"{name} is built for {other}; the lab runs Cortex-M and AVR code, and Cortex-A"
        )
    if big_endian:
        raise LabError(f"{name} is big-endian; the lab runs little-endian code")
    if kind == _RELOCATABLE:
        raise LabError(
            f"{name} is an object file; link it first (-nostartfiles -e FUNCTION will do)"
        )
    if kind != _EXECUTABLE:
        raise LabError(f"{name} is not a statically linked program")
    return _ARCHITECTURES[machine, header[4]]


def _segments(reader: _Reader, offset: int, count: int) -> list[Segment]:
    if reader.wide:  # There the flags come second.
        rows = reader.table("program headers", "<2I5Q8x", offset, 56 * count)
        headers = [(kind, *rest, flags) for kind, flags, *rest in rows]
    else:
        headers = reader.table("program headers", "<7I4x", offset, 32 * count)
    if any(header[0] == _PT_DYNAMIC for header in headers):
        raise LabError(f"{reader.name} is not a statically linked program")
    loads = [header[1:] for header in headers if header[0] == _PT_LOAD and header[5]]
    if not loads:
        raise reader.damaged("it has nothing to load")
    if len(loads) > MOST_SEGMENTS:
        raise LabError(f"{reader.name} has over {MOST_SEGMENTS:,} segments")
    if sum(load[4] for load in loads) > MOST_MEMORY:
        raise LabError(f"{reader.name} takes over {size_text(MOST_MEMORY)} of memory")
    segments = []
    for start, address, load_address, stored, size, flags in loads:
        if stored > size or max(address + size, load_address + stored) > 1 << 32:
            raise reader.damaged(f"its segment at {address:#x} has an impossible size")
        data = reader.take("code and data", start, stored)
        segments.append(Segment(address, load_address, size, data, bool(flags & 2)))
    return segments


def _strings(reader: _Reader, headers: Sequence[_SectionHeader], index: int) -> bytes:
    if index >= len(headers):
        raise reader.damaged("a table of names is missing")
    return reader.take("names", headers[index].offset, headers[index].size)


def _sections(headers: Sequence[_SectionHeader], names: bytes) -> list[Section]:
    return [
        Section(
            _text(names, header.name),
            header.address,
            header.size,
            writable=bool(header.flags & _SHF_WRITE),
            executable=bool(header.flags & _SHF_EXECINSTR),
            stored=header.type != _SHT_NOBITS,
        )
        for header in sorted(headers, key=lambda header: header.address)
        if header.flags & (_SHF_ALLOC | _SHF_TLS) == _SHF_ALLOC and header.size
    ]


def _is_for_cortex_a(reader: _Reader, headers: Sequence[_SectionHeader]) -> bool:
    """Whether ARM's build attributes give an architecture (tag 6), and then the profile (7) A."""
    tables = (header for header in headers if header.type == _SHT_ARM_ATTRIBUTES)
    return any(
        re.search(rb"(?s)\x06.\x07A", reader.take("attributes", t.offset, t.size)) for t in tables
    )


def _symbol_rows(reader: _Reader, table: _SectionHeader) -> list[tuple[int, ...]]:
    """The name, value, size, info and section of each."""
    if table.size > (24 if reader.wide else 16) * MOST_SYMBOLS:
        raise LabError(f"{reader.name} has over {MOST_SYMBOLS:,} symbols")
    if not reader.wide:
        return reader.table("symbols", "<3IBxH", table.offset, table.size)
    rows = reader.table("symbols", "<IBxH2Q", table.offset, table.size)
    return [(name, value, size, info, index) for name, info, index, value, size in rows]


def _symbols(
    reader: _Reader, headers: Sequence[_SectionHeader], *, arm: bool
) -> tuple[list[Symbol], list[tuple[int, str]]]:
    table = next((header for header in headers if header.type == _SHT_SYMTAB), None)
    if table is None:
        raise LabError(
            f"{reader.name} is stripped of its symbols; use the file from before `strip`"
        )
    rows = _symbol_rows(reader, table)
    names = _strings(reader, headers, table.link)
    symbols, mapping, room = [], [], MOST_MEMORY
    for at, value, size, info, index in rows:
        kind = _KINDS.get(info & 15)
        if not (kind and index and (name := _text(names, at))):
            continue
        if (room := room - len(name)) < 0:
            raise LabError(f"{reader.name} has over {size_text(MOST_MEMORY)} of names")
        if arm and name.partition(".")[0] in ("$t", "$d", "$a", "$x"):
            mapping.append((value, name[1]))
            continue
        if kind == "label" and not (index < len(headers) and headers[index].flags & _SHF_ALLOC):
            kind = "constant"
        address = value & ~1 if arm and kind == "function" else value
        symbols.append(Symbol(name, address, size, kind, is_global=info >> 4 != 0))
    return sorted(symbols, key=lambda symbol: symbol.address), sorted(mapping)


def _contents(name: str, file: BinaryIO) -> Contents:
    reader = _Reader(name, file)
    architecture = _identify(reader, file.read(8))
    reader.wide = architecture == "aarch64"
    layout, section = ("<3QI4xH2xHH", "<2I4QI20x") if reader.wide else ("<4I4xH2xHH", "<7I12x")
    fields = struct.unpack(layout, reader.take("header", 24, struct.calcsize(layout)))
    entry, segments_at, sections_at, flags, segment_count, section_count, names_index = fields
    segments = _segments(reader, segments_at, segment_count)
    rows = reader.table(
        "section headers", section, sections_at, struct.calcsize(section) * section_count
    )
    headers = [_SectionHeader(*row) for row in rows]
    symbols, mapping = _symbols(reader, headers, arm=architecture != "avr")
    sections = _sections(headers, _strings(reader, headers, names_index))
    if architecture == "cortex_m" and _is_for_cortex_a(reader, headers):
        architecture = "armv7"
    size = 56 if reader.wide else 32
    start = Start(entry, reader.take("program headers", segments_at, size * segment_count), size)
    return Contents(architecture, flags, segments, sections, symbols, mapping, start)


def read(name: str) -> Contents:
    path = Path(name)
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise LabError(f"{name} is {'a folder' if path.is_dir() else 'not a regular file'}")
        with path.open("rb") as file:
            return _contents(name, file)
    except OSError as error:
        raise LabError(f"cannot read {name}: {(error.strerror or str(error)).lower()}") from None


def section_at(sections: Sequence[Section], address: int) -> Section | None:
    index = bisect_right(sections, address, key=lambda section: section.address) - 1
    inside = index >= 0 and address - sections[index].address < sections[index].size
    return sections[index] if inside else None


def extents(symbols: Sequence[Symbol], sections: Sequence[Section]) -> list[Symbol]:
    """See `Image.extents`. Of several names for one address, the largest and most public stays."""
    ranked = sorted(
        (symbol for symbol in symbols if symbol.kind != "constant"),
        key=lambda s: (s.address, -s.size, s.kind == "label", not s.is_global, len(s.name)),
    )
    found: list[Symbol] = []
    open_end = 0  # of the section, while the latest symbol has no size of its own
    for symbol in ranked:
        if found and symbol.address < found[-1].address + found[-1].size:
            last = found[-1]
            inner_label = symbol.kind == "label" and not symbol.is_global and last.kind != "label"
            if not open_end or symbol.address == last.address or (inner_label and not symbol.size):
                continue
            found[-1] = replace(last, size=symbol.address - last.address)
        home = section_at(sections, symbol.address)
        if home is not None:
            open_end = 0 if symbol.size else home.address + home.size
            found.append(replace(symbol, size=open_end - symbol.address) if open_end else symbol)
    return found
