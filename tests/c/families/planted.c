/* Faults planted on purpose, which tests/test_controls.py expects each checker to catch. */
#include "core/cpu.h"
#include "core/debug.h"
#include "core/names.h"
#include "suite.h"

/* NOLINTBEGIN: the analyser is right about all of this. */

static uint8_t descend(const volatile uint8_t *above)
{
    const volatile uint8_t here = *above;
    return here == 0 ? (uint8_t)(descend(&here) + here) : 0;
}

/* Copies in[1] to out[0], with the fault that in[0] names. */
static pinch_status faulty_copy(const test_call *c)
{
    const char *fault = (const char *)c->in[0].data;
    const test_bytes in = c->in[1], out = c->out[0];
    volatile uint8_t local[4] = {0};
    volatile size_t past = sizeof local;
    volatile int32_t large = INT32_MAX;

    copy_bytes(out.data, in.data, in.len);
    if (same_name(fault, "wrong bit")) {
        out.data[out.len - 1] ^= 0x80;
    } else if (same_name(fault, "wrong at one alignment")) {
        out.data[0] ^= (uintptr_t)out.data % 64 == 37;
    } else if (same_name(fault, "wrong for one input in one back end")) {
        out.data[0] ^= in.data[7] == 0xff && (cpu_features() & PINCH_CPU_SSSE3) != 0;
    } else if (same_name(fault, "write past the end")) {
        out.data[out.len] = 0;
    } else if (same_name(fault, "read past the end")) {
        local[0] = ((const volatile uint8_t *)in.data)[in.len];
    } else if (same_name(fault, "write to an input")) {
        in.data[0] ^= 1;
    } else if (same_name(fault, "stack overflow")) {
        volatile uint8_t *volatile alias = local;
        alias[past] = 1;
    } else if (same_name(fault, "signed overflow")) {
        large = large + 1;
    } else if (same_name(fault, "broken bound")) {
        PINCH_ASSERT_BITS(past, 2);
    } else if (same_name(fault, "unaligned word")) {
        local[0] = (uint8_t)*(const volatile uint32_t *)(const void *)in.data;
    } else if (same_name(fault, "unaligned double word")) {
        local[0] = (uint8_t)*(const volatile uint64_t *)(const void *)in.data;
    } else if (same_name(fault, "below the stack")) {
        volatile uint8_t *volatile alias = local;
        alias[-200] = 0;
        for (volatile int wait = 0; wait < 2000; wait = wait + 1) {
        }
        out.data[0] ^= alias[-200];
    } else if (same_name(fault, "native byte order")) {
        const uint32_t first = load32_le(in.data);
        copy_bytes(out.data, &first, sizeof first);
    } else if (same_name(fault, "endless recursion")) {
        local[0] = descend(local);
    }
    return same_name(fault, "fail with output") ? PINCH_ERR_AUTH : PINCH_OK;
}

/* Right in place and on disjoint buffers, but not on every overlap. */
static pinch_status forward_copy(const test_call *c)
{
    for (size_t i = 0; i < c->in[0].len; i++) {
        ((volatile uint8_t *)c->out[0].data)[i] = c->in[0].data[i];
    }
    return PINCH_OK;
}

/* Leaks a byte that the real kernels computed from the key, so a report also shows that the taint
 * came through them. in[0]: 'b' for a branch, 'a' for an address or 'n' for none; then the byte. */
static pinch_status leak(const test_call *c)
{
    static volatile uint8_t table[256], sink;
    const uint8_t *key = c->in[2].data, nonce[24] = {0};
    const test_bytes msg = c->in[1];
    uint8_t result[5][32];

    pinch_secretbox_seal_detached(msg.data, result[0], msg.data, msg.len, nonce, key);
    result[1][0] = msg.data[msg.len / 2];
    pinch_sha256(result[2], key, 32);
    pinch_box_public_key(result[3], key);
    zero_bytes(msg.data, msg.len);
    const pinch_status status = pinch_chacha20poly1305_seal_detached(msg.data, result[4], msg.data,
                                                                     msg.len, NULL, 0, nonce, key);
    zero_bytes(msg.data, msg.len);

    const uint8_t secret = result[c->in[0].data[1]][0];
    if (c->in[0].data[0] == 'a') {
        table[0] = table[secret] ^ sink;
    } else if (c->in[0].data[0] == 'b' && secret & 1) {
        sink = 1;
    }
    return status;
}

/* NOLINTEND */

static const test_op ops[] = {
    {"planted_fault", "copy", "pp", TEST_DISJOINT, faulty_copy},
    {"planted_overlap", "copy", "p", TEST_ANY_OVERLAP, forward_copy},
    {"planted_leak", "after the kernels", "pps", TEST_DISJOINT, leak},
    {0},
};

const test_family test_planted = {ops, NULL};
