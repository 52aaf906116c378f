/* Ed25519 signatures (RFC 8032; the plain form, with no prehash and no context).
 *
 * The acceptance rule. Every verifying call accepts a signature (R, S) on M under A exactly when
 *   1. A and R are canonical encodings of curve points: y < 2^255 - 19, and no sign bit on x = 0;
 *   2. neither A nor R has small order (1, 2, 4 or 8);
 *   3. S < L, the order of the base point B; and
 *   4. [8][S]B = [8]R + [8][k]A, where k = SHA-512(R || A || M): the cofactored equation.
 * An A that breaks rule 1 or 2 gives PINCH_ERR_PUBLIC_KEY, and anything else PINCH_ERR_SIGNATURE.
 * libsodium and OpenSSL leave out the factor 8, so they refuse some signatures with a mixed-order A
 * or R that this rule accepts. No honest signer makes those.
 *
 * Signing: the key and the message are secret. Verification is variable-time in the signature, the
 * public key and k, which it treats as public. */
#ifndef PINCH_SIGN_H
#define PINCH_SIGN_H

#include "pinch/hash.h"

PINCH_BEGIN_DECLS

#define PINCH_ED25519_SEED_LEN 32
#define PINCH_ED25519_PUBLIC_KEY_LEN 32
#define PINCH_ED25519_KEY_PAIR_LEN 64
#define PINCH_ED25519_SIGNATURE_LEN 64

/** A signing key. It carries its own public key, since signing under a wrong one would reveal the
 *  secret. Store the seed, not this. */
typedef struct {
    uint8_t seed[32], scalar[32], prefix[32], public_key[32];
} pinch_ed25519_key;

/** Makes the key of a 32-byte seed, which is the secret key of RFC 8032 and of PKCS#8. */
void pinch_ed25519_init(pinch_ed25519_key *key, const uint8_t seed[32]);

/** Draws a seed. Returns PINCH_ERR_RANDOM, with `key` zero, if the source fails. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_keygen(pinch_ed25519_key *key, const pinch_rng *rng);

/** Takes libsodium's 64-byte secret key: the seed, then the public key. Returns
 *  PINCH_ERR_KEY_PAIR, with `key` zero, if the halves do not match. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_import_key_pair(pinch_ed25519_key *key,
                                                            const uint8_t pair[64]);

/** Copy out the seed, libsodium's 64-byte secret key, or the public key. The first two are
 *  secret. */
void pinch_ed25519_export_seed(const pinch_ed25519_key *key, uint8_t seed[32]);
void pinch_ed25519_export_key_pair(const pinch_ed25519_key *key, uint8_t pair[64]);
void pinch_ed25519_public_key(const pinch_ed25519_key *key, uint8_t public_key[32]);

/** Reads `msg` twice. If it changed in between, the signature would help to recover the key: sign
 *  files and shared memory with a pinch_ed25519_signer. */
void pinch_ed25519_sign(const pinch_ed25519_key *key, uint8_t sig[64], const uint8_t *msg,
                        size_t len);

/** PINCH_OK if `sig` is accepted for `msg` under `public_key`, by the rule above. Otherwise
 *  PINCH_ERR_PUBLIC_KEY or PINCH_ERR_SIGNATURE. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_verify(const uint8_t sig[64], const uint8_t *msg,
                                                   size_t len, const uint8_t public_key[32]);

typedef struct {
    const uint8_t *sig, *msg;
    size_t len;
    const uint8_t *public_key;
} pinch_ed25519_verify_job;

/** Verifies many signatures. verdicts[i] is what pinch_ed25519_verify() returns for job i, but for
 * a chance of 2^-128 that a batch with a bad signature passes. Returns the first bad verdict.
 *
 *  On 64-bit machines up to 64 jobs share one equation, and it takes up to 224 KiB of stack. If
 * that equation fails its jobs are checked singly, for at most 1.3 times the cost of single calls.
 */
PINCH_MUST_CHECK pinch_status pinch_ed25519_verify_many(pinch_status *verdicts,
                                                        const pinch_ed25519_verify_job *jobs,
                                                        size_t count);

/** Signs a message that arrives in pieces and can be read twice:
 *
 *      _sign_init, _sign_update..., _sign_rewind, _sign_update..., _sign_final
 *
 *  The two passes may split the message differently. The second copies its input, and feeds that
 *  copy both to the challenge hash and to the nonce hash again, so the signer notices any change to
 *  the message. It holds a copy of the key: wipe a signer that is abandoned. */
typedef struct {
    pinch_ed25519_key key;
    pinch_sha512_state nonce_hash, challenge_hash;
    uint8_t nonce[64], commitment[32];
    uint8_t pass;
} pinch_ed25519_signer;

/** Starts the first pass, and takes the next piece of either pass. */
void pinch_ed25519_sign_init(pinch_ed25519_signer *signer, const pinch_ed25519_key *key);
void pinch_ed25519_sign_update(pinch_ed25519_signer *signer, const uint8_t *msg, size_t len);

/** Ends the first pass. Anywhere else it wipes the signer and returns PINCH_ERR_STATE. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_sign_rewind(pinch_ed25519_signer *signer);

/** Writes what pinch_ed25519_sign would, and wipes the signer in every case. Returns
 *  PINCH_ERR_CHANGED if the two passes differ and PINCH_ERR_STATE outside the second pass, with
 *  `sig` untouched. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_sign_final(pinch_ed25519_signer *signer,
                                                       uint8_t sig[64]);

/** `_init`, `_sign` and `_sign_rewind` with the same results, but with the multiple of the base
 * point computed from a blinded scalar and in random coordinates, as a hindrance to power analysis.
 * The hashes and the computation of S are not masked, and no leakage was measured: see
 *  docs/firmware.md. Each draws 64 secret bytes. If the source fails it returns PINCH_ERR_RANDOM,
 *  with the key, signature or signer untouched, and may be tried again. */
PINCH_MUST_CHECK pinch_status pinch_ed25519_init_randomized(pinch_ed25519_key *key,
                                                            const uint8_t seed[32],
                                                            const pinch_rng *rng);
PINCH_MUST_CHECK pinch_status pinch_ed25519_sign_randomized(const pinch_ed25519_key *key,
                                                            uint8_t sig[64], const uint8_t *msg,
                                                            size_t len, const pinch_rng *rng);
PINCH_MUST_CHECK pinch_status pinch_ed25519_sign_rewind_randomized(pinch_ed25519_signer *signer,
                                                                   const pinch_rng *rng);

/** Verifies a message that arrives in pieces, in one pass. Trust no piece before `_verify_final`
 *  returns PINCH_OK. That call wipes the verifier; a second one returns PINCH_ERR_STATE. */
typedef struct {
    pinch_sha512_state challenge_hash;
    uint8_t sig[64], public_key[32];
    uint8_t live;
} pinch_ed25519_verifier;

/** Start, take the next piece, and return what pinch_ed25519_verify() would for all the pieces. */
void pinch_ed25519_verify_init(pinch_ed25519_verifier *verifier, const uint8_t sig[64],
                               const uint8_t public_key[32]);
void pinch_ed25519_verify_update(pinch_ed25519_verifier *verifier, const uint8_t *msg, size_t len);
PINCH_MUST_CHECK pinch_status pinch_ed25519_verify_final(pinch_ed25519_verifier *verifier);

PINCH_END_DECLS

#endif
