/* The masked ciphers. An op's last two inputs are the draw that fails, and the source's seed. */
#include "pinch/hazmat/masked.h"
#include "suite.h"

typedef struct {
    pinch_rng rng;
    uint32_t word;
    uint64_t draws_left;
} source;

static int fill(void *context, uint8_t *out, size_t len)
{
    source *s = context;
    for (size_t i = 0; i < len; i++) {
        s->word ^= s->word << 13;
        s->word ^= s->word >> 17;
        s->word ^= s->word << 5;
        out[i] = (uint8_t)s->word;
    }
    return s->draws_left-- == 0;
}

static const pinch_rng *open_source(source *s, uint64_t good_draws, uint32_t seed)
{
    s->rng.fill = fill;
    s->rng.context = s;
    s->word = seed | 1;
    s->draws_left = good_draws;
    return &s->rng;
}

static const pinch_rng *source_of(source *s, const test_bytes *last_two)
{
    return open_source(s, test_number(last_two[0]), load32_le(last_two[1].data));
}

#define MASKED(name) aes128_masked_##name
#define CALL(name) pinch_aes128_masked_##name
#define BLOCK_LEN 16
#include "families/masked_calls.inc"

#define MASKED(name) present80_masked_##name
#define CALL(name) pinch_present80_masked_##name
#define BLOCK_LEN 8
#include "families/masked_calls.inc"

#define MASKED(name) present80_masked2_##name
#define CALL(name) pinch_present80_masked2_##name
#define BLOCK_LEN 8
#include "families/masked_calls.inc"

#define MASKED(name) present80_masked3_##name
#define CALL(name) pinch_present80_masked3_##name
#define BLOCK_LEN 8
#include "families/masked_calls.inc"

#define MASKED(name) fantomas_masked_##name
#define CALL(name) pinch_fantomas_masked_##name
#define BLOCK_LEN 16
#include "families/masked_calls.inc"

#define MASKED(name) fantomas_masked2_##name
#define CALL(name) pinch_fantomas_masked2_##name
#define BLOCK_LEN 16
#include "families/masked_calls.inc"

#define MASKED(name) fantomas_masked3_##name
#define CALL(name) pinch_fantomas_masked3_##name
#define BLOCK_LEN 16
#include "families/masked_calls.inc"

static const test_op ops[] = {
    {"masked1_aes128_encrypt", "one call", "ssps", TEST_IN_PLACE, aes128_masked_encrypt},
    {"masked1_aes128_ctr", "one call", "sspps", TEST_IN_PLACE, aes128_masked_ctr},
    {"masked1_present80_encrypt", "one call", "ssps", TEST_IN_PLACE, present80_masked_encrypt},
    {"masked1_present80_ctr", "one call", "sspps", TEST_IN_PLACE, present80_masked_ctr},
    {"masked2_present80_encrypt", "one call", "ssps", TEST_IN_PLACE, present80_masked2_encrypt},
    {"masked2_present80_ctr", "one call", "sspps", TEST_IN_PLACE, present80_masked2_ctr},
    {"masked3_present80_encrypt", "one call", "ssps", TEST_IN_PLACE, present80_masked3_encrypt},
    {"masked3_present80_ctr", "one call", "sspps", TEST_IN_PLACE, present80_masked3_ctr},
    {"masked1_fantomas_encrypt", "one call", "ssps", TEST_IN_PLACE, fantomas_masked_encrypt},
    {"masked1_fantomas_ctr", "one call", "sspps", TEST_IN_PLACE, fantomas_masked_ctr},
    {"masked2_fantomas_encrypt", "one call", "ssps", TEST_IN_PLACE, fantomas_masked2_encrypt},
    {"masked2_fantomas_ctr", "one call", "sspps", TEST_IN_PLACE, fantomas_masked2_ctr},
    {"masked3_fantomas_encrypt", "one call", "ssps", TEST_IN_PLACE, fantomas_masked3_encrypt},
    {"masked3_fantomas_ctr", "one call", "sspps", TEST_IN_PLACE, fantomas_masked3_ctr},
    {0},
};

