"""Faults that the suite must notice. Where a kernel has a carry that random inputs never reach,
that is the one to break. Anchor each on short text: test_mutants.py checks that all still apply."""

from functools import partial

from tests.verification.edits import Edit
from tests.verification.mutation import Mutant


def mutant(kind, machine, cases, path, old, new, unit=None, **where):
    return Mutant(kind, machine, cases, Edit(path, old, new, **where), unit)


carry, mask, lane, tag = (partial(mutant, kind) for kind in ("carry", "mask", "lane", "tag"))


def short_tag(machine, cases, path, length, unit=None):
    """The comparison leaves out the last byte. `length` is the end of its arguments."""
    return tag(machine, cases, path, length, f"{length[:-1]} - 1)", unit)


PLAIN, SMALL = "gcc portable", "small portable"
SSSE3, AVX2, ADX, AES_NI, VAES = "gcc ssse3", "gcc avx2", "gcc adx", "gcc aes_ni", "gcc vaes"
AVX512, IFMA, VAES512 = "gcc avx512", "gcc ifma", "gcc vaes512"
NEON32, NEON64, ARMV8 = "armv7-neon neon", "aarch64 neon", "aarch64 armv8"
AVR_INTEGERS, AVR_MUL = "core/integers_avr.h", "core/mul_avr.h"

# fmt: off
STREAM = (
    carry(PLAIN, "stream", "stream/stream.c", "++counter[1] == 0", "counter[1] == UINT32_MAX"),
    mask(SMALL, "stream", "stream/single.inc", "? block : 0", "? block & 0xff : 0",
         "stream/salsa20/portable.c"),
    carry(SSSE3, "stream", "stream/pass.inc", "word_add32(first_block,",
          "_mm_add_epi16(first_block,", "stream/chacha20/ssse3.c"),
    mask(AVX2, "stream", "stream/pass.inc", "{UINT32_MAX, 0,", "{0xff, 0,",
         "stream/chacha20/avx2.c"),
    lane(SSSE3, "stream", "stream/pass.inc", "2 * Q, 3 * Q}", "2 * Q, 2 * Q}",
         "stream/salsa20/ssse3.c"),
    lane(AVX512, "stream", "stream/pass.inc", "3, 3, 3, 3}", "3, 3, 3, 2}",
         "stream/chacha20/avx512.c"),
    tag(PLAIN, "aead", "tasks/stream_mac.c", "status == PINCH_OK && len != 0", "len != 0"),
    carry("m4", "stream", "stream/chacha20/thumb2.gen.S", "add.w   lr, lr, #1", "eor lr, lr, #1"),
    lane("m4", "stream", "stream/salsa20/thumb2.gen.S", ", 24, 124", ", 28, 124", nth=-1),
    carry("avr", "stream", AVR_INTEGERS, "adc %A0, r1", "add %A0, r1",
          "stream/chacha20/portable.c"),
    lane(NEON64, "stream", "stream/chacha20/neon.gen.S", "w26, #5", "w26, #4"),
    lane(NEON32, "stream", "stream/neon.inc", "moved[PINCH_COUNTER_AT] += block", "(void)block",
         "stream/salsa20/neon.c"),
)

