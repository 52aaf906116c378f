/* The portable kernels for dense polynomials. */
#include "core/mul.h"
#include "mdpc/kernels.h"
#include "mdpc/limb_word.h"

enum { SHORT_WORDS = 3 };

#if PINCH_WORD_BITS == 64
PINCH_INLINE void add_integer_product(limb sum[2], limb a, limb b)
{
    const uint128 product = mul64(a, b);
    sum[1] ^= (limb)(product >> 64);
    sum[0] ^= (limb)product;
}
#else
PINCH_INLINE void add_integer_product(limb sum[2], limb a, limb b)
{
    const uint64_t product = mul32(a, b);
    sum[1] ^= high32(product);
    sum[0] ^= (limb)product;
}
#endif

/* out += a * b, from integer products of every fourth bit. A column then sums at most 15 ones, so
 * its carries stay in the three bits above it. A limb of 64 bits would make that 16: its top four
 * bits are multiplied apart. */
PINCH_APART void add_limb_product(limb out[2], limb a, limb b)
{
    const limb fourths = (limb)-1 / 15;
    const limb most = LIMB_BITS == 64 ? a & (limb)-1 >> 4 : a;
    limb low = 0, high = 0;
    PINCH_UNROLL
    for (unsigned column = 0; column < 4; column++) {
        limb sum[2] = {0, 0};
        PINCH_UNROLL
        for (unsigned i = 0; i < 4; i++) {
            add_integer_product(sum, most & fourths << i, b & fourths << (column - i) % 4);
        }
        low ^= sum[0] & fourths << column;
        high ^= sum[1] & fourths << column;
    }
    limb top[2] = {low, high};
    PINCH_UNROLL
    for (unsigned i = 0; LIMB_BITS == 64 && i < 4; i++) {
        add_integer_product(top, a ^ most, b & fourths << i);
    }
    out[0] ^= top[0];
    out[1] ^= top[1];
}

static PINCH_NOINLINE void multiply_short(limb *out, const limb *a, const limb *b, size_t words)
{
    for (size_t i = 0; i < 2 * words; i++) {
        out[i] = 0;
    }
    for (size_t i = 0; i < words; i++) {
        for (size_t j = 0; j < words; j++) {
            add_limb_product(out + i + j, a[i], b[j]);
        }
    }
}

#include "mdpc/karatsuba.inc"

void pinch_i_mdpc_portable_multiply(const mdpc_ring *ring, limb *out, const limb *a, const limb *b)
{
    multiply(ring, out, a, b);
}

void pinch_i_mdpc_portable_power(const mdpc_ring *ring, limb *out, const limb *a, unsigned k,
                                 unsigned step)
{
    (void)k;
    pinch_i_mdpc_permute(ring, out, a, step);
}
