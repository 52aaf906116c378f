#include "core/target.h"

#if PINCH_HAS_AVX2
#include "curve25519/mulx/guest.h"

#include "curve25519/ladder.h"

/* The formulas of ladder_step.inc, in the fastest order that a search found on a Zen 5. A product
 * nearly fills the core's scheduler, so another one stands between each sum and its use. */
PINCH_NOINLINE static void pinch_i_x25519_step(ladder *l, digit swap)
{
    const digit mask = digit_mask(swap);
    fe a, b, c, d, sum, difference, da, cb, aa, bb, e;
    fe_add(&c, &l->x3, &l->z3);
    fe_add(&a, &l->x2, &l->z2);
    fe_sub(&b, &l->x2, &l->z2);
    fe_sub(&d, &l->x3, &l->z3);
    fe_select(&sum, &a, &c, mask);
    fe_select(&difference, &b, &d, mask);
    fe_mul(&da, &d, &a);
    fe_mul(&cb, &c, &b);
    fe_square(&bb, &difference);
    fe_sub(&difference, &da, &cb);
    fe_square(&aa, &sum);
    fe_add(&sum, &da, &cb);
    fe_square(&difference, &difference);
    fe_square(&l->x3, &sum);
    fe_sub(&e, &aa, &bb);
    fe_mul(&l->x2, &aa, &bb);
    fe_mul_small_add(&sum, &e, UINT32_C(121665), &aa);
    fe_mul(&l->z3, &l->x1, &difference);
    fe_mul(&l->z2, &sum, &e);
}

#include "curve25519/guest_ladder.inc"
#endif
