/* Salsa20 and XSalsa20 with 256-bit keys. They do not authenticate: see pinch_secretbox_seal.
 *
 * Never use a nonce twice under one key. `block` numbers the first 64-byte block of key stream.
 * A request that runs past block 2^64 - 1 returns PINCH_ERR_LIMIT and changes nothing.
 * `out` and `in` are equal or disjoint. Secret: key, in, out. Public: nonce, block, len. */
#ifndef PINCH_HAZMAT_SALSA20_H
#define PINCH_HAZMAT_SALSA20_H

#include "pinch/hazmat/stream.h"

PINCH_BEGIN_DECLS

/** Salsa20/20. */
PINCH_MUST_CHECK pinch_status pinch_salsa20_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                uint64_t block, const uint8_t nonce[8],
                                                const uint8_t key[32]);

/** Salsa20/12, the form in the eSTREAM portfolio. */
PINCH_MUST_CHECK pinch_status pinch_salsa20_12_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                   uint64_t block, const uint8_t nonce[8],
                                                   const uint8_t key[32]);

/** Salsa20/8. Published attacks beat exhaustive search (2^249 operations), so it has no margin:
 *  use it only where a protocol demands it. */
PINCH_MUST_CHECK pinch_status pinch_salsa20_8_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                  uint64_t block, const uint8_t nonce[8],
                                                  const uint8_t key[32]);

/** XSalsa20, whose nonce is long enough to be drawn at random. */
PINCH_MUST_CHECK pinch_status pinch_xsalsa20_xor(uint8_t *out, const uint8_t *in, size_t len,
                                                 uint64_t block, const uint8_t nonce[24],
                                                 const uint8_t key[32]);

/** HSalsa20, which derives the subkeys of XSalsa20 and of NaCl's box. Secret: key, subkey. */
void pinch_hsalsa20(uint8_t subkey[32], const uint8_t nonce[16], const uint8_t key[32]);

/** The incremental form of all four: any split of the input gives the same output. It holds the
 *  key, so erase it with pinch_wipe(). */
typedef struct {
    pinch_i_stream stream;
} pinch_salsa20_state;

/** Start a stream at `block`. pinch_salsa20_update() continues any of them. */
void pinch_salsa20_init(pinch_salsa20_state *state, uint64_t block, const uint8_t nonce[8],
                        const uint8_t key[32]);
void pinch_salsa20_12_init(pinch_salsa20_state *state, uint64_t block, const uint8_t nonce[8],
                           const uint8_t key[32]);
void pinch_salsa20_8_init(pinch_salsa20_state *state, uint64_t block, const uint8_t nonce[8],
                          const uint8_t key[32]);
void pinch_xsalsa20_init(pinch_salsa20_state *state, uint64_t block, const uint8_t nonce[24],
                         const uint8_t key[32]);

/** XORs the next `len` bytes of key stream. A wiped state has none left: PINCH_ERR_LIMIT. */
PINCH_MUST_CHECK pinch_status pinch_salsa20_update(pinch_salsa20_state *state, uint8_t *out,
                                                   const uint8_t *in, size_t len);

PINCH_END_DECLS

#endif
