// Seals a reading with Ascon-AEAD128, and opens it again.
#include <pinch.h>

// Give each device a random key of its own.
static const uint8_t key[16] = {1, 2, 3};

// Never use a nonce twice under one key. A real device keeps a counter that outlasts a reset.
static const uint8_t nonce[16] = {1};

void setup()
{
    Serial.begin(115200);
    uint8_t reading[] = {'2', '1', '.', '5'};
    uint8_t sealed[sizeof reading + 16];

    pinch_status status =
        pinch_ascon_aead128_seal(sealed, reading, sizeof reading, NULL, 0, nonce, key);
    if (status == PINCH_OK) {
        print_hex("sealed ", sealed, sizeof sealed);
        status = pinch_ascon_aead128_open(reading, sealed, sizeof sealed, NULL, 0, nonce, key);
    }
    Serial.println(status == PINCH_OK ? "done" : "failed");
}

void loop() {}
