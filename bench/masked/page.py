"""The costs in docs/masking.md. All are modelled, so they repeat exactly."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from bench import markdown, verdicts
from bench.firmware import figures
from bench.masked import variants
from pinch.forge.kernels.masked.passes import BARE_KEY
from pinch.lab import calls, costs
from pinch.lab.calls.masked import MASKED, Masked
from pinch.lab.machine import Buffer, Machine, Run
from pinch.lab.plot_style import BLUE, GREEN, RED, unbox
from pinch.lab.profile import Profile
from pinch.lab.runner import STEP, Library
from pinch.lab.script import FILL_WORDS, OK, Call, Lengths, Object, Script
from pinch.model import modes

M4 = figures.BUILDS["cortex-m4"]
LEN, UNITS = 4096, 256  # of 16 bytes
GOALS = {"aes128-masked": 5290, "present80-masked": 5250, "fantomas-masked": 10_000}
EFFORT = 0.3  # of the search for the blocks that a bare key changes


@dataclass(frozen=True)
class Split:
    """The cycles of a call, apart from those of the random source, and the words that it drew."""

    cycles: int
    words: int
    cost: costs.Cost


def split(library: Library, call: Call, length: int | None = None) -> Split:
    """The source adds STEP to its context for each word, which tells how many it made."""
    seen: list[tuple[Profile, int]] = []

    def counter(machine: Machine, function: str, *arguments: Any) -> Run:
        def word_at(address: int) -> int:
            return int.from_bytes(machine.read(Buffer(address, 4)), "little")

        profile, context = Profile(machine.image), word_at(arguments[-1].value + 4)
        before = word_at(context)
        run = machine.call(function, *arguments, observer=profile.observer)
        seen.append((profile, (word_at(context) - before) * pow(STEP, -1, 2**32) % 2**32))
        return run

    cost = costs.measure(library, call, length, counter)
    ((profile, words),) = seen
    return Split(sum(r.cycles for r in profile.rows() if r.function != FILL_WORDS), words, cost)


@dataclass(frozen=True)
class Figures:
    cycles: float  # for 16 bytes
    words: float
    refresh: Split
    block: Split
    flash: int
    stack: int


def figures_of(m: Masked, library: Library) -> Figures:
    ctr = split(library, calls.find(f"{m.name}-ctr"), LEN)
    refresh, block = (split(library, calls.find(f"{m.name}-{v}")) for v in ("refresh", "encrypt"))
    cycles, words = ctr.cycles - refresh.cycles, ctr.words - refresh.words
    return Figures(cycles / UNITS, words / UNITS, refresh, block, ctr.cost.flash, ctr.cost.stack)


def _with_bare_key(m: Masked, s: Script) -> None:
    """Zeros for masks leave the key in share 0."""
    key, raw, counter = Object(m["key"]), s.secret(m.plain.key_len), bytes(m.plain.block_len)
    s.set_up(m["init"], key, raw, s.rng(bytes(1024)), returns=OK)
    out = s.out(modes.ctr(m.plain.under(raw), counter, bytes(s.len)))
    s.call(m["ctr_xor"], key, counter, out, bytes(s.len), s.len, s.endless_rng(), returns=OK)


def _cycles_a_unit(library: Library, call: Call) -> float:
    return (split(library, call, 64).cycles - split(library, call, 32).cycles) / 2


def _parts_row(m: Masked, found: Figures) -> list[str]:
    ctr = calls.find(f"{m.name}-ctr")
    bare_ctr = Call(ctr.name, ctr.primitive, partial(_with_bare_key, m), Lengths(m.plain.block_len))
    whole = _cycles_a_unit(figures.library(M4), ctr)
    bare = _cycles_a_unit(variants.library(M4, m.plain.name, BARE_KEY, EFFORT), bare_ctr)
    short = (2 * whole + found.refresh.cycles) / (2 * bare) - 1
    return [
        f"`{m.name}`",
        f"{whole:,.0f}",
        f"{bare:,.0f}",
        f"{whole / bare - 1:.1%}",
        f"{short:.1%}",
    ]


def _plot(found: dict[str, Figures], path: Path) -> None:
    figure = Figure(figsize=(8, 3.2), layout="constrained")
    cycles, words = figure.subplots(1, 2)
    for cipher, colour in (
        ("aes128", GREEN),
        ("present80", BLUE),
        ("fantomas", RED),
    ):
        own = [found[name] for name, m in MASKED.items() if m.plain.name == cipher]
        plain = figures.cost(M4, f"{cipher}-ctr", LEN).cycles / UNITS
        orders = range(len(own) + 1)
        cycles.plot(orders, [plain, *(f.cycles for f in own)], "o-", color=colour, label=cipher)
        words.plot(orders, [0, *(f.words for f in own)], "o-", color=colour)
    for axes, label in ((cycles, "modelled M4 cycles"), (words, "random words")):
        axes.set(xlabel="order of masking", ylabel=f"{label} for 16 bytes", ylim=0, xticks=range(4))
        unbox(axes)
    cycles.legend(frameon=False)
    figure.savefig(path, dpi=100)
    markdown.shrink(path)


def write(root: Path) -> str:
    page = root / "docs/masking.md"
    found = {name: figures_of(m, figures.library(M4)) for name, m in MASKED.items()}
    headings = ["Cipher", "Cycles", "Goal", "Words", "Refresh: cycles", "words", "One block"]
    rows = [
        [
            f"`{name}`",
            f"{f.cycles:,.0f}",
            verdicts.at_most(f.cycles, GOALS.get(name)),
            f"{f.words:,.0f}",
            *(f"{n:,}" for n in (f.refresh.cycles, f.refresh.words, f.block.cycles)),
            *(f"{n:,}" for n in (f.flash, f.stack)),
        ]
        for name, f in found.items()
    ]
    text = markdown.table([*headings, "Flash", "Stack"], rows)
    markdown.fill(page, "costs", f"{text}\n\nModelled, with {M4.program.version} at `{M4.level}`.")
    _plot(found, root / "docs/masking.png")
    headings = [
        "Cipher",
        "Cycles",
        "With a bare key",
        "Key masking",
        "on 32 bytes, with the refresh",
    ]
    rows = [_parts_row(MASKED[name], found[name]) for name in GOALS]
    parts = markdown.table(headings, rows)
    markdown.fill(page, "parts", parts)
    return f"{text}\n\n{parts}"
