"""A program that read a release's JSON reports can read today's."""

import json
import re

import pytest

from tests.compatibility import samples
from tests.harness.builds import ROOT

SLOW = (
    "bundle",
    "bundle-list",
    "lab-decoders",
    "lab-leak",
    "lab-tables",
    "forge",
    "speed",
    "use-cases",
)
# Their keys are data.
MAPS = ("backends", "iteration_counts", "reported_caches", "targets")


def fields(value, path=""):
    """The path and the type of everything in a report. A null says nothing of the type."""
    if value is not None:
        yield path, "number" if type(value) in (int, float) else type(value).__name__
    if isinstance(value, dict):
        is_map = path.endswith(MAPS)
        for key, item in value.items():
            yield from () if is_map else [(f"{path}.{key}", "key")]
            yield from fields(item, f"{path}.{'*' if is_map else key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")


def lost(old, new):
    """What is gone or has another type. A value may have become null, and a list empty."""
    before, now = set(fields(old)), set(fields(new))
    valued = {path for path, kind in now if kind != "key"}
    return sorted(
        path
        for path, kind in before - now
        if (path.rpartition(".")[0] if kind == "key" else path) in valued
    )


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.long] * (n in SLOW)) for n in samples.REPORTS]
)
def test_a_report_keeps_its_version_and_every_field(name):
    old, new = samples.read_json(f"reports/{name}.json"), json.loads(samples.report(name))
    assert old["format"] == new["format"] == f"pinch-{name}"
    assert old["format_version"] == new["format_version"]
    assert not lost(old, new)


def test_a_planted_loss_is_caught():
    old = {"rows": [{"a": 1, "b": None, "c": [1]}], "d": True}
    assert not lost(old, {"rows": [{"a": 0.5, "b": "x", "c": [], "new": 0}], "d": None})
    assert lost(old, {"rows": [{"a": "1", "c": [1]}], "d": 1}) == [".d", ".rows[].a", ".rows[].b"]


def test_every_report_has_a_sample():
    text = "".join(path.read_text() for path in (ROOT / "python/pinch/cli").rglob("*.py"))
    written = re.findall(r'(?:json_text\(\s*"|"format": "pinch-)([\w-]+)"', text)
    assert set(written) == set(samples.REPORTS)
