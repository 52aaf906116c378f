"""Measures the block ciphers, and fills in docs/performance-blocks.md."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import cycles, markdown, verdicts
from bench.blocks import goals
from pinch.cli.block_ciphers import CIPHERS

AES_PEERS = ("ipsec-mb", "OpenSSL")
PLOTTED = ("present80", "led64", "piccolo80")


def number(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 2 if value >= 1 else 3}f}"


def value_of(calls: cycles.Results, cipher: str, measure: goals.Measure) -> float:
    return calls.cycles[measure.key(cipher)] / (measure.blocks or goals.BULK_LEN)


def goal_row(calls: cycles.Results, goal: goals.Goal) -> list[str]:
    ours = value_of(calls, goal.cipher, goal.measure)
    title = f"{goal.cipher}, {goal.measure.title}, {goal.measure.unit}"
    ratio = f"{goal.recorded / ours:.2f}x"
    return [title, number(ours), f"{goal.recorded:g}", ratio, verdicts.at_most(ours, goal.at_most)]


def every_cipher(calls: cycles.Results) -> str:
    rows = ([c, *(number(value_of(calls, c, m)) for m in goals.MEASURES)] for c in CIPHERS)
    return markdown.table(["Cipher", *(f"{m.title}, {m.unit}" for m in goals.MEASURES)], rows)


def stream_rows(calls: cycles.Results, streams: cycles.Results) -> Iterator[list[str]]:
    for name, cipher in CIPHERS.items():
        length = max(n for task, n, _ in streams.cycles if task == f"{name} cbc streams")
        blocks = f"{length // (goals.STREAMS * cipher.BLOCK_LEN):,}"
        cbc, long_ctr = (
            streams.cycles[f"{name} {work}", length, "pinch"] / length
            for work in ("cbc streams", "long ctr")
        )
        bulk = value_of(calls, name, goals.CTR)
        figures = map(number, (cbc, bulk, long_ctr))
        ratio = cbc / bulk
        yield [
            name,
            blocks,
            *figures,
            f"{ratio:.2f}x",
            verdicts.at_most(ratio, goals.STREAMS_GOAL, "x"),
        ]


def aes_rows(aes: cycles.Results) -> Iterator[list[str]]:
    for mode in ("ctr", "gcm", "ccm"):
        ours, *theirs = (
            aes.cycles[f"aes128 {mode}", goals.BULK_LEN, who] / goals.BULK_LEN
            for who in ("pinch", *AES_PEERS)
        )
        figures = map(number, (ours, *theirs))
        yield [mode.upper(), *figures, *verdicts.faster_by(min(theirs) / ours, goals.AES_GOAL)]


def worst_dispatch(
    sweeps: cycles.Results, task: str, caller: str = "dispatch"
) -> tuple[float, int, str]:
    """The highest ratio of `caller` to a named technique, with its length and that technique."""
    return max(
        (sweeps.cycles[task, length, caller] / figure, length, who)
        for (its_task, length, who), figure in sweeps.cycles.items()
        if its_task == task and not who.endswith("dispatch")
    )


def dispatch_rows(sweeps: cycles.Results) -> Iterator[list[str]]:
    for task in dict.fromkeys(task for task, _, _ in sweeps.cycles):
        name, work = task.split()
        ratio, length, best = worst_dispatch(sweeps, task)
        studied = worst_dispatch(sweeps, task, "studied dispatch")[0]
        where = [f"`{best}`", f"{length // CIPHERS[name].BLOCK_LEN:,}"]
        yield [
            name,
            work,
            *where,
            f"{ratio:.2f}x",
            verdicts.at_most(ratio, goals.DISPATCH_GOAL, "x"),
            f"{studied:.2f}x",
        ]


def setting(aes: cycles.Results) -> str:
    peers = ", ".join(f"{name} {aes.setting[name]}" for name in AES_PEERS)
    return (
        f"{cycles.setting(aes)}.\n- Peers in the same run: {peers}.\n"
        f"- Recorded peers and the goals in cycles: for {goals.RECORDED_ON}."
    )


def use_cases(plot: Path) -> str:
    ciphers = (f"--cipher={cipher}" for cipher in PLOTTED)
    command = [sys.executable, "-m", "pinch", "speed", "--use-cases", *ciphers, f"--plot={plot}"]
    _, _, tables = subprocess.check_output(command, text=True).partition("\n\n")
    markdown.shrink(plot)
    return f"```\n{tables}```"


def write(root: Path) -> str:
    """Returns the tables that have goals."""
    program = root / "build/bench/pinch-bench-blocks"
    turns = [["calls"], ["aes"], ["streams"], ["dispatch"]]
    calls, aes, streams, sweeps = cycles.measure_in_turns(program, turns, runs=15)
    rows = {goal: goal_row(calls, goal) for goal in goals.GOALS}
    headings = ["Case", "pinch", "Peer, recorded in another run", "pinch is faster by", "Goal"]
    judged = {
        "summary": markdown.table(headings, rows.values()),
        "streams": markdown.table(
            [
                "Cipher",
                "Blocks each",
                "CBC streams",
                "CTR, 16 KiB",
                "CTR, as many bytes",
                "CBC / CTR, 16 KiB",
                "Goal",
            ],
            stream_rows(calls, streams),
        ),
        "aes": markdown.table(
            ["Mode", "pinch", *AES_PEERS, "Speed beside the faster", "Goal"], aes_rows(aes)
        ),
        "dispatch": markdown.table(
            ["Cipher", "Call", "Best there", "At blocks", "Worst ratio", "Goal", "Both as studies"],
            dispatch_rows(sweeps),
            text_columns=3,
        ),
    }
    parts = judged | {
        "setting": setting(aes),
        "ciphers": every_cipher(calls),
        "use cases": use_cases(root / "docs/use-cases.png"),
    }
    markdown.fill_all(root / "docs/performance-blocks.md", parts)
    return "\n\n".join(judged.values())
