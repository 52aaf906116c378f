"""What Eva analyses, and every difference between that and the shipped sources.

Eva reports any unsigned wrap-around, and then goes on as if it had not happened. So each intended
one is rewritten here to an equal expression that does not wrap. docs/verification.md lists the
assumptions.
"""

from tests.verification.edits import Edit
from tests.verification.eva import Proof

PORTABLE = ("64-bit", "32-bit", "16-bit")


def dropping_bits(path, width, *shifts):
    for shift in shifts:
        value, bits = shift.split(" << ")
        yield Edit(path, shift, f"SHIFTED({value}, {bits}, UINT{width}_MAX)")


MASKS = (
    Edit("core/ct.h", "volatile type hidden", "type hidden"),  # which Eva would take as unknown
    Edit("core/ct.h", "0 - ct_hide32(bit)", "negated(bit, UINT32_MAX)"),
    Edit("core/ct.h", "0 - ct_hide64(bit)", "negated(bit, UINT64_MAX)"),
    Edit("core/ct.h", "(value - 1)", "~(uint32_t)negated(value, UINT32_MAX)"),
)

FIELD_WRAPS = (
    *dropping_bits("curve25519/field64.h", 64, "in[1] << 13", "in[2] << 26", "in[3] << 39"),
    *dropping_bits(
        "curve25519/field64.c", 64, "v.limb[1] << 51", "v.limb[2] << 38", "v.limb[3] << 25"
    ),
    Edit("curve25519/field_pow.inc", "bit-- > 0;", "bit > 0 && (bit--, 1);"),
)

LINK_WRAPS = (
    *dropping_bits("core/integers.h", 32, "value << 24"),
    Edit("link/frame.h", "high << by", "(uint32_t)((uint64_t)high << by)"),
    Edit("link/frame.h", "low << by)", "(uint32_t)((uint64_t)low << by))"),
    Edit("link/frame.h", "low << by, 0", "(uint32_t)((uint64_t)low << by), 0"),
    Edit("link/slots.c", "(0 - (crc & 1))", "negated(crc & 1, UINT32_MAX)"),
)

# Eva learns from a comparison only where the code branches on it.
BELOW_BRANCHES = Edit("core/integers.h", "return a < b;", "if (a < b) { return 1; } return 0;")

# Each of these rests on a relation between values, which intervals cannot hold.
ASSUME_NARROW_PRODUCT = Edit(
    "core/mul.h", "return (uint64_t)high << 32 |", "return (uint64_t)a * b; (void)"
)
ASSUME_SQUARE_FITS = Edit("curve25519/field_full.c", "carry == 0 && shifted_out", "shifted_out")
ANY_DISTANCE = Edit("core/integers.h", "return a - b;", "return anything;")
ANY_OVERLAP = Edit("link/batch.c", "overlap_len(", "anything && (")

FIELD_FILES = ("field.c", "field64.c", "field_full.c", "field_pow.inc")
FORMULAS = ("edwards_law.inc", "ladder_step.inc")

PROOFS = {
    "field": Proof(
        ("field.c",),
        tuple(f"curve25519/{name}" for name in (*FIELD_FILES, *FORMULAS)),
        PORTABLE,
        (*MASKS, *FIELD_WRAPS, ASSUME_NARROW_PRODUCT, ASSUME_SQUARE_FITS),
    ),
    "poly1305": Proof(
        ("poly1305.c",),
        ("mac/poly1305/poly1305.c", "mac/poly1305/portable.c", "core/compare.c"),
        PORTABLE,
        (*MASKS, ASSUME_NARROW_PRODUCT),
        left_out=frozenset({"pinch_i_poly1305_backend"}),
    ),
    "link": Proof(
        ("link.c", "ciphers.c"),
        ("link/**/*.c", "core/compare.c"),
        PORTABLE,
        (*MASKS, *LINK_WRAPS, BELOW_BRANCHES, ANY_DISTANCE, ANY_OVERLAP),
        ("-eva-slevel", "30", "-eva-split-return", "full", "-eva-domains", "octagon"),
    ),
    "lanes": Proof(("lanes.c",), ("link/batch_lanes.c", "core/compare.c"), ("x86-64",), MASKS),
}
