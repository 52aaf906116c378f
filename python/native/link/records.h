/* The byte strings in which pinch.link hands enrolments to the extension. */
#pragma once

#include <cstring>

#include "pinch/link.h"
#include "support/output.h"

namespace pinch
{

/** An enrolment's names are its device (big-endian), suite and salt. Its keys are up and down. */
constexpr size_t NAMES_LEN = 21, KEYS_LEN = 64;

using Names = Fixed<"names", NAMES_LEN>;
using End = Int<"end", int, PINCH_LINK_DEVICE, PINCH_LINK_GATEWAY>;

template <typename T> T load_big_endian(const uint8_t *bytes)
{
    T value = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof value; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

template <typename T> void store_big_endian(uint8_t *bytes, T value)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof value; i++) {
        bytes[i] = static_cast<uint8_t>(value >> 8 * (sizeof value - 1 - i));
    }
}

inline void name_keys(pinch_link_keys &keys, const uint8_t *names)
{
    keys = {};
    keys.device = load_big_endian<uint32_t>(names);
    keys.suite = names[4];
    std::memcpy(keys.salt, names + 5, sizeof keys.salt);
}

void define_link_end(nb::module_ &module);
void define_link_fleet(nb::module_ &module);

} // namespace pinch
