// Seals a reading with AES-128-CCM, and opens it again.
#include <pinch.h>

// Give each device a random key of its own.
static const uint8_t key_bytes[16] = {1, 2, 3};

// Never use a nonce twice under one key. A real device keeps a counter that outlasts a reset.
static const uint8_t nonce[13] = {1};

enum { TAG_LEN = 16 };

void setup()
{
    Serial.begin(115200);
    uint8_t reading[] = {'2', '1', '.', '5'};
    uint8_t sealed[sizeof reading + TAG_LEN];
    pinch_aes128_key key;
    pinch_aes128_init(&key, key_bytes);

    pinch_status status = pinch_aes128_ccm_seal(&key, sealed, reading, sizeof reading, NULL, 0,
                                                nonce, sizeof nonce, TAG_LEN);
    if (status == PINCH_OK) {
        print_hex("sealed ", sealed, sizeof sealed);
        status = pinch_aes128_ccm_open(&key, reading, sealed, sizeof sealed, NULL, 0, nonce,
                                       sizeof nonce, TAG_LEN);
    }
    pinch_wipe(&key, sizeof key);
    Serial.println(status == PINCH_OK ? "done" : "failed");
}

void loop() {}
