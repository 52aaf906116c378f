/* Stands in for what the link calls. Each stub touches all that its header lets it, writes any
 * bytes, and returns any verdict. */
#include "eva.h"
#include "pinch.h"
#include "pinch/hazmat/aes.h"
#include "pinch/hazmat/fantomas.h"
#include "pinch/hazmat/led.h"
#include "pinch/hazmat/piccolo.h"
#include "pinch/hazmat/present.h"
#include "pinch/hazmat/x25519.h"

static pinch_status any_verdict(void)
{
    return (int8_t)anything;
}

static void transforms(void *out, size_t out_len, const void *in, size_t in_len)
{
    reads(in, in_len);
    writes_anything(out, out_len);
}

static void reads_both(const void *a, size_t a_len, const void *b, size_t b_len)
{
    reads(a, a_len);
    reads(b, b_len);
}

static pinch_status opens(uint8_t *msg, const uint8_t *cipher, size_t len, const uint8_t *tag,
                          size_t tag_len)
{
    reads(tag, tag_len);
    transforms(msg, len, cipher, len);
    return any_verdict();
}

static pinch_status opens_many(pinch_status *verdicts, const pinch_open_job *jobs, size_t count,
                               size_t tag_len)
{
    for (size_t i = 0; i < count; i++) {
        const pinch_open_job *job = &jobs[i];
        reads(job->key, 16);
        reads_both(job->ad, job->ad_len, job->nonce, job->nonce_len);
        transforms(job->msg, job->sealed_len - tag_len, job->sealed, job->sealed_len);
        verdicts[i] = any_verdict();
    }
    return any_verdict();
}

void pinch_secretbox_seal_detached(uint8_t *cipher, uint8_t tag[16], const uint8_t *msg, size_t len,
                                   const uint8_t nonce[24], const uint8_t key[32])
{
    reads_both(nonce, 24, key, 32);
    transforms(cipher, len, msg, len);
    writes_anything(tag, 16);
}

pinch_status pinch_secretbox_open_detached(uint8_t *msg, const uint8_t *cipher, size_t len,
                                           const uint8_t tag[16], const uint8_t nonce[24],
                                           const uint8_t key[32])
{
    reads_both(nonce, 24, key, 32);
    return opens(msg, cipher, len, tag, 16);
}

#define STUB_AEAD(name, nonce_len, key_len)                                                        \
    pinch_status pinch_##name##_seal(uint8_t *sealed, const uint8_t *msg, size_t len,              \
                                     const uint8_t *ad, size_t ad_len,                             \
                                     const uint8_t nonce[nonce_len], const uint8_t key[key_len])   \
    {                                                                                              \
        reads(ad, ad_len);                                                                         \
        reads_both(nonce, nonce_len, key, key_len);                                                \
        transforms(sealed, len + 16, msg, len);                                                    \
        return PINCH_OK;                                                                           \
    }                                                                                              \
    pinch_status pinch_##name##_open_detached(                                                     \
        uint8_t *msg, const uint8_t *cipher, size_t len, const uint8_t tag[16], const uint8_t *ad, \
        size_t ad_len, const uint8_t nonce[nonce_len], const uint8_t key[key_len])                 \
    {                                                                                              \
        reads(ad, ad_len);                                                                         \
        reads_both(nonce, nonce_len, key, key_len);                                                \
        return opens(msg, cipher, len, tag, 16);                                                   \
    }

STUB_AEAD(chacha20poly1305, 12, 32)
STUB_AEAD(ascon_aead128, 16, 16)

