/* Gives the kernels of aes.h the form of block/technique.h, for keys of ROUNDS rounds. */

#if PINCH_HAS_THUMB2
#include "block/aes/thumb2_sized.inc"
#else
static void portable_encrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_portable_encrypt(key, out, in, blocks, ROUNDS);
}

static void portable_decrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_portable_decrypt(key, out, in, blocks, ROUNDS);
}
#endif

#if PINCH_HAS_AES_NI
#define PINCH_AES_SIZED(verb) aes_ni_##verb
#include "block/aes/sized.inc"
#define PINCH_AES_SIZED(verb) vaes_##verb
#include "block/aes/sized.inc" // NOLINT(readability-duplicate-include)
#define PINCH_AES_SIZED(verb) vaes512_##verb
#include "block/aes/sized.inc" // NOLINT(readability-duplicate-include)

static void vaes512_direct(const void *loaded, uint8_t *chain, uint8_t *const *out,
                           const uint8_t *const *in, size_t lines)
{
    pinch_i_aes_vaes512_direct(loaded, chain, out, in, lines, ROUNDS);
}
#define PINCH_AES_SIZED(verb) aes_ni_##verb
#endif

#if PINCH_HAS_ARM_AES
#define PINCH_AES_SIZED(verb) armv8_##verb
#include "block/aes/sized.inc" // NOLINT(readability-duplicate-include)
#define PINCH_AES_SIZED(verb) armv8_##verb

static void armv8_expand(uint8_t *round_keys, const uint8_t *key, size_t rounds)
{
    pinch_i_aes_armv8_expand(round_keys, key, rounds);
    aes_wipe_spills();
}
#endif

#if PINCH_HAS_AES_NI || PINCH_HAS_ARM_AES
static void PINCH_AES_SIZED(each)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                  size_t count)
{
    PINCH_AES_KERNEL(each)(out, in, keys, count, ROUNDS);
    aes_wipe_spills();
}

static void PINCH_AES_SIZED(chain)(const void *key, uint8_t *chain, uint8_t *out, const uint8_t *in,
                                   size_t blocks)
{
    PINCH_AES_KERNEL(chain)(key, chain, out, in, blocks, ROUNDS);
    aes_wipe_spills();
}

static void PINCH_AES_SIZED(ccm)(const void *key, const pinch_i_ccm_work *work)
{
    PINCH_AES_KERNEL(ccm)(key, work, ROUNDS);
    aes_wipe_spills();
}
#endif

#if PINCH_HAS_NEON
static void neon_encrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_neon_encrypt(key, out, in, blocks, ROUNDS);
}

static void neon_decrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_neon_decrypt(key, out, in, blocks, ROUNDS);
}

static void neon_ctr(const void *key, const uint8_t *counter, uint8_t *out, const uint8_t *in,
                     size_t blocks)
{
    pinch_i_aes_neon_ctr(key, counter, out, in, blocks, ROUNDS);
}
#endif
