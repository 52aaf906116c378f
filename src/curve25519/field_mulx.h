/* A guest field for x86-64 with MULX and ADX: four full limbs, and two carry chains at once.
 *
 * An element is any value below 2^256, and 2^256 is 38 modulo p. At weight 1 it is *tight*: below
 * 2^255 + 2^23. Operands are read from memory, so MemorySanitizer loses them here; valgrind
 * follows them. */
#ifndef PINCH_CURVE25519_FIELD_MULX_H
#define PINCH_CURVE25519_FIELD_MULX_H

#include "core/debug.h"
#include "curve25519/digits.h"

#define PINCH_FIELD_NAME "mulx"
#define PINCH_FIELD_SHORTCUTS 1

typedef struct {
    uint64_t limb[4];
} fe;

PINCH_INLINE void fe_assert_tight(const fe *a)
{
    PINCH_ASSERT(a->limb[3] >> 63 == 0 ||
                 (a->limb[3] << 1 | a->limb[2] | a->limb[1] | a->limb[0] >> 23) == 0);
    (void)a;
}

/* clang-format off */
#define PINCH_LOW_LIMBS [r0] "=&r"(r0), [r1] "=&r"(r1), [r2] "=&r"(r2), [r3] "=&r"(r3), [t0] "=&r"(t0)
#define PINCH_ALL_LIMBS PINCH_LOW_LIMBS, [r4] "=&r"(r4), [r5] "=&r"(r5), [r6] "=&r"(r6), \
    [r7] "=&r"(r7), [t1] "=&r"(t1)

/* r = a `first` b, with `rest` on the higher limbs. Then t0 = 38 if that carried, and else 0. */
#define PINCH_CHAIN(first, rest) \
    "mov (%[a]), %[r0]\n mov 8(%[a]), %[r1]\n mov 16(%[a]), %[r2]\n mov 24(%[a]), %[r3]\n" \
    "xor %k[t0], %k[t0]\n" \
    first " (%[b]), %[r0]\n" rest " 8(%[b]), %[r1]\n" rest " 16(%[b]), %[r2]\n" rest " 24(%[b]), %[r3]\n" \
    PINCH_38_IF_CARRIED
#define PINCH_38_IF_CARRIED "sbb %k[t0], %k[t0]\n and $38, %k[t0]\n"
#define PINCH_RIPPLE(first, rest, from) \
    first " %[" from "], %[r0]\n" rest " $0, %[r1]\n" rest " $0, %[r2]\n" rest " $0, %[r3]\n"

/* (low, high) += rdx * factor, each on its own carry chain. */
#define PINCH_ADD_PRODUCT(factor, low, high) \
    "mulx " factor ", %[t0], %[t1]\n adcx %[t0], %[" low "]\n adox %[t1], %[" high "]\n"

/* (w0 ... w4) = rdx * (the element at `b`). */
#define PINCH_FIRST_ROW \
    "mulx (%[b]), %[r0], %[r1]\n" \
    "mulx 8(%[b]), %[t0], %[r2]\n add %[t0], %[r1]\n" \
    "mulx 16(%[b]), %[t0], %[r3]\n adc %[t0], %[r2]\n" \
    "mulx 24(%[b]), %[t0], %[r4]\n adc %[t0], %[r3]\n adc $0, %[r4]\n"

/* (w0 ... w4) = (w0 ... w3) + (the limb of a at `offset`) * b. */
#define PINCH_ROW(offset, w0, w1, w2, w3, w4) \
    "mov " offset "(%[a]), %%rdx\n xor %k[" w4 "], %k[" w4 "]\n" \
    PINCH_ADD_PRODUCT("(%[b])", w0, w1) PINCH_ADD_PRODUCT("8(%[b])", w1, w2) \
    PINCH_ADD_PRODUCT("16(%[b])", w2, w3) PINCH_ADD_PRODUCT("24(%[b])", w3, w4) \
    "adc $0, %[" w4 "]\n"

/* The bits from 255 up of (r0 ... r3, top), with top < 2^17, come back times 19: less than 2^23. */
#define PINCH_TIGHTEN(top) \
    "btr $63, %[r3]\n adc %[" top "], %[" top "]\n imul $19, %k[" top "], %k[" top "]\n" \
    PINCH_RIPPLE("add", "adc", top)

/* From eight limbs to a tight element. The low half plus 38 times the high one is below 39 * 2^256. */
#define PINCH_REDUCE \
    "mov $38, %%edx\n xor %k[t0], %k[t0]\n" \
    PINCH_ADD_PRODUCT("%[r4]", "r0", "r1") PINCH_ADD_PRODUCT("%[r5]", "r1", "r2") \
    PINCH_ADD_PRODUCT("%[r6]", "r2", "r3") \
    "mov $0, %k[r4]\n mulx %[r7], %[t0], %[r7]\n adcx %[t0], %[r3]\n" \
    "adox %[r4], %[r7]\n adc $0, %[r7]\n" \
    PINCH_TIGHTEN("r7")

/* Doubles two limbs on one chain, and adds the square of a's limb at `offset` on the other. */
#define PINCH_DIAGONAL(offset, low, high) \
    "mov " offset "(%[a]), %%rdx\n mulx %%rdx, %[t0], %[t1]\n" \
    "adcx %[" low "], %[" low "]\n adox %[t0], %[" low "]\n" \
    "adcx %[" high "], %[" high "]\n adox %[t1], %[" high "]\n"

