/* One bit-flipping decoder, of which A to D3 are options. */
#include "core/backends.h"
#include "core/cpu.h"
#include "mdpc/vartime/scan.h"
#include "pinch/research/mdpc_decoders.h"

enum { ITERATIONS = 10, ATTEMPTS = 6, TABLE_FIRST = 28, TABLE_LAST = 20 };

typedef struct {
    pinch_i_backend id;
    pinch_i_mdpc_scan *scan;
} backend;

static const backend backends[] = {
#if PINCH_HAS_AVX2
    {{"avx2", PINCH_CPU_AVX2}, pinch_i_mdpc_avx2_scan_vartime},
#endif
    {{"portable", 0}, pinch_i_mdpc_portable_scan_vartime},
};

PINCH_INLINE const backend *pick(void)
{
    return PINCH_PICK(backends);
}

const char *pinch_i_mdpc_vartime_backend(void)
{
    return pick()->id.name;
}

typedef enum { RECOMPUTED, GATHERED, DIRECT } update_rule;

typedef struct {
    pinch_i_mdpc_sweep blocks[2]; /* they share one window, which is at j = 0 between sweeps */
    const uint8_t *given;         /* the packed syndrome */
    uint8_t *s, *aside, *error;
    size_t r, len, weight; /* len is R, and weight is that of s */
    size_t flips;          /* of the latest sweep */
    update_rule update;
    int by_table, stops_early;
} decoding;

static size_t weight_of(const uint8_t *s, size_t r)
{
    uint16_t weight = 0;
    for (size_t i = 0; i < r; i++) {
        weight = (uint16_t)(weight + (s[i] & 1));
    }
    return weight;
}

/* Bits 0 to 3 go to bit 0 of four bytes. */
PINCH_INLINE uint32_t spread(uint32_t four_bits)
{
    const uint32_t pairs = four_bits | four_bits << 14;
    return (pairs | pairs << 7) & UINT32_C(0x01010101);
}

/* Gives each place its second copy. */
static void pair_up(uint8_t *s, size_t r)
{
    for (size_t i = 0; i + REACH < r; i++) {
        s[i] = (uint8_t)(s[i] | s[i + REACH] << 4);
    }
}

static void unpack(uint8_t *s, const uint8_t *packed, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        store32_le(s + 8 * i, spread(packed[i] & 15U));
        store32_le(s + 8 * i + 4, spread(packed[i] >> 4));
    }
    pair_up(s, 8 * len);
}

PINCH_INLINE void toggle(uint8_t *place)
{
    *place ^= 1;
    *(place - REACH) ^= 16;
}

/* Adds column j to r places that do not slide. */
static void add_column(uint8_t *s, pinch_i_mdpc_sweep block, size_t j)
{
    for (size_t k = 0; k < block.d; k++) {
        const size_t i = j + block.h[k];
        toggle(s + (i < block.r ? i : i - block.r));
    }
}

/* Adds column j to the window that starts at j, and slides that on by one. */
static void flip(pinch_i_mdpc_sweep block, size_t j)
{
    uint8_t *at = block.window + j, *end = at + block.r;
    for (size_t k = 0; k < block.d; k++) {
        toggle(at + block.h[k]);
    }
    *end = *at & 1;
    *(end - REACH) = (uint8_t)((*(end - REACH) & 1) | *end << 4);
}

static void recompute(const decoding *x)
{
    unpack(x->s, x->given, x->len);
    for (size_t b = 0; b < 2; b++) {
        const uint8_t *error = x->error + b * x->len;
        for (size_t i = 0; i < x->len; i++) {
            for (size_t j = 8 * i, bits = error[i]; bits != 0; j++, bits >>= 1) {
                if (bits & 1) {
                    add_column(x->s, x->blocks[b], j);
                }
            }
        }
    }
}

static uint8_t largest_count(const decoding *x)
{
    uint8_t most = 0, count = 0;
    for (size_t b = 0; b < 2; b++) {
        for (size_t j = 0; most < x->blocks[b].d; j++) {
            j = pick()->scan(&x->blocks[b], &count, j, (uint8_t)(most + 1));
            if (j >= x->r) {
                break;
            }
            most = count;
        }
    }
    return most;
}

