/* The techniques and the public calls of AES at one key size. */
#include "block/aes/aes.h"
#include "block/aes/thumb2.h"

#define PINCH_CIPHER_BLOCK_LEN 16

enum { ROUNDS = PINCH_CIPHER_KEY_LEN / 4 + 6 };

#include "block/aes/sized_kernels.inc"

enum { ROW = PINCH_AES_PASS_WORDS, LOADED_LEN = 16 * ROW * (ROUNDS + 1) /* for each quad */ };

/* What a block takes beyond its share of a pass, when nothing overlaps it. */
enum { LATENCY = 3 * ROUNDS };

static const pinch_i_technique techniques[] = {
#if PINCH_HAS_AES_NI
    {.id = {"vaes512", PINCH_CPU_VAES | PINCH_CPU_AVX512},
     .cost = {4, LATENCY + 14, ROUNDS / 2},
     .encrypt = vaes512_encrypt,
     .decrypt = vaes512_decrypt,
     .ctr = vaes512_ctr,
     .direct = vaes512_direct,
     .chain = aes_ni_chain,
     .each = aes_ni_each,
     .lanes = {{4 * ROW, 19 * ROUNDS, 5 * ROUNDS}, 4 * LOADED_LEN, vaes512_load, vaes512_rows}},
    {.id = {"vaes", PINCH_CPU_VAES},
     .cost = {2, LATENCY + 13, ROUNDS / 2},
     .encrypt = vaes_encrypt,
     .decrypt = vaes_decrypt,
     .ctr = vaes_ctr,
     .chain = aes_ni_chain,
     .each = aes_ni_each,
     .lanes = {{2 * ROW, 22 * ROUNDS, 5 * ROUNDS}, 2 * LOADED_LEN, vaes_load, vaes_rows}},
    {.id = {"aes_ni", PINCH_CPU_AES_NI},
     .cost = {1, LATENCY + 7, ROUNDS / 2},
     .encrypt = aes_ni_encrypt,
     .decrypt = aes_ni_decrypt,
     .ctr = aes_ni_ctr,
     .chain = aes_ni_chain,
     .each = aes_ni_each,
     .lanes = {{ROW, 22 * ROUNDS, 5 * ROUNDS}, LOADED_LEN, aes_ni_load, aes_ni_rows}},
#endif
#if PINCH_HAS_ARM_AES
    {.id = {"armv8", PINCH_CPU_ARM_AES},
     .cost = {1, LATENCY + 7, ROUNDS},
     .encrypt = armv8_encrypt,
     .decrypt = armv8_decrypt,
     .ctr = armv8_ctr,
     .chain = armv8_chain,
     .each = armv8_each,
     .lanes = {{ROW, 44 * ROUNDS, 10 * ROUNDS}, LOADED_LEN, armv8_load, armv8_rows}},
#endif
#if PINCH_HAS_NEON
    {.id = {"sliced_neon", PINCH_CPU_NEON},
     .cost = {8, 20 * ROUNDS, 50 * ROUNDS},
     .encrypt = neon_encrypt,
     .decrypt = neon_decrypt,
     .ctr = neon_ctr},
#endif
#if PINCH_HAS_THUMB2
    {.id = {"thumb2", 0},
     .cost = {2, 100, 230 * ROUNDS},
     .encrypt = thumb2_encrypt,
     .decrypt = thumb2_decrypt,
     .ctr = thumb2_ctr,
     .chain = thumb2_chain},
#else
    {.id = {"portable", 0},
     .cost = {2, 30, 90 * ROUNDS},
     .encrypt = portable_encrypt,
     .decrypt = portable_decrypt},
#endif
};

#include "modes/calls.inc"

static const struct {
    pinch_i_backend id;
    pinch_i_aes_expand *expand;
} schedules[] = {
#if PINCH_HAS_AES_NI
    {{"aes_ni", PINCH_CPU_AES_NI}, pinch_i_aes_aes_ni_expand},
#endif
#if PINCH_HAS_ARM_AES
    {{"armv8", PINCH_CPU_ARM_AES}, armv8_expand},
#endif
#if PINCH_HAS_NEON
    {{"neon", PINCH_CPU_NEON}, pinch_i_aes_neon_expand},
#endif
#if PINCH_HAS_THUMB2
    {{"thumb2", 0}, pinch_i_aes_thumb2_expand},
#else
    {{"portable", 0}, pinch_i_aes_portable_expand},
#endif
};

void PINCH_CALL(init)(cipher_key *key, const uint8_t *bytes)
{
    PINCH_PICK(schedules)->expand((uint8_t *)key, bytes, ROUNDS);
}

#include "block/aes/aead_calls.inc"
