/* The techniques and the public calls of Fantomas. */
#include "pinch/hazmat/fantomas.h"
#include "block/ls/ls.h"

void pinch_fantomas_init(pinch_fantomas_key *key, const uint8_t *bytes)
{
    copy_bytes(key->bytes, bytes, sizeof key->bytes);
}

#define PINCH_VPERM(word, lane_count)                                                              \
    PINCH_BLOCKS(fantomas, vperm_##word), PINCH_WITH(fantomas, vperm_##word, chain),               \
        PINCH_WITH(fantomas, vperm_##word, each),                                                  \
        PINCH_LANES(fantomas, vperm_##word, 16 * (lane_count))

#define PINCH_SLICED(word, lane_count)                                                             \
    PINCH_BLOCKS(fantomas, sliced_##word), PINCH_WITH(fantomas, sliced_##word, ctr),               \
        PINCH_LANES(fantomas, sliced_##word, 16 * (lane_count)),                                   \
        PINCH_WITH(fantomas, sliced_##word, repack)

static const pinch_i_technique techniques[] = {
#if PINCH_HAS_AVX512
    {.id = {"sliced_gfni", PINCH_CPU_GFNI},
     .cost = {64, 170, 480},
     .ctr_cost = {64, 170, 460},
     .lanes.cost = {64, 40, 515},
     PINCH_SLICED(gfni, 64)},
    {.id = {"vperm_gfni", PINCH_CPU_GFNI},
     .cost = {16, 10, 270},
     .lanes.cost = {16, 15, 280},
     PINCH_VPERM(gfni, 16)},
    {.id = {"sliced_avx512", PINCH_CPU_AVX512},
     .cost = {64, 110, 725},
     .ctr_cost = {64, 110, 700},
     .lanes.cost = {64, 35, 755},
     PINCH_SLICED(avx512, 64)},
#endif
#if PINCH_HAS_AVX2
    {.id = {"sliced_avx2", PINCH_CPU_AVX2},
     .cost = {32, 120, 975},
     .ctr_cost = {32, 120, 950},
     .lanes.cost = {32, 35, 1000},
     PINCH_SLICED(avx2, 32)},
    {.id = {"vperm_avx2", PINCH_CPU_AVX2},
     .cost = {4, 25, 395},
     .lanes.cost = {4, 15, 410},
     PINCH_VPERM(avx2, 4)},
#endif
#if PINCH_HAS_SSSE3
    {.id = {"sliced_ssse3", PINCH_CPU_SSSE3},
     .cost = {16, 110, 1100},
     .ctr_cost = {16, 110, 1080},
     .lanes.cost = {16, 35, 1140},
     PINCH_SLICED(ssse3, 16)},
    {.id = {"vperm_ssse3", PINCH_CPU_SSSE3},
     .cost = {2, 25, 395},
     .lanes.cost = {2, 15, 410},
     PINCH_VPERM(ssse3, 2)},
#endif
#if PINCH_HAS_NEON
    {.id = {"sliced_neon", PINCH_CPU_NEON},
     .cost = {16, 110, 1100},
     .ctr_cost = {16, 110, 1080},
     .lanes.cost = {16, 35, 1140},
     PINCH_SLICED(neon, 16)},
    {.id = {"vperm_neon", PINCH_CPU_NEON},
     .cost = {2, 25, 395},
     .lanes.cost = {2, 15, 410},
     PINCH_VPERM(neon, 2)},
#endif
#if PINCH_WORD_BITS == 64
    {.id = {"portable64", 0},
     .cost = {1, 20, 505},
     PINCH_BLOCKS(fantomas, portable64),
     PINCH_WITH(fantomas, portable64, chain)},
#endif
#if PINCH_HAS_THUMB2
    {.id = {"thumb2", 0},
     .cost = {2, 100, 2750},
     PINCH_BLOCKS(fantomas, thumb2),
     PINCH_WITH(fantomas, thumb2, ctr),
     PINCH_WITH(fantomas, thumb2, chain)},
#else
    {.id = {"portable", 0},
     .cost = {1, 25, 790},
     PINCH_BLOCKS(fantomas, portable),
     PINCH_WITH(fantomas, portable, chain)},
#endif
};

#define PINCH_CIPHER fantomas
#define PINCH_CIPHER_BLOCK_LEN PINCH_FANTOMAS_BLOCK_LEN
#define PINCH_CIPHER_KEY_LEN PINCH_FANTOMAS_KEY_LEN
#include "modes/calls.inc"
