/* The kernels of LED. Those of both key sizes share one body, which takes the key's length. */
#ifndef PINCH_BLOCK_LED_LED_H
#define PINCH_BLOCK_LED_LED_H

#include "block/kernels.h"
#include "pinch/research/led64.h"

/* A step is four rounds. */
PINCH_INLINE unsigned led_steps(size_t key_len)
{
    return key_len == PINCH_LED64_KEY_LEN ? 8 : 12;
}

pinch_i_schedule pinch_i_led64_plain_init, pinch_i_led128_plain_init;
pinch_i_schedule pinch_i_led64_thumb2_init, pinch_i_led128_thumb2_init;

/* The round constants, as the Thumb-2 kernels read them. */
extern const uint8_t pinch_i_led_masks[53];
extern const uint32_t pinch_i_led64_fixsliced_constants[66], pinch_i_led128_fixsliced_constants[98];

PINCH_DECLARE_LIGHT_THUMB2(pinch_i_led64_thumb2_narrow);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_led64_thumb2_wide);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_led128_thumb2_narrow);
PINCH_DECLARE_LIGHT_THUMB2(pinch_i_led128_thumb2_wide);

#define PINCH_LED_DECLARE(technique)                                                               \
    PINCH_DECLARE_TECHNIQUE(pinch_i_led64_##technique);                                            \
    PINCH_DECLARE_TECHNIQUE(pinch_i_led128_##technique)

PINCH_LED_DECLARE(portable);
PINCH_LED_DECLARE(vperm_ssse3);
PINCH_LED_DECLARE(vperm_neon);
PINCH_LED_DECLARE(vperm_gfni);
PINCH_LED_DECLARE(vperm_ssse3_wide);
PINCH_LED_DECLARE(vperm_neon_wide);
PINCH_LED_DECLARE(vperm_avx2_wide);
PINCH_LED_DECLARE(vperm_gfni_wide);
PINCH_LED_DECLARE(sliced_u64);
PINCH_LED_DECLARE(sliced_ssse3);
PINCH_LED_DECLARE(sliced_neon);
PINCH_LED_DECLARE(sliced_avx2);
PINCH_LED_DECLARE(sliced_avx512);

#endif
