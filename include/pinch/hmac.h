/* HMAC (RFC 2104) over SHA-256 and SHA-512, with keys of any length.
 *
 * Any split of the input gives the same tag. `_final` and `_final_verify` wipe the state; copy it
 * after `_init` to use one key many times. The `_verify` calls compare in constant time and return
 * PINCH_ERR_AUTH on a mismatch. Secret: key, msg, tag. */
#ifndef PINCH_HMAC_H
#define PINCH_HMAC_H

#include "pinch/hash.h"

PINCH_BEGIN_DECLS

typedef struct {
    pinch_sha256_state inner, outer;
} pinch_hmac_sha256_state;

/** Makes or checks the HMAC-SHA-256 of `msg`, in one call or in pieces. */
void pinch_hmac_sha256(uint8_t tag[32], const uint8_t *msg, size_t len, const uint8_t *key,
                       size_t key_len);
PINCH_MUST_CHECK pinch_status pinch_hmac_sha256_verify(const uint8_t tag[32], const uint8_t *msg,
                                                       size_t len, const uint8_t *key,
                                                       size_t key_len);
void pinch_hmac_sha256_init(pinch_hmac_sha256_state *state, const uint8_t *key, size_t key_len);
void pinch_hmac_sha256_update(pinch_hmac_sha256_state *state, const uint8_t *msg, size_t len);
void pinch_hmac_sha256_final(pinch_hmac_sha256_state *state, uint8_t tag[32]);
PINCH_MUST_CHECK pinch_status pinch_hmac_sha256_final_verify(pinch_hmac_sha256_state *state,
                                                             const uint8_t tag[32]);

typedef struct {
    pinch_sha512_state inner, outer;
} pinch_hmac_sha512_state;

/** The same six calls over SHA-512. */
void pinch_hmac_sha512(uint8_t tag[64], const uint8_t *msg, size_t len, const uint8_t *key,
                       size_t key_len);
PINCH_MUST_CHECK pinch_status pinch_hmac_sha512_verify(const uint8_t tag[64], const uint8_t *msg,
                                                       size_t len, const uint8_t *key,
                                                       size_t key_len);
void pinch_hmac_sha512_init(pinch_hmac_sha512_state *state, const uint8_t *key, size_t key_len);
void pinch_hmac_sha512_update(pinch_hmac_sha512_state *state, const uint8_t *msg, size_t len);
void pinch_hmac_sha512_final(pinch_hmac_sha512_state *state, uint8_t tag[64]);
PINCH_MUST_CHECK pinch_status pinch_hmac_sha512_final_verify(pinch_hmac_sha512_state *state,
                                                             const uint8_t tag[64]);

PINCH_END_DECLS

#endif
