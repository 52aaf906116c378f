"""LED's stored XOR networks: the search finds them again, and a wrong one is refused."""

import importlib
import json

import pytest

from tests.harness.builds import ROOT

STORED = json.loads((ROOT / "tools/led_networks.json").read_text())


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return importlib.import_module


@pytest.mark.long
@pytest.mark.parametrize("name", STORED)
def test_the_search_finds_each_network_again(tool, name):
    found = tool("led_search").search(inverse=name == "unmix")
    assert [list(operands) for operands in found.values()] == STORED[name]


@pytest.mark.parametrize(
    ("gates", "fault"),
    [
        (STORED["mix"][1:], "no earlier gate"),
        (STORED["mix"][:-1], "no gate gives the output"),
        (STORED["unmix"], "no gate gives the output"),
    ],
)
def test_a_planted_fault_is_caught(tool, gates, fault):
    with pytest.raises(ValueError, match=fault):
        tool("led_networks").header(STORED | {"mix": gates})
