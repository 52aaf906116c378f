/* Hashes, HMAC and HKDF. Inputs come in the order of the one-call form's parameters. */
#include "suite.h"

/* Moves a piece, which may be empty, off the front of `left`. Returns 0 once nothing is left. */
static int next_piece(test_bytes *piece, test_bytes *left)
{
    if (left->len == 0) {
        return 0;
    }
    piece->data = left->data;
    piece->len = test_piece_len(left->len);
    left->data += piece->len;
    left->len -= piece->len;
    return 1;
}

#define NAME(prefix, suffix) prefix##sha256##suffix
#include "families/hash_sha2.inc"
#undef NAME

#define NAME(prefix, suffix) prefix##sha512##suffix
#include "families/hash_sha2.inc"

static pinch_status blake2b(const test_call *c)
{
    return pinch_blake2b(c->out[0].data, c->out[0].len, c->in[0].data, c->in[0].len, c->in[1].data,
                         c->in[1].len);
}

static pinch_status finish_blake2b(pinch_blake2b_state *state, const test_call *c)
{
    for (test_bytes left = c->in[0], piece; next_piece(&piece, &left);) {
        pinch_blake2b_update(state, piece.data, piece.len);
    }
    pinch_blake2b_final(state, c->out[0].data);
    return PINCH_OK;
}

static pinch_status blake2b_pieces(const test_call *c)
{
    pinch_blake2b_state state;
    const pinch_status status =
        pinch_blake2b_init(&state, c->out[0].len, c->in[1].data, c->in[1].len);
    return status == PINCH_OK ? finish_blake2b(&state, c) : status;
}

/* As sha256_long(), but one block is absorbed first: BLAKE2b keeps a full block waiting. */
static pinch_status blake2b_long(const test_call *c)
{
    static const uint8_t zeros[128];
    pinch_blake2b_state state;
    const pinch_status status = pinch_blake2b_init(&state, c->out[0].len, NULL, 0);
    pinch_blake2b_update(&state, zeros, sizeof zeros);
    state.total_len += test_number(c->in[1]);
    return status == PINCH_OK ? finish_blake2b(&state, c) : status;
}

static void blake2b_final_wipes_its_state(void)
{
    uint8_t bytes[64];
    pinch_blake2b_state state;
    test_fill(bytes, sizeof bytes);
    CHECK(pinch_blake2b_init(&state, 64, bytes, sizeof bytes) == PINCH_OK);
    pinch_blake2b_update(&state, bytes, sizeof bytes);
    pinch_blake2b_final(&state, bytes);
    CHECK(test_is_zero(&state, sizeof state));
}

static void an_unusable_blake2b_state_writes_no_digest(void)
{
    uint8_t bytes[200] = {0};
    pinch_blake2b_state state;
    test_fill((uint8_t *)&state, sizeof state);
    CHECK(pinch_blake2b_init(&state, 65, NULL, 0) == PINCH_ERR_ARGUMENT);
    for (unsigned use = 0; use < 2; use++) { /* first refused, then wiped */
        pinch_blake2b_update(&state, bytes, sizeof bytes);
        pinch_blake2b_final(&state, bytes);
        CHECK(test_is_zero(bytes, sizeof bytes));
    }
}

/* The refusal comes before any access, so this runs where no buffer of that length would fit. */
static void hkdf_stops_at_255_digests(void)
{
    uint8_t b[64] = {0};
    CHECK(pinch_hkdf_sha256_expand(b, 255 * 32 + 1, b, NULL, 0) == PINCH_ERR_LIMIT);
    CHECK(pinch_hkdf_sha512(b, 255 * 64 + 1, b, 1, NULL, 0, NULL, 0) == PINCH_ERR_LIMIT);
    CHECK(test_is_zero(b, sizeof b));
}

static const test_op ops[] = {
    {"sha256", "one call", "s", TEST_ANY_OVERLAP, sha256},
    {"sha256", "in pieces", "s", TEST_ANY_OVERLAP, sha256_pieces},
    {"sha256_long", "in pieces", "sp", TEST_ANY_OVERLAP, sha256_long},
    {"hmac_sha256", "one call", "ss", TEST_ANY_OVERLAP, hmac_sha256},
    {"hmac_sha256", "in pieces", "ss", TEST_ANY_OVERLAP, hmac_sha256_pieces},
    {"hmac_sha256_verify", "one call", "sss", TEST_DISJOINT, hmac_sha256_verify},
    {"hmac_sha256_verify", "in pieces", "sss", TEST_DISJOINT, hmac_sha256_verify_pieces},
    {"hkdf_sha256", "one call", "sss", TEST_ANY_OVERLAP, hkdf_sha256},
    {"hkdf_sha256_long_info", "one call", "sss", TEST_IN_PLACE, hkdf_sha256},
    {"hkdf_sha256_extract", "one call", "ss", TEST_ANY_OVERLAP, hkdf_sha256_extract},
    {"hkdf_sha256_expand", "one call", "ss", TEST_ANY_OVERLAP, hkdf_sha256_expand},
    {"sha512", "one call", "s", TEST_ANY_OVERLAP, sha512},
    {"sha512", "in pieces", "s", TEST_ANY_OVERLAP, sha512_pieces},
    {"sha512_long", "in pieces", "sp", TEST_ANY_OVERLAP, sha512_long},
    {"hmac_sha512", "one call", "ss", TEST_ANY_OVERLAP, hmac_sha512},
    {"hmac_sha512", "in pieces", "ss", TEST_ANY_OVERLAP, hmac_sha512_pieces},
    {"hmac_sha512_verify", "one call", "sss", TEST_DISJOINT, hmac_sha512_verify},
    {"hmac_sha512_verify", "in pieces", "sss", TEST_DISJOINT, hmac_sha512_verify_pieces},
    {"hkdf_sha512", "one call", "sss", TEST_ANY_OVERLAP, hkdf_sha512},
    {"hkdf_sha512_long_info", "one call", "sss", TEST_IN_PLACE, hkdf_sha512},
    {"hkdf_sha512_extract", "one call", "ss", TEST_ANY_OVERLAP, hkdf_sha512_extract},
    {"hkdf_sha512_expand", "one call", "ss", TEST_ANY_OVERLAP, hkdf_sha512_expand},
    {"blake2b", "one call", "ss", TEST_ANY_OVERLAP, blake2b},
    {"blake2b", "in pieces", "ss", TEST_ANY_OVERLAP, blake2b_pieces},
    {"blake2b_long", "in pieces", "sp", TEST_ANY_OVERLAP, blake2b_long},
    {0},
};

static const test_check checks[] = {
    {"sha256_final_wipes_its_state", sha256_final_wipes_its_state},
    {"a_finished_hmac_sha256_verifies_nothing", a_finished_hmac_sha256_verifies_nothing},
    {"hkdf_sha256_shares_up_to_128_bytes_with_info", hkdf_sha256_shares_up_to_128_bytes_with_info},
    {"sha512_final_wipes_its_state", sha512_final_wipes_its_state},
    {"a_finished_hmac_sha512_verifies_nothing", a_finished_hmac_sha512_verifies_nothing},
    {"hkdf_sha512_shares_up_to_128_bytes_with_info", hkdf_sha512_shares_up_to_128_bytes_with_info},
    {"hkdf_stops_at_255_digests", hkdf_stops_at_255_digests},
    {"blake2b_final_wipes_its_state", blake2b_final_wipes_its_state},
    {"an_unusable_blake2b_state_writes_no_digest", an_unusable_blake2b_state_writes_no_digest},
    {0},
};

const test_family test_hash = {ops, checks};
