#include "block/present/schedule.h"

#define PINCH_CIPHER present80
#define PINCH_CIPHER_BLOCK_LEN PINCH_PRESENT80_BLOCK_LEN
#define PINCH_CIPHER_KEY_LEN PINCH_PRESENT80_KEY_LEN
#include "block/present/cipher.inc"
