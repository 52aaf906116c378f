/* The home field keeps the contract of curve25519/field.h, and the formulas over it take elements
 * of weight 1 to elements of weight 1. */
#include "curve25519/ladder.h"
#include "curve25519/point.h"
#include "eva.h"

enum { MOST_WEIGHT = 7, MOST_SUBTRACTED_WEIGHT = 3 };

static uint64_t largest_limb(unsigned weight)
{
    return PINCH_WORD_BITS == 64 ? weight * ((UINT64_C(1) << 51) + (1 << 13)) - 1 : UINT32_MAX;
}

static fe any_of_weight(unsigned weight)
{
    fe a;
    for (size_t i = 0; i < PINCH_COUNT(a.limb); i++) {
        a.limb[i] = (digit)any_between(0, largest_limb(weight));
    }
    return a;
}

static void prove_weight(const fe *a, unsigned weight)
{
    for (size_t i = 0; i < PINCH_COUNT(a->limb); i++) {
        PROVE(a->limb[i] <= largest_limb(weight));
    }
}

static void sum_and_difference(unsigned a_weight, unsigned b_weight)
{
    const fe a = any_of_weight(a_weight), b = any_of_weight(b_weight);
    fe out;
    fe_add(&out, &a, &b);
    prove_weight(&out, a_weight + b_weight);
    if (b_weight <= MOST_SUBTRACTED_WEIGHT) {
        fe_sub(&out, &a, &b);
        prove_weight(&out, a_weight + 4);
        fe_negate(&out, &b);
        prove_weight(&out, 4);
    }
}

void prove_sums(void)
{
    for (unsigned a_weight = 1; a_weight <= MOST_WEIGHT; a_weight++) {
        for (unsigned b_weight = 1; b_weight <= MOST_WEIGHT; b_weight++) {
            sum_and_difference(a_weight, b_weight);
        }
    }
}

void prove_products(void)
{
    const fe a = any_of_weight(MOST_WEIGHT), b = any_of_weight(MOST_WEIGHT);
    fe out;
    fe_mul(&out, &a, &b);
    prove_weight(&out, 1);
    fe_square(&out, &a);
    prove_weight(&out, 1);
    fe_mul_small(&out, &a, (uint32_t)any_between(0, (UINT32_C(1) << 17) - 1));
    prove_weight(&out, 1);
}

void prove_encodings(void)
{
    uint8_t bytes[32];
    fe a = any_of_weight(MOST_WEIGHT);
    pinch_i_fe_to_bytes(bytes, &a);
    PROVE(pinch_i_fe_is_zero(&a) <= 1 && pinch_i_fe_is_odd(&a) <= 1);
    writes_anything(bytes, sizeof bytes);
    pinch_i_fe_from_bytes(&a, bytes);
    prove_weight(&a, 1);
}

void prove_ladder_step(void)
{
    const fe any = any_of_weight(1);
    ladder l = {any, any, any, any, any};
    ladder_step(&l, (digit)any_between(0, 1));
    prove_weight(&l.x2, 1);
    prove_weight(&l.z2, 1);
    prove_weight(&l.x3, 1);
    prove_weight(&l.z3, 1);
}

static void prove_point(const point *p)
{
    prove_weight(&p->x, 1);
    prove_weight(&p->y, 1);
    prove_weight(&p->z, 1);
    prove_weight(&p->t, 1);
}

void prove_group_law(void)
{
    const fe any = any_of_weight(1), heavy = any_of_weight(MOST_WEIGHT);
    const point start = {any, any, any, any};
    const addend q = {heavy, heavy, heavy};
    point p = start;
    pinch_i_edwards_double(&p, anything ? POINT_WITH_T : POINT_STALE_T);
    prove_point(&p);
    for (int i = 0; i < 4; i++) {
        p = start;
        pinch_i_edwards_add(&p, &q, i / 2 ? &heavy : NULL, i % 2,
                            anything ? POINT_WITH_T : POINT_STALE_T);
        prove_point(&p);
    }
}

void prove_powers(void)
{
    fe a[FE_MAX_POWERS] = {any_of_weight(MOST_WEIGHT), any_of_weight(MOST_WEIGHT)};
    fe out[FE_MAX_POWERS];
    for (size_t count = 1; count <= FE_MAX_POWERS; count++) {
        pinch_i_fe_pow_p58(out, a, count);
        prove_weight(&out[0], 1);
        prove_weight(&out[count - 1], 1);
    }
    if (PINCH_WORD_BITS == 32) {
        pinch_i_fe_invert(out, a);
    }
}

void prove_all(void)
{
    prove_sums();
    prove_products();
    prove_encodings();
    prove_ladder_step();
    prove_group_law();
    prove_powers();
}
