#include "block/ciphers.h"

#include <cstring>

#include "block/list.h" // of the C library

namespace pinch
{
namespace
{

#define PINCH_KEYED(c, name) Untyped<pinch_##c##_##name>::call

#define PINCH_CALLS(c, C)                                                                          \
    #c, PINCH_##C##_BLOCK_LEN, PINCH_##C##_KEY_LEN, PINCH_KEYED(c, init), PINCH_KEYED(c, encrypt), \
        PINCH_KEYED(c, decrypt), PINCH_KEYED(c, ctr_xor), PINCH_KEYED(c, cbc_encrypt),             \
        PINCH_KEYED(c, cbc_decrypt), pinch_##c##_ctr_init, PINCH_KEYED(c, ctr_update),             \
        PINCH_KEYED(c, cmac), PINCH_KEYED(c, cmac_verify), pinch_##c##_cmac_init,                  \
        PINCH_KEYED(c, cmac_update), PINCH_KEYED(c, cmac_final),                                   \
        PINCH_KEYED(c, cmac_final_verify), PINCH_KEYED(c, eax_seal_detached),                      \
        PINCH_KEYED(c, eax_open_detached), pinch_##c##_encrypt_each, pinch_##c##_ctr_many,         \
        pinch_##c##_cbc_encrypt_many, pinch_##c##_cmac_many, pinch_##c##_eax_open_many

#define PINCH_AES_CALLS(c)                                                                         \
    PINCH_KEYED(c, ccm_seal_detached), PINCH_KEYED(c, ccm_open_detached),                          \
        PINCH_KEYED(c, gcm_seal_detached), PINCH_KEYED(c, gcm_open_detached),                      \
        pinch_##c##_ccm_open_many, pinch_##c##_gcm_open_many

#define PINCH_AES(c, C) {PINCH_CALLS(c, C), {PINCH_AES_CALLS(c)}},
#define PINCH_OTHER(c, C) {PINCH_CALLS(c, C), {}},

constexpr Cipher CIPHERS[] = {PINCH_FOR_EACH_CIPHER(PINCH_AES, PINCH_OTHER)};

} // namespace

const Cipher &cipher_of(nb::handle type)
{
    if (const nb::object name = nb::getattr(type, "NAME", nb::none()); !name.is_none()) {
        const char *text = text_of(name, "NAME");
        for (const Cipher &cipher : CIPHERS) {
            if (std::strcmp(cipher.name, text) == 0) {
                return cipher;
            }
        }
    }
    nb::raise_type_error("this class names no cipher: use one such as pinch.hazmat.aes.Aes128");
}

const Cipher &aes_of(nb::handle type)
{
    const Cipher &cipher = cipher_of(type);
    if (cipher.aes.gcm_seal == nullptr) {
        nb::raise_type_error("%s is no form of AES", cipher.name);
    }
    return cipher;
}

BlockKey::BlockKey(const Cipher &cipher, const View &bytes) : cipher(&cipher)
{
    Wiped<uint8_t[PINCH_AES256_KEY_LEN]> raw;
    bytes.copy_to(raw.value, cipher.key_len);
    cipher.init(&prepared.value, raw.value);
}

} // namespace pinch
