/* The techniques and the public calls of PRESENT at one key size. */

#define PINCH_VPERM(word)                                                                          \
    PINCH_BLOCKS(present, vperm_##word), PINCH_WITH(present, vperm_##word, chain),                 \
        PINCH_WITH(PINCH_CIPHER, vperm_##word, each)

#define PINCH_SLICED(word, lane_count)                                                             \
    PINCH_BLOCKS(present, sliced_##word), PINCH_WITH(present, sliced_##word, ctr),                 \
        PINCH_LANES(PINCH_CIPHER, sliced_##word, (lane_count) * PINCH_CIPHER_KEY_LEN),             \
        PINCH_WITH(PINCH_CIPHER, sliced_##word, each_rows), PINCH_WITH(sliced, word, repack)

#if PINCH_HAS_THUMB2
#define PINCH_NARROW(verb) pinch_i_present_thumb2_##verb
#define PINCH_WIDE PINCH_NARROW
enum { WIDE_BLOCKS = 2, WIDE_LEAST = 1 };
#include "block/light_thumb2.inc"
#else
static const pinch_i_technique techniques[] = {
#if PINCH_HAS_AVX512
    {.id = {"sliced_avx512", PINCH_CPU_AVX512},
     .cost = {512, 700, 2310},
     .ctr_cost = {512, 950, 2160},
     .lanes.cost = {512, 570, 2820},
     PINCH_SLICED(avx512, 512)},
    {.id = {"vperm_gfni", PINCH_CPU_GFNI}, .cost = {4, 200, 102}, PINCH_VPERM(gfni)},
#endif
#if PINCH_HAS_AVX2
    {.id = {"sliced_avx2", PINCH_CPU_AVX2},
     .cost = {256, 710, 3120},
     .ctr_cost = {256, 850, 2900},
     .lanes.cost = {256, 900, 3690},
     PINCH_SLICED(avx2, 256)},
#endif
#if PINCH_HAS_SSSE3
    {.id = {"sliced_ssse3", PINCH_CPU_SSSE3},
     .cost = {128, 1170, 3910},
     .ctr_cost = {128, 1350, 3630},
     .lanes.cost = {128, 770, 3940},
     PINCH_SLICED(ssse3, 128)},
    {.id = {"vperm_ssse3", PINCH_CPU_SSSE3}, .cost = {1, 270, 218}, PINCH_VPERM(ssse3)},
#endif
#if PINCH_HAS_NEON
    {.id = {"sliced_neon", PINCH_CPU_NEON},
     .cost = {128, 1170, 3910},
     .ctr_cost = {128, 1350, 3630},
     .lanes.cost = {128, 770, 3940},
     PINCH_SLICED(neon, 128)},
    {.id = {"vperm_neon", PINCH_CPU_NEON}, .cost = {1, 270, 218}, PINCH_VPERM(neon)},
#endif
#if PINCH_WORD_BITS == 64
    {.id = {"sliced_u64", 0},
     .cost = {64, 3110, 3760},
     .ctr_cost = {64, 3220, 3610},
     .lanes.cost = {64, 620, 5300},
     PINCH_SLICED(u64, 64)},
#endif
    {.id = {"portable", 0}, .cost = {1, 0, 1060}, PINCH_BLOCKS(present, portable)},
};
#endif

#include "modes/calls.inc"

void PINCH_KERNEL_OF(PINCH_CIPHER, plain_init)(void *key, const uint8_t *bytes)
{
    expand_key(key, bytes, PINCH_CIPHER_KEY_LEN);
}

#include "block/light_init.inc"
