/* Frames from anyone, opened one at a time and as a batch.
 *
 * The input is a run of records: a device and a flag, a length, and that many bytes. Without the
 * flag those are the frame. With it, they are a counter (2 bytes) and a message for the device to
 * seal, since a fuzzer makes no tags. Device n has suite n + 1. */
#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "fuzz.h"
#include "pinch/link.h"

enum { DEVICES = 8, SEALED = 0x80, MOST_FRAMES = 300 };

static const pinch_link_suite *const suites[DEVICES] = {
    &pinch_link_xsalsa20poly1305, &pinch_link_chacha20poly1305, &pinch_link_aes128_ccm,
    &pinch_link_ascon_aead128,    &pinch_link_present128_eax,   &pinch_link_led128_eax,
    &pinch_link_piccolo128_eax,   &pinch_link_fantomas_eax,
};

typedef struct {
    pinch_link link;
    uint8_t slots[PINCH_LINK_SLOTS][PINCH_LINK_SLOT_LEN];
} end;

static pinch_link_keys keys[DEVICES];

static int read_slot(void *context, unsigned slot, uint8_t *bytes)
{
    copy_bytes(bytes, ((end *)context)->slots[slot], PINCH_LINK_SLOT_LEN);
    return 0;
}

static int write_slot(void *context, unsigned slot, const uint8_t *bytes)
{
    copy_bytes(((end *)context)->slots[slot], bytes, PINCH_LINK_SLOT_LEN);
    return 0;
}

static void start(end *e, size_t device, int which)
{
    const pinch_link_storage storage = {read_slot, write_slot, e};
    zero_bytes(e->slots, sizeof e->slots);
    REQUIRE(pinch_link_provision(&keys[device], which, &storage) == PINCH_OK);
    REQUIRE(pinch_link_start(&e->link, suites[device], &keys[device], which, &storage, 1) ==
            PINCH_OK);
}

void fuzz_start(void)
{
    const uint8_t secret[16] = {1};
    for (uint32_t device = 0; device < DEVICES; device++) {
        keys[device].device = device;
        keys[device].suite = (uint8_t)(device + 1);
        REQUIRE(pinch_link_derive(&keys[device], secret, sizeof secret) == PINCH_OK);
    }
}

/* A record's frame, and its message if it has one. */
typedef struct {
    size_t device, frame_len, msg_len;
    uint8_t *frame;
    const uint8_t *msg;
    unsigned counter;
} arrival;

static arrival arrive(uint8_t head, const uint8_t *body, size_t len)
{
    arrival a = {head % DEVICES, len, 0, NULL, NULL, 0};
    if (head < SEALED || len < 2) {
        a.frame = fuzz_allocate(len);
        copy_bytes(a.frame, body, len);
        return a;
    }
    end sender;
    start(&sender, a.device, PINCH_LINK_DEVICE);
    sender.link.counter = a.counter = (unsigned)body[0] << 8 | body[1];
    a.msg = body + 2;
    a.msg_len = len - 2;
    a.frame = fuzz_allocate(a.msg_len + pinch_link_overhead_len(keys[a.device].suite));
    REQUIRE(pinch_link_seal(&sender.link, a.frame, &a.frame_len, a.msg, a.msg_len) == PINCH_OK);
    return a;
}

/* From a list of all that came before, where the library keeps a window. */
static int is_fresh(const arrival *all, const pinch_status *verdicts, size_t last)
{
    int fresh = 1;
    for (size_t i = 0; i < last; i++) {
        if (verdicts[i] == PINCH_OK && all[i].device == all[last].device) {
            fresh &= all[i].counter != all[last].counter && all[i].counter < all[last].counter + 64;
        }
    }
    return fresh;
}

static void open_singly(end *receiver, const arrival *a, const uint8_t *batch_msg, size_t room,
                        pinch_status verdict)
{
    uint8_t *msg = fuzz_allocate(room);
    size_t len = 0;
    pinch_link_header header;
    REQUIRE(pinch_link_open(&receiver->link, msg, &len, a->frame, a->frame_len) == verdict);
    const pinch_status peeked = pinch_link_peek(&header, a->frame, a->frame_len);
    REQUIRE(peeked == PINCH_OK || peeked == verdict);
    REQUIRE(memcmp(msg, batch_msg, room) == 0);
    for (size_t i = 0; i < room; i++) {
        REQUIRE(msg[i] == (verdict == PINCH_OK ? a->msg[i] : 0));
    }
    REQUIRE(verdict != PINCH_OK || (len == a->msg_len && header.counter == a->counter));
    free(msg);
}

static size_t room_for(const arrival *a)
{
    const size_t overhead = pinch_link_overhead_len(keys[a->device].suite);
    return a->frame_len - min_size(a->frame_len, overhead);
}

const char *fuzz_one(const uint8_t *data, size_t len)
{
    static arrival all[MOST_FRAMES];
    static pinch_link_job jobs[MOST_FRAMES];
    static pinch_status verdicts[MOST_FRAMES];
    pinch_link_peer peers[DEVICES];
    end receivers[DEVICES];
    for (uint32_t device = 0; device < DEVICES; device++) {
        peers[device] = (pinch_link_peer){.device = device, .suite = keys[device].suite};
        copy_bytes(peers[device].key, keys[device].up, sizeof keys->up);
        start(&receivers[device], device, PINCH_LINK_GATEWAY);
    }
    size_t count = 0;
    for (size_t at = 0; at + 2 <= len && count < MOST_FRAMES; at += 2U + data[at + 1], count++) {
        const arrival a = arrive(data[at], data + at + 2, min_size(data[at + 1], len - at - 2));
        all[count] = a;
        jobs[count] =
            (pinch_link_job){&peers[a.device], fuzz_allocate(room_for(&a)), a.frame, a.frame_len};
    }
    const pinch_status first_bad = pinch_link_open_many(verdicts, jobs, count);
    for (size_t i = 0; i < count; i++) {
        const arrival *a = &all[i];
        REQUIRE((verdicts[i] == PINCH_OK) == (a->msg != NULL && is_fresh(all, verdicts, i)));
        open_singly(&receivers[a->device], a, jobs[i].msg, room_for(a), verdicts[i]);
        free(a->frame);
        free(jobs[i].msg);
    }
    return pinch_status_message(first_bad);
}
