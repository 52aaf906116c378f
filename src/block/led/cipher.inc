/* The techniques and the public calls of LED at one key size. */

/* The cycles of set-up and of a pass for LED-64, then for LED-128. */
#if PINCH_CIPHER_KEY_LEN == PINCH_LED64_KEY_LEN
#define PINCH_COST(blocks, setup64, pass64, setup128, pass128) {blocks, setup64, pass64}
#else
#define PINCH_COST(blocks, setup64, pass64, setup128, pass128) {blocks, setup128, pass128}
#endif

#define PINCH_VPERM(word)                                                                          \
    PINCH_BLOCKS(PINCH_CIPHER, vperm_##word), PINCH_WITH(PINCH_CIPHER, vperm_##word, chain),       \
        PINCH_WITH(PINCH_CIPHER, vperm_##word, each)

#define PINCH_VPERM_WIDE(word, lane_count)                                                         \
    PINCH_BLOCKS(PINCH_CIPHER, vperm_##word##_wide),                                               \
        PINCH_LANES(PINCH_CIPHER, vperm_##word##_wide, 16 * (lane_count))

#define PINCH_SLICED(word, lane_count)                                                             \
    PINCH_BLOCKS(PINCH_CIPHER, sliced_##word), PINCH_WITH(PINCH_CIPHER, sliced_##word, ctr),       \
        PINCH_LANES(PINCH_CIPHER, sliced_##word, (lane_count) * PINCH_CIPHER_KEY_LEN),             \
        PINCH_WITH(sliced, word, repack)

#if PINCH_HAS_THUMB2
#define PINCH_NARROW(verb) PINCH_KERNEL_OF(PINCH_CIPHER, thumb2_narrow_##verb)
#define PINCH_WIDE(verb) PINCH_KERNEL_OF(PINCH_CIPHER, thumb2_wide_##verb)
enum { WIDE_BLOCKS = 8, WIDE_LEAST = 4 };
#include "block/light_thumb2.inc"
#else
static const pinch_i_technique techniques[] = {
#if PINCH_HAS_AVX512
    {.id = {"sliced_avx512", PINCH_CPU_AVX512},
     .cost = PINCH_COST(512, 1100, 3725, 1400, 5350),
     .ctr_cost = PINCH_COST(512, 350, 3650, 500, 5260),
     .lanes.cost = PINCH_COST(512, 300, 3725, 530, 5350),
     PINCH_SLICED(avx512, 512)},
    {.id = {"vperm_gfni_wide", PINCH_CPU_GFNI},
     .cost = PINCH_COST(32, 100, 490, 100, 725),
     .lanes.cost = PINCH_COST(32, 65, 490, 110, 730),
     PINCH_VPERM_WIDE(gfni, 32)},
    {.id = {"vperm_gfni", PINCH_CPU_GFNI},
     .cost = PINCH_COST(4, 45, 320, 45, 485),
     PINCH_VPERM(gfni)},
#endif
#if PINCH_HAS_AVX2
    {.id = {"sliced_avx2", PINCH_CPU_AVX2},
     .cost = PINCH_COST(256, 450, 5800, 620, 8450),
     .ctr_cost = PINCH_COST(256, 420, 5650, 620, 8300),
     .lanes.cost = PINCH_COST(256, 590, 5800, 990, 8500),
     PINCH_SLICED(avx2, 256)},
    {.id = {"vperm_avx2", PINCH_CPU_AVX2},
     .cost = PINCH_COST(16, 80, 580, 80, 855),
     .lanes.cost = PINCH_COST(16, 65, 580, 75, 855),
     PINCH_VPERM_WIDE(avx2, 16)},
#endif
#if PINCH_HAS_SSSE3
    {.id = {"sliced_ssse3", PINCH_CPU_SSSE3},
     .cost = PINCH_COST(128, 420, 6200, 540, 9050),
     .ctr_cost = PINCH_COST(128, 420, 6050, 540, 8900),
     .lanes.cost = PINCH_COST(128, 580, 6200, 1000, 9000),
     PINCH_SLICED(ssse3, 128)},
    {.id = {"vperm_ssse3_wide", PINCH_CPU_SSSE3},
     .cost = PINCH_COST(8, 60, 580, 60, 855),
     .lanes.cost = PINCH_COST(8, 65, 590, 65, 880),
     PINCH_VPERM_WIDE(ssse3, 8)},
    {.id = {"vperm_ssse3", PINCH_CPU_SSSE3},
     .cost = PINCH_COST(4, 45, 480, 45, 720),
     PINCH_VPERM(ssse3)},
#endif
#if PINCH_HAS_NEON
    {.id = {"sliced_neon", PINCH_CPU_NEON},
     .cost = PINCH_COST(128, 420, 6200, 540, 9050),
     .ctr_cost = PINCH_COST(128, 420, 6050, 540, 8900),
     .lanes.cost = PINCH_COST(128, 580, 6200, 1000, 9000),
     PINCH_SLICED(neon, 128)},
    {.id = {"vperm_neon_wide", PINCH_CPU_NEON},
     .cost = PINCH_COST(8, 60, 580, 60, 855),
     .lanes.cost = PINCH_COST(8, 65, 590, 65, 880),
     PINCH_VPERM_WIDE(neon, 8)},
    {.id = {"vperm_neon", PINCH_CPU_NEON},
     .cost = PINCH_COST(4, 45, 480, 45, 720),
     PINCH_VPERM(neon)},
#endif
#if PINCH_WORD_BITS == 64
    {.id = {"sliced_u64", 0},
     .cost = PINCH_COST(64, 350, 5450, 420, 7900),
     .ctr_cost = PINCH_COST(64, 300, 5350, 380, 7800),
     .lanes.cost = PINCH_COST(64, 430, 5450, 730, 7900),
     PINCH_SLICED(u64, 64)},
#endif
    {.id = {"portable", 0},
     .cost = PINCH_COST(1, 25, 1900, 25, 2850),
     PINCH_BLOCKS(PINCH_CIPHER, portable)},
};
#endif

#include "modes/calls.inc"

#include "block/light_init.inc"
