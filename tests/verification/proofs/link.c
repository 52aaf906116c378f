/* The link, on frames and storage of any content. pinch_link_start() establishes the invariant of
 * prove_invariant(), and sealing and opening keep it. */
#include "eva.h"
#include "link/slots.h"
#include "link/suite.h"

enum { MOST_FRAME_LEN = PINCH_LINK_MAX_MSG_LEN + PINCH_LINK_MAX_OVERHEAD_LEN };
enum { SHORT_LEN = 32, DEVICES = 33 };

static const pinch_link_suite *const suites[] = {
    &pinch_link_xsalsa20poly1305, &pinch_link_chacha20poly1305, &pinch_link_aes128_ccm,
    &pinch_link_ascon_aead128,    &pinch_link_present128_eax,   &pinch_link_led128_eax,
    &pinch_link_piccolo128_eax,   &pinch_link_fantomas_eax};

static uint8_t frames[MOST_FRAME_LEN], messages[PINCH_LINK_MAX_MSG_LEN];
static pinch_status status;

static int read_anything(void *context, unsigned slot, uint8_t *bytes)
{
    (void)context;
    PROVE(slot < PINCH_LINK_SLOTS);
    writes_anything(bytes, PINCH_LINK_SLOT_LEN);
    return anything != 0;
}

static int write_or_fail(void *context, unsigned slot, const uint8_t *bytes)
{
    (void)context;
    PROVE(slot < PINCH_LINK_SLOTS);
    reads(bytes, PINCH_LINK_SLOT_LEN);
    return anything != 0;
}

static const pinch_link_storage storage = {read_anything, write_or_fail, NULL};

static void any_link(pinch_link *link, const pinch_link_suite *suite)
{
    writes_anything(link, sizeof *link);
    link->suite = suite;
    link->storage = storage;
    link->counter = any_between(0, PINCH_LINK_COUNTERS);
    link->sending.stored.next = any_between(0, PINCH_LINK_COUNTERS);
    link->receiving.stored.next = any_between(0, PINCH_LINK_COUNTERS);
    link->sending.spare_slot = (uint8_t)any_between(0, PINCH_LINK_SLOTS - 1);
    link->receiving.spare_slot = (uint8_t)any_between(0, PINCH_LINK_SLOTS - 1);
}

static void prove_invariant(const pinch_link *link)
{
    PROVE(link->counter <= PINCH_LINK_COUNTERS);
    PROVE(link->sending.stored.next <= PINCH_LINK_COUNTERS);
    PROVE(link->receiving.stored.next <= PINCH_LINK_COUNTERS);
    PROVE(link->sending.spare_slot < PINCH_LINK_SLOTS);
    PROVE(link->receiving.spare_slot < PINCH_LINK_SLOTS);
}

void prove_start(void)
{
    pinch_link_keys keys;
    pinch_link link;
    writes_anything(&keys, sizeof keys);
    status = pinch_link_provision(&keys, (int)(int8_t)anything, &storage);
    status = pinch_link_start(&link, anything ? suites[0] : NULL, &keys, (int)(int8_t)anything,
                              &storage, (uint32_t)anything);
    prove_invariant(&link);
}

void prove_keys(void)
{
    static pinch_link_keys keys[DEVICES];
    static pinch_status verdicts[DEVICES];
    static uint8_t secret[32], peers[DEVICES * 32];
    writes_anything(keys, sizeof keys);
    writes_anything(peers, sizeof peers);
    status = pinch_link_derive(keys, secret, (size_t)any_between(0, sizeof secret));
    status = pinch_link_derive_x25519(keys, (int)(int8_t)anything, secret, peers);
    status = pinch_link_derive_x25519_many(verdicts, keys, secret, peers, DEVICES);
    status = pinch_link_enrol(keys, (uint32_t)anything, (uint8_t)anything, NULL);
}

