/* The key schedule, the techniques and the public calls of Piccolo with PINCH_PICCOLO_BITS of key.
 */
#include "block/piccolo/piccolo.h"

#include "block/sliced/kernels.h"
#include "core/ct.h"

#define PINCH_CIPHER PINCH_PICCOLO
#define PINCH_CIPHER_BLOCK_LEN 8
#define PINCH_CIPHER_KEY_LEN (PINCH_PICCOLO_BITS / 8)

#define PINCH_BY_KEY(for_80, for_128) (PINCH_PICCOLO_BITS == 80 ? (for_80) : (for_128))
#define PINCH_COST(blocks, setup, pass_80, pass_128)                                               \
    {blocks, setup, PINCH_BY_KEY(pass_80, pass_128)}

#define PINCH_VPERM(word)                                                                          \
    PINCH_BLOCKS(PINCH_CIPHER, vperm_##word), PINCH_WITH(PINCH_CIPHER, vperm_##word, chain)

#define PINCH_VPERM_LANES(word, lane_count)                                                        \
    PINCH_VPERM(word),                                                                             \
        PINCH_LANES(PINCH_CIPHER, vperm_##word, 4 * (lane_count) * (PICCOLO_MAX_ROUNDS + 2))

#define PINCH_SLICED(word, lane_count)                                                             \
    PINCH_BLOCKS(PINCH_CIPHER, sliced_##word), PINCH_WITH(PINCH_CIPHER, sliced_##word, ctr),       \
        PINCH_LANES(PINCH_CIPHER, sliced_##word, PINCH_BY_KEY(12, 16) * (lane_count)),             \
        PINCH_WITH(PINCH_CIPHER, sliced_##word, each_rows), PINCH_WITH(sliced, word, repack)

#if PINCH_HAS_THUMB2
#define PINCH_NARROW(verb) PINCH_KERNEL_OF(PINCH_CIPHER, thumb2_narrow_##verb)
#define PINCH_WIDE(verb) PINCH_KERNEL_OF(PINCH_CIPHER, thumb2_wide_##verb)
enum { WIDE_BLOCKS = 4, WIDE_LEAST = 2 };
#include "block/light_thumb2.inc"
#else
static const pinch_i_technique techniques[] = {
#if PINCH_HAS_AVX512
    {.id = {"sliced_avx512", PINCH_CPU_AVX512},
     .cost = PINCH_COST(512, 500, 2060, 2440),
     .ctr_cost = PINCH_COST(512, 300, 1965, 2330),
     .lanes.cost = PINCH_COST(512, 440, 2170, 2600),
     PINCH_SLICED(avx512, 512)},
    {.id = {"vperm_avx512", PINCH_CPU_AVX512},
     .cost = PINCH_COST(32, 15, 370, 455),
     .lanes.cost = PINCH_COST(16, 210, 368, 448),
     PINCH_VPERM_LANES(avx512, 16)},
    {.id = {"vperm_gfni", PINCH_CPU_GFNI}, .cost = PINCH_COST(4, 35, 272, 340), PINCH_VPERM(gfni)},
#endif
#if PINCH_HAS_AVX2
    {.id = {"sliced_avx2", PINCH_CPU_AVX2},
     .cost = PINCH_COST(256, 380, 2880, 3420),
     .ctr_cost = PINCH_COST(256, 380, 2690, 3240),
     .lanes.cost = PINCH_COST(256, 670, 2970, 3550),
     PINCH_SLICED(avx2, 256)},
    {.id = {"vperm_avx2", PINCH_CPU_AVX2},
     .cost = PINCH_COST(8, 100, 245, 305),
     .lanes.cost = PINCH_COST(8, 150, 375, 455),
     PINCH_VPERM_LANES(avx2, 8)},
#endif
#if PINCH_HAS_SSSE3
    {.id = {"sliced_ssse3", PINCH_CPU_SSSE3},
     .cost = PINCH_COST(128, 620, 3120, 3690),
     .ctr_cost = PINCH_COST(128, 640, 2930, 3530),
     .lanes.cost = PINCH_COST(128, 610, 3090, 3710),
     PINCH_SLICED(ssse3, 128)},
    {.id = {"vperm_ssse3", PINCH_CPU_SSSE3},
     .cost = PINCH_COST(4, 95, 260, 325),
     .lanes.cost = PINCH_COST(4, 140, 380, 463),
     PINCH_VPERM_LANES(ssse3, 4)},
#endif
#if PINCH_HAS_NEON
    {.id = {"sliced_neon", PINCH_CPU_NEON},
     .cost = PINCH_COST(128, 620, 3120, 3690),
     .ctr_cost = PINCH_COST(128, 640, 2930, 3530),
     .lanes.cost = PINCH_COST(128, 610, 3090, 3710),
     PINCH_SLICED(neon, 128)},
    {.id = {"vperm_neon", PINCH_CPU_NEON},
     .cost = PINCH_COST(4, 95, 260, 325),
     .lanes.cost = PINCH_COST(4, 140, 380, 463),
     PINCH_VPERM_LANES(neon, 4)},
#endif
#if PINCH_WORD_BITS == 64
    {.id = {"sliced_u64", 0},
     .cost = PINCH_COST(64, 1530, 2840, 3350),
     .ctr_cost = PINCH_COST(64, 1530, 2760, 3270),
     .lanes.cost = PINCH_COST(64, 550, 2910, 3480),
     PINCH_SLICED(u64, 64)},
#endif
    {.id = {"portable", 0},
     .cost = PINCH_COST(1, 30, 1630, 2020),
     PINCH_BLOCKS(PINCH_CIPHER, portable)},
};
#endif

#include "modes/calls.inc"

PINCH_INLINE uint32_t key_word(const uint8_t *bytes, size_t i)
{
    return (uint32_t)bytes[2 * i] << 8 | bytes[2 * i + 1];
}

PINCH_INLINE uint32_t key_pair(const uint8_t *bytes, size_t first, size_t second)
{
    /* avr-gcc would see a byte swap in the whitening keys, and call a routine for it. */
    const uint32_t low = key_word(bytes, second);
    return key_word(bytes, first) << 16 | (PINCH_AVR ? ct_hide32(low) : low);
}

PINCH_NOINLINE static void expand(pinch_i_piccolo_key *restrict key, const uint8_t *restrict bytes)
{
    const piccolo_variant *v = &PINCH_CIPHER;
    key->whitening[0] = piccolo_exchange(key_pair(bytes, 0, 1), PINCH_PICCOLO_LOW_BYTES);
    key->whitening[1] = piccolo_exchange(key_pair(bytes, 4, v->z), PINCH_PICCOLO_LOW_BYTES);
    PINCH_UNROLL
    for (size_t i = 0; i < PICCOLO_MAX_ROUNDS; i++) {
        key->round_keys[i] = i < v->rounds ? key_pair(bytes, flash_read8(v->order + 2 * i),
                                                      flash_read8(v->order + 2 * i + 1)) ^
                                                 piccolo_count(i) ^ v->d
                                           : 0;
    }
}

void PINCH_KERNEL_OF(PINCH_CIPHER, plain_init)(void *key, const uint8_t *bytes)
{
    expand(key, bytes);
    wipe_stack(128, 96);
}

#include "block/light_init.inc"
