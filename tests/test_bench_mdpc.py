"""The page of BIKE's figures judges a goal only on a CPU that has its back end."""

from bench import cycles
from bench.mdpc import page as mdpc_page


def rows(backend):
    measured = {
        (task, 0, library): 700_000.0
        for task, _, _ in mdpc_page.GOALS
        for library in mdpc_page.COLUMNS.values()
    }
    return [row[2:] for row in mdpc_page.goal_rows(cycles.Results({"back end": backend}, measured))]


def test_the_widest_back_end_is_judged_where_it_ran():
    assert rows("vpclmul512")[2:] == [["700,000", "630,000 (missed)"], ["700,000", "1,190,000"]]


def test_a_narrower_back_end_does_not_stand_in_for_it():
    for backend in ("vpclmul", "avx2"):
        assert [cell for cell, _ in rows(backend)] == [
            *3 * ["not measured: this CPU has no AVX-512"],
            "700,000",
        ]
    assert all(cell.startswith("not measured") for cell, _ in rows("portable"))
