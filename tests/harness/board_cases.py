"""Chooses the cases that a board runs, and deals them out to its programs."""

import pickle
import random
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

from tests import cases
from tests.cases.case import Effort
from tests.harness import suite
from tests.harness.boards import TooLargeError, suite_program
from tests.harness.builds import ROOT, locked

PROGRAMS = re.findall(r"&test_(\w+)", (ROOT / "tests/c/families.c").read_text())
QUICK_SOURCES = ("standards", "edges", "taint", "tables")

# A quick run also draws this much of the model's cases, in the units of cost().
MODEL_BUDGET = 150_000
CURVE_CALL = re.compile("x25519|ed25519|edwards|box_|sealedbox|link_x25519|fe_invert|fe_pow")


_shared = []


def share_through(folder):
    """Lets the processes of one test run generate each source's cases only once."""
    _shared[:] = [folder]


@cache
def generated(family, source):
    if not _shared:
        return list(cases.generate(family, source, suite.SEED))
    path = _shared[0] / f"{family}-{source}.cases"
    with locked(path):
        if not path.exists():
            path.write_bytes(pickle.dumps(list(cases.generate(family, source, suite.SEED))))
    return pickle.loads(path.read_bytes())


def cost(case):
    """Roughly, the bytes that a case has a cipher process."""
    runs = (1, 5, 134)[case.effort]
    return runs * (sum(map(len, case.inputs)) + (4000 if CURVE_CALL.match(case.name) else 100))


def drawn(pool, budget):
    """A seeded draw that gives each name of cases an equal part of the budget, and one at least."""
    by_name, rng = defaultdict(list), random.Random(suite.SEED)
    for case in pool:
        by_name[case.name].append(case)
    for group in by_name.values():
        left = max(budget / len(by_name), min(map(cost, group)))
        for case in rng.sample(group, len(group)):
            if cost(case) <= left:
                left -= cost(case)
                yield case


def eased(pool):
    """For a slow emulator: each curve call runs in one placement, and is not iterated."""
    for case in pool:
        if case.name != "x25519_iterate" or int.from_bytes(case.inputs[0], "little") == 1:
            yield replace(case, effort=Effort.ONCE) if CURVE_CALL.match(case.name) else case


def quick(board, family):
    """The cases of a quick run, and the names of which no case fits."""
    sources = [source for source in (*QUICK_SOURCES, "model") if source in cases.sources_of(family)]
    pools = {source: list(filter(board.holds, generated(family, source))) for source in sources}
    if board.share < 1:
        pools = {source: list(eased(pool)) for source, pool in pools.items()}
    names = {case.name for source in sources for case in generated(family, source)}
    chosen = list(drawn(pools.pop("model"), MODEL_BUDGET * board.share))
    chosen += pools.pop("standards", []) + pools.pop("edges", []) + pools.pop("tables", [])
    for pool in pools.values():
        chosen += drawn(pool, sum(map(cost, pool)) * board.share) if board.share < 1 else pool
    return chosen, names - {case.name for case in chosen}


def program_of(family, case):
    if case.name.startswith(("techniques", "tables")):
        return "study"
    cipher = f"block_{case.name.partition('_')[0]}"
    return cipher if cipher in PROGRAMS else family


def dealt(family, chosen):
    by_program = defaultdict(list)
    for case in chosen:
        by_program[program_of(family, case)].append(case)
    return by_program


def run(board, family, chosen):
    """Asserts that the cases pass. Returns what was too large to run."""
    too_large = set()
    for name, group in dealt(family, chosen).items():
        try:
            output = board.run(suite_program(board, name), b"c" + suite.encode(group))
        except TooLargeError:
            too_large.add(name)
            continue
        passed = re.search(r"^(\d+) passed, 0 failed", output, re.MULTILINE)
        assert passed, suite.explain_among(output, group)
        assert int(passed[1]) >= len(group), output
        too_large.update(re.findall(r"^TOO LARGE (\w+)", output, re.MULTILINE))
    return too_large