static void refreshing_changes_every_share_but_not_the_key(void)
{
    source s;
    const pinch_rng *rng = open_source(&s, 99, test_random());
    pinch_fantomas_masked3_key key;
    uint32_t before[16];
    uint8_t raw[16];
    test_fill(raw, sizeof raw);
    CHECK(pinch_fantomas_masked3_init(&key, raw, rng) == PINCH_OK);
    copy_bytes(before, key.shares, sizeof before);
    CHECK(pinch_fantomas_masked3_refresh(&key, NULL) == PINCH_ERR_RANDOM);
    CHECK(test_equal(before, key.shares, sizeof before));
    for (int encrypting = 0; encrypting < 2; encrypting++) {
        uint32_t sums[4] = {0};
        CHECK((encrypting ? pinch_fantomas_masked3_encrypt(&key, raw, raw, 1, rng)
                          : pinch_fantomas_masked3_refresh(&key, rng)) == PINCH_OK);
        for (size_t i = 0; i < PINCH_COUNT(before); i++) {
            CHECK(key.shares[i] != before[i]);
            sums[i % 4] ^= key.shares[i] ^ before[i];
            before[i] = key.shares[i];
        }
        CHECK(test_is_zero(sums, sizeof sums));
    }
    CHECK(pinch_fantomas_masked3_init(&key, raw, NULL) == PINCH_ERR_RANDOM);
    CHECK(test_is_zero(&key, sizeof key));
}

static void a_failing_source_leaves_the_counter_and_no_output(void)
{
    source s;
    pinch_fantomas_masked_key key;
    struct {
        uint8_t counter[16], data[40];
    } now, before;
    test_fill((uint8_t *)&before, sizeof before);
    CHECK(pinch_fantomas_masked_init(&key, before.data, open_source(&s, 1, 1)) == PINCH_OK);
    for (uint32_t good_draws = 0; good_draws < 5; good_draws++) {
        now = before;
        CHECK(pinch_fantomas_masked_ctr_xor(&key, now.counter, now.data, now.data, sizeof now.data,
                                            open_source(&s, good_draws, 1)) == PINCH_ERR_RANDOM);
        CHECK(test_equal(now.counter, before.counter, sizeof now.counter));
        CHECK(good_draws < 3 ? test_equal(now.data, before.data, sizeof now.data)
                             : test_is_zero(now.data, sizeof now.data));
    }
}

static void ctr_refuses_a_null_counter(void)
{
    source s;
    pinch_fantomas_masked_key key;
    uint8_t in[16], out[16] = {0};
    const pinch_rng *const rng = open_source(&s, UINT64_MAX, 1);
    test_fill(in, sizeof in);
    CHECK(pinch_fantomas_masked_init(&key, in, rng) == PINCH_OK);
    CHECK(pinch_fantomas_masked_ctr_xor(&key, NULL, out, in, sizeof in, rng) == PINCH_ERR_ARGUMENT);
    CHECK(test_is_zero(out, sizeof out));
    CHECK(pinch_fantomas_masked_ctr_xor(&key, NULL, NULL, NULL, 0, rng) == PINCH_OK);
}

static void only_the_kernels_claim_protection(void)
{
    CHECK(pinch_masked_protects() == PINCH_HAS_THUMB2);
}

static const test_check checks[] = {
    {"refreshing_changes_every_share_but_not_the_key",
     refreshing_changes_every_share_but_not_the_key},
    {"a_failing_source_leaves_the_counter_and_no_output",
     a_failing_source_leaves_the_counter_and_no_output},
    {"ctr_refuses_a_null_counter", ctr_refuses_a_null_counter},
    {"only_the_kernels_claim_protection", only_the_kernels_claim_protection},
    {0},
};

const test_family test_masked = {ops, checks};
