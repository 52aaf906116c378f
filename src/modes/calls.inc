/* The public calls of one cipher, over its `techniques`. See block/technique.h. */
#include "block/kernels.h"
#include "core/wipe.h"
#include "modes/batch/batch.h"
#include "modes/clean_up.h"
#include "modes/modes.h"

#define PINCH_CALL(name) PINCH_JOIN(pinch_, PINCH_CIPHER, _##name)
#define PINCH_DESCRIPTOR PINCH_JOIN(pinch_, i_, PINCH_CIPHER)
#define PINCH_QUOTE(name) #name
#define PINCH_NAME(name) PINCH_QUOTE(name)

typedef PINCH_CALL(key) cipher_key;

extern const pinch_i_cipher PINCH_DESCRIPTOR;

static void init_any(void *key, const uint8_t *bytes)
{
    PINCH_CALL(init)(key, bytes);
}

#include "modes/dispatch.inc"

const pinch_i_cipher PINCH_DESCRIPTOR = {
    .name = PINCH_NAME(PINCH_CIPHER),
    .block_len = PINCH_CIPHER_BLOCK_LEN,
    .key_len = PINCH_CIPHER_KEY_LEN,
    .init = init_any,
    .techniques = techniques,
    .technique_count = PINCH_COUNT(techniques),
    .picked = {picked_encrypt, picked_decrypt, picked_ctr, picked_chain},
};

/* Which kernels a mode calls. One that chains also encrypts, unless it chains ONLY. */
enum { USES_DECRYPT = 1, USES_CTR = 2, USES_CHAIN = 4, USES_ONLY_CHAIN = 8 };

/* The cipher under `key`, kept in `*storage`. Firmware links only the kernels in `uses`. */
PINCH_INLINE const pinch_i_keyed *keyed(pinch_i_keyed *storage, const cipher_key *key,
                                        unsigned uses)
{
    storage->key = key;
    storage->block_len = PINCH_CIPHER_BLOCK_LEN;
    storage->run = uses & USES_DECRYPT ? picked_decrypt : uses & USES_CHAIN ? picked_encrypt : NULL;
    storage->ctr = uses & USES_CTR ? picked_ctr : NULL;
    storage->chain = uses & (USES_CHAIN | USES_ONLY_CHAIN) ? picked_chain : NULL;
    return storage;
}

typedef struct {
    pinch_i_batch batch;
    pinch_i_keyed keyed;
    cipher_key key;
#if PINCH_AVR
    pinch_i_cipher cipher;
    pinch_i_technique only;
#endif
} batch_storage;

#if PINCH_AVR
/* The descriptor, its technique and their names would take RAM for good. This copy holds what a
 * batch needs, and is made by code. */
PINCH_INLINE const pinch_i_cipher *batch_cipher(batch_storage *b)
{
    zero_bytes(&b->only, sizeof b->only);
    b->only.each = techniques[0].each;
    b->cipher.name = NULL;
    b->cipher.block_len = PINCH_CIPHER_BLOCK_LEN;
    b->cipher.key_len = PINCH_CIPHER_KEY_LEN;
    b->cipher.init = init_any;
    b->cipher.techniques = &b->only;
    b->cipher.technique_count = 1;
    return &b->cipher;
}
#else
PINCH_INLINE const pinch_i_cipher *batch_cipher(batch_storage *b)
{
    (void)b;
    return &PINCH_DESCRIPTOR;
}
#endif

PINCH_INLINE const pinch_i_batch *batch_begin(batch_storage *b)
{
    b->batch.cipher = batch_cipher(b);
    b->batch.key = &b->key;
    *(uint8_t *)&b->key = 0; /* or GCC takes the pointer below for a read */
    b->batch.keyed = keyed(&b->keyed, &b->key, USES_CHAIN | USES_CTR);
    return &b->batch;
}

PINCH_INLINE pinch_status batch_end(batch_storage *b, pinch_status status)
{
    wipe_bytes(&b->key, sizeof b->key);
    return aead_end(status);
}

void PINCH_CALL(encrypt)(const cipher_key *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    if (blocks != 0) {
        picked_encrypt(key, out, in, blocks);
    }
}

void PINCH_CALL(decrypt)(const cipher_key *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    if (blocks != 0) {
        picked_decrypt(key, out, in, blocks);
    }
}

pinch_status PINCH_CALL(ctr_xor)(const cipher_key *key, uint8_t *counter, uint8_t *out,
                                 const uint8_t *in, size_t len)
{
    if (ctr_xor_plain(picked_ctr, PINCH_CIPHER_BLOCK_LEN, key, counter, out, in, len)) {
        return PINCH_OK;
    }
    pinch_i_keyed k;
    return pinch_i_ctr_xor(keyed(&k, key, USES_CTR), counter, out, in, len);
}

void PINCH_CALL(ctr_init)(pinch_ctr_state *state, const uint8_t *counter)
{
    pinch_i_ctr_init(state, counter, PINCH_CIPHER_BLOCK_LEN);
}

pinch_status PINCH_CALL(ctr_update)(const cipher_key *key, pinch_ctr_state *state, uint8_t *out,
                                    const uint8_t *in, size_t len)
{
    pinch_i_keyed k;
    return chain_end(pinch_i_ctr_update(keyed(&k, key, USES_CTR), state, out, in, len));
}

pinch_status PINCH_CALL(cbc_encrypt)(const cipher_key *key, uint8_t *iv, uint8_t *out,
                                     const uint8_t *in, size_t len)
{
    pinch_i_keyed k;
    return chain_end(pinch_i_cbc_encrypt(keyed(&k, key, USES_ONLY_CHAIN), iv, out, in, len));
}

