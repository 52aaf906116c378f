/* A box from a key pair that is used once. Its nonce is BLAKE2b-192 of both public keys. */
#include "core/wipe.h"
#include "pinch/box.h"
#include "pinch/hash.h"

/* Inlined, it would leave words of the ephemeral key in registers that later calls save. */
static PINCH_NOINLINE pinch_status derive_nonce(uint8_t nonce[24], const uint8_t ephemeral_key[32],
                                                const uint8_t recipient_key[32])
{
    uint8_t keys[64];
    copy_bytes(keys, ephemeral_key, 32);
    copy_bytes(keys + 32, recipient_key, 32);
    const pinch_status status =
        pinch_blake2b(nonce, PINCH_BOX_NONCE_LEN, keys, sizeof keys, NULL, 0);
    wipe_bytes(keys, sizeof keys);
    return status;
}

pinch_status pinch_sealedbox_seal_detached(uint8_t *cipher, uint8_t ephemeral_key[32],
                                           uint8_t tag[16], const uint8_t *msg, size_t len,
                                           const uint8_t peer_key[32], const pinch_rng *rng)
{
    uint8_t public_key[32], secret_key[32], nonce[24];
    pinch_status status = pinch_box_keygen(public_key, secret_key, rng);
    if (status == PINCH_OK) {
        status = derive_nonce(nonce, public_key, peer_key);
    }
    if (status == PINCH_OK) {
        status = pinch_box_seal_detached(cipher, tag, msg, len, nonce, peer_key, secret_key);
    }
    if (status == PINCH_OK) {
        copy_bytes(ephemeral_key, public_key, sizeof public_key); /* last: it may overlap `msg` */
    }
    wipe_bytes(secret_key, sizeof secret_key);
    wipe_bytes(public_key, sizeof public_key); /* these two would tie the box to its sender */
    wipe_bytes(nonce, sizeof nonce);
    return status;
}

pinch_status pinch_sealedbox_open_detached(uint8_t *msg, const uint8_t *cipher, size_t len,
                                           const uint8_t ephemeral_key[32], const uint8_t tag[16],
                                           const uint8_t public_key[32],
                                           const uint8_t secret_key[32])
{
    uint8_t nonce[24];
    pinch_status status = derive_nonce(nonce, ephemeral_key, public_key);
    if (status == PINCH_OK) {
        status = pinch_box_open_detached(msg, cipher, len, tag, nonce, ephemeral_key, secret_key);
    }
    wipe_bytes(nonce, sizeof nonce); /* it would tie the box to its recipient */
    return status;
}

pinch_status pinch_sealedbox_seal(uint8_t *box, const uint8_t *msg, size_t len,
                                  const uint8_t peer_key[32], const pinch_rng *rng)
{
    return pinch_sealedbox_seal_detached(box + PINCH_SEALEDBOX_OVERHEAD_LEN, box,
                                         box + PINCH_BOX_PUBLIC_KEY_LEN, msg, len, peer_key, rng);
}

pinch_status pinch_sealedbox_open(uint8_t *msg, const uint8_t *box, size_t box_len,
                                  const uint8_t public_key[32], const uint8_t secret_key[32])
{
    if (box_len < PINCH_SEALEDBOX_OVERHEAD_LEN) {
        return PINCH_ERR_TRUNCATED;
    }
    return pinch_sealedbox_open_detached(msg, box + PINCH_SEALEDBOX_OVERHEAD_LEN,
                                         box_len - PINCH_SEALEDBOX_OVERHEAD_LEN, box,
                                         box + PINCH_BOX_PUBLIC_KEY_LEN, public_key, secret_key);
}
