/* The power behind square roots: (p - 5) / 8 = 2^252 - 3 = 4 (2^250 - 1) + 1.
 *
 * PINCH_COPY(name) names the functions of this copy: see edwards_vartime.c. */
#include "curve25519/field.h"

#if PINCH_FIELD_FORMULAS
#define PINCH_COPY(name) name

/* As below, but `count` must be 2. */
static void square_then_mul(fe *out, const fe *a, unsigned squarings, const fe *b, size_t count)
{
    fe power[2];
    (void)count;
    for (unsigned step = 0; step < squarings; step++) {
        PINCH_FEED_WATCHDOG();
        fe_square_both(power, step == 0 ? a : power);
    }
    fe_mul_both(out, power, b);
}
#else
#include "curve25519/field_pairs.h"

/* out = a^(2^squarings), on each of `count` elements. `out` has room for FE_MAX_POWERS. */
#if PINCH_HAS_THUMB2_DSP && !PINCH_SMALL && !PINCH_HAS_WATCHDOG
PINCH_INLINE void square_times(fe *out, const fe *a, unsigned squarings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        pinch_i_fe32_square_times(&out[i], &a[i], squarings);
    }
}
#else
PINCH_INLINE void square_times(fe *out, const fe *a, unsigned squarings, size_t count)
{
    for (unsigned step = 0; step < squarings; step++) {
        PINCH_FEED_WATCHDOG();
        for (size_t i = 0; i < count; i++) {
            PINCH_COPY(fe_square)(&out[i], step == 0 ? &a[i] : &out[i]);
        }
    }
}
#endif

/* out = a^(2^squarings) * b, on each of `count` elements. `out` may equal a or b. */
static void square_then_mul(fe *out, const fe *a, unsigned squarings, const fe *b, size_t count)
{
    fe power[FE_MAX_POWERS];
    square_times(power, a, squarings, count);
    for (size_t i = 0; i < count; i++) {
        PINCH_COPY(fe_mul)(&out[i], &power[i], &b[i]);
    }
}
#endif

void PINCH_COPY(pinch_i_fe_pow_p58)(fe *out, const fe *a, size_t count)
{
    /* out = a^(2^n - 1), where n is the leading bits of 250. Each further bit doubles n, and if it
     * is set adds one. */
    enum { ONES = 250 };
    copy_bytes(out, a, count * sizeof *a);
    for (unsigned bit = 7; bit-- > 0;) {
        square_then_mul(out, out, (unsigned)ONES >> (bit + 1), out, count);
        if ((unsigned)ONES >> bit & 1) {
            square_then_mul(out, out, 1, a, count);
        }
    }
    square_then_mul(out, out, 2, a, count);
}