POLY1305 = (
    carry(PLAIN, "poly1305", "mac/poly1305/portable.c", "(d2 & 3) + add128",
          "(d2 & 3) + 0 * add128"),
    carry(SMALL, "poly1305", "mac/poly1305/portable.c", "(top & 3) + carry", "top & 3"),
    carry(PLAIN, "poly1305", "mac/poly1305/poly1305.c", "(state->h[4] + carry)", "state->h[4]"),
    mask(PLAIN, "poly1305", "mac/poly1305/poly1305.c", "0ffffffc0ffffffc", "0ffffffc0ffffffe"),
    short_tag(PLAIN, "poly1305", "mac/poly1305/poly1305.c", "tag, sizeof expected)"),
    carry(AVX2, "poly1305", "mac/poly1305/lanes.inc", "{state->h[4]}", "{state->h[4] & 3}",
          "mac/poly1305/avx2.c"),
    mask(AVX2, "poly1305", "mac/poly1305/lanes.inc", "i == LIMBS - 1 ? rest : ", "",
         "mac/poly1305/avx2.c"),
    lane(AVX2, "poly1305", "mac/poly1305/lanes.inc", "lane % 2 * PINCH_WORD_QUADS + lane / 2",
         "lane", "mac/poly1305/avx2.c"),
    carry(IFMA, "poly1305", "mac/poly1305/radix44.inc", "(t1, 44)", "(t1, 45)",
          "mac/poly1305/ifma.c"),
    carry("m4", "poly1305", "mac/poly1305/umaal.gen.S", "adcs", "adds", nth=-1),
    carry("m4", "poly1305", "mac/poly1305/umaal.gen.S", "adcs", "adds", nth=-2),
    mask("m4", "poly1305", "mac/poly1305/umaal.gen.S", "#3\n", "#1\n", nth=0),
    carry("m3", "poly1305", "mac/poly1305/m3.gen.S", "adcs", "adds", nth=-1),
    carry("m0", "poly1305", "mac/poly1305/m0.gen.S", "adcs", "adds", nth=-1),
    carry("avr", "poly1305", AVR_MUL, "adc %D0, %D3", "add %D0, %D3", "mac/poly1305/poly1305.c"),
    carry(NEON64, "poly1305", "mac/poly1305/neon.gen.S", "usra", "ushr", nth=-1),
    carry(NEON32, "poly1305", "mac/poly1305/neon.c", "| top << 24", "| (top & 3) << 24"),
    lane(NEON32, "poly1305", "mac/poly1305/neon.c", "powers + (step - odd)", "powers"),
    mask(NEON64, "poly1305", "mac/poly1305/neon.c", "h[4] = (uint32_t)rest", "h[4] = rest & 3"),
)

GHASH = (
    carry(PLAIN, "aes_modes gcm", "mac/ghash/portable.c", " | shr64(low, 63)", ""),
    carry(PLAIN, "aes_modes gcm", "mac/ghash/portable.c", "PINCH_EVERY_FOURTH_BIT << (4 + i),",
          "1U << i, b & PINCH_EVERY_FOURTH_BIT << (k - i) % 4) "  # a column that sums 16 bits
          "^ mul64(a & PINCH_EVERY_FOURTH_BIT << i,"),
    mask(SMALL, "aes_modes gcm", "mac/ghash/portable.c", "high32(sum) & kept", "high32(sum)"),
    carry(AES_NI, "aes_modes gcm", "mac/ghash/clmul.inc", "= {1, PINCH", "= {0, PINCH",
          "mac/ghash/aes_ni.c"),
    mask(AES_NI, "aes_modes gcm", "core/word/quad.h", "8 * (16 - len)", "8 * (16 - len) % 56",
         "mac/ghash/aes_ni.c"),
    lane(VAES, "aes_modes gcm", "mac/ghash/clmul.inc", "return word_xor_quads(", "return (",
         "mac/ghash/vaes.c"),
    lane(VAES512, "aes_modes gcm", "mac/ghash/clmul.inc", "{-1, -1, 0, 0, -1, -1,",
         "{-1, -1, 0, 0, 0, 0,", "mac/ghash/vaes512.c"),
    short_tag(PLAIN, "aes_modes gcm", "modes/gcm.c", "m->in + m->len, PINCH_GCM_TAG_LEN)"),
    carry("m4", "aes_modes gcm", "mac/ghash/portable.c", "high ^ high32(middle)", "high"),
    mask("avr", "aes_modes gcm", AVR_INTEGERS, " & ~avr_mask(bits)", "", "mac/ghash/portable.c"),
    lane(ARMV8, "aes_modes gcm", "mac/ghash/clmul.inc", "powers->folded[i], 0x00",
         "powers->folded[i % 7], 0x00", "mac/ghash/armv8.c"),
)

