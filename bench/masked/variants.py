"""The library with one masked kernel made otherwise: the controls of kernels/masked/passes.py."""

from itertools import product
from pathlib import Path

from pinch.forge import store
from pinch.forge.kernels import masked
from pinch.forge.kernels.masked import passes
from pinch.forge.masking import search
from pinch.forge.masking.shares import MaskedBlock
from pinch.forge.source import Source
from pinch.forge.store import Winner
from pinch.forge.words import Block
from pinch.lab import build
from pinch.lab.runner import Library


def library(config: build.Config, cipher: str, flaw: str, effort: float) -> Library:
    """Of first order. Only that cipher can be linked, and only that order called."""

    def find(block: Block, stored: Winner | None) -> Winner:
        assert isinstance(block, MaskedBlock)
        allocate = search.without_the_rule if flaw == passes.NO_RULE else search.with_the_rule
        key = store.fingerprint(block.program())
        return stored or Winner(key, flaw, allocate(block, 0, effort))

    winners = Path(masked.__file__).with_suffix(".json").read_text(encoding="utf-8")
    source = Source({} if flaw == passes.NO_RULE else store.loads(winners), find)
    passes.apart(source)
    masked.CIPHERS[cipher](passes.Pass(source, cipher, 2, [flaw]))
    # The cipher's C file names these too, which would pull in the library's own assembly.
    for order, call in product((2, 3), ("pass", "refresh")):
        source.function(f"void pinch_i_{cipher}_masked{order}_{call}(void)", "Never called.")
    return Library(config, [build.generated(source.text("A control."), ".S")])
