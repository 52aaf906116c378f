/* The jobs behind the calls that take many items. Only 64-bit machines have them. */
#ifndef PINCH_CURVE25519_BATCH_H
#define PINCH_CURVE25519_BATCH_H

#include "curve25519/backends.h"

enum { BATCH_MOST_ITEMS = 64, BATCH_LANES = 8 };

/* pinch_i_edwards_has_small_order_vartime(), for a guest to call. */
int pinch_i_edwards_bytes_have_small_order_vartime(const point_bytes *p);

/* For a count from 1 to BATCH_LANES. The first takes each u-coordinate in x to x / z, as
 * ladder_climb() does. The second is curve_powers, for up to twice as many. */
void pinch_i_curve25519_ifma_ladders(uint8_t (*x)[32], uint8_t (*z)[32],
                                     const uint8_t *const *secrets, size_t count);
void pinch_i_curve25519_ifma_many_powers(uint8_t (*elements)[32], size_t count);

#endif
