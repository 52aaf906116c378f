/* The calls of each level of BIKE. bike.h includes this with PINCH_BIKE(keygen) standing for
 * pinch_bike_l1_keygen and PINCH_BIKE_LEN(PUBLIC_KEY) for PINCH_BIKE_L1_PUBLIC_KEY_LEN, and so on.
 *
 * `work` is memory that a call uses and then wipes. It needs no preparation, and serves one call at
 * a time. The three calls without it have one on the stack. Beside the work area, a call takes at
 * most 8 KiB of stack where pointers have 64 bits, and 2 KiB where they have 32.
 *
 * An output may start where an input does; no other buffers may overlap. A call that fails writes
 * no output, and returns
 *   PINCH_ERR_RANDOM          if the source fails;
 *   PINCH_ERR_PADDING_BITS    if one is set in a public key or ciphertext;
 *   PINCH_ERR_KEY_INDEX       if an exponent in a secret key is r or more;
 *   PINCH_ERR_KEY_FORMAT      if a secret key is wiped, or its header is not this call's.
 * Secret: secret keys, shared, what the source gives, and whether a ciphertext was rejected. */
PINCH_BEGIN_DECLS

/** Makes a key pair, and draws 64 bytes. The secret key is the exponents of h0 and h1 in 4 bytes
 *  each, h0, h1, the public key and sigma. */
PINCH_MUST_CHECK pinch_status PINCH_BIKE(keygen)(uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                                 uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)],
                                                 const pinch_rng *rng);
PINCH_MUST_CHECK pinch_status PINCH_BIKE(keygen_with_work)(
    PINCH_BIKE(work) * work, uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
    uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)], const pinch_rng *rng);

/** Makes a shared secret, and the ciphertext that carries it to the key's owner. Draws 64 bytes. */
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(encaps)(uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)], uint8_t shared[32],
                                const uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                const pinch_rng *rng);
PINCH_MUST_CHECK pinch_status PINCH_BIKE(encaps_with_work)(
    PINCH_BIKE(work) * work, uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)], uint8_t shared[32],
    const uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)], const pinch_rng *rng);

/** Recovers the shared secret. A wrong or altered ciphertext is rejected implicitly: the call
 *  succeeds, with a secret that nobody else knows. Reads only the key's exponents and sigma. */
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(decaps)(uint8_t shared[32],
                                const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)]);
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(decaps_with_work)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                          const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                          const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)]);

/* ---- Compact secret keys, for small devices. mdpc_sizes.h has the format. ---- */

/** As `_keygen` and `_decaps`, with the same public keys and ciphertexts. */
PINCH_MUST_CHECK pinch_status PINCH_BIKE(keygen_compact)(
    PINCH_BIKE(work) * work, uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
    uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)], const pinch_rng *rng);
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(decaps_compact)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                        const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                        const uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)]);

/** From one form of a secret key to the other. Expanding costs as much as `_keygen`. */
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(compact_key)(PINCH_BIKE(work) * work,
                                     uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)],
                                     const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)]);
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(expand_key)(PINCH_BIKE(work) * work,
                                    uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)],
                                    const uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)]);

/* ---- The hybrid with X25519, which holds as long as either part does ----
 *
 * A public key or ciphertext is BIKE's and then an X25519 public key. A secret key is a compact
 * key, the X25519 secret and the public key. The shared secret is SHA3-256 of
 * "pinch-bike-x25519-v1", BIKE's secret, X25519's secret, the ciphertext and the public key.
 * Nothing is authenticated. An X25519 key of small order gives PINCH_ERR_PUBLIC_KEY. */

/** Each draws 96 bytes: 64 for BIKE, and then the X25519 secret. */
PINCH_MUST_CHECK pinch_status PINCH_BIKE(hybrid_keygen)(
    PINCH_BIKE(work) * work, uint8_t public_key[PINCH_BIKE_LEN(HYBRID_PUBLIC_KEY)],
    uint8_t secret_key[PINCH_BIKE_LEN(HYBRID_SECRET_KEY)], const pinch_rng *rng);
PINCH_MUST_CHECK pinch_status PINCH_BIKE(hybrid_encaps)(
    PINCH_BIKE(work) * work, uint8_t ciphertext[PINCH_BIKE_LEN(HYBRID_CIPHERTEXT)],
    uint8_t shared[32], const uint8_t public_key[PINCH_BIKE_LEN(HYBRID_PUBLIC_KEY)],
    const pinch_rng *rng);

/** Wipes `secret_key` once it has been used, whether or not the ciphertext was rejected, so that a
 *  second call returns PINCH_ERR_KEY_FORMAT. A call that returns an error has not run the decoder,
 *  and keeps the key. */
PINCH_MUST_CHECK
pinch_status PINCH_BIKE(hybrid_decaps)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                       const uint8_t ciphertext[PINCH_BIKE_LEN(HYBRID_CIPHERTEXT)],
                                       uint8_t secret_key[PINCH_BIKE_LEN(HYBRID_SECRET_KEY)]);

PINCH_END_DECLS

#undef PINCH_BIKE
#undef PINCH_BIKE_LEN
