/* Parameters that choose a variable-time decoder. */
#pragma once

#include <array>

#include "pinch/research/mdpc_decoders.h"
#include "support/input.h"

namespace pinch
{

/** In the order of the PINCH_MDPC_DECODER_ numbers. */
inline constexpr std::array DECODER_NAMES = {"A", "B", "C1", "C2", "C3", "D1", "D2", "D3"};

using DecoderName = Text<"decoder">;
using BlockBits = Int<"r", size_t, 1, PINCH_MDPC_CODE_MAX_R>;

/** Raises ArgumentError unless a decoder has this name and serves this size. */
int decoder_for(const char *name, size_t r, size_t d);

} // namespace pinch
