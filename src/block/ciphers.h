/* The block ciphers of list.h, by number and by name. */
#ifndef PINCH_BLOCK_CIPHERS_H
#define PINCH_BLOCK_CIPHERS_H

#include "block/list.h"
#include "block/technique.h"

#define PINCH_DECLARE_CIPHER(stem, macro_stem) extern const pinch_i_cipher pinch_i_##stem;
PINCH_FOR_EACH_CIPHER(PINCH_DECLARE_CIPHER, PINCH_DECLARE_CIPHER)

/* Null past the last, and for an unknown or null name. Using these links every cipher. */
const pinch_i_cipher *pinch_i_cipher_at(size_t index);
const pinch_i_cipher *pinch_i_cipher_named(const char *name);

#endif