HASHES = (
    carry(PLAIN, "hash sha256", "hash/sha2.inc", "shl64(state->total_len, 3)",
          "(uint32_t)state->total_len << 3", "hash/sha256.c"),
    mask(PLAIN, "hash blake2b", "hash/blake2b.c", "v[12] ^= t", "v[12] ^= t & UINT32_MAX"),
    short_tag(PLAIN, "hash hmac", "mac/hmac.inc", "tag, DIGEST_LEN)", "mac/hmac_sha512.c"),
    carry("gcc sha_ni", "hash sha256", "hash/sha256_sha_ni.c", "epi32(cdgh, cdgh_before)",
          "epi64(cdgh, cdgh_before)"),
    lane(AVX2, "hash sha512", "hash/sha512_avx2.c", "second + 16 * i", "in + 16 * i"),
    mask(AVX2, "sha3", "hash/keccak_rounds.inc", "~b[0] & b[1]", "b[0] & b[1]",
         "hash/keccak_bmi.c"),
    carry("m4", "hash sha512", "hash/sha512_thumb2.gen.S", "adcs", "adds", nth=0),
    mask("m4", "sha3", "hash/keccak_thumb2.gen.S", "#0x55555555", "#0x11111111", nth=0),
    carry("avr", "hash blake2b", AVR_INTEGERS, '"add", "adc"', '"add", "add"', "hash/blake2b.c"),
    lane(NEON32, "hash sha512", "hash/sha512_neon.c", "(both, both, 1)", "(both, both, 0)"),
    carry(ARMV8, "hash sha256", "hash/sha256_armv8.c", "vaddq_u32(efgh,", "vqaddq_u32(efgh,"),
)

ASCON = (
    mask(PLAIN, "ascon", "ascon/portable.c", "x1 & ~c", "x1 & ~c << 1 >> 1"),
    lane(SMALL, "ascon", "ascon/portable.c", "load64_le(in + 8)", "load64_le(in)"),
    short_tag(PLAIN, "ascon", "ascon/aead.c", "received, TAG_LEN)"),
    mask("m4", "ascon", "ascon/thumb2.gen.S", "#0x33333333", "#0x31313131", nth=-1,
         function="pinch_i_ascon_decrypt"),
    lane("m4", "ascon", "ascon/thumb2.gen.S", ", 12, 20", ", 4, 20", nth=0,
         function="pinch_i_ascon_absorb"),
    carry("avr", "ascon", AVR_INTEGERS, "ror %1", "lsr %1", "ascon/portable.c"),
)

FIELDS = (
    carry(PLAIN, "curve25519 fe_", "curve25519/field64.c", "carry = 19;", "carry = 18;"),
    mask(PLAIN, "curve25519", "curve25519/field64.h", "in[3] >> 12 & PINCH_LIMB_MASK",
         "in[3] >> 12", "curve25519/field.c"),
    carry(SMALL, "curve25519 fe_", "curve25519/field_full.c", "add32_carry(&carry, high, 0)",
          "high + carry, carry = 0"),
    mask(PLAIN, "curve25519 scalar", "curve25519/scalar.c", "was_reduced, DIGITS",
         "was_reduced | 1, DIGITS"),
    tag(PLAIN, "curve25519 verify", "curve25519/ed25519_verify.c",
        "pinch_i_scalar_is_reduced(s)", "1"),
    tag(PLAIN, "curve_batches verify", "curve25519/ed25519_verify_many.c", "holds[i] ?",
        "holds[0] ?"),
    carry(ADX, "curve25519 x25519", "curve25519/field_mulx.h", '"add", "adc", top',
          '"add", "add", top', "curve25519/mulx/ladder.c"),
    mask(ADX, "curve25519", "curve25519/mulx/comb.c", "UINT64_MAX >> 1}", "UINT64_MAX}"),
    lane(ADX, "curve25519", "curve25519/mulx/comb.c", "(word32)word_splat32(index)",
         "{index, index, index, index, index, index, index, 0}"),
    lane(IFMA, "curve_batches x25519", "curve25519/ifma/field.h", "(b, 0xff)", "(b, 0x7f)",
         "curve25519/ifma/ladders.c"),
    carry("m4", "curve25519 fe_", "curve25519/field_m4.gen.S", "sbcs", "subs", nth=-1,
          function="pinch_i_fe32_sub"),
    carry("m3", "curve25519 fe_", "curve25519/field_m3.gen.S", "adcs", "adds", nth=-1,
          function="pinch_i_fe32_mul"),
    carry("m0", "curve25519 fe_", "curve25519/field_m0.gen.S", "adcs", "adds", nth=-1,
          function="pinch_i_fe32_add"),
    mask("m4", "curve25519 mul_base", "curve25519/edwards_thumb2.gen.S", "ands", "orrs", nth=0,
         function="pinch_i_edwards_thumb2_look_up"),
    carry("avr", "curve25519 fe_(mul|square)", AVR_MUL, "adc %B[even],", "add %B[even],",
          "curve25519/field_full.c"),
    carry(NEON32, "curve25519 x25519", "curve25519/field_neon.gen.S", "vsra.s64", "vshr.s64",
          nth=-1, function="pinch_i_x25519_neon_step"),
    mask(NEON64, "curve25519 x25519", "curve25519/field_neon.gen.S", " bit ", " bif ", nth=-1),
    lane(NEON32, "curve25519", "curve25519/curve_neon.c", "vdupq_n_u32(index)",
         "vsetq_lane_u32(0, vdupq_n_u32(index), 3)"),
)

