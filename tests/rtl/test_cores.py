"""Each core against libpinch and the models, in Verilator. The checks are in bench/."""

import pytest

from bench.rtl.designs import NAMES, Design
from bench.rtl.simulation import failure_rate, simulate
from bench.rtl.steps import ToolError
from tests.harness.suite import SEED

LONG = pytest.mark.long
CORES = [name for name in NAMES if not name.endswith("axil")]
IN_CI = {(name, 587) for name in CORES if not name[-1].isdigit()}
OK, UNDECODABLE = 0, 1


def key_count(design):
    """The constant-time decoder shows no iteration count, so a wrong threshold takes more jobs."""
    if design.r != 587:
        return 2
    return 150 if design.core == "ct_decrypt" else 24


def designs(kind="", in_ci=IN_CI):
    return [
        pytest.param(Design(name, r), id=f"{name}-{r}", marks=() if (name, r) in in_ci else LONG)
        for r in (587, 4801)
        for name in CORES
        if kind in name
    ]


@pytest.mark.seeded
@pytest.mark.parametrize("design", designs(in_ci=IN_CI | {("small_encrypt", 4801)}))
def test_back_to_back_jobs_agree_with_the_reference_and_the_latency_formula(design, libpinch):
    keys = key_count(design)
    jobs = simulate(design, libpinch, scenario="agree", seed=SEED, keys=keys, jobs=2)
    assert len(jobs) == 2 * keys
    assert sum(job["status"] == OK for job in jobs) >= keys / 2


@LONG
@pytest.mark.parametrize("name", CORES)
def test_cores_and_library_understand_each_other_under_many_keys(name, libpinch):
    keys = 12 if name == "small_decrypt" else 30
    jobs = simulate(Design(name), libpinch, scenario="agree", seed=7, keys=keys, jobs=1)
    assert [job["status"] for job in jobs] == [OK] * keys


@pytest.mark.parametrize("design", designs())
def test_bits_at_the_ends_of_words_and_polynomials(design, libpinch):
    keys = 6 if design.r == 587 else 1
    jobs = simulate(design, libpinch, scenario="edges", seed=1, keys=keys)
    assert any(job["status"] == OK for job in jobs)


@pytest.mark.parametrize("design", designs("decrypt"))
def test_noise_and_errors_of_the_wrong_weight_are_reported(design, libpinch):
    jobs = simulate(design, libpinch, scenario="fail", seed=1)
    assert [job["status"] for job in jobs[:5]] == [UNDECODABLE] * 5
    assert (len({job["latency"] for job in jobs}) == 1) == (design.core == "ct_decrypt")


@pytest.mark.parametrize("design", designs())
def test_padding_bits_and_bad_keys_are_refused(design, libpinch):
    assert len(simulate(design, libpinch, scenario="refuse", seed=1)) == 1


@pytest.mark.parametrize("design", designs())
def test_reset_and_clear_leave_no_secret_at_any_point(design, libpinch):
    stops = 30 if design.r == 587 else 4
    assert len(simulate(design, libpinch, scenario="interrupt", seed=1, jobs=stops)) == 1


@pytest.mark.parametrize("keys", [1, pytest.param(20, marks=LONG)])
def test_the_driver_runs_the_peripheral(keys, libpinch):
    assert simulate(Design("ct_decrypt_axil"), libpinch, seed=1, keys=keys) == [{"keys": keys}]


@LONG
def test_the_drivers_bench_catches_a_clear_that_never_arrives(planted, libpinch):
    sources = planted("ct_decrypt_axil", ".clear_i(clear)", ".clear_i(1'b0)")
    with pytest.raises(ToolError, match="FAILED: a bad access was served"):
        simulate(Design("ct_decrypt_axil", sources=sources), libpinch, seed=1, keys=1)


def test_without_a_delay_the_model_is_the_librarys_decoder(libpinch):
    options = {"T": 94, "Parallel": 0, "trials": 100, "seed": 1, "library": 1}
    assert 0 < failure_rate(libpinch, 4801, delay=0, **options)["failures"] < 50
    with pytest.raises(ToolError, match="the library decides otherwise"):
        failure_rate(libpinch, 4801, delay=12, **options)


@LONG
@pytest.mark.parametrize("parallel", [0, 1])
def test_the_pipelined_decoders_fail_as_rarely_as_the_published_one(parallel, libpinch):
    found = failure_rate(libpinch, 4801, Parallel=parallel, delay=12, trials=20000, seed=2)
    assert found["failures"] <= 3
    assert found["iterations"] / 20000 == pytest.approx(2.47, abs=0.03)


def fault(design, module, old, new, scenario, complaint, marks=LONG):
    return pytest.param(design, (module, old, new), scenario, complaint, marks=marks, id=complaint)


FAULTS = [
    fault(
        "small_encrypt",
        "small_encrypt",
        "(wipe || valid_q",
        "(valid_q",
        "interrupt",
        "a secret outlived",
        marks=(),
    ),
    fault(
        "small_decrypt", "small_decrypt", "wipe ? '0 : in", "in", "interrupt", "outlived the wipe"
    ),
    fault("small_encrypt", "port", "clear_q && wipe_o", "1'b0", "interrupt", "a held clear"),
    fault("small_encrypt", "port", "d = StatusPadding", "d = StatusNoKey", "refuse", "status"),
    fault(
        "small_encrypt", "small_encrypt", "fresh[TopBits-1]", "1'b0", "agree", "wrong ciphertext"
    ),
    fault(
        "fast_encrypt", "port", "Rests && (move_o || work_o)", "work_o", "agree", "wrong latency"
    ),
    fault(
        "ct_decrypt",
        "threshold",
        "LineBits'(Offset)",
        "LineBits'(Offset + 40)",
        "agree",
        "wrong status",
    ),
    fault(
        "ct_decrypt", "ct_decrypt", "Width'(kept[TopBits-1:0])", "kept", "agree", "wrong message"
    ),
    fault(
        "small_encrypt",
        "port",
        "send_o && !rest_q",
        "send_o && !rest_q && !in_key_i",
        "agree",
        "during a stall",
    ),
]


@pytest.mark.parametrize(("name", "change", "scenario", "complaint"), FAULTS)
def test_the_bench_catches_a_planted_fault(name, change, scenario, complaint, planted, libpinch):
    design = Design(name, 587, planted(*change))
    with pytest.raises(ToolError, match=f"FAILED: .*{complaint}"):
        simulate(design, libpinch, scenario=scenario, seed=1, keys=key_count(design), jobs=2)
