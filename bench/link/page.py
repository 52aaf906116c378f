"""Measures the link and the gateway, and fills in docs/performance-link.md."""

import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from bench import cycles, markdown, verdicts
from bench.link import curves, from_python

DEVICES, FRAMES = 100_000, 1_000_000
IN_C = {
    "chacha20poly1305": ("Batch open in C, ChaCha20-Poly1305", 4),
    "xsalsa20poly1305": ("Batch open in C, XSalsa20-Poly1305", 4),
    "derive": ("Deriving link keys from X25519 keys", 7),
}
FROM_PYTHON = {"Fleet": "`Fleet.open`, from Python", "Gateway": "`Gateway.open`, state saved"}
RATE_GOALS = {100_000: 300_000, 1_000_000: 150_000}
MEMORY_GOAL = 300


def c_rows(results: cycles.Results) -> Iterator[list[str]]:
    for task in dict.fromkeys(task for task, _, _ in results.cycles):
        ours, theirs = (
            results.cycles[task, DEVICES, who] / DEVICES for who in ("pinch", "libsodium")
        )
        title, goal = IN_C[task]
        yield [
            title,
            "libsodium",
            f"{ours:,.0f} cycles",
            f"{theirs:,.0f}",
            *verdicts.faster_by(theirs / ours, goal),
        ]


def python_rows(seconds: dict[str, float]) -> Iterator[list[str]]:
    theirs = seconds["PyNaCl"] / DEVICES * 1e9
    for name, title in FROM_PYTHON.items():
        ours = seconds[name] / DEVICES * 1e9
        yield [
            title,
            "PyNaCl",
            f"{ours:,.0f} ns",
            f"{theirs:,.0f}",
            *verdicts.faster_by(theirs / ours, 15),
        ]


def command_rows(store: Path, frames: list[bytes], devices: int) -> Iterator[list[str]]:
    for kind in ("hex", "pcap"):
        capture = store.with_suffix(f".{kind}")
        from_python.write_capture(capture, frames)
        run, goal = from_python.gateway_run(store, capture, len(frames)), RATE_GOALS[devices]
        each = run.peak_len / devices
        memory = verdicts.marked(f"{each:,.0f} B", met=each < MEMORY_GOAL)
        yield [
            *(f"{devices:,}", kind, f"{run.rate:,.0f}"),
            verdicts.at_least(run.rate, goal),
            *(f"{run.peak_len / 2**20:,.0f} MiB", memory if devices == FRAMES else ""),
        ]


def write(root: Path) -> str:
    program, page = root / "build/bench/pinch-bench-link", root / "docs/performance-link.md"
    (opening,) = cycles.measure_in_turns(program, [["open"]], cycles.RUNS)
    (deriving,) = cycles.measure_in_turns(program, [["derive"]], 1)
    rows = [*c_rows(opening), *c_rows(deriving)]
    runs: list[list[str]] = []
    for devices in RATE_GOALS:
        with tempfile.TemporaryDirectory(dir=root / "build") as folder:
            store = Path(folder, "fleet.db")
            fleet = from_python.enrolled(store, devices)
            if devices == DEVICES:
                rows += python_rows(from_python.batch_seconds(store, fleet))
            frames = [f for n in range(FRAMES // devices) for f in from_python.one_round(fleet, n)]
            runs += command_rows(store, frames, devices)
    peers = f"libsodium {opening.setting['libsodium']}, PyNaCl {version('pynacl')}"
    parts = {
        "setting": f"{cycles.setting(opening)}.\n- Peers: {peers}.",
        "batches": markdown.table(
            ["Case", "A loop over", "pinch, each", "Peer, each", "Faster by", "Goal"], rows, 2
        ),
        "curves": curves.table(program.with_name("pinch-bench")),
        "command": markdown.table(
            ["Devices", "Capture", "Frames a second", "Goal", "Peak memory", "For each device"],
            runs,
            2,
        ),
    }
    markdown.fill_all(page, parts)
    return "\n\n".join(parts[name] for name in ("batches", "command", "curves"))
