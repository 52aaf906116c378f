/* The public calls of a cipher that runs from constant tables. NOT constant time. Define first:
 *
 *   forward_key, inverse_key   the key types of the two directions
 *   BLOCK_LEN
 *   PINCH_CALL(name)           a call's name
 *   PINCH_ENCRYPT, PINCH_DECRYPT
 *   PINCH_CTR, PINCH_CHAIN     further kernels, if the back end has them
 *   PINCH_CBC_END(status)      how CBC ends: see clean_up.h */
#include "modes/modes.h"

#ifndef PINCH_CTR
#define PINCH_CTR ctr_vartime

static void ctr_vartime(const void *key, const uint8_t *counter, uint8_t *out, const uint8_t *in,
                        size_t blocks)
{
    const pinch_i_keyed k = {key, BLOCK_LEN, PINCH_ENCRYPT, NULL, NULL};
    pinch_i_ctr_secret_xor(&k, counter, out, in, blocks * BLOCK_LEN);
}
#endif

/* So that CBC links one kernel, not both. */
#ifdef PINCH_CHAIN
#define PINCH_UNCHAINED NULL
#else
#define PINCH_CHAIN NULL
#define PINCH_UNCHAINED PINCH_ENCRYPT
#endif

void PINCH_CALL(encrypt_vartime)(const forward_key *key, uint8_t *out, const uint8_t *in,
                                 size_t blocks)
{
    if (blocks != 0) {
        PINCH_ENCRYPT(key, out, in, blocks);
    }
}

void PINCH_CALL(decrypt_vartime)(const inverse_key *key, uint8_t *out, const uint8_t *in,
                                 size_t blocks)
{
    if (blocks != 0) {
        PINCH_DECRYPT(key, out, in, blocks);
    }
}

pinch_status PINCH_CALL(ctr_xor_vartime)(const forward_key *key, uint8_t *counter, uint8_t *out,
                                         const uint8_t *in, size_t len)
{
    if (ctr_xor_plain(PINCH_CTR, BLOCK_LEN, key, counter, out, in, len)) {
        return PINCH_OK;
    }
    const pinch_i_keyed k = {key, BLOCK_LEN, NULL, PINCH_CTR, NULL};
    return pinch_i_ctr_xor(&k, counter, out, in, len);
}

pinch_status PINCH_CALL(cbc_encrypt_vartime)(const forward_key *key, uint8_t *iv, uint8_t *out,
                                             const uint8_t *in, size_t len)
{
    const pinch_i_keyed k = {key, BLOCK_LEN, PINCH_UNCHAINED, NULL, PINCH_CHAIN};
    return PINCH_CBC_END(pinch_i_cbc_encrypt(&k, iv, out, in, len));
}

pinch_status PINCH_CALL(cbc_decrypt_vartime)(const inverse_key *key, uint8_t *iv, uint8_t *out,
                                             const uint8_t *in, size_t len)
{
    const pinch_i_keyed k = {key, BLOCK_LEN, PINCH_DECRYPT, NULL, NULL};
    return PINCH_CBC_END(pinch_i_cbc_decrypt(&k, iv, out, in, len));
}
