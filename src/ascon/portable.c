/* Ascon's permutation (SP 800-232, section 3) and its loops over blocks, in plain C. */
#include "ascon/ascon.h"

#if !PINCH_HAS_THUMB2

/* The S-box in 15 operations and two NOTs: each output is one AND or OR and one XOR. */
PINCH_APART void substitute(uint64_t x[5])
{
    const uint64_t x0 = x[0], x1 = x[1], x2 = x[2], x3 = x[3], x4 = x[4];
    const uint64_t a = x1 ^ x2, b = x3 ^ x4, c = x0 ^ x4;
    x[0] = b ^ (x1 | (c ^ x2));
    x[1] = c ^ (a | (x1 ^ x3));
    x[2] = ~a ^ (x4 & b);
    x[3] = a ^ (b | x0);
    x[4] = b ^ (x1 & ~c);
}

PINCH_INLINE uint64_t sigma(uint64_t word, unsigned near, unsigned far)
{
    return word ^ rotr64(word ^ rotr64(word, far - near), near);
}

PINCH_APART void diffuse(uint64_t x[5])
{
    x[0] = sigma(x[0], 19, 28);
    x[1] = sigma(x[1], 39, 61);
    x[2] = sigma(x[2], 1, 6);
    x[3] = sigma(x[3], 10, 17);
    x[4] = sigma(x[4], 7, 41);
}

/* Round `i` of 12. */
PINCH_INLINE void run_round(uint64_t x[5], unsigned i)
{
    unsigned constant = 0xf0 - 0x0f * i;
#if PINCH_AVR
    /* Or avr-gcc at -O3 counts the rounds in 64 bits, through runtime routines. */
    __asm__("" : "+r"(constant));
#endif
    x[2] ^= constant;
    substitute(x);
    diffuse(x);
}

#if PINCH_WORD_BITS == 64 && PINCH_FOR_SPEED
/* Inlined, so that the state stays in registers from block to block. */
PINCH_INLINE void permute(uint64_t x[5], unsigned rounds)
{
    PINCH_UNROLL
    for (unsigned i = 12 - rounds; i < 12; i++) {
        run_round(x, i);
    }
}
#else
static PINCH_NOINLINE void permute(uint64_t x[5], unsigned rounds)
{
    for (unsigned i = 12 - rounds; i < 12; i++) {
        run_round(x, i);
    }
}
#endif

void pinch_i_ascon_permute(uint64_t x[5])
{
    permute(x, 12);
}

void pinch_i_ascon_hash(uint64_t x[restrict 5], const uint8_t *in, size_t blocks)
{
    for (; blocks > 0; blocks--, in += ASCON_HASH_RATE) {
        x[0] ^= load64_le(in);
        permute(x, 12);
    }
}

void pinch_i_ascon_absorb(uint64_t x[restrict 5], const uint8_t *in, size_t blocks)
{
    for (; blocks > 0; blocks--, in += ASCON_AEAD_RATE) {
        x[0] ^= load64_le(in);
        x[1] ^= load64_le(in + 8);
        permute(x, 8);
    }
}

void pinch_i_ascon_encrypt(uint64_t x[restrict 5], uint8_t *out, const uint8_t *in, size_t blocks)
{
    for (; blocks > 0; blocks--, in += ASCON_AEAD_RATE, out += ASCON_AEAD_RATE) {
        for (size_t i = 0; i < 2; i++) {
            x[i] ^= load64_le(in + 8 * i);
            store64_le(out + 8 * i, x[i]);
        }
        permute(x, 8);
    }
}

void pinch_i_ascon_decrypt(uint64_t x[restrict 5], uint8_t *out, const uint8_t *in, size_t blocks)
{
    for (; blocks > 0; blocks--, in += ASCON_AEAD_RATE, out += ASCON_AEAD_RATE) {
        for (size_t i = 0; i < 2; i++) {
            const uint64_t cipher = load64_le(in + 8 * i);
            store64_le(out + 8 * i, x[i] ^ cipher);
            x[i] = cipher;
        }
        permute(x, 8);
    }
}

#endif
