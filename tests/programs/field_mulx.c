/* For each pair of elements on standard input, prints what each call of field_mulx.h makes of it,
 * as limbs in hexadecimal. Where a call needs a tight operand it gets the one times 1. */
#include <inttypes.h>
#include <stdio.h>

#include "curve25519/field_mulx.h"

int main(void)
{
    fe in[2], tight[2], out[10];
    while (fread(in, sizeof in, 1, stdin) == 1) {
        fe_mul_small(&tight[0], &in[0], 1);
        fe_mul_small(&tight[1], &in[1], 1);
        fe_mul(&out[0], &in[0], &in[1]);
        fe_square(&out[1], &in[0]);
        fe_mul_small(&out[2], &in[0], 131071);
        pinch_i_fe_to_bytes((uint8_t *)&out[3], &in[0]);
        fe_add(&out[4], &tight[0], &tight[1]);
        fe_add(&out[5], &out[2], &out[2]);
        fe_add_heavy(&out[6], &in[0], &in[1]);
        fe_sub(&out[7], &in[0], &tight[1]);
        fe_sub(&out[8], &in[1], &out[2]);
        fe_mul_small_add(&out[9], &in[0], 131071, &in[1]);
        for (size_t i = 0; i < PINCH_COUNT(out) * 4; i++) {
            printf("%" PRIx64 " ", out[i / 4].limb[i % 4]);
        }
    }
    return 0;
}
