/* The kernels of Piccolo, and what they share.
 *
 * A block is the words X0 X1 X2 X3. F reads X0 and X2, the source half, and changes X1 and X3, the
 * target half. A half, like a pair of round keys, is a 32-bit value with its first word on top. */
#ifndef PINCH_BLOCK_PICCOLO_H
#define PINCH_BLOCK_PICCOLO_H

#include "block/kernels.h"
#include "block/piccolo/constants.gen.h"
#include "pinch/hazmat/piccolo.h"

/* What sets the two key lengths apart. */
typedef struct {
    size_t key_len, rounds; /* `rounds` is odd */
    const uint8_t *order;   /* the key word in each round key; PINCH_FLASH */
    unsigned z;             /* the key word that joins k4 in the last whitening keys */
    uint32_t d;             /* the fixed part of the round constants */
} piccolo_variant;

enum { PICCOLO_MAX_ROUNDS = 31 };

static const piccolo_variant piccolo80 = {10, 25, piccolo80_order, 3, UINT32_C(0x0f1e2d3c)};
static const piccolo_variant piccolo128 = {16, 31, piccolo128_order, 7, UINT32_C(0x6547a98b)};

/* The part of a round's constants that changes: four copies of a 5-bit count. */
PINCH_INLINE uint32_t piccolo_count(size_t round)
{
    const uint32_t count = (uint32_t)round + 1;
    return count << 27 | count << 17 | count << 10 | count;
}

/* The round permutation makes the target the source, with its two low bytes exchanged, and the
 * source the target, with its two high bytes exchanged. */
#define PINCH_PICCOLO_LOW_BYTES UINT32_C(0x00ff00ff)

/* Exchanges the bits under `mask` between the two words. */
PINCH_INLINE uint32_t piccolo_exchange(uint32_t half, uint32_t mask)
{
    return (half & ~mask) | (rotl32(half, 16) & mask);
}

/* Decryption is encryption with the keys backwards, and each odd round's pair swapped. */
PINCH_INLINE uint32_t piccolo_round_key(const pinch_i_piccolo_key *key, size_t rounds, size_t round,
                                        int backwards)
{
    const uint32_t pair = key->round_keys[backwards ? rounds - 1 - round : round];
    return backwards && round % 2 != 0 ? rotl32(pair, 16) : pair;
}

pinch_i_schedule pinch_i_piccolo80_plain_init, pinch_i_piccolo128_plain_init;
pinch_i_schedule pinch_i_piccolo80_thumb2_init, pinch_i_piccolo128_thumb2_init;

PINCH_DECLARE_LIGHT_THUMB2(pinch_i_piccolo80_thumb2_narrow);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_piccolo80_thumb2_wide);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_piccolo128_thumb2_narrow);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_piccolo128_thumb2_wide);

#define PINCH_PICCOLO_DECLARE(technique)                                                           \
    PINCH_DECLARE_TECHNIQUE(pinch_i_piccolo80_##technique);                                        \
    PINCH_DECLARE_TECHNIQUE(pinch_i_piccolo128_##technique)

PINCH_PICCOLO_DECLARE(portable);
PINCH_PICCOLO_DECLARE(vperm_ssse3);
PINCH_PICCOLO_DECLARE(vperm_neon);
PINCH_PICCOLO_DECLARE(vperm_avx2);
PINCH_PICCOLO_DECLARE(vperm_avx512);
PINCH_PICCOLO_DECLARE(vperm_gfni);
PINCH_PICCOLO_DECLARE(sliced_u64);
PINCH_PICCOLO_DECLARE(sliced_ssse3);
PINCH_PICCOLO_DECLARE(sliced_neon);
PINCH_PICCOLO_DECLARE(sliced_avx2);
PINCH_PICCOLO_DECLARE(sliced_avx512);

/* Where PINCH_PICCOLO_BITS is 80 or 128: a static name of its own, its variant, and its `vperm` or
 * `sliced` kernel over the file's word. */
#define PINCH_PICCOLO_LOCAL(name) PINCH_JOIN(name, PINCH_PICCOLO_BITS, )
#define PINCH_PICCOLO PINCH_PICCOLO_LOCAL(piccolo)
#define PINCH_PICCOLO_EXPANDED(prefix, verb) PINCH_KERNEL(prefix, verb)
#define PINCH_PICCOLO_KERNEL(kind, verb)                                                           \
    PINCH_PICCOLO_EXPANDED(PINCH_JOIN(piccolo, PINCH_PICCOLO_BITS, _##kind), verb)

#endif
