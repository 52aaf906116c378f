// Seals a reading as libsodium's crypto_secretbox_easy does, and opens it again.
#include <pinch.h>

// Give each device a random key of its own.
static const uint8_t key[32] = {1, 2, 3};

// Never use a nonce twice under one key. A real device keeps a counter that outlasts a reset.
static const uint8_t nonce[24] = {1};

void setup()
{
    Serial.begin(115200);
    uint8_t reading[] = {'2', '1', '.', '5'};
    uint8_t box[sizeof reading + PINCH_SECRETBOX_TAG_LEN];

    pinch_secretbox_seal(box, reading, sizeof reading, nonce, key);
    print_hex("sealed ", box, sizeof box);

    const pinch_status status = pinch_secretbox_open(reading, box, sizeof box, nonce, key);
    Serial.println(status == PINCH_OK ? "done" : "failed");
}

void loop() {}
