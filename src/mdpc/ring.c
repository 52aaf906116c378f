#include "mdpc/ring.h"
#include "core/flash.h"

void pinch_i_mdpc_open(mdpc_ring *ring, const mdpc_set *set, void *work)
{
    flash_copy(&ring->set, set, sizeof *set);
    ring->len = PINCH_MDPC_POLYNOMIAL_LEN((size_t)ring->set.r);
    ring->limbs = (ring->len + MDPC_ALIGN - 1) / MDPC_ALIGN * (MDPC_ALIGN / sizeof(limb));
    ring->scratch = (void *)((uint8_t *)work + (0 - (uintptr_t)work) % MDPC_ALIGN);
    ring->end = (void *)((uint8_t *)work + (size_t)ring->set.work_len);
}

void pinch_i_mdpc_load(const mdpc_ring *ring, limb *out, const uint8_t *in)
{
    const size_t len = ring->len, whole = len / sizeof(limb);
    for (size_t i = 0; i < whole; i++, in += sizeof(limb)) {
        out[i] = LIMB_BITS == 64 ? (limb)load64_le(in) : load32_le(in);
    }
    clear_bytes(out + whole, (ring->limbs - whole) * sizeof(limb));
    for (size_t i = len % sizeof(limb); i-- > 0;) {
        out[whole] = out[whole] << 8 | in[i];
    }
}

void pinch_i_mdpc_store(const mdpc_ring *ring, uint8_t *out, const limb *a)
{
    const size_t len = ring->len, whole = len / sizeof(limb);
    for (size_t i = 0; i < whole; i++, out += sizeof(limb)) {
        if (LIMB_BITS == 64) {
            store64_le(out, a[i]);
        } else {
            store32_le(out, (uint32_t)a[i]);
        }
    }
    for (size_t i = 0; i < len % sizeof(limb); i++) {
        out[i] = (uint8_t)(a[whole] >> 8 * i);
    }
}

void pinch_i_mdpc_trim(const mdpc_ring *ring, limb *a)
{
    const size_t last = ring->set.r / LIMB_BITS;
    a[last] &= ((limb)1 << ring->set.r % LIMB_BITS) - 1;
    clear_bytes(a + last + 1, (ring->limbs - last - 1) * sizeof(limb));
}

limb *pinch_i_mdpc_put_twice(const mdpc_ring *ring, limb *twice, const limb *a)
{
    const size_t n = ring->limbs, last = ring->set.r / LIMB_BITS;
    const unsigned bits = ring->set.r % LIMB_BITS;
    copy_bytes(twice, a, last * sizeof(limb));
    twice[last] = a[last] | a[0] << bits;
    for (size_t i = 1; i <= last; i++) {
        twice[last + i] = a[i] << bits | a[i - 1] >> (LIMB_BITS - bits);
    }
    twice[2 * last + 1] = a[last] >> (LIMB_BITS - bits);
    for (size_t i = 2 * last + 2; i <= 2 * n; i++) {
        twice[i] = 0;
    }
    return twice + 2 * n + 1;
}

void pinch_i_mdpc_add(limb *sum, const limb *a, size_t limbs)
{
    for (size_t i = 0; i < limbs; i++) {
        sum[i] ^= a[i];
    }
}

uint32_t pinch_i_mdpc_weight(const limb *a, size_t limbs)
{
    /* Constant expressions, or an unoptimised build would call a routine to divide. */
    const limb pairs = (limb)-1 / 3, quads = (limb)-1 / 5, octets = (limb)-1 / 17;
    uint32_t weight = 0;
    while (limbs > 0) {
        const size_t step = min_size(limbs, 30);
        limb bytes = 0; /* each sums at most 8 * 30 bits */
        for (size_t i = 0; i < step; i++) {
            limb x = a[i] - (limb_shr(a[i], 1) & pairs);
            x = (x & quads) + (limb_shr(x, 2) & quads);
            bytes += (x + limb_shr(x, 4)) & octets;
        }
        for (size_t i = 0; i < sizeof bytes; i++, bytes >>= 8) {
            weight += (uint8_t)bytes;
        }
        a += step, limbs -= step;
    }
    return weight;
}
