/* Poly1305's init establishes the invariant of mac/poly1305/poly1305.h, and every call keeps it. */
#include "mac/poly1305/poly1305.h"
#include "eva.h"

/* Enough to end a waiting block, take two whole ones, and leave any rest. */
enum { MOST_LEN = 4 * PINCH_POLY1305_BLOCK_LEN - 2 };

static uint8_t msg[MOST_LEN], key[32], tag[16];

static uint32_t largest_r(size_t i)
{
    return i == 0 ? UINT32_C(0x0fffffff) : UINT32_C(0x0ffffffc);
}

static pinch_poly1305_state any_state(size_t block_len)
{
    pinch_poly1305_state state;
    writes_anything(&state, sizeof state);
    for (size_t i = 0; i < 4; i++) {
        state.r[i] = (uint32_t)any_between(0, largest_r(i));
    }
    state.h[4] = (uint32_t)any_between(0, 4);
    state.block_len = (uint8_t)block_len;
    return state;
}

static void prove_invariant(const pinch_poly1305_state *state)
{
    for (size_t i = 0; i < 4; i++) {
        PROVE(state->r[i] <= largest_r(i));
    }
    PROVE(state->h[4] <= 4 && state->block_len < PINCH_POLY1305_BLOCK_LEN);
}

/* Intervals lose the low half of a masked 64-bit word. So r's bound is taken from the key that has
 * every bit, of whose r any other has a part. */
void prove_init(void)
{
    pinch_poly1305_state state;
    memset(key, 0xff, sizeof key);
    pinch_poly1305_init(&state, key);
    prove_invariant(&state);
    writes_anything(key, sizeof key);
    pinch_poly1305_init(&state, key);
}

static void update(size_t block_len, size_t len, int at_end)
{
    pinch_poly1305_state state = any_state(block_len);
    pinch_poly1305_update(&state, PLACED(msg, len, at_end), len);
    prove_invariant(&state);
}

void prove_updates(void)
{
    writes_anything(msg, sizeof msg);
    for (size_t block_len = 0; block_len < PINCH_POLY1305_BLOCK_LEN; block_len++) {
        for (size_t len = 0; len <= MOST_LEN; len++) {
            update(block_len, len, 0);
            update(block_len, len, 1);
        }
    }
}

static void end(size_t block_len)
{
    pinch_poly1305_state state = any_state(block_len);
    pinch_i_poly1305_pad(&state);
    prove_invariant(&state);
    state = any_state(block_len);
    writes_anything(tag, sizeof tag);
    const pinch_status status = pinch_poly1305_final_verify(&state, tag);
    (void)status;
}

void prove_ends(void)
{
    for (size_t block_len = 0; block_len < PINCH_POLY1305_BLOCK_LEN; block_len++) {
        end(block_len);
    }
}

void prove_all(void)
{
    prove_init();
    prove_updates();
    prove_ends();
    memset(key, 0xff, sizeof key); /* These two only join the calls above. */
    pinch_poly1305(tag, msg, sizeof msg, key);
    const pinch_status status = pinch_poly1305_verify(tag, msg, sizeof msg, key);
    (void)status;
}
