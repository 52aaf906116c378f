/* The technique and the public calls of Robin. */
#include "pinch/research/robin.h"
#include "block/ls/ls.h"

void pinch_robin_init(pinch_robin_key *key, const uint8_t *bytes)
{
    copy_bytes(key->bytes, bytes, sizeof key->bytes);
}

static const pinch_i_technique techniques[] = {
    {.id = {"portable", 0},
     .cost = {1, 25, 1125},
     PINCH_BLOCKS(robin, portable),
     PINCH_WITH(robin, portable, chain)},
};

#define PINCH_CIPHER robin
#define PINCH_CIPHER_BLOCK_LEN PINCH_ROBIN_BLOCK_LEN
#define PINCH_CIPHER_KEY_LEN PINCH_ROBIN_KEY_LEN
#include "modes/calls.inc"
