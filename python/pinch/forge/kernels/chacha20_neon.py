"""ChaCha20 on a Cortex-A. See docs/neon.md."""

from pinch.forge.kernels import chacha20
from pinch.forge.kernels.neon import stream, stream_a32, stream_a64
from pinch.forge.neon.listing import file_text

OUTPUT = "src/stream/chacha20/neon.gen.S"

# Two columns or two diagonals need only half of the third row.
CHACHA20 = stream.Cipher(
    "chacha20",
    counter_at=12,
    step=lambda unit: unit.chacha_step,
    steps=((0, 1, 3, 16), (2, 3, 1, 12), (0, 1, 3, 8), (2, 3, 1, 7)),
    quarters=chacha20.CHACHA20.double_round,
    taking_turns=((8, 9), (10, 11)),
    owed=chacha20.CHACHA20.owed,
)


def text(banner: str) -> str:
    return file_text(banner, [stream_a32.passes(CHACHA20), stream_a64.passes(CHACHA20)])
