/* Bitsliced PRESENT, over any word. P only renames slices: each sweep reads one array and writes
 * another.
 *
 * Write a slice's number in base 4. S-box (a, b) turns the slices (a, b, *) into (*, a, b). So the
 * sixteen slices (a, *, *) go through two rounds without meeting any other, and become (*, *, a).
 * Where there are 32 registers a sweep does two rounds in that way, which halves the stores. */
#include "block/circuits/present_mixed.h"
#include "block/present/present.h"
#include "block/sliced/sliced.h"

#include "block/present/sliced_keys.inc"

enum { SWEEP_ROUNDS = PINCH_WORD_TERNARY ? 2 : 1 };

/* Unrolling a sweep gains about 7%. The narrow words, which rarely run, and the checking builds
 * would only compile slower. */
#if PINCH_WORD_QUADS >= 2 && !PINCH_MSAN && !defined(PINCH_DEBUG)
#define PINCH_UNROLL_SWEEP PINCH_UNROLL
#else
#define PINCH_UNROLL_SWEEP
#endif

/* GCC would load a slice again for each gate that reads it. */
PINCH_WORD_INLINE word load_slice(const word *at, int read_often)
{
    word w = *at;
    if (read_often) {
        PINCH_WORD_PIN(w);
    }
    return w;
}

/* Under one key the circuits leave out their NOTs, and the masks make up for them. */
PINCH_WORD_INLINE void substitute(word x[4], const round_keys *k, int inverse)
{
    if (inverse) {
        present_sbox_inverse_complemented(&x[0], &x[1], &x[2], &x[3]);
    } else if (PINCH_WORD_TERNARY) {
        present_sbox_mixed(x, k->bits == 0);
    } else if (k->bits == 0) {
        present_sbox_complemented(&x[0], &x[1], &x[2], &x[3]);
    } else {
        present_sbox(&x[0], &x[1], &x[2], &x[3]);
    }
}

/* Adds slices `first` to `first + 3` of a run of key, then applies the S-box. Or undoes that. */
PINCH_WORD_INLINE void keyed_box(word x[4], const round_keys *k, const void *run, size_t first,
                                 int inverse)
{
    if (inverse) {
        substitute(x, k, 1);
    }
    PINCH_UNROLL
    for (size_t i = 0; i < 4; i++) {
        x[i] = add_key_slice(x[i], k, run, first + i);
        if (inverse) {
            PINCH_WORD_PIN(x[i]); /* or GCC takes the masks through integer registers */
        }
    }
    if (!inverse) {
        substitute(x, k, 0);
    }
}

/* One round for the slices (a, *, *). */
PINCH_WORD_INLINE void one_round(word *to, const word *from, size_t a, const round_keys *k,
                                 int inverse)
{
    const void *run = key_run(k, 16 * a);
    PINCH_UNROLL
    for (size_t b = 0; b < 4; b++) {
        word x[4];
        PINCH_UNROLL
        for (size_t c = 0; c < 4; c++) {
            x[c] = load_slice(from + (inverse ? 16 * c + 4 * a + b : 16 * a + 4 * b + c), inverse);
        }
        keyed_box(x, k, run, 4 * b, inverse);
        PINCH_UNROLL
        for (size_t c = 0; c < 4; c++) {
            to[inverse ? 16 * a + 4 * b + c : 16 * c + 4 * a + b] = x[c];
        }
    }
}

/* Two rounds for the slices (a, *, *). `early` and `late` are in the order of encryption. */
PINCH_WORD_INLINE void two_rounds(word *to, const word *from, size_t a, const round_keys *early,
                                  const round_keys *late, int inverse)
{
    word x[4][4];
    PINCH_UNROLL
    for (size_t i = 0; i < 4; i++) {
        PINCH_UNROLL
        for (size_t j = 0; j < 4; j++) {
            x[i][j] =
                load_slice(from + (inverse ? 16 * j + 4 * i + a : 16 * a + 4 * i + j), inverse);
        }
        if (inverse) {
            keyed_box(x[i], late, key_run(late, 16 * i), 4 * a, 1);
        } else {
            keyed_box(x[i], early, key_run(early, 16 * a), 4 * i, 0);
        }
    }
    PINCH_UNROLL
    for (size_t i = 0; i < 4; i++) {
        word y[4] = {x[0][i], x[1][i], x[2][i], x[3][i]};
        if (inverse) {
            keyed_box(y, early, key_run(early, 16 * a), 4 * i, 1);
        } else {
            keyed_box(y, late, key_run(late, 16 * i), 4 * a, 0);
        }
        PINCH_UNROLL
        for (size_t j = 0; j < 4; j++) {
            to[inverse ? 16 * a + 4 * i + j : 16 * j + 4 * i + a] = y[j];
        }
    }
}

