/* The public calls of one size of QC-MDPC code. See pinch/research/mdpc_calls.inc. */

pinch_status PINCH_MDPC(mceliece_raw_keygen)(PINCH_MDPC(work) * work,
                                             uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
                                             uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)],
                                             const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_keygen, PINCH_SET, work, MDPC_MCELIECE, public_key,
                          secret_key, rng);
}

pinch_status PINCH_MDPC(mceliece_raw_encrypt)(
    PINCH_MDPC(work) * work, uint8_t ciphertext[PINCH_MDPC_LEN(MCELIECE_CIPHERTEXT)],
    const uint8_t msg[PINCH_MDPC_LEN(MESSAGE)],
    const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)], const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_mceliece_encrypt, PINCH_SET, work, ciphertext, msg,
                          public_key, rng);
}

pinch_status
PINCH_MDPC(mceliece_raw_decrypt)(PINCH_MDPC(work) * work, uint8_t msg[PINCH_MDPC_LEN(MESSAGE)],
                                 const uint8_t ciphertext[PINCH_MDPC_LEN(MCELIECE_CIPHERTEXT)],
                                 const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_mceliece_decrypt, PINCH_SET, work, msg, ciphertext,
                          secret_key);
}

pinch_status PINCH_MDPC(niederreiter_raw_keygen)(PINCH_MDPC(work) * work,
                                                 uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
                                                 uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)],
                                                 const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_keygen, PINCH_SET, work, MDPC_NIEDERREITER, public_key,
                          secret_key, rng);
}

pinch_status PINCH_MDPC(niederreiter_raw_error)(PINCH_MDPC(work) * work,
                                                uint8_t error[PINCH_MDPC_LEN(ERROR)],
                                                const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_niederreiter_error, PINCH_SET, work, error, rng);
}

pinch_status
PINCH_MDPC(niederreiter_raw_encrypt)(PINCH_MDPC(work) * work,
                                     uint8_t ciphertext[PINCH_MDPC_LEN(NIEDERREITER_CIPHERTEXT)],
                                     const uint8_t error[PINCH_MDPC_LEN(ERROR)],
                                     const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_niederreiter_encrypt, PINCH_SET, work, ciphertext, error,
                          public_key);
}

pinch_status PINCH_MDPC(niederreiter_raw_decrypt)(
    PINCH_MDPC(work) * work, uint8_t error[PINCH_MDPC_LEN(ERROR)],
    const uint8_t ciphertext[PINCH_MDPC_LEN(NIEDERREITER_CIPHERTEXT)],
    const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_niederreiter_decrypt, PINCH_SET, work, error, ciphertext,
                          secret_key);
}

pinch_status PINCH_MDPC(kem_keygen)(PINCH_MDPC(work) * work,
                                    uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
                                    uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)],
                                    const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_keygen, PINCH_SET, work, MDPC_KEM, public_key, secret_key,
                          rng);
}

pinch_status PINCH_MDPC(kem_encaps)(PINCH_MDPC(work) * work,
                                    uint8_t ciphertext[PINCH_MDPC_LEN(KEM_CIPHERTEXT)],
                                    uint8_t shared[32],
                                    const uint8_t public_key[PINCH_MDPC_LEN(PUBLIC_KEY)],
                                    const pinch_rng *rng)
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_encaps, PINCH_SET, work, ciphertext, shared, public_key,
                          rng);
}

pinch_status PINCH_MDPC(kem_decaps)(PINCH_MDPC(work) * work, uint8_t shared[32],
                                    const uint8_t ciphertext[PINCH_MDPC_LEN(KEM_CIPHERTEXT)],
                                    const uint8_t secret_key[PINCH_MDPC_LEN(SECRET_KEY)])
{
    return PINCH_MDPC_RUN(pinch_i_mdpc_decaps, PINCH_SET, work, MDPC_KEM, shared, ciphertext,
                          secret_key);
}

#undef PINCH_MDPC
#undef PINCH_MDPC_LEN
#undef PINCH_SET
