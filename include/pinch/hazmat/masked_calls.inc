/* The calls of every masked cipher. masked.h includes this with PINCH_MASKED_CIPHER(encrypt)
 * standing for pinch_aes128_masked_encrypt, and so on.
 *
 * Each draws its masks from `rng`, and returns PINCH_ERR_RANDOM if that fails or is null. Each also
 * changes the key's shares, so two threads or an interrupt may not use one key at the same time.
 * Lengths of keys, blocks and counters are the plain cipher's. `out` and `in` are equal or
 * disjoint.
 *
 * Masked: the key, and every value inside the cipher. Not masked: `in`, `out`, the counter and the
 * key stream, where they are split into shares or put together. */
PINCH_BEGIN_DECLS

/** Runs the plain key schedule, and splits its result into shares. This call is constant time but
 *  NOT masked: make it once, where power cannot be measured. After a failure the key is zero, and
 *  must not be used. Erase a key with pinch_wipe(). Secret: key, bytes. */
PINCH_MUST_CHECK pinch_status PINCH_MASKED_CIPHER(init)(PINCH_MASKED_CIPHER(key) * key,
                                                        const uint8_t *bytes, const pinch_rng *rng);

/** Gives the key new shares, as both calls below do first. A failure leaves it the same key. */
PINCH_MUST_CHECK pinch_status PINCH_MASKED_CIPHER(refresh)(PINCH_MASKED_CIPHER(key) * key,
                                                           const pinch_rng *rng);

/** The bare cipher on each of `blocks` blocks. Two cost what one does.
 *  If the source fails before the first two are done, `out` is untouched. If it fails later, all of
 *  `out` is zeroed: keep `in` apart from it if the input must survive that. Secret: key, in, out.
 */
PINCH_MUST_CHECK pinch_status PINCH_MASKED_CIPHER(encrypt)(PINCH_MASKED_CIPHER(key) * key,
                                                           uint8_t *out, const uint8_t *in,
                                                           size_t blocks, const pinch_rng *rng);

/** XORs `len` bytes with the key stream, and advances `counter`, one big-endian block, by the
 *  blocks begun. Does not authenticate. Never use a counter value twice under one key. Returns
 *  PINCH_ERR_LIMIT if the counter would wrap, or PINCH_ERR_ARGUMENT if it is null, and then writes
 *  nothing. If the source fails, `counter` stays as it was, and `out` is as above.
 *  Secret: key, in, out. Public: counter, len. */
PINCH_MUST_CHECK pinch_status PINCH_MASKED_CIPHER(ctr_xor)(PINCH_MASKED_CIPHER(key) * key,
                                                           uint8_t *counter, uint8_t *out,
                                                           const uint8_t *in, size_t len,
                                                           const pinch_rng *rng);

PINCH_END_DECLS
