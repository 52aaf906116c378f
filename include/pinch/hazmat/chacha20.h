/* ChaCha20 and XChaCha20. They do not authenticate: see pinch_chacha20poly1305_seal.
 *
 * Never use a nonce twice under one key. `block` numbers the first 64-byte block of key stream.
 * A request that runs past the counter's last block returns PINCH_ERR_LIMIT and changes nothing.
 * `out` and `in` are equal or disjoint. Secret: key, in, out. Public: nonce, block, len. */
#ifndef PINCH_HAZMAT_CHACHA20_H
#define PINCH_HAZMAT_CHACHA20_H

#include "pinch/hazmat/stream.h"

PINCH_BEGIN_DECLS

/** ChaCha20 of RFC 8439, with a 32-bit counter: one nonce covers 256 GiB. */
PINCH_MUST_CHECK pinch_status pinch_chacha20_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                 uint32_t block, const uint8_t nonce[12],
                                                 const uint8_t key[32]);

/** XChaCha20 with a 64-bit counter, as in libsodium. Its nonce may be drawn at random. */
PINCH_MUST_CHECK pinch_status pinch_xchacha20_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                  uint64_t block, const uint8_t nonce[24],
                                                  const uint8_t key[32]);

/** HChaCha20, which derives the subkey of XChaCha20. Secret: key, subkey. */
void pinch_hchacha20(uint8_t subkey[32], const uint8_t nonce[16], const uint8_t key[32]);

/** The incremental form of both: any split of the input gives the same output. It holds the key,
 *  so erase it with pinch_wipe(). */
typedef struct {
    pinch_i_stream stream;
} pinch_chacha20_state;

/** Start a stream at `block`. pinch_chacha20_update() continues either. */
void pinch_chacha20_init(pinch_chacha20_state *state, uint32_t block, const uint8_t nonce[12],
                         const uint8_t key[32]);
void pinch_xchacha20_init(pinch_chacha20_state *state, uint64_t block, const uint8_t nonce[24],
                          const uint8_t key[32]);

/** XORs the next `len` bytes of key stream. A wiped state has none left: PINCH_ERR_LIMIT. */
PINCH_MUST_CHECK pinch_status pinch_chacha20_update(pinch_chacha20_state *state, uint8_t *out,
                                                    const uint8_t *in, size_t len);

PINCH_END_DECLS

#endif
