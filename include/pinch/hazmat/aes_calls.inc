/* The modes that only AES has. block_calls.inc gives the naming and the common rules.
 *
 * The sealed form is the ciphertext, then the tag. Never use a nonce twice under one key. Opening
 * returns PINCH_ERR_TRUNCATED or PINCH_ERR_AUTH, and then leaves `msg` untouched or zero. Where
 * `msg` is the ciphertext's own buffer, it is left as it was. Until the call returns, `msg` may
 * hold plaintext that is not yet verified. Nonces are public. */
PINCH_BEGIN_DECLS

/* ---- CCM (NIST SP 800-38C, RFC 3610) ----
 * `tag_len` is 4, 6, 8, 10, 12, 14 or 16, and `nonce_len` 7 to 13; other sizes return
 * PINCH_ERR_ARGUMENT. A message of 2^(8 * (15 - nonce_len)) bytes or more returns PINCH_ERR_LIMIT.
 */

/** Sealing writes `len` + `tag_len` bytes, and opening `sealed_len` - `tag_len`. The `_detached`
 *  forms keep the tag apart. `ad` is authenticated but neither encrypted nor included. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ccm_seal)(const PINCH_BLOCK_CIPHER(key) * key,
                                                           uint8_t *sealed, const uint8_t *msg,
                                                           size_t len, const uint8_t *ad,
                                                           size_t ad_len, const uint8_t *nonce,
                                                           size_t nonce_len, size_t tag_len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ccm_open)(const PINCH_BLOCK_CIPHER(key) * key,
                                                           uint8_t *msg, const uint8_t *sealed,
                                                           size_t sealed_len, const uint8_t *ad,
                                                           size_t ad_len, const uint8_t *nonce,
                                                           size_t nonce_len, size_t tag_len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ccm_seal_detached)(
    const PINCH_BLOCK_CIPHER(key) * key, uint8_t *cipher, uint8_t *tag, const uint8_t *msg,
    size_t len, const uint8_t *ad, size_t ad_len, const uint8_t *nonce, size_t nonce_len,
    size_t tag_len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ccm_open_detached)(
    const PINCH_BLOCK_CIPHER(key) * key, uint8_t *msg, const uint8_t *cipher, size_t len,
    const uint8_t *tag, const uint8_t *ad, size_t ad_len, const uint8_t *nonce, size_t nonce_len,
    size_t tag_len);

/** verdicts[i] is what opening job i alone returns, and a bad job fails alone, with its `msg` left
 *  as said above. Returns PINCH_OK if every job opened, and otherwise the first bad verdict. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ccm_open_many)(pinch_status *verdicts,
                                                                const pinch_open_job *jobs,
                                                                size_t count, size_t tag_len);

/* ---- GCM (NIST SP 800-38D), with 12-byte nonces and 16-byte tags ----
 * A message over 2^36 - 32 bytes returns PINCH_ERR_LIMIT. */

/** Sealing writes `len` + 16 bytes, and opening `sealed_len` - 16. The `_detached` forms keep the
 *  tag apart. `ad` is authenticated but neither encrypted nor included. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(gcm_seal)(const PINCH_BLOCK_CIPHER(key) * key,
                                                           uint8_t *sealed, const uint8_t *msg,
                                                           size_t len, const uint8_t *ad,
                                                           size_t ad_len, const uint8_t nonce[12]);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(gcm_open)(const PINCH_BLOCK_CIPHER(key) * key,
                                                           uint8_t *msg, const uint8_t *sealed,
                                                           size_t sealed_len, const uint8_t *ad,
                                                           size_t ad_len, const uint8_t nonce[12]);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(gcm_seal_detached)(
    const PINCH_BLOCK_CIPHER(key) * key, uint8_t *cipher, uint8_t tag[16], const uint8_t *msg,
    size_t len, const uint8_t *ad, size_t ad_len, const uint8_t nonce[12]);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(gcm_open_detached)(
    const PINCH_BLOCK_CIPHER(key) * key, uint8_t *msg, const uint8_t *cipher, size_t len,
    const uint8_t tag[16], const uint8_t *ad, size_t ad_len, const uint8_t nonce[12]);

/** As ccm_open_many. A job whose `nonce_len` is not 12 gets PINCH_ERR_ARGUMENT. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(gcm_open_many)(pinch_status *verdicts,
                                                                const pinch_open_job *jobs,
                                                                size_t count);

PINCH_END_DECLS
