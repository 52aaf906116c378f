/* The scan with AVX2. AVX-512 has none of its own: each of its loads would cross a cache line, and
 * on a Zen 5 that costs more than the width gains. */
#include "core/target.h"

#if PINCH_HAS_AVX2
#include "core/word/avx2.h"
#include "mdpc/vartime/scan.h"

typedef uint64_t lane;
typedef word_lanes64 lanes;

PINCH_WORD_INLINE lanes lanes_load(const uint8_t *in)
{
    return (lanes)word_load(in);
}

PINCH_WORD_INLINE void lanes_store(uint8_t *out, lanes value)
{
    word_store(out, (word)value);
}

/* A bit for each of 64 bytes. */
PINCH_WORD_INLINE uint64_t at_least(const lanes counts[2], uint8_t threshold)
{
    uint64_t found = 0;
    PINCH_UNROLL
    for (size_t w = 0; w < 2; w++) {
        const word raised = _mm256_max_epu8((word)counts[w], _mm256_set1_epi8((char)threshold));
        const int same = _mm256_movemask_epi8(_mm256_cmpeq_epi8(raised, (word)counts[w]));
        found |= (uint64_t)(uint32_t)same << 32 * w;
    }
    return found;
}

PINCH_WORD_INLINE size_t first_at_least(const lanes *counts, uint8_t threshold)
{
    const uint64_t low = at_least(counts, threshold), high = at_least(counts + 2, threshold);
    if ((low | high) == 0) {
        return SPAN;
    }
    /* A branch here would be a guess. */
    const uint64_t is_high = low == 0;
    return (size_t)__builtin_ctzll(low | (high & (0 - is_high))) + 64 * is_high;
}

#include "mdpc/vartime/scan.inc"
#endif
