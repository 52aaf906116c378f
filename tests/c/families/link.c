/* The link. tests/cases/families/link.py shows the order of the inputs. */
#include "platform.h"

enum { NAMES_LEN = 22, END_AT = 21, PEER_LEN = 21, JOB_HEAD_LEN = 4, NO_PEER = 0xffff };
enum { SLOTS_LEN = PINCH_LINK_SLOTS * PINCH_LINK_SLOT_LEN };

static const pinch_link_suite *const suites[] = {
    &pinch_link_xsalsa20poly1305, &pinch_link_chacha20poly1305, &pinch_link_aes128_ccm,
    &pinch_link_ascon_aead128,    &pinch_link_present128_eax,   &pinch_link_led128_eax,
    &pinch_link_piccolo128_eax,   &pinch_link_fantomas_eax,
};

static int read_slot(void *context, unsigned slot, uint8_t *bytes)
{
    copy_bytes(bytes, (uint8_t *)context + (size_t)slot * PINCH_LINK_SLOT_LEN, PINCH_LINK_SLOT_LEN);
    return 0;
}

static int write_slot(void *context, unsigned slot, const uint8_t *bytes)
{
    copy_bytes((uint8_t *)context + (size_t)slot * PINCH_LINK_SLOT_LEN, bytes, PINCH_LINK_SLOT_LEN);
    return 0;
}

static void name(pinch_link_keys *keys, const uint8_t *names)
{
    zero_bytes(keys, sizeof *keys);
    keys->device = load32_be(names);
    keys->suite = names[4];
    copy_bytes(keys->salt, names + 5, sizeof keys->salt);
}

static pinch_status give_keys(uint8_t *out, const pinch_link_keys *keys, pinch_status status)
{
    copy_bytes(out, keys->up, 32);
    copy_bytes(out + 32, keys->down, 32);
    return status;
}

static pinch_status enrol(const test_call *c)
{
    test_bytes entropy = c->in[1];
    const pinch_rng rng = test_rng(&entropy);
    const uint8_t *names = c->in[0].data;
    pinch_link_keys keys;
    const pinch_status status = pinch_link_enrol(&keys, load32_be(names), names[4], &rng);
    copy_bytes(c->out[0].data, keys.salt, sizeof keys.salt);
    const int named = keys.device == load32_be(names) && keys.suite == names[4];
    return status == PINCH_OK && !named ? -1 : status;
}

static pinch_status derive(const test_call *c)
{
    pinch_link_keys keys;
    name(&keys, c->in[0].data);
    return give_keys(c->out[0].data, &keys, pinch_link_derive(&keys, c->in[1].data, c->in[1].len));
}

static pinch_status agree(const test_call *c)
{
    pinch_link_keys keys;
    name(&keys, c->in[0].data);
    return give_keys(
        c->out[0].data, &keys,
        pinch_link_derive_x25519(&keys, c->in[0].data[END_AT], c->in[1].data, c->in[2].data));
}

static pinch_status agree_with_many(const test_call *c)
{
    const size_t count = c->out[1].len;
    pinch_link_keys *keys = (void *)test_scratch().data;
    pinch_status *verdicts = (void *)(keys + count);
    for (size_t i = 0; i < count; i++) {
        name(&keys[i], c->in[0].data + i * NAMES_LEN);
    }
    const pinch_status status =
        pinch_link_derive_x25519_many(verdicts, keys, c->in[1].data, c->in[2].data, count);
    for (size_t i = 0; i < count; i++) {
        (void)give_keys(c->out[0].data + 64 * i, &keys[i], status);
    }
    return test_give_verdicts(c->out[1], verdicts, status);
}

static pinch_status provision(const test_call *c)
{
    pinch_link_keys keys;
    uint8_t slots[SLOTS_LEN];
    const pinch_link_storage storage = {read_slot, write_slot, slots};
    name(&keys, c->in[0].data);
    copy_bytes(slots, c->in[1].data, SLOTS_LEN);
    const pinch_status status = pinch_link_provision(&keys, c->in[0].data[END_AT], &storage);
    copy_bytes(c->out[0].data, slots, status == PINCH_OK ? SLOTS_LEN : 0);
    return status;
}

typedef pinch_status verb(pinch_link *link, uint8_t *out, size_t *out_len, const uint8_t *in,
                          size_t in_len);

/* Starts an end and makes one call. Nothing is stored unless that succeeds. */
static pinch_status on_one_end(const test_call *c, verb *call, uint32_t reserve_frames)
{
    pinch_link_keys keys;
    pinch_link link;
    uint8_t slots[SLOTS_LEN], before[SLOTS_LEN]; /* an output may lie over in[3] */
    const pinch_link_storage storage = {read_slot, write_slot, slots};
    name(&keys, c->in[1].data);
    copy_bytes(keys.up, c->in[2].data, 32);
    copy_bytes(keys.down, c->in[2].data + 32, 32);
    copy_bytes(before, c->in[3].data, SLOTS_LEN);
    copy_bytes(slots, before, SLOTS_LEN);
    const pinch_status started = pinch_link_start(&link, suites[keys.suite - 1], &keys,
                                                  c->in[1].data[END_AT], &storage, reserve_frames);
    size_t len = 1;
    const pinch_status status = call(&link, c->out[0].data, &len, c->in[0].data, c->in[0].len);
    if (status == PINCH_OK) {
        copy_bytes(c->out[1].data, slots, SLOTS_LEN);
        return len == c->out[0].len && started == PINCH_OK ? PINCH_OK : -1;
    }
    if (len != 0 || !test_equal(slots, before, SLOTS_LEN)) {
        return -1;
    }
    return started != PINCH_OK && status == PINCH_ERR_STATE ? started : status;
}

