/* What no case can say of the link: a life with power cuts, and buffers that overlap. */
#include "platform.h"

enum { MSG_LEN = 5, FRAME_LEN = MSG_LEN + PINCH_LINK_MAX_OVERHEAD_LEN };
enum { PAIR_LEN = 2 * PINCH_LINK_SLOT_LEN };

typedef struct {
    pinch_link link;
    pinch_link_keys keys;
    int end;
    uint8_t slots[PINCH_LINK_SLOTS][PINCH_LINK_SLOT_LEN];
    size_t len_until_cut;
} device;

static int read_slot(void *context, unsigned slot, uint8_t *bytes)
{
    copy_bytes(bytes, ((device *)context)->slots[slot], PINCH_LINK_SLOT_LEN);
    return 0;
}

/* A cut leaves one byte neither old nor new. */
static int write_slot(void *context, unsigned slot, const uint8_t *bytes)
{
    device *d = context;
    for (size_t i = 0; i < PINCH_LINK_SLOT_LEN; i++, d->len_until_cut--) {
        d->slots[slot][i] = d->len_until_cut == 0 ? bytes[i] ^ 0x5a : bytes[i];
        if (d->len_until_cut == 0) {
            return 1;
        }
    }
    return 0;
}

static void boot(device *d)
{
    const pinch_link_storage storage = {read_slot, write_slot, d};
    d->len_until_cut = SIZE_MAX;
    CHECK(pinch_link_start(&d->link, &pinch_link_chacha20poly1305, &d->keys, d->end, &storage, 1) ==
          PINCH_OK);
}

static void manufacture(device *d, int end)
{
    const pinch_link_storage storage = {read_slot, write_slot, d};
    zero_bytes(d, sizeof *d);
    d->keys.suite = PINCH_LINK_CHACHA20POLY1305;
    d->keys.up[0] = 1;
    d->end = end;
    d->len_until_cut = SIZE_MAX;
    CHECK(pinch_link_provision(&d->keys, end, &storage) == PINCH_OK);
    boot(d);
}

static pinch_status send(device *d, uint8_t frame[FRAME_LEN])
{
    size_t len = 0;
    return pinch_link_seal(&d->link, frame, &len, (const uint8_t *)"21.5C", MSG_LEN);
}

/* Each cut falls one byte later in the writing of a pair of slots, and the last just after it. */
static void no_power_cut_repeats_a_counter_or_a_delivery(void)
{
    device sender, receiver;
    uint8_t frame[FRAME_LEN], last[PINCH_LINK_HEADER_LEN] = {0}, msg[MSG_LEN];
    size_t len = 0;
    manufacture(&sender, PINCH_LINK_DEVICE);
    manufacture(&receiver, PINCH_LINK_GATEWAY);
    for (size_t cut = 0; cut <= PAIR_LEN; cut++) {
        const pinch_status expected = cut < PAIR_LEN ? PINCH_ERR_STORAGE : PINCH_OK;
        sender.len_until_cut = receiver.len_until_cut = cut;
        CHECK(send(&sender, frame) == expected);
        copy_bytes(last, frame, expected == PINCH_OK ? sizeof last : 0);
        boot(&sender);
        CHECK(send(&sender, frame) == PINCH_OK);
        CHECK(cut == 0 || load32_be(frame + 8) > load32_be(last + 8));
        copy_bytes(last, frame, sizeof last);

        CHECK(pinch_link_open(&receiver.link, msg, &len, frame, FRAME_LEN) == expected);
        CHECK(test_is_zero(msg, MSG_LEN) == (expected != PINCH_OK));
        boot(&receiver);
        /* One whole slot is enough to remember the frame, whether or not it was delivered. */
        CHECK(pinch_link_open(&receiver.link, msg, &len, frame, FRAME_LEN) ==
              (cut < PINCH_LINK_SLOT_LEN ? PINCH_OK : PINCH_ERR_REPLAY));
    }
}

static void a_batch_refuses_each_overlap_that_it_cannot_serve(void)
{
    device sender;
    uint8_t room[MSG_LEN + FRAME_LEN + MSG_LEN], before[sizeof room] = {0};
    manufacture(&sender, PINCH_LINK_DEVICE);
    CHECK(send(&sender, before + MSG_LEN) == PINCH_OK);
    for (size_t at = 0; at <= MSG_LEN + FRAME_LEN; at++) {
        pinch_link_peer peer = {{0, 0}, {1}, 0, PINCH_LINK_CHACHA20POLY1305};
        const pinch_link_job job = {&peer, room + at, room + MSG_LEN, FRAME_LEN};
        pinch_status verdict = -1;
        copy_bytes(room, before, sizeof room);
        const pinch_status status = pinch_link_open_many(&verdict, &job, 1);
        if (at == 0 || at == MSG_LEN + PINCH_LINK_HEADER_LEN || at == MSG_LEN + FRAME_LEN) {
            CHECK(status == PINCH_OK && test_equal(job.msg, "21.5C", MSG_LEN));
        } else {
            CHECK(verdict == PINCH_ERR_OVERLAP && test_equal(room, before, sizeof room));
            CHECK(peer.window.next == 0);
        }
    }
}

/* The refusal comes before any access, so this runs where no buffer of that length would fit. */
static void a_message_past_the_limit_is_refused(void)
{
    device d;
    uint8_t frame[FRAME_LEN];
    size_t len = PINCH_LINK_MAX_MSG_LEN + 1;
    manufacture(&d, PINCH_LINK_DEVICE);
    CHECK(send(&d, frame) == PINCH_OK);
    const size_t frame_len = len + PINCH_LINK_MAX_OVERHEAD_LEN;
    CHECK(pinch_link_seal(&d.link, frame, &len, frame, len) == PINCH_ERR_LIMIT);
    CHECK(pinch_link_open(&d.link, frame, &len, frame, frame_len) == PINCH_ERR_LIMIT);
}

static void keys_may_be_derived_from_their_own_bytes(void)
{
    pinch_link_keys apart, within;
    test_fill((uint8_t *)&within, sizeof within);
    within.suite = PINCH_LINK_AES128_CCM;
    apart = within;
    CHECK(pinch_link_derive(&apart, within.up, sizeof within.up) == PINCH_OK);
    CHECK(pinch_link_derive(&within, within.up, sizeof within.up) == PINCH_OK);
    CHECK(test_equal(apart.up, within.up, 32) && test_equal(apart.down, within.down, 32));
}

static void an_empty_batch_takes_null_pointers(void)
{
    const uint8_t secret[32] = {0};
    CHECK(pinch_link_open_many(NULL, NULL, 0) == PINCH_OK);
    CHECK(pinch_link_derive_x25519_many(NULL, NULL, secret, NULL, 0) == PINCH_OK);
}

const test_check test_link_checks[] = {
    {"no_power_cut_repeats_a_counter_or_a_delivery", no_power_cut_repeats_a_counter_or_a_delivery},
    {"a_batch_refuses_each_overlap_that_it_cannot_serve",
     a_batch_refuses_each_overlap_that_it_cannot_serve},
    {"a_message_past_the_limit_is_refused", a_message_past_the_limit_is_refused},
    {"keys_may_be_derived_from_their_own_bytes", keys_may_be_derived_from_their_own_bytes},
    {"an_empty_batch_takes_null_pointers", an_empty_batch_takes_null_pointers},
    {0},
};
