/* The public calls of AES by T-tables, for keys of PINCH_AES_BITS. */
#include "block/kernels.h"
#include "pinch/research/aes_tables.h"

#define PINCH_CALL(name) PINCH_JOIN(pinch_aes, PINCH_AES_BITS, _##name)

enum { BLOCK_LEN = 16, ROUNDS = PINCH_AES_BITS / 32 + 6 };

typedef PINCH_CALL(tables_key) forward_key;
typedef PINCH_CALL(tables_decrypt_key) inverse_key;

#if PINCH_HAS_THUMB2
#define PINCH_KERNEL(verb) PINCH_JOIN(pinch_i_aes, PINCH_AES_BITS, _thumb2_##verb##_vartime)
#define PINCH_CTR PINCH_KERNEL(ctr)

void PINCH_KERNEL(expand)(uint32_t *round_keys, const uint8_t *bytes);
pinch_i_block_kernel PINCH_KERNEL(encrypt), PINCH_KERNEL(decrypt);
pinch_i_ctr_kernel PINCH_KERNEL(ctr);
void pinch_i_aes_thumb2_invert_vartime(uint32_t *inverse, const uint32_t *round_keys,
                                       size_t rounds);

PINCH_INLINE void invert(uint32_t *inverse, const uint32_t *round_keys)
{
    pinch_i_aes_thumb2_invert_vartime(inverse, round_keys, ROUNDS);
}
#else
#include "block/aes_tables/portable.h"

#define PINCH_KERNEL(verb) portable_##verb

PINCH_INLINE void portable_expand(uint32_t *round_keys, const uint8_t *bytes)
{
    pinch_i_aes_expand_vartime(round_keys, bytes, ROUNDS);
}

static void portable_encrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_encrypt_vartime(key, out, in, blocks, ROUNDS);
}

static void portable_decrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_decrypt_vartime(key, out, in, blocks, ROUNDS);
}

PINCH_INLINE void invert(uint32_t *inverse, const uint32_t *round_keys)
{
    pinch_i_aes_invert_vartime(inverse, round_keys, ROUNDS);
}
#endif

void PINCH_CALL(init_vartime)(forward_key *key, const uint8_t *bytes)
{
    PINCH_KERNEL(expand)(key->round_keys, bytes);
}

void PINCH_CALL(init_decrypt_vartime)(inverse_key *decrypt_key, const forward_key *key)
{
    invert(decrypt_key->round_keys, key->round_keys);
}

#define PINCH_ENCRYPT PINCH_KERNEL(encrypt)
#define PINCH_DECRYPT PINCH_KERNEL(decrypt)
#define PINCH_CBC_END(status) (status)
#include "modes/vartime_calls.inc"
