/* Byte-sliced Fantomas, over a vector word and an l_box().
 *
 * A pass takes one block for each byte of a word, and holds them in 16 words:
 *
 *     x[8 * h + i]   is   byte h of row i, of every block
 *     byte p of quad q   belongs to   block QUADS * p + q
 *
 * The S layer is then its circuit, once for each h, and the L layer maps each pair of words by
 * itself. The key has the same form, so it may as well differ from lane to lane. */
#include "block/ls/ls.h"
#include "block/ls/vector.h"

typedef word row;
#include "block/ls/fantomas_sbox.inc"

enum { LANES = PINCH_WORD_LEN, PASS_LEN = 16 * LANES };

PINCH_INLINE size_t slice_of(size_t byte)
{
    return 8 * (byte % 2) + byte / 2;
}

/* In each quad, byte j of w[i] changes places with byte i of w[j]. */
PINCH_LS_INLINE void transpose_bytes(word w[16])
{
    PINCH_UNROLL
    for (size_t step = 0; step < 4; step++) {
        word zipped[16];
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            zipped[i] = word_zip8(w[i / 2], w[8 + i / 2], (int)(i % 2));
        }
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            w[i] = zipped[i];
        }
    }
}

/* Slices the blocks of `in`, XORed with those of `mask` unless that is null. */
PINCH_LS_INLINE void pack(word x[16], const uint8_t *in, const uint8_t *mask)
{
    word w[16];
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        w[i] = word_load(in + i * PINCH_WORD_LEN);
    }
    if (mask != NULL) {
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            w[i] ^= word_load(mask + i * PINCH_WORD_LEN);
        }
    }
    transpose_bytes(w);
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        x[slice_of(i)] = w[i];
    }
}

PINCH_LS_INLINE void unpack(word w[16], const word x[16])
{
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        w[i] = x[slice_of(i)];
    }
    transpose_bytes(w);
}

PINCH_LS_INLINE void store_pass(uint8_t *out, const word w[16])
{
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        word_store(out + i * PINCH_WORD_LEN, w[i]);
    }
}

PINCH_LS_INLINE void add_key(word x[16], const word k[16])
{
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        x[i] ^= k[i];
    }
}

PINCH_LS_INLINE void add_first_constant(word x[16])
{
    x[0] ^= word_splat32(fantomas_first_constant[0]);
    x[8] ^= word_splat32(fantomas_first_constant[1]);
}

/* Round r starts by adding L(r). Adding r before the L layer of round r - 1 touches one byte. */
PINCH_LS_INLINE void add_next_constant(word x[16], size_t round)
{
    x[0] ^= word_splat32(fantomas_round_numbers[round]);
}

/* Row i = L(row i) ^ k, or the same with the inverse of L. */
PINCH_LS_INLINE void l_row(word x[16], const word k[16], size_t i, size_t inverse)
{
    l_box(&x[i], &x[8 + i], k[i], k[8 + i], inverse);
    PINCH_WORD_PIN(x[i]);
    PINCH_WORD_PIN(x[8 + i]);
}

/* The L layer on the rows of F, in the order in which F finishes them. */
PINCH_LS_INLINE void l_layer_of_five(word x[16], const word k[16], size_t inverse)
{
    static const uint8_t order[2][5] = {{3, 4, 0, 2, 1}, {4, 0, 1, 3, 2}};
    PINCH_UNROLL
    for (size_t i = 0; i < 5; i++) {
        l_row(x, k, order[inverse][i], inverse);
    }
}

/* Has what it points to read anew: kept in registers, that would push the state out. */
#define PINCH_LS_FORGET(pointer) __asm__ volatile("" : "+r"(pointer))

#if PINCH_HAS_NEON_A32
enum { ROUNDS_STACK_LEN = 104 }; /* what they push */

void pinch_i_fantomas_neon_rounds(word x[16], const word k[16], const uint8_t tables[128]);

PINCH_LS_INLINE void begin_encrypting(word x[16], const word k[16])
{
    (void)k;
    add_first_constant(x);
}

PINCH_LS_INLINE void finish_encrypting(word x[16], const word *k)
{
    pinch_i_fantomas_neon_rounds(x, k, fantomas_nibbles);
}
#else
enum { ROUNDS_STACK_LEN = 0 };

