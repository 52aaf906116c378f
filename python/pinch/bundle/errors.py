"""What bundling raises."""

import difflib
from collections.abc import Sequence

from pinch.errors import PinchError


class BundleError(PinchError):
    """The sources cannot be joined."""


class ChoiceError(BundleError):
    """A primitive or a target is unknown, or the two do not go together."""


def suggestion(wanted: str, names: Sequence[str]) -> str:
    near = [name for name in names if wanted and wanted in name][:4]
    near = near or difflib.get_close_matches(wanted[:80], names, n=3)
    hint = f"did you mean {', '.join(near)}? " if near else ""
    return f"{hint}`pinch bundle --list` lists them"
