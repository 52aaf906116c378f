/* SHA-256 and SHA-512 (FIPS 180-4) and BLAKE2b (RFC 7693).
 *
 * Each has a one-call form and an incremental one, in which any split of the input gives the same
 * digest. `_final` wipes the state, which needs `_init` before it is used again. A message may
 * have up to 2^61 - 1 bytes. Secret: msg, key, digest. */
#ifndef PINCH_HASH_H
#define PINCH_HASH_H

#include "pinch/core.h"

PINCH_BEGIN_DECLS

#define PINCH_SHA256_LEN 32
#define PINCH_SHA512_LEN 64
#define PINCH_BLAKE2B_MAX_LEN 64
#define PINCH_BLAKE2B_MAX_KEY_LEN 64

typedef struct {
    uint32_t h[8];
    uint64_t total_len;
    uint8_t block[64];
} pinch_sha256_state;

/** SHA-256 of `msg`, in one call or in pieces. */
void pinch_sha256(uint8_t digest[32], const uint8_t *msg, size_t len);
void pinch_sha256_init(pinch_sha256_state *state);
void pinch_sha256_update(pinch_sha256_state *state, const uint8_t *msg, size_t len);
void pinch_sha256_final(pinch_sha256_state *state, uint8_t digest[32]);

typedef struct {
    uint64_t h[8];
    uint64_t total_len;
    uint8_t block[128];
} pinch_sha512_state;

/** SHA-512 of `msg`, in one call or in pieces. */
void pinch_sha512(uint8_t digest[64], const uint8_t *msg, size_t len);
void pinch_sha512_init(pinch_sha512_state *state);
void pinch_sha512_update(pinch_sha512_state *state, const uint8_t *msg, size_t len);
void pinch_sha512_final(pinch_sha512_state *state, uint8_t digest[64]);

typedef struct {
    uint64_t h[8];
    uint64_t total_len;
    uint8_t block[128];
    uint8_t digest_len;
} pinch_blake2b_state;

/** BLAKE2b of `msg`, in one call or in pieces. `digest_len` is 1 to 64, and is part of the hash: a
 *  shorter digest is no prefix of a longer one. `key_len` is 0 to 64. Returns PINCH_ERR_ARGUMENT
 *  for other sizes. */
PINCH_MUST_CHECK pinch_status pinch_blake2b(uint8_t *digest, size_t digest_len, const uint8_t *msg,
                                            size_t len, const uint8_t *key, size_t key_len);
PINCH_MUST_CHECK pinch_status pinch_blake2b_init(pinch_blake2b_state *state, size_t digest_len,
                                                 const uint8_t *key, size_t key_len);
void pinch_blake2b_update(pinch_blake2b_state *state, const uint8_t *msg, size_t len);

/** Writes the `digest_len` bytes that `_init` was given. */
void pinch_blake2b_final(pinch_blake2b_state *state, uint8_t *digest);

PINCH_END_DECLS

#endif
