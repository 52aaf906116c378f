/* Each job done with libsodium and then with pinch, in one program. The bytes are the same. */
#include <stdio.h>
#include <string.h>

#include <pinch.h>
#include <sodium.h>

enum { LEN = 6, TAG_LEN = 16 };
static const uint8_t msg[LEN] = {'2', '1', '.', '5', ' ', 'C'};
static uint8_t key[32], nonce[24];

static int secretbox(void)
{
    uint8_t theirs[TAG_LEN + LEN], ours[TAG_LEN + LEN];
    crypto_secretbox_easy(theirs, msg, LEN, nonce, key);

    pinch_secretbox_seal(ours, msg, LEN, nonce, key);
    return memcmp(ours, theirs, sizeof ours) == 0;
}

/* NaCl and TweetNaCl want 32 zeros before a message, and leave 16 before its box. pinch has none.
 */
static int padded_secretbox(void)
{
    uint8_t padded[crypto_secretbox_ZEROBYTES + LEN] = {0}, theirs[sizeof padded], opened[LEN];
    memcpy(padded + crypto_secretbox_ZEROBYTES, msg, LEN);
    crypto_secretbox(theirs, padded, sizeof padded, nonce, key);

    const uint8_t *box = theirs + crypto_secretbox_BOXZEROBYTES;
    return pinch_secretbox_open(opened, box, TAG_LEN + LEN, nonce, key) == PINCH_OK &&
           memcmp(opened, msg, LEN) == 0;
}

/* A call that needs randomness takes its source. */
static int box(void)
{
    uint8_t their_public[32], their_secret[32], our_public[32], our_secret[32];
    uint8_t sealed[TAG_LEN + LEN], opened[LEN];
    return crypto_box_keypair(their_public, their_secret) == 0 &&
           pinch_box_keygen(our_public, our_secret, pinch_system_rng()) == PINCH_OK &&
           crypto_box_easy(sealed, msg, LEN, nonce, our_public, their_secret) == 0 &&
           pinch_box_open(opened, sealed, sizeof sealed, nonce, their_public, our_secret) ==
               PINCH_OK &&
           memcmp(opened, msg, LEN) == 0;
}

/* A stored 64-byte secret key is imported once, which checks that its halves belong together. */
static int signature(void)
{
    uint8_t public_key[32], secret_key[64], theirs[64], ours[64];
    crypto_sign_keypair(public_key, secret_key);
    crypto_sign_detached(theirs, NULL, msg, LEN, secret_key);

    pinch_ed25519_key signer;
    if (pinch_ed25519_import_key_pair(&signer, secret_key) != PINCH_OK) {
        return 0;
    }
    pinch_ed25519_sign(&signer, ours, msg, LEN);
    pinch_wipe(&signer, sizeof signer);
    return memcmp(ours, theirs, sizeof ours) == 0 &&
           pinch_ed25519_verify(theirs, msg, LEN, public_key) == PINCH_OK;
}

static int differs(const char *job, int same)
{
    printf("%s: %s\n", job, same ? "the same" : "DIFFERENT");
    return !same;
}

int main(void)
{
    /* pinch has no start-up call. */
    if (sodium_init() < 0 || pinch_random(key, sizeof key, pinch_system_rng()) != PINCH_OK ||
        pinch_random(nonce, sizeof nonce, pinch_system_rng()) != PINCH_OK) {
        return 1;
    }
    int failures = differs("secretbox", secretbox());
    failures += differs("padded secretbox", padded_secretbox());
    failures += differs("box", box());
    failures += differs("signature", signature());
    return failures;
}
