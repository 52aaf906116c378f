/* CCM and GCM. The key's length says which AES.
 *
 *   case                         inputs
 *   ccm_seal, ccm_open           data, key, nonce, ad, the tag's length
 *   gcm_seal, gcm_open           data, key, nonce, ad
 *   ccm_open_many, gcm_...       as block.h says, then the lengths of a key and of a tag */
#include "block.h"
#include "modes/ccm.h"
#include "pinch/hazmat/aes.h"
#include "platform.h"

static union {
    pinch_aes128_key aes128;
    pinch_aes192_key aes192;
    pinch_aes256_key aes256;
} key;

/* Makes a call under the key in[1]. */
#define UNDER(aes, call, ...)                                                                      \
    (pinch_##aes##_init(&key.aes, c->in[1].data), pinch_##aes##_##call(&key.aes, __VA_ARGS__))
#define KEYED(...)                                                                                 \
    (c->in[1].len == 16   ? UNDER(aes128, __VA_ARGS__)                                             \
     : c->in[1].len == 24 ? UNDER(aes192, __VA_ARGS__)                                             \
                          : UNDER(aes256, __VA_ARGS__))

#define OUT c->out[0].data
#define DATA c->in[0].data, c->in[0].len
#define GCM_REST c->in[3].data, c->in[3].len, c->in[2].data
#define CCM_REST GCM_REST, c->in[2].len, (size_t)test_number(c->in[4])

/* The detached forms take their tag through a buffer of its own. */
static uint8_t tag[16];

static pinch_status attach_tag(const test_call *c, pinch_status status)
{
    if (status == PINCH_OK) {
        copy_bytes(OUT + c->in[0].len, tag, c->out[0].len - c->in[0].len);
    }
    return status;
}

static void detach_tag(const test_call *c)
{
    const size_t len = c->out[0].len;
    copy_bytes(tag, test_from(c->in[0], len), min_size(c->in[0].len - len, sizeof tag));
}

static pinch_status ccm_seal(const test_call *c)
{
    return KEYED(ccm_seal, OUT, DATA, CCM_REST);
}

static pinch_status ccm_seal_detached(const test_call *c)
{
    return attach_tag(c, KEYED(ccm_seal_detached, OUT, tag, DATA, CCM_REST));
}

static pinch_status ccm_open(const test_call *c)
{
    return KEYED(ccm_open, OUT, DATA, CCM_REST);
}

static pinch_status ccm_open_detached(const test_call *c)
{
    detach_tag(c);
    return KEYED(ccm_open_detached, OUT, c->in[0].data, c->out[0].len, tag, CCM_REST);
}

static pinch_status gcm_seal(const test_call *c)
{
    return KEYED(gcm_seal, OUT, DATA, GCM_REST);
}

static pinch_status gcm_seal_detached(const test_call *c)
{
    return attach_tag(c, KEYED(gcm_seal_detached, OUT, tag, DATA, GCM_REST));
}

static pinch_status gcm_open(const test_call *c)
{
    return KEYED(gcm_open, OUT, DATA, GCM_REST);
}

static pinch_status gcm_open_detached(const test_call *c)
{
    detach_tag(c);
    return KEYED(gcm_open_detached, OUT, c->in[0].data, c->out[0].len, tag, GCM_REST);
}

/* A forgery may zero a `msg` of its own. The cases expect it untouched, so put that back. */
static void allow_zeroed_forgeries(const pinch_open_job *jobs, const pinch_status *verdicts,
                                   size_t count, size_t tag_len)
{
    for (size_t i = 0; i < count; i++) {
        if (verdicts[i] == PINCH_ERR_AUTH && jobs[i].msg != jobs[i].sealed) {
            const size_t len = jobs[i].sealed_len - tag_len;
            test_mark_public(jobs[i].msg, len);
            copy_bytes(jobs[i].msg, jobs[i].sealed, test_is_zero(jobs[i].msg, len) ? len : 0);
        }
    }
}

#define BATCH(call, ...)                                                                           \
    (key_len == 16   ? pinch_aes128_##call(__VA_ARGS__)                                            \
     : key_len == 24 ? pinch_aes192_##call(__VA_ARGS__)                                            \
                     : pinch_aes256_##call(__VA_ARGS__))

static pinch_status open_many(const test_call *c, int is_ccm)
{
    const size_t key_len = c->in[4].data[0], tag_len = c->in[4].data[1], count = c->out[1].len;
    pinch_status *verdicts = NULL;
    const pinch_open_job *jobs = test_open_jobs(c, key_len, &verdicts);
    const pinch_status status = is_ccm ? BATCH(ccm_open_many, verdicts, jobs, count, tag_len)
                                       : BATCH(gcm_open_many, verdicts, jobs, count);
    allow_zeroed_forgeries(jobs, verdicts, count, tag_len);
    return test_open_result(c, verdicts, status);
}

static pinch_status ccm_open_many(const test_call *c)
{
    return open_many(c, 1);
}

static pinch_status gcm_open_many(const test_call *c)
{
    return open_many(c, 0);
}

/* The refusals come before any access, so a buffer need not be as long as its length says. */
static void a_message_past_the_counter_is_refused(void)
{
    const uint64_t too_long = (UINT64_C(1) << 36) - 31;
    const size_t len = (size_t)too_long;
    const pinch_aes128_key *k = &key.aes128;
    uint8_t b[32] = {0};
    if (len == too_long) {
        CHECK(pinch_aes128_gcm_seal(k, b, b, len, NULL, 0, b) == PINCH_ERR_LIMIT);
        CHECK(pinch_aes128_gcm_open(k, b, b, len + 16, NULL, 0, b) == PINCH_ERR_LIMIT);
    }
    for (size_t field_len = 2; field_len < sizeof len; field_len++) {
        const size_t limit = (size_t)1 << 8 * field_len, nonce_len = 15 - field_len;
        CHECK(pinch_aes128_ccm_seal(k, b, b, limit, NULL, 0, b, nonce_len, 8) == PINCH_ERR_LIMIT);
        CHECK(pinch_aes128_ccm_open(k, b, b, limit + 8, NULL, 0, b, nonce_len, 8) ==
              PINCH_ERR_LIMIT);
        CHECK(ccm_check(limit - 1, nonce_len, 8) == PINCH_OK);
    }
    CHECK(test_is_zero(b, sizeof b));
}

/* Too large for a case. SP 800-38C, sections A.2.2 and A.3. */
static void ccm_encodes_numbers_past_32_bits(void)
{
    static const uint8_t ad[] = "abcdefghij";
    const uint64_t edge = UINT64_C(1) << 32;
    pinch_i_aead_message m = {NULL, NULL, 0, ad, (size_t)(edge - 1), ad, 8, 16};
    uint8_t header[32];
    const ccm_nonce n = ccm_nonce_of(&m);
    ccm_counter(header, &n, edge + 2);
    CHECK(test_equal(header, "\6abcdefgh\0\0\1\0\0\0\2", 16));
    if (m.ad_len == edge - 1) {
        pinch_i_ccm_header(header, header + 16, &n, &m);
        CHECK(test_equal(header + 16, "\377\376\377\377\377\377abcdefghij", 16));
    }
    if (++m.ad_len == edge) {
        pinch_i_ccm_header(header, header + 16, &n, &m);
        CHECK(test_equal(header + 16, "\377\377\0\0\0\1\0\0\0\0abcdef", 16));
    }
}

static void an_empty_batch_takes_null_pointers(void)
{
    CHECK(pinch_aes128_ccm_open_many(NULL, NULL, 0, 16) == PINCH_OK);
    CHECK(pinch_aes128_gcm_open_many(NULL, NULL, 0) == PINCH_OK);
}

static const test_op ops[] = {
    {"ccm_seal", "attached", "sspsp", TEST_IN_PLACE, ccm_seal},
    {"ccm_seal", "detached", "sspsp", TEST_IN_PLACE, ccm_seal_detached},
    {"ccm_open", "attached", "sspsp", TEST_IN_PLACE, ccm_open},
    {"ccm_open", "detached", "sspsp", TEST_IN_PLACE, ccm_open_detached},
    {"ccm_open_truncated", "attached", "sspsp", TEST_IN_PLACE, ccm_open},
    {"ccm_open_many", "one call", "ssppp", TEST_IN_PLACE, ccm_open_many},
    {"gcm_seal", "attached", "ssps", TEST_IN_PLACE, gcm_seal},
    {"gcm_seal", "detached", "ssps", TEST_IN_PLACE, gcm_seal_detached},
    {"gcm_open", "attached", "ssps", TEST_IN_PLACE, gcm_open},
    {"gcm_open", "detached", "ssps", TEST_IN_PLACE, gcm_open_detached},
    {"gcm_open_truncated", "attached", "ssps", TEST_IN_PLACE, gcm_open},
    {"gcm_open_many", "one call", "ssppp", TEST_IN_PLACE, gcm_open_many},
    {0},
};

static const test_check checks[] = {
    {"a_message_past_the_counter_is_refused", a_message_past_the_counter_is_refused},
    {"ccm_encodes_numbers_past_32_bits", ccm_encodes_numbers_past_32_bits},
    {"an_empty_batch_takes_null_pointers", an_empty_batch_takes_null_pointers},
    {0},
};

const test_family test_aes_modes = {ops, checks};
