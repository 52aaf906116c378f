#include "modes/ccm.h"
#include "core/wipe.h"

void pinch_i_ccm_header(uint8_t b0[16], uint8_t b1[16], const ccm_nonce *n,
                        const pinch_i_aead_message *m)
{
    const uint64_t ad_len = m->ad_len;
    const size_t taken_len = ccm_header_takes(m->ad_len);
    const uint64_t flags = (m->ad_len != 0 ? 0x40 : 0) | (m->tag_len - 2) << 2;
    store_block_be(b0, n->high | shl64(flags, 56), n->low | m->len);
    if (m->ad_len >= 0xff00) {
        const int fits_32_bits = high32(ad_len) == 0;
        b1[0] = 0xff;
        b1[1] = fits_32_bits ? 0xfe : 0xff;
        store64_be(b1 + 2, fits_32_bits ? shl64(ad_len, 32) : ad_len);
        copy_short(b1 + 16 - taken_len, m->ad, taken_len);
    } else if (m->ad_len != 0) {
        pad_block(b1, m->ad, taken_len);
        const uint64_t high = load64_be(b1), low = load64_be(b1 + 8);
        store_block_be(b1, shl64(ad_len, 48) | shr64(high, 16), shl64(high, 48) | shr64(low, 16));
    }
}

#if PINCH_X86_64
/* Chains `data`, with zeros up to a whole block. */
PINCH_INLINE void chain_padded(const pinch_i_keyed *k, uint8_t chain[16], const uint8_t *data,
                               size_t len)
{
    uint8_t tail[16];
    const size_t tail_blocks = ccm_pad_tail(tail, data, len);
    pinch_i_chain_blocks(k, chain, NULL, data, len / 16);
    if (tail_blocks != 0) {
        pinch_i_chain_blocks(k, chain, NULL, tail, 1);
        wipe_bytes(tail, sizeof tail);
    }
}

/* out = in ^ the second block of `pair` for 1 to 16 bytes. The plaintext is added to the first. */
PINCH_INLINE void crypt_block(uint8_t pair[32], uint8_t *out, const uint8_t *in, size_t len,
                              int opens)
{
    uint8_t plain[16], *const stream = pair + 16;
    if (opens) {
        xor_padded(plain, in, stream, len);
        copy_short(out, plain, len);
    } else {
        pad_block(plain, in, len);
        xor_bytes(stream, stream, plain, 16);
        copy_short(out, stream, len);
    }
    xor_bytes(pair, pair, plain, 16);
    wipe_bytes(plain, sizeof plain);
}
#else
/* Where the cipher takes nearly all the time, the same in less code. */
PINCH_NOINLINE static void chain_padded(const pinch_i_keyed *k, uint8_t chain[16],
                                        const uint8_t *data, size_t len)
{
    for (size_t at = 0; at != len;) {
        const size_t part_len = min_size(len - at, 16);
        xor_bytes(chain, chain, data + at, part_len);
        k->run(k->key, chain, chain, 1);
        at += part_len;
    }
}

PINCH_INLINE void crypt_block(uint8_t pair[32], uint8_t *out, const uint8_t *in, size_t len,
                              int opens)
{
    for (size_t i = 0; i < len; i++) {
        const uint8_t before = in[i], after = before ^ pair[16 + i];
        out[i] = after;
        pair[i] ^= opens ? after : before;
    }
}
#endif

/* Puts in the second block of `pair` the counter for the message's bytes from `at`. After the last
 * comes block 0, which masks the tag. */
PINCH_INLINE void counter_at(uint8_t pair[32], const ccm_nonce *n, const pinch_i_aead_message *m,
                             size_t at)
{
    ccm_counter(pair + 16, n, at != m->len ? at / 16 + 1 : 0);
}

/* Chains B0 and the associated data, and makes the key stream for the bytes from `at`. */
static void begin(const pinch_i_keyed *k, uint8_t pair[32], const ccm_nonce *n,
                  const pinch_i_aead_message *m, size_t at)
{
    uint8_t block[16];
    const size_t taken_len = ccm_header_takes(m->ad_len), left = m->ad_len - taken_len;
    pinch_i_ccm_header(pair, block, n, m);
    counter_at(pair, n, m, at);
    k->run(k->key, pair, pair, 2);
    if (m->ad_len != 0) {
        chain_padded(k, pair, block, sizeof block);
        wipe_bytes(block, sizeof block);
    }
    if (left != 0) {
        chain_padded(k, pair, m->ad + taken_len, left);
    }
}

