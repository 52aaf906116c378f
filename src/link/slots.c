#include "link/slots.h"
#include "core/wipe.h"

enum { FORMAT_VERSION = 1, NUMBER_AT = 1, NEXT_AT = 4, SEEN_AT = 12, CHECKSUM_AT = 20 };

/* CRC-32 of IEEE 802.3, continued from an earlier result or from 0. */
static uint32_t crc32(uint32_t crc, const uint8_t *bytes, size_t len)
{
    crc = ~crc;
    for (size_t i = 0; i < len; i++) {
        crc ^= bytes[i];
        for (unsigned bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (UINT32_C(0xedb88320) & (0 - (crc & 1)));
        }
    }
    return ~crc;
}

uint32_t pinch_i_link_binding(const pinch_link_keys *keys, int end)
{
    uint8_t names[6];
    names[0] = (uint8_t)end;
    names[1] = keys->suite;
    store32_be(names + 2, keys->device);
    return crc32(crc32(0, names, sizeof names), keys->salt, sizeof keys->salt);
}

static int write_slot(const pinch_link_storage *storage, uint32_t binding, unsigned slot,
                      const pinch_link_window *record)
{
    uint8_t bytes[PINCH_LINK_SLOT_LEN];
    store32_le(bytes, FORMAT_VERSION);
    bytes[NUMBER_AT] = (uint8_t)slot;
    store64_be(bytes + NEXT_AT, record->next);
    store64_be(bytes + SEEN_AT, record->seen);
    store32_be(bytes + CHECKSUM_AT, crc32(binding, bytes, CHECKSUM_AT));
    return storage->write(storage->context, slot, bytes) == 0;
}

/* A slot of another version holds counters that this one cannot see, so it stops everything. Every
 * version keeps the checksum as it is, by which such a slot differs from a torn one. */
typedef enum { UNREADABLE, OTHER_VERSION, BAD, GOOD } condition;

static pinch_status refusal(condition found)
{
    return found == OTHER_VERSION ? PINCH_ERR_VERSION : PINCH_ERR_STORAGE;
}

static condition read_slot(const pinch_link_storage *storage, uint32_t binding, unsigned slot,
                           pinch_link_window *record)
{
    uint8_t bytes[PINCH_LINK_SLOT_LEN];
    if (storage->read(storage->context, slot, bytes) != 0) {
        return UNREADABLE;
    }
    if (load32_be(bytes + CHECKSUM_AT) != crc32(binding, bytes, CHECKSUM_AT)) {
        return BAD;
    }
    if (bytes[0] != FORMAT_VERSION) {
        return OTHER_VERSION;
    }
    record->next = load64_be(bytes + NEXT_AT);
    record->seen = load64_be(bytes + SEEN_AT);
    return bytes[NUMBER_AT] == slot && !below64(PINCH_LINK_COUNTERS, record->next) ? GOOD : BAD;
}

/* While `next` stands still, `seen` only gains bits. */
static int is_later(const pinch_link_window *a, const pinch_link_window *b)
{
    return below64(b->next, a->next) || (!below64(a->next, b->next) && below64(b->seen, a->seen));
}

pinch_status pinch_i_link_load(const pinch_link *link, pinch_i_link_way *way, unsigned first_slot)
{
    pinch_status status = PINCH_ERR_STORAGE;
    for (unsigned slot = first_slot; slot < first_slot + 2; slot++) {
        pinch_link_window record;
        const condition found = read_slot(&link->storage, link->binding, slot, &record);
        if (found != GOOD && found != BAD) {
            return refusal(found);
        }
        if (found == GOOD && (status != PINCH_OK || is_later(&record, &way->stored))) {
            way->stored = record;
            way->spare_slot = (uint8_t)(slot ^ 1);
            status = PINCH_OK;
        }
    }
    return status;
}

pinch_status pinch_i_link_store(const pinch_link *link, pinch_i_link_way *way,
                                const pinch_link_window *record)
{
    for (unsigned written = 0; written < 2; written++) {
        if (!write_slot(&link->storage, link->binding, way->spare_slot, record)) {
            return PINCH_ERR_STORAGE;
        }
        way->spare_slot ^= 1;
    }
    way->stored = *record;
    return PINCH_OK;
}

pinch_status pinch_link_provision(const pinch_link_keys *keys, int end,
                                  const pinch_link_storage *storage)
{
    if (!link_is_end(end)) {
        return PINCH_ERR_ARGUMENT;
    }
    const uint32_t binding = pinch_i_link_binding(keys, end);
    pinch_link_window record;
    for (unsigned slot = 0; slot < PINCH_LINK_SLOTS; slot++) {
        const condition found = read_slot(storage, binding, slot, &record);
        if (found != BAD) {
            return found == GOOD ? PINCH_ERR_STATE : refusal(found);
        }
    }
    clear_bytes(&record, sizeof record);
    for (unsigned slot = 0; slot < PINCH_LINK_SLOTS; slot++) {
        if (!write_slot(storage, binding, slot, &record)) {
            return PINCH_ERR_STORAGE;
        }
    }
    return PINCH_OK;
}