static uint8_t threshold_of(const decoding *x, unsigned attempt, unsigned iteration)
{
    if (x->by_table) {
        const unsigned falling = TABLE_FIRST - 2 * iteration;
        return (uint8_t)((falling > TABLE_LAST ? falling : TABLE_LAST) + attempt);
    }
    const unsigned most = largest_count(x), delta = ATTEMPTS - 1 - attempt;
    return (uint8_t)(most > delta ? most - delta : 1);
}

/* Notes a flip, but for its change to the window. Returns whether decoding is over. */
PINCH_INLINE int note_flip(decoding *x, size_t b, size_t j, uint8_t count)
{
    x->flips++;
    uint8_t *const byte = x->error + b * x->len + j / 8;
    *byte = (uint8_t)(*byte ^ 1U << j % 8);
    if (x->update == GATHERED) {
        add_column(x->aside, x->blocks[b], j);
    } else if (x->update == DIRECT) {
        x->weight += x->blocks[b].d - 2 * (size_t)count;
    }
    return x->stops_early && x->weight == 0;
}

static void sweep_by_scans(decoding *x, size_t b, uint8_t threshold)
{
    const pinch_i_mdpc_sweep block = x->blocks[b];
    pinch_i_mdpc_scan *const scan = pick()->scan;
    uint8_t count = 0;
    for (size_t j = 0; (j = scan(&x->blocks[b], &count, j, threshold)) < block.r; j++) {
        if (note_flip(x, b, j, count)) {
            return;
        }
        if (x->update == DIRECT) {
            flip(block, j);
        }
    }
    if (x->update == DIRECT) {
        copy_bytes(x->s, x->s + x->r, x->r);
    }
}

/* A position at a time, with one copy of each place. */
static void sweep_by_steps(decoding *x, size_t b, uint8_t threshold)
{
    const pinch_i_mdpc_sweep block = x->blocks[b];
    for (size_t j = 0; j < block.r; j++) {
        block.window[j] &= 1;
    }
    for (size_t j = 0; j < block.r; j++) {
        uint8_t *at = block.window + j;
        unsigned count = 0;
        size_t k = 0;
        for (; k + 3 <= block.d; k += 3) {
            count += (unsigned)at[block.h[k]] + at[block.h[k + 1]] + at[block.h[k + 2]];
        }
        for (; k < block.d; k++) {
            count += at[block.h[k]];
        }
        if (count >= threshold) {
            if (note_flip(x, b, j, (uint8_t)count)) {
                return;
            }
            for (k = x->update == DIRECT ? block.d : 0; k-- > 0;) {
                at[block.h[k]] ^= 1;
            }
        }
        at[block.r] = at[0];
    }
    copy_bytes(x->s, x->s + x->r, x->r);
    pair_up(x->s, x->r);
}

/* Both ways give the same result. An attempt that diverges flips so often that a scan would throw
 * nearly all its counts away. */
static void sweep(decoding *x, size_t b, uint8_t threshold)
{
    const int is_diverging = x->flips > x->r / 16;
    x->flips = 0;
    (is_diverging ? sweep_by_steps : sweep_by_scans)(x, b, threshold);
}

static void iterate(decoding *x, uint8_t threshold)
{
    if (x->update == GATHERED) {
        zero_bytes(x->aside - REACH, REACH + x->r);
    }
    for (size_t b = 0; b < 2 && !(x->stops_early && x->weight == 0); b++) {
        sweep(x, b, threshold);
    }
    if (x->update == GATHERED) {
        xor_bytes(x->s, x->s, x->aside, x->r);
    } else if (x->update == RECOMPUTED) {
        recompute(x);
    }
    if (x->update != DIRECT) {
        x->weight = weight_of(x->s, x->r);
    }
}

