/* The public calls of one masked cipher at one order. Define first:
 *
 *   PINCH_PLAIN(name)    the plain cipher's calls, such as pinch_aes128_##name
 *   PINCH_BLOCK_LEN
 *   PINCH_ANDS           those of a pass, and PINCH_LOOP_ANDS, those of its loop's body
 *   PINCH_MASKED(name)   the calls to define, and PINCH_KERNELS(name), their kernels
 *   PINCH_SHARES
 *
 * The last three are undefined at the end. */
#include "block/masked/masked.h"
#include "core/wipe.h"

#define PINCH_KEY_WORDS (sizeof(PINCH_PLAIN(key)) / 4)
#define PINCH_STATE_WORDS ((size_t)PINCH_BLOCK_LEN / 2)
#define PINCH_DRAWN_ANDS ((size_t)(PINCH_SHARES == 2 ? PINCH_ANDS : PINCH_LOOP_ANDS))

#if PINCH_HAS_THUMB2
void PINCH_KERNELS(pass)(uint32_t *state, const uint32_t *key, pinch_i_masked_call *call);
void PINCH_KERNELS(refresh)(uint32_t *key, const uint32_t *random, size_t words);
#else
/* The portable form, which gives no protection. It draws as many words as the kernel does. */
static void PINCH_KERNELS(pass)(uint32_t *state, const uint32_t *key, pinch_i_masked_call *call)
{
    PINCH_PLAIN(key) plain;
    uint8_t blocks[2 * PINCH_BLOCK_LEN];
    for (size_t left = PINCH_ANDS, ands = 0; left != 0; left -= ands) {
        ands = min_size(left, call->ands);
        if (pinch_i_masked_draw(call, ands * PINCH_MASKED_PAIRS(PINCH_SHARES)) == NULL) {
            return;
        }
    }
    pinch_i_masked_join_key((uint8_t *)&plain, key, PINCH_SHARES, PINCH_KEY_WORDS);
    pinch_i_masked_toggle(state, PINCH_SHARES, PINCH_STATE_WORDS);
    for (size_t i = 0; i < PINCH_STATE_WORDS; i++) {
        store32_le(blocks + 4 * i, state[i]);
    }
    PINCH_PLAIN(encrypt)(&plain, blocks, blocks, 2);
    for (size_t i = 0; i < PINCH_STATE_WORDS; i++) {
        state[i] = load32_le(blocks + 4 * i);
    }
    pinch_i_masked_toggle(state, PINCH_SHARES, PINCH_STATE_WORDS);
    pinch_wipe(&plain, sizeof plain);
    pinch_wipe(blocks, sizeof blocks);
    wipe_stack(0, PINCH_HAS_THUMB1 ? 48 : 0);
}

static void PINCH_KERNELS(refresh)(uint32_t *key, const uint32_t *random, size_t words)
{
    pinch_i_masked_portable_refresh(key, random, words, PINCH_SHARES, PINCH_KEY_WORDS);
}
#endif

/* Field by field, since a constant structure would lie in an AVR's RAM. */
static pinch_status PINCH_KERNELS(run)(PINCH_MASKED(key) * key, uint8_t *counter, uint8_t *out,
                                       const uint8_t *in, size_t len, const pinch_rng *rng)
{
    uint32_t state[PINCH_SHARES * PINCH_STATE_WORDS];
    uint32_t random[PINCH_DRAWN_ANDS * PINCH_MASKED_PAIRS(PINCH_SHARES)];
    pinch_i_masked_call call;
    call.pass = PINCH_KERNELS(pass);
    call.refresh = PINCH_KERNELS(refresh);
    call.shares = PINCH_SHARES;
    call.block_len = PINCH_BLOCK_LEN;
    call.key_words = PINCH_KEY_WORDS;
    call.ands = PINCH_DRAWN_ANDS;
    call.key = key->shares;
    call.state = state;
    call.random = random;
    call.rng = rng;
    call.status = PINCH_OK;
    return pinch_i_masked_run(&call, counter, out, in, len);
}

pinch_status PINCH_MASKED(init)(PINCH_MASKED(key) * key, const uint8_t *bytes, const pinch_rng *rng)
{
    PINCH_PLAIN(key) plain;
    pinch_wipe(&plain, sizeof plain); /* A back end need not fill all of it. */
    PINCH_PLAIN(init)(&plain, bytes);
    const pinch_status status = pinch_i_masked_split_key(key->shares, (const uint8_t *)&plain,
                                                         PINCH_SHARES, PINCH_KEY_WORDS, rng);
    pinch_wipe(&plain, sizeof plain);
    wipe_stack(256, 96);
    return status;
}

pinch_status PINCH_MASKED(refresh)(PINCH_MASKED(key) * key, const pinch_rng *rng)
{
    return PINCH_KERNELS(run)(key, NULL, NULL, NULL, 0, rng);
}

pinch_status PINCH_MASKED(encrypt)(PINCH_MASKED(key) * key, uint8_t *out, const uint8_t *in,
                                   size_t blocks, const pinch_rng *rng)
{
    return PINCH_KERNELS(run)(key, NULL, out, in, blocks * PINCH_BLOCK_LEN, rng);
}

pinch_status PINCH_MASKED(ctr_xor)(PINCH_MASKED(key) * key, uint8_t *counter, uint8_t *out,
                                   const uint8_t *in, size_t len, const pinch_rng *rng)
{
    if (counter == NULL && len != 0) { /* which would ask for the bare cipher */
        return PINCH_ERR_ARGUMENT;
    }
    return PINCH_KERNELS(run)(key, counter, out, in, len, rng);
}

#undef PINCH_KEY_WORDS
#undef PINCH_STATE_WORDS
#undef PINCH_DRAWN_ANDS
#undef PINCH_MASKED
#undef PINCH_KERNELS
#undef PINCH_SHARES
