/* The kernels of lookup.h in plain C: a row in each word, and the L-box as two look-ups. */
#include "block/ls/lookup.h"
#include "block/ls/woven32.h"

#include "block/ls/fantomas_sbox.inc"
#include "block/ls/rows.inc"

enum { ROUNDS = 12 };

PINCH_INLINE row lbox_vartime(const uint16_t table[512], row x)
{
    return (row)flash_read16(&table[x & 0xff]) ^ flash_read16(&table[256 + (x >> 8 & 0xff)]);
}

/* Not from the table of L, which decryption would then link. */
PINCH_INLINE row round_constant(unsigned number)
{
    return weave(flash_row(&fantomas_constants32[number - 1]));
}

PINCH_NOINLINE static void encrypt_blocks(const uint8_t *key, uint8_t *out, const uint8_t *in,
                                          size_t blocks)
{
    for (size_t at = 0; at < blocks; at++) {
        row x[8];
        load_keyed(x, in + 16 * at, key);
        for (unsigned r = 1; r <= ROUNDS; r++) {
            x[0] ^= round_constant(r);
            s_layer(x);
            PINCH_UNROLL
            for (size_t i = 0; i < 8; i++) {
                x[i] = lbox_vartime(pinch_i_fantomas_lbox_bytes, x[i]) ^ row_at(key, i);
            }
        }
        store_rows(out + 16 * at, x);
    }
}

PINCH_NOINLINE static void decrypt_blocks(const uint8_t *key, uint8_t *out, const uint8_t *in,
                                          size_t blocks)
{
    for (size_t at = 0; at < blocks; at++) {
        row x[8];
        load_keyed(x, in + 16 * at, key);
        for (unsigned r = ROUNDS; r > 0; r--) {
            const row constant = round_constant(r);
            PINCH_UNROLL
            for (size_t i = 0; i < 8; i++) {
                x[i] = lbox_vartime(pinch_i_fantomas_inverse_lbox_bytes, x[i]);
            }
            finish_inverse_round(x, constant, key);
        }
        store_rows(out + 16 * at, x);
    }
}

void pinch_i_fantomas_portable_encrypt_vartime(const void *key, uint8_t *out, const uint8_t *in,
                                               size_t blocks)
{
    encrypt_blocks(key, out, in, blocks);
    pinch_i_wipe_stack(PINCH_LS_STACK_LEN);
}

void pinch_i_fantomas_portable_decrypt_vartime(const void *key, uint8_t *out, const uint8_t *in,
                                               size_t blocks)
{
    decrypt_blocks(key, out, in, blocks);
    pinch_i_wipe_stack(PINCH_LS_STACK_LEN);
}
