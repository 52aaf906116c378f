/* Independent products, two at a time, which a processor that runs out of order overlaps. The first
 * output is no input of the second product. Spreads are as in field.h.
 *
 * PINCH_COPY(name) names the functions of this copy: see edwards_vartime.c. */
#ifndef PINCH_CURVE25519_FIELD_PAIRS_H
#define PINCH_CURVE25519_FIELD_PAIRS_H

#include "curve25519/field_vartime.h"

#ifndef PINCH_COPY
#define PINCH_COPY(name) name
#endif

/* x = a b and, if `both`, which is public, y = c d. */
PINCH_INLINE void fe_mul2_if(int both, fe *x, const fe *a, const fe *b, fe *y, const fe *c,
                             const fe *d)
{
    PINCH_COPY(fe_mul)(x, a, b);
    if (both) {
        PINCH_COPY(fe_mul)(y, c, d);
    }
}

/* x = a^2 and y = b^2. */
PINCH_INLINE void fe_square2(fe *x, const fe *a, fe *y, const fe *b)
{
    PINCH_COPY(fe_square)(x, a);
    PINCH_COPY(fe_square)(y, b);
}

/* x = a n, for a public n < 2^17, and y = c d. */
PINCH_INLINE void fe_mul_small_and_mul(fe *x, const fe *a, uint32_t n, fe *y, const fe *c,
                                       const fe *d)
{
    fe_mul_small(x, a, n);
    PINCH_COPY(fe_mul)(y, c, d);
}

PINCH_INLINE void fe_mul2(fe *x, const fe *a, const fe *b, fe *y, const fe *c, const fe *d)
{
    fe_mul2_if(1, x, a, b, y, c, d);
}

#endif
