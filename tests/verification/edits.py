"""Changes to a copy of one of the library's files. The checkout itself is never written."""

import re
from dataclasses import dataclass

from tests.harness.builds import ROOT


@dataclass(frozen=True)
class Edit:
    """Replaces `old`, which must stand once unless `nth` picks a match, as an index would."""

    path: str  # under src/
    old: str
    new: str
    nth: int | None = None
    function: str | None = None  # of an assembly file, to which the search keeps

    def applied_to(self, text):
        start, end = 0, len(text)
        if self.function:
            start = text.find(f"pinch_function {self.function}\n")
            end = text.rfind(f"pinch_end {self.function}\n")
            assert 0 <= start < end, f"src/{self.path} has no function {self.function}"
        places = [m.start() for m in re.compile(re.escape(self.old)).finditer(text, start, end)]
        found = len(places) == 1 if self.nth is None else -len(places) <= self.nth < len(places)
        assert found, f"src/{self.path} has {self.old!r} {len(places)} times"
        at = places[self.nth or 0]
        return text[:at] + self.new + text[at + len(self.old) :]


class Overlay:
    """A folder of edited files, which hide the originals from a compiler given `flag`."""

    def __init__(self, folder, edits):
        self.folder, self.flag = folder, f"-iquote{folder}"
        for edit in edits:
            text, copy = self.source(edit.path).read_text(), folder / edit.path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(edit.applied_to(text))

    def source(self, path):
        return self.folder / path if (self.folder / path).exists() else ROOT / "src" / path
