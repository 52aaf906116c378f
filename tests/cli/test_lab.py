"""`pinch lab`. The figures are planted or only checked for their shape: nothing here is timed."""

import json
import re
from pathlib import Path

import pytest

from tests.cli.support import fails, patched, run, succeeds

PLANTED = """
from pinch.lab import caches, tables
caches.load_time = lambda size: 4 if size <= 32 << 10 else 10 if size <= 256 << 10 else 40
caches.reported_sizes = lambda: {reported}
tables.chained_block_time = lambda cipher, form, m: 900 if form == "super_sbox" else 500 + m
"""
AGREEING = {"L1": 32 << 10, "L2": 256 << 10}
LED = ("lab", "tables", "--cipher", "LED-64")


def planted(reported=AGREEING, more=""):
    return patched(PLANTED.format(reported=reported) + more)


def test_a_real_run_reports_every_form_and_draws_it():
    report = json.loads(succeeds(*LED, "--json", "--plot", "plot.png"))
    assert (report["format"], report["format_version"]) == ("pinch-lab-tables", 1)
    assert report["measured_caches"][-1]["size"] is None
    [result] = report["results"]
    assert [row["m"] for row in result["rows"]] == [1, 2, 3, 4, 4]
    assert result["rows"][-1]["form"] == "super_sbox"
    assert all(row["modelled"] > 0 and row["measured"] > 0 for row in result["rows"])
    assert Path("plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_text_keeps_the_model_and_the_measurement_apart():
    text = succeeds(*LED, program=planted()).decode()
    assert re.search(r"^L2 +256 KiB +256 KiB +10\.0$", text, re.MULTILINE)
    assert re.search(r"^led64 +tables +look-ups +modelled +measured$", text, re.MULTILINE)
    assert re.search(r"^m=2 +16 KiB +256 +1,024 +502$", text, re.MULTILINE)
    assert re.search(r"^Super-S-box +9\.5 MiB +64 +[\d,]+ +900$", text, re.MULTILINE)
    assert "Best: m=2 modelled, m=1 measured" in text
    assert "differ" not in text


def test_without_a_name_every_cipher_is_reported():
    report = json.loads(succeeds("lab", "tables", "--json", program=planted()))
    assert len(report["results"]) == 7
    assert report["results"][0]["modelled_best"] == {"form": "tables", "m": 2}
    assert report["results"][0]["measured_best"] == {"form": "tables", "m": 1}
    assert report["caches_that_differ"] == []


@pytest.mark.parametrize(
    ("reported", "remark"),
    [
        ({"L1": 32 << 10, "L2": 1 << 20, "L3": 8 << 20}, "The sizes differ for L2, L3:"),
        ({}, "The system reports no sizes"),
    ],
)
def test_the_systems_sizes_are_checked(reported, remark):
    assert remark in succeeds(*LED, program=planted(reported)).decode()


def test_only_the_plot_needs_the_lab_extra():
    bare = planted(more="import sys; sys.modules.update(matplotlib=None, numpy=None)")
    assert b"Best:" in succeeds(*LED, program=bare)
    assert "pip install 'matplotlib" in fails(*LED, "--plot", "plot.png", program=bare)


def test_too_little_memory_is_explained():
    starved = planted(more="caches.load_time = lambda size: bytes(1 << 62)")
    assert "needs 128 MiB" in fails(*LED, "--plot", "plot.png", program=starved)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (("--cipher", "aes128"), 2, "not a cipher with tables: present80"),
        (("--cipher", "des"), 2, "'des' is not a cipher"),
        (("--plot", "old"), 2, "must end in .png"),
        (("--plot", "absent/plot.png"), 1, "no such file"),
    ],
)
def test_bad_options_fail_before_any_measurement(options, status, cause):
    unable = planted(more="del caches.measure_curve")
    assert cause in fails("lab", "tables", *options, status=status, program=unable)


def test_the_group_alone_lists_its_commands():
    done = run("lab")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"tables" in done.stderr
