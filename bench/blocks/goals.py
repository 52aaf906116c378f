"""The block ciphers' goals, and the figures of the peers that have no package."""

from dataclasses import dataclass

from pinch.cli.block_ciphers import CIPHERS

BULK_LEN, KEYS, STREAMS = 16384, 4096, 1000
STREAMS_GOAL, AES_GOAL, DISPATCH_GOAL = 2, 0.9, 1.1

# Where the peers' figures were recorded, in another run, and where alone the goals apply.
RECORDED_ON = "AMD EPYC, family 26, model 2 (Zen 5)"


@dataclass(frozen=True)
class Measure:
    """One kind of figure that `pinch-bench-blocks calls` gives for every cipher."""

    title: str
    unit: str
    work: str
    who: str
    blocks: int | None
    """The figure is per block of so many, or else per byte of BULK_LEN."""

    def key(self, cipher: str) -> tuple[str, int, str]:
        length = self.blocks * CIPHERS[cipher].BLOCK_LEN if self.blocks else BULK_LEN
        return f"{cipher} {self.work}", length, self.who


CTR = Measure("CTR, 16 KiB", "c/B", "ctr", "pinch", None)
CTR_AVX2 = Measure("CTR, 16 KiB, capped at AVX2", "c/B", "ctr", "pinch avx2", None)
MANY_KEYS = Measure("4,096 keys", "cycles a block", "keys", "pinch", KEYS)
ONE_BLOCK = Measure("one block and key schedule", "cycles", "one", "encrypt_each", 1)
ONE_BLOCK_APART = Measure("the same by `_init`, `_encrypt`", "cycles", "one", "init, encrypt", 1)
MEASURES = (CTR, CTR_AVX2, MANY_KEYS, ONE_BLOCK, ONE_BLOCK_APART)


@dataclass(frozen=True)
class Goal:
    cipher: str
    measure: Measure
    recorded: float
    """The SAC 2013 library at its best, or for Fantomas fantomas-x86."""
    at_most: float


GOALS = (
    Goal("present80", CTR, 6.74, 0.65),
    Goal("present80", CTR_AVX2, 6.74, 1.6),
    Goal("led64", CTR, 6.11, 1.0),
    Goal("led128", CTR, 8.74, 1.45),
    Goal("piccolo80", CTR, 6.18, 0.55),
    Goal("piccolo128", CTR, 6.66, 0.62),
    Goal("fantomas", CTR, 3.53, 0.55),
    Goal("present80", MANY_KEYS, 74.6, 7.5),
    Goal("led64", MANY_KEYS, 51.8, 8.7),
    Goal("piccolo80", MANY_KEYS, 62.4, 6.0),
    Goal("present80", ONE_BLOCK, 708, 450),
    Goal("led64", ONE_BLOCK, 462, 400),
    Goal("piccolo80", ONE_BLOCK, 542, 480),
)
