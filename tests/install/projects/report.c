#include "report.h"

#include <pinch.h>
#include <pinch/hazmat/x25519.h>

const char *report(void)
{
    static char hex[65];
    uint8_t secret[32], public_key[32];
    pinch_sha256(secret, (const uint8_t *)"abc", 3);
    pinch_x25519_public_key(public_key, secret);
    for (size_t i = 0; i < 64; i++) {
        hex[i] = "0123456789abcdef"[public_key[i / 2] >> (i % 2 ? 0 : 4) & 15];
    }
    return hex;
}