/* Up to the first F, which leaves rows 5 to 7 alone. */
PINCH_LS_INLINE void begin_encrypting(word x[16], const word k[16])
{
    add_key(x, k);
    add_first_constant(x);
    f_box(x, 0);
    f_box(x + 8, 0);
}

/* A round's first F does not need the other three rows, so their L-boxes wait for it and run beside
 * it. Logic and L-boxes then keep different units busy. */
PINCH_LS_INLINE void finish_encrypting(word x[16], const word *k)
{
    for (size_t round = 1;; round++) {
        PINCH_LS_FORGET(k);
        cross_branches(x);
        cross_branches(x + 8);
        f_box(x, 1);
        f_box(x + 8, 1);
        add_next_constant(x, round);
        l_layer_of_five(x, k, 0);
        if (round == ROUNDS) {
            break;
        }
        f_box(x, 0);
        l_row(x, k, 5, 0);
        f_box(x + 8, 0);
        l_row(x, k, 6, 0);
        l_row(x, k, 7, 0);
    }
    l_row(x, k, 5, 0);
    l_row(x, k, 6, 0);
    l_row(x, k, 7, 0);
}
#endif

/* `moved_key` has gone through the inverse of L, so as to be added after it. */
PINCH_LS_INLINE void decrypt_slices(word x[16], const word k[16], const word *moved_key)
{
    for (size_t round = ROUNDS; round > 0; round--) {
        PINCH_LS_FORGET(moved_key);
        l_layer_of_five(x, moved_key, 1);
        add_next_constant(x, round);
        inverse_f_box(x, 1);
        l_row(x, moved_key, 5, 1);
        inverse_f_box(x + 8, 1);
        l_row(x, moved_key, 6, 1);
        l_row(x, moved_key, 7, 1);
        uncross_branches(x);
        uncross_branches(x + 8);
        inverse_f_box(x, 0);
        inverse_f_box(x + 8, 0);
    }
    add_first_constant(x);
    add_key(x, k);
}

