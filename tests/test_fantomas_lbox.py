"""The networks of XORs that the Cortex-M kernels of Fantomas use as its L-box."""

import sys

import pytest

from pinch.forge import equations
from pinch.model import fantomas
from tests.harness.builds import ROOT, run_checked

LBOXES = {"lbox": fantomas.L, "inverse_lbox": fantomas.L_INVERSE}


def stored(name):
    return (ROOT / f"python/pinch/forge/circuits/fantomas_{name}.txt").read_text()


def computes(text, lbox):
    """A network of XORs is linear, so its values on a basis decide."""
    sums = equations.parse(text)([1 << c for c in range(16)])
    images = [sum((s >> c & 1) << at for at, s in enumerate(sums)) for c in range(16)]
    return images == [lbox(1 << c) for c in range(16)]


@pytest.mark.parametrize("name", LBOXES)
def test_a_network_is_its_lbox_and_one_wrong_gate_is_caught(name):
    assert computes(stored(name), LBOXES[name])
    assert not computes(stored(name).replace("y7 = ", "y7 = x3 + "), LBOXES[name])


@pytest.mark.long
@pytest.mark.parametrize("name", LBOXES)
def test_the_search_finds_the_network_again(name):
    assert run_checked(sys.executable, ROOT / "tools/fantomas_lbox.py", name) == stored(name)
