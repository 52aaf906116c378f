#include "mdpc/trials.h"

#include <algorithm>
#include <cstring>

#include "pinch/hazmat/salsa20.h"

namespace pinch
{

Draws::Draws(const uint8_t seed[32])
{
    std::copy_n(seed, seed_.size(), seed_.begin());
}

uint32_t Draws::next()
{
    if (used_ == stream_.size()) {
        constexpr uint8_t NONCE[8] = {0};
        stream_.fill(0);
        /* It fails only after 2^64 blocks. */
        [[maybe_unused]] const pinch_status status = pinch_salsa20_8_xor(
            stream_.data(), stream_.data(), stream_.size(), block_, NONCE, seed_.data());
        block_ += stream_.size() / 64;
        used_ = 0;
    }
    const uint8_t *at = &stream_[used_];
    used_ += 4;
    return at[0] | uint32_t{at[1]} << 8 | uint32_t{at[2]} << 16 | uint32_t{at[3]} << 24;
}

void Draws::different(std::span<uint32_t> out, uint32_t n)
{
    const uint32_t biased = (0 - n) % n;
    taken_.resize(std::max<size_t>(taken_.size(), n));
    for (uint32_t &value : out) {
        uint64_t product = 0;
        do {
            product = uint64_t{next()} * n;
            value = static_cast<uint32_t>(product >> 32);
        } while (static_cast<uint32_t>(product) < biased || taken_[value] != 0);
        taken_[value] = 1;
    }
    for (const uint32_t value : out) {
        taken_[value] = 0;
    }
}

/* So much of a syndrome is summed at once, in registers. */
using Part = uint64_t __attribute__((vector_size(16)));
constexpr size_t PARTS = 8, PIECE_LEN = PARTS * sizeof(Part);

TrialKey::TrialKey(Draws &draws, size_t r, size_t d)
    : r_(r), copy_len_(2 * padded_len() + 1), copies_(16 * copy_len_)
{
    std::vector<uint32_t> exponents(d);
    for (size_t block = 0; block < 2; block++) {
        draws.different(exponents, static_cast<uint32_t>(r));
        for (const uint32_t exponent : exponents) {
            h_.push_back(static_cast<uint16_t>(exponent));
            for (const size_t i : {size_t{exponent}, exponent + r}) {
                for (size_t b = 0; b < 8 && b <= i; b++) {
                    copies_[(8 * block + b) * copy_len_ + (i - b) / 8] |=
                        uint8_t(1U << (i - b) % 8);
                }
            }
        }
    }
}

size_t TrialKey::padded_len() const
{
    return (r_ + 8 * PIECE_LEN - 1) / (8 * PIECE_LEN) * PIECE_LEN;
}

void TrialKey::syndrome(uint8_t *s, std::span<const uint32_t> positions)
{
    columns_.clear();
    for (const uint32_t position : positions) {
        const size_t block = position >= r_ ? 1 : 0, from = (block + 1) * r_ - position;
        columns_.push_back(&copies_[(8 * block + from % 8) * copy_len_ + from / 8]);
    }
    for (size_t at = 0; at < padded_len(); at += PIECE_LEN) {
        Part sums[PARTS] = {};
        for (const uint8_t *column : columns_) {
#pragma GCC unroll 8
            for (size_t i = 0; i < PARTS; i++) {
                Part part;
                std::memcpy(&part, column + at + i * sizeof part, sizeof part);
                sums[i] ^= part;
            }
        }
        std::memcpy(s + at, sums, sizeof sums);
    }
    s[(r_ - 1) / 8] &= uint8_t(0xff >> (7 - (r_ - 1) % 8));
}

} // namespace pinch
