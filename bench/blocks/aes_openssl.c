/* Through EVP, with contexts and keys reused. A failure in start() shows when the task is run. */
#include "blocks.h"
#include "evp.h"

static EVP_CIPHER_CTX *ctr_context, *gcm_context, *ccm_context;

static int ctr(size_t len)
{
    return evp_encipher(ctr_context, len);
}

static int gcm(size_t len)
{
    return evp_seal(gcm_context, len);
}

static int ccm(size_t len)
{
    return evp_seal(ccm_context, len);
}

static const char *start(void)
{
    ctr_context = EVP_CIPHER_CTX_new();
    gcm_context = EVP_CIPHER_CTX_new();
    ccm_context = EVP_CIPHER_CTX_new();
    EVP_EncryptInit_ex(ctr_context, EVP_aes_128_ctr(), NULL, bench.key, NULL);
    EVP_EncryptInit_ex(gcm_context, EVP_aes_128_gcm(), NULL, bench.key, NULL);
    EVP_EncryptInit_ex(ccm_context, EVP_aes_128_ccm(), NULL, NULL, NULL);
    EVP_CIPHER_CTX_ctrl(ccm_context, EVP_CTRL_AEAD_SET_IVLEN, 12, NULL);
    EVP_CIPHER_CTX_ctrl(ccm_context, EVP_CTRL_AEAD_SET_TAG, 16, NULL);
    EVP_EncryptInit_ex(ccm_context, NULL, NULL, bench.key, NULL);
    return OpenSSL_version(OPENSSL_VERSION_STRING);
}

static const bench_entry entries[] = {{"ctr", ctr}, {"gcm", gcm}, {"ccm", ccm}, {0}};

const bench_library bench_aes_openssl = {"OpenSSL", start, entries};
