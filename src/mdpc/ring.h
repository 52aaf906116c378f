/* Polynomials over GF(2) modulo x^r - 1, and the memory that they live in.
 *
 * A polynomial is an array of ring->limbs limbs, aligned to MDPC_ALIGN bytes. The coefficient of
 * x^i is bit i % LIMB_BITS of limb i / LIMB_BITS. All bits from r up are zero. */
#ifndef PINCH_MDPC_RING_H
#define PINCH_MDPC_RING_H

#include "core/ct.h"
#include "core/debug.h"
#include "core/wipe.h"
#include "pinch/hazmat/mdpc_sizes.h"

#if PINCH_WORD_BITS == 64
typedef uint64_t limb;
#else
typedef uint32_t limb;
#endif

/* An exponent below 2r. */
#if PINCH_MDPC_HAS_LARGE_SETS
typedef uint32_t mdpc_index;
#else
typedef uint16_t mdpc_index;
#endif

enum {
    LIMB_BITS = PINCH_WORD_BITS,
    MDPC_ALIGN = PINCH_WORD_BITS == 64 ? 64
                 : PINCH_HAS_NEON      ? 16
                                       : 4,
    /* Whether a back end of this build would rather multiply by a key than rotate. */
    MDPC_DENSE_KEYS = PINCH_X86_64 || PINCH_HAS_NEON /* NOLINT(misc-redundant-expression) */
};

/* A parameter set. The decoder's threshold for a syndrome of weight S is the larger of `least` and
 * whole + floor((slope * S + fraction) / 2^32). */
typedef struct {
    uint32_t slope, fraction;
    uint32_t work_len;
    uint16_t r, d, t;
    uint16_t order; /* of 2, modulo r */
    uint8_t whole, least;
    uint8_t passes;
    uint8_t has_gray; /* passes 2 and 3 are those of BIKE's Black-Gray-Flip */
} mdpc_set;

/* One call's parameters and work area. Memory is taken from `scratch` upwards, and given back by
 * restoring that pointer. A kernel may use all from `scratch` to `end`. */
typedef struct {
    mdpc_set set;
    size_t len;   /* of a polynomial in bytes, as it is sent */
    size_t limbs; /* of one in memory, a multiple of MDPC_ALIGN bytes */
    limb *scratch, *end;
} mdpc_ring;

/* The sum of x^(at[i] - first) over those i < count for which that exponent is 0 to r - 1: a block
 * of a key, or half of an error. `dense` is the same polynomial; for a key it is null unless
 * MDPC_DENSE_KEYS. Secret: the contents of both arrays. */
typedef struct {
    const mdpc_index *at;
    size_t count;
    mdpc_index first;
    const limb *dense;
} mdpc_sparse;

/* `set` is in flash. */
void pinch_i_mdpc_open(mdpc_ring *ring, const mdpc_set *set, void *work);

PINCH_INLINE void *ring_take_bytes(mdpc_ring *ring, size_t len)
{
    limb *const taken = ring->scratch;
    ring->scratch += (len + MDPC_ALIGN - 1) / MDPC_ALIGN * (MDPC_ALIGN / sizeof(limb));
    PINCH_ASSERT(ring->scratch <= ring->end);
    return taken;
}

/* Keeps an input that an output may overwrite. */
PINCH_INLINE const uint8_t *ring_keep(mdpc_ring *ring, const uint8_t *in, size_t len)
{
    uint8_t *const kept = ring_take_bytes(ring, len);
    copy_bytes(kept, in, len);
    return kept;
}

/* Room for `count` polynomials in a row. */
PINCH_INLINE limb *ring_take(mdpc_ring *ring, size_t count)
{
    return ring_take_bytes(ring, count * ring->limbs * sizeof(limb));
}

/* From and to ring->len bytes, whose padding bits are zero. */
void pinch_i_mdpc_load(const mdpc_ring *ring, limb *out, const uint8_t *in);
void pinch_i_mdpc_store(const mdpc_ring *ring, uint8_t *out, const limb *a);

