"""Cycles, area and clock rate stay within their budgets."""

import json
import subprocess

import pytest

from bench.rtl import report
from bench.rtl.designs import RTL, Design
from bench.rtl.routing import GOAL_MHZ, NEXTPNR, DoesNotFitError, route, route_netlist
from bench.rtl.steps import ToolError, made
from bench.rtl.synthesis import Area, area_of
from tests.harness.builds import tool

# Cycles of a job or an iteration, and LUTs and block RAMs on a Virtex-6.
BUDGETS = {
    "fast_encrypt": (4810, 10000, 0),
    "fast_decrypt_iterative": (9624, 36502, 0),
    "fast_decrypt_parallel": (4813, 42274, 0),
    "small_encrypt": (735158, 340, 1),
    "small_decrypt": (1474511, 900, 3),
    "ct_decrypt": (250000, 1800, 4),
}

STATISTICS = """
=== tile ===
   Number of cells:                  9
     LUT6                            9
=== design hierarchy ===
     tile                            2
   Number of cells:                 35
     CARRY4                          1
     FDRE                            7
     INV                             1
     LUT6                           18
     RAM64M                          2
     RAMB18E1                        2
     RAMB36E1                        1
     SRLC32E                         3
"""


def test_luts_include_inverters_shift_registers_and_distributed_ram():
    assert area_of(STATISTICS) == Area(luts=1 + 18 + 2 * 4 + 3, ffs=7, brams=3, bram_kbits=72)


def test_a_dsp_block_is_an_error():
    with pytest.raises(ToolError, match="DSP48E1"):
        area_of(STATISTICS + "     DSP48E1   1\n")


def test_the_json_gives_virtex_6_figures_under_each_cores_name():
    areas = {"xc6v": Area(1, 2, 3, 54), "xc6s": Area(4, 5, 6, 108)}
    entry = report.Figures(7, "job", areas).as_json()
    assert [entry[key] for key in ("luts", "ffs", "brams", "cycles")] == [1, 2, 3, 7]
    assert list(report.TITLES) == list(BUDGETS)


def test_a_product_is_made_again_just_when_an_input_changes(tmp_path):
    source, product, runs = tmp_path / "source", tmp_path / "product", []
    for text, flag in (("a", "-x"), ("a", "-x"), ("b", "-x"), ("b", "-y")):
        source.write_text(text)
        made(product, (flag, source), lambda: runs.append(product.touch()))
    assert len(runs) == 3


@pytest.mark.parametrize(
    ("core", "parameter"),
    [("ct", "R=4800"), ("ct", "R=101"), ("ct", "Width=24"), ("small", "Thresholds=40'd46")],
)
def test_unusable_parameters_are_refused_with_the_reason(core, parameter):
    top = RTL / f"pinch_mdpc_{core}_decrypt.sv"
    command = (tool("verilator"), "--lint-only", "-y", RTL, f"-G{parameter}", top)
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert f"{parameter.split('=')[0]} must be" in result.stderr


@pytest.mark.long
@pytest.mark.parametrize("name", BUDGETS)
def test_cycles_and_area_are_within_budget(name, libpinch):
    tool("yosys")
    figures = report.measure(name, libpinch)
    cycles, luts, brams = BUDGETS[name]
    assert 0 < figures.cycles <= cycles
    assert 0 < figures.areas["xc6v"].luts <= luts
    assert all(area.brams <= brams for area in figures.areas.values())


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in BUDGETS if not Design(name).is_wide])
def test_the_small_cores_reach_their_clock_rate_on_an_ecp5(name):
    tool("yosys")
    tool(str(NEXTPNR))
    assert route(Design(name)).mhz >= GOAL_MHZ


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in BUDGETS if Design(name).is_wide])
def test_the_fast_cores_are_routed_whole_if_they_fit(name):
    tool("yosys")
    tool(str(NEXTPNR))
    design = Design(name)
    try:
        routed = route(design)
    except DoesNotFitError as error:
        pytest.skip(f"{name} {error}")
    assert routed.mhz > 0
    assert routed.logic_cells > design.r


@pytest.mark.long
def test_a_lack_of_room_is_told_from_other_failures(tmp_path):
    tool(str(NEXTPNR))
    netlist, bits = tmp_path / "netlist.json", list(range(2, 202))
    ports = {name: {"direction": name, "bits": bits} for name in ("input", "output")}
    netlist.write_text(json.dumps({"modules": {"top": {"ports": ports}}}))
    with pytest.raises(DoesNotFitError, match="does not fit an ECP5 25k: 400 TRELLIS_IO of 197"):
        route_netlist(netlist, "25k")
    netlist.write_text("{")
    with pytest.raises(ToolError):
        route_netlist(netlist, "25k")
