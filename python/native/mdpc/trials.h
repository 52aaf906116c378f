/* Seeded keys and errors for the decoder study. */
#pragma once

#include <array>
#include <span>
#include <vector>

#include "pinch/research/mdpc_decoders.h"

namespace pinch
{

/** Numbers from Salsa20/8's key stream under a zero nonce. Nothing here is secret. */
class Draws
{
  public:
    explicit Draws(const uint8_t seed[32]);

    /** Fills `out` with different numbers below n, in the order drawn. A draw is the high half of
     *  n times the next little-endian 32-bit word, unless the low half is below 2^32 mod n. */
    void different(std::span<uint32_t> out, uint32_t n);

  private:
    uint32_t next();

    std::array<uint8_t, 32> seed_;
    std::array<uint8_t, 2048> stream_;
    size_t used_ = stream_.size();
    uint64_t block_ = 0;
    std::vector<uint8_t> taken_;
};

/** A random key, with its columns laid out for quick syndromes. */
class TrialKey
{
  public:
    TrialKey(Draws &draws, size_t r, size_t d);

    pinch_mdpc_code code() const
    {
        return {r_, h_.size() / 2, h_.data(), h_.data() + h_.size() / 2};
    }

    /** The room that syndrome() needs. The first (r + 7) / 8 bytes are the result. */
    size_t padded_len() const;

    /** Positions from r up are those of block 1. */
    void syndrome(uint8_t *s, std::span<const uint32_t> positions);

  private:
    size_t r_, copy_len_;
    std::vector<uint16_t> h_;
    std::vector<uint8_t> copies_; /* for each block and b < 8: h twice over, from bit b on */
    std::vector<const uint8_t *> columns_;
};

} // namespace pinch
