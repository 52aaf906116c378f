/* SCREAM's mode, after TAE (Liskov, Rivest and Wagner, CRYPTO 2002). Each block has its own tweak:
 * the nonce, the block's number in four big-endian bytes, and a byte that tells its purpose. */
#include "block/ls/scream.h"
#include "pinch/research/scream.h"

enum { BLOCK_LEN = PINCH_SCREAM_BLOCK_LEN, NONCE_LEN = PINCH_SCREAM_NONCE_LEN };

/* The purposes. That of the tag also holds the length of the message's tail, times 16. */
enum { MESSAGE = 0, TAG = 1, AD = 2, LAST_WHOLE_AD = 4, LAST_SHORT_AD = 6 };

typedef struct {
    const uint8_t *key;
    unsigned steps;
    uint8_t tweak[BLOCK_LEN], block[BLOCK_LEN], tag[BLOCK_LEN];
} tae;

static int too_long(uint64_t len)
{
    return SIZE_MAX > UINT32_MAX && len >> 36 != 0;
}

static void start(tae *t, const uint8_t *nonce, const uint8_t *key, unsigned steps)
{
    t->key = key;
    t->steps = steps;
    copy_bytes(t->tweak, nonce, NONCE_LEN);
    zero_bytes(t->tag, BLOCK_LEN);
}

/* The tweak of the block that starts `at` bytes into its string. */
static const uint8_t *tweak_at(tae *t, size_t at, size_t purpose)
{
    store32_be(t->tweak + NONCE_LEN, (uint32_t)(at / BLOCK_LEN));
    t->tweak[BLOCK_LEN - 1] = (uint8_t)purpose;
    return t->tweak;
}

static void encrypt_at(tae *t, uint8_t *out, const uint8_t *in, size_t at, size_t purpose)
{
    pinch_i_scream_encrypt(out, in, tweak_at(t, at, purpose), t->key, t->steps);
}

/* Adds a string to t->tag, as blocks padded with zeros. */
static void add_to_tag(tae *t, const uint8_t *data, size_t len)
{
    for (size_t left = len; left != 0; left -= min_size(left, BLOCK_LEN)) {
        xor_bytes(t->tag, t->tag, data + (len - left), min_size(left, BLOCK_LEN));
    }
}

static void make_tag(tae *t, const uint8_t *msg, size_t len, const uint8_t *ad, size_t ad_len)
{
    add_to_tag(t, msg, len);
    encrypt_at(t, t->tag, t->tag, len, 16 * (len % BLOCK_LEN) + TAG);
    for (size_t left = ad_len; left != 0; left -= min_size(left, BLOCK_LEN)) {
        size_t purpose = left == BLOCK_LEN ? LAST_WHOLE_AD : AD;
        if (left < BLOCK_LEN) {
            zero_bytes(t->block, BLOCK_LEN);
            t->block[left] = 0x80;
            purpose = LAST_SHORT_AD;
        }
        copy_bytes(t->block, ad + (ad_len - left), min_size(left, BLOCK_LEN));
        encrypt_at(t, t->block, t->block, ad_len - left, purpose);
        add_to_tag(t, t->block, BLOCK_LEN);
    }
}

/* A tail is XORed, in both directions, with the encryption of its length in bits. */
static void xor_tail(tae *t, uint8_t *out, const uint8_t *in, size_t len)
{
    const size_t tail_len = len % BLOCK_LEN, at = len - tail_len;
    if (tail_len != 0) {
        zero_bytes(t->block, BLOCK_LEN);
        t->block[BLOCK_LEN - 1] = (uint8_t)(8 * tail_len);
        encrypt_at(t, t->block, t->block, at, MESSAGE);
        xor_bytes(out + at, in + at, t->block, tail_len);
    }
}

static void encrypt_message(tae *t, uint8_t *cipher, const uint8_t *msg, size_t len)
{
    for (size_t at = 0; len - at >= BLOCK_LEN; at += BLOCK_LEN) {
        encrypt_at(t, cipher + at, msg + at, at, MESSAGE);
    }
    xor_tail(t, cipher, msg, len);
}

static void decrypt_message(tae *t, uint8_t *msg, const uint8_t *cipher, size_t len)
{
    for (size_t at = 0; len - at >= BLOCK_LEN; at += BLOCK_LEN) {
        pinch_i_scream_decrypt(msg + at, cipher + at, tweak_at(t, at, MESSAGE), t->key, t->steps);
    }
    xor_tail(t, msg, cipher, len);
}

PINCH_NOINLINE static pinch_status seal(uint8_t *sealed, const uint8_t *msg, size_t len,
                                        const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                                        const uint8_t *key, unsigned steps)
{
    if (too_long(len) || too_long(ad_len)) {
        return PINCH_ERR_LIMIT;
    }
    tae t;
    start(&t, nonce, key, steps);
    make_tag(&t, msg, len, ad, ad_len);
    encrypt_message(&t, sealed, msg, len);
    copy_bytes(sealed + len, t.tag, BLOCK_LEN);
    wipe_bytes(&t, sizeof t);
    return PINCH_OK;
}

PINCH_NOINLINE static pinch_status unseal(uint8_t *msg, const uint8_t *sealed, size_t sealed_len,
                                          const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                                          const uint8_t *key, unsigned steps)
{
    if (sealed_len < BLOCK_LEN) {
        return PINCH_ERR_TRUNCATED;
    }
    const size_t len = sealed_len - BLOCK_LEN;
    if (too_long(len) || too_long(ad_len)) {
        return PINCH_ERR_LIMIT;
    }
    tae t;
    start(&t, nonce, key, steps);
    decrypt_message(&t, msg, sealed, len);
    make_tag(&t, msg, len, ad, ad_len);
    const pinch_status status = pinch_compare(t.tag, sealed + len, BLOCK_LEN);
    if (status != PINCH_OK && msg == sealed) {
        encrypt_message(&t, msg, msg, len);
    } else if (status != PINCH_OK) {
        pinch_wipe(msg, len);
    }
    wipe_bytes(&t, sizeof t);
    return status;
}

PINCH_INLINE pinch_status cleaned_up(pinch_status status)
{
    scream_clean_up();
    return status;
}

pinch_status pinch_scream10_seal(uint8_t *sealed, const uint8_t *msg, size_t len, const uint8_t *ad,
                                 size_t ad_len, const uint8_t nonce[11], const uint8_t key[16])
{
    return cleaned_up(seal(sealed, msg, len, ad, ad_len, nonce, key, 10));
}

pinch_status pinch_scream10_open(uint8_t *msg, const uint8_t *sealed, size_t sealed_len,
                                 const uint8_t *ad, size_t ad_len, const uint8_t nonce[11],
                                 const uint8_t key[16])
{
    return cleaned_up(unseal(msg, sealed, sealed_len, ad, ad_len, nonce, key, 10));
}

pinch_status pinch_scream12_seal(uint8_t *sealed, const uint8_t *msg, size_t len, const uint8_t *ad,
                                 size_t ad_len, const uint8_t nonce[11], const uint8_t key[16])
{
    return cleaned_up(seal(sealed, msg, len, ad, ad_len, nonce, key, 12));
}

pinch_status pinch_scream12_open(uint8_t *msg, const uint8_t *sealed, size_t sealed_len,
                                 const uint8_t *ad, size_t ad_len, const uint8_t nonce[11],
                                 const uint8_t key[16])
{
    return cleaned_up(unseal(msg, sealed, sealed_len, ad, ad_len, nonce, key, 12));
}
