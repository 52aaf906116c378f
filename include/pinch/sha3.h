/* SHA-3 and SHAKE (FIPS 202).
 *
 * Each has a one-call form and an incremental one, in which any split of the input, and of SHAKE's
 * output, gives the same bytes. A message may have any length. Secret: msg, digest, out. */
#ifndef PINCH_SHA3_H
#define PINCH_SHA3_H

#include "pinch/core.h"

PINCH_BEGIN_DECLS

#define PINCH_SHA3_256_LEN 32
#define PINCH_SHA3_384_LEN 48
#define PINCH_SHA3_512_LEN 64

/* What the states below are made of. */
typedef struct {
    uint64_t lanes[25];
    uint8_t at;
    uint8_t phase;
} pinch_i_keccak_sponge;

/* ---- SHA3-256, SHA3-384 and SHA3-512 ----
 *
 * `_final` wipes the state, which needs `_init` before it is used again. */

typedef struct {
    pinch_i_keccak_sponge sponge;
} pinch_sha3_256_state;

/** SHA3-256 of `msg`, in one call or in pieces. */
void pinch_sha3_256(uint8_t digest[32], const uint8_t *msg, size_t len);
void pinch_sha3_256_init(pinch_sha3_256_state *state);
void pinch_sha3_256_update(pinch_sha3_256_state *state, const uint8_t *msg, size_t len);
void pinch_sha3_256_final(pinch_sha3_256_state *state, uint8_t digest[32]);

typedef struct {
    pinch_i_keccak_sponge sponge;
} pinch_sha3_384_state;

/** The same four calls for SHA3-384. */
void pinch_sha3_384(uint8_t digest[48], const uint8_t *msg, size_t len);
void pinch_sha3_384_init(pinch_sha3_384_state *state);
void pinch_sha3_384_update(pinch_sha3_384_state *state, const uint8_t *msg, size_t len);
void pinch_sha3_384_final(pinch_sha3_384_state *state, uint8_t digest[48]);

typedef struct {
    pinch_i_keccak_sponge sponge;
} pinch_sha3_512_state;

/** The same four calls for SHA3-512. */
void pinch_sha3_512(uint8_t digest[64], const uint8_t *msg, size_t len);
void pinch_sha3_512_init(pinch_sha3_512_state *state);
void pinch_sha3_512_update(pinch_sha3_512_state *state, const uint8_t *msg, size_t len);
void pinch_sha3_512_final(pinch_sha3_512_state *state, uint8_t digest[64]);

/* ---- SHAKE128 and SHAKE256 ----
 *
 * Hashes with output of any length, of which a shorter one is a prefix. It takes 32 and 64 bytes to
 * resist collisions at 128 and 256 bits. No call is the last, so erase the state with pinch_wipe().
 *
 * `_absorb` returns PINCH_ERR_STATE, and changes nothing, after any `_squeeze` or if the state is
 * wiped. `_squeeze` ends the message and writes the next `len` bytes. It returns PINCH_ERR_STATE,
 * and writes nothing, if the state is wiped. */

typedef struct {
    pinch_i_keccak_sponge sponge;
} pinch_shake128_state;

/** `out_len` bytes of SHAKE128 of `msg`, in one call or in pieces. */
void pinch_shake128(uint8_t *out, size_t out_len, const uint8_t *msg, size_t len);
void pinch_shake128_init(pinch_shake128_state *state);
PINCH_MUST_CHECK pinch_status pinch_shake128_absorb(pinch_shake128_state *state, const uint8_t *msg,
                                                    size_t len);
PINCH_MUST_CHECK pinch_status pinch_shake128_squeeze(pinch_shake128_state *state, uint8_t *out,
                                                     size_t len);

typedef struct {
    pinch_i_keccak_sponge sponge;
} pinch_shake256_state;

/** The same four calls for SHAKE256. */
void pinch_shake256(uint8_t *out, size_t out_len, const uint8_t *msg, size_t len);
void pinch_shake256_init(pinch_shake256_state *state);
PINCH_MUST_CHECK pinch_status pinch_shake256_absorb(pinch_shake256_state *state, const uint8_t *msg,
                                                    size_t len);
PINCH_MUST_CHECK pinch_status pinch_shake256_squeeze(pinch_shake256_state *state, uint8_t *out,
                                                     size_t len);

PINCH_END_DECLS

#endif
