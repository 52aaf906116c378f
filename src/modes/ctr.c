#include "core/wipe.h"
#include "modes/counter.h"
#include "modes/modes.h"

/* A message with a partial block ends in a buffer. One this short goes there whole, to save a call.
 */
enum { SHORT_LEN = PINCH_PLANS ? 256 : 32 };

void pinch_i_ctr_secret_xor(const pinch_i_keyed *k, const uint8_t *counter, uint8_t *out,
                            const uint8_t *in, size_t len)
{
    /* In one object with the stream, the counter is in no register or spill slot during `run`. */
    struct {
        block_counter next;
        uint8_t stream[PINCH_MODE_BUFFER_LEN];
    } s;
    s.next = counter_load(counter, k->block_len);
    for (size_t at = 0, part_len = 0; at != len; at += part_len) {
        part_len = min_size(len - at, sizeof s.stream);
        const size_t blocks = blocks_begun(part_len, k->block_len);
        /* In the first case GCC would infer one block too many from `blocks`, and warn. */
        s.next = PINCH_FOR_SPEED && !PINCH_HAS_THUMB2 && k->block_len == 8
                     ? counter_fill(s.stream, 8, s.next, (part_len + 7) / 8)
                     : counter_fill(s.stream, k->block_len, s.next, blocks);
        k->run(k->key, s.stream, s.stream, blocks);
        xor_bytes(out + at, in + at, s.stream, part_len);
    }
    wipe_stack(128, 96); /* where `run` saved registers */
    const size_t blocks = blocks_begun(min_size(len, sizeof s.stream), k->block_len);
    wipe_bytes(&s, sizeof s.next + blocks * k->block_len);
}

void pinch_i_ctr_blocks(const pinch_i_keyed *k, const uint8_t *counter, uint8_t *out,
                        const uint8_t *in, size_t blocks)
{
    if (k->ctr == NULL) {
        pinch_i_ctr_secret_xor(k, counter, out, in, blocks * k->block_len);
    } else if (blocks != 0) {
        k->ctr(k->key, counter, out, in, blocks);
    }
}

int pinch_i_ctr_fits(const uint8_t *counter, size_t block_len, size_t len)
{
    size_t carry = blocks_begun(len, block_len);
    for (size_t i = block_len; i != 0 && carry != 0; i--) {
        carry = (carry + counter[i - 1]) >> 8;
    }
    return carry == 0;
}

/* Advances the counter, and stops wherever its last four bytes wrap, so that no kernel needs a
 * carry. The counter fits the blocks. */
static void xor_blocks(const pinch_i_keyed *k, uint8_t *counter, uint8_t *out, const uint8_t *in,
                       size_t blocks)
{
    uint8_t *const last = counter + k->block_len - 4;
    while (blocks != 0) {
        const uint32_t first = load32_be(last);
        const size_t part = blocks - 1 <= (uint32_t)~first ? blocks : (size_t)(uint32_t)~first + 1;
        k->ctr(k->key, counter, out, in, part);
        store32_be(last, first + (uint32_t)part);
        for (uint8_t *byte = last, carry = first + (uint32_t)part == 0; carry;) {
            carry = ++*--byte == 0;
        }
        out += part * k->block_len;
        in += part * k->block_len;
        blocks -= part;
    }
}

/* A partial last block, and all of a message shorter than SHORT_LEN that has one, take their key
 * stream from `stream`. On small machines so do the blocks that share its pass. Returns how much of
 * it was used; the rest of that block is left over. */
static size_t xor_any(const pinch_i_keyed *k, uint8_t *counter, uint8_t stream[SHORT_LEN],
                      uint8_t *out, const uint8_t *in, size_t len)
{
    const size_t partial_len = len & (k->block_len - 1);
    const int with_others = partial_len != 0 && (!PINCH_PLANS || len < SHORT_LEN);
    const size_t end_len = with_others ? len % SHORT_LEN : partial_len;
    xor_blocks(k, counter, out, in, whole_blocks(len - end_len, k->block_len));
    if (end_len != 0) {
        const size_t stream_len = end_len - partial_len + k->block_len;
        clear_bytes(stream, stream_len);
        xor_blocks(k, counter, stream, stream, whole_blocks(stream_len, k->block_len));
        xor_bytes(out + (len - end_len), in + (len - end_len), stream, end_len);
    }
    return end_len;
}

/* Wipes what xor_any() left in `stream`. */
PINCH_INLINE void wipe_stream(uint8_t *stream, size_t used_len, size_t block_len)
{
    wipe_bytes(stream, (used_len + block_len - 1) & ~(block_len - 1));
}

pinch_status pinch_i_ctr_xor(const pinch_i_keyed *k, uint8_t *counter, uint8_t *out,
                             const uint8_t *in, size_t len)
{
    uint8_t stream[SHORT_LEN];
    if (!pinch_i_ctr_fits(counter, k->block_len, len)) {
        return PINCH_ERR_LIMIT;
    }
    wipe_stream(stream, xor_any(k, counter, stream, out, in, len), k->block_len);
    return PINCH_OK;
}

void pinch_i_ctr_init(pinch_ctr_state *state, const uint8_t *counter, size_t block_len)
{
    zero_bytes(state, sizeof *state);
    copy_bytes(state->counter, counter, block_len);
    state->live = 1;
}

pinch_status pinch_i_ctr_update(const pinch_i_keyed *k, pinch_ctr_state *state, uint8_t *out,
                                const uint8_t *in, size_t len)
{
    /* The second test catches a state that a cipher with longer blocks has used. */
    if (!state->live || state->unused_len >= k->block_len) {
        return PINCH_ERR_STATE;
    }
    const size_t old_len = min_size(len, state->unused_len), new_len = len - old_len;
    if (!pinch_i_ctr_fits(state->counter, k->block_len, new_len)) {
        return PINCH_ERR_LIMIT;
    }
    xor_bytes(out, in, state->block + k->block_len - state->unused_len, old_len);
    if (new_len != 0) {
        uint8_t stream[SHORT_LEN];
        const size_t used_len =
            xor_any(k, state->counter, stream, out + old_len, in + old_len, new_len);
        const size_t left_len = (0 - used_len) & (k->block_len - 1);
        copy_bytes(state->block + k->block_len - left_len, stream + used_len, left_len);
        wipe_stream(stream, used_len, k->block_len);
    }
    state->unused_len = (uint8_t)((state->unused_len - len) & (k->block_len - 1));
    return PINCH_OK;
}
