/* The tables of the vector-permute kernels, which tools/led_tables.py derives.
 *
 * A packed block is two 32-bit lanes, for rows 0 and 1 and for rows 2 and 3:
 *
 *     byte            0          1          2          3
 *     high nibble     (i, 0)     (i, 2)     (i, 1)     (i, 3)
 *     low nibble      (i+1, 0)   (i+1, 2)   (i+1, 1)   (i+1, 3)
 *
 * In both directions a round turns the rows, substitutes, mixes the columns and adds a constant.
 * Decryption gets that order by adding its constants and keys after the next inverse MixColumns. */
#ifndef PINCH_BLOCK_LED_VPERM_TABLES_H
#define PINCH_BLOCK_LED_VPERM_TABLES_H

#include "core/target.h"

enum { LED128_CONSTANTS_AT = 1 + 32, LED_CONSTANTS = LED128_CONSTANTS_AT + 1 + 48 };

typedef struct {
    uint8_t sbox[16];
    uint8_t products[8][16]; /* [4h + k][x]: what cell x of row k adds to a byte of lane h */
    uint8_t turns[4][16];    /* the byte shuffle that turns row k */
    uint8_t offsets[4][16];  /* the same, as the cells' bit offsets in 64 bits */
    /* For LED-64, then for LED-128: that of round 0, and what each round adds at its end. */
    uint32_t constants[LED_CONSTANTS][2];
} pinch_i_led_tables;

extern const pinch_i_led_tables pinch_i_led_encrypt_vperm, pinch_i_led_decrypt_vperm;

#endif
