"""The kernels of curve_neon.c. Symbols are those of ladder_step.inc and edwards_law.inc."""

from pinch.forge.kernels.curve_neon.field import Element, Field, spread
from pinch.forge.kernels.curve_neon.wide_field import WideField
from pinch.forge.neon.a64 import A64
from pinch.forge.neon.code import Code
from pinch.forge.neon.function import compiled
from pinch.forge.neon.listing import Function
from pinch.forge.program import ForgeError

A24 = 121665
X2, Z2, X3, Z3, X1 = range(5)  # of a ladder
X, Y, Z, T = range(4)  # of a point
SUM, DIFFERENCE, T2D = range(3)  # of an addend

STALE = " Leaves t stale."
STEP = "The step of ladder.h. `swap` is all ones or all zeros."


def multiply(code: Code) -> Function:
    f = Field(code)
    a = f.pair(*(f.load(1, k, spread(4)) for k in (0, 1)))
    b = f.pair(*(f.load(2, k, spread(3)) for k in (0, 1)))
    for k, product in enumerate(f.multiply(a, b)):
        f.store(0, k, product)
    parameters = "fe out[2], const fe a[2], const fe b[2]"
    formula = "out[i] = a[i] b[i], for spreads of at most 4 and 3."
    return compiled(code, f"void pinch_i_fe_neon_mul2({parameters})", formula)


def square(code: Code) -> Function:
    f = Field(code)
    for k, product in enumerate(f.square(f.pair(*(f.load(1, k, spread(3)) for k in (0, 1))))):
        f.store(0, k, product)
    formula = "out[i] = a[i]^2, for a spread of at most 3."
    return compiled(code, "void pinch_i_fe_neon_square2(fe out[2], const fe a[2])", formula)


def _integer_unit(code: Code) -> WideField:
    """It takes a product that has no partner, while the vector unit works on a pair."""
    if not isinstance(code, A64):
        raise ForgeError("only AArch64 multiplies field elements in its integer unit")
    return WideField(code)


def _finish(field: Field, e: Element, f: Element, g: Element, h: Element, stale: bool) -> None:
    """F may have spread 4, so it is always a first factor of a pair."""
    products = {(X, Y): (e, g), (Z, T): (g, e)}
    if stale:
        w = _integer_unit(field.code)
        w.store(0, Z, w.multiply(w.from_vectors(g), w.from_vectors(f)))
        del products[Z, T]
    fh = field.pair(f, h)
    for places, factors in products.items():
        for place, product in zip(places, field.multiply(fh, field.pair(*factors)), strict=True):
            field.store(0, place, product)


def double(code: Code, *, stale: bool = False) -> Function:
    f = Field(code)
    x, y = f.load(0, X), f.load(0, Y)
    both = f.add(x, y)
    a, b = f.square(f.pair(x, y))
    h, g = f.add(a, b), f.sub(a, b)
    zz, both_squared = f.square(f.pair(f.load(0, Z), both))
    _finish(f, f.sub(h, both_squared), f.add(f.add(zz, zz), g), g, h, stale)
    prototype = f"void pinch_i_edwards_neon_double{'_stale' * stale}(point *p)"
    return compiled(code, prototype, "p = 2 p." + STALE * stale)


def add(code: Code, *, scaled: bool = False, stale: bool = False) -> Function:
    """A `scaled` addend has 2 z = 1."""
    f = Field(code)
    if scaled:
        w = _integer_unit(code)
        wide_c = w.multiply(*map(w.from_vectors, (f.load(0, T), f.load(1, T2D, spread(2)))))
    x, y = f.load(0, X), f.load(0, Y)
    own = f.pair(f.sub(y, x), f.add(y, x))
    a, b = f.multiply(own, f.pair(f.load(1, DIFFERENCE, spread(2)), f.load(1, SUM, spread(2))))
    e, h = f.sub(b, a), f.add(b, a)
    if scaled:
        c, d = w.to_vectors(wide_c), f.load(0, Z)
    else:
        own = f.pair(f.load(0, T), f.load(0, Z))
        c, d = f.multiply(own, f.pair(f.load(1, T2D, spread(2)), f.load(2, 0, spread(2))))
    _finish(f, e, f.sub(d, c), f.add(d, c), h, stale)
    name = f"pinch_i_edwards_neon_add{'_scaled' * scaled}{'_stale' * stale}"
    prototype = f"void {name}(point *p, const addend *q{', const fe *q_2z' * (not scaled)})"
    return compiled(code, prototype, "p = p + q." + STALE * stale)


def _butterflies(f: Field) -> list[Element]:
    """A, B, C and D."""
    points = ((f.load(0, x), f.load(0, z)) for x, z in ((X2, Z2), (X3, Z3)))
    return [step(x, z) for x, z in points for step in (f.add, f.sub)]


def vector_step(code: Code) -> Function:
    f, swap = Field(code), code.mask(1)
    a, b, c, d = _butterflies(f)
    chosen = f.select(swap, c, a), f.select(swap, d, b)
    da, cb = f.multiply(f.pair(a, b), f.pair(d, c))
    x3, t = f.square(f.pair(f.add(da, cb), f.sub(da, cb)))
    f.store(0, X3, x3)
    aa, bb = f.square(f.pair(*chosen))
    e = f.sub(aa, bb)
    z3, a24_e = f.multiply(f.pair(t, e), f.pair(f.load(0, X1), f.load(2)))
    f.store(0, Z3, z3)
    x2, z2 = f.multiply(f.pair(bb, e), f.pair(aa, f.add(aa, a24_e)))
    f.store(0, X2, x2)
    f.store(0, Z2, z2)
    parameters = "ladder *l, uint32_t swap, const fe *a24"
    return compiled(code, f"void pinch_i_x25519_neon_step({parameters})", STEP)


def mixed_step(code: A64) -> Function:
    """The vector unit takes six of the nine products, and the integer unit the others meanwhile.
    Sharing the step so is Lenngren's idea, published as X25519-AArch64."""
    f, w, swap = Field(code), WideField(code), code.mask(1)
    a, b, c, d = _butterflies(f)
    x1 = f.load(0, X1)
    chosen = [w.from_vectors(f.select(swap, *two)) for two in ((c, a), (d, b))]

    aa, bb = map(w.square, chosen)
    e = w.sub(aa, bb)
    factor = w.add_multiple(aa, e, A24)
    da, cb = f.multiply(f.pair(a, b), f.pair(d, c))
    x3, t = f.square(f.pair(f.add(da, cb), f.sub(da, cb)))
    f.store(0, X3, x3)

    operands = f.pair(t, w.to_vectors(factor)), f.pair(x1, w.to_vectors(e))
    w.store(0, X2, w.multiply(aa, bb))
    z3, z2 = f.multiply(*operands)
    f.store(0, Z3, z3)
    f.store(0, Z2, z2)
    return compiled(code, "void pinch_i_x25519_neon_step(ladder *l, uint32_t swap)", STEP)
