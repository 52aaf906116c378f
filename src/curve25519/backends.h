/* Curve25519's back ends. Keys, encodings, inversion and the acceptance rule always use the home
 * field (see field.h). The long jobs below may go to a guest field, picked at run time.
 *
 * A guest includes its field's header and then guest.inc, or each job's part of it in a file of its
 * own. It is declared at the end of this file, and listed in backends.inc. Elements cross as 32
 * bytes, below 2^255, so that neither side knows the other's limbs.
 *
 * A call named `_guest_` returns 0, and does nothing, if no guest is usable. */
#ifndef PINCH_CURVE25519_BACKENDS_H
#define PINCH_CURVE25519_BACKENDS_H

#include "core/target.h"

typedef struct {
    uint8_t x2[32], z2[32], x3[32], z3[32], x1[32];
} ladder_bytes;

typedef struct {
    uint8_t x[32], y[32], z[32], t[32];
} point_bytes;

/* ladder_climb(), of which only point 2 comes back; and pinch_i_edwards_comb(). Both wipe the stack
 * and the vector registers that they used. */
typedef void curve_ladder(ladder_bytes *l, const uint8_t secret[32]);
typedef void curve_comb(point_bytes *p, const uint8_t *scalars, size_t count);

/* For verifying: pinch_i_fe_pow_p58() of two elements, in place; and equation_sum(). */
typedef void curve_powers(uint8_t elements[2][32]);
typedef void curve_sum(point_bytes points[2], const uint8_t s[32], const uint8_t k[32]);

/* A signature that has passed rules 1 to 3, with its coefficient z < 2^128 and z k modulo L. */
typedef struct {
    point_bytes points[2]; /* A and R */
    uint8_t s[32], k[32], z[32], zk[32];
    uint8_t is_apart; /* then z is 0, and it is always checked singly; never with IFMA */
} batch_item;

/* On 64-bit machines: sets holds[i] as pinch_i_edwards_equation_holds_vartime() would. If the sum
 * of [z]R + [z k]A over the items, less `base`, has small order, they all hold; else it checks
 * each. */
typedef void curve_batch(uint8_t *holds, const batch_item *items, size_t count,
                         const point_bytes *base);

#define PINCH_DECLARE_GUEST(name)                                                                  \
    curve_ladder pinch_i_curve25519_##name##_ladder;                                               \
    curve_comb pinch_i_curve25519_##name##_comb;                                                   \
    curve_powers pinch_i_curve25519_##name##_powers;                                               \
    curve_sum pinch_i_curve25519_##name##_sum;                                                     \
    curve_batch pinch_i_curve25519_##name##_batch

PINCH_DECLARE_GUEST(ifma);
PINCH_DECLARE_GUEST(mulx);
PINCH_DECLARE_GUEST(neon);

/* Whether this build may have guests. */
#define PINCH_GUEST_FIELDS (PINCH_DISPATCH || PINCH_HAS_NEON)

#endif
