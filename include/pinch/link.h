/* The link: short authenticated frames between a device and its gateway, in both directions.
 *
 * A frame is a 12-byte header, the ciphertext and a tag. Nonces are counters that survive a power
 * cut, and a receiver accepts each frame once. docs/link.md has the formats and the reasons.
 *
 *     once:        pinch_link_enrol, pinch_link_derive or _derive_x25519, pinch_link_provision
 *     each boot:   pinch_link_start, then any number of pinch_link_seal and pinch_link_open
 *
 * There is no forward secrecy, and the gateway can pose as each of its devices. Storage that was
 * restored or copied repeats nonces: enrol the device afresh.
 * Secret: shared secrets, keys, messages. Public: frames, salts, slots, verdicts. */
#ifndef PINCH_LINK_H
#define PINCH_LINK_H

#include "pinch/core.h"

PINCH_BEGIN_DECLS

#define PINCH_LINK_VERSION 1
#define PINCH_LINK_HEADER_LEN 12
#define PINCH_LINK_MAX_OVERHEAD_LEN 28 /**< the header and the longest tag */
#define PINCH_LINK_MAX_MSG_LEN 16384
#define PINCH_LINK_NARROW_MAX_MSG_LEN 256

/** The two ends. */
#define PINCH_LINK_DEVICE 0
#define PINCH_LINK_GATEWAY 1

/* ---- Suites ----
 * Each has a number for the wire, and an object for pinch_link_start(). A program links only the
 * suites whose objects it names. The narrow ones, with 64-bit blocks, have 8-byte tags and change
 * their key every 8,192 frames. The others have 16-byte tags. */

#define PINCH_LINK_XSALSA20POLY1305 1
#define PINCH_LINK_CHACHA20POLY1305 2
#define PINCH_LINK_AES128_CCM 3
#define PINCH_LINK_ASCON_AEAD128 4
#define PINCH_LINK_PRESENT128_EAX 5 /**< narrow */
#define PINCH_LINK_LED128_EAX 6     /**< narrow */
#define PINCH_LINK_PICCOLO128_EAX 7 /**< narrow */
#define PINCH_LINK_FANTOMAS_EAX 8

typedef struct pinch_i_link_suite pinch_link_suite;
extern const pinch_link_suite pinch_link_xsalsa20poly1305, pinch_link_chacha20poly1305,
    pinch_link_aes128_ccm, pinch_link_ascon_aead128, pinch_link_present128_eax,
    pinch_link_led128_eax, pinch_link_piccolo128_eax, pinch_link_fantomas_eax;

/** The length of a frame less that of its message; 0 if no suite has this number. */
size_t pinch_link_overhead_len(uint8_t suite);

/* ---- Keys ---- */

/** One enrolment of one device, the same at both ends. These fields are public API and may be
 *  stored. `up` protects frames from the device and `down` those to it. */
typedef struct {
    uint32_t device;
    uint8_t salt[16];
    uint8_t up[32], down[32];
    uint8_t suite;
} pinch_link_keys;

/** Starts an enrolment with a fresh salt and no keys yet. The other end copies `device`, `salt` and
 *  `suite`; then both derive. Returns PINCH_ERR_SUITE or PINCH_ERR_RANDOM. */
PINCH_MUST_CHECK pinch_status pinch_link_enrol(pinch_link_keys *keys, uint32_t device,
                                               uint8_t suite, const pinch_rng *rng);

/** Fills in `up` and `down` from a random secret that both ends hold; a password will not do.
 *  Returns PINCH_ERR_ARGUMENT for fewer than 16 bytes, or PINCH_ERR_SUITE. */
PINCH_MUST_CHECK pinch_status pinch_link_derive(pinch_link_keys *keys, const uint8_t *secret,
                                                size_t secret_len);

/** The same from this end's static X25519 key and the other's public key. Returns
 *  PINCH_ERR_PUBLIC_KEY if that has small order, PINCH_ERR_SUITE, or PINCH_ERR_ARGUMENT for a wrong
 *  `end`. */
PINCH_MUST_CHECK pinch_status pinch_link_derive_x25519(pinch_link_keys *keys, int end,
                                                       const uint8_t secret[32],
                                                       const uint8_t peer[32]);

/** As pinch_link_derive_x25519() at a gateway, for `count` devices, whose public keys lie one after
 *  another in `peers`. verdicts[i] is what the single call returns. Returns the first bad one. */
PINCH_MUST_CHECK pinch_status pinch_link_derive_x25519_many(pinch_status *verdicts,
                                                            pinch_link_keys *keys,
                                                            const uint8_t secret[32],
                                                            const uint8_t *peers, size_t count);

/* ---- Storage ---- */

#define PINCH_LINK_SLOTS 4
#define PINCH_LINK_SLOT_LEN 24

/** Four slots that outlast a power cut: 0 and 1 for the counter, 2 and 3 for the replay window.
 *  Each call returns 0 on success. `read` gives whatever a slot holds, even if it is blank or torn.
 *  `write` returns only once the bytes are durable, and a cut during it may harm no other slot: in
 *  flash, each needs its own erase unit. Nothing in a slot is secret. */
typedef struct {
    int (*read)(void *context, unsigned slot, uint8_t *bytes);
    int (*write)(void *context, unsigned slot, const uint8_t *bytes);
    void *context;
} pinch_link_storage;

