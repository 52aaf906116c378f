"""Salsa20 on a Cortex-A. See docs/neon.md."""

from pinch.forge.kernels.neon import stream, stream_a32, stream_a64
from pinch.forge.kernels.salsa20 import COLUMNS, ROWS
from pinch.forge.neon.listing import file_text

OUTPUT = "src/stream/salsa20/neon.gen.S"

# Two columns or two rows need only one of the matrix's lower left and upper right quarters.
SALSA20 = stream.Cipher(
    "salsa20",
    counter_at=8,
    step=lambda unit: unit.salsa_step,
    steps=((1, 0, 3, 7), (2, 1, 0, 9), (3, 2, 1, 13), (0, 3, 2, 18)),
    quarters=COLUMNS + ROWS,
    taking_turns=((8, 9, 12, 13), (2, 3, 6, 7)),
)


def text(banner: str) -> str:
    return file_text(banner, [stream_a32.passes(SALSA20), stream_a64.passes(SALSA20)])
