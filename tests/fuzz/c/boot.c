/* The checks of examples/secure-boot, on any image.
 *
 * Standard input has the trusted key, and then the SHA-256 of all that it ever signed. An input
 * that starts with 0 is a separate signature and an image, and any other is MCUboot's. */
#include <stdio.h>
#include <string.h>

#include "core/bytes.h"
#include "fuzz.h"

/* Here the key is read at the start, so it cannot be the constant that the header declares. */
#define trusted_key constant_key
#include "../../../examples/secure-boot/mcuboot.h"
#undef trusted_key

enum { MOST_SIGNED = 32 };

der_key trusted_key;
static uint8_t signed_digests[MOST_SIGNED][PINCH_SHA256_LEN];
static size_t signed_count, read_len;
static const uint8_t *storage;

void fuzz_start(void)
{
    REQUIRE(fread(&trusted_key, sizeof trusted_key, 1, stdin) == 1);
    signed_count = fread(signed_digests, sizeof *signed_digests, MOST_SIGNED, stdin);
}

refusal slot_read(const slot *from, uint32_t offset, uint8_t *out, size_t len)
{
    REQUIRE(len <= PIECE_LEN && offset <= from->len && len <= from->len - offset);
    copy_bytes(out, storage + from->handle + offset, len);
    read_len += len;
    return ACCEPTED;
}

static int was_signed(const uint8_t *bytes, size_t len)
{
    uint8_t digest[PINCH_SHA256_LEN];
    int found = 0;
    pinch_sha256(digest, bytes, len);
    for (size_t i = 0; i < signed_count; i++) {
        found |= memcmp(digest, signed_digests[i], sizeof digest) == 0;
    }
    return found;
}

const char *fuzz_one(const uint8_t *data, size_t len)
{
    const int is_detached = len > 0 && data[0] == 0;
    const size_t start = is_detached ? min_size(len, 1 + PINCH_ED25519_SIGNATURE_LEN) : 0;
    const slot signature = {1, (uint32_t)start - 1};
    const slot image = {(intptr_t)start, (uint32_t)(len - start)};
    storage = data;
    read_len = 0;
    const refusal why = is_detached ? check_detached(&image, &signature) : check_mcuboot(&image);
    REQUIRE(read_len <= 2 * len);
    if (why) {
        return why;
    }
    mcuboot_claims claims = {.signed_len = image.len};
    REQUIRE(is_detached || mcuboot_parse(&claims, &image) == ACCEPTED);
    REQUIRE(was_signed(data + start, claims.signed_len));
    return "accepted";
}
