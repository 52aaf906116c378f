/* Fantomas for a few blocks, at the lowest latency. Each quad holds a block, in one of two forms:
 *
 *     column form   byte 8 h + 7 - j   is   column 8 h + j
 *     row form      byte 8 h + 7 - i   is   byte h of the row that a column has as its bit i
 *
 * From bit 0 up, a column has rows 0, 1, 2, 3, 5, 6, 7 and 4. The includer defines
 *
 *   SETS                           the words of a pass: as many as fit into the latency of one
 *   other_form(x)                  turns either form into the other
 *   s_layer, l_layer               in column form
 *   load_some, store_some          of 1 to QUADS blocks */
#include "block/ls/ls.h"
#include "block/ls/vector.h"

enum { PASS_LEN = SETS * PINCH_WORD_LEN };

PINCH_WORD_INLINE word to_columns(word blocks)
{
    static const uint8_t order[16] = {8, 14, 12, 10, 6, 4, 2, 0, 9, 15, 13, 11, 7, 5, 3, 1};
    return other_form(reorder(blocks, order));
}

PINCH_WORD_INLINE word to_blocks(word columns)
{
    static const uint8_t order[16] = {7, 15, 6, 14, 5, 13, 4, 12, 0, 8, 3, 11, 2, 10, 1, 9};
    return reorder(other_form(columns), order);
}

PINCH_WORD_INLINE word load_block(const uint8_t *in)
{
    return to_columns(word_splat_quad(in));
}

PINCH_WORD_INLINE void store_block(uint8_t *out, word columns)
{
    const word blocks = to_blocks(columns);
    copy_bytes(out, &blocks, 16);
}

PINCH_WORD_INLINE word with_constant(word k, size_t round)
{
    word sum = k ^ word_splat_quad(fantomas_column_constants + 16 * round);
    PINCH_WORD_PIN(sum); /* keeps this XOR off the state's path */
    return sum;
}

/* Blocks and keys are in column form. */
PINCH_WORD_INLINE void cipher(word *x, const word *k, size_t sets, size_t inverse)
{
    const word zero = {0};
    PINCH_UNROLL
    for (size_t i = 0; i < sets; i++) {
        x[i] ^= with_constant(k[i], inverse ? ROUNDS : 0);
    }
    for (size_t round = 1; round <= ROUNDS; round++) {
        PINCH_UNROLL
        for (size_t i = 0; i < sets; i++) {
            if (inverse) {
                x[i] = l_layer(x[i], zero, 1);
            } else {
                x[i] = s_layer(x[i], 0);
            }
        }
        PINCH_UNROLL
        for (size_t i = 0; i < sets; i++) {
            if (inverse) {
                x[i] = s_layer(x[i], 1) ^ with_constant(k[i], ROUNDS - round);
            } else {
                x[i] = l_layer(x[i], with_constant(k[i], round), 0);
            }
        }
    }
}

PINCH_WORD_INLINE void one_block(const uint8_t *key, uint8_t *out, const uint8_t *in,
                                 size_t inverse)
{
    const word k = load_block(key);
    word x = load_block(in);
    cipher(&x, &k, 1, inverse);
    store_block(out, x);
}

/* The word at `at` of `len` bytes of blocks, in column form. */
PINCH_WORD_INLINE word load_set(const uint8_t *in, size_t at, size_t len)
{
    if (at >= len) {
        return word_splat64(0);
    }
    return to_columns(load_some(in + at, min_size(len - at, PINCH_WORD_LEN) / 16));
}

