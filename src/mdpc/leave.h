/* How every public call of BIKE and QC-MDPC ends: it wipes its work area, and the stack. */
#ifndef PINCH_MDPC_LEAVE_H
#define PINCH_MDPC_LEAVE_H

#include "core/wipe.h"
#include "pinch/hazmat/mdpc_sizes.h"

#if SIZE_MAX > UINT32_MAX
/* The status is public. But it tells whether a secret key is well formed, and a host's compiler
 * would leave it in a stack slot, which the check for residue cannot tell from a secret. */
PINCH_INLINE pinch_status mdpc_leave(void *work, size_t work_len, pinch_status status)
{
    volatile pinch_status kept = status;
    pinch_wipe(work, work_len);
    pinch_i_wipe_stack(4096);
    status = kept;
    kept = PINCH_OK;
    return status;
}
#else
PINCH_INLINE pinch_status mdpc_leave(void *work, size_t work_len, pinch_status status)
{
    pinch_wipe(work, work_len);
    /* Karatsuba goes deeper with r. On the M4 the smallest set keeps to 8 KiB in all, but
     * for Clang's larger frames. */
    const size_t narrow = PINCH_HAS_THUMB2_DSP && work_len < 8192 ? 984 + 72 * PINCH_CLANG : 1296;
    pinch_i_wipe_stack(PINCH_HAS_NEON ? 1536 : PINCH_MDPC_HAS_LARGE_SETS ? narrow : 768);
    return status;
}
#endif

/* The body of a public call, whose `function` is PINCH_NOINLINE and takes these arguments. */
#define PINCH_MDPC_RUN(function, set, work, ...)                                                   \
    mdpc_leave(work, sizeof *(work), function(&(set), work, __VA_ARGS__))

#endif
