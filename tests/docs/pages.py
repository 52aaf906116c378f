"""Reads the project's Markdown: its blocks of code, code spans, links and anchors.

docs/contributing.md says how a block is tested, and how a mark before it changes that.
"""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

from tests.harness.builds import ROOT

FOLDERS = ("bench", "boards", "cmake", "docs", "examples", "include", "python", "rtl", "src")
FOLDERS += ("tests", "tools")
SHELL, PYTHON, C = ("sh", "bash", "console"), ("python", "pycon"), ("c", "cpp")
MARK = re.compile(r"<!-- test: (?:(long)|(not run), (.+)|(by|file) (\S+)) -->")


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    text: str
    mark: str = ""  # "long", "not run", "by" or "file"
    detail: str = ""  # the reason, the test or the file's name

    def __str__(self):
        return f"{name_of(self.page)}:{self.line}"

    @property
    def script(self):
        """A shell block's commands, each on one line."""
        text = self.text.replace("\\\n", " ")
        if self.language == "console":
            return "".join(re.findall(r"^\$ (.*\n)", text, re.MULTILINE))
        return text

    @property
    def shown_output(self):
        lines = self.text.replace("\\\n", " ").splitlines() if self.language == "console" else []
        return [line for line in lines if line.strip() and not line.startswith("$ ")]


def name_of(path):
    return path.relative_to(ROOT).as_posix() if path.is_relative_to(ROOT) else path.name


class Page:
    def __init__(self, path):
        self.path, self.name = path, name_of(path)
        self._tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))

    def __str__(self):
        return self.name

    @property
    def generated(self):
        return ".gen." in self.name

    def _inline(self, *types):
        return [c for token in self._tokens for c in token.children or () if c.type in types]

    @property
    def spans(self):
        return [span.content for span in self._inline("code_inline")]

    @property
    def links(self):
        return [t.attrGet("href") or t.attrGet("src") for t in self._inline("link_open", "image")]

    @property
    def anchors(self):
        """As GitHub makes them from the headings."""
        seen, anchors = Counter(), set()
        for opening, inline in zip(self._tokens, self._tokens[1:], strict=False):
            if opening.type == "heading_open":
                title = "".join(child.content for child in inline.children)
                slug = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
                anchors.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
                seen[slug] += 1
        return anchors

    @property
    def marks(self):
        """Every comment that is meant as a mark, and whether a block follows it."""
        return [
            (token.content.strip(), after is not None and after.type == "fence")
            for token, after in zip(self._tokens, [*self._tokens[1:], None], strict=True)
            if token.type == "html_block" and re.match(r"\s*<!--\s*test\b", token.content)
        ]

    @property
    def blocks(self):
        found = []
        for before, token in zip([None, *self._tokens], self._tokens, strict=False):
            if token.type == "fence":
                comment = before.content.strip() if before and before.type == "html_block" else ""
                mark = MARK.fullmatch(comment)
                words = filter(None, mark.groups()) if mark else ()
                language = token.info.strip() or ("text" if "<!-- bench:" in comment else "")
                found.append(Block(self.path, token.map[0] + 1, language, token.content, *words))
        return found


def every_page():
    nested = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*.md"))
    return [Page(path) for path in sorted([*ROOT.glob("*.md"), *nested])]


PAGES = every_page()
