/* Generated from python/pinch/forge/kernels/field_m4/__init__.py. Do not edit.
 * Command: python3 tools/kernels.py print field_m4 > src/curve25519/field_m4.gen.S
 */
#include "core/thumb2.inc"

#if PINCH_HAS_THUMB2

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_add(fe *out, const fe *a, const fe *b)
 *
 * out = a + b modulo p. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 16 bytes.
 *   sp + 0: spills
 */
pinch_function pinch_i_fe32_add
    push.w  {r4, r5, r6}
    subw    sp, sp, #4
    /* add: 17 loads, 9 stores, 42 modelled cycles */
    movs    r6, #2
    ldr     r3, [r2, #28]
    ldr     r5, [r1, #28]
    mov     r4, r5
    mov     r12, r5
    umaal   r4, r12, r3, r6
    ldr     r3, [r2]
    ldr     r5, [r1]
    str     r4, [sp]
    movs    r6, #19
    movs    r4, #1
    mul     r12, r12, r6
    umaal   r5, r12, r3, r4
    ldr     r6, [r2, #4]
    ldr     r3, [r1, #4]
    str     r5, [r0]
    umaal   r3, r12, r6, r4
    ldr     r6, [r1, #8]
    ldr     r5, [r2, #8]
    str     r3, [r0, #4]
    umaal   r6, r12, r5, r4
    ldr     r3, [r1, #12]
    ldr     r5, [r2, #12]
    str     r6, [r0, #8]
    umaal   r3, r12, r5, r4
    ldr     r6, [r2, #16]
    ldr     r5, [r1, #16]
    str     r3, [r0, #12]
    umaal   r5, r12, r6, r4
    ldr     r3, [r2, #20]
    ldr     r6, [r2, #24]
    ldr     r2, [r1, #24]
    ldr     r1, [r1, #20]
    str     r5, [r0, #16]
    umaal   r1, r12, r3, r4
    ldr     r5, [sp]
    str     r1, [r0, #20]
    umaal   r2, r12, r6, r4
    add.w   r3, r12, r5, lsr #1
    str     r3, [r0, #28]
    str.w   r2, [r0, #24]
    add     sp, sp, #4
    pop     {r4, r5, r6}
    bx      lr
pinch_end pinch_i_fe32_add
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_sub(fe *out, const fe *a, const fe *b)
 *
 * out = a - b modulo p. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 28 bytes.
 */
pinch_function pinch_i_fe32_sub
    push.w  {r4, r5, r6, r7, r8, r9, r10}
    /* sub: 16 loads, 8 stores, 49 modelled cycles */
    ldr.w   r12, [r1, #4]
    ldr     r5, [r2]
    ldr     r6, [r1]
    ldr     r4, [r2, #8]
    ldr     r7, [r2, #4]
    ldr     r3, [r1, #8]
    ldr.w   r8, [r1, #24]
    subs    r5, r6, r5
    sbcs.w  r10, r12, r7
    sbcs.w  r9, r3, r4
    ldr     r7, [r1, #16]
    ldr     r3, [r2, #16]
    ldr     r4, [r2, #12]
    ldr     r6, [r1, #12]
    sbcs.w  r12, r6, r4
    sbcs    r7, r3
    ldr     r4, [r2, #20]
    ldr     r6, [r2, #28]
    ldr     r3, [r1, #28]
    ldr     r1, [r1, #20]
    ldr     r2, [r2, #24]
    sbcs    r1, r4
    sbcs.w  r8, r8, r2
    sbcs    r3, r6
    sbcs.w  r6, r3, r3
    movs    r2, #19
    bic     r2, r2, r3, asr #31
    and     r6, r6, #38
    add     r2, r6
    subs    r6, r5, r2
    sbcs    r5, r10, #0
    sbcs    r2, r9, #0
    sbcs    r4, r12, #0
    orr     r10, r3, #0x80000000
    str     r4, [r0, #12]
    sbcs    r7, r7, #0
    sbcs    r1, r1, #0
    str     r6, [r0]
    str     r2, [r0, #8]
    sbcs    r3, r8, #0
    str     r7, [r0, #16]
    sbcs    r4, r10, #0
    str     r1, [r0, #20]
    str     r3, [r0, #24]
    str     r4, [r0, #28]
    str.w   r5, [r0, #4]
    pop     {r4, r5, r6, r7, r8, r9, r10}
    bx      lr
pinch_end pinch_i_fe32_sub
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_mul(fe *out, const fe *a, const fe *b)
 *
 * out = a * b modulo p. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 88 bytes.
 *   sp + 0: spills
 */
pinch_function pinch_i_fe32_mul
    push.w  {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    subw    sp, sp, #52
    /* mul: 37 loads, 24 stores, 145 modelled cycles */
    ldr.w   r9, [r1, #4]
    ldr.w   lr, [r1, #8]
    ldr     r5, [r2, #16]
    ldr.w   r8, [r1]
    str     r0, [sp]
    umull   r3, r11, r8, r5
    ldr     r6, [r2, #24]
    ldr.w   r10, [r2, #28]
    ldr     r0, [r2, #20]
    str     r3, [sp, #4]
    umull   r3, r7, r8, r0
    umaal   r3, r11, r9, r5
    umull   r4, r12, r9, r0
    umaal   r11, r7, r8, r6
    umaal   r4, r11, lr, r5
    str     r4, [sp, #8]
    umaal   r11, r12, r8, r10
    umaal   r11, r7, r9, r6
    str     r3, [sp, #12]
    umull   r8, r3, lr, r0
    ldr     r4, [r1, #12]
    str     r2, [sp, #16]
    umaal   r8, r11, r4, r5
    umaal   r11, r3, r9, r10
    umaal   r11, r7, lr, r6
    umaal   r11, r12, r4, r0
    umaal   r12, r7, lr, r10
    ldr     r0, [r2]
    str.w   r11, [sp, #20]
    umaal   r12, r3, r4, r6
    umaal   r3, r7, r4, r10
    ldr.w   r11, [r1]
    ldr     r5, [r2, #4]
    str     r7, [sp, #24]
    str     r3, [sp, #28]
    umull   r3, r7, r11, r0
    umull   r6, r10, r11, r5
    str     r3, [sp, #32]
    umaal   r6, r7, r9, r0
    ldr     r3, [r2, #8]
    ldr     r2, [r2, #12]
    str.w   r12, [sp, #36]
    str     r6, [sp, #40]
    umull   r6, r12, r9, r5
    umaal   r7, r10, r11, r3
    umaal   r6, r7, lr, r0
    umaal   r7, r12, r11, r2
    umaal   r7, r10, r9, r3
    str     r6, [sp, #44]
    umull   r6, r11, lr, r5
    umaal   r6, r7, r4, r0
    umaal   r7, r11, r9, r2
    umaal   r7, r10, lr, r3
    umaal   r7, r12, r4, r5
    umaal   r12, r10, lr, r2
    umaal   r12, r11, r4, r3
    umaal   r11, r10, r4, r2
    ldr.w   lr, [r1, #20]
    ldr     r4, [sp, #4]
    ldr.w   r9, [r1, #16]
    str     r6, [sp, #4]
    umaal   r7, r4, r9, r0
    umaal   r4, r12, r9, r5
    umaal   r12, r11, r9, r3
    ldr     r6, [sp, #12]
    str     r7, [sp, #12]
    umaal   r11, r10, r9, r2
    umaal   r4, r6, lr, r0
    str     r4, [sp, #48]
    umaal   r6, r12, lr, r5
    ldr     r7, [r1, #28]
    ldr     r4, [sp, #8]
    ldr     r1, [r1, #24]
    umaal   r12, r11, lr, r3
    umaal   r6, r4, r1, r0
    umaal   r11, r10, lr, r2
    umaal   r4, r12, r1, r5
    umaal   r4, r8, r7, r0
    umaal   r12, r11, r1, r3
    umaal   r11, r10, r1, r2
    umaal   r8, r12, r7, r5
    umaal   r12, r11, r7, r3
    str     r6, [sp, #8]
    umaal   r11, r10, r7, r2
    ldr     r5, [sp, #16]
    ldr     r0, [sp, #20]
    ldr     r6, [r5, #16]
    ldr     r3, [sp, #36]
    ldr     r2, [r5, #20]
    umaal   r8, r0, r9, r6
    umaal   r0, r12, lr, r6
    umaal   r12, r11, r1, r6
    umaal   r0, r3, r9, r2
    umaal   r3, r12, lr, r2
    umaal   r11, r10, r7, r6
    umaal   r12, r11, r1, r2
    umaal   r11, r10, r7, r2
    ldr     r6, [sp, #28]
    ldr     r2, [r5, #24]
    umaal   r3, r6, r9, r2
    umaal   r6, r12, lr, r2
    umaal   r12, r11, r1, r2
    umaal   r11, r10, r7, r2
    ldr     r2, [r5, #28]
    ldr     r5, [sp, #24]
    umaal   r6, r5, r9, r2
    umaal   r5, r12, lr, r2
    umaal   r12, r11, r1, r2
    umaal   r11, r10, r7, r2
    movs    r2, #76
    mov     lr, r4
    mov     r9, r4
    umaal   lr, r9, r10, r2
    movs    r4, #19
    ldr     r2, [sp, #32]
    ldr     r1, [sp, #40]
    mul     r10, r9, r4
    mov.w   r9, #38
    umaal   r2, r10, r8, r9
    umaal   r1, r10, r0, r9
    ldr     r7, [sp, #8]
    ldr     r4, [sp]
    ldr     r0, [sp, #44]
    str     r2, [r4]
    umaal   r0, r10, r3, r9
    ldr.w   r8, [sp, #48]
    ldr     r3, [sp, #12]
    ldr     r2, [sp, #4]
    str     r1, [r4, #4]
    umaal   r2, r10, r6, r9
    str     r0, [r4, #8]
    umaal   r3, r10, r5, r9
    str     r3, [r4, #16]
    umaal   r8, r10, r12, r9
    umaal   r7, r10, r11, r9
    add.w   r6, r10, lr, lsr #1
    str     r6, [r4, #28]
    str     r2, [r4, #12]
    str.w   r8, [r4, #20]
    str     r7, [r4, #24]
    add     sp, sp, #52
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
pinch_end pinch_i_fe32_mul
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_mul_small(fe *out, const fe *a, uint32_t n)
 *
 * out = n a modulo p, for n < 2^17. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 8 bytes.
 */
pinch_function pinch_i_fe32_mul_small
    push.w  {r4, r5}
    /* mul_small: 8 loads, 8 stores, 36 modelled cycles */
    movs    r4, #19
    ldr     r5, [r1]
    ldr.w   r3, [r1, #28]
    lsl     r12, r2, #1
    umull   r12, r3, r3, r12
    mul     r4, r3, r4
    movs    r3, #0
    umaal   r3, r4, r5, r2
    ldr     r5, [r1, #4]
    str     r3, [r0]
    movs    r3, #0
    umaal   r3, r4, r5, r2
    ldr     r5, [r1, #8]
    str     r3, [r0, #4]
    movs    r3, #0
    umaal   r3, r4, r5, r2
    ldr     r5, [r1, #12]
    str     r3, [r0, #8]
    movs    r3, #0
    umaal   r3, r4, r5, r2
    ldr     r5, [r1, #16]
    str     r3, [r0, #12]
    movs    r3, #0
    umaal   r3, r4, r5, r2
    ldr     r5, [r1, #24]
    ldr     r1, [r1, #20]
    str     r3, [r0, #16]
    movs    r3, #0
    umaal   r3, r4, r1, r2
    movs    r1, #0
    umaal   r1, r4, r5, r2
    str     r3, [r0, #20]
    str     r1, [r0, #24]
    add.w   r2, r4, r12, lsr #1
    str.w   r2, [r0, #28]
    pop     {r4, r5}
    bx      lr
pinch_end pinch_i_fe32_mul_small
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_square(fe *out, const fe *a)
 *
 * out = a^2 modulo p. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 72 bytes.
 *   sp + 0: spills
 */
pinch_function pinch_i_fe32_square
    push.w  {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    subw    sp, sp, #36
    /* square: 16 loads, 16 stores, 105 modelled cycles */
    ldr     r7, [r1, #8]
    ldr     r4, [r1]
    ldr     r5, [r1, #4]
    str     r0, [sp]
    and     r12, r5, r4, asr #31
    umull   r2, r3, r4, r4
    ldr     r0, [r1, #12]
    ldr     r6, [r1, #20]
    ldr.w   r11, [r1, #16]
    str     r2, [sp, #4]
    adds.w  r10, r4, r4
    and     r8, r7, r5, asr #31
    mov.w   r4, #0
    and     r9, r0, r7, asr #31
    adcs.w  lr, r5, r5
    mov     r2, r4
    umaal   r3, r2, r10, r5
    umaal   r2, r12, r5, r5
    mov     r5, r4
    umaal   r2, r5, r10, r7
    str     r2, [sp, #8]
    str     r3, [sp, #12]
    umaal   r5, r12, lr, r7
    mov     r3, r4
    umaal   r5, r3, r10, r0
    umaal   r3, r12, r7, r7
    umaal   r3, r8, lr, r0
    mov     r2, r4
    umaal   r3, r2, r10, r11
    str     r3, [sp, #16]
    adcs    r7, r7
    umaal   r2, r8, r7, r0
    str     r5, [sp, #20]
    umaal   r2, r12, lr, r11
    mov     r5, r4
    umaal   r2, r5, r10, r6
    umaal   r5, r12, r0, r0
    umaal   r5, r8, r7, r11
    ldr     r3, [r1, #28]
    ldr     r1, [r1, #24]
    str     r2, [sp, #24]
    umaal   r5, r9, lr, r6
    mov     r2, r4
    umaal   r5, r2, r10, r1
    str     r5, [sp, #28]
    adcs.w  r5, r0, r0
    umaal   r2, r9, r5, r11
    umaal   r2, r8, r7, r6
    umaal   r2, r12, lr, r1
    umaal   r2, r4, r10, r3
    umaal   r4, r12, r11, r11
    umaal   r4, r8, r5, r6
    adcs.w  r10, r11, r11
    and     r0, r11, r0, asr #31
    umaal   r4, r9, r7, r1
    umaal   r4, r0, lr, r3
    umaal   r0, r9, r10, r6
    umaal   r0, r8, r5, r1
    umaal   r0, r12, r7, r3
    and     r7, r6, r11, asr #31
    umaal   r12, r8, r6, r6
    umaal   r12, r9, r10, r1
    umaal   r12, r7, r5, r3
    and     r11, r1, r6, asr #31
    adcs    r6, r6
    umaal   r7, r9, r6, r1
    umaal   r7, r8, r10, r3
    umaal   r8, r9, r1, r1
    umaal   r8, r11, r6, r3
    adcs.w  r6, r1, r1
    umaal   r11, r9, r6, r3
    and     r10, r3, r1, asr #31
    umaal   r9, r10, r3, r3
    movs    r1, #76
    mov     lr, r2
    mov     r3, r2
    umaal   lr, r3, r10, r1
    movs    r1, #19
    mul     r10, r3, r1
    movs    r5, #38
    ldr     r6, [sp, #4]
    ldr     r2, [sp, #20]
    ldr     r1, [sp, #8]
    ldr     r3, [sp, #12]
    umaal   r6, r10, r4, r5
    umaal   r3, r10, r0, r5
    umaal   r1, r10, r12, r5
    umaal   r2, r10, r7, r5
    ldr     r0, [sp, #24]
    ldr.w   r12, [sp, #28]
    ldr     r4, [sp]
    ldr     r7, [sp, #16]
    str     r3, [r4, #4]
    umaal   r7, r10, r8, r5
    umaal   r0, r10, r11, r5
    umaal   r12, r10, r9, r5
    str     r2, [r4, #12]
    str     r6, [r4]
    add.w   r3, r10, lr, lsr #1
    str     r3, [r4, #28]
    str     r1, [r4, #8]
    str     r0, [r4, #20]
    str     r7, [r4, #16]
    str.w   r12, [r4, #24]
    add     sp, sp, #36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
pinch_end pinch_i_fe32_square
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_fe32_square_times(fe *out, const fe *a, unsigned count)
 *
 * out = a^(2^count) modulo p, for count > 0. Leaves secrets on the stack, for the public call to
 * wipe.
 *
 * r0-r7 the power
 *
 * Stack: 72 bytes.
 *   sp + 0: out
 *   sp + 4: count
 *   sp + 8: spills
 */
pinch_function pinch_i_fe32_square_times
    push.w  {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    subw    sp, sp, #36
    str     r0, [sp, #0]
    str     r2, [sp, #4]
    ldm.w   r1, {r0-r7}
    .balign 4
.Lpinch_i_fe32_square_times_again:
    /* square_again: 8 loads, 7 stores, 91 modelled cycles */
    and     r8, r1, r0, asr #31
    adds.w  r11, r0, r0
    mov.w   lr, #0
    umull   r10, r0, r0, r0
    mov     r9, lr
    umaal   r0, r9, r11, r1
    str.w   r10, [sp, #8]
    adcs.w  r10, r1, r1
    umaal   r9, r8, r1, r1
    and     r12, r3, r2, asr #31
    str     r0, [sp, #12]
    mov     r0, lr
    umaal   r9, r0, r11, r2
    str.w   r9, [sp, #16]
    and     r9, r2, r1, asr #31
    umaal   r0, r8, r10, r2
    mov     r1, lr
    umaal   r0, r1, r11, r3
    str     r0, [sp, #20]
    umaal   r1, r8, r2, r2
    adcs    r2, r2
    umaal   r1, r9, r10, r3
    mov     r0, lr
    umaal   r1, r0, r11, r4
    str     r1, [sp, #24]
    umaal   r0, r9, r2, r3
    umaal   r0, r8, r10, r4
    mov     r1, lr
    umaal   r0, r1, r11, r5
    umaal   r1, r8, r3, r3
    umaal   r1, r9, r2, r4
    str     r0, [sp, #28]
    umaal   r1, r12, r10, r5
    mov     r0, lr
    umaal   r1, r0, r11, r6
    str     r1, [sp, #32]
    adcs.w  r1, r3, r3
    umaal   r0, r12, r1, r4
    umaal   r0, r9, r2, r5
    umaal   r0, r8, r10, r6
    umaal   r0, lr, r11, r7
    umaal   lr, r8, r4, r4
    umaal   lr, r9, r1, r5
    umaal   lr, r12, r2, r6
    and     r11, r4, r3, asr #31
    umaal   lr, r11, r10, r7
    adcs.w  r3, r4, r4
    umaal   r11, r12, r3, r5
    umaal   r11, r9, r1, r6
    umaal   r11, r8, r2, r7
    umaal   r8, r9, r5, r5
    and     r4, r5, r4, asr #31
    umaal   r8, r12, r3, r6
    umaal   r8, r4, r1, r7
    adcs.w  r10, r5, r5
    umaal   r4, r12, r10, r6
    and     r5, r6, r5, asr #31
    umaal   r4, r9, r3, r7
    adcs.w  r2, r6, r6
    umaal   r9, r12, r6, r6
    umaal   r9, r5, r10, r7
    movs    r3, #19
    umaal   r5, r12, r2, r7
    and     r10, r7, r6, asr #31
    umaal   r12, r10, r7, r7
    movs    r1, #76
    mov     r7, r0
    mov     r6, r0
    umaal   r7, r6, r10, r1
    mul     r10, r6, r3
    movs    r6, #38
    ldr     r2, [sp, #16]
    ldr     r0, [sp, #8]
    ldr     r3, [sp, #20]
    ldr.w   r1, [sp, #12]
    umaal   r0, r10, lr, r6
    umaal   r1, r10, r11, r6
    umaal   r2, r10, r8, r6
    umaal   r3, r10, r4, r6
    ldr.w   r8, [sp, #4]
    ldr.w   lr, [sp, #28]
    ldr.w   r11, [sp, #32]
    ldr.w   r4, [sp, #24]
    umaal   r4, r10, r9, r6
    umaal   lr, r10, r5, r6
    umaal   r11, r10, r12, r6
    add.w   r7, r10, r7, lsr #1
    mov     r5, lr
    mov     r6, r11
    subs.w  r8, r8, #1
    str.w   r8, [sp, #4]
    bne.w   .Lpinch_i_fe32_square_times_again
    ldr.w   r8, [sp, #0]
    stm.w   r8, {r0-r7}
    add     sp, sp, #36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
pinch_end pinch_i_fe32_square_times
#endif

#if PINCH_HAS_THUMB2_DSP
/* void pinch_i_x25519_umaal_step(ladder *points, uint32_t swap)
 *
 * As ladder_step() in ladder.h. Leaves secrets on the stack, for the public call to wipe.
 *
 * Stack: 224 bytes.
 *   sp + 0: A, D, C, B
 *   sp + 128: points
 *   sp + 132: swap
 *   sp + 136: spills
 */
pinch_function pinch_i_x25519_umaal_step
    push.w  {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    subw    sp, sp, #188
    /* sums2: 17 loads, 18 stores, 72 modelled cycles */
    movs    r4, #2
    ldr     r7, [r0, #48]
    ldr     r3, [r0, #60]
    ldr     r5, [r0]
    ldr     r6, [r0, #40]
    ldr.w   r12, [r0, #28]
    ldr     r2, [r0, #32]
    ldr.w   r9, [r0, #12]
    str     r0, [sp, #128]
    mov     r8, r12
    mov     r11, r12
    umaal   r8, r11, r3, r4
    movs    r4, #19
    mul     r11, r11, r4
    ldr     r4, [r0, #36]
    ldr     r3, [r0, #4]
    str     r1, [sp, #132]
    subs    r1, r5, r2
    sbcs.w  r10, r3, r4
    mov.w   lr, #1
    umaal   r5, r11, r2, lr
    ldr     r2, [r0, #8]
    str     r5, [sp]
    umaal   r3, r11, r4, lr
    ldr     r5, [r0, #44]
    ldr     r4, [r0, #16]
    str     r3, [sp, #4]
    sbcs.w  r3, r2, r6
    umaal   r2, r11, r6, lr
    ldr     r6, [r0, #56]
    str     r2, [sp, #8]
    sbcs.w  r2, r9, r5
    umaal   r9, r11, r5, lr
    ldr     r5, [r0, #52]
    str.w   r9, [sp, #12]
    sbcs.w  r9, r4, r7
    umaal   r4, r11, r7, lr
    ldr     r7, [r0, #20]
    str     r4, [sp, #16]
    sbcs.w  r4, r7, r5
    umaal   r7, r11, r5, lr
    ldr     r5, [r0, #24]
    str     r7, [sp, #20]
    sbcs.w  r7, r5, r6
    umaal   r5, r11, r6, lr
    ldr     r6, [r0, #60]
    str     r5, [sp, #24]
    sbcs.w  lr, r12, r6
    mov.w   r6, #19
    sbcs.w  r5, lr, lr
    bic     r12, r6, lr, asr #31
    and     r5, r5, #38
    add.w   r6, r11, r8, lsr #1
    add     r5, r12
    subs    r5, r1, r5
    sbcs    r1, r10, #0
    str     r6, [sp, #28]
    orr     r8, lr, #0x80000000
    sbcs    r6, r3, #0
    sbcs    r3, r2, #0
    sbcs    r2, r9, #0
    sbcs    r4, r4, #0
    sbcs    r7, r7, #0
    str     r3, [sp, #108]
    sbcs    r11, r8, #0
    str     r4, [sp, #116]
    str     r1, [sp, #100]
    str.w   r11, [sp, #124]
    str     r6, [sp, #104]
    str     r5, [sp, #96]
    str     r2, [sp, #112]
    str     r7, [sp, #120]
    /* sums3: 25 loads, 16 stores, 95 modelled cycles */
    ldr.w   r12, [r0, #92]
    ldr     r4, [r0, #64]
    ldr     r1, [r0, #72]
    ldr     r2, [r0, #96]
    ldr     r6, [r0, #104]
    ldr     r7, [r0, #100]
    ldr     r5, [r0, #68]
    ldr.w   r9, [r0, #124]
    movs    r3, #2
    mov     r8, r12
    mov     r10, r12
    umaal   r8, r10, r9, r3
    subs    r3, r4, r2
    mov.w   r11, #19
    mov.w   lr, #1
    mul     r10, r10, r11
    umaal   r4, r10, r2, lr
    sbcs.w  r11, r5, r7
    umaal   r5, r10, r7, lr
    ldr     r2, [r0, #108]
    ldr     r7, [r0, #76]
    str     r4, [sp, #64]
    sbcs.w  r4, r1, r6
    umaal   r1, r10, r6, lr
    ldr     r6, [r0, #112]
    str     r1, [sp, #72]
    str     r5, [sp, #68]
    sbcs.w  r1, r7, r2
    umaal   r7, r10, r2, lr
    ldr     r2, [r0, #80]
    ldr     r5, [r0, #84]
    str     r7, [sp, #76]
    sbcs.w  r7, r2, r6
    umaal   r2, r10, r6, lr
    ldr     r6, [r0, #116]
    str     r2, [sp, #80]
    sbcs.w  r2, r5, r6
    umaal   r5, r10, r6, lr
    ldr     r6, [r0, #120]
    ldr     r0, [r0, #88]
    str     r5, [sp, #84]
    sbcs.w  r5, r0, r6
    sbcs.w  r12, r12, r9
    umaal   r0, r10, r6, lr
    mov.w   r6, #19
    bic     r9, r6, r12, asr #31
    sbcs.w  lr, r12, r12
    and     r6, lr, #38
    add     r6, r9
    subs    r6, r3, r6
    sbcs    r9, r11, #0
    add.w   r3, r10, r8, lsr #1
    ldr.w   r11, [sp, #112]
    str     r3, [sp, #92]
    str     r0, [sp, #88]
    sbcs    r0, r4, #0
    sbcs    r4, r1, #0
    sbcs    r8, r7, #0
    ldr     r1, [sp, #108]
    str     r6, [sp, #32]
    sbcs    r3, r2, #0
    str.w   r9, [sp, #36]
    sbcs    r2, r5, #0
    ldr     r5, [sp, #120]
    ldr.w   lr, [sp, #132]
    str     r4, [sp, #44]
    str.w   r8, [sp, #48]
    sub     r7, r2, r5
    mla     r10, r7, lr, r5
    sub     r7, r4, r1
    ldr     r4, [sp, #100]
    str     r0, [sp, #40]
    orr     r5, r12, #0x80000000
    mla     r12, r7, lr, r1
    sbcs    r5, r5, #0
    sub     r9, r9, r4
    ldr     r1, [sp, #116]
    ldr     r7, [sp, #104]
    str     r2, [sp, #56]
    mla     r9, r9, lr, r4
    ldr     r4, [sp, #124]
    ldr     r2, [sp, #96]
    str     r3, [sp, #52]
    subs    r0, r0, r7
    subs    r3, r3, r1
    str     r5, [sp, #60]
    mla     r3, r3, lr, r1
    subs    r6, r6, r2
    mla     r1, r6, lr, r2
    sub     r2, r8, r11
    sub     r6, r5, r4
    mla     r8, r6, lr, r4
    mla     r6, r0, lr, r7
    mla     r7, r2, lr, r11
    bl      .Lpinch_i_x25519_umaal_step_square
    /* keep_bb: 18 loads, 8 stores, 42 modelled cycles */
    ldr     r6, [sp, #16]
    ldr.w   r10, [sp, #80]
    ldr.w   lr, [sp, #64]
    ldr     r3, [sp, #128]
    ldr.w   r11, [sp, #132]
    ldr.w   r8, [sp, #28]
    str.w   r9, [r3, #60]
    str.w   r12, [r3, #56]
    str     r7, [r3, #32]
    sub     r9, r10, r6
    mla     r7, r9, r11, r6
    ldr.w   r10, [sp, #12]
    ldr.w   r12, [sp, #76]
    ldr     r6, [sp, #92]
    str     r0, [r3, #44]
    sub     r12, r12, r10
    ldr     r0, [sp]
    str     r4, [r3, #40]
    sub     r9, r6, r8
    ldr     r6, [sp, #8]
    ldr     r4, [sp, #72]
    str     r2, [r3, #48]
    mla     r8, r9, r11, r8
    mla     r12, r12, r11, r10
    ldr.w   r10, [sp, #68]
    str     r1, [r3, #52]
    sub     r1, lr, r0
    mla     r1, r1, r11, r0
    subs    r2, r4, r6
    mla     r6, r2, r11, r6
    ldr.w   r9, [sp, #88]
    ldr     r2, [sp, #84]
    ldr     r0, [sp, #20]
    ldr.w   lr, [sp, #24]
    ldr     r4, [sp, #4]
    str     r5, [r3, #36]
    sub     r3, r2, r0
    sub     r2, r10, r4
    sub     r5, r9, lr
    mla     r10, r5, r11, lr
    mla     r9, r2, r11, r4
    mla     r3, r3, r11, r0
    bl      .Lpinch_i_x25519_umaal_step_square
    /* e: 17 loads, 24 stores, 81 modelled cycles */
    ldr     r6, [sp, #128]
    ldr.w   r10, [r6, #36]
    ldr.w   lr, [r6, #48]
    ldr     r3, [r6, #32]
    ldr.w   r11, [r6, #40]
    str     r7, [r6]
    str     r1, [r6, #20]
    subs    r3, r7, r3
    ldr.w   r8, [r6, #56]
    ldr     r7, [r6, #44]
    str     r4, [r6, #8]
    sbcs.w  r10, r5, r10
    str     r0, [r6, #12]
    str.w   r9, [r6, #28]
    sbcs.w  r11, r4, r11
    ldr     r4, [r6, #52]
    str.w   r12, [r6, #24]
    sbcs    r0, r7
    sbcs.w  lr, r2, lr
    ldr     r7, [r6, #60]
    str     r5, [r6, #4]
    sbcs    r1, r4
    sbcs.w  r4, r12, r8
    sbcs.w  r9, r9, r7
    str     r2, [r6, #16]
    sbcs.w  r12, r9, r9
    movs    r5, #19
    bic     r7, r5, r9, asr #31
    and     r12, r12, #38
    orr     r9, r9, #0x80000000
    add     r7, r12
    subs    r2, r3, r7
    sbcs    r3, r10, #0
    sbcs    r7, r11, #0
    sbcs    r11, r0, #0
    sbcs    r12, lr, #0
    str     r3, [r6, #68]
    str     r2, [r6, #64]
    sbcs    lr, r1, #0
    sbcs    r4, r4, #0
    movw    r8, #0xb682
    movt    r8, #3
    ldr     r0, [r6, #28]
    str.w   r12, [r6, #80]
    sbcs    r1, r9, #0
    mov     r10, r0
    mov     r0, r0
    umaal   r10, r0, r1, r8
    mul     r9, r0, r5
    movw    r8, #0xdb41
    movt    r8, #1
    ldr     r5, [r6]
    str     r1, [r6, #92]
    umaal   r5, r9, r2, r8
    ldr     r0, [r6, #4]
    ldr     r1, [r6, #24]
    str     r7, [r6, #72]
    umaal   r0, r9, r3, r8
    ldr     r3, [r6, #20]
    ldr     r2, [r6, #8]
    str     r0, [r6, #100]
    umaal   r2, r9, r7, r8
    ldr     r0, [r6, #12]
    ldr     r7, [r6, #16]
    str.w   lr, [r6, #84]
    umaal   r0, r9, r11, r8
    str     r5, [r6, #96]
    umaal   r7, r9, r12, r8
    umaal   r3, r9, lr, r8
    umaal   r1, r9, r4, r8
    str     r0, [r6, #108]
    add.w   r5, r9, r10, lsr #1
    str.w   r11, [r6, #76]
    str     r2, [r6, #104]
    str     r1, [r6, #120]
    str     r7, [r6, #112]
    str     r5, [r6, #124]
    str     r4, [r6, #88]
    str     r3, [r6, #116]
    mov.w   r0, r6
    bl      .Lpinch_i_x25519_umaal_step_multiply
    /* x2: 1 loads, 8 stores, 11 modelled cycles */
    ldr     r0, [sp, #128]
    str     r7, [r0, #8]
    str     r3, [r0, #20]
    str     r6, [r0, #24]
    str     r5, [r0]
    str     r2, [r0, #4]
    str.w   r12, [r0, #16]
    str.w   r11, [r0, #12]
    str     r4, [r0, #28]
    adds    r0, #64
    bl      .Lpinch_i_x25519_umaal_step_multiply
    /* z2: 1 loads, 8 stores, 10 modelled cycles */
    ldr     r0, [sp, #128]
    str     r5, [r0, #32]
    str.w   r12, [r0, #48]
    str     r7, [r0, #40]
    str     r3, [r0, #52]
    str     r6, [r0, #56]
    str     r2, [r0, #36]
    str.w   r4, [r0, #60]
    str.w   r11, [r0, #44]
    add.w   r0, sp, #0
    bl      .Lpinch_i_x25519_umaal_step_multiply
    .balign 4
    /* keep_da: 0 loads, 8 stores, 8 modelled cycles */
    str     r4, [sp, #60]
    str     r5, [sp, #32]
    str.w   r11, [sp, #44]
    str     r6, [sp, #56]
    str     r3, [sp, #52]
    str     r7, [sp, #40]
    str     r2, [sp, #36]
    str.w   r12, [sp, #48]
    add.w   r0, sp, #64
    bl      .Lpinch_i_x25519_umaal_step_multiply
    .balign 4
    /* cross: 8 loads, 8 stores, 55 modelled cycles */
    movs    r1, #2
    ldr.w   r9, [sp, #32]
    ldr     r0, [sp, #60]
    mov     r8, r0
    mov     r10, r0
    umaal   r8, r10, r4, r1
    movs    r1, #19
    mul     lr, r10, r1
    subs.w  r10, r5, r9
    mov.w   r1, #1
    umaal   r9, lr, r5, r1
    ldr     r5, [sp, #36]
    str.w   r9, [sp]
    sbcs.w  r9, r2, r5
    umaal   r5, lr, r2, r1
    ldr     r2, [sp, #40]
    str     r5, [sp, #4]
    sbcs.w  r5, r7, r2
    umaal   r2, lr, r7, r1
    ldr     r7, [sp, #44]
    str     r2, [sp, #8]
    sbcs.w  r2, r11, r7
    umaal   r7, lr, r11, r1
    ldr.w   r11, [sp, #48]
    str     r7, [sp, #12]
    sbcs.w  r7, r12, r11
    umaal   r11, lr, r12, r1
    ldr.w   r12, [sp, #52]
    str.w   r11, [sp, #16]
    sbcs.w  r11, r3, r12
    umaal   r12, lr, r3, r1
    ldr     r3, [sp, #56]
    str.w   r12, [sp, #20]
    sbcs.w  r12, r6, r3
    sbcs    r4, r0
    sbcs.w  r0, r4, r4
    and     r0, r0, #38
    umaal   r3, lr, r6, r1
    movs    r1, #19
    bic     r1, r1, r4, asr #31
    str     r3, [sp, #24]
    add     r0, r1
    subs.w  r1, r10, r0
    sbcs    r9, r9, #0
    sbcs    r6, r5, #0
    sbcs    r0, r2, #0
    orr     r4, r4, #0x80000000
    sbcs    r7, r7, #0
    sbcs    r3, r11, #0
    sbcs    r10, r12, #0
    add.w   r5, lr, r8, lsr #1
    str     r5, [sp, #28]
    sbcs    r8, r4, #0
    mov     r12, r0
    bl      .Lpinch_i_x25519_umaal_step_square
    /* keep_square: 1 loads, 8 stores, 11 modelled cycles */
    ldr     r3, [sp, #128]
    str     r0, [r3, #108]
    str     r4, [r3, #104]
    str.w   r12, [r3, #120]
    str     r1, [r3, #116]
    str.w   r9, [r3, #124]
    str     r7, [r3, #96]
    str     r5, [r3, #100]
    str.w   r2, [r3, #112]
    add.w   r0, r3, #96
    bl      .Lpinch_i_x25519_umaal_step_multiply
    /* z3: 9 loads, 8 stores, 18 modelled cycles */
    ldr     r0, [sp, #128]
    ldr.w   r9, [sp, #4]
    str.w   r12, [r0, #112]
    str     r7, [r0, #104]
    str     r4, [r0, #124]
    str.w   r11, [r0, #108]
    str     r5, [r0, #96]
    str     r6, [r0, #120]
    str     r3, [r0, #116]
    ldr     r7, [sp, #16]
    ldr     r1, [sp]
    ldr.w   r8, [sp, #28]
    ldr.w   r10, [sp, #24]
    ldr     r6, [sp, #8]
    ldr.w   r12, [sp, #12]
    ldr     r3, [sp, #20]
    str.w   r2, [r0, #100]
    bl      .Lpinch_i_x25519_umaal_step_square
    /* x3: 1 loads, 8 stores, 10 modelled cycles */
    ldr     r3, [sp, #128]
    str     r0, [r3, #76]
    str.w   r12, [r3, #88]
    str     r1, [r3, #84]
    str     r2, [r3, #80]
    str     r4, [r3, #72]
    str     r7, [r3, #64]
    str.w   r9, [r3, #92]
    str.w   r5, [r3, #68]
    add     sp, sp, #188
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .balign 4
.Lpinch_i_x25519_umaal_step_multiply:
    /* step_multiply: 36 loads, 15 stores, 135 modelled cycles */
    ldr     r7, [r0, #8]
    ldr.w   r8, [r0, #56]
    ldr     r5, [r0, #4]
    ldr.w   r9, [r0, #60]
    ldr.w   r10, [r0]
    ldr     r6, [r0, #12]
    ldr     r3, [r0, #52]
    ldr.w   r12, [r0, #48]
    str.w   lr, [sp, #136]
    umull   lr, r11, r5, r3
    umull   r2, r1, r10, r12
    str     r2, [sp, #140]
    umull   r4, r2, r10, r3
    umaal   r4, r1, r5, r12
    umaal   r1, r2, r10, r8
    umaal   lr, r1, r7, r12
    umaal   r1, r11, r10, r9
    str     r4, [sp, #144]
    str.w   lr, [sp, #148]
    umull   lr, r4, r7, r3
    umaal   r1, r2, r5, r8
    umaal   lr, r1, r6, r12
    umaal   r1, r4, r5, r9
    umaal   r1, r2, r7, r8
    umaal   r1, r11, r6, r3
    umaal   r11, r2, r7, r9
    umaal   r11, r4, r6, r8
    umaal   r4, r2, r6, r9
    ldr.w   r8, [r0, #32]
    ldr     r3, [r0, #36]
    str     r2, [sp, #152]
    str     r1, [sp, #156]
    umull   r1, r2, r10, r8
    ldr.w   r12, [r0, #40]
    str.w   r11, [sp, #160]
    str     r4, [sp, #164]
    str     r1, [sp, #168]
    umull   r1, r11, r10, r3
    umaal   r1, r2, r5, r8
    umull   r4, r9, r5, r3
    str     r1, [sp, #172]
    umaal   r2, r11, r10, r12
    umaal   r4, r2, r7, r8
    ldr     r1, [r0, #44]
    str     r4, [sp, #176]
    umaal   r2, r9, r10, r1
    umaal   r2, r11, r5, r12
    umull   r4, r10, r7, r3
    umaal   r4, r2, r6, r8
    umaal   r2, r10, r5, r1
    umaal   r2, r11, r7, r12
    umaal   r2, r9, r6, r3
    umaal   r9, r11, r7, r1
    ldr     r5, [sp, #140]
    ldr     r7, [r0, #16]
    str     r4, [sp, #140]
    umaal   r9, r10, r6, r12
    umaal   r2, r5, r7, r8
    umaal   r10, r11, r6, r1
    umaal   r5, r9, r7, r3
    ldr     r4, [r0, #20]
    ldr     r6, [sp, #144]
    str     r2, [sp, #144]
    umaal   r9, r10, r7, r12
    umaal   r5, r6, r4, r8
    umaal   r6, r9, r4, r3
    umaal   r10, r11, r7, r1
    umaal   r9, r10, r4, r12
    ldr     r2, [sp, #148]
    ldr     r7, [r0, #24]
    str     r5, [sp, #148]
    umaal   r6, r2, r7, r8
    umaal   r10, r11, r4, r1
    umaal   r2, r9, r7, r3
    umaal   r9, r10, r7, r12
    umaal   r10, r11, r7, r1
    ldr     r5, [r0, #28]
    str     r6, [sp, #180]
    umaal   r2, lr, r5, r8
    umaal   lr, r9, r5, r3
    umaal   r9, r10, r5, r12
    umaal   r10, r11, r5, r1
    ldr.w   r12, [sp, #156]
    ldr.w   r8, [r0, #16]
    ldr     r1, [r0, #52]
    ldr     r6, [sp, #160]
    ldr     r3, [r0, #48]
    umaal   lr, r12, r8, r3
    umaal   r12, r9, r4, r3
    umaal   r9, r10, r7, r3
    umaal   r12, r6, r8, r1
    umaal   r10, r11, r5, r3
    umaal   r6, r9, r4, r1
    umaal   r9, r10, r7, r1
    umaal   r10, r11, r5, r1
    ldr     r3, [sp, #164]
    ldr     r1, [r0, #56]
    umaal   r6, r3, r8, r1
    umaal   r3, r9, r4, r1
    umaal   r9, r10, r7, r1
    umaal   r10, r11, r5, r1
    ldr     r1, [sp, #152]
    ldr     r0, [r0, #60]
    umaal   r3, r1, r8, r0
    umaal   r1, r9, r4, r0
    umaal   r9, r10, r7, r0
    movs    r7, #19
    umaal   r10, r11, r5, r0
    movs    r0, #38
    movs    r5, #76
    mov     r4, r2
    mov     r8, r2
    umaal   r4, r8, r11, r5
    mul     r8, r8, r7
    ldr     r7, [sp, #176]
    ldr     r2, [sp, #172]
    ldr.w   r11, [sp, #140]
    ldr     r5, [sp, #168]
    umaal   r5, r8, lr, r0
    umaal   r2, r8, r12, r0
    umaal   r7, r8, r6, r0
    umaal   r11, r8, r3, r0
    ldr.w   r12, [sp, #144]
    ldr.w   lr, [sp, #136]
    ldr     r3, [sp, #148]
    ldr     r6, [sp, #180]
    umaal   r12, r8, r1, r0
    umaal   r3, r8, r9, r0
    umaal   r6, r8, r10, r0
    add.w   r4, r8, r4, lsr #1
    bx      lr
    .balign 4
.Lpinch_i_x25519_umaal_step_square:
    /* step_square: 8 loads, 8 stores, 90 modelled cycles */
    str.w   lr, [sp, #136]
    and     r2, r9, r1, asr #31
    umull   r5, r4, r1, r1
    adds    r0, r1, r1
    mov.w   r1, #0
    and     r11, r6, r9, asr #31
    str     r5, [sp, #140]
    mov     r5, r1
    umaal   r4, r5, r0, r9
    str     r4, [sp, #144]
    adcs.w  lr, r9, r9
    umaal   r5, r2, r9, r9
    mov     r4, r1
    umaal   r5, r4, r0, r6
    umaal   r4, r2, lr, r6
    str     r5, [sp, #148]
    mov     r5, r1
    umaal   r4, r5, r0, r12
    str     r4, [sp, #152]
    umaal   r5, r2, r6, r6
    and     r9, r12, r6, asr #31
    umaal   r5, r11, lr, r12
    adcs    r6, r6
    mov     r4, r1
    umaal   r5, r4, r0, r7
    umaal   r4, r11, r6, r12
    str     r5, [sp, #156]
    umaal   r4, r2, lr, r7
    mov     r5, r1
    umaal   r4, r5, r0, r3
    umaal   r5, r2, r12, r12
    str     r4, [sp, #160]
    umaal   r5, r11, r6, r7
    umaal   r5, r9, lr, r3
    mov     r4, r1
    umaal   r5, r4, r0, r10
    str     r5, [sp, #164]
    adcs.w  r5, r12, r12
    umaal   r4, r9, r5, r7
    umaal   r4, r11, r6, r3
    umaal   r4, r2, lr, r10
    umaal   r4, r1, r0, r8
    and     r0, r8, r10, asr #31
    and     r12, r7, r12, asr #31
    umaal   r1, r2, r7, r7
    umaal   r1, r11, r5, r3
    umaal   r1, r9, r6, r10
    umaal   r1, r12, lr, r8
    and     lr, r3, r7, asr #31
    adcs    r7, r7
    umaal   r12, r9, r7, r3
    umaal   r12, r11, r5, r10
    umaal   r12, r2, r6, r8
    and     r6, r10, r3, asr #31
    umaal   r2, r11, r3, r3
    umaal   r2, r9, r7, r10
    umaal   r2, lr, r5, r8
    adcs    r3, r3
    umaal   lr, r9, r3, r10
    umaal   lr, r11, r7, r8
    adcs.w  r5, r10, r10
    movs    r7, #76
    umaal   r11, r9, r10, r10
    umaal   r11, r6, r3, r8
    movs    r3, #38
    umaal   r6, r9, r5, r8
    umaal   r9, r0, r8, r8
    movs    r5, #19
    mov     r10, r4
    mov     r8, r4
    umaal   r10, r8, r0, r7
    mul     r8, r8, r5
    ldr     r5, [sp, #144]
    ldr     r0, [sp, #152]
    ldr     r4, [sp, #148]
    ldr     r7, [sp, #140]
    umaal   r7, r8, r1, r3
    umaal   r5, r8, r12, r3
    umaal   r4, r8, r2, r3
    umaal   r0, r8, lr, r3
    ldr.w   r12, [sp, #164]
    ldr     r1, [sp, #160]
    ldr     r2, [sp, #156]
    ldr.w   lr, [sp, #136]
    umaal   r2, r8, r11, r3
    umaal   r1, r8, r6, r3
    umaal   r12, r8, r9, r3
    add.w   r9, r8, r10, lsr #1
    bx      lr
pinch_end pinch_i_x25519_umaal_step
#endif

#endif
