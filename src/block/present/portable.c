/* PRESENT on two 32-bit halves.
 *
 * Write a bit's position in base 4 as (a, b, c). P moves it to (c, a, b), which four exchanges of
 * position bits do. Each quarter of the state then holds one input of all sixteen S-boxes, so the
 * circuit can follow P instead of preceding it (Reis, Aranha and Lopez, CHES 2017). */
#include "block/present/present.h"
#include "block/present/scalar.h"
#include "core/wipe.h"

typedef struct {
    uint32_t high, low;
} halves;

/* Exchanges the bits under `mask` with those `distance` above them. */
PINCH_INLINE uint32_t exchange(uint32_t x, unsigned distance, uint32_t mask)
{
    const uint32_t change = (shr32(x, distance) ^ x) & mask;
    return x ^ change ^ shl32(change, distance);
}

/* (a, b, c) to (c, b, a). */
PINCH_INLINE void swap_outer_digits(halves *x)
{
    const uint32_t change = (shr32(x->low, 2) ^ x->high) & 0x33333333;
    x->high = exchange(x->high ^ change, 15, 0xaaaa);
    x->low = exchange(x->low ^ shl32(change, 2), 15, 0xaaaa);
}

/* (a, b, c) to (a, c, b). */
PINCH_INLINE void swap_low_digits(halves *x)
{
    x->high = exchange(exchange(x->high, 3, 0x0a0a0a0a), 6, 0x00cc00cc);
    x->low = exchange(exchange(x->low, 3, 0x0a0a0a0a), 6, 0x00cc00cc);
}

PINCH_INLINE void substitute(halves *x, int inverse)
{
    word x0 = x->low, x1 = x->low >> 16, x2 = x->high, x3 = x->high >> 16;
    if (inverse) {
        present_sbox_inverse(&x0, &x1, &x2, &x3);
    } else {
        present_sbox(&x0, &x1, &x2, &x3);
    }
    x->low = (x0 & 0xffff) | x1 << 16;
    x->high = (x2 & 0xffff) | x3 << 16;
}

PINCH_INLINE void add_key(halves *x, uint64_t round_key)
{
    x->high ^= high32(round_key);
    x->low ^= (uint32_t)round_key;
}

PINCH_NOINLINE static void encrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    const uint64_t *round_keys = ((const pinch_i_present_key *)key)->round_keys;
    for (; blocks != 0; blocks--, in += 8, out += 8) {
        halves x = {load32_be(in), load32_be(in + 4)};
        for (unsigned round = 0; round < PRESENT_ROUNDS; round++) {
            add_key(&x, round_keys[round]);
            swap_outer_digits(&x);
            substitute(&x, 0);
            swap_low_digits(&x);
        }
        add_key(&x, round_keys[PRESENT_ROUNDS]);
        store32_be(out, x.high);
        store32_be(out + 4, x.low);
    }
}

PINCH_NOINLINE static void decrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    const uint64_t *round_keys = ((const pinch_i_present_key *)key)->round_keys;
    for (; blocks != 0; blocks--, in += 8, out += 8) {
        halves x = {load32_be(in), load32_be(in + 4)};
        for (unsigned round = PRESENT_ROUNDS; round != 0; round--) {
            add_key(&x, round_keys[round]);
            swap_low_digits(&x);
            substitute(&x, 1);
            swap_outer_digits(&x);
        }
        add_key(&x, round_keys[0]);
        store32_be(out, x.high);
        store32_be(out + 4, x.low);
    }
}

void pinch_i_present_portable_encrypt(const void *key, uint8_t *out, const uint8_t *in,
                                      size_t blocks)
{
    encrypt(key, out, in, blocks);
    wipe_stack(128, 72);
}

void pinch_i_present_portable_decrypt(const void *key, uint8_t *out, const uint8_t *in,
                                      size_t blocks)
{
    decrypt(key, out, in, blocks);
    wipe_stack(128, 72);
}