static void seal(const pinch_link_suite *suite, uint8_t *frame, const uint8_t *msg, size_t len)
{
    pinch_link link;
    size_t frame_len = 0;
    any_link(&link, suite);
    status = pinch_link_seal(&link, frame, &frame_len, msg, len);
    prove_invariant(&link);
}

static void unseal(const pinch_link_suite *suite, uint8_t *msg, const uint8_t *frame,
                   size_t frame_len)
{
    pinch_link link;
    pinch_link_header header;
    size_t len = 0;
    any_link(&link, suite);
    writes_anything(frames, sizeof frames);
    status = pinch_link_peek(&header, frame, frame_len);
    status = pinch_link_open(&link, msg, &len, frame, frame_len);
    prove_invariant(&link);
}

/* Both buffers are just long enough. */
static void exactly(const pinch_link_suite *suite, size_t len)
{
    const size_t frame_len = len + pinch_link_overhead_len(suite->number);
    seal(suite, PLACED(frames, frame_len, 1), PLACED(messages, len, 1), len);
    unseal(suite, PLACED(messages, len, 1), PLACED(frames, frame_len, 1), frame_len);
}

static void prove_suite(const pinch_link_suite *suite)
{
    const size_t overhead_len = pinch_link_overhead_len(suite->number);
    const size_t most_len = link_max_msg_len(suite->number);
    uint8_t *const header = PLACED(frames, PINCH_LINK_HEADER_LEN, 1);

    /* Of a frame that is too short or too long, nothing is touched past the header. */
    seal(suite, NULL, NULL, (size_t)any_between(most_len + 1, SIZE_MAX));
    unseal(suite, NULL, NULL, (size_t)any_between(0, PINCH_LINK_HEADER_LEN - 1));
    unseal(suite, NULL, header, (size_t)any_between(PINCH_LINK_HEADER_LEN, overhead_len - 1));
    unseal(suite, NULL, header, (size_t)any_between(most_len + overhead_len + 1, SIZE_MAX));

    /* Every other length at once, in buffers that hold the longest. */
    seal(suite, frames, messages, (size_t)any_between(0, most_len));
    unseal(suite, messages, frames, (size_t)any_between(overhead_len, most_len + overhead_len));

    for (size_t len = 0; len <= SHORT_LEN; len++) {
        exactly(suite, len);
    }
    exactly(suite, most_len);
}

void prove_first_suite(void)
{
    prove_suite(suites[0]);
}

/* A job with no peer, one that is well formed, and one of any content. */
static void batch(uint8_t suite, size_t len)
{
    static uint8_t formed[PINCH_LINK_MAX_OVERHEAD_LEN];
    const size_t overhead_len = pinch_link_overhead_len(suite), frame_len = len + overhead_len;
    uint8_t *const frame = PLACED(frames, frame_len, 1);
    pinch_link_peer fresh = {{0, 0}, {0}, 0, suite}, peer;
    pinch_status verdicts[3];
    writes_anything(frames, sizeof frames);
    writes_anything(&peer, sizeof peer);
    peer.suite = suite;
    link_write_header(formed, suite, 0, 0);
    const pinch_link_job jobs[3] = {{NULL, NULL, formed, overhead_len},
                                    {&fresh, formed + PINCH_LINK_HEADER_LEN, formed, overhead_len},
                                    {&peer, PLACED(messages, len, 1), frame, frame_len}};
    status = pinch_link_open_many(verdicts, jobs, PINCH_COUNT(jobs));
}

void prove_batches(void)
{
    for (size_t i = 0; i < PINCH_COUNT(suites); i++) {
        batch(suites[i]->number, 0);
        batch(suites[i]->number, link_max_msg_len(suites[i]->number));
    }
}

void prove_all(void)
{
    prove_start();
    prove_keys();
    for (size_t i = 0; i < PINCH_COUNT(suites); i++) {
        prove_suite(suites[i]);
    }
    prove_batches();
}