/* The padding bits of ring->len bytes. */
PINCH_INLINE uint8_t ring_padding(const mdpc_ring *ring, const uint8_t *in)
{
    return (uint8_t)(in[ring->len - 1] >> ring->set.r % 8);
}

/* Clears the bits from r up. */
void pinch_i_mdpc_trim(const mdpc_ring *ring, limb *a);

/* Writes a + x^r a, in 2 * ring->limbs + 1 limbs. Returns their end. */
limb *pinch_i_mdpc_put_twice(const mdpc_ring *ring, limb *twice, const limb *a);

/* Coefficient i of `out` is coefficient i * step mod r of `a`. It uses the scratch. Public: step.
 */
void pinch_i_mdpc_permute(const mdpc_ring *ring, limb *out, const limb *a, unsigned step);

/* These two take any number of limbs. */
void pinch_i_mdpc_add(limb *sum, const limb *a, size_t limbs);
uint32_t pinch_i_mdpc_weight(const limb *a, size_t limbs);

PINCH_INLINE void ring_clear(const mdpc_ring *ring, limb *out, size_t count)
{
    clear_bytes(out, count * ring->limbs * sizeof(limb));
}

/* ---- Limbs ---- */

#if PINCH_WORD_BITS == 64
PINCH_INLINE limb limb_mask(uint32_t bit)
{
    return ct_mask64(bit);
}
#else
PINCH_INLINE limb limb_mask(uint32_t bit)
{
    return ct_mask32(bit);
}
#endif

/* By a constant. */
PINCH_INLINE limb limb_shr(limb a, unsigned bits)
{
    return LIMB_BITS == 32 ? shr32((uint32_t)a, bits) : a >> bits;
}

/* The limb that starts at bit `bits` of (high, low), for a secret count below LIMB_BITS. A machine
 * with a 16-bit int would shift in a loop, so it takes a masked step for each bit of the count. */
PINCH_INLINE limb limb_funnel(limb high, limb low, unsigned bits)
{
    if (SIZE_MAX >= UINT32_MAX) {
        low = low >> bits | high << 1 << (bits ^ (LIMB_BITS - 1));
        if (SIZE_MAX > UINT32_MAX) {
            PINCH_HIDE(limb, low); /* valgrind reports a vector shift by a secret count */
        }
        return low;
    }
    for (unsigned step = 1; step < LIMB_BITS; step *= 2, bits /= 2) {
        const limb mask = limb_mask(bits & 1);
        low ^= mask & (low ^ (low >> step | high << (LIMB_BITS - step)));
        high ^= mask & (high ^ high >> step);
    }
    return low;
}

/* ---- Exponents ---- */

/* These two are for public numbers below r, and need no division. */
PINCH_INLINE unsigned add_modulo(unsigned a, unsigned b, unsigned r)
{
    return a + b >= r ? a + b - r : a + b;
}

static inline unsigned multiply_modulo(unsigned a, unsigned b, unsigned r)
{
    unsigned product = 0;
    for (; b != 0; b /= 2, a = add_modulo(a, a, r)) {
        product = add_modulo(product, b % 2 != 0 ? a : 0, r);
    }
    return product;
}

/* 1 if a < b, else 0. Both are below 2^31. */
PINCH_INLINE uint32_t mdpc_is_below(uint32_t a, uint32_t b)
{
    return shr32(ct_hide32(a - b), 31);
}

/* Whether term i lies in this block, as a mask. Its exponent there, or else zero, goes to *at. */
PINCH_INLINE limb sparse_term(const mdpc_ring *ring, unsigned *at, const mdpc_sparse *a, size_t i)
{
    const uint32_t inside = mdpc_is_below(a->at[i], (uint32_t)a->first + ring->set.r) ^
                            mdpc_is_below(a->at[i], a->first);
    const limb mask = limb_mask(inside);
    *at = (unsigned)(a->at[i] - a->first) & (unsigned)mask;
    return mask;
}

#endif
