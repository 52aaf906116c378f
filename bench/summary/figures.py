"""Reads figures back from the tables that the benchmarks wrote into the docs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench import markdown

Row = list[tuple[str, str]]
"""Each cell under its heading. Headings may repeat."""


def rows(text: str) -> Iterator[Row]:
    """Of every table in the text. A blank first cell stands for the one above it."""
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        lines = [[cell.strip() for cell in line[1:-1].split("|")] for line in table.splitlines()]
        first = ""
        for cells in lines[2:]:
            first = cells[0] or first
            yield list(zip(lines[0], [first, *cells[1:]], strict=True))


def number(cell: str) -> float:
    found = re.search(r"\d[\d,]*(\.\d+)?", cell)
    if found is None:
        raise LookupError(f"{cell!r} holds no figure")
    return float(found[0].replace(",", ""))


@dataclass(frozen=True)
class Part:
    """One marked part of a page under docs/."""

    root: Path
    page: str
    name: str

    @property
    def text(self) -> str:
        return markdown.parts(self.root / "docs" / f"{self.page}.md")[self.name]

    def cell(self, column: str, *start: str, table: str = "") -> str:
        """Of the one row that starts with these cells. `table` is a first heading, to choose by."""
        found = [
            next(cell for heading, cell in row if heading == column)
            for row in rows(self.text)
            if tuple(cell.strip("`*† ") for _, cell in row[: len(start)]) == start
            and column in dict(row)
            and table in ("", row[0][0])
        ]
        if len(found) != 1:
            raise LookupError(f"{self.page}.md has {len(found)} rows {start} with a {column!r}")
        return found[0]