#if PINCH_CCM_RUNS_AHEAD
/* Begins, and takes every block but the last, whose partner is out of sequence. Returns how far it
 * got. A message has under 2^28 blocks, so the counter's last four bytes do not wrap. */
PINCH_INLINE size_t begin_fused(const pinch_i_keyed *k, pinch_i_ccm_kernel *fused, uint8_t pair[32],
                                const ccm_nonce *n, const pinch_i_aead_message *m, int opens)
{
    begin(k, pair, n, m, 0);
    if (fused == NULL || m->len <= 16) {
        return 0;
    }
    uint8_t counter[16];
    ccm_counter(counter, n, 2);
    const pinch_i_ccm_work work = {counter, pair, m->out, m->in, (m->len - 1) / 16, opens};
    fused(k->key, &work);
    return 16 * work.blocks;
}
#else
/* A fused kernel gets pieces between multiples of this count, so its counter never carries far. */
enum { PIECE_BLOCKS = 4096 };

/* Begins, and gives any fused kernel the whole blocks. Returns how far it got. */
PINCH_INLINE size_t begin_fused(const pinch_i_keyed *k, pinch_i_ccm_kernel *fused, uint8_t pair[32],
                                const ccm_nonce *n, const pinch_i_aead_message *m, int opens)
{
    const size_t whole = fused != NULL ? m->len / 16 : 0;
    uint8_t counter[16];
    begin(k, pair, n, m, 16 * whole);
    for (size_t done = 0, blocks = 0; done != whole; done += blocks) {
        blocks = min_size(whole - done, PIECE_BLOCKS - (done + 1) % PIECE_BLOCKS);
        ccm_counter(counter, n, done + 1);
        const pinch_i_ccm_work work = {counter,           pair,   m->out + 16 * done,
                                       m->in + 16 * done, blocks, opens};
        fused(k->key, &work);
    }
    return 16 * whole;
}
#endif

/* Encrypts or decrypts, and leaves the whole tag in the first block of `pair`.
 *
 * Each step encrypts the chain beside the next counter block, since a bitsliced cipher takes two
 * blocks in the time of one. */
PINCH_NOINLINE static void crypt(const pinch_i_keyed *k, pinch_i_ccm_kernel *fused,
                                 uint8_t pair[32], const pinch_i_aead_message *m, int opens)
{
    const ccm_nonce n = ccm_nonce_of(m);
    for (size_t at = begin_fused(k, fused, pair, &n, m, opens); at != m->len;) {
        const size_t len = min_size(m->len - at, 16);
        crypt_block(pair, m->out + at, m->in + at, len, opens);
        at += len;
        counter_at(pair, &n, m, at);
        k->run(k->key, pair, pair, 2);
    }
    xor_block(pair, pair, pair + 16, 16);
}

/* Also wipes what crypt() spilled and the kernels saved. Firmware wipes it all afterwards. */
PINCH_INLINE void wipe_pair(uint8_t pair[32])
{
    wipe_stack(448, 0);
    wipe_state(pair, 32);
}

pinch_status pinch_i_ccm_seal(const pinch_i_keyed *k, pinch_i_ccm_kernel *fused,
                              const pinch_i_aead_message *m, uint8_t *tag)
{
    const pinch_status status = ccm_check(m->len, m->nonce_len, m->tag_len);
    if (status == PINCH_OK) {
        uint8_t pair[32];
        crypt(k, fused, pair, m, 0);
        copy_short(tag != NULL ? tag : m->out + m->len, pair, m->tag_len);
        wipe_pair(pair);
    }
    return status;
}

/* The tag covers the plaintext, so decryption comes first, and a forgery is undone. */
pinch_status pinch_i_ccm_open(const pinch_i_keyed *k, pinch_i_ccm_kernel *fused,
                              const pinch_i_aead_message *m, const uint8_t *tag)
{
    pinch_status status = ccm_check(m->len, m->nonce_len, m->tag_len);
    if (status != PINCH_OK) {
        return status;
    }
    uint8_t pair[32];
    crypt(k, fused, pair, m, 1);
    status = pinch_compare(pair, tag != NULL ? tag : m->in + m->len, m->tag_len);
    if (status != PINCH_OK && m->out == m->in) {
        crypt(k, fused, pair, m, 0);
    } else if (status != PINCH_OK) {
        wipe_bytes(m->out, m->len);
    }
    wipe_pair(pair);
    return status;
}
