"""Curve25519 on a Cortex-A. src/curve25519/field_neon.h states the representation."""

from pinch.forge.kernels.curve_neon import formulas
from pinch.forge.neon.a32 import A32
from pinch.forge.neon.a64 import A64
from pinch.forge.neon.listing import file_text

OUTPUT = "src/curve25519/field_neon.gen.S"


def text(banner: str) -> str:
    shared = (formulas.multiply, formulas.square, formulas.double, formulas.add)
    narrow = [write(A32()) for write in (*shared, formulas.vector_step)]
    wide = [write(A64()) for write in (*shared, formulas.mixed_step)]
    wide += [
        formulas.double(A64(), stale=True),
        formulas.add(A64(), stale=True),
        formulas.add(A64(), scaled=True),
        formulas.add(A64(), scaled=True, stale=True),
    ]
    return file_text(banner, narrow + wide)
