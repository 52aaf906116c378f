/* The list of table forms. */
#include "block/led/led.h"
#include "block/piccolo/piccolo.h"
#include "block/present/present.h"
#include "block/tables/kernels.h"
#include "block/tables/tables.h"

const pinch_i_table_form pinch_i_table_forms[] = {
    {"present80", "tables", pinch_i_present_tables_len, pinch_i_present_tables_build,
     pinch_i_present_tables_encrypt_vartime, pinch_i_present_tables_decrypt_vartime,
     pinch_i_present80_plain_init},
    {"present128", "tables", pinch_i_present_tables_len, pinch_i_present_tables_build,
     pinch_i_present_tables_encrypt_vartime, pinch_i_present_tables_decrypt_vartime,
     pinch_i_present128_plain_init},
    {"led64", "tables", pinch_i_led_tables_len, pinch_i_led64_tables_build,
     pinch_i_led64_tables_encrypt_vartime, pinch_i_led64_tables_decrypt_vartime,
     pinch_i_led64_plain_init},
#if SIZE_MAX >= UINT32_MAX
    {"led64", "super_sbox", pinch_i_led64_super_sbox_len, pinch_i_led64_super_sbox_build,
     pinch_i_led64_super_sbox_encrypt_vartime, pinch_i_led64_super_sbox_decrypt_vartime,
     pinch_i_led64_plain_init},
#endif
    {"led128", "tables", pinch_i_led_tables_len, pinch_i_led128_tables_build,
     pinch_i_led128_tables_encrypt_vartime, pinch_i_led128_tables_decrypt_vartime,
     pinch_i_led128_plain_init},
#if SIZE_MAX >= UINT32_MAX
    {"led128", "super_sbox", pinch_i_led128_super_sbox_len, pinch_i_led128_super_sbox_build,
     pinch_i_led128_super_sbox_encrypt_vartime, pinch_i_led128_super_sbox_decrypt_vartime,
     pinch_i_led128_plain_init},
#endif
    {"piccolo80", "tables", pinch_i_piccolo_tables_len, pinch_i_piccolo_tables_build,
     pinch_i_piccolo80_tables_encrypt_vartime, pinch_i_piccolo80_tables_decrypt_vartime,
     pinch_i_piccolo80_plain_init},
    {"piccolo128", "tables", pinch_i_piccolo_tables_len, pinch_i_piccolo_tables_build,
     pinch_i_piccolo128_tables_encrypt_vartime, pinch_i_piccolo128_tables_decrypt_vartime,
     pinch_i_piccolo128_plain_init},
    {"fantomas", "tables", pinch_i_fantomas_tables_len, pinch_i_fantomas_tables_build,
     pinch_i_fantomas_tables_encrypt_vartime, pinch_i_fantomas_tables_decrypt_vartime, NULL},
    {0},
};
