"""QC-MDPC McEliece and BIKE on small machines, beside their goals and published figures."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench import markdown
from bench.firmware import figures
from bench.firmware.goals import KIB, judged
from pinch.lab import calls
from pinch.lab.script import Role


@dataclass(frozen=True)
class Scheme:
    """Key generation, encryption and decryption in one build, and what they aim at."""

    calls: tuple[str, ...]
    build: str
    cycles: tuple[int | None, ...] = (None, None, None)
    ram: int | None = None
    flash: int | None = None


SCHEMES = (
    Scheme(
        figures.MCELIECE_CALLS, "cortex-m4", (20_000_000, 1_500_000, 10_000_000), 8 * KIB, 16 * KIB
    ),
    Scheme(figures.MCELIECE_CALLS, "cortex-m4-indexed"),
    Scheme(
        figures.BIKE_CALLS, "cortex-m4", (30_000_000, 3_300_000, 45_000_000), 32 * KIB, 48 * KIB
    ),
    Scheme(figures.BIKE_CALLS, "cortex-m4-indexed"),
    Scheme(figures.MCELIECE_CALLS, "avr", (None, 6_000_000, 86_000_000), 8 * KIB),
    Scheme(figures.MCELIECE_CALLS, "avr-indexed", (None, 6_000_000, 22_000_000), 8 * KIB),
)

# Cycles to make keys, to encrypt and to decrypt; then bytes of RAM and of code.
PUBLISHED = {
    ("r = 4801", "the talk, unprotected", "STM32F407"): (
        148_576_008,
        16_771_239,
        37_171_833,
        None,
        None,
    ),
    ("r = 4801", "the talk, constant time", "STM32F407"): (
        None,
        7_018_493,
        93_745_754,
        2_700,
        5_700,
    ),
    ("r = 4801", "the talk, unprotected", "ATxmega256"): (None, 26_767_463, 86_874_388, None, None),
    ("r = 4801", "Chou's QcBits, Niederreiter", "Cortex-M4"): (None, None, 14_679_937, None, None),
    ("BIKE L1", "pqm4, `m4f`", "Cortex-M4"): (27_382_389, 3_363_252, 56_744_036, 91_372, 181_088),
    ("BIKE L1", "pqm4, `opt`", "Cortex-M4"): (76_272_765, 5_295_900, 138_514_606, 78_540, 34_451),
}


def ram(build: str, name: str) -> int:
    config = figures.EVERY_BUILD[build]
    work = f"pinch_{calls.find(name).primitive.replace('-', '_')}_work"
    return figures.cost(config, name).stack + figures.library(config).sizes[work]


def flash_together(scheme: Scheme) -> int:
    functions = [
        f for name in scheme.calls for f in calls.find(name).script().functions(Role.COUNTED)
    ]
    image = figures.library(figures.EVERY_BUILD[scheme.build]).link(functions, runnable=False)
    return image.stored_len


def rows(scheme: Scheme) -> Iterator[list[str]]:
    for name, goal in zip(scheme.calls, scheme.cycles, strict=True):
        cost = figures.cost(figures.EVERY_BUILD[scheme.build], name)
        yield [
            *(f"`{name}`", scheme.build),
            *judged(cost.cycles, goal),
            *judged(ram(scheme.build, name), scheme.ram),
            *judged(cost.flash, scheme.flash),
        ]
    yield ["all three", scheme.build, *[""] * 4, *judged(flash_together(scheme), scheme.flash)]


def table() -> str:
    headings = ["Call", "Build", "Cycles", "Goal", "RAM", "Goal", "Flash", "Goal"]
    return markdown.table(headings, (row for s in SCHEMES for row in rows(s)), text_columns=2)


def published_table() -> str:
    headings = ["Scheme", "Source", "Chip", "Keys", "Encrypt", "Decrypt", "RAM", "Flash"]
    lines = (
        [*source, *("" if n is None else f"{n:,}" for n in numbers)]
        for source, numbers in PUBLISHED.items()
    )
    return markdown.table(headings, lines, text_columns=3)
