#include "block/ciphers.h"
#include "core/names.h"

#define PINCH_ENTRY(stem, macro_stem) &pinch_i_##stem,
static const pinch_i_cipher *const ciphers[] = {PINCH_FOR_EACH_CIPHER(PINCH_ENTRY, PINCH_ENTRY)};

const pinch_i_cipher *pinch_i_cipher_at(size_t index)
{
    return index < PINCH_COUNT(ciphers) ? ciphers[index] : NULL;
}

const pinch_i_cipher *pinch_i_cipher_named(const char *name)
{
    const pinch_i_cipher *cipher = NULL;
    for (size_t i = 0; name != NULL && (cipher = pinch_i_cipher_at(i)) != NULL; i++) {
        if (same_name(name, cipher->name)) {
            break;
        }
    }
    return cipher;
}