BLOCK_CIPHERS = (
    mask(PLAIN, "block_present", "block/present/portable.c", "0x00cc00cc", "0x00cc00c4", nth=-1),
    mask(SMALL, "block_aes", "block/aes/portable.c", "0x77007700", "0x77007600"),
    carry(AVX2, "block_present", "block/sliced/masks.inc", "word_select(a ^ b, carry, a)",
          "a & b", "block/sliced/avx2.c"),
    carry(SSSE3, "block_present", "block/sliced/skeleton.inc", "(first - SLICED_LANES) ^",
          "first ^", "block/sliced/ssse3.c"),
    lane(AVX2, "block_led", "block/sliced/masks.inc", "(lane >> (bit - 6)",
         "(lane % 3 >> (bit - 6)", "block/sliced/avx2.c"),
    mask(SSSE3, "block_piccolo", "block/piccolo/vperm.inc", "0x0f0f0f0f", "0x070f0f0f",
         "block/piccolo/vperm_ssse3.c"),
    mask(SSSE3, "block_ls", "block/ls/shuffles.inc", "0x000000000f0f0f0f", "0x000000000f0f0f0e",
         "block/ls/fantomas_vperm_ssse3.c"),
    carry(AES_NI, "block_aes", "block/aes/rounds.inc", "word_add32(counters,",
          "_mm_add_epi16(counters,", "block/aes/aes_ni.c"),
    lane(VAES, "block_aes", "block/aes/rounds.inc", "{0, 0, 0, 0, 1,", "{0, 0, 0, 0, 0,",
         "block/aes/vaes.c"),
    lane(AVX512, "block_present", "block/sliced/masks.inc", "(lane >> (bit - 6)",
         "(lane % 7 >> (bit - 6)", "block/sliced/avx512.c"),
    carry("m4", "block_present", "block/present/thumb2.gen.S", "add.w   r4, r12, #1",
          "orr r4, r12, #1"),
    lane("m4", "block_aes", "block/aes/thumb2.gen.S", "#0x7000000", "#0x6000000"),
    mask("m4", "block_led", "block/led/thumb2_wide.gen.S", " and ", " orr ", nth=-1),
    mask("m4", "block_piccolo", "block/piccolo/thumb2_wide.gen.S", " and ", " orr ", nth=-1),
    mask("m4", "block_ls", "block/ls/thumb2.gen.S", " and ", " orr ", nth=-1),
    lane("avr", "block_present", AVR_INTEGERS, "mov r0, %B0", "mov r0, %C0",
         "block/present/portable.c"),
    carry(NEON64, "block_aes", "block/aes/neon.c", "first + i)", "first | i)"),
    mask(NEON32, "block_aes", "block/aes/neon.c", "0x33, 2", "0x31, 2"),
    lane(NEON32, "block_present", "block/sliced/masks.inc", "(lane >> (bit - 6)",
         "(0 >> (bit - 6)", "block/sliced/neon.c"),
)

