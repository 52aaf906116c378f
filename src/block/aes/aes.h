/* The AES kernels, for all key sizes: those of block/technique.h, with the round keys of FIPS 197
 * for a key, and with the number of rounds, which is 10, 12 or 14. */
#ifndef PINCH_BLOCK_AES_H
#define PINCH_BLOCK_AES_H

#include "block/kernels.h"
#include "core/wipe.h"
#include "mac/ghash/ghash.h"
#include "modes/ccm.h"
#include "modes/gcm.h"

/* The words in a pass of a vector kernel: two units that each take four cycles for a round. */
#define PINCH_AES_PASS_WORDS 8

typedef void pinch_i_aes_expand(uint8_t *round_keys, const uint8_t *key, size_t rounds);
typedef void pinch_i_aes_blocks(const uint8_t *round_keys, uint8_t *out, const uint8_t *in,
                                size_t blocks, size_t rounds);
typedef void pinch_i_aes_ctr(const uint8_t *round_keys, const uint8_t *counter, uint8_t *out,
                             const uint8_t *in, size_t blocks, size_t rounds);
typedef void pinch_i_aes_load(void *loaded, const uint8_t *keys, size_t rounds);
typedef void pinch_i_aes_rows(const void *loaded, uint8_t *chain, uint8_t *out, const uint8_t *in,
                              size_t rows, size_t rounds);
typedef void pinch_i_aes_gcm(const uint8_t *round_keys, const pinch_i_gcm_work *work,
                             size_t rounds);
typedef void pinch_i_aes_direct(const void *loaded, uint8_t *chain, uint8_t *const *out,
                                const uint8_t *const *in, size_t lines, size_t rounds);

/* Serial work gains nothing from wider words, and more than a few keys go into lanes. */
typedef void pinch_i_aes_each(uint8_t *out, const uint8_t *in, const uint8_t *keys, size_t count,
                              size_t rounds);
typedef void pinch_i_aes_chain(const uint8_t *round_keys, uint8_t *chain, uint8_t *out,
                               const uint8_t *in, size_t blocks, size_t rounds);
typedef void pinch_i_aes_ccm(const uint8_t *round_keys, const pinch_i_ccm_work *work,
                             size_t rounds);

/* As PINCH_DECLARE_TECHNIQUE(). thumb2.h has the kernels of the Cortex-M. */
#define PINCH_AES_DECLARE(word)                                                                    \
    pinch_i_aes_expand pinch_i_aes_##word##_expand;                                                \
    pinch_i_aes_blocks pinch_i_aes_##word##_encrypt, pinch_i_aes_##word##_decrypt;                 \
    pinch_i_aes_ctr pinch_i_aes_##word##_ctr;                                                      \
    pinch_i_aes_load pinch_i_aes_##word##_load;                                                    \
    pinch_i_aes_rows pinch_i_aes_##word##_rows;                                                    \
    pinch_i_aes_gcm pinch_i_aes_##word##_gcm;                                                      \
    pinch_i_aes_direct pinch_i_aes_##word##_direct;                                                \
    pinch_i_aes_each pinch_i_aes_##word##_each;                                                    \
    pinch_i_aes_chain pinch_i_aes_##word##_chain;                                                  \
    pinch_i_aes_ccm pinch_i_aes_##word##_ccm

PINCH_AES_DECLARE(portable);
PINCH_AES_DECLARE(aes_ni);
PINCH_AES_DECLARE(vaes);
PINCH_AES_DECLARE(vaes512);
PINCH_AES_DECLARE(neon);
PINCH_AES_DECLARE(armv8);

/* ARMv8's kernels may spill, where those of x86 keep everything in registers. */
PINCH_INLINE void aes_wipe_spills(void)
{
    if (PINCH_HAS_NEON) {
        pinch_i_wipe_stack(PINCH_HAS_NEON_A64 ? 512 : 1024);
    }
}

/* x^(step - 1) in the field, for steps 1 to 10. */
PINCH_INLINE uint32_t aes_rcon(size_t step)
{
    return step <= 8 ? 1U << (step - 1) : 0x1bU << (step - 9);
}

#endif
