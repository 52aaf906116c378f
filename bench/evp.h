/* OpenSSL's ciphers on the benchmark's buffers, under a context that has its key. */
#ifndef PINCH_BENCH_EVP_H
#define PINCH_BENCH_EVP_H

#include <openssl/evp.h>

#include "bench.h"

static inline int evp_encipher(EVP_CIPHER_CTX *context, size_t len)
{
    int written = 0;
    return EVP_EncryptInit_ex(context, NULL, NULL, NULL, bench.nonce) == 1 &&
           EVP_EncryptUpdate(context, bench.out, &written, bench.in, (int)len) == 1;
}

/* The tag follows the ciphertext. */
static inline int evp_seal(EVP_CIPHER_CTX *context, size_t len)
{
    int written = 0;
    return evp_encipher(context, len) &&
           EVP_EncryptFinal_ex(context, bench.out + len, &written) == 1 &&
           EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, bench.out + len) == 1;
}

#endif
