/* PRESENT's key schedules, a round at a time. */
#ifndef PINCH_BLOCK_PRESENT_SCHEDULE_H
#define PINCH_BLOCK_PRESENT_SCHEDULE_H

#include "block/present/present.h"
#include "core/ct.h"
#include "core/wipe.h"

/* `high` is the top 64 bits of the register, and so the round key. `low` is the rest of a 128-bit
 * register. For an 80-bit one it is the round key before, whose bits 21 to 3 are now the bottom 19
 * but for the counter. The S-box reads those, and so need not wait for the S-box before it. */
typedef struct {
    uint64_t high, low;
} key_register;

#if PINCH_WORD_BITS == 64
#define PINCH_UNROLL_SCHEDULE PINCH_UNROLL

/* S on bits 5 to 2 of `x`. */
PINCH_INLINE uint64_t substitute_nibble(uint64_t x)
{
    return PINCH_PRESENT_S >> (x & 0x3c) & 15;
}

/* Keeps the compiler from summing the slow term first. */
PINCH_INLINE uint64_t xor_last(uint64_t early, uint64_t late)
{
    return ct_hide64(early) ^ late;
}
#else
#define PINCH_UNROLL_SCHEDULE

#if PINCH_HAS_NEON
/* A Cortex-A shifts one register in constant time. */
PINCH_INLINE uint64_t substitute_nibble(uint64_t x)
{
    const uint32_t mask = ct_mask32((uint32_t)x >> 5 & 1);
    const uint32_t half = ct_select32(mask, high32(PINCH_PRESENT_S), (uint32_t)PINCH_PRESENT_S);
    return half >> (x & 0x1c) & 15;
}
#else
#include "block/present/scalar.h"

/* By the circuit, since a small core may take longer over a longer shift. */
PINCH_INLINE uint64_t substitute_nibble(uint64_t x)
{
    word x0 = (word)x >> 2, x1 = x0 >> 1, x2 = x0 >> 2, x3 = x0 >> 3;
    present_sbox(&x0, &x1, &x2, &x3);
    return (x0 & 1) | (x1 & 1) << 1 | (x2 & 1) << 2 | (x3 & 1) << 3;
}
#endif

PINCH_INLINE uint64_t xor_last(uint64_t early, uint64_t late)
{
    return early ^ late;
}
#endif

PINCH_INLINE key_register schedule_begin(const uint8_t *key, size_t key_len)
{
    const uint64_t high = load64_be(key);
    if (key_len == 10) {
        return (key_register){high,
                              shl64(high, 19) | (uint32_t)key[8] << 11 | (uint32_t)key[9] << 3};
    }
    return (key_register){high, load64_be(key + 8)};
}

/* From K(round) to K(round + 1). */
PINCH_INLINE key_register schedule_step(key_register k, size_t key_len, uint32_t round)
{
    if (key_len == 10) {
        const uint64_t top = shl64(substitute_nibble(shr64(k.low, 16) ^ (round - 1) << 2), 60);
        const uint64_t rest =
            xor_last((shl64(k.low, 42) & UINT64_C(0x7fff) << 45) ^ round >> 1, shr64(k.high, 19));
        return (key_register){xor_last(rest, top), k.high};
    }
    const uint64_t top = shl64(substitute_nibble(shl64(k.high, 3) | shr64(k.low, 61)), 60) |
                         shl64(substitute_nibble(shr64(k.low, 57)), 56);
    return (key_register){top ^ (shr64(shl64(k.low, 5), 8) ^ round >> 2),
                          shl64(k.low, 61) ^ shl64(round & 3, 62) ^ shr64(k.high, 3)};
}

PINCH_NOINLINE static void expand_rounds(pinch_i_present_key *key, const uint8_t *bytes,
                                         size_t key_len)
{
    key_register k = schedule_begin(bytes, key_len);
    key->round_keys[0] = k.high;
    PINCH_UNROLL_SCHEDULE
    for (uint32_t round = 1; round <= PRESENT_ROUNDS; round++) {
        k = schedule_step(k, key_len, round);
        key->round_keys[round] = k.high;
    }
}

PINCH_INLINE void expand_key(pinch_i_present_key *key, const uint8_t *bytes, size_t key_len)
{
    expand_rounds(key, bytes, key_len);
    wipe_stack(128, 96);
}

#endif
