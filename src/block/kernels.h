/* How a cipher names, declares and lists the kernels of technique.h.
 *
 * A kernel is pinch_i_<cipher>_<technique>_<verb>. Its verb is the field of pinch_i_technique that
 * takes it, or `load` or `rows` for the two of `lanes`. */
#ifndef PINCH_BLOCK_KERNELS_H
#define PINCH_BLOCK_KERNELS_H

#include "block/technique.h"

/* One name of three parts, each of which may be a macro. */
#define PINCH_JOIN(a, b, c) PINCH_PASTE(a, b, c)
#define PINCH_PASTE(a, b, c) a##b##c

#define PINCH_KERNEL_OF(cipher, name) PINCH_JOIN(pinch_i_, cipher, _##name)

/* Declares every verb. A technique defines those that its entry lists. */
#define PINCH_DECLARE_TECHNIQUE(stem)                                                              \
    pinch_i_block_kernel stem##_encrypt, stem##_decrypt, stem##_repack;                            \
    pinch_i_ctr_kernel stem##_ctr;                                                                 \
    pinch_i_chain_kernel stem##_chain;                                                             \
    pinch_i_each_kernel stem##_each, stem##_each_rows;                                             \
    pinch_i_lanes_load stem##_load;                                                                \
    pinch_i_lanes_encrypt stem##_rows

/* The kernels under light_thumb2.inc. */
#define PINCH_DECLARE_LIGHT_THUMB2(stem)                                                           \
    pinch_i_ctr_kernel stem##_encrypt;                                                             \
    pinch_i_block_kernel stem##_decrypt

/* Parts of an entry of `techniques`: any one kernel; the two that all have; and those of `lanes`,
 * with the bytes of its loaded keys. */
#define PINCH_WITH(cipher, technique, verb) .verb = PINCH_KERNEL_OF(cipher, technique##_##verb)
#define PINCH_BLOCKS(cipher, technique)                                                            \
    PINCH_WITH(cipher, technique, encrypt), PINCH_WITH(cipher, technique, decrypt)
#define PINCH_LANES(cipher, technique, len)                                                        \
    .lanes.loaded_len = (len), .lanes.load = PINCH_KERNEL_OF(cipher, technique##_load),            \
    .lanes.encrypt = PINCH_KERNEL_OF(cipher, technique##_rows)

#endif
