/* Masked AES-128, PRESENT-80 and Fantomas, against power analysis on the Cortex-M3 and M4.
 *
 *   order 1: pinch_aes128_masked_..., pinch_present80_masked_..., pinch_fantomas_masked_...
 *   order 2: pinch_present80_masked2_..., pinch_fantomas_masked2_...
 *   order 3: pinch_present80_masked3_..., pinch_fantomas_masked3_...
 *
 * masked_calls.inc describes the calls. Their results are those of the plain ciphers.
 * docs/masking.md has the costs, and what was tested: simulated traces only. No silicon was
 * measured, and the library has not been audited.
 *
 * WHERE pinch_masked_protects() IS 0, THESE CALLS GIVE NO PROTECTION. They then put the shares
 * together and run the plain cipher, so that a program can be tested on a host. That is so on
 * every processor but a little-endian Cortex-M with Thumb-2, with PINCH_PORTABLE, with compilers
 * other than GCC and Clang, and where r9 is reserved (PINCH_RESERVE_R9, RWPI or FDPIC).
 * The M7, M33 and later cores run the kernels, but no model of their pipelines was tested. */
#ifndef PINCH_HAZMAT_MASKED_H
#define PINCH_HAZMAT_MASKED_H

#include "pinch/hazmat/aes.h"
#include "pinch/hazmat/fantomas.h"
#include "pinch/hazmat/present.h"

PINCH_BEGIN_DECLS

/** 1 if this build has the masked kernels, and 0 if it has the form that gives no protection.
 *  It says nothing of the C around them: build that with optimisation, since at -O0 it may leave
 *  unshared input and output on the stack. */
int pinch_masked_protects(void);

PINCH_END_DECLS

typedef struct {
    uint32_t shares[2 * sizeof(pinch_aes128_key) / 4];
} pinch_aes128_masked_key;

#define PINCH_MASKED_CIPHER(name) pinch_aes128_masked_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[2 * sizeof(pinch_present80_key) / 4];
} pinch_present80_masked_key;

#define PINCH_MASKED_CIPHER(name) pinch_present80_masked_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[3 * sizeof(pinch_present80_key) / 4];
} pinch_present80_masked2_key;

#define PINCH_MASKED_CIPHER(name) pinch_present80_masked2_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[4 * sizeof(pinch_present80_key) / 4];
} pinch_present80_masked3_key;

#define PINCH_MASKED_CIPHER(name) pinch_present80_masked3_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[2 * sizeof(pinch_fantomas_key) / 4];
} pinch_fantomas_masked_key;

#define PINCH_MASKED_CIPHER(name) pinch_fantomas_masked_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[3 * sizeof(pinch_fantomas_key) / 4];
} pinch_fantomas_masked2_key;

#define PINCH_MASKED_CIPHER(name) pinch_fantomas_masked2_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

typedef struct {
    uint32_t shares[4 * sizeof(pinch_fantomas_key) / 4];
} pinch_fantomas_masked3_key;

#define PINCH_MASKED_CIPHER(name) pinch_fantomas_masked3_##name
#include "pinch/hazmat/masked_calls.inc"
#undef PINCH_MASKED_CIPHER

#endif
