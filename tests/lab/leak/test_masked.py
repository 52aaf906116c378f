"""The masked ciphers show no leak in simulated traces, and each control does."""

import pytest

from bench.masked import leakage as masked_leakage
from bench.masked import variants as masked_variants
from pinch.forge.kernels.masked.passes import NO_RULE
from pinch.lab import campaign
from pinch.lab.leak import kernels
from pinch.lab.leak.assessment import assess
from pinch.lab.leak.rig import MODELS, Conditions
from tests.harness import cross, firmware

CIPHERS = ("aes128", "present80", "fantomas")
long = pytest.mark.long


def leaks(name, traces, *, library=None, window=None, roles=(), **conditions):
    subject = kernels.find(name).subject(library or firmware.library("cortex-m4"))
    plan = campaign.Plan(workers=1)
    tested = assess(
        subject, traces, Conditions(**conditions), roles=roles, window=window, plan=plan
    )
    return tested.leaks


@pytest.mark.parametrize("cipher", CIPHERS)
def test_a_short_campaign_finds_no_leak(cipher):
    assert not leaks(f"{cipher}-masked", 5000)


@long
@pytest.mark.parametrize("cipher", CIPHERS)
def test_half_a_million_traces_show_no_leak(cipher):
    result = masked_leakage.assessed(f"{cipher}-masked", masked_leakage.TRACES)
    assert [test.compared for test in result.tests] == [(500_000, 500_000)] * 2
    assert not result.leaks


@long
@pytest.mark.parametrize("cipher", CIPHERS)
@pytest.mark.parametrize(
    ("target", "compiler", "level"),
    [("cortex-m3", "gcc", "-Os"), ("cortex-m4", "clang", "-O2")],
)
def test_other_builds_and_single_blocks_show_no_leak(target, compiler, level, cipher):
    library = firmware.library(target, compiler, level)
    assert not leaks(f"{cipher}-masked", 500, library=library)
    assert not leaks(f"{cipher}-masked-block", 500, library=library)


@pytest.mark.parametrize("cipher", CIPHERS)
def test_zeroed_masks_leak(cipher):
    found = leaks(f"{cipher}-masked", 100, zero_masks=True)
    assert {leak.role for leak in found} == {"key", "input"}


@pytest.mark.parametrize(
    "cipher",
    [pytest.param("aes128", marks=long), pytest.param("present80", marks=long), "fantomas"],
)
def test_the_same_circuit_leaks_without_the_rule(cipher):
    """But by transitions alone: no single value does."""
    library = masked_variants.library(cross.config("cortex-m4"), cipher, NO_RULE, 0.005)
    found = leaks(f"{cipher}-masked", 200, library=library, roles=["key"])
    models = {point.model for leak in found for point in leak.points}
    assert models
    assert models <= set(MODELS) - {"weight"}


@pytest.mark.parametrize(
    "cipher",
    [pytest.param("aes128", marks=long), "present80", pytest.param("fantomas", marks=long)],
)
def test_two_shares_leak_at_second_order(cipher):
    found = leaks(f"{cipher}-masked", 1000, window=masked_leakage.WINDOW, roles=["key"])
    assert {leak.order for leak in found} == {2}


@long
@pytest.mark.parametrize("order", [2, 3])
@pytest.mark.parametrize("cipher", CIPHERS[1:])
def test_more_shares_pass_the_pair_test(cipher, order):
    assert not leaks(f"{cipher}-masked{order}", 2000, window=masked_leakage.WINDOW)


@pytest.mark.parametrize("order", [2, pytest.param(3, marks=long)])
@pytest.mark.parametrize("cipher", CIPHERS[1:])
def test_more_shares_pass_it_across_distant_stores(cipher, order):
    """Under one model a window reaches further: here across the wiping of all the shares."""
    name = f"{cipher}-masked{order}"
    assert not leaks(name, 2000, window=40, roles=["key"], models=("memory",))