/* Returns the iterations begun. The attempt succeeded if the weight is then zero. */
static unsigned run_attempt(decoding *x, unsigned attempt)
{
    unsigned iteration = 0;
    x->flips = 0;
    zero_bytes(x->error, 2 * x->len);
    unpack(x->s, x->given, x->len);
    x->weight = weight_of(x->s, x->r);
    for (; iteration < ITERATIONS && x->weight != 0; iteration++) {
        iterate(x, threshold_of(x, attempt, iteration));
    }
    return iteration;
}

/* Each exponent signs its place in `marks`. A repeated one finds another's signature there. */
static pinch_status check_exponents(const uint16_t *h, size_t r, size_t d, uint8_t *marks)
{
    for (size_t k = 0; k < d; k++) {
        if (h[k] >= r) {
            return PINCH_ERR_KEY_INDEX;
        }
        marks[h[k]] = (uint8_t)k;
    }
    for (size_t k = 0; k < d; k++) {
        if (marks[h[k]] != k) {
            return PINCH_ERR_ARGUMENT;
        }
    }
    return PINCH_OK;
}

static int sizes_are_valid(size_t r, size_t d, int decoder)
{
    if (decoder < PINCH_MDPC_DECODER_A || decoder > PINCH_MDPC_DECODER_D3) {
        return 0;
    }
    if (PINCH_MDPC_USES_TABLE(decoder)) {
        return r == PINCH_MDPC_TABLE_R && d == PINCH_MDPC_TABLE_D;
    }
    return r - 1 < PINCH_MDPC_CODE_MAX_R && d - 1 < PINCH_MDPC_CODE_MAX_D;
}

/* PINCH_MDPC_VARTIME_WORK_LEN(), without the product for which an AVR would call a routine. */
static int has_room(size_t work_len, size_t r)
{
    for (unsigned part = 0; part < 3; part++, work_len -= r) {
        if (work_len < r) {
            return 0;
        }
    }
    return work_len >= PINCH_MDPC_VARTIME_WORK_LEN(0);
}

pinch_status pinch_mdpc_decode_vartime(const pinch_mdpc_code *code, int decoder, uint8_t *error,
                                       unsigned *iterations, const uint8_t *syndrome, uint8_t *work,
                                       size_t work_len)
{
    const size_t r = code->r, d = code->d;
    if (!sizes_are_valid(r, d, decoder) || !has_room(work_len, r)) {
        return PINCH_ERR_ARGUMENT;
    }
    if (r % 8 != 0 && syndrome[r / 8] >> r % 8 != 0) {
        return PINCH_ERR_PADDING_BITS;
    }
    for (size_t b = 0; b < 2; b++) {
        const pinch_status status = check_exponents(b == 0 ? code->h0 : code->h1, r, d, work);
        if (status != PINCH_OK) {
            return status;
        }
    }
    uint8_t *window = work + REACH;
    decoding x = {
        .blocks = {{window, code->h0, r, d}, {window, code->h1, r, d}},
        .given = syndrome,
        .s = window,
        .aside = window + 2 * r + SPAN + REACH,
        .error = error,
        .r = r,
        .len = (r + 7) / 8,
        .update = decoder <= PINCH_MDPC_DECODER_B    ? RECOMPUTED
                  : decoder == PINCH_MDPC_DECODER_C1 ? GATHERED
                                                     : DIRECT,
        .by_table = PINCH_MDPC_USES_TABLE(decoder),
        .stops_early = decoder == PINCH_MDPC_DECODER_C3 || decoder >= PINCH_MDPC_DECODER_D2,
    };
    const unsigned attempts = !x.by_table || decoder == PINCH_MDPC_DECODER_D3 ? ATTEMPTS : 1;
    /* The scan reads these bytes, though no count that matters depends on them. */
    zero_bytes(work, REACH);
    zero_bytes(window + r, REACH);
    *iterations = 0;
    for (unsigned attempt = 0; attempt < attempts; attempt++) {
        *iterations += run_attempt(&x, attempt);
        if (x.weight == 0) {
            return PINCH_OK;
        }
    }
    zero_bytes(error, 2 * x.len);
    return PINCH_ERR_DECODE;
}
