/* Poly1305 (RFC 8439, section 2.5). A key authenticates ONE message: tags on two messages reveal
 * it. For a key that lasts, use HMAC. Secret: key, msg, tag. */
#ifndef PINCH_HAZMAT_POLY1305_H
#define PINCH_HAZMAT_POLY1305_H

#include "pinch/core.h"

PINCH_BEGIN_DECLS

#define PINCH_POLY1305_KEY_LEN 32
#define PINCH_POLY1305_TAG_LEN 16

/** Writes the tag of `msg`. */
void pinch_poly1305(uint8_t tag[16], const uint8_t *msg, size_t len, const uint8_t key[32]);

/** Compares in constant time. Returns PINCH_ERR_AUTH on a mismatch. */
PINCH_MUST_CHECK pinch_status pinch_poly1305_verify(const uint8_t tag[16], const uint8_t *msg,
                                                    size_t len, const uint8_t key[32]);

/** The incremental form: any split of the input gives the same tag. `_final` wipes the state. */
typedef struct {
    uint32_t r[4], s[4], h[5];
    uint8_t block[16];
    uint8_t block_len, live;
} pinch_poly1305_state;

/** Start, take the next piece, and write the tag. */
void pinch_poly1305_init(pinch_poly1305_state *state, const uint8_t key[32]);
void pinch_poly1305_update(pinch_poly1305_state *state, const uint8_t *msg, size_t len);
void pinch_poly1305_final(pinch_poly1305_state *state, uint8_t tag[16]);

/** As `_final`, but compares. A state that is already finished returns PINCH_ERR_STATE. */
PINCH_MUST_CHECK pinch_status pinch_poly1305_final_verify(pinch_poly1305_state *state,
                                                          const uint8_t tag[16]);

PINCH_END_DECLS

#endif
