"""Tables, and the marked parts of pages that the benchmark rewrites."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PIL import Image


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = ["---" if i < text_columns else "--:" for i in range(len(headings))]
    return "\n".join("| " + " | ".join(row) + " |" for row in (headings, rule, *rows))


def size(length: int) -> str:
    for unit, name in ((1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")):
        if length and length % unit == 0:
            return f"{length // unit} {name}"
    return f"{length} B"


def parts(page: Path) -> dict[str, str]:
    """What stands between each pair of marks, by the part's name."""
    marks = re.compile(r"<!-- bench: (.+?) -->\n(.*?)<!-- /bench -->", re.DOTALL)
    return dict(marks.findall(page.read_text(encoding="utf-8")))


def fill(page: Path, part: str, text: str) -> None:
    """Replaces what stands between `<!-- bench: part -->` and `<!-- /bench -->`."""
    marks = re.compile(rf"(<!-- bench: {re.escape(part)} -->\n).*?(<!-- /bench -->)", re.DOTALL)
    new, count = marks.subn(lambda m: f"{m[1]}{text}\n{m[2]}", page.read_text(encoding="utf-8"))
    if count != 1:
        raise LookupError(f"{page} must mark the part {part!r} once")
    page.write_text(new, encoding="utf-8")


def fill_all(page: Path, parts: Mapping[str, str]) -> None:
    for part, text in parts.items():
        fill(page, part, text)


def shrink(plot: Path) -> None:
    """A palette makes a page's picture small enough to commit."""
    with Image.open(plot) as image:
        image.convert("RGB").quantize(32, Image.Quantize.FASTOCTREE).save(plot, optimize=True)
