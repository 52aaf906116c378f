/* Arithmetic modulo p = 2^255 - 19: all that the curve code knows of a field back end.
 *
 * A back end may put off carries, so callers keep track of each element's *weight*, which bounds
 * its limbs. Results have weight 1, and arguments at most 7, except where stated. Every call is
 * constant time, and its output may equal an input.
 *
 * A back end's header defines the type `fe`, whose `limb[0]` has place value 1, and these:
 *
 *     fe_add(out, a, b)            weight(out) = weight(a) + weight(b)
 *     fe_sub(out, a, b)            weight(out) = weight(a) + 4; b has weight at most 3
 *     fe_mul(out, a, b)
 *     fe_square(out, a)
 *     fe_mul_small(out, a, n)      for a public n < 2^17
 *     fe_from_digits(out, in)      the low 255 bits of DIGITS digits
 *
 * For back ends with signed limbs, callers also keep track of each element's *spread*. That of a
 * sum or a difference is the sum of its operands' spreads, that of fe_from_digits() is 2, and that
 * of any other result 1. A product's first factor has at most 4, and its second, or what is
 * squared, at most 3.
 *
 * The machine's *home* field is chosen here, at compile time. A *guest* field is picked at run time
 * (see backends.h): its file includes its header first, and then sees nothing of the home field. */
#ifndef PINCH_CURVE25519_FIELD_H
#define PINCH_CURVE25519_FIELD_H

#include "core/watchdog.h"
#include "curve25519/digits.h"

/* PINCH_PER_FIELD declares a function of which each field has its own copy. */
#ifdef PINCH_FIELD_NAME
#define PINCH_FIELD_AT_HOME 0
#define PINCH_PER_FIELD static
#else
#define PINCH_FIELD_AT_HOME 1
#define PINCH_PER_FIELD extern
#if PINCH_WORD_BITS == 64
#include "curve25519/field64.h"
#else
#include "curve25519/field_full.h"
#endif
#endif

/* Whether a guest has the ladder's step, the group law and the comb's look_up() itself. Of the
 * calls above it then needs no fe_mul_small() or fe_swap_if(). It gives fe_mul_both(out, a, b) and
 * fe_square_both(out, a) instead, on arrays of two. */
#ifndef PINCH_FIELD_FORMULAS
#define PINCH_FIELD_FORMULAS 0
#endif

/* A guest's header has static functions of these two names. */
#if PINCH_FIELD_AT_HOME
/* At home, the one encoding below p. A guest takes spread 1, and gives any value below 2^255. */
void pinch_i_fe_to_bytes(uint8_t out[32], const fe *a);

/* Ignores bit 255, and accepts values from p up. */
void pinch_i_fe_from_bytes(fe *out, const uint8_t in[32]);
#endif

enum { FE_MAX_POWERS = 2 };

/* out[i] = a[i]^((p - 5) / 8) for i < count <= FE_MAX_POWERS. The arrays are disjoint. A power is
 * one long chain of squarings, so a processor that runs out of order can overlap two. */
#if PINCH_FIELD_AT_HOME
void pinch_i_fe_pow_p58(fe *out, const fe *a, size_t count);
#endif

/* For n < 2^17. */
PINCH_INLINE void fe_set(fe *out, uint32_t n)
{
    zero_bytes(out, sizeof *out);
    out->limb[0] = n;
}

/* As fe_sub() from zero: weight(out) = 4, and a has weight at most 3. */
PINCH_INLINE void fe_negate(fe *out, const fe *a)
{
    fe zero;
    fe_set(&zero, 0);
    fe_sub(out, &zero, a);
}

#if PINCH_FIELD_AT_HOME
/* 1 / a, and 0 for 0. */
void pinch_i_fe_invert(fe *out, const fe *a);

/* 1 if a is 0 modulo p, else 0. */
uint32_t pinch_i_fe_is_zero(const fe *a);

/* 1 if a, taken below p, is odd, which RFC 8032 calls negative; else 0. */
uint32_t pinch_i_fe_is_odd(const fe *a);

/* Exchanges a and b if `bit` is 1. Each then has the greater of their weights. */
PINCH_INLINE void fe_swap_if(fe *a, fe *b, digit bit)
{
    const digit mask = digit_mask(bit);
    PINCH_UNROLL
    for (size_t i = 0; i < PINCH_COUNT(a->limb); i++) {
        const digit difference = mask & (a->limb[i] ^ b->limb[i]);
        a->limb[i] ^= difference;
        b->limb[i] ^= difference;
    }
}
#endif

/* A guest with PINCH_FIELD_SHORTCUTS adds and subtracts only elements of weight 1. It has the
 * comb's look_up(), the ladder's step and fe_add_heavy() itself, and needs no fe_swap_if(). */
#if !defined(PINCH_FIELD_SHORTCUTS) && !PINCH_FIELD_FORMULAS
/* The one sum of heavier elements, in a doubling. */
PINCH_INLINE void fe_add_heavy(fe *out, const fe *a, const fe *b)
{
    fe_add(out, a, b);
}
#endif

#endif
