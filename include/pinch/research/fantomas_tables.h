/* Fantomas with its L-box from tables, as microcontrollers usually run it.
 *
 * NOT CONSTANT TIME: the key and the data choose addresses, which a cache, a flash accelerator or a
 * bus can betray. It is here for comparison with <pinch/hazmat/fantomas.h>, whose key it takes, and
 * whose calls of the same names have the same results, duties and errors.
 *
 * The tables are constant, and take 1 KiB for each direction. */
#ifndef PINCH_RESEARCH_FANTOMAS_TABLES_H
#define PINCH_RESEARCH_FANTOMAS_TABLES_H

#include "pinch/hazmat/fantomas.h"

PINCH_BEGIN_DECLS

/** The bare cipher on each of `blocks` blocks. */
void pinch_fantomas_encrypt_vartime(const pinch_fantomas_key *key, uint8_t *out, const uint8_t *in,
                                    size_t blocks);
void pinch_fantomas_decrypt_vartime(const pinch_fantomas_key *key, uint8_t *out, const uint8_t *in,
                                    size_t blocks);

/** CTR, which advances `counter`. Returns PINCH_ERR_LIMIT if that would wrap. */
PINCH_MUST_CHECK pinch_status pinch_fantomas_ctr_xor_vartime(const pinch_fantomas_key *key,
                                                             uint8_t *counter, uint8_t *out,
                                                             const uint8_t *in, size_t len);

/** CBC without padding. Returns PINCH_ERR_PARTIAL_BLOCK unless `len` is whole blocks. */
PINCH_MUST_CHECK pinch_status pinch_fantomas_cbc_encrypt_vartime(const pinch_fantomas_key *key,
                                                                 uint8_t *iv, uint8_t *out,
                                                                 const uint8_t *in, size_t len);
PINCH_MUST_CHECK pinch_status pinch_fantomas_cbc_decrypt_vartime(const pinch_fantomas_key *key,
                                                                 uint8_t *iv, uint8_t *out,
                                                                 const uint8_t *in, size_t len);

PINCH_END_DECLS

#endif