/** Writes the first state of one end. Call it once for an enrolment, and never because
 *  pinch_link_start() failed: that would repeat nonces. Returns PINCH_ERR_STATE if any slot holds
 *  state of this enrolment already (PINCH_ERR_VERSION if in an unknown version), PINCH_ERR_STORAGE
 *  if a callback fails, or PINCH_ERR_ARGUMENT for a wrong `end`. If it is cut short, enrol the
 *  device afresh. */
PINCH_MUST_CHECK pinch_status pinch_link_provision(const pinch_link_keys *keys, int end,
                                                   const pinch_link_storage *storage);

/* ---- One end ---- */

/** What a receiver has accepted: nothing from counter `next` up, and `next - 1 - i` if bit i of
 *  `seen` is set. Older counters are refused. Both start at 0, are public API and may be stored. */
typedef struct {
    uint64_t next, seen;
} pinch_link_window;

typedef struct {
    pinch_link_window stored;
    uint64_t epoch; /* of `epoch_key`, plus 1 */
    uint8_t key[32], epoch_key[16];
    uint8_t spare_slot;
} pinch_i_link_way;

/** Unlike other states this must not be copied, and one storage serves one of them at a time. */
typedef struct {
    pinch_i_link_way sending, receiving;
    uint64_t counter;
    const pinch_link_suite *suite;
    pinch_link_storage storage;
    uint32_t device, reserve_frames, binding;
} pinch_link;

/** Resumes an end from its storage. It will write the counter's slots once in `reserve_frames`
 *  frames, and each start skips what was left of that many.
 *
 *  Returns PINCH_ERR_STORAGE if a read fails, or the storage is blank, corrupt or another
 *  enrolment's; PINCH_ERR_VERSION if a slot is of an unknown version; PINCH_ERR_SUITE if `suite` is
 *  not that of `keys`; PINCH_ERR_ARGUMENT for a wrong `end`, no `reserve_frames`, or keys that were
 *  never derived. The calls below then return PINCH_ERR_STATE, as they do for a wiped `link`. */
PINCH_MUST_CHECK pinch_status pinch_link_start(pinch_link *link, const pinch_link_suite *suite,
                                               const pinch_link_keys *keys, int end,
                                               const pinch_link_storage *storage,
                                               uint32_t reserve_frames);

/** Writes a frame of at most `len` + PINCH_LINK_MAX_OVERHEAD_LEN bytes, and its length. Returns
 *  PINCH_ERR_LIMIT if `len` is over the suite's limit or all 2^48 counters are used, and
 *  PINCH_ERR_STORAGE, after which it may be tried again. A failed call writes no frame. */
PINCH_MUST_CHECK pinch_status pinch_link_seal(pinch_link *link, uint8_t *frame, size_t *frame_len,
                                              const uint8_t *msg, size_t len);

/** Checks a frame, stores the moved window, and only then returns the message and its length. `msg`
 *  takes `frame_len` less the suite's overhead, and nothing may read it until the call returns.
 *
 *  In the order of the checks it returns PINCH_ERR_TRUNCATED, PINCH_ERR_VERSION, PINCH_ERR_DEVICE,
 *  PINCH_ERR_SUITE, PINCH_ERR_LIMIT or PINCH_ERR_REPLAY, with `msg` untouched; or PINCH_ERR_AUTH or
 *  PINCH_ERR_STORAGE, with `msg` zero. */
PINCH_MUST_CHECK pinch_status pinch_link_open(pinch_link *link, uint8_t *msg, size_t *len,
                                              const uint8_t *frame, size_t frame_len);

/* ---- A gateway's batches ---- */

typedef struct {
    uint64_t counter;
    uint32_t device;
    uint8_t suite;
} pinch_link_header;

/** Reads a header, which is not authentic until its frame has opened. Returns PINCH_ERR_TRUNCATED
 *  or PINCH_ERR_VERSION. */
PINCH_MUST_CHECK pinch_status pinch_link_peek(pinch_link_header *header, const uint8_t *frame,
                                              size_t frame_len);

/** What a gateway keeps to hear one device. These fields are public API. */
typedef struct {
    pinch_link_window window;
    uint8_t key[32]; /**< `up` of its keys */
    uint32_t device;
    uint8_t suite;
} pinch_link_peer;

/** `msg` takes `frame_len` less the suite's overhead. It is `frame` + PINCH_LINK_HEADER_LEN or
 *  overlaps no frame; any other overlap with its own is refused with PINCH_ERR_OVERLAP. */
typedef struct {
    pinch_link_peer *peer; /**< the one that the header names; null if there is none */
    uint8_t *msg;
    const uint8_t *frame;
    size_t frame_len;
} pinch_link_job;

/** Opens frames of any devices and suites, many at a time. verdicts[i] is what pinch_link_open()
 *  would return for the frames in turn, so a bad frame fails alone and of two copies the second is
 *  a replay. Returns the first bad verdict.
 *
 *  This moves the peers' windows but stores nothing: store them before you deliver any message.
 *  It links every suite, and on 64-bit machines and a Cortex-A takes up to 192 KiB of stack. */
PINCH_MUST_CHECK pinch_status pinch_link_open_many(pinch_status *verdicts,
                                                   const pinch_link_job *jobs, size_t count);

PINCH_END_DECLS

#endif