pinch_status PINCH_CALL(cbc_decrypt)(const cipher_key *key, uint8_t *iv, uint8_t *out,
                                     const uint8_t *in, size_t len)
{
    pinch_i_keyed k;
    return chain_end(pinch_i_cbc_decrypt(keyed(&k, key, USES_DECRYPT), iv, out, in, len));
}

void PINCH_CALL(cmac)(const cipher_key *key, uint8_t *tag, const uint8_t *msg, size_t len)
{
    pinch_i_keyed k;
    pinch_i_cmac(keyed(&k, key, USES_CHAIN), tag, msg, len);
    cmac_end(PINCH_OK);
}

pinch_status PINCH_CALL(cmac_verify)(const cipher_key *key, const uint8_t *tag, const uint8_t *msg,
                                     size_t len)
{
    pinch_i_keyed k;
    return cmac_end(pinch_i_cmac_verify(keyed(&k, key, USES_CHAIN), tag, msg, len));
}

void PINCH_CALL(cmac_init)(pinch_cmac_state *state)
{
    pinch_i_cmac_init(state);
}

void PINCH_CALL(cmac_update)(const cipher_key *key, pinch_cmac_state *state, const uint8_t *msg,
                             size_t len)
{
    pinch_i_keyed k;
    pinch_i_cmac_update(keyed(&k, key, USES_CHAIN), state, msg, len);
    cmac_end(PINCH_OK);
}

void PINCH_CALL(cmac_final)(const cipher_key *key, pinch_cmac_state *state, uint8_t *tag)
{
    pinch_i_keyed k;
    pinch_i_cmac_final(keyed(&k, key, USES_CHAIN), state, tag);
    cmac_end(PINCH_OK);
}

pinch_status PINCH_CALL(cmac_final_verify)(const cipher_key *key, pinch_cmac_state *state,
                                           const uint8_t *tag)
{
    pinch_i_keyed k;
    return cmac_end(pinch_i_cmac_final_verify(keyed(&k, key, USES_CHAIN), state, tag));
}

void PINCH_CALL(eax_seal_detached)(const cipher_key *key, uint8_t *cipher, uint8_t *tag,
                                   const uint8_t *msg, size_t len, const uint8_t *ad, size_t ad_len,
                                   const uint8_t *nonce, size_t nonce_len)
{
    pinch_i_keyed k;
    pinch_i_eax_seal(keyed(&k, key, USES_CHAIN), cipher, tag, msg, len, ad, ad_len, nonce,
                     nonce_len);
    aead_end(PINCH_OK);
}

pinch_status PINCH_CALL(eax_open_detached)(const cipher_key *key, uint8_t *msg,
                                           const uint8_t *cipher, size_t len, const uint8_t *tag,
                                           const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                                           size_t nonce_len)
{
    pinch_i_keyed k;
    return aead_end(pinch_i_eax_open(keyed(&k, key, USES_CHAIN), msg, cipher, len, tag, ad, ad_len,
                                     nonce, nonce_len));
}

void PINCH_CALL(eax_seal)(const cipher_key *key, uint8_t *sealed, const uint8_t *msg, size_t len,
                          const uint8_t *ad, size_t ad_len, const uint8_t *nonce, size_t nonce_len)
{
    PINCH_CALL(eax_seal_detached)(key, sealed, sealed + len, msg, len, ad, ad_len, nonce,
                                  nonce_len);
}

pinch_status PINCH_CALL(eax_open)(const cipher_key *key, uint8_t *msg, const uint8_t *sealed,
                                  size_t sealed_len, const uint8_t *ad, size_t ad_len,
                                  const uint8_t *nonce, size_t nonce_len)
{
    if (sealed_len < PINCH_CIPHER_BLOCK_LEN) {
        return PINCH_ERR_TRUNCATED;
    }
    const size_t len = sealed_len - PINCH_CIPHER_BLOCK_LEN;
    return PINCH_CALL(eax_open_detached)(key, msg, sealed, len, sealed + len, ad, ad_len, nonce,
                                         nonce_len);
}

void PINCH_CALL(encrypt_each)(uint8_t *out, const uint8_t *in, const uint8_t *keys, size_t count)
{
    batch_storage b;
    pinch_i_encrypt_each(batch_begin(&b), out, in, keys, count);
    batch_end(&b, PINCH_OK);
}

pinch_status PINCH_CALL(ctr_many)(const pinch_cipher_job *jobs, size_t count)
{
    batch_storage b;
    return batch_end(&b, pinch_i_ctr_many(batch_begin(&b), jobs, count));
}

pinch_status PINCH_CALL(cbc_encrypt_many)(const pinch_cipher_job *jobs, size_t count)
{
    batch_storage b;
    return batch_end(&b, pinch_i_cbc_encrypt_many(batch_begin(&b), jobs, count));
}

void PINCH_CALL(cmac_many)(const pinch_mac_job *jobs, size_t count)
{
    batch_storage b;
    pinch_i_cmac_many(batch_begin(&b), jobs, count);
    batch_end(&b, PINCH_OK);
}

pinch_status PINCH_CALL(eax_open_many)(pinch_status *verdicts, const pinch_open_job *jobs,
                                       size_t count)
{
    batch_storage b;
    return batch_end(&b, pinch_i_eax_open_many(batch_begin(&b), verdicts, jobs, count));
}
