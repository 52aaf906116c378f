#include "block/led/led.h"
#include "block/sliced/kernels.h"

void pinch_i_led128_plain_init(void *key, const uint8_t *bytes)
{
    uint64_t *subkeys = ((pinch_i_led_key *)key)->subkeys;
    subkeys[0] = load64_be(bytes);
    subkeys[1] = load64_be(bytes + 8);
}

#define PINCH_CIPHER led128
#define PINCH_CIPHER_BLOCK_LEN PINCH_LED128_BLOCK_LEN
#define PINCH_CIPHER_KEY_LEN PINCH_LED128_KEY_LEN
#include "block/led/cipher.inc"
