"""Prints a page of the C reference, docs/c-PAGE.gen.md, from the comments of the headers."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from c_headers import Group, Header, HeaderError, Instance, Prose, is_call, read

WIDTH = 100
BANNER = """\
<!-- Generated from include/ by tools/c_reference.py. Do not edit.
     Command: python3 tools/c_reference.py {page} > docs/c-{page}.gen.md -->

# C reference: {title}

{summary} See also [the other pages and the common rules](c.md#reference).
The compiler warns if the result of a call that returns `pinch_status` is ignored.
"""
PAGES = {
    "tasks": ("tasks", "What `<pinch.h>` offers."),
    "hazmat": ("building blocks", "Constant-time parts that are easy to misuse."),
    "research": ("research", "Variable-time techniques and weak designs. **None protects data.**"),
}
ITEM = re.compile(r" *(-|\d\.) ")
# Code spans, and what a comment names without marking it.
NAMED = re.compile(
    r"(`[^`]*`|docs/[\w-]+\.md|<pinch[^>]*>|[\w/]+\.(?:h|inc)\b"
    r"|(?:-D|\b)(?:pinch|PINCH)_\w+(?:\.\.\.\w*|\(\w*\))?)"
)


def page_of(name: str) -> str:
    folder = Path(name).parent.name
    return folder if folder in PAGES else "tasks"


def link(name: str, text: str, page: str) -> str:
    file = "" if page_of(name) == page else f"c-{page_of(name)}.gen.md"
    return f"[`{text}`]({file}#{re.sub(r'[./]', '', name)})"


class Writer:
    """One page."""

    def __init__(self, headers: list[Header], page: str) -> None:
        self.headers, self.page = headers, page

    def named(self, word: str) -> str:
        if word.startswith("docs/"):
            return f"[{word}]({word.removeprefix('docs/')})"
        for header in self.headers:
            if f"/{header.name}".endswith(f"/{word.strip('<>')}"):
                return link(header.name, word, self.page)
        return word if word.startswith("`") else f"`{word}`"

    def inline(self, text: str) -> str:
        return "".join(
            self.named(piece) if n % 2 else re.sub(r"[*<\[\]|\\]|(?<!\w)_", r"\\\g<0>", piece)
            for n, piece in enumerate(NAMED.split(text))
        )

    def comment(self, lines: list[str]) -> Iterator[str]:
        """Paragraphs, lists, and what is indented as it stands."""
        runs: list[tuple[str, list[str]]] = [("", [])]
        for line in lines:
            indented = line.startswith("  ")
            if ITEM.match(line) or (indented and runs[-1][0] == "list"):
                kind = "list"
            else:
                kind = "table" if indented else "text" if line.strip() else ""
            if kind != runs[-1][0]:
                runs.append((kind, []))
            runs[-1][1].append(line)
        for kind, run in runs:
            if kind == "table":
                margin = min(len(line) - len(line.lstrip()) for line in run)
                yield "\n".join(["```text", *(line[margin:] for line in run), "```"])
            elif kind:
                yield self.inline("\n".join(line.strip() for line in run))

    def group(self, group: Group, instance: Instance | None) -> Iterator[str]:
        texts = [instance.expand(text) if instance else text for text in group.declarations]
        code = "\n".join(prototype(text) if is_call(text) else text for text in texts)
        if calls := re.findall(r"(\w+)\(", " ".join(filter(is_call, texts))):
            yield f"#### `{calls[0]}`" + " …" * (len(calls) > 1)
        yield from self.comment(group.lines)
        yield f"```c\n{code}\n```"

    def section(self, header: Header) -> Iterator[str]:
        uses = [i for other in self.headers for i in other.instances if i.calls == header.name]
        yield f"## {header.name}"
        if uses:
            others = ", ".join(f"`{use.prefix}`" for use in uses[1:])
            yield f"Shown for `{uses[0].prefix}`. The same calls exist for {others}."
        for item in header.items:
            if isinstance(item, Prose):
                yield from [f"### {self.inline(item.title)}"] if item.title else []
                yield from self.comment(item.lines)
            else:
                yield from self.group(item, uses[0] if uses else None)

    def text(self) -> str:
        own = [header for header in self.headers if page_of(header.name) == self.page]
        title, summary = PAGES[self.page]
        parts = [
            BANNER.format(page=self.page, title=title, summary=summary).rstrip(),
            " ·\n".join(link(h.name, Path(h.name).name, self.page) for h in own),
            *(part for header in own for part in self.section(header)),
        ]
        return "\n\n".join(parts)


def prototype(text: str) -> str:
    """On as few lines as fit."""
    text = " ".join(text.replace("PINCH_MUST_CHECK", "").split())
    text = text.replace("( ", "(").replace(" * ", " *")
    first, *parameters = text.split(", ")
    lines = [first]
    for parameter in parameters:
        if len(lines[-1]) + len(parameter) + 3 <= WIDTH:
            lines[-1] += f", {parameter}"
        else:
            lines[-1:] = [f"{lines[-1]},", f"    {parameter}"]
    return "\n".join(lines)


def page_text(include: Path, page: str) -> str:
    paths = (path for path in include.rglob("*") if path.suffix in (".h", ".inc"))
    names = [path.relative_to(include).as_posix() for path in paths]
    names.sort(key=lambda name: (name.count("/"), name != "pinch/core.h", name))
    return Writer([read(include, name) for name in names], page).text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", choices=PAGES)
    parser.add_argument("--include", type=Path, default=Path(__file__).parents[1] / "include")
    options = parser.parse_args()
    try:
        text = page_text(options.include, options.page)
    except HeaderError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(f"{text}\n".encode())


if __name__ == "__main__":
    main()
