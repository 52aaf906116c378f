/* The calls of every block cipher. Its header includes this with PINCH_BLOCK_CIPHER(encrypt)
 * standing for pinch_present80_encrypt, pinch_aes128_encrypt, and so on.
 *
 * Each call picks the fastest constant-time technique for its public lengths. A raw key has the
 * cipher's KEY_LEN; a counter, an IV and a tag have its BLOCK_LEN. `out` and `in` are equal or
 * disjoint, and other buffers disjoint. A refused call writes nothing.
 * Secret: keys, plaintext, ciphertext, IVs, tags. Public: lengths, CTR counters, verdicts. */
PINCH_BEGIN_DECLS

/** Prepares a key, for both directions and every mode. Erase it with pinch_wipe(). */
void PINCH_BLOCK_CIPHER(init)(PINCH_BLOCK_CIPHER(key) * key, const uint8_t *bytes);

/** The bare cipher on each of `blocks` blocks. Equal blocks give equal output: use a mode. */
void PINCH_BLOCK_CIPHER(encrypt)(const PINCH_BLOCK_CIPHER(key) * key, uint8_t *out,
                                 const uint8_t *in, size_t blocks);
void PINCH_BLOCK_CIPHER(decrypt)(const PINCH_BLOCK_CIPHER(key) * key, uint8_t *out,
                                 const uint8_t *in, size_t blocks);

/* ---- CTR and CBC (NIST SP 800-38A). They do not authenticate. ---- */

/** XORs `len` bytes with the key stream, and advances `counter`, one big-endian block, by the
 * blocks begun. Never use a counter value twice under one key. Returns PINCH_ERR_LIMIT if the
 * counter would wrap, so its all-ones value is never used. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ctr_xor)(const PINCH_BLOCK_CIPHER(key) * key,
                                                          uint8_t *counter, uint8_t *out,
                                                          const uint8_t *in, size_t len);

/** CTR in pieces, under one key throughout: left-over key stream is kept, so any split gives the
 *  same output. Returns PINCH_ERR_LIMIT as above, and PINCH_ERR_STATE for a wiped state. */
void PINCH_BLOCK_CIPHER(ctr_init)(pinch_ctr_state *state, const uint8_t *counter);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ctr_update)(const PINCH_BLOCK_CIPHER(key) * key,
                                                             pinch_ctr_state *state, uint8_t *out,
                                                             const uint8_t *in, size_t len);

/** CBC without padding. `iv` must be unpredictable; it becomes the last block of ciphertext, so a
 *  further call continues the message. Returns PINCH_ERR_PARTIAL_BLOCK unless `len` is whole
 * blocks. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(cbc_encrypt)(const PINCH_BLOCK_CIPHER(key) * key,
                                                              uint8_t *iv, uint8_t *out,
                                                              const uint8_t *in, size_t len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(cbc_decrypt)(const PINCH_BLOCK_CIPHER(key) * key,
                                                              uint8_t *iv, uint8_t *out,
                                                              const uint8_t *in, size_t len);

/* ---- CMAC (NIST SP 800-38B) ---- */

/** Writes the tag of `msg`, one block. Use a key that no other mode uses. */
void PINCH_BLOCK_CIPHER(cmac)(const PINCH_BLOCK_CIPHER(key) * key, uint8_t *tag, const uint8_t *msg,
                              size_t len);

/** Compares in constant time. Returns PINCH_ERR_AUTH on a mismatch. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(cmac_verify)(const PINCH_BLOCK_CIPHER(key) * key,
                                                              const uint8_t *tag,
                                                              const uint8_t *msg, size_t len);

/** CMAC in pieces, under one key throughout. Both `_final` calls wipe the state, after which
 *  `_final_verify` returns PINCH_ERR_STATE. */
void PINCH_BLOCK_CIPHER(cmac_init)(pinch_cmac_state *state);
void PINCH_BLOCK_CIPHER(cmac_update)(const PINCH_BLOCK_CIPHER(key) * key, pinch_cmac_state *state,
                                     const uint8_t *msg, size_t len);
void PINCH_BLOCK_CIPHER(cmac_final)(const PINCH_BLOCK_CIPHER(key) * key, pinch_cmac_state *state,
                                    uint8_t *tag);
PINCH_MUST_CHECK
pinch_status PINCH_BLOCK_CIPHER(cmac_final_verify)(const PINCH_BLOCK_CIPHER(key) * key,
                                                   pinch_cmac_state *state, const uint8_t *tag);

/* ---- EAX (Bellare, Rogaway and Wagner, FSE 2004): authenticated encryption ----
 * The sealed form is the ciphertext, then a tag of one block. A nonce may have any length, and must
 * never repeat under one key. Opening checks the tag before it writes, and returns
 * PINCH_ERR_TRUNCATED or PINCH_ERR_AUTH. */

/** Sealing writes `len` bytes and a block, and opening `sealed_len` less a block. The `_detached`
 *  forms keep the tag apart. `ad` is authenticated but neither encrypted nor included. */
void PINCH_BLOCK_CIPHER(eax_seal)(const PINCH_BLOCK_CIPHER(key) * key, uint8_t *sealed,
                                  const uint8_t *msg, size_t len, const uint8_t *ad, size_t ad_len,
                                  const uint8_t *nonce, size_t nonce_len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(eax_open)(const PINCH_BLOCK_CIPHER(key) * key,
                                                           uint8_t *msg, const uint8_t *sealed,
                                                           size_t sealed_len, const uint8_t *ad,
                                                           size_t ad_len, const uint8_t *nonce,
                                                           size_t nonce_len);
void PINCH_BLOCK_CIPHER(eax_seal_detached)(const PINCH_BLOCK_CIPHER(key) * key, uint8_t *cipher,
                                           uint8_t *tag, const uint8_t *msg, size_t len,
                                           const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                                           size_t nonce_len);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(eax_open_detached)(
    const PINCH_BLOCK_CIPHER(key) * key, uint8_t *msg, const uint8_t *cipher, size_t len,
    const uint8_t *tag, const uint8_t *ad, size_t ad_len, const uint8_t *nonce, size_t nonce_len);

/* ---- Batches: many raw keys at once, with the results of the single calls ----
 * On 64-bit machines and on a Cortex-A these use up to 128 KiB of stack, whatever their size. */

/** Block i under key i. All three are flat arrays of `count` items. */
void PINCH_BLOCK_CIPHER(encrypt_each)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                      size_t count);

/** If the single call would refuse any job, these return its status and start none. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(ctr_many)(const pinch_cipher_job *jobs,
                                                           size_t count);
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(cbc_encrypt_many)(const pinch_cipher_job *jobs,
                                                                   size_t count);

/** Writes each job's tag. */
void PINCH_BLOCK_CIPHER(cmac_many)(const pinch_mac_job *jobs, size_t count);

/** verdicts[i] is what opening job i alone returns. A bad job fails alone, and writes nothing.
 *  Returns PINCH_OK if every job opened, and otherwise the first bad verdict. */
PINCH_MUST_CHECK pinch_status PINCH_BLOCK_CIPHER(eax_open_many)(pinch_status *verdicts,
                                                                const pinch_open_job *jobs,
                                                                size_t count);

PINCH_END_DECLS
