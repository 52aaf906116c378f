/* Four libraries in one file and one program. Each seals a message with ChaCha20-Poly1305. */
#include <mbedtls/chachapoly.h>
#include <openssl/evp.h>
#include <pinch.h>
#include <sodium.h>
#include <stdio.h>

enum { LEN = 6, TAG_LEN = 16 };
static const uint8_t msg[LEN + 1] = "21.5 C", nonce[12] = {1}, key[32] = {2};

static int by_pinch(uint8_t *sealed)
{
    return pinch_chacha20poly1305_seal(sealed, msg, LEN, NULL, 0, nonce, key) == PINCH_OK;
}

static int by_sodium(uint8_t *sealed)
{
    return sodium_init() >= 0 && crypto_aead_chacha20poly1305_ietf_encrypt(
                                     sealed, NULL, msg, LEN, NULL, 0, NULL, nonce, key) == 0;
}

static int by_mbedtls(uint8_t *sealed)
{
    mbedtls_chachapoly_context context;
    mbedtls_chachapoly_init(&context);
    const int done = mbedtls_chachapoly_setkey(&context, key) == 0 &&
                     mbedtls_chachapoly_encrypt_and_tag(&context, LEN, nonce, NULL, 0, msg, sealed,
                                                        sealed + LEN) == 0;
    mbedtls_chachapoly_free(&context);
    return done;
}

static int by_openssl(uint8_t *sealed)
{
    int len = 0;
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    const int done = context != NULL &&
                     EVP_EncryptInit_ex(context, EVP_chacha20_poly1305(), NULL, key, nonce) &&
                     EVP_EncryptUpdate(context, sealed, &len, msg, LEN) &&
                     EVP_EncryptFinal_ex(context, sealed + len, &len) &&
                     EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, TAG_LEN, sealed + LEN);
    EVP_CIPHER_CTX_free(context);
    return done;
}

static int print(int (*seal)(uint8_t *sealed))
{
    uint8_t sealed[LEN + TAG_LEN] = {0};
    char hex[2 * sizeof sealed + 1];
    return seal(sealed) && puts(sodium_bin2hex(hex, sizeof hex, sealed, sizeof sealed)) >= 0;
}

int main(void)
{
    return !(print(by_pinch) && print(by_sodium) && print(by_mbedtls) && print(by_openssl));
}