/* Both are tight. After a carry the sum is below 2^24, so the 38 stays in the lowest limb. */
PINCH_INLINE void fe_add(fe *out, const fe *a, const fe *b)
{
    uint64_t r0, r1, r2, r3, t0;
    fe_assert_tight(a);
    fe_assert_tight(b);
    __asm__(PINCH_CHAIN("add", "adc") "add %[t0], %[r0]"
            : PINCH_LOW_LIMBS : [a] "r"(a), [b] "r"(b) : "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

/* If adding 38 carries again, what is left is below 38. */
PINCH_INLINE void fe_add_heavy(fe *out, const fe *a, const fe *b)
{
    uint64_t r0, r1, r2, r3, t0;
    __asm__(PINCH_CHAIN("add", "adc") PINCH_RIPPLE("add", "adc", "t0")
            PINCH_38_IF_CARRIED "add %[t0], %[r0]"
            : PINCH_LOW_LIMBS : [a] "r"(a), [b] "r"(b) : "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

/* b is tight. After a borrow the difference is above 2^254, so taking 38 cannot borrow again. */
PINCH_INLINE void fe_sub(fe *out, const fe *a, const fe *b)
{
    uint64_t r0, r1, r2, r3, t0;
    fe_assert_tight(b);
    __asm__(PINCH_CHAIN("sub", "sbb") PINCH_RIPPLE("sub", "sbb", "t0")
            : PINCH_LOW_LIMBS : [a] "r"(a), [b] "r"(b) : "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

PINCH_INLINE void fe_mul(fe *out, const fe *a, const fe *b)
{
    uint64_t r0, r1, r2, r3, r4, r5, r6, r7, t0, t1;
    __asm__("mov (%[a]), %%rdx\n" PINCH_FIRST_ROW
            PINCH_ROW("8", "r1", "r2", "r3", "r4", "r5")
            PINCH_ROW("16", "r2", "r3", "r4", "r5", "r6")
            PINCH_ROW("24", "r3", "r4", "r5", "r6", "r7")
            PINCH_REDUCE
            : PINCH_ALL_LIMBS : [a] "r"(a), [b] "r"(b) : "rdx", "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

PINCH_INLINE void fe_square(fe *out, const fe *a)
{
    uint64_t r0, r1, r2, r3, r4, r5, r6, r7, t0, t1;
    __asm__(/* the six products of two different limbs */
            "mov (%[a]), %%rdx\n mulx 8(%[a]), %[r1], %[r2]\n mulx 24(%[a]), %[r3], %[r4]\n"
            "xor %k[r7], %k[r7]\n" PINCH_ADD_PRODUCT("16(%[a])", "r2", "r3")
            "mov 16(%[a]), %%rdx\n mulx 24(%[a]), %[r5], %[r6]\n"
            "mov 8(%[a]), %%rdx\n" PINCH_ADD_PRODUCT("16(%[a])", "r3", "r4")
            PINCH_ADD_PRODUCT("24(%[a])", "r4", "r5")
            "adcx %[r7], %[r5]\n adox %[r7], %[r6]\n adc $0, %[r6]\n"
            "xor %k[r0], %k[r0]\n"
            "mov (%[a]), %%rdx\n mulx %%rdx, %[r0], %[t1]\n adcx %[r1], %[r1]\n adox %[t1], %[r1]\n"
            PINCH_DIAGONAL("8", "r2", "r3") PINCH_DIAGONAL("16", "r4", "r5")
            PINCH_DIAGONAL("24", "r6", "r7")
            PINCH_REDUCE
            : PINCH_ALL_LIMBS : [a] "r"(a) : "rdx", "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

PINCH_INLINE void fe_mul_small(fe *out, const fe *a, uint32_t n)
{
    uint64_t r0, r1, r2, r3, r4, t0;
    __asm__(PINCH_FIRST_ROW PINCH_TIGHTEN("r4")
            : PINCH_LOW_LIMBS, [r4] "=&r"(r4) : [b] "r"(a), "d"((uint64_t)n) : "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}

/* a n + b, for any b. With n < 2^17 that is below 2^273, and the result is tight. */
PINCH_INLINE void fe_mul_small_add(fe *out, const fe *a, uint32_t n, const fe *b)
{
    uint64_t r0, r1, r2, r3, r4, t0;
    __asm__(PINCH_FIRST_ROW
            "add (%[c]), %[r0]\n adc 8(%[c]), %[r1]\n adc 16(%[c]), %[r2]\n adc 24(%[c]), %[r3]\n"
            "adc $0, %[r4]\n" PINCH_TIGHTEN("r4")
            : PINCH_LOW_LIMBS, [r4] "=&r"(r4) : [b] "r"(a), [c] "r"(b), "d"((uint64_t)n)
            : "cc", "memory");
    *out = (fe){{r0, r1, r2, r3}};
}
/* clang-format on */

PINCH_INLINE void fe_from_digits(fe *out, const digit in[DIGITS])
{
    *out = (fe){{in[0], in[1], in[2], in[3] & UINT64_MAX >> 1}};
}

/* b if `mask` is all ones, else a. Limb by limb: a vector load would stall on the four stores
 * before it. */
PINCH_INLINE void fe_select(fe *out, const fe *a, const fe *b, digit mask)
{
    PINCH_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const digit kept = ct_hide64(a->limb[i]);
        out->limb[i] = kept ^ (mask & (kept ^ b->limb[i]));
    }
}

PINCH_INLINE void pinch_i_fe_from_bytes(fe *out, const uint8_t in[32])
{
    digit digits[DIGITS];
    digits_load(digits, in, DIGITS);
    fe_from_digits(out, digits);
}

/* Once tight, a value with bit 255 has little else, so a second pass clears that bit. */
PINCH_INLINE void pinch_i_fe_to_bytes(uint8_t out[32], const fe *a)
{
    fe v;
    fe_mul_small(&v, a, 1);
    v.limb[0] += 19 & digit_mask(v.limb[3] >> 63);
    v.limb[3] &= UINT64_MAX >> 1;
    digits_store(out, v.limb, DIGITS);
}

#endif
