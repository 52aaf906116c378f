/* Inversion on 64-bit machines, by the division steps of Bernstein and Yang ("Fast constant-time
 * gcd computation and modular inversion", 2019). With f odd, a step takes (delta, f, g) to
 *
 *     (1 - delta, g, (g - f) / 2)                 if delta > 0 and g is odd,
 *     (1 + delta, f, (g + (g mod 2) f) / 2)       otherwise.
 *
 * From delta = 1/2 and 0 <= g <= f < 2^256, 590 steps bring g to 0 and f to the gcd or its negative
 * (Wuille, "safegcd-bounds"). Further steps change neither. We take 12 rounds of 51.
 *
 * Only GCC and Clang build this file, and both shift signed values arithmetically. */
#include "curve25519/constants.h"
#include "curve25519/field.h"

#if PINCH_WORD_BITS == 64

enum { ROUNDS = 12, RUNS_PER_ROUND = 3, RUN_STEPS = 17, LANE_BITS = 20 };

__extension__ typedef __int128 int128;

/* The sum of limb[i] * 2^(51 i). The top limb has the sign; the others are in [0, 2^51). */
typedef struct {
    int64_t limb[5];
} integer;

/* n steps take (f, g) to (u f + v g, q f + r g) / 2^n, with |u| + |v| and |q| + |r| at most 2^n. */
typedef struct {
    int64_t u, v, q, r;
} transition;

/* The value of `lanes` without its lowest lane, which is signed. */
PINCH_INLINE int64_t drop_lane(int64_t lanes)
{
    return (lanes + ((int64_t)1 << (LANE_BITS - 1))) >> LANE_BITS;
}

/* RUN_STEPS steps, which depend on only that many low bits of f and g. `eta` is -delta - 1/2.
 *
 * A step is linear, so one word holds f, u and v in three signed lanes, and another g, q and r.
 * The coefficients start at 2^RUN_STEPS, so that every halving is exact. No lane ever exceeds that
 * magnitude between steps.
 *
 * Of the odd f only h = (f - 1) / 2 is kept, whose complement is that of -f. So for an odd g,
 * (g +- f) / 2 is floor(g / 2) + 1 + (h or ~h), and no shift waits for the sum. */
PINCH_INLINE transition run_steps(int64_t *eta, uint64_t f_low, uint64_t g_low)
{
    const int64_t one = (int64_t)1 << RUN_STEPS, lane = (int64_t)1 << LANE_BITS;
    int64_t h = ((int64_t)(f_low % (uint64_t)one) + one * lane) >> 1;
    int64_t g = (int64_t)(g_low % (uint64_t)one) + one * lane * lane;
    PINCH_UNROLL
    for (unsigned step = 0; step < RUN_STEPS; step++) {
        const int64_t positive = (int64_t)ct_hide64((uint64_t)(*eta >> 63));
        const int64_t odd = (int64_t)ct_mask64((uint64_t)g & 1);
        const int64_t swap = positive & odd, half = g >> 1;
        *eta = (*eta ^ swap) - 1;
        g = (int64_t)ct_hide64((uint64_t)(half - odd)) + ((h ^ positive) & odd);
        h ^= (h ^ half) & swap;
    }
    const int64_t f = drop_lane(2 * h + 1);
    g = drop_lane(g);
    const int64_t v = drop_lane(f), r = drop_lane(g);
    const transition t = {f - v * lane, v, g - r * lane, r};
    return t;
}

/* 51 steps. Each run spoils RUN_STEPS high bits of f and g, which no later run needs. */
static transition round_steps(int64_t *eta, uint64_t f, uint64_t g)
{
    transition all = {1, 0, 0, 1};
    for (unsigned run = 0; run < RUNS_PER_ROUND; run++) {
        const transition t = run_steps(eta, f, g);
        const transition next = {t.u * all.u + t.v * all.q, t.u * all.v + t.v * all.r,
                                 t.q * all.u + t.r * all.q, t.q * all.v + t.r * all.r};
        const uint64_t next_f = ((uint64_t)t.u * f + (uint64_t)t.v * g) >> RUN_STEPS;
        g = ((uint64_t)t.q * f + (uint64_t)t.r * g) >> RUN_STEPS;
        f = next_f;
        all = next;
    }
    return all;
}

/* (u x + v y + m p) / 2^51, for the m in [0, 2^51) that makes the division exact. For f and g that
 * is 0, which `is_exact` promises. The magnitude is at most max(|x|, |y|) + p. Limbs stay below
 * 2^55, so columns below 2^107. */
PINCH_INLINE integer combine(int64_t u, const integer *x, int64_t v, const integer *y, int is_exact)
{
    integer out;
    int128 column = (int128)u * x->limb[0] + (int128)v * y->limb[0];
    const uint64_t m = is_exact ? 0 : (uint64_t)column * PINCH_INVERSE_OF_19 & PINCH_LIMB_MASK;
    column -= (int64_t)(19 * m);
    PINCH_ASSERT(((uint64_t)column & PINCH_LIMB_MASK) == 0);
    PINCH_UNROLL
    for (size_t i = 1; i < 5; i++) {
        column = (column >> 51) + (int128)u * x->limb[i] + (int128)v * y->limb[i];
        out.limb[i - 1] = (int64_t)((uint64_t)column & PINCH_LIMB_MASK);
    }
    out.limb[4] = (int64_t)(column >> 51) + (int64_t)m;
    PINCH_ASSERT_BITS((uint64_t)out.limb[4] + (UINT64_C(1) << 55), 56);
    return out;
}

PINCH_INLINE void apply(const transition *t, integer *x, integer *y, int is_exact)
{
    const integer next_x = combine(t->u, x, t->v, y, is_exact);
    *y = combine(t->q, x, t->r, y, is_exact);
    *x = next_x;
}

void pinch_i_fe_invert(fe *out, const fe *a)
{
    /* Throughout, f = d a and g = e a modulo p. For a = 0, d stays 0. */
    integer f, g, d = {{0}}, e = {{1}};
    int64_t eta = -1;
    pinch_i_fe64_canonical(out, a);
    for (size_t i = 0; i < 5; i++) {
        f.limb[i] = (int64_t)limb_of_p(i);
        g.limb[i] = (int64_t)out->limb[i];
    }
    for (unsigned round = 0; round < ROUNDS; round++) {
        PINCH_FEED_WATCHDOG();
        const transition t = round_steps(&eta, (uint64_t)f.limb[0], (uint64_t)g.limb[0]);
        apply(&t, &f, &g, 1);
        apply(&t, &d, &e, 0);
    }
    PINCH_ASSERT((g.limb[0] | g.limb[1] | g.limb[2] | g.limb[3] | g.limb[4]) == 0);

    /* f is 1 or -1, so the inverse is f d. As |d| <= 13 p, adding 32 p makes each limb positive. */
    const uint64_t negative = ct_mask64((uint64_t)f.limb[4] >> 63);
    uint64_t limb[5];
    for (size_t i = 0; i < 5; i++) {
        limb[i] = 32 * limb_of_p(i) + (((uint64_t)d.limb[i] ^ negative) - negative);
    }
    fe_carry(out, limb);
}

#endif
