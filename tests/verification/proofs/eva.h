/* What a proof says to Frama-C's Eva. Every file is read after this one. The comments that start
 * with an at sign are ACSL: Eva checks each `requires`, and assumes the rest. */
#ifndef TEST_EVA_H
#define TEST_EVA_H

#include <stddef.h>
#include <stdint.h>

/* Eva gives each read of this every value. */
extern volatile uint64_t anything;

/* clang-format off */
/*@ requires obligation: \false;
    assigns \nothing; */
void broken(void);

/*@ requires not_empty: least <= most;
    assigns \result \from anything;
    ensures least <= \result <= most; */
uint64_t any_between(uint64_t least, uint64_t most);

/*@ requires readable: len == 0 || \valid_read((char *)data + (0 .. len - 1));
    assigns \nothing; */
void reads(const void *data, size_t len);

/*@ requires writable: len == 0 || \valid((char *)data + (0 .. len - 1));
    assigns ((char *)data)[0 .. len - 1] \from anything;
    ensures \initialized((char *)data + (0 .. len - 1)); */
void writes_anything(void *data, size_t len);

/*@ requires writable: \valid((char *)out + (0 .. len - 1));
    assigns ((char *)out)[0 .. len - 1] \from value;
    assigns \result \from out; */
void *memset(void *out, int value, size_t len);

/*@ requires writable: \valid((char *)out + (0 .. len - 1));
    requires readable: \valid_read((char *)in + (0 .. len - 1));
    assigns ((char *)out)[0 .. len - 1] \from ((char *)in)[0 .. len - 1];
    assigns \result \from out; */
void *memmove(void *out, const void *in, size_t len);
/* clang-format on */

#define PROVE(condition) ((condition) ? (void)0 : broken())

/* 0 - value and value << bits modulo most + 1, for the places that mean them to wrap. */
static inline uint64_t negated(uint64_t value, uint64_t most)
{
    return value == 0 ? 0 : most - (value - 1);
}

#define SHIFTED(value, bits, most) (((value) & (most) >> (bits)) << (bits))

/* A buffer of `len` bytes within `array`: at its start, where a step back leaves the array, or else
 * at its end, where a step too far does. */
#define PLACED(array, len, at_end) ((array) + ((at_end) ? sizeof(array) - (len) : 0))

#endif
