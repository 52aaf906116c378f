/* The calls of each size of QC-MDPC code. mdpc.h includes this with PINCH_MDPC(kem_keygen) standing
 * for pinch_mdpc4801_kem_keygen and PINCH_MDPC_LEN(ERROR) for PINCH_MDPC4801_ERROR_LEN, and so on.
 * pinch/hazmat/mdpc_sizes.h has the formats of polynomials and secret keys.
 *
 * `work` is memory that a call uses and then wipes. It needs no preparation, and serves one call at
 * a time. A call takes at most 8 KiB of stack where pointers have 64 bits, and else 2 KiB.
 *
 * An output may start where an input does; no other buffers may overlap. A call that fails writes
 * no output, and returns
 *   PINCH_ERR_RANDOM          if the source fails, or (never seen) gives a key with no inverse;
 *   PINCH_ERR_PADDING_BITS    if one is set in any input;
 *   PINCH_ERR_KEY_INDEX       if an exponent in a secret key is r or more;
 *   PINCH_ERR_KEY_FORMAT      if a secret key is of another version, scheme or size.
 * Secret: secret_key, msg, error, shared, and what the source gives. Public: the status. */
PINCH_BEGIN_DECLS

/* ---- Raw McEliece, with the public key q = h0 / h1. IT DOES NOT HIDE THE MESSAGE. ---- */

/** Draws 64 bytes, as does each `_keygen` below. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(mceliece_raw_keygen)(
    PINCH_MDPC(work) * work, uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
    uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)], const pinch_rng *rng);

/** The message m is a polynomial. Draws 32 bytes, makes of them an error (e0, e1) of weight t, and
 *  writes m + e0 and then m q + e1. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(mceliece_raw_encrypt)(
    PINCH_MDPC(work) * work, uint8_t ciphertext[PINCH_MDPC_LEN(MCELIECE_CIPHERTEXT)],
    const uint8_t msg[PINCH_MDPC_LEN(MESSAGE)],
    const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)], const pinch_rng *rng);

/** Returns PINCH_ERR_DECODE unless it finds an error of weight t. */
PINCH_MUST_CHECK pinch_status
    PINCH_MDPC(mceliece_raw_decrypt)(PINCH_MDPC(work) * work, uint8_t msg[PINCH_MDPC_LEN(MESSAGE)],
                                     const uint8_t ciphertext[PINCH_MDPC_LEN(MCELIECE_CIPHERTEXT)],
                                     const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)]);

/* ---- Raw Niederreiter, with the public key h = h1 / h0. The error is the message. ---- */

/** Draws a key pair, which serves this scheme alone. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(niederreiter_raw_keygen)(
    PINCH_MDPC(work) * work, uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
    uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)], const pinch_rng *rng);

/** Draws 32 bytes, and makes of them two polynomials e0 and e1 with t ones in all. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(niederreiter_raw_error)(
    PINCH_MDPC(work) * work, uint8_t error[PINCH_MDPC_LEN(ERROR)], const pinch_rng *rng);

/** Writes e0 + e1 h. Returns PINCH_ERR_WEIGHT unless the error has t ones. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(niederreiter_raw_encrypt)(
    PINCH_MDPC(work) * work, uint8_t ciphertext[PINCH_MDPC_LEN(NIEDERREITER_CIPHERTEXT)],
    const uint8_t error[PINCH_MDPC_LEN(ERROR)],
    const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)]);

/** Returns PINCH_ERR_DECODE unless it finds an error of weight t. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(niederreiter_raw_decrypt)(
    PINCH_MDPC(work) * work, uint8_t error[PINCH_MDPC_LEN(ERROR)],
    const uint8_t ciphertext[PINCH_MDPC_LEN(NIEDERREITER_CIPHERTEXT)],
    const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)]);

/* ---- Niederreiter under BIKE's conversion. At these sizes that is not CCA2-secure. ---- */

/** Draws a key pair, which serves this scheme alone. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(kem_keygen)(PINCH_MDPC(work) * work,
                                                     uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
                                                     uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)],
                                                     const pinch_rng *rng);

/** Makes a shared secret, and the ciphertext that carries it to the key's owner. Draws 64 bytes. */
PINCH_MUST_CHECK pinch_status PINCH_MDPC(kem_encaps)(
    PINCH_MDPC(work) * work, uint8_t ciphertext[PINCH_MDPC_LEN(KEM_CIPHERTEXT)], uint8_t shared[32],
    const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)], const pinch_rng *rng);

/** If the ciphertext is wrong or fails to decode, the call succeeds with a secret that nobody else
 *  knows. */
PINCH_MUST_CHECK
pinch_status PINCH_MDPC(kem_decaps)(PINCH_MDPC(work) * work, uint8_t shared[32],
                                    const uint8_t ciphertext[PINCH_MDPC_LEN(KEM_CIPHERTEXT)],
                                    const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)]);

PINCH_END_DECLS

#undef PINCH_MDPC
#undef PINCH_MDPC_LEN