/* One key for all blocks, or if `each`, one for each. */
PINCH_WORD_INLINE void any_blocks(const uint8_t *keys, int each, uint8_t *out, const uint8_t *in,
                                  size_t len, size_t inverse)
{
    if (len == 16) {
        one_block(keys, out, in, inverse);
        return;
    }
    const word first_key = load_block(keys);
    for (size_t pass = 0; pass < len; pass += PASS_LEN) {
        word x[SETS], k[SETS];
        PINCH_UNROLL
        for (size_t i = 0, at = pass; i < SETS; i++, at += PINCH_WORD_LEN) {
            x[i] = load_set(in, at, len);
            k[i] = first_key;
            if (each) {
                k[i] = load_set(keys, at, len);
            }
        }
        cipher(x, k, SETS, inverse);
        PINCH_UNROLL
        for (size_t i = 0, at = pass; i < SETS; i++, at += PINCH_WORD_LEN) {
            if (at < len) {
                store_some(out + at, to_blocks(x[i]), min_size(len - at, PINCH_WORD_LEN) / 16);
            }
        }
    }
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
encrypt_blocks(const uint8_t *keys, int each, uint8_t *out, const uint8_t *in, size_t blocks)
{
    any_blocks(keys, each, out, in, 16 * blocks, 0);
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t decrypt_blocks(const uint8_t *key, uint8_t *out,
                                                                 const uint8_t *in, size_t blocks)
{
    any_blocks(key, 0, out, in, 16 * blocks, 1);
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
chain_blocks(const uint8_t *key, uint8_t *chain, uint8_t *out, const uint8_t *in, size_t blocks)
{
    const word k = load_block(key);
    word x = load_block(chain);
    for (size_t at = 0; at < 16 * blocks; at += 16) {
        x ^= load_block(in + at);
        cipher(&x, &k, 1, 0);
        if (out != NULL) {
            store_block(out + at, x);
        }
    }
    store_block(chain, x);
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
chain_rows(const uint8_t *keys, uint8_t *chain, uint8_t *out, const uint8_t *in, size_t rows)
{
    word x[SETS], k[SETS];
    PINCH_UNROLL
    for (size_t i = 0; i < SETS; i++) {
        k[i] = to_columns(word_load(keys + i * PINCH_WORD_LEN));
        x[i] = to_columns(word_load(chain + i * PINCH_WORD_LEN));
    }
    for (size_t at = 0; at < rows * PASS_LEN; at += PASS_LEN) {
        PINCH_UNROLL
        for (size_t i = 0; i < SETS; i++) {
            x[i] ^= to_columns(word_load(in + at + i * PINCH_WORD_LEN));
        }
        cipher(x, k, SETS, 0);
        PINCH_UNROLL
        for (size_t i = 0; i < SETS; i++) {
            word_store(out + at + i * PINCH_WORD_LEN, to_blocks(x[i]));
        }
    }
    copy_bytes(chain, out + (rows - 1) * PASS_LEN, PASS_LEN);
    return stack_mark();
}

void PINCH_KERNEL(fantomas_vperm, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    word_clean_up(encrypt_blocks(key, 0, out, in, blocks));
}

void PINCH_KERNEL(fantomas_vperm, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    word_clean_up(decrypt_blocks(key, out, in, blocks));
}

void PINCH_KERNEL(fantomas_vperm, each)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                        size_t count)
{
    word_clean_up(encrypt_blocks(keys, 1, out, in, count));
}

void PINCH_KERNEL(fantomas_vperm, chain)(const void *key, uint8_t *chain, uint8_t *out,
                                         const uint8_t *in, size_t blocks)
{
    word_clean_up(chain_blocks(key, chain, out, in, blocks));
}

PINCH_WORD_TARGET void PINCH_KERNEL(fantomas_vperm, load)(void *loaded, const uint8_t *keys)
{
    copy_bytes(loaded, keys, PASS_LEN);
    word_clear_registers();
}

void PINCH_KERNEL(fantomas_vperm, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                        const uint8_t *in, size_t rows)
{
    if (chain != NULL) {
        word_clean_up(chain_rows(loaded, chain, out, in, rows));
        return;
    }
    for (size_t at = 0; at < rows * PASS_LEN; at += PASS_LEN) {
        word_clean_up(encrypt_blocks(loaded, 1, out + at, in + at, PASS_LEN / 16));
    }
}
