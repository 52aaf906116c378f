// Computes an X25519 public key: the shared secret with the base point. With a peer's public key in
// place of that point, the result is a secret, from which to derive keys with a hash or HKDF.
#include <pinch.h>

// Give each device a random secret of its own.
static const uint8_t secret[32] = {1, 2, 3};
static const uint8_t base_point[32] = {9};

void setup()
{
    Serial.begin(115200);
    uint8_t public_key[32];

    const pinch_status status = pinch_x25519(public_key, secret, base_point);
    print_hex("public ", public_key, sizeof public_key);
    Serial.println(status == PINCH_OK ? "done" : "failed");
}

void loop() {}
