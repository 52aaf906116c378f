/* Seals a reading for a server. The device holds only the server's public key, and no counter. */
#include "common/board.h"
#include "pinch.h"

/* The emulator's input stands in for a hardware random generator. Report a failure, never hide it.
 */
static int entropy(void *context, uint8_t *out, size_t len)
{
    (void)context;
    return board_read(out, len) == len ? 0 : -1;
}

/* Put your server's key here. This is Alice's in RFC 7748, whose secret key everyone knows. */
static const uint8_t server_key[PINCH_BOX_PUBLIC_KEY_LEN] = {
    0x85, 0x20, 0xf0, 0x09, 0x89, 0x30, 0xa7, 0x54, 0x74, 0x8b, 0x7d, 0xdc, 0xb4, 0x3e, 0xf7, 0x5a,
    0x0d, 0xbf, 0x3a, 0x0d, 0x26, 0x38, 0x1a, 0xf4, 0xeb, 0xa4, 0xa9, 0x8e, 0xaa, 0x9b, 0x4e, 0x6a};

int main(void)
{
    static const char digits[] = "0123456789abcdef";
    const pinch_rng rng = {entropy, NULL};
    const uint8_t reading[] = {'2', '1', '.', '5', ' ', 'C'};
    uint8_t box[sizeof reading + PINCH_SEALEDBOX_OVERHEAD_LEN];

    const pinch_status status =
        pinch_sealedbox_seal(box, reading, sizeof reading, server_key, &rng);
    if (status != PINCH_OK) {
        board_print(pinch_status_message(status));
        return 1;
    }
    for (size_t i = 0; i < sizeof box; i++) { /* in place of a radio */
        board_print((const char[]){digits[box[i] >> 4], digits[box[i] & 15], '\0'});
    }
    return 0;
}
