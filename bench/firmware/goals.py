"""What the kernels for Cortex-M aim at, and how far they are."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench import markdown, verdicts
from bench.firmware import figures
from bench.firmware.figures import Unit

KIB = 1024


@dataclass(frozen=True)
class Goal:
    call: str
    unit: Unit
    cycles: float
    flash: int | None = 4 * KIB
    stack: int | None = None
    target: str = "cortex-m4"


GOALS = (
    Goal("aes128-ctr", Unit.BYTE, 80, 8 * KIB),
    Goal("aes128-init", Unit.CALL, 3900),
    Goal("aes128-ctr-vartime", Unit.AES_BLOCK, 500, 5 * KIB),
    Goal("aes192-ctr-vartime", Unit.AES_BLOCK, 649, 5 * KIB),
    Goal("aes256-ctr-vartime", Unit.AES_BLOCK, 768, 5 * KIB),
    Goal("aes128-init-vartime", Unit.CALL, 277),
    Goal("aes128-encrypt-vartime", Unit.CALL, 620),
    Goal("present80-felics-ctr", Unit.CALL, 1500, 2 * KIB),
    Goal("present80-ctr", Unit.BYTE, 80),
    Goal("fantomas-felics-ctr", Unit.CALL, 4000),
    Goal("fantomas-felics-ctr-vartime", Unit.CALL, 2100),
    Goal("fantomas-ctr", Unit.BYTE, 200),
    Goal("led64-ctr", Unit.BYTE, 150),
    Goal("piccolo80-ctr", Unit.BYTE, 90),
    Goal("ascon-aead128-seal", Unit.BYTE, 42),
    Goal("ascon-aead128-open", Unit.BYTE, 42),
    Goal("salsa20", Unit.SLOPE, 18),
    Goal("chacha20", Unit.SLOPE, 16),
    Goal("poly1305", Unit.SLOPE, 4),
    Goal("sha512", Unit.SLOPE, 85, 6 * KIB),
    Goal("x25519", Unit.CALL, 535_000, 5 * KIB, 512),
    Goal("x25519", Unit.CALL, 3_000_000, 6 * KIB, target="cortex-m3"),
    Goal("x25519", Unit.CALL, 3_230_000, 6 * KIB, target="cortex-m0plus"),
    Goal("ed25519-sign", Unit.CALL, 280_000, 24 * KIB),
    Goal("ed25519-sign", Unit.CALL, 240_000, None, target="cortex-m4-large"),
    Goal("ed25519-verify", Unit.CALL, 700_000, 20 * KIB, 2560),
    Goal("ed25519-verify", Unit.CALL, 1_100_000, 8 * KIB, target="cortex-m4-small"),
)


def judged(value: float, at_most: float | None, digits: int = 0) -> Iterator[str]:
    yield f"{value:,.{digits}f}"
    yield verdicts.at_most(value, at_most)


def row(goal: Goal) -> list[str]:
    cycles, cost = figures.in_unit(figures.EVERY_BUILD[goal.target], goal.call, goal.unit)
    return [
        *(f"`{goal.call}`", goal.target, goal.unit.value),
        *judged(cycles, goal.cycles, goal.unit.digits),
        *judged(cost.flash, goal.flash),
        *judged(cost.stack, goal.stack),
    ]


def table() -> str:
    headings = ["Call", "Target", "Unit", "pinch", "Goal", "Flash", "Goal", "Stack", "Goal"]
    return markdown.table(headings, map(row, GOALS), text_columns=3)
