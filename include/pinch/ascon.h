/* Ascon-AEAD128, Ascon-Hash256 and Ascon-XOF128 (NIST SP 800-232): encryption and hashing from one
 * small permutation. They do not interoperate with the Ascon-128, -128a and -Hash of Ascon v1.2. */
#ifndef PINCH_ASCON_H
#define PINCH_ASCON_H

#include "pinch/core.h"

PINCH_BEGIN_DECLS

#define PINCH_ASCON_AEAD128_KEY_LEN 16
#define PINCH_ASCON_AEAD128_NONCE_LEN 16
#define PINCH_ASCON_AEAD128_TAG_LEN 16
#define PINCH_ASCON_HASH256_LEN 32

/* ---- Ascon-AEAD128 ----
 *
 * The sealed form is the ciphertext followed by the 16-byte tag. `ad` is authenticated but neither
 * encrypted nor included. Never use a nonce twice under one key, and change the key before it has
 * covered 2^54 bytes in all.
 *
 * Secret: key, msg. Public: nonce, ad, the sealed form, and whether opening succeeded.
 * Every call returns PINCH_ERR_LIMIT if the message and `ad` come to 2^54 bytes or more.
 *
 * Opening also returns PINCH_ERR_TRUNCATED or PINCH_ERR_AUTH. Ascon must decrypt to find the tag,
 * so nothing may read `msg` until the call returns. After PINCH_ERR_AUTH a ciphertext opened in
 * place is as it was, unless it overlaps `ad`, the nonce or the key. Any other `msg` is zero, and
 * with it any input that it overlaps. The other failures leave the outputs untouched. */

/** Writes `len` + 16 bytes to `sealed`. */
PINCH_MUST_CHECK pinch_status pinch_ascon_aead128_seal(uint8_t *sealed, const uint8_t *msg,
                                                       size_t len, const uint8_t *ad, size_t ad_len,
                                                       const uint8_t nonce[16],
                                                       const uint8_t key[16]);

/** Writes `sealed_len` - 16 bytes to `msg`. */
PINCH_MUST_CHECK pinch_status pinch_ascon_aead128_open(uint8_t *msg, const uint8_t *sealed,
                                                       size_t sealed_len, const uint8_t *ad,
                                                       size_t ad_len, const uint8_t nonce[16],
                                                       const uint8_t key[16]);

/** As the two calls above, with the tag apart from the `len` bytes of ciphertext. */
PINCH_MUST_CHECK pinch_status pinch_ascon_aead128_seal_detached(uint8_t *cipher, uint8_t tag[16],
                                                                const uint8_t *msg, size_t len,
                                                                const uint8_t *ad, size_t ad_len,
                                                                const uint8_t nonce[16],
                                                                const uint8_t key[16]);
PINCH_MUST_CHECK pinch_status pinch_ascon_aead128_open_detached(uint8_t *msg, const uint8_t *cipher,
                                                                size_t len, const uint8_t tag[16],
                                                                const uint8_t *ad, size_t ad_len,
                                                                const uint8_t nonce[16],
                                                                const uint8_t key[16]);

/* ---- Ascon-Hash256 ----
 *
 * Any split of the input gives the same digest. `_final` wipes the state, which needs `_init`
 * before it is used again. A message may have any length. Secret: msg, digest. */

typedef struct {
    uint64_t x[5];
    uint64_t total_len;
    uint8_t block[8];
} pinch_ascon_hash256_state;

/** The digest of `msg`, in one call or in pieces. */
void pinch_ascon_hash256(uint8_t digest[32], const uint8_t *msg, size_t len);
void pinch_ascon_hash256_init(pinch_ascon_hash256_state *state);
void pinch_ascon_hash256_update(pinch_ascon_hash256_state *state, const uint8_t *msg, size_t len);
void pinch_ascon_hash256_final(pinch_ascon_hash256_state *state, uint8_t digest[32]);

/* ---- Ascon-XOF128 ----
 *
 * A hash with output of any length, of which a shorter one is a prefix. It takes 32 bytes to resist
 * collisions at 128 bits. Any split of the input, and of the output, gives the same bytes. No call
 * is the last, so erase the state with pinch_wipe(). Secret: msg, out. */

typedef struct {
    pinch_ascon_hash256_state sponge;
    uint8_t phase;
} pinch_ascon_xof128_state;

/** `out_len` bytes of the hash of `msg` in one call, or the start of the same in pieces. */
void pinch_ascon_xof128(uint8_t *out, size_t out_len, const uint8_t *msg, size_t len);
void pinch_ascon_xof128_init(pinch_ascon_xof128_state *state);

/** Returns PINCH_ERR_STATE, and changes nothing, after any `_squeeze` or if the state is wiped. */
PINCH_MUST_CHECK pinch_status pinch_ascon_xof128_absorb(pinch_ascon_xof128_state *state,
                                                        const uint8_t *msg, size_t len);

/** Ends the message, and writes the next `len` bytes. Returns PINCH_ERR_STATE, and writes nothing,
 * if the state is wiped. */
PINCH_MUST_CHECK pinch_status pinch_ascon_xof128_squeeze(pinch_ascon_xof128_state *state,
                                                         uint8_t *out, size_t len);

PINCH_END_DECLS

#endif
