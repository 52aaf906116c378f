/* Piccolo on up to four blocks, for the shortest latency: vperm.inc, with one step fewer a round.
 *
 * VBMI's byte permutation ignores the high nibble of an index. So a look-up gives two terms, a
 * byte's own in the low nibble and its partner's in the high one, and one rotation both moves and
 * shifts the second. For that, each 64-bit lane interleaves the halves of two blocks:
 *
 *     16-bit cell      0          1          2          3
 *     of both blocks   X0 high    X0 low     X2 low     X2 high
 *
 * Partners share 32 bits in even rounds, and lie 32 bits apart in odd ones. */
#include "core/target.h"

#if PINCH_HAS_AVX512
#include <immintrin.h>

#include "block/piccolo/piccolo.h"
#include "core/word/ssse3.h"

#include "block/piccolo/vperm_words.inc"

#define PINCH_VBMI_TARGET PINCH_TARGET("avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi")
#define PINCH_VBMI_INLINE PINCH_VBMI_TARGET PINCH_INLINE

/* The high nibble of each byte of both words is meaningless. */
typedef struct {
    word high, low;
} half;

PINCH_VBMI_INLINE half split(word w)
{
    const half h = {word_shr64(w, 4), w};
    return h;
}

PINCH_VBMI_INLINE word join(half h)
{
    const word nibbles = word_splat32(0x0f0f0f0f);
    return (word_shl64(h.high, 4) & ~nibbles) | (h.low & nibbles);
}

/* A 32-bit key for all four blocks. `cells` names the byte of it that each cell takes. */
PINCH_VBMI_INLINE word spread(const uint32_t *key, uint64_t cells)
{
    return _mm_shuffle_epi8(word_splat32(*key), word_splat64(cells * 0x0101));
}

#define PINCH_KEY_AS_IT_IS UINT64_C(0x0001000000020003)
#define PINCH_KEY_LOW_BYTES_EXCHANGED UINT64_C(0x0001000200000003)
#define PINCH_KEY_HIGH_BYTES_EXCHANGED UINT64_C(0x0003000000020001)

PINCH_VBMI_INLINE word words_swapped(word w)
{
    return _mm_shuffle_epi8(w, _mm_set_epi64x(0x09080b0a0d0c0f0e, 0x0100030205040706));
}

PINCH_VBMI_INLINE word look_up(word own, word for_partner, word indices)
{
    return _mm_permutexvar_epi8(indices, own | word_shl64(for_partner, 4));
}

PINCH_VBMI_INLINE word from_partner(word terms, int odd)
{
    return odd ? _mm_ror_epi64(terms, 36) : _mm_ror_epi32(terms, 20);
}

/* target + F(source) + key, from 2h + 3l + h' + l' and h + 2l + 3h' + l'. */
PINCH_VBMI_INLINE half feistel(half target, half source, word key, int odd)
{
    const word s = word_load(piccolo_s), s2 = word_load(piccolo_2s), s3 = s ^ s2;
    const word h2 = look_up(s2, s, source.high), l3 = look_up(s3, s, source.low);
    const word h = look_up(s, s3, source.high), l2 = look_up(s2, s, source.low);
    const word partner_l = from_partner(l3, odd);
    half own = {h2 ^ l3, h ^ l2};
    PINCH_WORD_PIN(own.high);
    PINCH_WORD_PIN(own.low);
    const word high = own.high ^ from_partner(h2, odd) ^ partner_l;
    const word low = own.low ^ from_partner(h, odd) ^ partner_l;
    const half sum = {_mm_permutexvar_epi8(high, s) ^ target.high ^ split(key).high,
                      _mm_permutexvar_epi8(low, s) ^ target.low ^ key};
    return sum;
}

PINCH_VBMI_INLINE half next_round(half old_source, half source, word key, int odd)
{
    const half target = {words_swapped(old_source.high), words_swapped(old_source.low)};
    return feistel(target, source, key, odd);
}

/* Enciphers the four blocks in two words. */
PINCH_VBMI_INLINE void encipher(word w[2], const pinch_i_piccolo_key *key, size_t rounds,
                                int backwards)
{
    static const uint8_t to_halves[16] = {0, 8, 1, 9, 5, 13, 4, 12, 2, 10, 3, 11, 7, 15, 6, 14};
    static const uint8_t to_blocks[16] = {0, 2, 8, 10, 6, 4, 14, 12, 1, 3, 9, 11, 7, 5, 15, 13};
    const uint64_t odd_cells =
        backwards ? PINCH_KEY_HIGH_BYTES_EXCHANGED : PINCH_KEY_LOW_BYTES_EXCHANGED;
    const ptrdiff_t step = backwards ? -1 : 1;
    const uint32_t *at = key->round_keys + (backwards ? rounds - 1 : 0);
    const word a = _mm_shuffle_epi8(w[0], word_load(to_halves));
    const word b = _mm_shuffle_epi8(w[1], word_load(to_halves));
    half x = split(word_zip64(a, b, 0) ^ spread(key->whitening + backwards, PINCH_KEY_AS_IT_IS));
    half y = feistel(split(word_zip64(a, b, 1)), x, spread(at, PINCH_KEY_AS_IT_IS), 0);
    for (size_t pairs = rounds / 2; pairs != 0; pairs--) {
        x = next_round(x, y, spread(at + step, odd_cells), 1);
        at += 2 * step;
        y = next_round(y, x, spread(at, PINCH_KEY_AS_IT_IS), 0);
    }
    const word source = join(x) ^ spread(key->whitening + !backwards, PINCH_KEY_AS_IT_IS);
    w[0] = _mm_shuffle_epi8(word_zip64(source, join(y), 0), word_load(to_blocks));
    w[1] = _mm_shuffle_epi8(word_zip64(source, join(y), 1), word_load(to_blocks));
}

PINCH_VBMI_TARGET
PINCH_NOINLINE static uintptr_t run_blocks(const void *key, size_t rounds, int backwards,
                                           uint8_t *out, const uint8_t *in, size_t blocks)
{
    for (size_t done = 0; done < blocks; done += 4) {
        word w[2] = {load_blocks(in, done, blocks), load_blocks(in, done + 2, blocks)};
        encipher(w, key, rounds, backwards);
        store_blocks(out, done, blocks, w[0]);
        store_blocks(out, done + 2, blocks, w[1]);
    }
    return stack_mark();
}

PINCH_VBMI_TARGET PINCH_NOINLINE static uintptr_t run_chain(const void *key, size_t rounds,
                                                            uint8_t *chain, uint8_t *out,
                                                            const uint8_t *in, size_t blocks)
{
    word last = load_few(chain, 1);
    for (size_t i = 0; i < blocks; i++) {
        word w[2];
        w[0] = w[1] = last ^ load_few(in + 8 * i, 1);
        encipher(w, key, rounds, 0);
        last = w[0];
        if (out != NULL) {
            store_few(out + 8 * i, last, 1);
        }
    }
    store_few(chain, last, 1);
    return stack_mark();
}

#undef PINCH_KERNEL
#define PINCH_KERNEL(prefix, verb) pinch_i_##prefix##_gfni_##verb

#define PINCH_PICCOLO_BITS 80
#include "block/piccolo/vperm_kernels.inc"
#undef PINCH_PICCOLO_BITS
#define PINCH_PICCOLO_BITS 128
#include "block/piccolo/vperm_kernels.inc"
#endif
