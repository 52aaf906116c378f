/* Through EVP, with contexts and keys reused. A failure in start() shows when the task is run. */
#include "bench.h"
#include "evp.h"

static EVP_CIPHER_CTX *stream, *aead;
static EVP_MAC_CTX *mac;
static EVP_MD_CTX *hash, *signature;
static EVP_MD *sha256_md, *sha512_md, *blake2b_md;
static EVP_PKEY *signing_key, *public_keys[BENCH_KEYS];
static EVP_PKEY_CTX *exchange;

static int digest(const EVP_MD *md, size_t len)
{
    return EVP_DigestInit_ex(hash, md, NULL) == 1 && EVP_DigestUpdate(hash, bench.in, len) == 1 &&
           EVP_DigestFinal_ex(hash, bench.out, NULL) == 1;
}

static int chacha20(size_t len)
{
    return evp_encipher(stream, len);
}

static int poly1305(size_t len)
{
    size_t tag_len = 0;
    return EVP_MAC_init(mac, bench.key, 32, NULL) == 1 && EVP_MAC_update(mac, bench.in, len) == 1 &&
           EVP_MAC_final(mac, bench.out, &tag_len, 16) == 1;
}

static int aead_seal(size_t len)
{
    return evp_seal(aead, len);
}

static int sha256(size_t len)
{
    return digest(sha256_md, len);
}

static int sha512(size_t len)
{
    return digest(sha512_md, len);
}

static int blake2b(size_t len)
{
    return digest(blake2b_md, len);
}

static int x25519(size_t len)
{
    (void)len;
    size_t shared_len = 32;
    return EVP_PKEY_derive(exchange, bench.out, &shared_len) == 1;
}

static int sign(size_t len)
{
    (void)len;
    size_t sig_len = 64;
    return EVP_MD_CTX_reset(signature) == 1 &&
           EVP_DigestSignInit(signature, NULL, NULL, NULL, signing_key) == 1 &&
           EVP_DigestSign(signature, bench.out, &sig_len, bench.in, BENCH_SIGNED_LEN) == 1;
}

static int verify(size_t len)
{
    (void)len;
    const size_t i = bench_next_key();
    return EVP_MD_CTX_reset(signature) == 1 &&
           EVP_DigestVerifyInit(signature, NULL, NULL, NULL, public_keys[i]) == 1 &&
           EVP_DigestVerify(signature, bench.signatures[i], 64, bench.in, BENCH_SIGNED_LEN) == 1;
}

static const char *start(void)
{
    stream = EVP_CIPHER_CTX_new();
    aead = EVP_CIPHER_CTX_new();
    EVP_EncryptInit_ex(stream, EVP_chacha20(), NULL, bench.key, NULL);
    EVP_EncryptInit_ex(aead, EVP_chacha20_poly1305(), NULL, bench.key, NULL);
    mac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "POLY1305", NULL));

    hash = EVP_MD_CTX_new();
    sha256_md = EVP_MD_fetch(NULL, "SHA256", NULL);
    sha512_md = EVP_MD_fetch(NULL, "SHA512", NULL);
    blake2b_md = EVP_MD_fetch(NULL, "BLAKE2B-512", NULL);

    exchange =
        EVP_PKEY_CTX_new(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, bench.key, 32), NULL);
    EVP_PKEY_derive_init(exchange);
    EVP_PKEY_derive_set_peer(
        exchange, EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, bench.peer_key, 32));

    signature = EVP_MD_CTX_new();
    signing_key = EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, NULL, bench.key, 32);
    for (size_t i = 0; i < BENCH_KEYS; i++) {
        public_keys[i] =
            EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, NULL, bench.public_keys[i], 32);
    }
    return OpenSSL_version(OPENSSL_VERSION_STRING);
}

static const bench_entry entries[] = {
    {"chacha20", chacha20},
    {"poly1305", poly1305},
    {"chacha20-poly1305", aead_seal},
    {"sha256", sha256},
    {"sha512", sha512},
    {"blake2b", blake2b},
    {"x25519", x25519},
    {"ed25519-sign", sign},
    {"ed25519-verify", verify},
    {0},
};

const bench_library bench_openssl = {"OpenSSL", start, entries};