static pinch_status seal(const test_call *c)
{
    return on_one_end(c, pinch_link_seal, (uint32_t)test_number(c->in[4]));
}

static pinch_status unseal(const test_call *c)
{
    return on_one_end(c, pinch_link_open, 1);
}

static pinch_status peek(const test_call *c)
{
    pinch_link_header header;
    const pinch_status status = pinch_link_peek(&header, c->in[0].data, c->in[0].len);
    if (status == PINCH_OK) {
        store64_be(c->out[0].data + 3, header.counter);
        store32_be(c->out[0].data + 1, header.device);
        c->out[0].data[0] = header.suite;
        c->out[0].data[11] = (uint8_t)pinch_link_overhead_len(header.suite);
    }
    return status;
}

static size_t load16(const uint8_t *bytes)
{
    return (size_t)bytes[0] << 8 | bytes[1];
}

/* Each message goes into a copy of its job: in place, or else over the whole of it. */
static pinch_status open_many(const test_call *c, int in_place)
{
    const size_t count = c->out[1].len, peer_count = c->in[2].len / 32;
    const test_bytes room = test_slot(TEST_MAX_IN - 1);
    pinch_link_peer *peers = (void *)test_scratch().data;
    pinch_link_job *jobs = (void *)(peers + peer_count);
    pinch_status *verdicts = (void *)(jobs + count);
    for (size_t i = 0; i < peer_count; i++) {
        const uint8_t *row = c->in[1].data + i * PEER_LEN;
        peers[i].device = load32_be(row);
        peers[i].suite = row[4];
        peers[i].window.next = load64_be(row + 5);
        peers[i].window.seen = load64_be(row + 13);
        copy_bytes(peers[i].key, c->in[2].data + 32 * i, 32);
    }
    copy_bytes(room.data, c->in[0].data, c->in[0].len);
    for (size_t i = 0, at = 0; i < count; at += JOB_HEAD_LEN + jobs[i++].frame_len) {
        const size_t index = load16(room.data + at);
        jobs[i].peer = index == NO_PEER ? NULL : &peers[index];
        jobs[i].frame = (in_place ? room.data : c->in[0].data) + at + JOB_HEAD_LEN;
        jobs[i].frame_len = load16(room.data + at + 2);
        jobs[i].msg = room.data + at + (in_place ? JOB_HEAD_LEN + PINCH_LINK_HEADER_LEN : 0);
    }
    const pinch_status status = pinch_link_open_many(verdicts, jobs, count);
    for (size_t i = 0, at = 0; i < count; i++) {
        if (verdicts[i] == PINCH_OK || verdicts[i] == PINCH_ERR_AUTH) {
            const size_t len = jobs[i].frame_len - pinch_link_overhead_len(jobs[i].frame[1]);
            const int fits = verdicts[i] == PINCH_OK && len <= c->out[0].len - at;
            copy_bytes(test_from(c->out[0], at), jobs[i].msg, fits ? len : 0);
            at += fits ? len : 0;
            verdicts[i] =
                verdicts[i] == PINCH_OK || test_is_zero(jobs[i].msg, len) ? verdicts[i] : -1;
        }
    }
    for (size_t i = 0; i < peer_count; i++) {
        uint8_t *row = c->out[2].data + i * PEER_LEN;
        store32_be(row, peers[i].device);
        row[4] = peers[i].suite;
        store64_be(row + 5, peers[i].window.next);
        store64_be(row + 13, peers[i].window.seen);
    }
    test_mark_public(room.data, c->in[0].len);
    return test_give_verdicts(c->out[1], verdicts, status);
}

static pinch_status open_many_apart(const test_call *c)
{
    return open_many(c, 0);
}

static pinch_status open_many_in_place(const test_call *c)
{
    return open_many(c, 1);
}

static const test_op ops[] = {
    {"link_enrol", "one call", "pp", TEST_DISJOINT, enrol},
    {"link_derive", "one call", "ps", TEST_DISJOINT, derive},
    {"link_x25519", "one call", "psp", TEST_DISJOINT, agree},
    {"link_x25519_many", "one call", "psp", TEST_DISJOINT, agree_with_many},
    {"link_provision", "one call", "pp", TEST_DISJOINT, provision},
    {"link_seal", "one call", "spspp", TEST_ANY_OVERLAP, seal},
    {"link_open", "one call", "ppsp", TEST_ANY_OVERLAP, unseal},
    {"link_peek", "one call", "p", TEST_DISJOINT, peek},
    {"link_open_many", "apart", "pps", TEST_DISJOINT, open_many_apart},
    {"link_open_many", "in place", "pps", TEST_DISJOINT, open_many_in_place},
    {0},
};

extern const test_check test_link_checks[];
const test_family test_link = {ops, test_link_checks};
