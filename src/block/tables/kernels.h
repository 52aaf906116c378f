/* The parts of each pinch_i_table_form. Key sizes that can share a part do. */
#ifndef PINCH_BLOCK_TABLES_KERNELS_H
#define PINCH_BLOCK_TABLES_KERNELS_H

#include "block/technique.h"

#define PINCH_DECLARE_TABLES(stem)                                                                 \
    size_t stem##_len(unsigned m);                                                                 \
    void stem##_build(void *tables, unsigned m);                                                   \
    pinch_i_block_kernel stem##_encrypt_vartime, stem##_decrypt_vartime

PINCH_DECLARE_TABLES(pinch_i_present_tables);
PINCH_DECLARE_TABLES(pinch_i_led_tables);
PINCH_DECLARE_TABLES(pinch_i_led64_tables);
PINCH_DECLARE_TABLES(pinch_i_led128_tables);
PINCH_DECLARE_TABLES(pinch_i_led64_super_sbox);
PINCH_DECLARE_TABLES(pinch_i_led128_super_sbox);
PINCH_DECLARE_TABLES(pinch_i_piccolo_tables);
PINCH_DECLARE_TABLES(pinch_i_piccolo80_tables);
PINCH_DECLARE_TABLES(pinch_i_piccolo128_tables);
PINCH_DECLARE_TABLES(pinch_i_fantomas_tables);

#endif
