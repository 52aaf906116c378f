/* The public calls of one level of BIKE. See pinch/hazmat/bike_calls.inc. */

pinch_status PINCH_BIKE(keygen)(uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)],
                                const pinch_rng *rng)
{
    PINCH_BIKE(work) work;
    return PINCH_BIKE(keygen_with_work)(&work, public_key, secret_key, rng);
}

pinch_status PINCH_BIKE(keygen_with_work)(PINCH_BIKE(work) * work,
                                          uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                          uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)],
                                          const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_keygen, PINCH_SET, work, MDPC_LIBOQS, public_key, secret_key,
                          rng);
}

pinch_status PINCH_BIKE(encaps)(uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)], uint8_t shared[32],
                                const uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                const pinch_rng *rng)
{
    PINCH_BIKE(work) work;
    return PINCH_BIKE(encaps_with_work)(&work, ciphertext, shared, public_key, rng);
}

pinch_status PINCH_BIKE(encaps_with_work)(PINCH_BIKE(work) * work,
                                          uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                          uint8_t shared[32],
                                          const uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                          const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_encaps, PINCH_SET, work, ciphertext, shared, public_key,
                          rng);
}

pinch_status PINCH_BIKE(decaps)(uint8_t shared[32],
                                const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)])
{
    PINCH_BIKE(work) work;
    return PINCH_BIKE(decaps_with_work)(&work, shared, ciphertext, secret_key);
}

pinch_status PINCH_BIKE(decaps_with_work)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                          const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                          const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_decaps, PINCH_SET, work, MDPC_LIBOQS, shared, ciphertext,
                          secret_key);
}

pinch_status PINCH_BIKE(keygen_compact)(PINCH_BIKE(work) * work,
                                        uint8_t public_key[PINCH_BIKE_LEN(PUBLIC_KEY)],
                                        uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)],
                                        const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_keygen, PINCH_SET, work, MDPC_KEM, public_key, compact_key,
                          rng);
}

pinch_status PINCH_BIKE(decaps_compact)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                        const uint8_t ciphertext[PINCH_BIKE_LEN(CIPHERTEXT)],
                                        const uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_decaps, PINCH_SET, work, MDPC_KEM, shared, ciphertext,
                          compact_key);
}

pinch_status PINCH_BIKE(compact_key)(PINCH_BIKE(work) * work,
                                     uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)],
                                     const uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_compact_key, PINCH_SET, work, compact_key, secret_key);
}

pinch_status PINCH_BIKE(expand_key)(PINCH_BIKE(work) * work,
                                    uint8_t secret_key[PINCH_BIKE_LEN(SECRET_KEY)],
                                    const uint8_t compact_key[PINCH_BIKE_LEN(COMPACT_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_expand_key, PINCH_SET, work, secret_key, compact_key);
}

pinch_status PINCH_BIKE(hybrid_keygen)(PINCH_BIKE(work) * work,
                                       uint8_t public_key[PINCH_BIKE_LEN(HYBRID_PUBLIC_KEY)],
                                       uint8_t secret_key[PINCH_BIKE_LEN(HYBRID_SECRET_KEY)],
                                       const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_hybrid_keygen, PINCH_SET, work, public_key, secret_key, rng);
}

pinch_status PINCH_BIKE(hybrid_encaps)(PINCH_BIKE(work) * work,
                                       uint8_t ciphertext[PINCH_BIKE_LEN(HYBRID_CIPHERTEXT)],
                                       uint8_t shared[32],
                                       const uint8_t public_key[PINCH_BIKE_LEN(HYBRID_PUBLIC_KEY)],
                                       const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_hybrid_encaps, PINCH_SET, work, ciphertext, shared,
                          public_key, rng);
}

pinch_status PINCH_BIKE(hybrid_decaps)(PINCH_BIKE(work) * work, uint8_t shared[32],
                                       const uint8_t ciphertext[PINCH_BIKE_LEN(HYBRID_CIPHERTEXT)],
                                       uint8_t secret_key[PINCH_BIKE_LEN(HYBRID_SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_hybrid_decaps, PINCH_SET, work, shared, ciphertext,
                          secret_key);
}

#undef PINCH_BIKE
#undef PINCH_BIKE_LEN
#undef PINCH_SET