/* Round 31 for the slices (a, *, *), with the key that follows it. */
PINCH_WORD_INLINE void last_round(word *to, const word *from, size_t a, const round_keys *early,
                                  const round_keys *late, int inverse)
{
    PINCH_UNROLL
    for (size_t b = 0; b < 4; b++) {
        const size_t n = 4 * a + b;
        word x[4];
        PINCH_UNROLL
        for (size_t c = 0; c < 4; c++) {
            x[c] = from[inverse ? 16 * c + n : 4 * n + c];
            if (inverse) {
                x[c] = add_key_slice(x[c], late, key_run(late, 16 * c), n);
            }
        }
        keyed_box(x, early, key_run(early, 16 * a), 4 * b, inverse);
        PINCH_UNROLL
        for (size_t c = 0; c < 4; c++) {
            if (!inverse) {
                x[c] = add_key_slice(x[c], late, key_run(late, 16 * c), n);
                PINCH_WORD_PIN(x[c]);
            }
        }
        PINCH_UNROLL
        for (size_t c = 0; c < 4; c++) {
            to[inverse ? 4 * n + c : 16 * c + n] = x[c];
        }
    }
}

/* The sweeps write `state` last. Before that they use `spare` and one more array, which is `state`
 * itself if their number is even. */
enum { SPARE_WORDS = SWEEP_ROUNDS == 2 ? 64 : 128 };

PINCH_INLINE word *after(const word *from, word *state, word *spare)
{
    if (SWEEP_ROUNDS == 2) {
        return from == state ? spare : state;
    }
    return from == spare ? spare + 64 : spare;
}

/* Both keys of a sweep share the register, so each change must fall between the last use of the old
 * slices and the first use of the new ones. Taking `a` in the order 1, 0, 2, 3 allows that:
 *
 *               in `early`               in `late`
 *   counter     bits 18 to 22, if any    bits 0 to 3
 *   S-boxes     bits 0 to 2              bits 56 to 63 */
PINCH_INLINE size_t quarter_at(const round_keys *k, size_t step)
{
    return k->bits != 0 && step < 2 ? 1 - step : step;
}

PINCH_WORD_INLINE void change_key_after(const round_keys *late, size_t step)
{
    if (step == 0) {
        add_counter(late);
    } else if (step == 1) {
        substitute_top(late);
    }
}

/* A sweep for the slices (a, *, *). */
PINCH_WORD_INLINE void sweep(word *to, const word *from, size_t a, const round_keys *early,
                             const round_keys *late, int inverse)
{
    if (SWEEP_ROUNDS == 2) {
        two_rounds(to, from, a, early, late, inverse);
    } else {
        one_round(to, from, a, early, inverse);
    }
}

/* The rounds from `early` on. `from` is `state` before the first sweep, and another array after. */
PINCH_WORD_INLINE void encrypt_state(word *state, const word *from, round_keys early)
{
    word spare[SPARE_WORDS];
    round_keys late = rotated(early);
    while (late.round < PRESENT_ROUNDS) {
        word *to = after(from, state, spare);
        PINCH_UNROLL_SWEEP
        for (size_t step = 0; step < 4; step++) {
            sweep(to, from, quarter_at(&early, step), &early, &late, 0);
            change_key_after(&late, step);
        }
        early = SWEEP_ROUNDS == 2 ? next_key(late) : late;
        late = rotated(early);
        from = to;
    }
    for (size_t step = 0; step < 4; step++) {
        last_round(state, from, quarter_at(&early, step), &early, &late, 0);
        change_key_after(&late, step);
    }
}

PINCH_SLICED_STEP encrypt_from(word *state, const word *from, const int32_t *masks, size_t round)
{
    encrypt_state(state, from, (round_keys){0, 0, round, NULL, masks});
    return stack_mark();
}

static uintptr_t encrypt_rounds(word *state, const void *masks)
{
    return encrypt_from(state, state, masks, 0);
}

typedef int32_t key_masks[64 * (PRESENT_ROUNDS + 1)];

typedef struct {
    key_masks masks;
    word swept[64]; /* the counters after the first sweep */
} counter_cache;

/* The low bits of a counter are the slices (0, *, *), so the first sweep seldom needs the rest. */
PINCH_SLICED_STEP counter_rounds(word *state, void *prepared, int low_only)
{
    counter_cache *cache = prepared;
    const round_keys early = {0, 0, 0, NULL, cache->masks}, late = rotated(early);
    for (size_t a = 0; a < (low_only ? SLICED_LOW_BITS / 16 : 4); a++) {
        sweep(cache->swept, state, a, &early, &late, 0);
    }
    const uintptr_t mark = encrypt_from(state, cache->swept, cache->masks, SWEEP_ROUNDS);
    return min_size(mark, stack_mark());
}