MASKED = (
    carry(PLAIN, "masked", "block/masked/modes.c", " | (uint32_t)(sum + carry < sum)", ""),
    carry("m4", "masked", "block/masked/modes.c", "word == 0 && at != 0", "at == block_len"),
    mask(PLAIN, "masked", "block/masked/plain.c", "key[k * key_words + n] ^= *random",
         "key[k * key_words + n] ^= *random & UINT32_MAX >> 1"),
    lane(PLAIN, "masked", "block/masked/modes.c", "block += block_len", "block += 0"),
    mask("m4", "masked", "block/masked/thumb2.gen.S", " eor ", " orr ", nth=-1,
         function="pinch_i_fantomas_masked3_refresh"),
    mask("m4", "masked", "block/masked/thumb2.gen.S", " eor ", " orr ", nth=-1,
         function="pinch_i_aes128_masked_pass"),
)

MODES = (
    carry(PLAIN, "block_aes ctr", "modes/ctr.c", "++*--byte == 0", "++*--byte == 0 && 0"),
    carry(PLAIN, "block_aes eax", "modes/counter.h", "c.low & ~low", "0", "modes/ctr.c"),
    carry(VAES, "block_aes many", "modes/counter.h", "c.low & ~low", "0", "modes/batch/streams.c"),
    mask(PLAIN, "block_present cmac", "modes/cmac.c", "? 0x1b", "? 0x1a"),
    mask(AES_NI, "aes_modes ccm", "modes/aead.h", "set1_epi8((char)len)",
         "set1_epi8((char)(len | 1))", "modes/ccm.c"),
    lane(AVX2, "block_present many", "modes/batch/streams.c", "r->keys + lane * key_len",
         "r->keys + lane % (width - 1) * key_len"),
    lane(VAES, "block_aes each", "modes/batch/each.c", "keys + done * c->key_len", "keys"),
    short_tag(PLAIN, "block_aes cmac", "modes/cmac.c", "(expected, tag, len)"),
    short_tag(PLAIN, "block_aes eax", "modes/eax.c", "(e.tag, tag, k->block_len)"),
    short_tag(VAES, "block_aes many", "modes/batch/eax_many.c", "job->sealed + len, block_len)"),
    short_tag(PLAIN, "aes_modes ccm", "modes/ccm.c", "m->in + m->len, m->tag_len)"),
    short_tag(VAES, "aes_modes many", "modes/ccm_many.c", "m.in + m.len, m.tag_len)"),
    short_tag(VAES, "aes_modes many", "modes/ccm_rows.c", "m.in + m.len, m.tag_len)"),
    short_tag(PLAIN, "scream", "block/ls/scream_tae.c", "sealed + len, BLOCK_LEN)"),
    *(
        tag(machine, "core compare", "core/compare.c", "ct_is_zero32(difference)",
            "ct_is_zero32(difference << 1)")
        for machine in (PLAIN, "m4", "m0", "avr", NEON32, NEON64)
    ),
)

