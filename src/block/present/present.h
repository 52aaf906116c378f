/* PRESENT's kernels. Those under one key take a pinch_i_present_key, and serve both key sizes. */
#ifndef PINCH_BLOCK_PRESENT_H
#define PINCH_BLOCK_PRESENT_H

#include "block/kernels.h"
#include "block/sliced/kernels.h"
#include "pinch/hazmat/present.h"

enum { PRESENT_ROUNDS = 31 };

/* The S-box and its inverse. Nibble x holds the image of x. */
#define PINCH_PRESENT_S UINT64_C(0x21748fe3da09b65c)
#define PINCH_PRESENT_S_INVERSE UINT64_C(0xa970364bd21c8fe5)

pinch_i_schedule pinch_i_present80_plain_init, pinch_i_present128_plain_init;
pinch_i_schedule pinch_i_present80_thumb2_init, pinch_i_present128_thumb2_init;

PINCH_DECLARE_LIGHT_THUMB2(pinch_i_present_thumb2);

#define PINCH_PRESENT_DECLARE(technique)                                                           \
    PINCH_DECLARE_TECHNIQUE(pinch_i_present_##technique);                                          \
    PINCH_DECLARE_TECHNIQUE(pinch_i_present80_##technique);                                        \
    PINCH_DECLARE_TECHNIQUE(pinch_i_present128_##technique)

PINCH_PRESENT_DECLARE(portable);
PINCH_PRESENT_DECLARE(vperm_ssse3);
PINCH_PRESENT_DECLARE(vperm_neon);
PINCH_PRESENT_DECLARE(vperm_gfni);
PINCH_PRESENT_DECLARE(sliced_u64);
PINCH_PRESENT_DECLARE(sliced_ssse3);
PINCH_PRESENT_DECLARE(sliced_neon);
PINCH_PRESENT_DECLARE(sliced_avx2);
PINCH_PRESENT_DECLARE(sliced_avx512);

#endif