/* Runs whole passes, and returns its stack_mark(). `state` is a chain, a counter or null. */
typedef uintptr_t passes(const word k[16], uint8_t *state, uint8_t *out, const uint8_t *in,
                         size_t count);

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
encrypt_passes(const word k[16], uint8_t *chain, uint8_t *out, const uint8_t *in, size_t count)
{
    for (size_t at = 0; at < count * PASS_LEN; at += PASS_LEN) {
        word x[16], w[16];
        pack(x, in + at, chain);
        begin_encrypting(x, k);
        finish_encrypting(x, k);
        unpack(w, x);
        store_pass(out + at, w);
        if (chain != NULL) {
            store_pass(chain, w);
        }
    }
    return stack_mark() - ROUNDS_STACK_LEN;
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
decrypt_passes(const word k[16], uint8_t *unused, uint8_t *out, const uint8_t *in, size_t count)
{
    (void)unused;
    word moved_key[16];
    const word zero = {0};
    for (size_t i = 0; i < 8; i++) {
        moved_key[i] = k[i];
        moved_key[8 + i] = k[8 + i];
        l_box(&moved_key[i], &moved_key[8 + i], zero, zero, 1);
    }
    for (size_t at = 0; at < count * PASS_LEN; at += PASS_LEN) {
        word x[16], w[16];
        pack(x, in + at, NULL);
        decrypt_slices(x, k, moved_key);
        unpack(w, x);
        store_pass(out + at, w);
    }
    return stack_mark();
}

/* Adds the last four bytes of the counters of a pass. The very last wraps at most once within it,
 * so each other byte is that of the first block or that of the last. */
PINCH_LS_INLINE void add_counters(word x[16], uint32_t first)
{
    static const uint8_t places[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    static const uint64_t quads[8] = {0, 0, 1, 1, 2, 2, 3, 3};
    const word_bytes lane = (word_bytes)word_splat_quad(places) * PINCH_WORD_QUADS +
                            (word_bytes)((word_lanes64)word_load(quads) * 0x0101010101010101U);
    const word_bytes last_byte = lane + (uint8_t)first;
    const word wrapped = (word)(last_byte < lane);
    const uint32_t last = first + LANES - 1;
    PINCH_UNROLL
    for (size_t i = 12; i < 15; i++) {
        const size_t shift = 8 * (15 - i);
        x[slice_of(i)] ^= word_select(wrapped, splat8((uint8_t)(last >> shift)),
                                      splat8((uint8_t)(first >> shift)));
    }
    x[slice_of(15)] ^= (word)last_byte;
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
ctr_passes(const word k[16], uint8_t *counter, uint8_t *out, const uint8_t *in, size_t count)
{
    word fixed[16]; /* the work on the counter's first 12 bytes, which is the same in every pass */
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        fixed[slice_of(i)] = splat8(i < 12 ? counter[i] : 0);
    }
    begin_encrypting(fixed, k);
    uint32_t first = load32_be(counter + 12);
    for (size_t at = 0; at < count * PASS_LEN; at += PASS_LEN, first += LANES) {
        word x[16], w[16];
        const word *begun = fixed;
        PINCH_LS_FORGET(begun);
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            x[i] = begun[i];
        }
        add_counters(x, first);
        finish_encrypting(x, k);
        unpack(w, x);
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            w[i] ^= word_load(in + at + i * PINCH_WORD_LEN);
        }
        store_pass(out + at, w);
    }
    store32_be(counter + 12, first);
    return stack_mark() - ROUNDS_STACK_LEN;
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
repack_passes(const word k[16], uint8_t *unused, uint8_t *out, const uint8_t *in, size_t count)
{
    (void)k, (void)unused;
    for (size_t at = 0; at < count * PASS_LEN; at += PASS_LEN) {
        word x[16], w[16];
        pack(x, in + at, NULL);
        PINCH_UNROLL
        for (size_t i = 0; i < 16; i++) {
            PINCH_WORD_PIN(x[i]);
        }
        unpack(w, x);
        store_pass(out + at, w);
    }
    return stack_mark();
}

PINCH_NOINLINE static uintptr_t partial_pass(passes *run, const word k[16], uint8_t *state,
                                             uint8_t *out, const uint8_t *in, size_t len)
{
    uint8_t padded[PASS_LEN] __attribute__((aligned(PINCH_WORD_LEN)));
    copy_bytes(padded, in, len);
    zero_bytes(padded + len, PASS_LEN - len);
    const uintptr_t mark = run(k, state, padded, padded, 1);
    copy_bytes(out, padded, len);
    return mark;
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t under_one_key(passes *run, const uint8_t *key,
                                                                uint8_t *state, uint8_t *out,
                                                                const uint8_t *in, size_t blocks)
{
    word k[16];
    PINCH_UNROLL
    for (size_t i = 0; i < 16; i++) {
        k[slice_of(i)] = splat8(key[i]);
    }
    const size_t tail_len = 16 * (blocks % LANES), at = 16 * blocks - tail_len;
    const uintptr_t mark = at != 0 ? run(k, state, out, in, blocks / LANES) : 0;
    return tail_len != 0 ? partial_pass(run, k, state, out + at, in + at, tail_len) : mark;
}

void PINCH_KERNEL(fantomas_sliced, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                            size_t blocks)
{
    word_clean_up(under_one_key(encrypt_passes, key, NULL, out, in, blocks));
}

void PINCH_KERNEL(fantomas_sliced, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                            size_t blocks)
{
    word_clean_up(under_one_key(decrypt_passes, key, NULL, out, in, blocks));
}

void PINCH_KERNEL(fantomas_sliced, repack)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    word_clean_up(under_one_key(repack_passes, key, NULL, out, in, blocks));
}

void PINCH_KERNEL(fantomas_sliced, ctr)(const void *key, const uint8_t *counter, uint8_t *out,
                                        const uint8_t *in, size_t blocks)
{
    uint8_t running[16];
    copy_bytes(running, counter, sizeof running);
    word_clean_up(under_one_key(ctr_passes, key, running, out, in, blocks));
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t pack_keys(word k[16], const uint8_t *keys)
{
    pack(k, keys, NULL);
    return stack_mark();
}

void PINCH_KERNEL(fantomas_sliced, load)(void *loaded, const uint8_t *keys)
{
    word_clean_up(pack_keys(loaded, keys));
}

void PINCH_KERNEL(fantomas_sliced, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                         const uint8_t *in, size_t rows)
{
    word_clean_up(encrypt_passes(loaded, chain, out, in, rows));
}