MDPC = (
    carry(PLAIN, "mdpc_kernels count", "mdpc/portable_sparse.c", "(i + 1) >> reached",
          "i >> reached"),
    mask(PLAIN, "mdpc_kernels", "mdpc/ring.c", "a[last] &= ((limb)1 <<", "a[last] &= ((limb)2 <<"),
    tag(PLAIN, "mdpc", "mdpc/kem.c", "ct_select32(is_valid,", "ct_select32(i ? is_valid : ~0U,"),
    carry("gcc pclmul", "mdpc_kernels count", "mdpc/lanes.inc", "plane < 8;", "plane < 7;",
          "mdpc/avx2.c"),
    mask("gcc pclmul", "mdpc_kernels count", "mdpc/lanes.inc", "wrapped & s->excess",
         "wrapped & s->excess & 1", "mdpc/avx2.c"),
    lane(VAES, "mdpc_kernels", "mdpc/vaes.c", "odd, 0x31", "odd, 0x21"),
    lane(VAES512, "mdpc_kernels count", "mdpc/vaes512.c", "5, 6, 7} + n", "5, 6, 6} + n"),
    carry("m4", "mdpc_kernels count", "mdpc/m4.gen.S", " and ", " bic ", nth=-1,
          function="pinch_i_mdpc_m4_count_four"),
    mask("m4", "mdpc_kernels count", "mdpc/m4.gen.S", "#7, #1", "#6, #1",
         function="pinch_i_mdpc_m4_mark"),
    lane("m4", "mdpc_kernels", "mdpc/m4.gen.S", " sel ", " orr ", nth=-1),
    carry("avr", "mdpc_kernels multiply", "mdpc/avr.gen.S", " rol ", " lsl ", nth=-1,
          function="pinch_i_mdpc_avr_product32"),
    mask("avr", "mdpc_kernels count", "mdpc/avr.gen.S", " sbc ", " eor ", nth=-1,
         function="pinch_i_mdpc_avr_pick_stripe"),
    carry(NEON64, "mdpc_kernels count", "mdpc/lanes.inc", "carry &= bit", "carry &= ~bit",
          "mdpc/neon.c"),
    lane(NEON32, "mdpc_kernels count", "mdpc/neon.c", "ct_mask32(n & 1)", "0"),
    lane(ARMV8, "mdpc_kernels", "mdpc/armv8.c", "(a, a, 0x11)", "(a, a, 0x00)"),
)

LINK = (
    carry(PLAIN, "link open", "link/frame.h", " | low >> 1 >> (31 - by)", "", "link/end.c"),
    carry("avr", "link open", "link/frame.h", " | low >> 1 >> (31 - by)", "", "link/end.c"),
    mask(PLAIN, "link open", "link/frame.h", "(PINCH_LINK_COUNTERS - 1)",
         "(PINCH_LINK_COUNTERS / 2 - 1)", "link/batch.c"),
    mask("m4", "link open", "link/frame.h", " & ~window->seen", "", "link/end.c"),
    tag(PLAIN, "link open", "link/end.c", "pinch_wipe(msg, len)", "(void)0"),
    tag(PLAIN, "link", "link/slots.c", "!= crc32(binding, bytes, CHECKSUM_AT)",
        ">> 1 != crc32(binding, bytes, CHECKSUM_AT) >> 1"),
    short_tag(AVX2, "link many", "link/batch_lanes.c", "cipher + len, QUAD)"),
    mask(AVX2, "link many", "link/batch_lanes.c", "& (bit - 1)", "& (2 * bit - 1)"),
    lane(AVX2, "link many", "link/batch_lanes.c", "stream->quad[lane][i]",
         "stream->quad[lane % 63][i]"),
    carry(AVX2, "link many", "mac/poly1305/each.inc", "passes = word_splat64(5)",
          "passes = word_splat64(0)", "mac/poly1305/avx2.c"),
    lane(IFMA, "link many", "mac/poly1305/each.inc", "tag.high, 1)", "tag.high, 0)",
         "mac/poly1305/ifma.c"),
    lane(NEON64, "link many", "link/batch_blocks.c", "jobs[i].key = epoch_keys[i]",
         "jobs[i].key = epoch_keys[0]"),
)
# fmt: on

MUTANTS = {
    "stream": STREAM,
    "poly1305": POLY1305,
    "ghash": GHASH,
    "hashes": HASHES,
    "ascon": ASCON,
    "fields": FIELDS,
    "block_ciphers": BLOCK_CIPHERS,
    "masked": MASKED,
    "modes": MODES,
    "mdpc": MDPC,
    "link": LINK,
}