#define STUB_EAX(name, block_len)                                                                  \
    void pinch_##name##_init(pinch_##name##_key *key, const uint8_t *bytes)                        \
    {                                                                                              \
        transforms(key, sizeof *key, bytes, 16);                                                   \
    }                                                                                              \
    void pinch_##name##_eax_seal(const pinch_##name##_key *key, uint8_t *sealed,                   \
                                 const uint8_t *msg, size_t len, const uint8_t *ad, size_t ad_len, \
                                 const uint8_t *nonce, size_t nonce_len)                           \
    {                                                                                              \
        reads(key, sizeof *key);                                                                   \
        reads_both(ad, ad_len, nonce, nonce_len);                                                  \
        transforms(sealed, len + (block_len), msg, len);                                           \
    }                                                                                              \
    pinch_status pinch_##name##_eax_open_detached(                                                 \
        const pinch_##name##_key *key, uint8_t *msg, const uint8_t *cipher, size_t len,            \
        const uint8_t *tag, const uint8_t *ad, size_t ad_len, const uint8_t *nonce,                \
        size_t nonce_len)                                                                          \
    {                                                                                              \
        reads(key, sizeof *key);                                                                   \
        reads_both(ad, ad_len, nonce, nonce_len);                                                  \
        return opens(msg, cipher, len, tag, block_len);                                            \
    }                                                                                              \
    pinch_status pinch_##name##_eax_open_many(pinch_status *verdicts, const pinch_open_job *jobs,  \
                                              size_t count)                                        \
    {                                                                                              \
        return opens_many(verdicts, jobs, count, block_len);                                       \
    }

STUB_EAX(present128, 8)
STUB_EAX(led128, 8)
STUB_EAX(piccolo128, 8)
STUB_EAX(fantomas, 16)

void pinch_aes128_init(pinch_aes128_key *key, const uint8_t *bytes)
{
    transforms(key, sizeof *key, bytes, 16);
}

pinch_status pinch_aes128_ccm_seal(const pinch_aes128_key *key, uint8_t *sealed, const uint8_t *msg,
                                   size_t len, const uint8_t *ad, size_t ad_len,
                                   const uint8_t *nonce, size_t nonce_len, size_t tag_len)
{
    reads(key, sizeof *key);
    reads_both(ad, ad_len, nonce, nonce_len);
    transforms(sealed, len + tag_len, msg, len);
    return PINCH_OK;
}

pinch_status pinch_aes128_ccm_open_detached(const pinch_aes128_key *key, uint8_t *msg,
                                            const uint8_t *cipher, size_t len, const uint8_t *tag,
                                            const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                                            size_t nonce_len, size_t tag_len)
{
    reads(key, sizeof *key);
    reads_both(ad, ad_len, nonce, nonce_len);
    return opens(msg, cipher, len, tag, tag_len);
}

pinch_status pinch_aes128_ccm_open_many(pinch_status *verdicts, const pinch_open_job *jobs,
                                        size_t count, size_t tag_len)
{
    return opens_many(verdicts, jobs, count, tag_len);
}

/* What the key schedule calls. */

pinch_status pinch_random(uint8_t *out, size_t len, const pinch_rng *rng)
{
    (void)rng;
    writes_anything(out, len);
    return any_verdict();
}

void pinch_hmac_sha256(uint8_t tag[32], const uint8_t *msg, size_t len, const uint8_t *key,
                       size_t key_len)
{
    reads(key, key_len);
    transforms(tag, 32, msg, len);
}

void pinch_hmac_sha256_init(pinch_hmac_sha256_state *state, const uint8_t *key, size_t key_len)
{
    transforms(state, sizeof *state, key, key_len);
}

void pinch_hmac_sha256_update(pinch_hmac_sha256_state *state, const uint8_t *msg, size_t len)
{
    transforms(state, sizeof *state, msg, len);
}

void pinch_hmac_sha256_final(pinch_hmac_sha256_state *state, uint8_t tag[32])
{
    transforms(tag, 32, state, sizeof *state);
}

void pinch_hkdf_sha256_extract(uint8_t prk[32], const uint8_t *ikm, size_t ikm_len,
                               const uint8_t *salt, size_t salt_len)
{
    pinch_hmac_sha256(prk, ikm, ikm_len, salt, salt_len);
}

void pinch_x25519_public_key(uint8_t public_key[32], const uint8_t secret[32])
{
    transforms(public_key, 32, secret, 32);
}

pinch_status pinch_x25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32])
{
    return opens(shared, secret, 32, peer, 32);
}

pinch_status pinch_x25519_many(pinch_status *verdicts, const pinch_x25519_job *jobs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        verdicts[i] = pinch_x25519(jobs[i].shared, jobs[i].secret, jobs[i].peer);
    }
    return any_verdict();
}