PINCH_SLICED_STEP decrypt_rounds(word *state, const void *masks)
{
    word spare[SPARE_WORDS], *from = spare;
    round_keys early = {0, 0, PRESENT_ROUNDS - 1, NULL, masks}, late = rotated(early);
    for (size_t a = 0; a < 4; a++) {
        last_round(spare, state, a, &early, &late, 1);
    }
    while (early.round != 0) {
        early.round -= SWEEP_ROUNDS;
        late = rotated(early);
        word *to = early.round == 0 ? state : after(from, state, spare);
        PINCH_UNROLL_SWEEP
        for (size_t a = 0; a < 4; a++) {
            sweep(to, from, a, &early, &late, 1);
        }
        from = to;
    }
    return stack_mark();
}

PINCH_SLICED_STEP once80_rounds(word *state, word *room)
{
    encrypt_state(state, state, sliced_register(room, 80));
    return stack_mark();
}

PINCH_SLICED_STEP once128_rounds(word *state, word *room)
{
    encrypt_state(state, state, sliced_register(room, 128));
    return stack_mark();
}

static const sliced_once once80 = {10, MARGIN, 80 + RING_EXTRA, once80_rounds};
static const sliced_once once128 = {16, MARGIN, 128 + RING_EXTRA, once128_rounds};

/* Keys that must serve again are copied first. */
PINCH_SLICED_STEP lanes80_rounds(word *state, const void *loaded)
{
    word room[80 + RING_EXTRA];
    copy_slices(room + MARGIN, loaded, 80);
    return once80_rounds(state, room);
}

PINCH_SLICED_STEP lanes128_rounds(word *state, const void *loaded)
{
    word room[128 + RING_EXTRA];
    copy_slices(room + MARGIN, loaded, 128);
    return once128_rounds(state, room);
}

/* Each round key that follows an S-box layer takes that layer's `complement`. */
PINCH_WORD_INLINE void prepare(int32_t *masks, const pinch_i_present_key *key, uint64_t complement,
                               size_t plain)
{
    uint64_t values[PRESENT_ROUNDS + 1];
    for (size_t i = 0; i <= PRESENT_ROUNDS; i++) {
        values[i] = key->round_keys[i] ^ complement;
    }
    values[plain] = key->round_keys[plain];
    sliced_masks(masks, values, PRESENT_ROUNDS + 1);
}

/* P sends bit c of every nibble to quarter c. */
PINCH_SLICED_STEP prepare_forward(void *masks, const void *key)
{
    uint64_t complement = 0;
    for (unsigned c = 0; c < 4; c++) {
        complement |= (PINCH_PRESENT_SBOX_COMPLEMENT >> c & 1U) * UINT64_C(0xffff) << 16 * c;
    }
    prepare(masks, key, complement, 0);
    return stack_mark();
}

PINCH_SLICED_STEP prepare_backward(void *masks, const void *key)
{
    prepare(masks, key, UINT64_MAX / 15 * PINCH_PRESENT_SBOX_INVERSE_COMPLEMENT, PRESENT_ROUNDS);
    return stack_mark();
}

static const sliced_cipher forward = {sizeof(key_masks), prepare_forward, encrypt_rounds};
static const sliced_cipher backward = {sizeof(key_masks), prepare_backward, decrypt_rounds};

void PINCH_KERNEL(present_sliced, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    sliced_blocks(&forward, key, out, in, blocks);
}

void PINCH_KERNEL(present_sliced, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    sliced_blocks(&backward, key, out, in, blocks);
}

void PINCH_KERNEL(present_sliced, ctr)(const void *key, const uint8_t *counter, uint8_t *out,
                                       const uint8_t *in, size_t blocks)
{
    static const sliced_cipher caching = {sizeof(counter_cache), prepare_forward, encrypt_rounds};
    static const sliced_shortcuts shortcuts = {0, 0, counter_rounds};
    sliced_passes(&caching, &shortcuts, key, counter, out, in, blocks);
}

void PINCH_KERNEL(present80_sliced, load)(void *loaded, const uint8_t *keys)
{
    sliced_load(NULL, loaded, keys, PINCH_PRESENT80_KEY_LEN);
}

void PINCH_KERNEL(present128_sliced, load)(void *loaded, const uint8_t *keys)
{
    sliced_load(NULL, loaded, keys, PINCH_PRESENT128_KEY_LEN);
}

void PINCH_KERNEL(present80_sliced, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                          const uint8_t *in, size_t rows)
{
    sliced_rows(lanes80_rounds, loaded, chain, out, in, rows);
}

void PINCH_KERNEL(present128_sliced, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                           const uint8_t *in, size_t rows)
{
    sliced_rows(lanes128_rounds, loaded, chain, out, in, rows);
}

void PINCH_KERNEL(present80_sliced, each_rows)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                               size_t count)
{
    sliced_each(&once80, out, in, keys, count);
}

void PINCH_KERNEL(present128_sliced, each_rows)(uint8_t *out, const uint8_t *in,
                                                const uint8_t *keys, size_t count)
{
    sliced_each(&once128, out, in, keys, count);
}
