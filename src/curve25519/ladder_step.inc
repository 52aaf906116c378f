/* The step of ladder.h. Comments give the weights above 1. No spread exceeds 2. */
#include "curve25519/field_pairs.h"
#include "curve25519/ladder.h"

void pinch_i_x25519_step(ladder *l, digit swap)
{
    fe a, b, c, d;
    fe_add(&a, &l->x2, &l->z2);              /* 2 */
    fe_sub(&b, &l->x2, &l->z2);              /* 5 */
    fe_add(&c, &l->x3, &l->z3);              /* 2 */
    fe_sub(&d, &l->x3, &l->z3);              /* 5 */
    fe_mul2(&l->x2, &d, &a, &l->z2, &c, &b); /* DA and CB */
    fe_swap_if(&a, &c, swap);
    fe_swap_if(&b, &d, swap);
    fe_square2(&a, &a, &b, &b);     /* AA and BB */
    fe_add(&l->x3, &l->x2, &l->z2); /* 2 */
    fe_sub(&l->z3, &l->x2, &l->z2); /* 5 */
    fe_sub(&c, &a, &b);             /* E, 5 */
    fe_square2(&l->z3, &l->z3, &l->x3, &l->x3);
    fe_mul_small_and_mul(&d, &c, UINT32_C(121665), &l->z3, &l->z3, &l->x1);
    fe_add(&d, &d, &a); /* 2 */
    fe_mul2(&l->x2, &a, &b, &l->z2, &c, &d);
}
