#include "block/led/led.h"
#include "block/sliced/kernels.h"

void pinch_i_led64_plain_init(void *key, const uint8_t *bytes)
{
    uint64_t *subkeys = ((pinch_i_led_key *)key)->subkeys;
    subkeys[0] = load64_be(bytes);
    subkeys[1] = load64_be(bytes);
}

#define PINCH_CIPHER led64
#define PINCH_CIPHER_BLOCK_LEN PINCH_LED64_BLOCK_LEN
#define PINCH_CIPHER_KEY_LEN PINCH_LED64_KEY_LEN
#include "block/led/cipher.inc"
